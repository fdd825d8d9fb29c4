// Package bulk computes every pixel of the screen.
package bulk

import (
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type game struct{ tick int }

func New(*machine.Machine) cart.Game { return &game{} }

func (g *game) Update(*machine.Machine) { g.tick++ }

func (g *game) Draw(s *gfx.Canvas) {
	s.Clear(gfx.Black)
	s.Pixels(func(pix []gfx.Color, stride int) {
		for y := range gfx.Height {
			for x := range gfx.Width {
				pix[y*stride+x] = gfx.Color(x ^ y + g.tick)
			}
		}
	})
}
