package mapeditor

import (
	"fmt"
	"image"

	"vole/tools/studio/grid"
	"vole/tools/studio/ui"
)

// A tilePicker is the choice of tiles from a tileset.
type tilePicker struct {
	sheet        int
	chosen       image.Rectangle // columns and rows
	small, large ui.View         // beside the map, and in place of it
	start        image.Point
	reveal       bool  // the view is to show the chosen tiles
	mark         uint8 // what a drag over terrain marks is setting them to
}

// offered returns the tileset that is on offer, or nil if the map has none.
func (e *Editor) offered() *sheet {
	if len(e.sheets) == 0 {
		return nil
	}
	e.tiles.sheet = min(e.tiles.sheet, len(e.sheets)-1)
	return e.sheets[e.tiles.sheet]
}

// sheet returns the tileset that is on offer, or nil if it can't be read or can't be changed.
func (e *Editor) sheet() *sheet {
	if s := e.offered(); s != nil && s.Err == nil && s.tileset != nil {
		return s
	}
	return nil
}

// chosenIDs returns the chosen tiles as a block of ids within their tileset, which is empty if there is a gap among them.
func (e *Editor) chosenIDs() grid.Block {
	ids := e.editableIDs()
	if len(ids) == 0 {
		return grid.Block{}
	}
	size := e.tiles.chosen.Intersect(image.Rectangle{Max: e.sheet().size()}).Size()
	if len(ids) != size.X*size.Y {
		return grid.Block{}
	}
	block := grid.NewBlock(size.X, size.Y, 0)
	for i, id := range ids {
		block.Cells[i] = uint32(id)
	}
	return block
}

// editableIDs returns the ids of the chosen tiles, row by row.
func (e *Editor) editableIDs() (ids []int) {
	if s := e.sheet(); s != nil {
		for p := range grid.Points(e.tiles.chosen.Intersect(image.Rectangle{Max: s.size()})) {
			if id := s.idAt(p); id >= 0 {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// about adds to a heading which tiles it is about, as in "Flags of tile 3".
func (e *Editor) about(heading string, ids []int) string {
	switch len(ids) {
	case 0:
		return heading
	case 1:
		return fmt.Sprint(heading, " of tile ", e.sheet().First+ids[0])
	}
	return fmt.Sprint(heading, " of ", len(ids), " tiles")
}

// pickTiles chooses some of the tiles on offer, and makes the stamp of them. A place that has no tile is a hole in the stamp.
func (e *Editor) pickTiles(chosen image.Rectangle) {
	e.tiles.chosen, e.stamp, e.erasing = chosen, grid.Solid(0), false
	s := e.offered()
	if s == nil || s.Err != nil {
		return
	}
	chosen = chosen.Intersect(image.Rectangle{Max: s.size()})
	if chosen.Empty() {
		return
	}
	e.stamp = grid.NewBlock(chosen.Dx(), chosen.Dy(), 0)
	for p := range grid.Points(e.stamp.Bounds()) {
		if id := s.idAt(p.Add(chosen.Min)); id >= 0 {
			e.stamp.Row(p.Y)[p.X] = uint32(s.First + id)
		}
	}
}

func (e *Editor) pickTile(id int) {
	p := e.offered().place(id)
	e.pickTiles(grid.Span(p, p))
}

func (e *Editor) showSheet(i int) {
	e.tiles, e.setup.adding = tilePicker{sheet: i}, false
	e.pickTiles(image.Rect(0, 0, 1, 1))
}

func (e *Editor) tilePicker(u *ui.UI, b ui.Box, view *ui.View) {
	s := e.offered()
	switch {
	case s == nil:
		note(u, b, "There are no tiles. Add some with the + beside Tiles.")
		return
	case s.Err != nil:
		note(u, b, ui.Sentence(s.Err.Error()))
		return
	case s.size().Y == 0:
		note(u, b, "This tileset has no tiles.")
		return
	}
	all := image.Rectangle{Max: s.size()}
	content := image.Rectangle{Max: times(all.Max, s.cell)}
	below, right := b.Bottom(5), b.Right(5)
	if e.setup.open { // the tiles start large enough for the names of their flags
		view.Start(b, content, min((namedTile+s.cell.X-1)/s.cell.X, 4), false)
	} else { // beside the map they keep their place and size as the panels around them change
		view.AtTop = true
		if s.cell.X <= 32 {
			view.MinScale, view.MaxScale = 1, 48/s.cell.X
		}
	}
	g := view.Layout(u, b, content)
	view.Scrollbars(u, right, below)
	if chosen := e.tiles.chosen; e.tiles.reveal && !chosen.Empty() {
		view.Reveal(image.Rectangle{Min: times(chosen.Min, s.cell), Max: times(chosen.Max, s.cell)})
	}
	e.tiles.reveal = false
	at := over(view.At(u.Pointer), s.cell)
	box := func(r image.Rectangle) ui.Box {
		return view.ScreenBox(image.Rectangle{Min: times(r.Min, s.cell), Max: times(r.Max, s.cell)})
	}
	switch {
	case !g.Moved:
	case e.setup.marking:
		e.mark(u, g, s.idAt(at), box(grid.Span(at, at)))
	case e.setup.adding && g.Began:
		e.addFrame(u, s.idAt(at))
	case !e.setup.adding:
		if g.Began {
			e.tiles.start = ui.Clamp(at, all)
		}
		e.pickTiles(grid.Span(e.tiles.start, ui.Clamp(at, all)))
	}
	// Tiles are chosen to be stamped, unless they are a patch for a new terrain or the picture of an object.
	if patch := e.tool == terrainBrush && len(e.stamp.Cells) > 1; g.Ended && !e.setup.open && !patch && e.tool != objectTool && !e.tool.stamps() {
		e.useTool(stamper)
	}
	if !u.Drawing {
		return
	}
	tileBox := func(id int) ui.Box {
		b := box(grid.Span(s.place(id), s.place(id)))
		if m := s.tile(id).Image; s.Columns == 0 && m != nil {
			return b.Fitted(m.Bounds().Size())
		}
		return b
	}
	art := view.Backdrop(u)
	u.Clipped(b, func() { e.drawSheet(u, art, view, s, tileBox) })
	if e.setup.marking {
		u.Name(box(all), "Marks")
		u.Describe(b, ui.Action{Name: "Terrain marks", Hint: "click the sides or corners of each tile where the terrain carries on into the next"})
		return
	}
	u.Name(box(all), "Tiles")
	a := ui.Action{Name: "Tileset", Hint: "click a tile, or drag over several; the wheel zooms"}
	if e.setup.adding {
		a.Hint = "click a tile to make it the next frame; Esc ends that"
	}
	u.Describe(b, a)
	if id := s.idAt(at); u.Over(b) && id >= 0 {
		u.Place = e.describeTile(s.First + id)
	}
	if chosen := e.tiles.chosen.Intersect(all); !chosen.Empty() {
		u.Clipped(b, func() { u.Outline(box(chosen).Pad(1, 1), ui.Accent) })
	}
	if id := s.idAt(at); u.Over(b) && id >= 0 && !g.Held && (!e.setup.open || e.setup.tab == flagTab) {
		e.drawFlagLabels(u, b, tileBox(id), s.tile(id))
	}
}
