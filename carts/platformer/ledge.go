package platformer

import (
	"vole/cart/kit"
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
	box     gfx.Box
	moved   gfx.Point // in this tick
	track   gfx.Box
	delay   int // ticks
	slab    bool
	cracked int // ticks since a slab was stepped on, or 0
}

// newRaft makes a raft that travels between the corners of its rectangle in Tiled.
func newRaft(area gfx.Box, delay int) ledge {
	l := ledge{box: gfx.Box{W: raftWidth, H: raftHeight}, track: area, delay: delay}
	l.update(0)
	return l
}

func newSlab(area gfx.Box) ledge { return ledge{box: area, track: area, slab: true} }

func (l *ledge) update(clock int) {
	if l.cracked > 0 {
		l.cracked = (l.cracked + 1) % slabReturnsAt
	}
	along := (kit.One - kit.Cos(clock-l.delay, raftTicks)) / 2
	x := l.track.X + (along * kit.Fixed(l.track.W-l.box.W)).Round()
	y := l.track.Y + (along * kit.Fixed(l.track.H-l.box.H)).Round()
	l.moved = gfx.Point{X: x - l.box.X, Y: y - l.box.Y}
	l.box.X, l.box.Y = x, y
}

// under reports whether the ledge is fit to stand on, and shares a column with a box.
func (l *ledge) under(box gfx.Box) bool {
	return l.cracked < slabFallsAt && box.X < l.box.X+l.box.W && l.box.X < box.X+box.W
}

// rideUnder returns how far the ledge that a box stood on has just moved.
func (w *world) rideUnder(box gfx.Box) gfx.Point {
	for i := range w.ledges {
		if l := &w.ledges[i]; l.under(box) && box.Y+box.H == l.box.Y-l.moved.Y {
			return l.moved
		}
	}
	return gfx.Point{}
}

// landOnLedge puts a box on top of any ledge that it has fallen through since
// it was at before, and reports whether there was one.
func (w *world) landOnLedge(m *machine.Machine, before gfx.Box, box *gfx.Box) (landed bool) {
	for i := range w.ledges {
		l := &w.ledges[i]
		wasAbove := before.Y+before.H <= max(l.box.Y, l.box.Y-l.moved.Y)
		if !l.under(*box) || !wasAbove || box.Y+box.H < l.box.Y {
			continue
		}
		box.Y, landed = l.box.Y-box.H, true
		if l.slab && l.cracked == 0 {
			l.cracked = 1
			w.effects.add(assets.EffectsPuff, footOf(l.box), kit.Vec{Y: kit.One / 2})
			m.Play(assets.SoundsCrack)
		}
	}
	return landed
}

func (l ledge) draw(s *gfx.Canvas) {
	const fallTicks, growTicks = 40, 12
	x, y := l.box.X, l.box.Y
	switch fallen := l.cracked - slabFallsAt; {
	case !l.slab:
		s.Sprite(assets.Raft, x, y)
	case fallen < 0:
		s.Sprite(assets.Slab, x+kit.Wave(l.cracked, 4, 1), y)
	case fallen < fallTicks:
		s.Sprite(assets.Slab, x, y+(gravity*kit.Fixed(fallen*fallen)/2).Int())
	case l.cracked > slabReturnsAt-growTicks:
		size := kit.Lerp(kit.One, 0, slabReturnsAt-l.cracked, growTicks)
		s.SpriteWith(assets.Slab, x+l.box.W/2, y+assets.Slab.Height()/2, gfx.Options{Centered: true, Scale: gfx.Exactly(size.Float())})
	}
}
