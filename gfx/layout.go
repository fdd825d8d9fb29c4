package gfx

// A Layout is how the cells of a layer lie beside each other. All are Tiled's.
//
// Each cell is a shape inside a box of TileWidth×TileHeight, on whose bottom left
// corner its tile stands. Lower cells are drawn later. Only an Orthogonal layer
// can wrap or be a Floor.
type Layout uint8

// The layouts. In the last four the cells are hexagons, or with no HexSide the
// diamonds of a staggered isometric map, and an odd width or height counts as one less.
const (
	Orthogonal  Layout = iota
	Isometric          // diamonds, the first at the top; columns count down to the right and rows down to the left
	OddRows            // the odd rows are shifted right by half a cell
	EvenRows           // the even rows are
	OddColumns         // the odd columns are shifted down by half a cell
	EvenColumns        // the even columns are
)

// A lattice places the cells of a layer, in pixels from the layer's corner.
type lattice struct {
	layout        Layout
	columns, rows int
	w, h, side    int
}

func newLattice(layout Layout, columns, rows, w, h, side int) lattice {
	l := lattice{layout, columns, rows, w, h, 0}
	if layout > Isometric {
		l.w, l.h = max(w&^1, 2), max(h&^1, 2)
		l.side = clamp(side, 0, l.h)
	}
	if l.byColumns() {
		l.side = clamp(side, 0, l.w)
	}
	return l
}

func (e *layerEntry) lattice() lattice {
	return newLattice(e.layout, int(e.columns), int(e.rows), int(e.tileWidth), int(e.tileHeight), int(e.hexSide))
}

func (l *lattice) byColumns() bool { return l.layout >= OddColumns }

// shifted is 1 for a row or column that is shifted, and otherwise 0.
func (l *lattice) shifted(i int) int { return (i ^ int(l.layout)) & 1 }

// step is the distance between staggered rows or columns, given the cell's size across them.
func (l *lattice) step(size int) int { return (size-l.side)/2 + l.side }

// box returns the rectangle around a cell.
func (l *lattice) box(column, row int) Box {
	switch {
	case l.layout == Orthogonal:
		return Box{column * l.w, row * l.h, l.w, l.h}
	case l.layout == Isometric:
		return Box{l.rows*l.w/2 - l.w/2 + (column-row)*l.w>>1, ((column+row)*l.h + 1) >> 1, l.w, l.h}
	case l.byColumns():
		return Box{column * l.step(l.w), row*l.h + l.shifted(column)*l.h/2, l.w, l.h}
	}
	return Box{column*l.w + l.shifted(row)*l.w/2, row * l.step(l.h), l.w, l.h}
}

func (l *lattice) size() (w, h int) {
	switch {
	case l.layout == Orthogonal:
		return l.columns * l.w, l.rows * l.h
	case l.layout == Isometric:
		return (l.columns + l.rows) * l.w / 2, (l.columns + l.rows) * l.h / 2
	case l.byColumns():
		return l.columns*l.step(l.w) + (l.w-l.side)/2, l.rows*l.h + l.h/2*int(flag(l.columns > 1))
	}
	return l.columns*l.w + l.w/2*int(flag(l.rows > 1)), l.rows*l.step(l.h) + (l.h-l.side)/2
}

func (l *lattice) all() rect { return rect{0, 0, l.columns, l.rows} }

// each visits, in the order of drawing, those of some cells whose boxes overlap an area, until visit returns false.
func (l *lattice) each(cells rect, area rect, visit func(column, row int, box Box) bool) {
	// The cells lie on level lines. These give the range of things, so far apart and so large, that may touch the area.
	across := func(origin, twicePitch int) (first, last int) {
		return floorDiv(2*(area.left-origin-l.w), twicePitch), floorDiv(2*(area.right-origin), twicePitch) + 1
	}
	down := func(twicePitch int) (first, last int) {
		return floorDiv(2*(area.top-l.h), twicePitch), floorDiv(2*area.bottom, twicePitch) + 1
	}
	try := func(column, row int) bool {
		box := l.box(column, row)
		return (rect{box.X, box.Y, box.X + box.W, box.Y + box.H}).intersect(area).empty() || visit(column, row, box)
	}
	switch {
	case l.layout == Isometric: // column+row is the same along a line
		top, bottom := down(l.h)
		left, right := across(l.box(0, 0).X, l.w)
		for line := max(top, cells.left+cells.top); line <= min(bottom, cells.right+cells.bottom-2); line++ {
			for column := max((left+line)>>1, cells.left, line-cells.bottom+1); column <= min((right+line)>>1, cells.right-1, line-cells.top); column++ {
				if !try(column, line-column) {
					return
				}
			}
		}
	case l.byColumns(): // each row is two lines
		top, bottom := down(l.h)
		left, right := across(0, 2*l.step(l.w))
		left, right = max(left, cells.left), min(right, cells.right-1)
		for line := max(top, 2*cells.top); line <= min(bottom, 2*cells.bottom-1); line++ {
			for column := left + (l.shifted(left)^line)&1; column <= right; column += 2 {
				if !try(column, line>>1) {
					return
				}
			}
		}
	default:
		top, bottom := down(2 * (l.box(0, 1).Y))
		left, right := across(0, 2*l.w)
		for row := max(top, cells.top); row <= min(bottom, cells.bottom-1); row++ {
			for column := max(left, cells.left); column <= min(right, cells.right-1); column++ {
				if !try(column, row) {
					return
				}
			}
		}
	}
}

