package kit

import (
	"vole/gfx"
	"vole/machine"
)

// MaxParticles is how many particles can live at once.
const MaxParticles = 256

// A Particle is a speck that flies for a while and is gone.
type Particle struct {
	Place, Speed Vec
	Gravity      Fixed // added to the downward speed every tick
	Drag         Fixed // the share of its speed that it loses every tick
	Age, Life    int   // ticks so far, and in all

	// Size is its width at first, in pixels. It shrinks to 1 with age, and is
	// round while it is wider than 2. 0 means 1.
	Size int
	// Color is its colour at first. Over its life it moves Fade places through
	// the palette: Color: gfx.RampFire + 15, Fade: -12 is a cooling ember.
	Color gfx.Color
	Fade  int
}

// Particles is a cloud of particles. The zero value is empty.
type Particles struct {
	all   [MaxParticles]Particle
	count int
}

// Alive returns the living particles, oldest first.
func (ps *Particles) Alive() []Particle { return ps.all[:ps.count] }

// Add adds one particle, unless there are MaxParticles already.
func (ps *Particles) Add(p Particle) {
	if ps.count < MaxParticles {
		ps.all[ps.count] = p
		ps.count++
	}
}

// Burst adds count copies of a particle. Each gets a push of its own, in any
// direction and no stronger than speed.
func (ps *Particles) Burst(random *machine.Random, count int, speed Fixed, like Particle) {
	for range count {
		p := like
		p.Speed = p.Speed.Add(Polar(random.Int(360), Fixed(random.Range(int(speed/4), int(speed)))))
		ps.Add(p)
	}
}

// Update moves every particle on by a tick.
func (ps *Particles) Update() { ps.count = len(Keep(ps.Alive(), (*Particle).fly)) }

func (p *Particle) fly() bool {
	p.Speed.Y += p.Gravity
	p.Speed = p.Speed.Scale(One - p.Drag)
	p.Place = p.Place.Add(p.Speed)
	p.Age++
	return p.Age < p.Life
}

// Shade returns the particle's colour at its present age.
func (p *Particle) Shade() gfx.Color {
	return p.Color + gfx.Color(Lerp(0, p.Fade+Sign(p.Fade), min(p.Age, p.Life-1), p.Life))
}

// Draw draws every particle.
func (ps *Particles) Draw(s *gfx.Canvas) {
	for i := range ps.count {
		p := &ps.all[i]
		x, y := p.Place.Pixel()
		switch size := Lerp(p.Size, 0, p.Age, p.Life); {
		case size <= 1:
			s.SetPixel(x, y, p.Shade())
		case size == 2:
			s.FillRect(x, y, 2, 2, p.Shade())
		default:
			s.FillCircle(x, y, size/2, p.Shade())
		}
	}
}
