package platformer

import (
	"vole/audio"
	"vole/cart/kit"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

const bobReach, bobTicks = 2, 64

// coinNotes raise the chime by so many semitones, so that a level's coins play a tune.
var coinNotes = [...]int{0, 2, 4, 5, 7, 5, 4, 2}

type coin struct {
	home  gfx.Box
	taken bool
}

// box returns where the coin is. Neighbours bob out of step.
func (c coin) box(clock int) gfx.Box {
	return c.home.Moved(0, kit.Wave(clock+c.home.X/2, bobTicks, bobReach))
}

func (w *world) takeCoins(m *machine.Machine) {
	for i := range w.coins {
		c := &w.coins[i]
		if c.taken || !c.box(w.clock).Overlaps(w.player.Box) {
			continue
		}
		note := coinNotes[(len(w.coins)-w.coinsLeft())%len(coinNotes)]
		m.Audio().PlayWith(assets.SoundsCoin, audio.Options{Transpose: note})
		w.effects.ring(assets.EffectsSparkle, middleOf(c.home), 5, kit.One*2/3)
		c.taken = true
	}
}

func (w *world) coinsLeft() (count int) {
	for _, c := range w.coins {
		if !c.taken {
			count++
		}
	}
	return count
}

// missedCoin returns the nearest coin that is left, if every one is off the screen.
func (w *world) missedCoin() (nearest gfx.Box, found bool) {
	least := 0
	for _, c := range w.coins {
		if c.taken {
			continue
		}
		if w.inView(c.home) {
			return gfx.Box{}, false
		}
		distance := kit.Abs(c.home.X-w.player.Box.X) + kit.Abs(c.home.Y-w.player.Box.Y)
		if !found || distance < least {
			nearest, least, found = c.home, distance, true
		}
	}
	return nearest, found
}

func (c coin) draw(s *gfx.Canvas, clock int) {
	if box := c.box(clock); !c.taken {
		s.Sprite(s.FrameAt(assets.Coin, clock+c.home.X/4), box.X, box.Y)
	}
}
