package chase

import (
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

// The water's edges, in pixels.
const (
	left, right = 8, gfx.Width - 8
	top, bottom = 24, gfx.Height - 8
)

// A lily is a round leaf that nothing can cross.
type lily struct{ x, y, radius int }

func (l lily) center() kit.Vec { return kit.At(l.x, l.y) }

type ripple struct {
	place      kit.Vec
	age, reach int
}

type pond struct {
	lilies  []lily
	ripples []ripple
	scenery
}

// lilyAt returns the lily that a ball would overlap.
func (p *pond) lilyAt(place kit.Vec, radius int) (lily, bool) {
	for _, l := range p.lilies {
		// The slack keeps a ball that rests on the rim, rounded, from counting as inside.
		if out, reach := place.Sub(l.center()), kit.Fix(l.radius+radius)-kit.One/16; out.Dot(out) < reach.Mul(reach) {
			return l, true
		}
	}
	return lily{}, false
}

// nearestWater returns the closest place where a ball is clear of the bank and the lilies.
func (p *pond) nearestWater(place kit.Vec, radius int) kit.Vec {
	if l, hit := p.lilyAt(place, radius); hit {
		out := place.Sub(l.center())
		if out == (kit.Vec{}) {
			out.Y = kit.One
		}
		place = l.center().Add(out.WithLength(kit.Fix(l.radius + radius)))
	}
	return kit.Vec{
		X: kit.Clamp(place.X, kit.Fix(left+radius), kit.Fix(right-radius)),
		Y: kit.Clamp(place.Y, kit.Fix(top+radius), kit.Fix(bottom-radius)),
	}
}

// openWater returns a random place with room for any ball, well away from another.
func (p *pond) openWater(random *machine.Random, avoid kit.Vec) kit.Vec {
	const room, distance = 12, 90
	for {
		place := kit.At(random.Range(left+room, right-room), random.Range(top+room, bottom-room))
		if _, hit := p.lilyAt(place, room); !hit && place.Sub(avoid).Length() > kit.Fix(distance) {
			return place
		}
	}
}

func (p *pond) ripple(place kit.Vec, reach int) {
	p.ripples = append(p.ripples, ripple{place: place, reach: reach})
}

func (r *ripple) life() int { return 2 * r.reach }

func (p *pond) update(random *machine.Random) {
	if random.OneIn(70) { // an insect, or a fish
		p.ripple(p.openWater(random, nowhere), 16)
	}
	p.ripples = kit.Keep(p.ripples, func(r *ripple) bool {
		r.age++
		return r.age < r.life()
	})
}
