package mapeditor

import (
	"fmt"
	"image"
	"slices"

	"vole/tools/studio/grid"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

func (e *Editor) canvas(u *ui.UI, b ui.Box) {
	e.refresh() // a button may have changed the map
	if e.draft == nil {
		return
	}
	content := e.draft.Level.View
	if e.view.Start(b, content, 1, true) {
		e.showSomeTiles()
	}
	g := e.view.Layout(u, b, content)
	at := e.cellAt(u.Pointer)
	switch {
	case e.wantedKind() == tilemap.Objects:
		e.dragObject(u, g)
	case g.Moved:
		e.paint(u, g, at)
	case g.Ended:
		e.finish(u, g)
	}
	if !u.Drawing {
		return
	}
	u.Name(e.view.ScreenBox(e.bounds()), "Map")
	art := e.drawMap(u)
	u.Clipped(b, func() {
		e.drawObjects(u)
		if u.Over(b) {
			e.drawCursor(u, art, at, g.Held)
		}
		if e.selecting() {
			e.outlineCells(u, e.selection.Rect, true)
		}
	})
}

// showSomeTiles pans to the map's first tile, if the view has none in it.
func (e *Editor) showSomeTiles() {
	var first image.Rectangle
	for _, l := range e.layers {
		layer := e.drafted(l)
		origin, spec := image.Pt(layer.X, layer.Y), layer.Spec()
		if l.Cells == nil || !e.shows(l) || l.Cells.W != spec.Columns || l.Cells.H != spec.Rows {
			continue
		}
		for i := range layer.Touched(e.view.Seen().Sub(origin)) {
			if l.Cells.Cells[i] != 0 {
				return
			}
		}
		if i := slices.IndexFunc(l.Cells.Cells, func(cell uint32) bool { return cell != 0 }); i >= 0 && first.Empty() {
			first = boxOf(spec.Box(i%spec.Columns, i/spec.Columns)).Add(origin)
		}
	}
	if !first.Empty() {
		e.view.Reveal(first)
	}
}

// Here returns the map's pixel under the pointer, as the game counts them, or false if the pointer isn't over a map.
func (e *Editor) Here(u *ui.UI) (image.Point, bool) {
	if e.draft == nil || e.level == nil || e.setup.open || !u.Pointer.In(e.view.Box.Rectangle) {
		return image.Point{}, false
	}
	p := e.view.At(u.Pointer)
	return p, p.In(e.bounds())
}

// stampAt returns the cells that the stamp covers with the pointer on a cell.
func (e *Editor) stampAt(p image.Point) image.Rectangle {
	return e.stamp.Bounds().Add(p).Sub(image.Pt((e.stamp.W-1)/2, (e.stamp.H-1)/2))
}

func (e *Editor) drawCursor(u *ui.UI, art ui.Art, at image.Point, held bool) {
	u.Describe(e.view.Box, tools()[e.tool])
	if e.wantedKind() == tilemap.Objects {
		p := e.view.At(u.Pointer)
		if e.tool == pathTool {
			p = e.snapPoint(u, p)
			e.drawPathCursor(u, p)
		}
		if isPath(e.chosen()) && !e.path.begun {
			u.Hint = "Drag a point to move it, or a small one to add a point. The right button removes one. Ctrl ignores the grid."
		}
		u.Place = fmt.Sprintf("%d, %d px", p.X, p.Y)
		return
	}
	cells := grid.Span(at, at)
	if held && (e.stroke.box || e.tool == rectangle || e.tool == selector && !e.stroke.moving) {
		cells = grid.Span(e.stroke.start, at)
		u.Place = fmt.Sprintf("%d×%d   ", cells.Dx(), cells.Dy())
	} else if !at.In(image.Rectangle{Max: e.level.Size()}) {
		return
	}
	if e.layer.Cells != nil && e.layer.Cells.At(at) != 0 {
		u.Place += e.describeTile(int(e.layer.Cells.At(at)&tilemap.TileBits)) + " at "
	}
	u.Place += fmt.Sprintf("%d, %d", at.X, at.Y)
	if e.tool == stamper && !held {
		cells = e.stampAt(at)
		e.drawStamp(art, cells.Min)
	}
	e.outlineCells(u, cells, false)
}
