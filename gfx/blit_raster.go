package gfx

import (
	"unsafe"

	"vole/gfx/internal/kernel"
)

// colorRows carries out opRowPalette, opRowTint and opRowColor.
func (b *blitter) colorRows(c *command) {
	all := b.chip.rowPalettes()
	top, bottom := max(int(c.x), 0), min(end(int(c.x), max(int(c.y), 0)), Height)
	if all == nil || top >= bottom {
		return
	}
	rows, rgb := all[top:bottom], RGB{uint8(c.argument()), uint8(c.argument() >> 8), uint8(c.argument() >> 16)}
	switch op := c.opcode(); {
	case op == opRowColor:
		for y := range rows {
			rows[y][c.color()] = rgb
		}
	case op == opRowTint:
		b.tintRows(unsafe.Slice((*kernel.Palette)(unsafe.Pointer(&rows[0])), len(rows)), uint32(c.argument()), int(c.color())+1)
	case uintptr(c.slots())*slotSize >= unsafe.Sizeof(Palette{}):
		for y := range rows {
			copy(rows[y][:], operands[Palette](c)[:])
		}
	}
}

// tintRows moves palettes a share, out of 256, toward a colour. Most rows are like
// the one below, so each run of them is worked out once.
func (b *blitter) tintRows(rows []kernel.Palette, toward uint32, share int) {
	for first, y := 0, 0; y < len(rows); y++ {
		if y+1 < len(rows) && rows[y] == rows[y+1] {
			continue
		}
		b.kernels.Tint(&rows[y], toward, share)
		for ; first < y; first++ {
			copy(rows[first][:], rows[y][:])
		}
		first++
	}
}

// scroll carries out opScrollRows and opScrollColumns.
func (b *blitter) scroll(c *command) {
	first, count, edges := near(int(c.x)), clamp(int(c.y), 0, c.slots()*int(slotSize)/4), Edges(c.argument())
	distances := unsafe.Slice(operands[int32](c), count)
	if c.opcode() == opScrollRows {
		for y := max(first, b.clip.top); y < min(first+count, b.clip.bottom); y++ {
			b.scrollRow(b.at(b.clip.left, y)[:b.clip.width()], int(distances[y-first]), edges)
		}
		return
	}
	for x, right := max(first, b.clip.left), min(first+count, b.clip.right); x < right; x += stripWidth {
		b.scrollStrip(x, distances[x-first:min(x+stripWidth, right)-first], edges)
	}
}

// moves returns how a line of some length scrolls: so many of its pixels are kept, going from
// one place to another, and the rest is a gap. That is filled from source on, or with source alone.
func moves(length, distance int, edges Edges) (kept, from, to, gap, source int) {
	if edges == WrapEdges {
		if uint(distance) >= uint(length) {
			distance = wrap(distance, length)
		}
		return length - distance, 0, distance, 0, length - distance
	}
	kept = max(length-abs(distance), 1)
	if distance < 0 {
		return kept, length - kept, 0, kept, length - 1
	}
	return kept, 0, length - kept, 0, 0
}

func (b *blitter) scrollRow(row []byte, distance int, edges Edges) {
	kept, from, to, gap, source := moves(len(row), distance, edges)
	filling := b.row[:len(row)-kept]
	if edges == WrapEdges {
		copy(filling, row[source:])
	} else {
		repeatWord(filling, uint64(row[source])*everyByte)
	}
	copy(row[to:][:kept], row[from:])
	copy(row[gap:], filling)
}

// stripWidth is how many columns are scrolled together, which keeps them in the first-level cache.
const stripWidth = 32

// scrollStrip moves each run of columns that go the same distance as one rectangle.
func (b *blitter) scrollStrip(x int, distances []int32, edges Edges) {
	target, h := b.at(x, b.clip.top), b.clip.height()
	b.kernels.Blit(b.strip, stripWidth, target, b.stride, len(distances), h, kernel.NoKey)
	for left, right := 0, 0; left < len(distances); left = right {
		for right < len(distances) && distances[right] == distances[left] {
			right++
		}
		kept, from, to, gap, source := moves(h, int(distances[left]), edges)
		if kept == h {
			continue
		}
		b.kernels.Blit(target[to*b.stride+left:], b.stride, b.strip[from*stripWidth+left:], stripWidth, right-left, kept, kernel.NoKey)
		step := stripWidth * int(flag(edges == WrapEdges))
		b.kernels.Blit(target[gap*b.stride+left:], b.stride, b.strip[source*stripWidth+left:], step, right-left, h-kept, kernel.NoKey)
	}
}
