package grid

import "slices"

// Path returns a shortest way from one cell to another, with both its ends, or
// nothing if there is none. Its length is counted in steps up, down, left and
// right. It is written over path, so pass the last result to allocate nothing.
func (g *Grid) Path(path []Cell, from, to Cell) []Cell {
	path = path[:0]
	if g.Blocked(from) || g.Blocked(to) {
		return path
	}
	f := &g.search
	f.begin(g, to)
	f.spread(g.index(from), wall)
	if f.Steps(from) < 0 {
		return path
	}
	// Following indexes, and not cells, keeps a maze's long way quick.
	at := g.index(from)
	for path = append(path, from); from != to; path = append(path, from) {
		dx, dy := f.downhill(at)
		from, at = Cell{from.Column + dx, from.Row + dy}, at+dy*f.stride+dx
	}
	return path
}

// A Flow knows the way from every cell to the nearest of some goals. The zero
// value knows no way.
//
//	g.flow.Toward(&g.grid, g.grid.CellAt(g.hero))
//	for i, bat := range g.bats {
//		next := g.flow.Next(g.grid.CellAt(bat))
//		g.bats[i] = bat.Approach(g.grid.Middle(next), kit.One)
//	}
type Flow struct {
	// Reach, unless it is 0, is the most steps from a goal that Toward looks.
	Reach int

	steps        []int32 // to a goal, or open or wall; laid out as a grid's cells
	queue        []int32 // the cells that have been reached, nearest first
	stride, rows int
	diagonal     bool
}

// Toward finds the ways to some goals, as the grid is now. It passes over goals that are blocked.
func (f *Flow) Toward(g *Grid, goals ...Cell) {
	f.begin(g, goals...)
	if f.Reach > 0 {
		f.spread(0, int32(min(f.Reach, wall)))
	} else {
		f.spread(0, wall)
	}
}

// Steps returns how many steps up, down, left and right a cell is from the
// nearest goal, or -1 if there is no way.
func (f *Flow) Steps(c Cell) int {
	if c.Column < 0 || c.Row < 0 || c.Column >= f.stride-2 || c.Row >= f.rows || f.steps[f.index(c)] == wall {
		return -1
	}
	return int(f.steps[f.index(c)])
}

// Next returns the cell to go to from a cell. At a goal, or where there is no way, that is the cell itself.
func (f *Flow) Next(c Cell) Cell {
	if f.Steps(c) <= 0 {
		return c
	}
	dx, dy := f.downhill(f.index(c))
	return Cell{c.Column + dx, c.Row + dy}
}

func (f *Flow) index(c Cell) int { return (c.Row+1)*f.stride + c.Column + 1 }

// downhill returns the step from a cell, which has a way and is no goal, to one that is nearer.
func (f *Flow) downhill(at int) (dx, dy int) {
	steps, nearer := f.steps, f.steps[at]-1
	if steps[at-1] == nearer {
		dx = -1
	} else if steps[at+1] == nearer {
		dx = 1
	}
	if steps[at-f.stride] == nearer {
		dy = -1
	} else if steps[at+f.stride] == nearer {
		dy = 1
	}
	switch {
	case dx == 0 || dy == 0, f.diagonal && nearer > 0 && steps[at+dy*f.stride+dx] == nearer-1:
		return dx, dy
	case nearer%2 == 0: // taking the axes in turn keeps near the straight line
		return dx, 0
	}
	return 0, dy
}

func (f *Flow) begin(g *Grid, goals ...Cell) {
	f.stride, f.rows, f.diagonal = g.stride(), g.rows, g.Diagonal
	f.steps = append(f.steps[:0], g.cells...)
	f.queue = slices.Grow(f.queue[:0], len(g.cells))
	for _, goal := range goals {
		if at := g.index(goal); g.has(goal) && f.steps[at] == open {
			f.steps[at] = 0
			f.queue = append(f.queue, int32(at))
		}
	}
}

// spread is a breadth-first search, which ends at the cell of an index or after so many steps.
// It does so little for each cell that it is quicker than A* wherever the way is hard to find.
func (f *Flow) spread(last int, reach int32) {
	steps, stride := f.steps, f.stride
	queue, tail := f.queue[:len(steps)], len(f.queue)
	for head := 0; head < tail; head++ {
		at := int(queue[head])
		next := steps[at] + 1
		if at == last || next > reach {
			return
		}
		if cell := &steps[at-1]; *cell == open {
			*cell, queue[tail] = next, int32(at-1)
			tail++
		}
		if cell := &steps[at+1]; *cell == open {
			*cell, queue[tail] = next, int32(at+1)
			tail++
		}
		if cell := &steps[at-stride]; *cell == open {
			*cell, queue[tail] = next, int32(at-stride)
			tail++
		}
		if cell := &steps[at+stride]; *cell == open {
			*cell, queue[tail] = next, int32(at+stride)
			tail++
		}
	}
}
