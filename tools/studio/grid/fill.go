package grid

import (
	"image"
	"slices"
)

// Fill paints the cells that are like the one at p and joined to it by their sides.
func (g *Grid) Fill(p image.Point, ink Ink) {
	area := g.Area()
	if !p.In(area) {
		return
	}
	// The region is found first and painted row by row after: the ink may hold
	// the very value that it replaces, and a maze is then no more runs than rows.
	words := (area.Dx() + 63) / 64
	reached := g.region(p, area, words)
	paint, row := make([]uint32, area.Dx()), g.buffer(area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		marks := reached[(y-area.Min.Y)*words:][:words]
		if slices.Max(marks) == 0 {
			continue
		}
		repeat(paint, ink.Row(Mod(y-ink.Origin.Y, ink.H)), Mod(area.Min.X-ink.Origin.X, ink.W))
		under := g.Row(y)[area.Min.X:area.Max.X]
		if ink.Mix != nil {
			ink.Mix(image.Pt(area.Min.X, y), paint, under)
		}
		for i, cell := range under {
			mask := -uint32(marks[uint(i)/64] >> (uint(i) % 64) & 1)
			row[i] = cell&^mask | paint[i]&mask
		}
		g.write(area.Min.X, y, row)
	}
}

// region returns a bit for each cell of area that a fill from p reaches, with so many words to a row.
// It spreads 64 cells at a time, so that specks and mazes cost little more than open ground.
func (g *Grid) region(p image.Point, area image.Rectangle, words int) []uint64 {
	target := g.At(p)
	open, reached := make([]uint64, words*area.Dy()), make([]uint64, words*area.Dy())
	for index := range open {
		row := g.Row(area.Min.Y + index/words)[area.Min.X+index%words*64 : area.Max.X]
		var bits uint64
		for i, cell := range row[:min(64, len(row))] {
			bits |= (uint64(cell^target) - 1) >> 63 << (uint(i) % 64)
		}
		open[index] = bits
	}
	type seed struct {
		index int
		bits  uint64
	}
	var seeds []seed
	sow := func(index int, bits uint64) {
		if index >= 0 && index < len(open) && bits&open[index] != 0 {
			seeds = append(seeds, seed{index, bits})
		}
	}
	p = p.Sub(area.Min)
	for sow(p.Y*words+p.X/64, 1<<(p.X%64)); len(seeds) > 0; {
		s := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		bits := spread(s.bits&open[s.index], open[s.index])
		open[s.index] &^= bits
		reached[s.index] |= bits
		sow(s.index-words, bits)
		sow(s.index+words, bits)
		if bits&1 != 0 && s.index%words > 0 {
			sow(s.index-1, 1<<63)
		}
		if bits>>63 != 0 && (s.index+1)%words > 0 {
			sow(s.index+1, 1)
		}
	}
	return reached
}

// spread widens some bits to the whole runs of open that they lie in.
func spread(bits, open uint64) uint64 {
	up, down := open, open
	for step := 1; step < 64; step *= 2 {
		bits |= bits<<step&up | bits>>step&down
		up, down = up&(up<<step), down&(down>>step)
	}
	return bits
}
