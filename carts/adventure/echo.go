package adventure

import (
	"math"

	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// echoTicks is how far back an echo reaches.
const echoTicks = 3 * machine.TicksPerSecond

// A manner is how echoes behave in a map, by its property "echo". Usually an
// echo plays once, and then waits where the bell was rung.
type manner string

const (
	mirrored manner = "mirror" // on the other side of the room, where it freezes water
	looping  manner = "loop"   // over and over
)

// The echo is a ghost that does what the hero did. It goes through everything,
// yet it presses plates, swings its crook and draws foes to itself.
type echo struct {
	manner manner
	steps  [echoTicks]pose // the hero's latest, in a ring
	oldest int

	tape    [echoTicks]pose // what the echo plays
	present bool
	age     int
	number  int // counts the rings of the bell
	nerve   int // ticks of gnawing that it can still take
}

// forget sends the echo away, and makes the last three seconds those of standing in a pose.
func (e *echo) forget(p pose) {
	e.present = false
	e.forgetSteps(p)
}

func (e *echo) forgetSteps(p pose) {
	p.stride, p.swing = 0, 0
	for i := range e.steps {
		e.steps[i] = p
	}
}

// step returns what an echo would do in a tick of its life, if it were summoned now.
func (e *echo) step(tick int, room gfx.Box) pose {
	p := e.steps[(e.oldest+tick)%echoTicks]
	if e.manner == mirrored {
		p.x = 2*room.X + room.W - p.x
		p.facing = [...]facing{south, north, west, east}[p.facing]
	}
	return p
}

func (e *echo) summon(m *machine.Machine, w *world) {
	if e.present {
		e.vanish(m, w)
	}
	for tick := range e.tape {
		e.tape[tick] = e.step(tick, w.room.box)
	}
	e.present, e.age, e.nerve = true, 0, 150
	e.number++
	w.effects.ripple(w.hero.place(), 40)
	w.effects.burst(m, e.pose().place(), gfx.Cyan, 10)
	m.Play(assets.SoundsRing)
}

func (e *echo) vanish(m *machine.Machine, w *world) {
	e.present = false
	w.effects.burst(m, e.pose().place(), gfx.Cyan, 16)
}

// poseAt returns what the echo does at an age.
func (e *echo) poseAt(age int) pose {
	if age < echoTicks || e.manner == looping {
		return e.tape[age%echoTicks]
	}
	last := e.tape[echoTicks-1]
	last.stride, last.swing, last.breath = 0, 0, age/32%2 == 1
	return last
}

func (e *echo) pose() pose { return e.poseAt(e.age) }

func (e *echo) update(m *machine.Machine, w *world) {
	e.steps[e.oldest] = w.hero.pose()
	e.oldest = (e.oldest + 1) % echoTicks
	if !e.present {
		return
	}
	e.age++
	p := e.pose()
	if e.age%60 == 0 {
		w.effects.ripple(p.place(), 14)
	}
	if p.striking() {
		w.strike(m, p, true)
	}
	if e.manner == mirrored {
		w.freezeUnder(m, p.feet())
	}
}

// drawSteps shows on the ground what the bell would bring back: sparks along the
// way, and a star for each swing.
func (e *echo) drawSteps(s *gfx.Canvas, w *world) {
	const spacing = 6
	if e.manner == mirrored {
		room, last := w.room.box, e.step(echoTicks-1, w.room.box)
		for y := room.Y - 8 + w.clock/4%8; y < room.Y+room.H; y += 8 {
			s.FillRect(room.X+room.W/2-1, y, 2, 4, gfx.Blue)
			s.FillRect(room.X+room.W/2-1, y, 2, 3, gfx.White)
		}
		s.Ellipse(last.x, last.y+2, 7+w.clock/16%2, 4, gfx.Blue)
		s.Ellipse(last.x, last.y+1, 7+w.clock/16%2, 4, gfx.White)
	}
	for tick := range echoTicks {
		switch p := e.step(tick, w.room.box); {
		case p.swing == strikeFirst:
			x, y := middleOf(p.reach()).Pixel()
			s.Sprite(s.Frame(assets.EffectsMote, 3), x-3, y-3)
		case p.stride > 0 && (e.oldest+tick)%spacing == 0:
			s.Sprite(s.Frame(assets.EffectsMote, tick*3/echoTicks), p.x-3, p.y-2)
		}
	}
}

func (e *echo) draw(s *gfx.Canvas, _ *world, l *looks) {
	p := e.pose()
	p.y += kit.Wave(e.age, 70, 1) - 1
	p.draw(s, gfx.Options{Swap: l.ghost, Outline: e.age%echoTicks < 12 || e.age/20%3 == 0, OutlineColor: gfx.Cyan})
}

// drawWobble makes the picture quiver round a row of the screen, just after the bell is rung.
func (e *echo) drawWobble(s *gfx.Canvas, row int) {
	const ticks, reach = 18, 48
	if e.present && e.age < ticks {
		s.ScrollRows(row-reach, 2*reach, gfx.StretchEdges, func(y int) int {
			away := kit.Abs(y - row)
			return kit.Wave(away-3*e.age, 20, kit.Lerp(3, 0, max(away*ticks/reach, e.age), ticks))
		})
	}
}

// drawCues shows how much of the echo's tape is left, and closes a ring on the
// place of its next swing, so that the player can strike with it.
func (e *echo) drawCues(s *gfx.Canvas) {
	const warning = 48 // ticks
	if !e.present || e.age >= echoTicks && e.manner != looping {
		return
	}
	p, turn := e.pose(), 2*math.Pi*float64(e.age%echoTicks)/echoTicks
	s.FillCircle(p.x, p.y-24, 4, gfx.Navy)
	s.FillArc(p.x, p.y-24, 3, turn-math.Pi/2, 3*math.Pi/2, gfx.Cyan)
	for wait := range warning {
		if next := e.poseAt(e.age + wait); next.swing == strikeFirst {
			x, y := middleOf(next.reach()).Pixel()
			s.Circle(x, y-4, 3+wait/2, gfx.Cyan)
			return
		}
	}
}