// outward measures how far out a pixel is from the middle of a hexagon or a diamond. At its edge that is w×h.
func (l *lattice) outward(box Box, x, y int) int {
	dx, dy := abs(2*(x-box.X)+1-l.w), abs(2*(y-box.Y)+1-l.h)
	if l.byColumns() {
		return max(dy*l.w, dy*(l.w-l.side)+dx*l.h)
	}
	return max(dx*l.h, dx*(l.h-l.side)+dy*l.w)
}

// cellAt returns the cell that a pixel lies in, as if the layer had no end. A pixel on an edge goes to the cell in front.
func (l *lattice) cellAt(x, y int) (column, row int) {
	if l.layout == Orthogonal {
		return floorDiv(x, l.w), floorDiv(y, l.h)
	}
	least := 1 << 62
	l.each(rect{-4 * far, -4 * far, 4 * far, 4 * far}, rect{x, y, x + 1, y + 1}, func(c, r int, box Box) bool {
		if distance := l.outward(box, x, y); distance <= least {
			column, row, least = c, r, distance
		}
		return true
	})
	return column, row
}

// span returns the pixels of row y that a hexagon or a diamond covers.
func (l *lattice) span(box Box, y int) rect {
	low := 0
	for high := (l.w + 1) / 2; low < high; {
		if middle := (low + high) / 2; l.outward(box, box.X+middle, y) > l.w*l.h {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return rect{box.X + low, y, box.X + box.W - low, y + 1}
}

// CellAt returns the cell of a layer that a pixel of the map lies in, leaving lag aside.
func (s *Canvas) CellAt(l Layer, x, y int) (column, row int) {
	e := s.layerOf(l)
	if !e.usable() {
		return 0, 0
	}
	cells := e.lattice()
	return cells.cellAt(near(x)-int(e.offsetX), near(y)-int(e.offsetY))
}

// CellBox returns the rectangle of the map around a cell of a layer, leaving lag aside.
func (s *Canvas) CellBox(l Layer, column, row int) Box {
	e := s.layerOf(l)
	if !e.usable() {
		return Box{}
	}
	cells := e.lattice()
	return cells.box(near(column), near(row)).Moved(int(e.offsetX), int(e.offsetY))
}

// The importers place cells as the chip does, with these. They measure from the layer's corner.
type hostLayerSpec = LayerSpec

func (spec *LayerSpec) lattice() lattice {
	return newLattice(spec.Layout, spec.Columns, spec.Rows, spec.TileWidth, spec.TileHeight, spec.HexSide)
}

// Size returns the layer's size in pixels.
func (spec *hostLayerSpec) Size() (w, h int) {
	cells := spec.lattice()
	return cells.size()
}

// Box returns the rectangle around a cell.
func (spec *hostLayerSpec) Box(column, row int) Box {
	cells := spec.lattice()
	return cells.box(column, row)
}

// CellAt returns the cell that a pixel lies in, as if the layer had no end.
func (spec *hostLayerSpec) CellAt(x, y int) (column, row int) {
	cells := spec.lattice()
	return cells.cellAt(near(x), near(y))
}

// Touched yields the index in Tiles of each cell whose Box overlaps an area, in the order of drawing.
func (spec *hostLayerSpec) Touched(area Box) func(yield func(int) bool) {
	cells := spec.lattice()
	return func(yield func(int) bool) {
		cells.each(cells.all(), area.rect(), func(column, row int, _ Box) bool { return yield(row*cells.columns + column) })
	}
}
