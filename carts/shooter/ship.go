package shooter

import (
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	shipY, shipWidth = 218, 23
	shipHitSize      = 8 // only the cockpit can be hit

	// The ship takes a moment to reach full speed, so that a tap is a small step.
	shipSpeed  = 5 * kit.One
	shipThrust = kit.One * 2 / 5
	shipBrakes = kit.One * 3 / 2

	respawnTicks = 70
	safeTicks    = 120 // after a respawn, or after losing the shield

	wreckCount, wreckTicks = 50, 40
	wreckSpeed             = kit.One * 5 / 2 // at most, along each axis
)

type ship struct {
	place  kit.Vec
	speed  kit.Fixed
	shield bool

	gone, safe, triple, recoil kit.Timer
}

func newShip() ship { return ship{place: kit.At(gfx.Width/2, shipY)} }

// touches reports whether a box is on the ship, at a time when it can be hurt.
func (p *ship) touches(box gfx.Box) bool {
	return !p.gone.Running() && !p.safe.Running() && box.Overlaps(kit.Around(p.place, shipHitSize, shipHitSize))
}

func (g *game) updateShip(m *machine.Machine) {
	p := &g.ship
	if p.gone.Running() {
		p.gone.Update()
		return
	}
	p.safe.Update()
	p.triple.Update()
	p.recoil.Update()

	direction, _ := m.Pad(0).Direction()
	p.steer(direction)
	if m.Pad(0).Pressed(machine.A) {
		g.fire(m)
	}
}

func (p *ship) steer(direction int) {
	change := shipThrust
	if p.speed != 0 && kit.Sign(p.speed) != direction {
		p.speed, change = kit.Approach(p.speed, 0, shipBrakes), 0
	}
	p.speed = kit.Approach(p.speed, kit.Fixed(direction)*shipSpeed, change)

	const margin = (shipWidth/2 + 1) * kit.One
	p.place.X = kit.Clamp(p.place.X+p.speed, margin, gfx.Width*kit.One-margin)
}

func (g *game) hitShip(m *machine.Machine) {
	p, random := &g.ship, m.Random()
	if p.shield {
		p.shield, p.safe = false, safeTicks
		g.spray(random, p.place, 30, blues)
		g.shake.Start(3, 12)
		m.Play(assets.SoundsClink)
		m.Play(assets.SoundsPop)
		return
	}

	for range wreckCount {
		speed := kit.Vec{X: upTo(random, wreckSpeed), Y: upTo(random, wreckSpeed)}
		g.wreck.Add(kit.Particle{Place: p.place, Speed: speed, Life: wreckTicks, Size: 3, Color: greys, Fade: 7})
	}
	g.blasts.Add(kit.Clip{Look: assets.Blast, Place: p.place})
	g.shake.Start(7, 30)
	m.Play(assets.SoundsBoom)
	g.lives, g.chain = g.lives-1, 0
	*p = ship{place: p.place, gone: respawnTicks, safe: safeTicks}
}

func (p *ship) draw(s *gfx.Canvas, tick int) {
	if p.gone.Running() {
		return
	}
	place := p.place.Add(kit.At(0, int(p.recoil)/2))
	bank := kit.Sign(p.speed / kit.One)
	picture := s.Frame(assets.Ship, 1+bank)
	box := kit.Around(place, picture.Width(), picture.Height())

	kit.Draw(s, s.FrameAt(assets.Flame, tick), place.Add(kit.At(0, 14)))
	s.SpriteWith(picture, box.X, box.Y, gfx.Options{Silhouette: p.safe%12 >= 6, Color: blues + 3})
	if p.recoil > recoilTicks/2 {
		s.FillCircle(place.X.Int(), box.Y-2, int(p.recoil)-1, blues)
	}
	if p.shield {
		kit.Draw(s, s.FrameAt(assets.Bubble, tick), place.Add(kit.At(0, 1)))
	}
}
