package spriteeditor

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// frameSizeButton lays out, at the right of a row, the button that resizes the frames. For a picture without frames, it divides that into some.
func (e *Editor) frameSizeButton(u *ui.UI, row *ui.Box) {
	s := e.sprite
	a := ui.Action{Name: "Frame size", Hint: "add room around each picture, or cut the sheet anew", Text: fmt.Sprintf("Frames of %d×%d", s.Size.X, s.Size.Y)}
	switch {
	case !s.Animated():
		a.Hint, a.Text = "divide a sheet that you already have", "Cut into frames"
	case s.Paged:
		a.Hint = "add room around each picture"
	}
	switch {
	case !u.Button(row.Last(u.Wide(a)), a):
	case s.Animated():
		e.askRoom(u, "Frame size", image.Pt(1, 2))
	default:
		e.askCut(u)
	}
}

// askSize asks for the size of the whole picture.
func (e *Editor) askSize(u *ui.UI) {
	p, s := e.picture, e.sprite
	switch {
	case s.Paged && s.Animated():
		e.askRoom(u, "Frame size", image.Pt(1, 2))
		return
	case !s.Animated() && !s.Tiled:
		e.askRoom(u, "Picture size", image.Point{})
		return
	}
	text := "This is the whole sheet, and its top left corner stays where it is."
	if !s.Tiled {
		text += " To add room around each picture, click the frame size, above the frames."
	}
	width, height := ui.NumberField("Width", p.W), ui.NumberField("Height", p.H)
	u.Ask(&ui.Dialog{
		Title: "Picture size", Text: text, Fields: []*ui.Field{width, height},
		Choices: []ui.Choice{{Name: "Resize", Do: func() error {
			size, err := ui.Size(width, height, picture.MaxSheet)
			if err != nil {
				return err
			}
			e.deselect()
			return s.Resize(size)
		}}, ui.Cancel()},
	})
}

// askRoom asks for a new size of each frame, and for the side or corner at which its picture stays.
// The anchor's X is 0, 1 or 2 for the left, the middle or the right, and its Y likewise from the top.
func (e *Editor) askRoom(u *ui.UI, title string, anchor image.Point) {
	s := e.sprite
	width, height := ui.NumberField("Width", s.Size.X), ui.NumberField("Height", s.Size.Y)
	read := func() (size, corner image.Point, err error) {
		size, err = ui.Size(width, height, max(picture.MaxSize, s.Size.X, s.Size.Y))
		return size, image.Pt((size.X-s.Size.X)*anchor.X/2, (size.Y-s.Size.Y)*anchor.Y/2), err
	}
	var checked image.Rectangle // the part of each frame that was last checked for what it leaves out
	crops := false
	d := &ui.Dialog{Title: title, Fields: []*ui.Field{width, height}, BodyHeight: 96}
	d.Body = func(b ui.Box) {
		b.Bottom(ui.Gap)
		u.Text(ui.At(b.Min.X, b.Min.Y, 72, ui.Row), "Anchor", ui.Muted)
		b.Left(72)
		chooseAnchor(u, b.Left(3*(ui.Row+1)+3*ui.Gap), &anchor)
		size, corner, err := read()
		if err != nil || !u.Drawing {
			return
		}
		kept := image.Rectangle{Max: size}.Sub(corner)
		e.previewRoom(u, b.Left(150), kept)
		if kept != checked {
			checked, crops = kept, s.InkOutside(kept)
		}
		b.Left(3 * ui.Gap)
		u.Paragraph(&b, "The picture stays at the anchor, and the room is added on the other sides.", ui.Muted)
		b.Top(ui.Gap)
		if crops {
			u.Paragraph(&b, "Some painted pixels would be cut off.", ui.Warning)
		}
	}
	d.Choices = []ui.Choice{{Name: "Resize", Do: func() error {
		size, corner, err := read()
		if err != nil {
			return err
		}
		e.deselect()
		e.view.Fit()
		return s.Reframe(size, corner)
	}}}
	if s.Animated() && !s.Paged {
		d.Choices = append(d.Choices, ui.Choice{Name: "Cut the sheet anew", Do: func() error {
			e.askCut(u)
			return nil
		}})
	}
	d.Choices = append(d.Choices, ui.Cancel())
	u.Ask(d)
}

func chooseAnchor(u *ui.UI, b ui.Box, anchor *image.Point) {
	for p := range grid.Points(image.Rect(0, 0, 3, 3)) {
		name := strings.TrimSpace([...]string{"top", "", "bottom"}[p.Y] + [...]string{" left", "", " right"}[p.X])
		box := ui.At(b.Min.X+p.X*(ui.Row+1), b.Min.Y+p.Y*(ui.Row+1), ui.Row, ui.Row)
		a := ui.Action{Name: "Anchor " + cmp.Or(name, "centre"), On: p == *anchor}
		if a.On {
			a.Icon = "sprite"
		}
		if u.Button(box, a) {
			*anchor = p
		}
	}
}

// previewRoom shows the current frame, with an outline where the new frame would be.
func (e *Editor) previewRoom(u *ui.UI, b ui.Box, kept image.Rectangle) {
	old := image.Rectangle{Max: e.sprite.Size}
	both := old.Union(kept)
	shown := b.Pad(2, 2).Fitted(both.Size())
	place := func(r image.Rectangle) ui.Box {
		r = r.Sub(both.Min)
		return ui.Box{Rectangle: image.Rectangle{Min: r.Min.Mul(shown.Dx()).Div(both.Dx()), Max: r.Max.Mul(shown.Dx()).Div(both.Dx())}.Add(shown.Min)}
	}
	u.Fill(b, ui.Well)
	e.drawFrame(e.ground(u, shown), place(old), e.frame, ui.Look{})
	u.Frame(place(kept).Pad(-1, -1), ui.Accent)
}

func (e *Editor) askCut(u *ui.UI) {
	p, s := e.picture, e.sprite
	size := s.Size
	if !s.Animated() && !s.Tiles {
		size = image.Pt(min(p.W, p.H), min(p.W, p.H))
	}
	width, height := ui.NumberField("Width", size.X), ui.NumberField("Height", size.Y)
	margin, spacing := ui.NumberField("Margin", s.Margin), ui.NumberField("Spacing", s.Spacing)
	d := &ui.Dialog{
		Title: "Cut into frames", Text: "No pixel moves. A picture with frames is a gfx.Animation in the game, and one without is a gfx.Sprite.",
		Fields: []*ui.Field{width, height, margin, spacing},
		Choices: []ui.Choice{{Name: "Cut", Do: func() error {
			size, sizeError := ui.Size(width, height, max(p.W, p.H))
			around, marginError := margin.Int(0, max(p.W, p.H))
			between, spacingError := spacing.Int(0, max(p.W, p.H))
			if err := cmp.Or(sizeError, marginError, spacingError); err != nil {
				return err
			}
			e.show(0)
			return s.Recut(size, around, between)
		}}},
	}
	if s.Animated() {
		d.Choices = append(d.Choices, ui.Choice{Name: "No frames", Do: s.Uncut})
	}
	d.Choices = append(d.Choices, ui.Cancel())
	u.Ask(d)
}
