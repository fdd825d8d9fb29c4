package spriteeditor

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"

	"vole/tools/asset"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

const (
	thumbnail    = 36
	stripHeight  = ui.Row + thumbnail + 3*ui.Gap
	defaultTicks = int(asset.DefaultDuration / asset.Tick)
)

func (e *Editor) frameStrip(u *ui.UI, b ui.Box) {
	b.Top(2)
	e.frameButtons(u, b.Top(ui.Row))
	b.Top(2)
	b.Bottom(2)
	u.Fill(b, ui.Well)
	count := e.frames.Count()
	if step, _ := u.Arrow(""); step != 0 {
		e.show((e.frame + count + step) % count)
	}
	if e.shown != e.frame {
		e.shown, e.strip = e.frame, min(max(e.strip, (e.frame+1)*thumbnail-b.Dx()), e.frame*thumbnail)
	}
	sideways, turn := u.Wheel(b)
	e.strip = max(0, min(e.strip-int((sideways+turn)*thumbnail), count*thumbnail-b.Dx()))
	if bar := b.Bottom(5); count*thumbnail > b.Dx() {
		u.Scrollbar(bar, &e.strip, b.Dx(), count*thumbnail)
	}
	u.Clipped(b, func() {
		for i := e.strip / thumbnail; i < count && i*thumbnail < e.strip+b.Dx(); i++ {
			box := ui.At(b.Min.X+i*thumbnail-e.strip, b.Min.Y+2, thumbnail, thumbnail).Pad(1, 1)
			u.Describe(box, ui.Action{Name: fmt.Sprint("Frame ", i), Hint: "the arrow keys go from frame to frame"})
			if u.Drag(box).Began {
				e.show(i)
			}
			e.drawFrame(u, box.Pad(1, 1), i)
			if i == e.frame {
				u.Frame(box, ui.Accent)
			}
		}
	})
}

func (e *Editor) show(frame int) {
	e.frame = frame
	e.selection.Select(image.Rectangle{})
}

func (e *Editor) drawFrame(u *ui.UI, b ui.Box, frame int) {
	art := u.Art(b)
	art.Fill(b.Rectangle, u.Color(ui.Raised))
	art.Draw(b.Fitted(e.frames.Size).Rectangle, &e.source, e.frames.Rect(frame), ui.Style{})
}

func (e *Editor) frameButtons(u *ui.UI, row ui.Box) {
	count := e.frames.Count()
	if e.tiled { // maps go by a tile's place, so tiles aren't inserted or moved
		u.Text(row.Left(82), fmt.Sprint("Tile ", e.frame), ui.Muted)
		e.sheetToggle(u, &row)
		u.TextRight(row, fmt.Sprintf("Tiles of %d×%d", e.frames.Size.X, e.frames.Size.Y), ui.Muted)
		return
	}
	if label := row.Left(82); count > 1 {
		u.Text(label, fmt.Sprintf("Frame %d (0-%d)", e.frame, count-1), ui.Muted)
	} else {
		u.Text(label, "One frame", ui.Muted)
	}
	if u.Tool(&row, ui.Action{Name: "New frame", Hint: "a copy of this one, after it", Keys: "N", Icon: "plus"}) {
		e.change(u, e.duplicate)
	}
	if u.Tool(&row, ui.Action{Name: "Delete the frame", Icon: "trash", Off: count == 1}) {
		e.change(u, func() error {
			e.frames.Delete(e.frame)
			return e.library.RenumberFrames(e.file.Path, e.frame, -1)
		})
	}
	for i, a := range [...]ui.Action{
		{Name: "Move the frame earlier", Icon: "left", Keys: "Alt+Left", Off: e.frame == 0},
		{Name: "Move the frame later", Icon: "right", Keys: "Alt+Right", Off: e.frame == count-1},
	} {
		if other := e.frame + 2*i - 1; u.Tool(&row, a) {
			e.frames.Swap(e.frame, other)
			e.show(other)
		}
	}
	u.Divider(&row)
	onion := ui.Action{Name: "Onion skin", Hint: "shows the frame before in red and the one after in blue", Keys: "K", Icon: "onion", Off: count == 1}
	u.Toggle(&row, onion, &e.onion)
	e.sheetToggle(u, &row)
	a := ui.Action{Name: "Frame size", Hint: "how the picture is cut into frames; kept in cart.toml", Text: "Cut into frames"}
	if len(e.settings.Frame) > 0 {
		a.Text = fmt.Sprintf("Frames of %d×%d", e.frames.Size.X, e.frames.Size.Y)
	}
	if u.Button(row.Last(u.Wide(a)), a) {
		e.askFrameSize(u)
	}
}

func (e *Editor) sheetToggle(u *ui.UI, row *ui.Box) {
	if u.Tool(row, ui.Action{Name: "Whole sheet", Hint: "edit them all side by side, or one at a time", Keys: "Tab", Icon: "sheet", On: e.sheet, Off: e.frames.Count() == 1}) {
		e.sheet = !e.sheet
		e.show(e.frame)
		e.view.Fit()
	}
}

