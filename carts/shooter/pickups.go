package shooter

import (
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	killsPerPickup = 18
	pickupSpeed    = kit.One
	pickupReach    = 22 // pixels from the ship's middle
	pickupPoints   = 50
	tripleTicks    = 8 * 60
)

type power int

const (
	triple power = iota // three shots a press, for a while
	shield              // takes one hit
	heart               // one more life
)

// gifts is the order in which the powers come.
var gifts = [...]power{triple, shield, triple, heart, shield}

type pickup struct {
	power power
	place kit.Vec
}

// countKill leaves a pickup at the place of every so many kills.
func (g *game) countKill(place kit.Vec) {
	g.kills++
	if g.kills%killsPerPickup == 0 {
		place.X = kit.Clamp(place.X, pickupReach*kit.One, (gfx.Width-pickupReach)*kit.One)
		g.pickups = append(g.pickups, pickup{gifts[(g.kills/killsPerPickup-1)%len(gifts)], place})
	}
}

// updatePickup reports whether the pickup is still to be had.
func (g *game) updatePickup(m *machine.Machine, p *pickup) bool {
	p.place.Y += pickupSpeed
	if g.ship.gone > 0 || p.place.Sub(g.ship.place).Length() > pickupReach*kit.One {
		return p.place.Y.Int() < gfx.Height+pickupReach
	}

	var name string
	switch p.power {
	case triple:
		g.ship.triple, name = tripleTicks, "Triple shot"
	case shield:
		g.ship.shield, name = true, "Shield"
	case heart:
		g.lives, name = min(g.lives+1, maxLives), "Extra ship"
	}
	g.score += pickupPoints
	g.popups = append(g.popups, popup{place: p.place, text: name})
	g.spray(m.Random(), p.place, 16, whites)
	m.Play(assets.SoundsPickup)
	return false
}

func (p pickup) draw(s *gfx.Canvas, tick int) {
	pictures := [...]gfx.Animation{triple: assets.PickupsTriple, shield: assets.PickupsShield, heart: assets.PickupsHeart}
	kit.Draw(s, s.FrameAt(pictures[p.power], tick), p.place.Add(kit.At(kit.Wave(tick, 60, 3), 0)))
}
