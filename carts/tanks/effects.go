package tanks

import (
	"vole/audio"
	"vole/cart/kit"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	noteTicks     = 50
	fireworkTicks = 24 // from one to the next
)

// effects are what is only for show.
type effects struct {
	clips  kit.Clips
	sparks kit.Particles
	shake  kit.Shake
	note   note
}

// A note is a word, or else points, floating up from a place.
type note struct {
	place  kit.Vec
	text   string
	points int
	left   kit.Timer
}

func (e *effects) announce(place kit.Vec, text string, points int) {
	e.note = note{place, text, points, noteTicks}
}

func (e *effects) explode(m *machine.Machine, place kit.Vec) {
	e.clips.Add(kit.Clip{Look: assets.Blast, Place: place})
	for _, color := range [...]gfx.Color{gfx.Yellow, gfx.Orange} {
		e.sparks.Burst(m.Random(), 8, 3*kit.One, kit.Particle{Place: place, Drag: kit.One / 12, Life: 32, Size: 3, Color: color})
	}
	e.shake.Start(2, 10)
	playAt(m, assets.SoundsBlast, place)
}

func (e *effects) muzzleFlash(random *machine.Random, place kit.Vec, way heading) {
	e.sparks.Burst(random, 4, kit.One, kit.Particle{Place: place, Speed: way.times(kit.One), Life: 6, Size: 5, Color: gfx.Cream})
}

func (e *effects) debris(random *machine.Random, place kit.Vec, way heading, color gfx.Color) {
	e.sparks.Burst(random, 6, kit.One*3/2, kit.Particle{
		Place: place, Speed: way.times(kit.One), Drag: kit.One / 10, Life: 18, Size: 2, Color: color,
	})
}

func (e *effects) exhaust(random *machine.Random, place kit.Vec) {
	e.sparks.Burst(random, 1, kit.One/4, kit.Particle{Place: place, Life: 16, Size: 3, Color: gfx.Gray})
}

func (e *effects) smoke(random *machine.Random, place kit.Vec) {
	e.sparks.Burst(random, 1, kit.One/4, kit.Particle{
		Place: place, Speed: kit.Vec{X: kit.One / 8, Y: -kit.One / 2}, Life: 36, Size: 6, Color: gfx.Slate,
	})
}

func (e *effects) fireworks(m *machine.Machine, tick int) {
	if tick%fireworkTicks == 0 {
		colors := [...]gfx.Color{gfx.Yellow, gfx.Mint, gfx.Coral, gfx.White}
		e.firework(m.Random(), gfx.Width, 110, colors[tick/fireworkTicks%len(colors)])
	}
	e.sparks.Update()
}

// firework bursts somewhere in a sky of a width, and no lower than lowest.
func (e *effects) firework(random *machine.Random, width, lowest int, color gfx.Color) {
	e.sparks.Burst(random, 44, 2*kit.One, kit.Particle{
		Place:   kit.At(random.Range(20, width-20), random.Range(20, lowest)),
		Gravity: kit.One / 64, Drag: kit.One / 24, Life: 64, Size: 3, Color: color,
	})
}

func (e *effects) update(s *gfx.Canvas) {
	e.clips.Update(s)
	e.sparks.Update()
	e.shake.Update()
	e.note.left.Update()
}

func (e *effects) draw(s *gfx.Canvas) {
	e.sparks.Draw(s)
	e.clips.Draw(s)
	if n := e.note; n.left.Running() {
		text := n.text
		if text == "" {
			text = kit.Number(n.points)
		}
		x, y := n.place.Pixel()
		margin := s.TextWidth(text)/2 + 2
		y = max(y-kit.Ease(6, 20, noteTicks-int(n.left), noteTicks), 0)
		theme.Label(s, text, kit.Clamp(x, margin, fieldSize-margin), y, theme.Text, gfx.AlignCenter)
	}
}

// playAt plays a sound from a place on the field.
func playAt(m *machine.Machine, sound audio.Sound, place kit.Vec) {
	kit.PlayAt(m, sound, place.Add(kit.At(fieldX, fieldY)))
}
