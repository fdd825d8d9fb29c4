package mapeditor

import (
	"cmp"
	"image"
	"slices"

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
	box         bool              // it marks out a box of cells, to use when it ends
	dragged     bool              // with objects, the pointer has moved far enough for it not to be a click
	moving      bool              // it drags the selection or an object
	growing     bool              // it drags an object's corner
	point       int               // it drags this point of a path, counting from 1
	object      tiled.DraftObject // as it was, if its corner or a point is dragged
	drag        grid.Drag
	brush       *tilemap.Brush
}

func (e *Editor) begin(u *ui.UI, g ui.Gesture, at image.Point) {
	picking := e.tool == picker || g.Button == machine.RightClick && e.tool != terrainBrush
	s := stroke{start: at, last: at, box: picking || e.tool == terrainBrush && u.Shift()}
	s.live = !picking && e.editable(u)
	if s.live && e.tool.stamps() && slices.Max(e.stamp.Cells) == 0 && !e.erasing {
		s.live = false
		u.Refuse("No tile is chosen. Click one under Tiles.")
	}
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

// stampInk returns the stamp as a pattern that starts at a cell. Its holes leave what is under them.
func (e *Editor) stampInk(origin image.Point) grid.Ink {
	ink := grid.Ink{Block: e.stamp, Origin: origin}
	if !e.erasing && slices.Contains(e.stamp.Cells, 0) {
		ink.Mix = func(_ image.Point, cells, under []uint32) {
			for i, cell := range cells {
				cells[i] = cmp.Or(cell, under[i])
			}
		}
	}
	return ink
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
	switch ink := e.stampInk(e.stampAt(s.start).Min); e.tool {
	case stamper:
		// The stamp repeats in step with where the stroke began, so a drag lays a pattern.
		grid.Walk(from, at, func(p image.Point) {
			step := e.stamp.Bounds().Size()
			cells.FillRect(e.stamp.Bounds().Add(ink.Origin).Add(times(over(p.Sub(ink.Origin), step), step)), ink)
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
	e.stamp, e.erasing = stamp, slices.Max(stamp.Cells) == 0
	if e.tool == picker || e.tool == eraser || e.tool == selector {
		e.useTool(stamper)
	}
}
