package grid

import "image"

// Selection is a rectangle of a grid, or some cells of one, that can be moved, flipped and rotated.
// Once lifted it floats: what it passes over comes back when it moves on.
type Selection struct {
	Rect  image.Rectangle
	Mask  Mask              // which cells of Rect are selected
	Limit image.Rectangle   // nothing outside it is changed; empty means the whole grid
	Empty func() uint32     // what lifting leaves behind; nil means 0
	Clear func(uint32) bool // cells that let the grid show through

	grid          *Grid
	cells, under  Block
	changesLifted int // the track's count of changes when the float was last placed
}

// floating reports whether the float is still as it was left: any other change, or an undo, drops it.
func (s *Selection) floating(g *Grid) bool {
	return s.grid == g && s.changesLifted == g.track.Changes()
}

// Select chooses another rectangle, or none.
func (s *Selection) Select(r image.Rectangle) { s.Rect, s.Mask, s.grid = r, Mask{}, nil }

// Has reports whether a cell is selected.
func (s *Selection) Has(p image.Point) bool {
	return p.In(s.Rect) && (s.Mask.Cells == nil || s.Mask.At(p.Sub(s.Rect.Min)) != 0)
}

// Copy returns the cells of Rect, which it first cuts down to those that are there.
func (s *Selection) Copy(g *Grid) Block {
	if s.floating(g) {
		return s.cells
	}
	r := s.Rect.Intersect(g.Bounds())
	if !s.Limit.Empty() {
		r = r.Intersect(s.Limit)
	}
	if s.Mask.Cells != nil && r != s.Rect {
		s.Mask = s.Mask.Crop(r.Sub(s.Rect.Min), 0)
	}
	s.Rect = r
	return g.Crop(s.Rect, 0)
}

// Delete takes the selected cells off the grid.
func (s *Selection) Delete(g *Grid) {
	g.Clip = s.Limit
	if s.floating(g) {
		g.Paste(s.under, s.Rect.Min, nil)
	} else {
		empty := Color(0)
		if s.Empty != nil {
			empty = Color(s.Empty())
		}
		empty.Mix = s.Confine
		g.FillRect(s.Rect, empty)
	}
	s.grid = nil
}

// Paste floats cells with their corner at p, and selects them.
func (s *Selection) Paste(g *Grid, cells Block, p image.Point) { s.PasteMasked(g, cells, Mask{}, p) }

// PasteMasked is Paste of those cells that are in a mask.
func (s *Selection) PasteMasked(g *Grid, cells Block, mask Mask, p image.Point) {
	g.Clip = s.Limit
	s.Rect, s.Mask = cells.Bounds().Add(p), mask
	s.cells, s.under = cells, g.Crop(s.Rect, 0)
	g.paste(cells, mask, p, s.Clear)
	s.grid, s.changesLifted = g, g.track.Changes()
}

// Move puts the selection's corner at p.
func (s *Selection) Move(g *Grid, p image.Point) {
	if p != s.Rect.Min {
		by := p.Sub(s.Rect.Min)
		cells := s.Copy(g)
		s.Delete(g)
		s.PasteMasked(g, cells, s.Mask, s.Rect.Min.Add(by))
	}
}

// Transform replaces the selected cells with what change makes of them, about the same centre.
func (s *Selection) Transform(g *Grid, change func(Block) Block) {
	cells := change(s.Copy(g))
	mask := s.Mask
	if mask.Cells != nil {
		mask = change(mask)
	}
	s.Delete(g)
	s.PasteMasked(g, cells, mask, s.Rect.Min.Add(s.Rect.Size().Sub(cells.Bounds().Size()).Div(2)))
}

// Drag is a move that follows the pointer.
type Drag struct {
	start Selection
	cells Block
	float bool
}

// StartDrag begins a move.
func (s *Selection) StartDrag(g *Grid) Drag {
	cells := s.Copy(g)
	return Drag{*s, cells, s.floating(g)}
}

// Drag moves the selection by offset from where the drag began. The caller
// has rolled back the drag's earlier moves, so the history holds only the last.
func (s *Selection) Drag(g *Grid, d Drag, offset image.Point) {
	*s = d.start
	if d.float {
		s.changesLifted = g.track.Changes()
	}
	if offset != (image.Point{}) {
		s.Delete(g)
		s.PasteMasked(g, d.cells, s.Mask, d.start.Rect.Min.Add(offset))
	}
}
