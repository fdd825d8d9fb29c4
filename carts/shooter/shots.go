package shooter

import (
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	shotSpeed             = 4 * kit.One
	shotWidth, shotHeight = 4, 10
	spread                = kit.One * 3 / 4 // sideways, of a triple's outer shots
	recoilTicks           = 5

	// Every so many hits without a miss add one to the score's multiplier.
	chainStep, maxMultiplier = 5, 5

	bombSpeed = kit.One * 3 / 5
	bombSize  = 5
)

// A shot is the ship's.
type shot struct {
	place kit.Vec
	drift kit.Fixed // 0 for the aimed one
	age   int
}

func (g *game) fire(m *machine.Machine) {
	muzzle := g.ship.place.Add(kit.At(0, -8))
	g.shots = append(g.shots, shot{place: muzzle})
	if g.ship.triple > 0 {
		g.shots = append(g.shots, shot{place: muzzle, drift: -spread}, shot{place: muzzle, drift: spread})
	}
	g.ship.recoil = recoilTicks
	kit.PlayAt(m, assets.SoundsFire, muzzle)
}

// updateShot reports whether the shot flies on.
func (g *game) updateShot(m *machine.Machine, s *shot) bool {
	s.age++
	s.place = s.place.Add(kit.Vec{X: s.drift, Y: -shotSpeed})
	if s.place.Y < 0 {
		if s.drift == 0 {
			g.chain = 0
		}
		return false
	}
	if g.strike(m, s.place) {
		g.chain++
		return false
	}
	return true
}

// strike hits the first thing at a shot's place, and reports whether there was one.
func (g *game) strike(m *machine.Machine, place kit.Vec) bool {
	box := kit.Around(place, shotWidth, shotHeight)
	for i := range g.enemies {
		if e := &g.enemies[i]; e.hit == 0 && box.Overlaps(e.box()) {
			g.hitEnemy(m, e)
			return true
		}
	}
	if g.queen.health > 0 && box.Overlaps(g.queen.box()) {
		g.hitQueen(m, place)
		return true
	}
	return false
}

func (g *game) multiplier() int { return min(1+g.chain/chainStep, maxMultiplier) }

func (g *game) award(points int, place kit.Vec) {
	points *= g.multiplier()
	g.score += points
	g.popups = append(g.popups, popup{place: place, points: points})
}

func (s shot) draw(canvas *gfx.Canvas) { kit.Draw(canvas, canvas.FrameAt(assets.Shot, s.age), s.place) }

// A bomb is the swarm's.
type bomb struct {
	place, speed kit.Vec
	age          int
}

func (g *game) drop(place, speed kit.Vec) {
	g.bombs = append(g.bombs, bomb{place: place, speed: speed})
}

// updateBomb reports whether the bomb flies on.
func (g *game) updateBomb(m *machine.Machine, b *bomb) bool {
	b.age++
	b.place = b.place.Add(b.speed)
	box := kit.Around(b.place, bombSize, bombSize)
	if g.ship.touches(box) {
		g.hitShip(m)
		return false
	}
	return box.Overlaps(gfx.Box{X: -bombSize, Y: -bombSize, W: gfx.Width + 2*bombSize, H: gfx.Height + 2*bombSize})
}

// clearBombs turns every bomb to harmless sparks.
func (g *game) clearBombs(random *machine.Random) {
	for _, b := range g.bombs {
		g.spray(random, b.place, 5, yellows)
	}
	g.bombs = g.bombs[:0]
}

func (b bomb) draw(s *gfx.Canvas) { kit.Draw(s, s.FrameAt(assets.Bomb, b.age), b.place) }
