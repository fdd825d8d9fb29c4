package platformer

import (
	"vole/cart/kit"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	walkerWidth, walkerHeight = 14, 11

	stepTicks  = 2 // for each pixel
	stompSpeed = kit.One * 4
	flatTicks  = 40 // how long a squashed beetle lies there
)

// A walker paces its floor. A beetle can be squashed from above; a thornback can't.
type walker struct {
	box       gfx.Box
	direction int
	thorny    bool
	flat      int // ticks since it was squashed, or 0
}

func newWalker(area gfx.Box, thorny bool) walker {
	return walker{box: standingIn(area, walkerWidth, walkerHeight), direction: -1, thorny: thorny}
}

func (b *walker) update(s *gfx.Canvas, w *world) {
	if b.flat > 0 {
		b.flat++
		if b.flat == flatTicks {
			w.effects.dust(footOf(b.box))
		}
		return
	}
	if w.clock%stepTicks != 0 {
		return
	}
	next, hit := s.Move(w.info.Map, b.box, b.direction, 0, assets.FlagSolid)
	ahead := gfx.Box{X: next.X + (1+b.direction)*next.W/2, Y: next.Y + next.H, W: 1, H: 1}
	if hit.Left || hit.Right || s.FlagsIn(w.info.Map, ahead)&(assets.FlagSolid|assets.FlagPlank) == 0 || w.turnsWalker(next) {
		b.direction = -b.direction
		return
	}
	b.box = next
}

// turnsWalker reports whether a box has come to a sign or a flag, where the player may rest.
func (w *world) turnsWalker(box gfx.Box) bool {
	for _, f := range w.flags {
		if f.Overlaps(box) {
			return true
		}
	}
	for _, s := range w.signs {
		if s.area.Overlaps(box) {
			return true
		}
	}
	return false
}

// touchWalkers squashes the beetles that the player falls on, and reports whether one stung the player.
func (w *world) touchWalkers(m *machine.Machine) (stung bool) {
	p := &w.player
	falling := p.Speed.Y > 0
	for i := range w.walkers {
		switch b := &w.walkers[i]; {
		case b.flat > 0 || !b.box.Overlaps(p.Box):
		case falling && !b.thorny:
			b.flat = 1
			p.launch(stompSpeed)
			w.effects.shake.Start(2, 6)
			w.effects.ring(assets.EffectsSparkle, footOf(p.Box), 3, kit.One)
			m.Play(assets.SoundsStomp)
		case b.box.Overlaps(p.body()):
			stung = true
		}
	}
	return stung
}

func (b walker) draw(s *gfx.Canvas, clock int) {
	switch {
	case b.thorny:
		stand(s, s.FrameAt(assets.Thornback, clock), b.box, b.direction < 0)
	case b.flat == 0:
		stand(s, s.FrameAt(assets.BeetleWalk, clock), b.box, b.direction < 0)
	case b.flat < flatTicks:
		stand(s, s.Frame(assets.BeetleFlat, 0), b.box, b.direction < 0)
	}
}
