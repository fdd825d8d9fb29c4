package platformer

import (
	"vole/cart/kit"
	"vole/cart/kit/motion"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	raftWidth, raftHeight = 48, 16
	raftTicks             = 300 // there and back

	// A slab's times count from the first step on it.
	slabFallsAt, slabReturnsAt = 36, 150
)

// A ledge is a floor that isn't in the map, and like a plank holds only from above.
// A raft goes to and fro; a slab falls soon after it is stepped on, and comes back.
type ledge struct {
	track   gfx.Box // its rectangle in Tiled, between whose corners a raft travels
	delay   int     // ticks
	slab    bool
	cracked int // ticks since a slab was stepped on, or 0
}

func (w *world) addLedge(l ledge) {
	block := motion.Block{Box: gfx.Box{W: raftWidth, H: raftHeight}, OneWay: true}
	l.update(&block, 0)
	w.ledges, w.space.Blocks = append(w.ledges, l), append(w.space.Blocks, block)
}

func (l *ledge) update(block *motion.Block, clock int) {
	if !l.slab {
		along := (kit.One - kit.Cos(clock-l.delay, raftTicks)) / 2
		block.MoveTo(l.track.X+(along*kit.Fixed(l.track.W-raftWidth)).Round(), l.track.Y+(along*kit.Fixed(l.track.H-raftHeight)).Round())
		return
	}
	if l.cracked > 0 {
		l.cracked = (l.cracked + 1) % slabReturnsAt
	}
	block.Box = l.track
	if l.cracked >= slabFallsAt {
		block.Box = gfx.Box{}
	}
}

// bear takes the player's weight.
func (l *ledge) bear(m *machine.Machine, w *world) {
	if l.slab && l.cracked == 0 {
		l.cracked = 1
		w.effects.add(assets.EffectsPuff, footOf(l.track), kit.Vec{Y: kit.One / 2})
		m.Play(assets.SoundsCrack)
	}
}

func (l ledge) draw(s *gfx.Canvas, box gfx.Box) {
	const fallTicks, growTicks = 40, 12
	x, y := l.track.X, l.track.Y
	switch fallen := l.cracked - slabFallsAt; {
	case !l.slab:
		s.Sprite(assets.Raft, box.X, box.Y)
	case fallen < 0:
		s.Sprite(assets.Slab, x+kit.Wave(l.cracked, 4, 1), y)
	case fallen < fallTicks:
		s.Sprite(assets.Slab, x, y+(gravity*kit.Fixed(fallen*fallen)/2).Int())
	case l.cracked > slabReturnsAt-growTicks:
		size := kit.Lerp(kit.One, 0, slabReturnsAt-l.cracked, growTicks)
		s.SpriteWith(assets.Slab, x+l.track.W/2, y+assets.Slab.Height()/2, gfx.Options{Centered: true, Scale: gfx.Exactly(size.Float())})
	}
}
