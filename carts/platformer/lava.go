package platformer

import (
	"vole/cart/kit"
	"vole/cart/level"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	lavaSize = 8 // of the part that burns

	glideTicks             = 180     // there and back
	leapTicks, leapPeriod  = 90, 160 // out of the pool, and from leap to leap
	swellTicks, dripPeriod = 48, 120 // on the ceiling, and from drip to drip
	dripGravity            = gravity / 2
	trailTicks             = 9 // between an ember's cinders
)

type lavaMotion int

const (
	gliding  lavaMotion = iota // from side to side
	leaping                    // up and down
	dripping                   // from the ceiling
)

// A lava is an ember or a drip. Its place follows from the clock alone, so every
// try at a level has the same rhythm.
type lava struct {
	motion lavaMotion
	track  gfx.Box
	delay  int // ticks
}

// newEmber makes lava that moves along the longer side of its rectangle in Tiled.
func newEmber(area gfx.Box, delay int) lava {
	if area.W > area.H {
		return lava{gliding, area, delay}
	}
	return lava{leaping, area, delay}
}

// newDrip makes lava that falls from an area to whatever is below.
func newDrip(s *gfx.Canvas, info *level.Info, area gfx.Box, delay int) lava {
	floor, _ := s.Move(info.Map, area, 0, info.Height, assets.FlagSolid|assets.FlagLava)
	area.H += floor.Y - area.Y
	return lava{dripping, area, delay}
}

// at returns where the lava's middle is, and whether it is there at all.
func (l lava) at(clock int) (place kit.Vec, present bool) {
	place = middleOf(l.track)
	clock -= l.delay
	switch l.motion {
	case gliding:
		place.X += kit.Sin(clock, glideTicks) * kit.Fixed(l.track.W-l.track.H) / 2
		return place, true
	case leaping:
		fromPeak := kit.Wrap(clock, leapPeriod) - leapTicks/2
		place.Y = kit.Fix(l.track.Y+l.track.W/2) + kit.Fix(4*(l.track.H-l.track.W)*fromPeak*fromPeak)/(leapTicks*leapTicks)
		return place, fromPeak <= leapTicks/2
	default:
		fallen := kit.Fixed(max(kit.Wrap(clock, dripPeriod)-swellTicks, 0))
		place.Y = kit.Fix(l.track.Y+lavaSize-1) + dripGravity*fallen*fallen/2
		return place, place.Y.Int() < l.track.Y+l.track.H
	}
}

func (l lava) swelling(clock int) bool {
	return l.motion == dripping && kit.Wrap(clock-l.delay, dripPeriod) < swellTicks
}

// update leaves trails and splashes.
func (l lava) update(m *machine.Machine, w *world) {
	if !w.inView(l.track) {
		return
	}
	place, present := l.at(w.clock)
	_, stays := l.at(w.clock + 1)
	switch {
	case l.motion == dripping && present && !stays:
		w.effects.spray(assets.EffectsCinder, footOf(l.track), kit.Vec{X: kit.One / 2, Y: -kit.One / 4})
	case l.motion != dripping && present && w.clock%trailTicks == 0 && m.Screen().FlagsIn(w.info.Map, kit.Around(place, 1, 1)) == 0:
		w.effects.add(assets.EffectsCinder, place.Add(kit.At(m.Random().Range(-4, 4), -6)), kit.Vec{Y: -kit.One / 4})
	}
}

// touchesLava reports whether the player is in a pool, or met by an ember or a drip.
func (w *world) touchesLava(s *gfx.Canvas) bool {
	body := w.player.body()
	for _, l := range w.lavas {
		if !l.track.Overlaps(body) || l.swelling(w.clock) {
			continue
		}
		if place, present := l.at(w.clock); present && kit.Around(place, lavaSize, lavaSize).Overlaps(body) {
			return true
		}
	}
	return s.FlagsIn(w.info.Map, body)&assets.FlagLava != 0
}

func (l lava) draw(s *gfx.Canvas, clock int) {
	place, present := l.at(clock)
	switch {
	case !present:
	case l.swelling(clock):
		kit.Draw(s, s.FrameAt(assets.DripSwell, kit.Wrap(clock-l.delay, dripPeriod)), place)
	case l.motion == dripping:
		kit.Draw(s, s.Frame(assets.DripFall, 0), place)
	default:
		kit.Draw(s, s.FrameAt(assets.Ember, clock), place.Add(kit.At(0, -2)))
	}
}
