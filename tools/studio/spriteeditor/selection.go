package spriteeditor

import (
	"fmt"
	"image"

	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

func (e *Editor) dragSelection(u *ui.UI, began bool, at image.Point) {
	s, cells := &e.stroke, e.picture.Grid
	switch {
	case s.moving:
		if began {
			s.drag = e.ready(&e.selection).StartDrag(cells)
		}
		u.Did = "Move"
		e.library.History.Rollback()
		e.selection.Drag(cells, s.drag, at.Sub(s.start))
	case e.tool == lasso:
		e.deselect()
		s.path = append(s.path, at)
	default:
		e.selection.Select(grid.Span(s.start, at).Intersect(e.area()))
	}
}

// endStroke closes the lasso. A click that didn't move selects nothing.
func (e *Editor) endStroke(still bool) {
	s := &e.stroke
	switch {
	case s.refused || s.moving || !e.tool.selects():
	case still && len(s.path) < 2:
		e.deselect()
	case e.tool == lasso:
		e.selection.Lasso(s.path, e.area())
	}
	*s = stroke{last: s.last}
}

// selected returns the selection or, with none, one of all that is shown.
func (e *Editor) selected() *grid.Selection {
	if e.selection.Rect.Empty() {
		return e.ready(&grid.Selection{Rect: e.area()})
	}
	return e.ready(&e.selection)
}

// ready tells a selection which pixels it may change, what it leaves behind, and which colours are clear.
func (e *Editor) ready(s *grid.Selection) *grid.Selection {
	p := e.picture
	s.Limit, s.Empty, s.Clear = e.area(), p.Blank, func(value uint32) bool { return p.Color(value).Clear() }
	return s
}

func (e *Editor) turn(u *ui.UI, turn grid.Turn) {
	turned := func(b grid.Block) grid.Block { return b.Turned(turn) }
	switch area := e.frameArea(); {
	case !e.selection.Rect.Empty():
		e.selected().Transform(e.picture.Grid, turned)
	case turn != grid.Clockwise || area.Dx() == area.Dy():
		e.rework(area, true, turned)
	default:
		e.try(u, e.sprite.Rotate())
	}
}

func (e *Editor) clipboard(u *ui.UI, row *ui.Box) {
	p, board, some := e.picture, &e.library.Pixels, !e.selection.Rect.Empty()
	actions := ui.Clipboard("the selection, or all that is shown of this layer", len(board.Cells) == 0)
	actions[2].Hint = "in the place that it had in its frame, or at the selection"
	cut, copied := u.Tool(row, actions[0]) && e.paintable(u), u.Tool(row, actions[1])
	if cut || copied {
		s := e.selected()
		*board = picture.Clipping{Block: s.Copy(p.Grid), Palette: p.Palette()}
		board.Mask, board.Place = s.Mask, s.Rect.Min
		if frame := e.sprite.At(s.Rect.Min); frame >= 0 && s.Rect.In(e.sprite.Rect(frame)) {
			board.Place = s.Rect.Min.Sub(e.sprite.Rect(frame).Min)
		}
		u.Say(fmt.Sprintf("Copied %d×%d pixels", board.W, board.H))
	}
	if cut || some && u.Act("Delete", "Delete Backspace") && e.paintable(u) {
		e.selected().Delete(p.Grid)
		e.deselect()
	}
	if u.Tool(row, actions[2]) && e.paintable(u) {
		e.ready(&e.selection).PasteMasked(p.Grid, p.Adopt(*board), board.Mask, e.pastePlace(*board))
		e.useSelector()
	}
	e.selectionKeys(u)
}

func (e *Editor) useSelector() {
	if !e.tool.selects() {
		e.tool = selector
	}
}

// pastePlace returns where the corner of a clipping goes: to that of the selection, or else to the place
// that it had in its frame, which it brings into view. If it wouldn't fit there, it goes to the corner of the view.
func (e *Editor) pastePlace(c picture.Clipping) image.Point {
	if !e.selection.Rect.Empty() {
		return ui.Clamp(e.selection.Rect.Min, e.area())
	}
	for _, within := range [...]image.Rectangle{e.frameArea(), e.area()} {
		r := c.Bounds().Add(within.Min).Add(c.Place)
		if !r.In(within) {
			continue
		}
		if !r.Overlaps(e.view.Seen()) {
			e.view.Center(r.Min.Add(r.Size().Div(2)))
		}
		return r.Min
	}
	return ui.Clamp(e.view.Seen().Min, e.area())
}

func (e *Editor) selectionKeys(u *ui.UI) {
	if u.Key("Ctrl+A") {
		e.selection.Select(e.area())
		e.useSelector()
	}
	if u.Key("Escape Ctrl+D Ctrl+Shift+A Enter") {
		e.deselect()
		e.picked = nil
	}
	for i, modifiers := range [...]string{"Ctrl+", "Ctrl+Shift+"} {
		if dx, dy := u.Arrow(modifiers); (dx != 0 || dy != 0) && e.paintable(u) {
			u.Did = tools()[shifter].Name
			e.shift(image.Pt(dx, dy), i == 1)
		}
	}
	if e.selection.Rect.Empty() {
		return
	}
	if dx, dy := u.Arrow(""); (dx != 0 || dy != 0) && e.paintable(u) {
		u.Did = "Move"
		e.selected().Move(e.picture.Grid, e.selection.Rect.Min.Add(image.Pt(dx, dy)))
	}
}
