package platformer

import (
	"slices"

	"vole/cart/kit"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

const flagReach = 64 // a flag notices a player who jumps over it, up to this high

// A checkpoint is where the next try begins: at the last flag touched, with the
// coins that were brought to it. The zero value is the level's start.
type checkpoint struct {
	Flag  int    // counting from 1
	Taken []bool // for each coin
}

func (c checkpoint) equal(other checkpoint) bool {
	return c.Flag == other.Flag && slices.Equal(c.Taken, other.Taken)
}

func (w *world) touchFlags(m *machine.Machine) {
	for i, flag := range w.flags {
		if !standingIn(flag, flag.W, flagReach).Overlaps(w.player.Box) {
			continue
		}
		sameCoins := slices.EqualFunc(w.checkpoint.Taken, w.coins, func(taken bool, c coin) bool { return taken == c.taken })
		if w.checkpoint.Flag == i+1 && sameCoins {
			return
		}
		w.checkpoint = checkpoint{Flag: i + 1}
		for _, c := range w.coins {
			w.checkpoint.Taken = append(w.checkpoint.Taken, c.taken)
		}
		w.effects.ring(assets.EffectsSparkle, kit.At(flag.X+flag.W/2, flag.Y-4), 8, kit.One)
		m.Play(assets.SoundsFlag)
		return
	}
}

func (w *world) drawFlags(s *gfx.Canvas) {
	const poleOffset = 6 // the pole isn't in the middle of its picture
	for i, flag := range w.flags {
		cloth := assets.FlagLimp
		if w.checkpoint.Flag == i+1 {
			cloth = assets.FlagWave
		}
		stand(s, s.FrameAt(cloth, w.clock), flag.Moved(poleOffset, 0), false)
	}
}
