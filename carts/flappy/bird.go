package flappy

import (
	"math"

	"vole/cart/kit"
	"vole/carts/flappy/assets"
	"vole/gfx"
)

const (
	birdX, birdStartY = 64, 104 // its middle, three flaps below the top

	gravity   = kit.One / 15 // pixels a tick, every tick
	flapSpeed = 2 * kit.One  // pixels a tick

	maxTilt = 30 // degrees, reached at flapSpeed
	spin    = 9  // degrees a tick, after a crash

	// The picture is 21×18. A much smaller box makes a near miss a miss.
	hitWidth, hitHeight = 10, 8
)

type bird struct {
	y, speed kit.Fixed // down is positive
	dazed    bool
	turned   int // degrees, while dazed
}

func (b *bird) place() kit.Vec { return kit.Vec{X: kit.Fix(birdX), Y: b.y} }

func (b *bird) box() gfx.Box { return kit.Around(b.place(), hitWidth, hitHeight) }

func (b *bird) hover(tick int) { b.y = kit.Fix(birdStartY + kit.Wave(tick, 72, 3)) }

func (b *bird) fall() {
	b.y += b.speed
	b.speed += gravity
}

// tilt is the bird's angle in degrees. Nose down is positive.
func (b *bird) tilt() int {
	if b.dazed {
		return b.turned
	}
	return kit.Clamp(int(b.speed*maxTilt/flapSpeed), -maxTilt, maxTilt)
}

func (b *bird) knock() { b.dazed, b.speed = true, -flapSpeed }

// tumble drops a dazed bird, and reports whether it has landed on its back.
func (b *bird) tumble() bool {
	const restY = (groundY - 6) * kit.One
	b.speed += 2 * gravity
	b.fall()
	b.turned -= spin
	if b.y < restY || b.speed < 0 {
		return false
	}
	b.y, b.turned = restY, 180
	return true
}

func (b *bird) draw(s *gfx.Canvas, tick int) {
	picture := s.FrameAt(assets.Puffin, tick)
	if b.dazed {
		picture = assets.Dazed
	}
	s.SpriteWith(picture, birdX, b.y.Int(), gfx.Options{Centered: true, Angle: float64(b.tilt()) * (math.Pi / 180)})
}