// change makes a change to both the picture and cart.toml, or to neither.
func (e *Editor) change(u *ui.UI, change func() error) {
	if err := change(); err != nil {
		e.library.History.Rollback()
		u.Refuse(ui.Sentence(err.Error()))
	} else if len(e.settings.Frame) == 0 && len(e.library.Import(e.file.Path).Frame) > 0 {
		_, use := e.library.InCode(e.file)
		u.Refuse("It is an animation now, so your code draws it with " + use + ".")
	}
}

func (e *Editor) duplicate() error {
	if !e.frames.Duplicate(e.frame) {
		return fmt.Errorf("there is no room: a picture is at most %d pixels wide and high", picture.MaxSize)
	}
	e.show(e.frame + 1)
	if len(e.settings.Frame) == 0 {
		return e.library.SetFrame(e.file.Path, e.frames.Size)
	}
	return e.library.RenumberFrames(e.file.Path, e.frame, 1)
}

func (e *Editor) askFrameSize(u *ui.UI) {
	p, size := e.picture, e.frames.Size
	if len(e.settings.Frame) == 0 {
		size = image.Pt(min(p.W, p.H), min(p.W, p.H))
	}
	width, height := ui.NumberField("Width", size.X), ui.NumberField("Height", size.Y)
	u.Ask(&ui.Dialog{
		Title: "Frame size", Text: "A picture with frames is a gfx.Animation in the game, and one without is a gfx.Sprite.",
		Fields: []*ui.Field{width, height},
		Choices: []ui.Choice{
			{Name: "Cut", Do: func() error {
				size, err := ui.Size(width, height, max(p.W, p.H))
				if err != nil {
					return err
				}
				if size.X > p.W || size.Y > p.H {
					return fmt.Errorf("a frame must fit in the picture, which is %d×%d", p.W, p.H)
				}
				e.show(0)
				return e.library.SetFrame(e.file.Path, size)
			}},
			{Name: "No frames", Do: func() error { return e.library.SetFrame(e.file.Path, image.Point{}) }},
			ui.Cancel(),
		},
	})
}

// previewTile repeats the current tile, to show how it joins itself.
func (e *Editor) previewTile(u *ui.UI, b ui.Box) {
	u.Describe(b, ui.Action{Name: "Preview", Hint: "the tile, repeated"})
	art, size := u.Art(b), e.frames.Size.Mul(max(1, 32/e.frames.Size.Y))
	art.Fill(b.Rectangle, u.Color(ui.Raised))
	for p := range grid.Points(image.Rect(0, 0, b.Dx()/size.X+1, b.Dy()/size.Y+1)) {
		art.Draw(ui.At(b.Min.X+p.X*size.X, b.Min.Y+p.Y*size.Y, size.X, size.Y).Rectangle, &e.source, e.frames.Rect(e.frame), ui.Style{})
	}
}

// preview plays all the frames, or one of the animations that cart.toml names.
func (e *Editor) preview(u *ui.UI, side *ui.Box) {
	count, ticks := e.frames.Count(), cmp.Or(max(0, e.settings.Ticks), defaultTicks)
	box := side.Top(76)
	side.Top(2)
	if e.tiled {
		e.previewTile(u, box)
		return
	}
	names := append([]string{"All frames"}, slices.Sorted(maps.Keys(e.settings.Animations))...)
	e.animation = min(e.animation, len(names)-1)
	if len(names) > 1 {
		u.Stepper(side.Line(15), ui.Action{Name: "Animation", Hint: "which one the preview plays", Text: names[e.animation]}, &e.animation, 0, len(names)-1)
	}
	animation := e.settings.Animations[names[e.animation]]
	if count > 1 && e.animation == 0 {
		if u.Stepper(side.Line(15), ui.Action{Name: "Frame time", Hint: "how long each frame shows; a second is 60 ticks", Text: "%d ticks a frame"}, &ticks, 1, 600) {
			e.change(u, func() error { return e.library.SetTicks(e.file.Path, ticks) })
		}
	}
	frame := int(u.Now.Seconds()*60) / max(1, cmp.Or(animation.Ticks, ticks))
	if len(animation.Frames) > 0 {
		frame = max(0, animation.Frames[frame%len(animation.Frames)])
	}
	u.Moving = u.Moving || count > 1
	u.Describe(box, ui.Action{Name: "Preview"})
	art := u.Art(box)
	art.Fill(box.Rectangle, u.Color(ui.Raised))
	to := box.Fitted(e.frames.Size)
	if to.Dx() > 3*e.frames.Size.X {
		to = box.Centered(3*e.frames.Size.X, 3*e.frames.Size.Y)
	}
	art.Draw(to.Rectangle, &e.source, e.frames.Rect(frame%count), ui.Style{})
}
