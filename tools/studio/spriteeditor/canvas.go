package spriteeditor

import (
	"fmt"
	"image"
	"slices"

	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

func (e *Editor) canvas(u *ui.UI, b ui.Box) {
	g := e.view.Layout(u, b, e.area())
	at := e.view.At(u.Pointer)
	if g.Moved {
		e.paint(u, g, at)
	}
	if g.Ended {
		e.endStroke(u.Pointer == g.Start)
	}
	if !u.Drawing {
		return
	}
	shown := e.view.ScreenBox(e.area())
	u.Name(shown, "Picture")
	e.view.Light = e.light
	art := e.view.Backdrop(u)
	e.drawOnion(art)
	// A layer that cart.toml omits shows only while it is painted.
	chosen := e.picture.Layers()[e.picture.Chosen()].Name
	omit := slices.DeleteFunc(slices.Clone(e.sprite.Settings.Omit), func(name string) bool { return name == chosen })
	art.DrawStack(shown.Rectangle, e.picture.Stack(e.sprite.Page(e.frame), omit), e.area(), ui.Look{Key: e.key(), Faint: true})
	if e.grid {
		e.drawGrid(art)
	}
	e.drawAxes(u, art)
	u.Clipped(b, func() {
		if e.sheet && e.sprite.Count() > 1 {
			u.Frame(e.view.ScreenBox(e.sprite.Rect(e.frame)).Pad(-1, -1), ui.Accent)
		}
		if u.Over(b) {
			e.drawCursor(u, art, at, g.Held)
		}
		e.drawSelection(u, art)
	})
}

func (e *Editor) key() picture.Color { return ui.ParseColor(e.sprite.Settings.Key) }

// drawFrame draws a frame as the game gets it.
func (e *Editor) drawFrame(art ui.Art, to ui.Box, frame int, look ui.Look) {
	if !art.Clip.Empty() {
		look.Key = e.key()
		art.DrawStack(to.Rectangle, e.picture.Stack(e.sprite.Page(frame), e.sprite.Settings.Omit), e.sprite.Rect(frame), look)
	}
}

// ground returns the art of a box that frames are shown in.
func (e *Editor) ground(u *ui.UI, b ui.Box) ui.Art {
	art, c := u.Art(b), u.Color(ui.Raised)
	if e.light {
		c = ui.LightGround
	}
	art.Fill(b.Rectangle, c)
	return art
}

// drawOnion shows, under the current frame, the one before it in red and the one after in blue.
// An animation's last frame comes before its first.
func (e *Editor) drawOnion(art ui.Art) {
	if !e.onion {
		return
	}
	frames, to := e.playing().Frames, e.view.ScreenBox(e.sprite.Rect(e.frame))
	if len(frames) == 1 || !slices.Contains(frames, e.frame) {
		frames = e.sprite.All().Frames
	}
	at := slices.Index(frames, e.frame)
	before, after := frames[(at+len(frames)-1)%len(frames)], frames[(at+1)%len(frames)]
	if after != before && after != e.frame {
		e.drawFrame(art, to, after, ui.Look{Fade: 180, Tint: picture.RGBA(60, 140, 255, 255)})
	}
	if before != e.frame {
		e.drawFrame(art, to, before, ui.Look{Fade: 150, Tint: picture.RGBA(255, 70, 70, 255)})
	}
}

func (e *Editor) drawGrid(art ui.Art) {
	e.view.Grid(art, image.Point{}, image.Pt(1, 1), picture.RGBA(0, 0, 0, 36))
	cut := e.sprite.Cut
	e.view.Grid(art, image.Pt(cut.Margin, cut.Margin), cut.Size.Add(image.Pt(cut.Spacing, cut.Spacing)), picture.RGBA(150, 170, 255, 110))
}

// drawAxes shows the lines that painting is mirrored about.
func (e *Editor) drawAxes(u *ui.UI, art ui.Art) {
	frame, c := e.view.ScreenBox(e.frameArea()), u.Color(ui.Accent)&0xc0ffffff
	if e.mirrorX {
		art.Fill(frame.Centered(1, frame.Dy()).Rectangle, c)
	}
	if e.mirrorY {
		art.Fill(frame.Centered(frame.Dx(), 1).Rectangle, c)
	}
}

func (e *Editor) drawCursor(u *ui.UI, art ui.Art, at image.Point, held bool) {
	u.Describe(e.view.Box, tools()[e.tool])
	s := &e.stroke
	switch by, size := s.last.Sub(s.start), grid.Span(s.start, s.last).Size(); {
	case !held:
	case s.moving || e.tool == shifter:
		u.Place = fmt.Sprintf("by %d, %d   ", by.X, by.Y)
	case e.tool >= line && e.tool <= ellipse || e.tool == selector:
		u.Place = fmt.Sprintf("%d×%d   ", size.X, size.Y)
	}
	if !at.In(e.area()) {
		return
	}
	inside := at.Sub(e.area().Min)
	u.Place += fmt.Sprintf("%d, %d", inside.X, inside.Y)
	size, mirror := 1, grid.Mirror{}
	if e.tool.brushes() {
		size = e.size
	}
	if e.tool < picker && at.In(e.frameArea()) {
		mirror = e.mirror()
	}
	outline := ui.Bright
	for r := range mirror.Images(grid.Brush(at, size)) {
		brush := e.view.ScreenBox(r)
		if (e.tool == pencil || e.tool >= fill && e.tool < picker) && !held {
			art.Fill(brush.Rectangle, e.picture.Color(e.color))
		}
		if e.light && outline == ui.Bright {
			u.Frame(brush.Pad(-2, -2), ui.Line)
		}
		u.Frame(brush.Pad(-1, -1), outline)
		outline = ui.Faint // of the reflections
	}
}

func (e *Editor) drawSelection(u *ui.UI, art ui.Art) {
	middle := func(p image.Point) image.Point { return e.view.ScreenBox(grid.Span(p, p)).Centered(0, 0).Min }
	for i := 1; i < len(e.stroke.path); i++ {
		a, b := middle(e.stroke.path[i-1]), middle(e.stroke.path[i])
		u.Segment(a.Add(image.Pt(1, 1)), b.Add(image.Pt(1, 1)), ui.Line)
		u.Segment(a, b, ui.Bright)
	}
	switch s := &e.selection; {
	case s.Rect.Empty():
	case s.Mask.Cells == nil:
		u.Ants(e.view.ScreenBox(s.Rect))
	default:
		e.drawMask(u, art)
	}
}

// drawMask outlines a lasso's selection with dashes that march, just inside its edge.
func (e *Editor) drawMask(u *ui.UI, art ui.Art) {
	u.Moving = true
	s, step, march := &e.selection, e.view.Step(), int(u.Now.Milliseconds()/120)
	dashes := func(r image.Rectangle) {
		for p := range grid.Points(r.Intersect(art.Clip)) {
			art.Row(p.Y)[p.X-art.Clip.Min.X] = [...]picture.Color{0xffffffff, 0xff000000}[(p.X+p.Y+march)/4&1]
		}
	}
	seen := e.view.Seen().Intersect(s.Rect).Sub(s.Rect.Min)
	none := make([]uint32, s.Mask.W)
	rowAt := func(y int) []uint32 {
		if y < 0 || y >= s.Mask.H {
			return none
		}
		return s.Mask.Row(y)
	}
	for y := seen.Min.Y; y < seen.Max.Y; y += step {
		above, row, below := rowAt(y-step), rowAt(y), rowAt(y+step)
		for x := seen.Min.X; x < seen.Max.X; x += step {
			if row[x] == 0 {
				continue
			}
			open := [...]bool{x < step || row[x-step] == 0, x+step >= len(row) || row[x+step] == 0, above[x] == 0, below[x] == 0}
			if open == [4]bool{} {
				continue
			}
			cell := e.view.ScreenBox(image.Rect(x, y, x+step, y+step).Add(s.Rect.Min))
			for side, edge := range [...]func(*ui.Box, int) ui.Box{(*ui.Box).Left, (*ui.Box).Right, (*ui.Box).Top, (*ui.Box).Bottom} {
				if whole := cell; open[side] {
					dashes(edge(&whole, 1).Rectangle)
				}
			}
		}
	}
}
