// Package work is a cart that does one job of the kit in every tick. The start value "job" names it.
package work

import (
	"vole/cart"
	"vole/cart/kit/grid"
	"vole/cart/kit/motion"
	"vole/gfx"
	"vole/machine"
)

// Jobs returns the names of the jobs. The first does nothing.
func Jobs() []string {
	return []string{"idle", "path, open", "path, scattered walls", "path, maze", "path, no way", "10,000 overlaps", "100,000 overlaps"}
}

const side = 128

// New starts the cart.
func New(m *machine.Machine) cart.Game {
	switch job := m.StartValue("job"); job {
	case "idle":
		return &crowd{}
	case "10,000 overlaps":
		return newCrowd(m.Random(), 10_000, 2048)
	case "100,000 overlaps":
		return newCrowd(m.Random(), 100_000, 6476)
	default:
		return newPath(m.Random(), job)
	}
}

type path struct {
	grid  grid.Grid
	cells []grid.Cell
}

func newPath(random *machine.Random, job string) *path {
	p := &path{grid: grid.New(side, side, 16, 16)}
	p.grid.Diagonal = true
	for i := range side * side {
		c := grid.Cell{Column: i % side, Row: i / side}
		nearEnd := c.Column+c.Row < 8 || c.Column+c.Row > 2*side-12
		p.grid.Set(c, job == "path, maze" || job != "path, open" && !nearEnd && random.OneIn(4) || job == "path, no way" && c.Column+c.Row == 3)
	}
	if job == "path, maze" {
		p.dig(random, grid.Cell{Column: side / 2, Row: side / 2})
	}
	return p
}

func (p *path) dig(random *machine.Random, c grid.Cell) {
	p.grid.Set(c, false)
	first := random.Int(4)
	for i := range 4 {
		way := [...]gfx.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}[(first+i)%4]
		next := grid.Cell{Column: c.Column + 2*way.X, Row: c.Row + 2*way.Y}
		if uint(next.Column) < side && uint(next.Row) < side && p.grid.Blocked(next) {
			p.grid.Set(grid.Cell{Column: c.Column + way.X, Row: c.Row + way.Y}, false)
			p.dig(random, next)
		}
	}
}

func (p *path) Update(m *machine.Machine) {
	p.cells = p.grid.Path(p.cells, grid.Cell{}, grid.Cell{Column: side - 2, Row: side - 2})
	m.Screen().SetPixel(0, 0, gfx.Color(len(p.cells)))
}

func (*path) Draw(*gfx.Canvas) {}

// A crowd takes turns among several layouts, so that the processor can't learn one by heart.
type crowd struct {
	layouts [8][]gfx.Box
	crowd   motion.Crowd
}

func newCrowd(random *machine.Random, count, field int) *crowd {
	c := &crowd{}
	for i := range c.layouts {
		c.layouts[i] = make([]gfx.Box, count)
		for j := range count {
			c.layouts[i][j] = gfx.Box{X: random.Int(field), Y: random.Int(field), W: random.Range(4, 12), H: random.Range(4, 12)}
		}
	}
	return c
}

func (c *crowd) Update(m *machine.Machine) {
	c.crowd.Set(c.layouts[m.Frame()%len(c.layouts)])
	m.Screen().SetPixel(0, 0, gfx.Color(len(c.crowd.Pairs())))
}

func (*crowd) Draw(*gfx.Canvas) {}
