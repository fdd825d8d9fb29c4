package gfx

// floodFill gathers the region in the mask before it paints, so that a fill that
// leaves some of the old colour still ends. Pixels yet to be looked at are bits of
// b.seeds, and b.rows is a stack of the rows that have any: so memory is bounded.
func (b *blitter) floodFill(x, y int) {
	if !(rect{x, y, x + 1, y + 1}).intersect(b.clip).empty() {
		f := flood{blitter: b, old: b.at(x, y)[0], waiting: b.rows[:0]}
		f.seed(x, x+1, y)
		for len(f.waiting) > 0 {
			last := len(f.waiting) - 1
			y, f.waiting = int(f.waiting[last]), f.waiting[:last]
			f.spread(y)
		}
		b.paintMask()
	}
}

type flood struct {
	*blitter
	old     byte
	waiting []int32
}

func (f *flood) seedRow(y int) []uint64 { return f.seeds.words[y*f.seeds.stride:][:f.clip.right/64+1] }

func (f *flood) seed(left, right, y int) {
	if y < f.clip.top || y >= f.clip.bottom {
		return
	}
	seeds := f.seedRow(y)
	if nextBit(seeds, 0, true) == len(seeds)*64 {
		f.waiting = append(f.waiting, int32(y))
	}
	setBits(seeds, left, right, true)
}

// spread takes in each run of the old colour that a seed of row y lies in.
func (f *flood) spread(y int) {
	seeds, taken, pix := f.seedRow(y), f.maskRow(y), f.at(0, y)[:f.clip.right]
	for i := range seeds {
		seeds[i] &^= taken[i]
	}
	for x := nextBit(seeds, 0, true); x < len(pix) && f.spend(len(seeds)); x = nextBit(seeds, x+1, true) {
		if pix[x] != f.old {
			continue
		}
		left := x
		for left > f.clip.left && pix[left-1] == f.old {
			left--
		}
		for x < len(pix) && pix[x] == f.old {
			x++
		}
		setBits(taken, left, x, true)
		f.seed(left, x, y-1)
		f.seed(left, x, y+1)
	}
	clear(seeds)
}
