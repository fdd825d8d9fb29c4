package chase

import (
	"vole/cart/kit"
	"vole/carts/chase/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	turnTicks = 120 // a wisp reverses its x or its y this often
	dazeTicks = 45  // after a split or a catch, it can't be caught for this long

	fleeRange = 56 // pixels
	fleeSpeed = kit.One * 13 / 10

	blinkRange = 26
	restTicks  = 5 * second

	divePeriod = 200
	diveTicks  = 80

	moonLives = 5
)

type kind int

const (
	ember   kind = iota // only bounces
	shy                 // runs from the drop
	twin                // splits into two sparks
	spark               // small and quick
	blinker             // jumps away when the drop comes near, then has to rest
	diver               // spends part of its time out of reach
	moon                // runs, sheds embers, and comes back faster
)

var kinds = [...]struct {
	ramp   gfx.Color
	radius int
	speed  kit.Fixed
}{
	ember:   {gfx.RampRed, 5, kit.One * 3 / 2},
	shy:     {gfx.RampOrange, 5, kit.One},
	twin:    {gfx.RampLime, 8, kit.One},
	spark:   {gfx.RampLime, 4, kit.One * 8 / 5},
	blinker: {gfx.RampViolet, 5, kit.One * 6 / 5},
	diver:   {gfx.RampPink, 6, kit.One * 6 / 5},
	moon:    {gfx.RampYellow, 11, kit.One},
}

// nowhere is a place that frightens no wisp.
var nowhere = kit.Vec{X: -1000 * kit.One}

type wisp struct {
	kind         kind
	place        kit.Vec
	dx, dy       int // each -1 or 1
	radius       int
	speed        kit.Fixed
	age          int
	phase        int // so that divers don't all dive together
	dazed, tired kit.Timer
	lives        int
	fleeing      bool
	wake         wake
}

func newWisp(random *machine.Random, k kind, place kit.Vec) wisp {
	w := wisp{
		kind: k, place: place, radius: kinds[k].radius, speed: kinds[k].speed, wake: newWake(place),
		dx: 2*random.Int(2) - 1, dy: 2*random.Int(2) - 1, phase: random.Int(divePeriod - diveTicks),
	}
	if k == moon {
		w.lives = moonLives
	}
	return w
}

func (w *wisp) submerged() bool {
	return w.kind == diver && (w.age+w.phase)%divePeriod >= divePeriod-diveTicks
}

func (w *wisp) catchable() bool { return !w.dazed.Running() && !w.submerged() }

func (w *wisp) move(m *machine.Machine, p *pond, threat kit.Vec) {
	wasSubmerged := w.submerged()
	w.age++
	w.dazed.Update()
	w.tired.Update()
	if w.submerged() != wasSubmerged {
		p.ripple(w.place, 20)
	}
	if w.age%turnTicks == 0 {
		if m.Random().OneIn(2) {
			w.dx = -w.dx
		} else {
			w.dy = -w.dy
		}
	}

	away := w.place.Sub(threat)
	distance := away.Length()
	if w.kind == blinker && !w.tired.Running() && distance < kit.Fix(blinkRange) {
		p.ripple(w.place, 18)
		kit.PlayAt(m, assets.SoundsBlink, w.place)
		w.place, w.tired = p.openWater(m.Random(), threat), restTicks
		w.wake = newWake(w.place)
		p.ripple(w.place, 26)
	}

	step := kit.At(w.dx, w.dy).WithLength(w.speed)
	if w.tired.Running() {
		step = step.Scale(kit.One / 2)
	}
	w.fleeing = (w.kind == shy || w.kind == moon) && distance < kit.Fix(fleeRange)
	if w.fleeing {
		step = away.WithLength(max(fleeSpeed, w.speed))
	}
	w.bounce(p, w.place.Add(step))
	w.wake.follow(w.place)
}

// bounce moves to a place, or as near as the water allows, and turns away from whatever is in the way.
func (w *wisp) bounce(p *pond, next kit.Vec) {
	w.place = p.nearestWater(next, w.radius)
	push := w.place.Sub(next)
	if 2*kit.Abs(push.X) > kit.Abs(push.Y) {
		w.dx = kit.Sign(push.X)
	}
	if 2*kit.Abs(push.Y) > kit.Abs(push.X) {
		w.dy = kit.Sign(push.Y)
	}
}

// leaveBehind adds to the wisps whatever a caught one turns into.
func (w wisp) leaveBehind(m *machine.Machine, wisps []wisp, p *pond) []wisp {
	shed := func(k kind, dx int) {
		child := newWisp(m.Random(), k, w.place)
		child.dx, child.dazed = dx, dazeTicks
		wisps = append(wisps, child)
	}
	switch {
	case w.kind == twin:
		kit.PlayAt(m, assets.SoundsSplit, w.place)
		shed(spark, -1)
		shed(spark, 1)
	case w.lives > 1:
		shed(ember, w.dx)
		w.lives, w.dazed, w.speed = w.lives-1, dazeTicks, w.speed+kit.One/5
		w.place = p.openWater(m.Random(), w.place)
		w.wake = newWake(w.place)
		p.ripple(w.place, 50)
		wisps = append(wisps, w)
	}
	return wisps
}

func (w *wisp) drawGlow(s *gfx.Canvas, p *pond, clock int) {
	if w.submerged() {
		p.glow(s, w.place, w.radius+2, p.glows[w.kind])
		return
	}
	p.glow(s, w.place, w.radius+8+kit.Wave(clock+w.phase, 50, 2), p.glows[w.kind])
	w.wake.draw(s, w.radius, kinds[w.kind].ramp)
}

func (w *wisp) draw(s *gfx.Canvas, clock int) {
	x, y := w.place.Pixel()
	ramp := kinds[w.kind].ramp
	if w.submerged() {
		s.Circle(x+kit.Wave(clock, 30, 3), y-4-clock/3%8, 1, ramp+11)
		return
	}
	if w.dazed/4%2 == 1 {
		s.FillCircle(x, y, w.radius, gfx.White)
		return
	}
	if w.kind == blinker && !w.tired.Running() { // the motes that it spends on a blink
		for mote := range 3 {
			moteX, moteY := w.place.Add(kit.Polar(clock*6+mote*120, kit.Fix(10))).Pixel()
			s.FillCircle(moteX, moteY, 1, ramp+14)
		}
	}
	s.FillCircle(x, y, w.radius+2, ramp+14)
	drawBall(s, x, y, w.radius, ramp)
	switch w.kind {
	case twin:
		s.Line(x, y-w.radius+1, x, y+w.radius-1, ramp+6)
		drawEyes(s, x-4, y, kit.Vec{}, false)
		drawEyes(s, x+4, y, kit.Vec{}, false)
		return
	case moon: // a crater for each life
		for life := range w.lives {
			craterX, craterY := w.place.Add(kit.Polar(life*72+54, kit.Fix(7))).Pixel()
			s.FillCircle(craterX, craterY, 1+life%2, ramp+8)
		}
	}
	drawEyes(s, x, y, kit.At(w.dx, w.dy), w.tired.Running())
	if w.fleeing {
		s.FillRect(x, y-w.radius-9, 2, 4, gfx.White)
		s.FillRect(x, y-w.radius-4, 2, 1, gfx.White)
	}
}
