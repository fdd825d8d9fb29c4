// Package grid finds ways and lines of sight among the cells of a map.
//
//	g.grid = grid.Read(m.Screen(), assets.Cave, gfx.Solid)
//
//	g.path = g.grid.Path(g.path, g.grid.CellAt(g.guard), g.grid.CellAt(g.hero))
//	if len(g.path) > 1 {
//		g.guard = g.guard.Approach(g.grid.Middle(g.path[1]), kit.One)
//	}
//	_, hidden := g.grid.Ray(g.guard, g.hero)
//
// A Flow leads any number of chasers to a goal for the price of one path, and a
// Sight is a field of view. Nothing allocates once it has grown to fit. Like all
// of the kit it is plain data, and computes with integers.
package grid

import (
	"vole/cart/kit"
	"vole/gfx"
)

// A Cell is a place in a grid, counting from 0.
type Cell struct{ Column, Row int }

// A Grid says which cells are blocked. All outside it is blocked. It is a copy:
// when the map changes, call Set.
type Grid struct {
	// Diagonal lets a Path or a Flow cut across two steps that are at right angles,
	// where it wouldn't brush a blocked cell.
	Diagonal bool

	columns, rows         int
	cellWidth, cellHeight int
	// cells holds open or wall for each cell, row by row, inside a border of walls.
	// That is also how a search begins.
	cells  []int32
	search Flow // for Path
}

// What a cell holds, where it isn't a number of steps.
const (
	open = -1
	wall = 1<<31 - 1
)

// New returns a grid of open cells, each of a size in pixels.
func New(columns, rows, cellWidth, cellHeight int) Grid {
	g := Grid{columns: max(columns, 0), rows: max(rows, 0), cellWidth: cellWidth, cellHeight: cellHeight}
	g.cells = make([]int32, g.stride()*(g.rows+2))
	for i := range g.cells {
		g.cells[i] = wall
	}
	for row := range g.rows {
		for column := range g.columns {
			g.Set(Cell{column, row}, false)
		}
	}
	return g
}

// Read returns the grid of a map, in which a cell is blocked if a tile with any
// of the flags reaches into it. Its cells are the size of the tiles of the first layer
// without lag, in upright rows from the map's corner. For a slanted map, use New and Set.
func Read(s *gfx.Canvas, level gfx.Map, flags gfx.Flags) Grid {
	w, h := s.MapSize(level)
	cell := gfx.Box{W: max(w, 1), H: max(h, 1)}
	for i := range level.Len() {
		if spec := s.LayerSpec(level.Layer(i)); spec.LagX == 0 && spec.LagY == 0 && spec.Columns*spec.Rows > 1 {
			cell.W, cell.H = spec.TileWidth, spec.TileHeight
			break
		}
	}
	g := New(w/cell.W, h/cell.H, cell.W, cell.H)
	for row := range g.rows {
		for column := range g.columns {
			if s.FlagsIn(level, cell.Moved(column*cell.W, row*cell.H))&flags != 0 {
				g.Set(Cell{column, row}, true)
			}
		}
	}
	return g
}

// Size returns how many cells the grid has across and down.
func (g *Grid) Size() (columns, rows int) { return g.columns, g.rows }

// Blocked reports whether a cell is blocked.
func (g *Grid) Blocked(c Cell) bool { return !g.has(c) || g.cells[g.index(c)] == wall }

// Set blocks a cell or opens it. Outside the grid it does nothing.
func (g *Grid) Set(c Cell, blocked bool) {
	switch {
	case !g.has(c):
	case blocked:
		g.cells[g.index(c)] = wall
	default:
		g.cells[g.index(c)] = open
	}
}

// CellAt returns the cell that a place on the map is in.
func (g *Grid) CellAt(place kit.Vec) Cell {
	x, y := place.Pixel()
	return Cell{floorDiv(x, max(g.cellWidth, 1)), floorDiv(y, max(g.cellHeight, 1))}
}

// Middle returns the place on the map of a cell's middle.
func (g *Grid) Middle(c Cell) kit.Vec {
	return kit.At(c.Column*g.cellWidth+g.cellWidth/2, c.Row*g.cellHeight+g.cellHeight/2)
}

func (g *Grid) has(c Cell) bool {
	return uint(c.Column) < uint(g.columns) && uint(c.Row) < uint(g.rows)
}

func (g *Grid) stride() int { return g.columns + 2 }

func (g *Grid) index(c Cell) int { return (c.Row+1)*g.stride() + c.Column + 1 }

func floorDiv(n, size int) int { return (n - kit.Wrap(n, size)) / size }
