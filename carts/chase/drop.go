package chase

import (
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

const (
	dropRadius = 5
	dropSpeed  = kit.One * 3 / 2 // pixels a tick

	dashSpeed    = 4 * kit.One
	dashTicks    = 14
	dashRecovery = 2 * second

	cursorSpeed = 4 * kit.One // under a pad, once it has got going

	doubleTapTicks, doubleTapReach = 18, 20 // reach is in pixels
)

// The drop is the player's blue ball.
type drop struct {
	place, goal kit.Vec
	sinceDash   int
	wake        wake
}

func newDrop(place kit.Vec) drop {
	return drop{place: place, goal: place, sinceDash: dashRecovery, wake: newWake(place)}
}

func (d *drop) canDash() bool { return d.sinceDash >= dashRecovery }

func (d *drop) move(p *pond) {
	speed := dropSpeed
	if d.sinceDash < dashTicks {
		speed = dashSpeed
	}
	d.sinceDash++
	next := d.place.Approach(d.goal, speed)
	if l, hit := p.lilyAt(next, dropRadius); hit {
		// Skirt the lily, on the side that is nearer the goal.
		out := d.place.Sub(l.center())
		along := kit.Vec{X: -out.Y, Y: out.X}
		if along.Dot(d.goal.Sub(d.place)) < 0 {
			along = along.Scale(-kit.One)
		}
		next = p.nearestWater(d.place.Add(along.WithLength(speed)), dropRadius)
	}
	d.place = next
	d.wake.follow(next)
}

func (d *drop) drawGlow(s *gfx.Canvas, p *pond) {
	p.glow(s, d.place, dropRadius+8, p.light)
	d.wake.draw(s, dropRadius, gfx.RampSky)
}

func (d *drop) draw(s *gfx.Canvas, clock int) {
	if d.goal != d.place {
		x, y := d.goal.Pixel()
		s.FillRect(x-2, y-1, 5, 5, gfx.Ink)
		s.FillRect(x-2, y-2, 5, 5, gfx.Coral)
	}
	x, y := d.place.Pixel()
	if !d.canDash() {
		const top, turn = -1.5708, 6.2832 // radians
		s.Arc(x, y, dropRadius+5, top, top+float64(turn*float64(d.sinceDash)/dashRecovery), gfx.White)
	}
	s.FillCircle(x, y, dropRadius+2, gfx.White) // so that blue stands out on blue
	drawBall(s, x, y, dropRadius, gfx.RampSky)
	drawEyes(s, x, y, d.goal.Sub(d.place), clock%200 < 8)
}

// A wake is where a ball has lately been, newest first.
type wake [12]kit.Vec

func newWake(place kit.Vec) (w wake) {
	for i := range w {
		w[i] = place
	}
	return w
}

func (w *wake) follow(place kit.Vec) {
	copy(w[1:], w[:])
	w[0] = place
}

func (w *wake) draw(s *gfx.Canvas, radius int, ramp gfx.Color) {
	for i := len(w) - 1; i > 0; i -= 2 {
		x, y := w[i].Pixel()
		s.FillCircle(x, y, radius*(len(w)-i)/len(w), ramp+gfx.Color(13-i/3))
	}
}

// drawBall shades a ball from a ramp of the palette, lit from the top left.
func drawBall(s *gfx.Canvas, x, y, radius int, ramp gfx.Color) {
	s.FillCircle(x, y, radius+1, ramp+3)
	s.FillCircle(x, y, radius, ramp+9)
	s.FillCircle(x, y-1, radius-1, ramp+11)
	s.FillCircle(x-radius/4, y-radius/3-1, radius/2, ramp+14)
	s.FillRect(x-radius/2-1, y-radius*2/3, 2, 1, gfx.White)
}

func drawEyes(s *gfx.Canvas, x, y int, toward kit.Vec, shut bool) {
	look := toward.WithLength(kit.One * 3 / 2)
	x, y = x+look.X.Round(), y+look.Y.Round()
	if shut {
		s.FillRect(x-3, y+1, 2, 1, gfx.Ink)
		s.FillRect(x+2, y+1, 2, 1, gfx.Ink)
	} else {
		s.FillRect(x-2, y-1, 1, 3, gfx.Ink)
		s.FillRect(x+2, y-1, 1, 3, gfx.Ink)
	}
}

// The cursor follows whichever moved last: the pointer, or a pad.
type cursor struct {
	place kit.Vec
	speed kit.Fixed

	lastTap      kit.Vec
	tapped       kit.Timer // while another tap would be a double one
	doubleTapped bool      // in this tick; it is a finger's right click
}

func (c *cursor) update(m *machine.Machine) {
	const deadZone, fullTilt = 24, 127
	pointer := m.Pointer()
	c.tapped.Update()
	c.doubleTapped = false
	if pointer.Finger && pointer.Pressed(machine.Click) {
		tap := kit.At(pointer.X, pointer.Y)
		c.doubleTapped = c.tapped.Running() && tap.Sub(c.lastTap).Length() < kit.Fix(doubleTapReach)
		c.lastTap, c.tapped = tap, doubleTapTicks
	}
	if pointer.Moved || pointer.Pressed(machine.Click|machine.RightClick) {
		c.place = kit.At(pointer.X, pointer.Y)
	}
	if x, y := m.Pad(0).LeftStick(); kit.Abs(x) > deadZone || kit.Abs(y) > deadZone {
		c.place = c.place.Add(kit.At(x, y).Scale(cursorSpeed / fullTilt))
	} else if dx, dy := m.Pad(0).Direction(); dx != 0 || dy != 0 {
		c.speed = kit.Approach(c.speed, cursorSpeed, kit.One/2)
		c.place = c.place.Add(kit.At(dx, dy).WithLength(c.speed))
	} else {
		c.speed = 0
	}
	c.place = kit.Vec{X: kit.Clamp(c.place.X, 0, kit.Fix(gfx.Width-1)), Y: kit.Clamp(c.place.Y, 0, kit.Fix(gfx.Height-1))}
}

func (c *cursor) draw(s *gfx.Canvas, clock int) {
	x, y := c.place.Pixel()
	gap := 4 + clock/20%2
	for layer, color := range [...]gfx.Color{gfx.Ink, gfx.Cream} {
		y := y + 1 - layer
		s.FillRect(x-gap-2, y, 3, 1, color)
		s.FillRect(x+gap, y, 3, 1, color)
		s.FillRect(x, y-gap-2, 1, 3, color)
		s.FillRect(x, y+gap, 1, 3, color)
	}
}
