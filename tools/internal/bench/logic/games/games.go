// Package games is the logic that the benchmark times: eight kinds of work that
// games do, written as a maker would write them. It is also a cart, whose every
// tick runs the program that the start value "program" names, and prints its result.
//
// Each of the eight has a twin in Lua that must give the same result.
package games

import (
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

// A Program does the same work at every run, and returns a checksum of it.
type Program struct {
	Name, Does string
	Run        func() int
}

// Programs returns the kinds of game logic.
func Programs() []Program {
	return []Program{
		{"paths", "A* across a 96×96 map, with maps and `container/heap`", paths},
		{"flock", "200 boids steer, in floats", flock},
		{"life", "Life on a 160×120 grid", life},
		{"rays", "Ray casting, 320 columns", rays},
		{"hash", "2,000 bodies collide through a map of cells", spatialHash},
		{"sort", "3,000 sprites sorted by depth", sortSprites},
		{"quadtree", "A quadtree of 2,000 points, allocated anew", quadtree},
		{"actors", "1,000 actors update through an interface", actors},
	}
}

// random is the Lehmer generator, which Lua's floats also compute exactly.
type random int

func (r *random) below(n int) int {
	*r = *r * 16807 % 2147483647
	return int(*r) % n
}

type game struct{ run func() int }

// New starts the cart.
func New(m *machine.Machine) cart.Game {
	for _, program := range append(Programs(), Library()...) {
		if program.Name == m.StartValue("program") {
			return game{program.Run}
		}
	}
	panic("name a program, as in --set program=paths")
}

func (g game) Update(*machine.Machine) { println(g.run()) }

func (game) Draw(*gfx.Canvas) {}
