package grid

import "vole/cart/kit"

// Ray follows a straight line between two places on the map. It returns where the
// line first enters a blocked cell and true, or else its end and false. It can't
// squeeze between two blocked cells that touch at a corner.
func (g *Grid) Ray(from, to kit.Vec) (end kit.Vec, hit bool) {
	cell, last, way := g.CellAt(from), g.CellAt(to), to.Sub(from)
	end = from
	for !g.Blocked(cell) {
		if cell == last {
			return to, false
		}
		x, y := edge(cell.Column, g.cellWidth, way.X), edge(cell.Row, g.cellHeight, way.Y)
		columnFirst := kit.Abs((x-from.X)*way.Y) < kit.Abs((y-from.Y)*way.X)
		if cell.Row == last.Row || cell.Column != last.Column && columnFirst {
			cell.Column += kit.Sign(way.X)
			end = kit.Vec{X: x, Y: from.Y + (x-from.X)*way.Y/way.X}
		} else {
			cell.Row += kit.Sign(way.Y)
			end = kit.Vec{X: from.X + (y-from.Y)*way.X/way.Y, Y: y}
		}
	}
	return end, true
}

// edge returns where a ray leaves a column or a row.
func edge(cell, size int, way kit.Fixed) kit.Fixed {
	if way > 0 {
		cell++
	}
	return kit.Fix(cell * size)
}

// A Sight is a field of view, with a memory of all that it has seen. Of two open
// cells, either each sees the other or neither does. The zero value sees nothing.
//
//	g.sight.Look(&g.grid, g.grid.CellAt(g.hero), 8)
//	if g.sight.Sees(cell) { … } else if g.sight.Saw(cell) { … }
type Sight struct {
	looks         []uint32 // for each cell, the number of the last look that saw it
	look          uint32
	columns, rows int
}

// Look finds the cells that can be seen from one, within a radius in cells. Walls
// are seen, and hide what is behind them. To forget a map, assign Sight{}.
func (v *Sight) Look(g *Grid, from Cell, radius int) {
	if v.columns != g.columns || v.rows != g.rows {
		*v = Sight{looks: make([]uint32, g.columns*g.rows), columns: g.columns, rows: g.rows}
	}
	v.look++
	if !g.has(from) {
		return
	}
	v.see(from)
	for _, ahead := range [...]Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		q := quarter{sight: v, grid: g, eye: from, ahead: ahead, radius: min(radius, g.columns+g.rows)}
		q.scan(1, slope{-1, 1}, slope{1, 1})
	}
}

// Sees reports whether the last Look saw a cell.
func (v *Sight) Sees(c Cell) bool { return v.Saw(c) && v.looks[c.Row*v.columns+c.Column] == v.look }

// Saw reports whether any Look has seen a cell.
func (v *Sight) Saw(c Cell) bool { return v.has(c) && v.looks[c.Row*v.columns+c.Column] != 0 }

func (v *Sight) has(c Cell) bool {
	return uint(c.Column) < uint(v.columns) && uint(c.Row) < uint(v.rows)
}

func (v *Sight) see(c Cell) {
	if v.has(c) {
		v.looks[c.Row*v.columns+c.Column] = v.look
	}
}

// A quarter is the part of a view that lies within 45 degrees of one direction.
type quarter struct {
	sight      *Sight
	grid       *Grid
	eye, ahead Cell
	radius     int
}

// A slope is so many cells aside for so many ahead.
type slope struct{ aside, ahead int }

// scan casts shadows: it sees the line of cells at a depth, between two slopes,
// and goes on behind each run of open ones.
func (q *quarter) scan(depth int, low, high slope) {
	if depth > q.radius {
		return
	}
	first := floorDiv(2*depth*low.aside+low.ahead, 2*low.ahead)
	last := -floorDiv(high.ahead-2*depth*high.aside, 2*high.ahead)
	inRun := false
	for aside := first; aside <= last; aside++ {
		cell := Cell{
			Column: q.eye.Column + depth*q.ahead.Column + aside*q.ahead.Row,
			Row:    q.eye.Row + depth*q.ahead.Row + aside*q.ahead.Column,
		}
		blocked := q.grid.Blocked(cell)
		middleIsLit := aside*low.ahead >= depth*low.aside && aside*high.ahead <= depth*high.aside
		if (blocked || middleIsLit) && aside*aside+depth*depth <= q.radius*(q.radius+1) {
			q.sight.see(cell)
		}
		border := slope{2*aside - 1, 2 * depth} // between this cell and the one before
		if blocked && inRun {
			q.scan(depth+1, low, border)
		} else if !blocked && !inRun && aside > first {
			low = border
		}
		inRun = !blocked
	}
	if inRun {
		q.scan(depth+1, low, high)
	}
}
