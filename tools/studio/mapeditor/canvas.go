package mapeditor

import (
	"fmt"
	"image"

	"vole/machine"
	"vole/tools/asset/tiled"
	"vole/tools/studio/grid"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// A stroke is what the pointer has done since its button went down.
type stroke struct {
	start, last image.Point       // cells or, for objects, pixels
	live        bool              // it may change the layer
	box         bool              // it marks out a box, to use when it ends; with objects, it has left where it began
	moving      bool              // it drags the selection or an object
	growing     bool              // it drags an object's corner
	point       int               // it drags this point of a path, counting from 1
	object      tiled.DraftObject // as it was, if its corner or a point is dragged
	drag        grid.Drag
	brush       *tilemap.Brush
}

func (e *Editor) canvas(u *ui.UI, b ui.Box) {
	e.refresh() // a button may have changed the map
	if e.draft == nil {
		return
	}
	content := e.draft.Level.View
	e.view.Start(b, content, 1, true)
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

func (e *Editor) begin(u *ui.UI, g ui.Gesture, at image.Point) {
	picking := e.tool == picker || g.Button == machine.RightClick && e.tool != terrainBrush
	s := stroke{start: at, last: at, box: picking || e.tool == terrainBrush && u.Shift()}
	s.live = !picking && e.editable(u)
	if s.live && e.tool == terrainBrush {
		if terrain, first, ok := e.currentTerrain(); e.staggered() {
			s.live, s.box = false, false
			u.Refuse("The terrain brush paints square and isometric maps. Paint this one with the stamp.")
		} else if ok {
			s.brush = terrain.Brush(first)
		} else {
			s.live, s.box = false, false
			u.Refuse("There is no terrain yet. Drag over a 3×3 or 4×4 patch of tiles, and press the + beside Terrain.")
		}
	}
	if s.live && e.tool == selector {
		s.moving = at.In(e.selection.Rect)
		if s.moving {
			s.drag = e.selection.StartDrag(e.layer.Cells)
		}
	}
	e.stroke = s
}

func (e *Editor) paint(u *ui.UI, g ui.Gesture, at image.Point) {
	s, cells := &e.stroke, e.layer.Cells
	if g.Began {
		e.begin(u, g, at)
	} else if at == s.last {
		return
	}
	from := s.last
	s.last = at
	if !s.live || s.box || cells == nil {
		return
	}
	u.Did = tools()[e.tool].Name
	cells.Clip = image.Rectangle{}
	// A stamp of several tiles repeats in step with where the stroke began, so a drag lays a pattern.
	switch ink := (grid.Ink{Block: e.stamp, Origin: e.stampAt(s.start).Min}); e.tool {
	case stamper:
		grid.Walk(from, at, func(p image.Point) {
			step := e.stamp.Bounds().Size()
			corner := ink.Origin.Add(times(over(p.Sub(ink.Origin), step), step))
			cells.Paste(e.stamp, corner, func(cell uint32) bool { return cell == 0 && len(e.stamp.Cells) > 1 })
		})
	case eraser:
		cells.Line(from, at, 1, grid.Color(0))
	case fill:
		if g.Began {
			cells.Fill(at, ink)
		}
	case line:
		e.library.History.Rollback()
		if u.Shift() {
			at = grid.Constrain(s.start, at, true)
		}
		cells.Line(s.start, at, 1, ink)
	case rectangle:
		e.library.History.Rollback()
		ink.Origin = grid.Span(s.start, at).Min
		cells.FillRect(grid.Span(s.start, at), ink)
	case terrainBrush:
		grid.Walk(from, at, func(p image.Point) { s.brush.Paint(cells, grid.Span(p, p), g.Button == machine.RightClick) })
	case selector:
		if !s.moving {
			e.selection.Select(grid.Span(s.start, at).Intersect(cells.Bounds()))
			return
		}
		u.Did = "Move"
		e.library.History.Rollback()
		e.selection.Drag(cells, s.drag, at.Sub(s.start))
	}
}

func (e *Editor) finish(u *ui.UI, g ui.Gesture) {
	s, cells := e.stroke, e.layer.Cells
	if e.tool == selector && u.Pointer == g.Start && !s.moving {
		e.selection.Select(image.Rectangle{})
	}
	if !s.box || cells == nil {
		return
	}
	box := grid.Span(s.start, s.last).Intersect(cells.Bounds())
	switch {
	case box.Empty():
	case s.brush != nil:
		u.Did = tools()[terrainBrush].Name
		s.brush.Paint(cells, box, g.Button == machine.RightClick)
	case e.tool != terrainBrush:
		e.pickUp(cells.Crop(box, 0))
	}
}

// pickUp makes a stamp of tiles from the map, and shows a single one in its tileset.
func (e *Editor) pickUp(stamp grid.Block) {
	e.tiles.chosen = image.Rectangle{}
	if i := e.sheetOf(stamp.Cells[0]); i >= 0 && len(stamp.Cells) == 1 {
		p := e.sheets[i].place(int(stamp.Cells[0]&tilemap.TileBits) - e.sheets[i].First)
		if i != e.tiles.sheet {
			e.showSheet(i)
		}
		e.tiles.chosen, e.tiles.reveal = grid.Span(p, p), true
	}
	e.stamp = stamp
	if e.tool == picker || e.tool == eraser || e.tool == selector {
		e.useTool(stamper)
	}
}
