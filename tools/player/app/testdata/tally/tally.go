// Package tally shows, in its first four pixels, how often A was pressed on each pad. Y saves that.
package tally

import (
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type game struct{ presses [machine.Players]gfx.Color }

// New starts from the save.
func New(m *machine.Machine) cart.Game {
	g := new(game)
	m.Load(&g.presses)
	return g
}

func (g *game) Update(m *machine.Machine) {
	for player := range g.presses {
		if m.Pad(player).Pressed(machine.A) {
			g.presses[player]++
		}
		if m.Pad(player).Pressed(machine.Y) {
			m.Save(g.presses)
		}
	}
}

func (g *game) Draw(s *gfx.Canvas) {
	for player, presses := range g.presses {
		s.SetPixel(player, 0, presses)
	}
}
