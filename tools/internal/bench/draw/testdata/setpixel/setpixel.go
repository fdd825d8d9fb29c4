// Package setpixel computes every pixel of the screen.
package setpixel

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
	for y := range gfx.Height {
		for x := range gfx.Width {
			s.SetPixel(x, y, gfx.Color(x^y+g.tick))
		}
	}
}
