// Package bounce is the twin of peers_bounce in peers.c.
package bounce

import (
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type ball struct{ x, y, dx, dy int32 } // in 256ths of a pixel

type game struct {
	sprite gfx.Sprite
	balls  []ball
}

const size, right, bottom = 16, (gfx.Width - size) << 8, (gfx.Height - size) << 8

func New(m *machine.Machine) cart.Game {
	s := m.Screen()
	g := &game{sprite: s.NewSprite(size, size, nil).Keyed(0), balls: make([]ball, 10000)}
	s.DrawInto(g.sprite, func() {
		s.FillRoundRect(0, 0, size, size, size, gfx.Coral)
		s.FillCircle(7, 7, 2, 0)
	})
	random := func(n int) int32 { return int32(m.Random().Int(n)) }
	for i := range g.balls {
		g.balls[i] = ball{random(right), random(bottom), random(1024) - 512, random(1024) - 512}
	}
	return g
}

func (g *game) Update(*machine.Machine) {
	for i := range g.balls {
		b := &g.balls[i]
		b.x, b.y = b.x+b.dx, b.y+b.dy
		if b.x < 0 || b.x > right {
			b.dx = -b.dx
		}
		if b.y < 0 || b.y > bottom {
			b.dy = -b.dy
		}
	}
}

func (g *game) Draw(s *gfx.Canvas) {
	s.Clear(gfx.Navy)
	for _, b := range g.balls {
		s.Sprite(g.sprite, int(b.x>>8), int(b.y>>8))
	}
}
