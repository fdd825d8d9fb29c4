// Package cart is what a game implements.
//
// A cart is a Go package with a function New, of type [New]:
//
//	type game struct{ x, y int }
//
//	func New(m *machine.Machine) cart.Game { return &game{x: 152, y: 112} }
//
//	func (g *game) Update(m *machine.Machine) {
//		dx, dy := m.Pad(0).Direction()
//		g.x, g.y = g.x+dx, g.y+dy
//	}
//
//	func (g *game) Draw(s *gfx.Canvas) {
//		s.Clear(gfx.Navy)
//		s.FillCircle(g.x, g.y, 8, gfx.Yellow)
//	}
//
// As a .cart, any such package gives the same frames for the same seed, saved
// data and input. Linked in, as under go test, it gives those frames too, if it
// takes time and chance from the machine and leans on neither map order nor
// float rounding.
package cart

import (
	"vole/gfx"
	"vole/machine"
)

// Game is a running game. The console calls Update and then Draw, 60 times a second.
type Game interface {
	Update(m *machine.Machine)
	Draw(s *gfx.Canvas)
}

// New starts a game on a machine that has just been switched on.
type New func(m *machine.Machine) Game

// Step calls Update and Draw as the console does, and no more: it reads no input and makes no
// sound. It is for a test that times a game's own code or counts its allocations.
func Step(game Game, m *machine.Machine) { m.Step(game) }
