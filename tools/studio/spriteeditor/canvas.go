package spriteeditor

import (
	"fmt"
	"image"

	"vole/machine"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// A stroke is what the pointer has done since its button went down.
type stroke struct {
	start, last image.Point
	moving      bool // it drags the selection
	drag        grid.Drag
}

func (e *Editor) canvas(u *ui.UI, b ui.Box) {
	g := e.view.Layout(u, b, e.area())
	at := e.view.At(u.Pointer)
	if g.Moved {
		e.paint(u, g, at)
	}
	if g.Ended && e.tool == selector && u.Pointer == g.Start && !e.stroke.moving {
		e.selection.Select(image.Rectangle{})
	}
	if !u.Drawing {
		return
	}
	u.Name(e.view.ScreenBox(e.area()), "Picture")
	art := e.view.Backdrop(u)
	e.drawOnion(art)
	art.Draw(e.view.ScreenBox(e.area()).Rectangle, &e.source, e.area(), ui.Style{})
	if e.grid {
		e.drawGrid(art)
	}
	u.Clipped(b, func() {
		if e.sheet && e.frames.Count() > 1 {
			u.Frame(e.view.ScreenBox(e.frames.Rect(e.frame)).Pad(-1, -1), ui.Accent)
		}
		if u.Over(b) {
			e.drawCursor(u, art, at, g.Held)
		}
		if !e.selection.Rect.Empty() {
			u.Ants(e.view.ScreenBox(e.selection.Rect))
		}
	})
}

// drawOnion shows the frame before in red and the one after in blue, under the current one.
func (e *Editor) drawOnion(art ui.Art) {
	count, to := e.frames.Count(), e.view.ScreenBox(e.frames.Rect(e.frame)).Rectangle
	if e.onion && count > 2 {
		art.Draw(to, &e.source, e.frames.Rect((e.frame+1)%count), ui.Style{Fade: 180, Tint: picture.RGBA(60, 140, 255, 255)})
	}
	if e.onion && count > 1 {
		art.Draw(to, &e.source, e.frames.Rect((e.frame+count-1)%count), ui.Style{Fade: 150, Tint: picture.RGBA(255, 70, 70, 255)})
	}
}

func (e *Editor) drawGrid(art ui.Art) {
	e.view.Grid(art, image.Point{}, image.Pt(1, 1), picture.RGBA(0, 0, 0, 36))
	cut := e.frames.Cut
	e.view.Grid(art, image.Pt(cut.Margin, cut.Margin), cut.Size.Add(image.Pt(cut.Spacing, cut.Spacing)), picture.RGBA(150, 170, 255, 110))
}

func (e *Editor) drawCursor(u *ui.UI, art ui.Art, at image.Point, held bool) {
	u.Describe(e.view.Box, tools()[e.tool])
	inside := at.Sub(e.area().Min)
	if held && e.tool > fill && e.tool != picker && !e.stroke.moving {
		size := grid.Span(e.stroke.start, e.stroke.last).Size()
		u.Place = fmt.Sprintf("%d×%d   ", size.X, size.Y)
	}
	if !at.In(e.area()) {
		return
	}
	u.Place += fmt.Sprintf("%d, %d", inside.X, inside.Y)
	size := 1
	if e.tool == pencil || e.tool == eraser || e.tool == line {
		size = e.size
	}
	brush := e.view.ScreenBox(grid.Brush(at, size))
	if e.tool != eraser && e.tool < picker && !held {
		art.Fill(brush.Rectangle, e.picture.Color(e.color))
	}
	u.Frame(brush.Pad(-1, -1), ui.Bright)
}

func (e *Editor) paint(u *ui.UI, g ui.Gesture, at image.Point) {
	p, s := e.picture, &e.stroke
	if g.Button == machine.RightClick || e.tool == picker {
		if frame := e.frames.At(at); frame >= 0 && e.sheet {
			e.frame = frame
		}
		if at.In(e.area()) {
			e.color = p.At(at)
		}
		return
	}
	from := s.last
	if g.Began {
		s.start = at
		if !u.Shift() {
			from = at
		}
		if frame := e.frames.At(at); frame >= 0 && e.sheet {
			e.frame = frame
		}
	} else if at == s.last {
		return
	}
	s.last = at
	u.Did = tools()[e.tool].Name
	p.Clip = e.area()
	if !e.selection.Rect.Empty() && e.tool != selector {
		p.Clip = e.selection.Rect.Intersect(p.Clip)
	}
	switch ink := grid.Color(e.color); e.tool {
	case pencil:
		p.Line(from, at, e.size, ink)
	case eraser:
		p.Line(from, at, e.size, grid.Color(p.Blank()))
	case fill:
		if g.Began && u.Shift() && at.In(p.Area()) {
			p.Replace(p.Area(), p.At(at), e.color)
		} else if g.Began {
			p.Fill(at, ink)
		}
	case selector:
		e.dragSelection(u, g.Began, at)
	default:
		e.library.History.Rollback()
		e.shape(u, at, ink)
	}
}

func (e *Editor) shape(u *ui.UI, at image.Point, ink grid.Ink) {
	p, start := e.picture, e.stroke.start
	if u.Shift() {
		at = grid.Constrain(start, at, e.tool == line)
	}
	switch box := grid.Span(start, at); {
	case e.tool == line:
		p.Line(start, at, e.size, ink)
	case e.tool == ellipse:
		p.Ellipse(box, e.filled, ink)
	case e.filled:
		p.FillRect(box, ink)
	default:
		p.Rect(box, ink)
	}
}

func (e *Editor) dragSelection(u *ui.UI, began bool, at image.Point) {
	s, cells := &e.stroke, e.picture.Grid
	if began {
		s.moving = at.In(e.selection.Rect)
		if s.moving {
			s.drag = e.ready(&e.selection).StartDrag(cells)
		}
	}
	if !s.moving {
		e.selection.Select(grid.Span(s.start, at).Intersect(e.area()))
		return
	}
	u.Did = "Move"
	e.library.History.Rollback()
	e.selection.Drag(cells, s.drag, at.Sub(s.start))
}
