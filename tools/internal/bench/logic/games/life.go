package games

type board struct {
	width, height int
	cells         []uint8
}

func life() (sum int) {
	r := random(3)
	now, next := &board{160, 120, make([]uint8, 160*120)}, &board{160, 120, make([]uint8, 160*120)}
	for i := range now.cells {
		now.cells[i] = uint8(r.below(2))
	}
	for range 30 {
		now.step(next)
		now, next = next, now
	}
	for i, alive := range now.cells {
		sum += i * int(alive)
	}
	return sum
}

func (b *board) at(x, y int) uint8 {
	if x < 0 || y < 0 || x >= b.width || y >= b.height {
		return 0
	}
	return b.cells[y*b.width+x]
}

func (b *board) step(next *board) {
	for y := range b.height {
		for x := range b.width {
			var around uint8
			for dy := -1; dy <= 1; dy++ {
				for dx := -1; dx <= 1; dx++ {
					around += b.at(x+dx, y+dy)
				}
			}
			var alive uint8
			if around == 3 || around == 4 && b.at(x, y) == 1 {
				alive = 1
			}
			next.cells[y*b.width+x] = alive
		}
	}
}
