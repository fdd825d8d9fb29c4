package grid

import (
	"image"

	"vole/tools/studio/history"
)

// Grid is a block whose changes are recorded. Read the block freely; change it
// only through the grid's methods.
type Grid struct {
	Block
	Clip image.Rectangle // tools change nothing outside it; empty means the whole grid

	track   *history.Track
	patch   *patch
	epoch   int // of the history when patch was recorded
	changes int
	scratch []uint32
}

// New returns a grid that owns cells and records on track.
func New(cells Block, track *history.Track) *Grid { return &Grid{Block: cells, track: track} }

// Changes counts the grid's changes, undos and redos. While it stays the same, so do the cells.
func (g *Grid) Changes() int { return g.changes }

// patchSize bounds a patch, so that a large change never copies what it has already saved.
const patchSize = 1 << 15

// A patch holds what some runs of cells were before a change or, once that is undone, after it.
type patch struct {
	runs   []run
	other  []uint32
	undone bool
}

type run struct{ at, saved, length int32 }

func (p *patch) swap(cells []uint32) {
	for i := range p.runs {
		if !p.undone { // runs can overlap, so they are undone last to first
			i = len(p.runs) - 1 - i
		}
		r := p.runs[i]
		now, other := cells[r.at:r.at+r.length], p.other[r.saved:r.saved+r.length]
		for j := range now {
			now[j], other[j] = other[j], now[j]
		}
	}
	p.undone = !p.undone
}

// Area returns the part of the grid that tools can change.
func (g *Grid) Area() image.Rectangle {
	if g.Clip.Empty() {
		return g.Bounds()
	}
	return g.Clip.Intersect(g.Bounds())
}

// write puts values into row y from x on. The run lies inside the grid.
func (g *Grid) write(x, y int, values []uint32) {
	at := y*g.W + x
	now := g.Cells[at : at+len(values)]
	first, end := 0, len(now)
	for first < end && now[first] == values[first] {
		first++
	}
	if first == end {
		return
	}
	for now[end-1] == values[end-1] {
		end--
	}
	current := g.patch != nil && g.epoch == g.track.Epoch()
	if full := current && len(g.patch.other)+end-first > patchSize; full || !current {
		p := &patch{}
		if full {
			p.other = make([]uint32, 0, patchSize)
		}
		g.track.Record(func() {
			p.swap(g.Cells)
			g.changes++
		})
		g.patch, g.epoch = p, g.track.Epoch()
	}
	p := g.patch
	p.runs = append(p.runs, run{int32(at + first), int32(len(p.other)), int32(end - first)})
	p.other = append(p.other, now[first:end]...)
	copy(now[first:end], values[first:end])
	g.changes++
	g.track.Touch()
}

// buffer returns room for n cells, good until the next call.
func (g *Grid) buffer(n int) []uint32 {
	if cap(g.scratch) < n {
		g.scratch = make([]uint32, max(n, g.W))
	}
	return g.scratch[:n]
}

// Set changes one cell.
func (g *Grid) Set(p image.Point, value uint32) {
	if p.In(g.Area()) {
		g.write(p.X, p.Y, []uint32{value})
	}
}

// Paste puts b's corner at p. Cells for which skip is true leave the grid as it is; skip can be nil.
func (g *Grid) Paste(b Block, p image.Point, skip func(uint32) bool) { g.paste(b, Mask{}, p, skip) }

// paste is Paste of the cells that are in a mask of b's size.
func (g *Grid) paste(b Block, mask Mask, p image.Point, skip func(uint32) bool) {
	r := b.Bounds().Add(p).Intersect(g.Area())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		values := b.Row(y - p.Y)[r.Min.X-p.X : r.Max.X-p.X]
		if skip != nil {
			merged, under := g.buffer(len(values)), g.Row(y)[r.Min.X:]
			for i, value := range values {
				if value != under[i] && skip(value) {
					value = under[i]
				}
				merged[i] = value
			}
			values = merged
		}
		if mask.Cells != nil {
			merged, under := g.buffer(len(values)), g.Row(y)[r.Min.X:]
			for i, inside := range mask.Row(y - p.Y)[r.Min.X-p.X : r.Max.X-p.X] {
				merged[i] = values[i]&-inside | under[i]&^-inside
			}
			values = merged
		}
		g.write(r.Min.X, y, values)
	}
}

// Replace changes every cell of r that holds old.
func (g *Grid) Replace(r image.Rectangle, old, value uint32) {
	r = r.Intersect(g.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := g.buffer(r.Dx())
		for i, cell := range g.Row(y)[r.Min.X:r.Max.X] {
			if cell == old {
				cell = value
			}
			row[i] = cell
		}
		g.write(r.Min.X, y, row)
	}
}

// Renumber gives every cell the value that to returns for it.
func (g *Grid) Renumber(to func(uint32) uint32) {
	row := g.buffer(g.W)
	for y := range g.H {
		for x, cell := range g.Row(y) {
			row[x] = to(cell)
		}
		g.write(0, y, row)
	}
}

// Reset replaces the whole block, with one of any size. The grid then owns it.
func (g *Grid) Reset(cells Block) {
	swap := func() {
		g.Block, cells = cells, g.Block
		g.changes++
	}
	swap()
	g.track.Record(swap)
}

// CopyRect copies the cells of r to p. The two places don't overlap.
func (g *Grid) CopyRect(r image.Rectangle, p image.Point) {
	shift := p.Sub(r.Min)
	r = r.Intersect(g.Bounds()).Intersect(g.Area().Sub(shift))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		g.write(r.Min.X+shift.X, y+shift.Y, g.Row(y)[r.Min.X:r.Max.X])
	}
}
