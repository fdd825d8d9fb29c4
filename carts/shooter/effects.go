package shooter

import (
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

// Places in assets/palette.hex. A plural is the first of a ramp from light to dark.
const (
	sectorColors gfx.Color = 32 // the nebula's and the planets', set from assets/sectors
	whites       gfx.Color = 45
	greens       gfx.Color = 50
	yellows      gfx.Color = 54
	pinks        gfx.Color = 59
	blues        gfx.Color = 64
	greys        gfx.Color = 79
	ink          gfx.Color = 44
	red          gfx.Color = 69
)

const popupTicks = 40

// A popup is points, or a word, floating up from where they were won.
type popup struct {
	place  kit.Vec
	points int
	text   string
	age    int
}

func (p *popup) update() bool {
	p.age++
	return p.age < popupTicks
}

func (p popup) draw(s *gfx.Canvas) {
	x, y := p.place.Pixel()
	y -= kit.Ease(4, 16, p.age, popupTicks)
	if p.text != "" {
		margin := s.TextWidth(p.text)/2 + 2
		theme.Label(s, p.text, kit.Clamp(x, margin, gfx.Width-margin), y, yellows, gfx.AlignCenter)
	} else if p.age > popupTicks/4 {
		fading := whites + gfx.Color(p.age*4/popupTicks)
		s.TextWith(kit.Number(p.points), x, y+8, fading, gfx.TextOptions{Align: gfx.AlignCenter})
	}
}

// spray throws sparks, which cool through the first four shades of a ramp.
func (g *game) spray(random *machine.Random, place kit.Vec, count int, ramp gfx.Color) {
	g.sparks.Burst(random, count, 3*kit.One, kit.Particle{
		Place: place, Drag: kit.One / 14, Life: 28, Size: 3, Color: ramp, Fade: 3,
	})
}

// celebrate lets off fireworks, above and below the banner by turns.
func (g *game) celebrate(random *machine.Random) {
	const pause = 14
	if g.scenes.Age()%pause == 0 {
		ramps := [...]gfx.Color{greens, yellows, pinks, blues}
		place := kit.At(random.Range(30, gfx.Width-30), random.Range(30, 55)+g.scenes.Age()/pause%2*140)
		g.spray(random, place, 40, ramps[random.Int(len(ramps))])
	}
}

func (g *game) updateEffects(m *machine.Machine) {
	g.shake.Update()
	g.sparks.Update()
	g.wreck.Update()
	g.blasts.Update(m.Screen())
	g.popups = kit.Keep(g.popups, (*popup).update)
}

func (g *game) drawEffects(s *gfx.Canvas) {
	g.blasts.Draw(s)
	g.sparks.Draw(s)
	g.wreck.Draw(s)
	for _, p := range g.popups {
		p.draw(s)
	}
}

// upTo returns a number from -limit to limit.
func upTo(random *machine.Random, limit kit.Fixed) kit.Fixed {
	return kit.Fixed(random.Range(int(-limit), int(limit)))
}
