package shooter

import (
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	enemySize             = 20
	swayReach, swayPeriod = 15, 100 // pixels to each side, and ticks
	arrivalTicks          = 60

	// A hit enemy flashes, then bursts, and then is gone.
	hitTicks, hitFlashTicks = 20, 4

	warningTicks = 30 // a wasp shivers before it dives
	diveSpeed    = 2 * kit.One
	diveSteering = kit.One / 28 // pixels a tick, every tick
	aimedSpeed   = kit.One * 6 / 5
)

// A kind of enemy is its letter in a formation.
type kind byte

const (
	beetle kind = 'b' // drops bombs
	wasp   kind = 'w' // dives at the ship
	moth   kind = 'm' // aims its bombs, from a bubble that takes one hit
)

type traits struct {
	picture     gfx.Animation
	color       gfx.Color // of its sparks
	points      int
	attackTicks int // from one attack to the next
}

func (k kind) traits() traits {
	switch k {
	case wasp:
		return traits{assets.Wasp, yellows, 20, 320}
	case moth:
		return traits{assets.Moth, pinks, 30, 240}
	}
	return traits{assets.Beetle, greens, 10, 200}
}

type enemy struct {
	kind        kind
	home, place kit.Vec
	sway        int // 1 or -1: neighbouring rows go opposite ways
	arrival     int // ticks since it set off for home; negative while it waits its turn
	fuse        int // ticks to its next attack
	diving      bool
	speed       kit.Vec // while diving
	bubble      bool
	hit         int // ticks since it was hit, from 1; 0 while it lives
}

func newEnemy(random *machine.Random, k kind, home kit.Vec, row, column int) enemy {
	return enemy{
		kind: k, home: home, place: kit.At(0, -enemySize),
		sway:    1 - row%2*2,
		arrival: -3*column - 12*row,
		fuse:    random.Range(1, k.traits().attackTicks),
		bubble:  k == moth,
	}
}

func (e *enemy) box() gfx.Box { return kit.Around(e.place, enemySize, enemySize) }

// updateEnemy reports whether the enemy is still there.
func (g *game) updateEnemy(m *machine.Machine, e *enemy) bool {
	switch {
	case e.hit > 0:
		e.hit++
	case e.diving:
		e.dive(g.ship.place)
		if g.ship.touches(kit.Around(e.place, enemySize/2, enemySize/2)) {
			g.hitShip(m)
			e.hit = 1
		}
	default:
		e.keepFormation(g.tick)
		if e.arrival >= arrivalTicks && g.scenes.Top() == playing {
			g.burnFuse(m, e)
		}
	}
	return e.hit <= hitTicks
}

// keepFormation swoops the enemy in from above, and sways it about its home.
func (e *enemy) keepFormation(tick int) {
	const swoopWidth, swoopHeight = 90, 130
	e.arrival++
	x := kit.Sin(tick, swayPeriod)*swayReach + kit.Lerp(swoopWidth*kit.One, 0, e.arrival, arrivalTicks)
	y := kit.Ease(-swoopHeight*kit.One, 0, e.arrival, arrivalTicks)
	e.place = e.home.Add(kit.Vec{X: x * kit.Fixed(e.sway), Y: y})
}

func (g *game) burnFuse(m *machine.Machine, e *enemy) {
	e.fuse--
	if e.fuse > 0 {
		return
	}
	e.fuse = e.kind.traits().attackTicks
	mouth := e.place.Add(kit.At(0, enemySize/2))
	switch e.kind {
	case beetle:
		g.drop(mouth, kit.Vec{Y: bombSpeed})
	case moth:
		g.drop(mouth, g.ship.place.Sub(mouth).WithLength(aimedSpeed))
	case wasp:
		e.diving, e.speed = true, kit.Vec{Y: -diveSpeed} // it rears up first
		m.Play(assets.SoundsDive)
	}
}

// dive steers toward a target, and starts home once the enemy is below the screen.
func (e *enemy) dive(target kit.Vec) {
	toward := kit.Clamp((target.X-e.place.X)/32, -diveSpeed, diveSpeed)
	e.speed.X = kit.Approach(e.speed.X, toward, diveSteering)
	e.speed.Y = kit.Approach(e.speed.Y, diveSpeed, 3*diveSteering)
	e.place = e.place.Add(e.speed)
	if e.place.Y.Int() > gfx.Height+enemySize {
		e.diving, e.arrival = false, 0
	}
}

func (g *game) hitEnemy(m *machine.Machine, e *enemy) {
	if e.bubble {
		e.bubble = false
		g.spray(m.Random(), e.place, 12, blues)
		m.Play(assets.SoundsClink)
		return
	}
	e.hit = 1
	t := e.kind.traits()
	if e.diving {
		t.points *= 2
	}
	g.award(t.points, e.place)
	g.spray(m.Random(), e.place, 12, t.color)
	g.shake.Start(1, 5)
	g.countKill(e.place)
	kit.PlayAt(m, assets.SoundsPop, e.place)
}

func (e *enemy) draw(s *gfx.Canvas, tick int) {
	picture := s.FrameAt(e.kind.traits().picture, tick+e.home.X.Int()/4)
	box := e.box()
	switch {
	case e.hit > hitFlashTicks:
		kit.Draw(s, s.FrameAt(assets.Blast, e.hit-hitFlashTicks-1), e.place)
	case e.hit > 0:
		s.SpriteWith(picture, box.X, box.Y, gfx.Options{Silhouette: true, Color: gfx.White})
	case e.diving:
		s.SpriteWith(picture, box.X, box.Y, gfx.Options{Angle: (-e.speed.X / 3).Float()})
	case e.kind == wasp && e.fuse < warningTicks && e.arrival >= arrivalTicks:
		s.SpriteWith(picture, box.X+kit.Wave(tick, 4, 1), box.Y, gfx.Options{Silhouette: tick%10 > 6, Color: red})
	default:
		s.Sprite(picture, box.X, box.Y)
	}
	if e.bubble {
		kit.Draw(s, s.FrameAt(assets.Bubble, tick), e.place)
	}
}
