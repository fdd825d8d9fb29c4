package adventure

import (
	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

const rippleTicks = 24

// effects are what is only there to be seen.
type effects struct {
	particles kit.Particles
	clips     kit.Clips
	ripples   []ripple
}

// A ripple is a ring of sound.
type ripple struct {
	place      kit.Vec
	reach, age int
}

func (e *effects) ripple(place kit.Vec, reach int) {
	e.ripples = append(e.ripples, ripple{place: place, reach: reach})
}

func (e *effects) puff(place kit.Vec) {
	e.clips.Add(kit.Clip{Look: assets.EffectsPuff, Place: place.Add(kit.At(0, -4))})
}

func (e *effects) spark(place kit.Vec) {
	e.clips.Add(kit.Clip{Look: assets.EffectsSpark, Place: place})
}

func (e *effects) dust(place kit.Vec) {
	e.particles.Add(kit.Particle{Place: place.Add(kit.At(0, 3)), Speed: kit.Vec{Y: -kit.One / 8}, Life: 14, Size: 4, Color: gfx.Cream})
}

func (e *effects) burst(m *machine.Machine, place kit.Vec, color gfx.Color, count int) {
	e.particles.Burst(m.Random(), count, 2*kit.One, kit.Particle{Place: place.Add(kit.At(0, -6)), Drag: kit.One / 12, Life: 26, Size: 4, Color: color})
}

// scraps throws up bits in the colours of a prop that is gone.
func (e *effects) scraps(m *machine.Machine, place kit.Vec, prop gfx.Sprite) {
	const side = 6
	clear, _ := prop.Key()
	for i, color := range m.Screen().SpritePixels(prop.Part(prop.Width()/2-side/2, prop.Height()-12, side, side)) {
		if color != clear && i%3 == 0 {
			e.particles.Burst(m.Random(), 1, kit.One*3/2, kit.Particle{Place: place, Speed: kit.At(0, -1), Gravity: kit.One / 10, Life: 28, Size: 4, Color: color})
		}
	}
}

func (e *effects) update(m *machine.Machine, w *world) {
	e.particles.Update()
	e.clips.Update(m.Screen())
	e.ripples = kit.Keep(e.ripples, func(r *ripple) bool {
		r.age++
		return r.age < rippleTicks
	})
	e.addWeather(m.Random(), w)
}

// addWeather lets leaves, petals, snow or rain drift through the view.
func (e *effects) addWeather(random *machine.Random, w *world) {
	view := w.camera.View()
	p := kit.Particle{Place: kit.At(view.X+random.Int(view.W), view.Y+random.Int(view.H)), Speed: kit.Vec{X: -kit.One / 3, Y: kit.One / 4}, Life: 200, Size: 3}
	period := 16
	switch w.progress.Map {
	case "woods":
		p.Color = [...]gfx.Color{gfx.Amber, gfx.Orange, gfx.Red}[random.Int(3)]
	case "lake":
		p.Color = gfx.Pink
	case "peak":
		p.Color, p.Speed.X, period = gfx.White, -kit.One, 5
	default:
		p.Color, p.Size, p.Speed = gfx.Cream, 1, kit.Polar(random.Int(360), kit.One/8)
	}
	if w.clock%period == 0 {
		e.particles.Add(p)
	}
}

func (e *effects) draw(s *gfx.Canvas) {
	for _, r := range e.ripples {
		x, y := r.place.Pixel()
		radius, color := kit.Ease(4, r.reach, r.age, rippleTicks), gfx.White
		if r.age > rippleTicks/2 {
			color = gfx.Cyan
		}
		s.Ellipse(x, y, radius, radius*2/3, color)
	}
	e.clips.Draw(s)
	e.particles.Draw(s)
}

// drawButterflies draws a butterfly near each of the village's people.
func (w *world) drawButterflies(s *gfx.Canvas) {
	if w.progress.Map != "village" {
		return
	}
	for i, p := range w.people {
		clock := w.clock + 170*i
		flight := kit.At(kit.Wave(clock, 610, 56)+kit.Wave(clock, 70, 4), kit.Wave(clock, 430, 34)+kit.Wave(clock, 37, 3)-20)
		kit.Draw(s, s.FrameAt(assets.EffectsButterfly, clock), p.home.Add(flight))
	}
}

// drawRays draws a turning sunburst, behind something precious.
func drawRays(s *gfx.Canvas, place kit.Vec, clock int) {
	x, y := place.Pixel()
	for ray := range 8 {
		length := kit.Fix(20 + ray%2*6)
		x1, y1 := place.Add(kit.Polar(clock+45*ray, length)).Pixel()
		x2, y2 := place.Add(kit.Polar(clock+45*ray+18, length)).Pixel()
		s.FillTriangle(x, y, x1, y1, x2, y2, gfx.Yellow)
	}
	s.FillCircle(x, y, 10, gfx.Cream)
}

func drawRain(s *gfx.Canvas, clock int) {
	for i := range 40 {
		x, y := kit.Wrap(i*83-clock*2, gfx.Width), kit.Wrap(i*i*13+clock*6, gfx.Height)
		s.Line(x, y, x-2, y+6, gfx.Sky)
	}
}
