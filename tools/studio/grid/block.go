package grid

import (
	"image"
	"iter"
	"slices"
)

// Block is a plain rectangle of cells, row by row: a selection, a stamp or the clipboard.
type Block struct {
	W, H  int
	Cells []uint32
}

// NewBlock returns a block whose cells all hold value.
func NewBlock(w, h int, value uint32) Block {
	b := Block{w, h, make([]uint32, w*h)}
	if value != 0 {
		repeat(b.Cells, []uint32{value}, 0)
	}
	return b
}

// Solid returns a block of one cell.
func Solid(value uint32) Block { return Block{1, 1, []uint32{value}} }

// Bounds returns the block's rectangle, which starts at 0, 0.
func (b Block) Bounds() image.Rectangle { return image.Rect(0, 0, b.W, b.H) }

// Row returns the cells of row y, not a copy.
func (b Block) Row(y int) []uint32 { return b.Cells[y*b.W : (y+1)*b.W] }

// At returns the cell at p, or 0 outside the block.
func (b Block) At(p image.Point) uint32 {
	if !p.In(b.Bounds()) {
		return 0
	}
	return b.Cells[p.Y*b.W+p.X]
}

// Clone returns a copy.
func (b Block) Clone() Block { return Block{b.W, b.H, slices.Clone(b.Cells)} }

// Equal reports whether two blocks have the same size and cells.
func (b Block) Equal(other Block) bool { return b.W == other.W && slices.Equal(b.Cells, other.Cells) }

// Crop returns a copy of the part r, with empty where r reaches outside.
func (b Block) Crop(r image.Rectangle, empty uint32) Block {
	inside := r.Intersect(b.Bounds())
	if inside == r {
		empty = 0
	}
	out := NewBlock(r.Dx(), r.Dy(), empty)
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		copy(out.Row(y - r.Min.Y)[inside.Min.X-r.Min.X:], b.Row(y)[inside.Min.X:inside.Max.X])
	}
	return out
}

// Turn is a way to flip or rotate.
type Turn uint8

// The turns.
const (
	FlipX     Turn = iota // left for right
	FlipY                 // top for bottom
	Clockwise             // a quarter turn
)

// Turned returns a flipped or rotated copy.
func (b Block) Turned(turn Turn) Block {
	if turn == Clockwise {
		return b.rotated()
	}
	out := NewBlock(b.W, b.H, 0)
	for y := range b.H {
		if turn == FlipY {
			copy(out.Row(y), b.Row(b.H-1-y))
			continue
		}
		copy(out.Row(y), b.Row(y))
		slices.Reverse(out.Row(y))
	}
	return out
}

// rotated works in strips, so that both blocks' rows stay in the cache.
func (b Block) rotated() Block {
	const strip = 8
	out := NewBlock(b.H, b.W, 0)
	for top := 0; top < b.H; top += strip {
		bottom := min(top+strip, b.H)
		for x := range b.W {
			row := out.Row(x)
			for y := top; y < bottom; y++ {
				row[b.H-1-y] = b.Cells[y*b.W+x]
			}
		}
	}
	return out
}

// Wrapped returns a copy whose cells have moved by an offset. What leaves by one side comes back by the other.
func (b Block) Wrapped(by image.Point) Block {
	out := NewBlock(b.W, b.H, 0)
	for y := range b.H {
		repeat(out.Row(y), b.Row(Mod(y-by.Y, b.H)), Mod(-by.X, b.W))
	}
	return out
}

// Used returns the smallest rectangle outside which every cell is empty.
func (b Block) Used(empty uint32) (used image.Rectangle) {
	for y := range b.H {
		row := b.Row(y)
		first, end := 0, len(row)
		for first < end && row[first] == empty {
			first++
		}
		for first < end && row[end-1] == empty {
			end--
		}
		used = used.Union(image.Rect(first, y, end, y+1))
	}
	return used
}

// Put copies another block into b, with its corner at p. It is no edit of a grid, and isn't recorded.
func (b Block) Put(other Block, p image.Point) {
	r := other.Bounds().Add(p).Intersect(b.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(b.Row(y)[r.Min.X:r.Max.X], other.Row(y - p.Y)[r.Min.X-p.X:])
	}
}

// repeat fills out with pattern over and over, starting at pattern[phase].
func repeat(out, pattern []uint32, phase int) {
	n := copy(out, pattern[phase:])
	n += copy(out[n:], pattern[:phase])
	for n < len(out) {
		n += copy(out[n:], out[:n])
	}
}

// Mod is the remainder that is never negative.
func Mod(a, b int) int { return (a%b + b) % b }

// Div divides and rounds down, also below zero.
func Div(a, b int) int { return (a - Mod(a, b)) / b }

// Points yields each cell of r, row by row.
func Points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
