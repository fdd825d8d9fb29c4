package chase

import (
	"vole/cart/kit"
	"vole/gfx"
)

// The pond's creatures are only for show. Their places follow from the clock.

// loop returns a place on a winding way round the pond.
func loop(tick, period int) kit.Vec {
	return kit.At(gfx.Width/2, gfx.Height/2+8).Add(kit.Vec{
		X: kit.Sin(tick, period)*80 + kit.Sin(tick, period*7/2)*50,
		Y: kit.Cos(tick, period)*70 + kit.Cos(tick, period*5/2)*15,
	})
}

// drawKoi draws a carp as a string of beads along its loop, over its shadow.
func (p *pond) drawKoi(s *gfx.Canvas, clock, period, which int) {
	var spine [11]kit.Vec
	for bead := range spine {
		wag := kit.Sin(clock-bead*9, 70) * kit.Fixed(bead) / 5
		spine[bead] = loop((clock-bead*period/190)*(which%2*2-1), period).Add(kit.Vec{X: wag, Y: wag})
	}
	radii := [...]int{2, 3, 3, 3, 3, 2, 2, 1}
	for bead, radius := range radii {
		x, y := spine[bead].Pixel()
		s.FillCircle(x+3, y+5, radius, deepestBed)
	}
	fin := func(from, to, spread int) {
		back := spine[to].Sub(spine[from])
		side := kit.Vec{X: -back.Y, Y: back.X}.WithLength(kit.Fix(spread))
		x, y := spine[from].Pixel()
		leftX, leftY := spine[to].Add(side).Pixel()
		rightX, rightY := spine[to].Sub(side).Pixel()
		s.FillTriangle(x, y, leftX, leftY, rightX, rightY, koiFin)
	}
	fin(1, 3, 8)
	fin(7, 10, 4)
	patches := [...]int{0b00110011, 0b11111011, 0b01001100, 0b10011110}[which] // a bit for each bead
	for bead := len(radii) - 1; bead >= 0; bead-- {
		x, y := spine[bead].Pixel()
		s.FillCircle(x, y, radii[bead], koiWhite+gfx.Color(patches>>bead&1))
	}
}

// drawShoal draws minnows that swim together, and part round a threat.
func drawShoal(s *gfx.Canvas, clock, period, turn int, threat kit.Vec) {
	const shyness = 34 * kit.One
	middle := loop(clock*turn, period)
	tail := loop((clock-8)*turn, period).Sub(middle).WithLength(4 * kit.One)
	for i := range 9 {
		place := middle.Add(kit.Polar(i*137+kit.Wave(clock+i*31, 200, 20), kit.Fix(4+i*2)))
		if away := place.Sub(threat); kit.Abs(away.X) < shyness && kit.Abs(away.Y) < shyness {
			place = place.Add(away.WithLength(max(shyness-away.Length(), 0) * 3 / 4))
		}
		x, y := place.Pixel()
		s.Line(x, y, x+tail.X.Round(), y+tail.Y.Round(), minnow)
		s.FillCircle(x, y, 1, minnow)
	}
}

// drawFrog draws a frog that sits facing the player, and watches a place.
func drawFrog(s *gfx.Canvas, x, y, clock int, watched kit.Vec) {
	const dark, skin = leaf + 2, gfx.RampLime + 11
	for grow, c := range [...]gfx.Color{dark, skin} {
		rim := 1 - grow
		for side := -1; side <= 1; side += 2 {
			s.FillEllipse(x+5*side, y+3, 2+rim, 2+rim, c-gfx.Color(2*grow))
			s.FillCircle(x+3*side, y-4, 2+rim, c)
		}
		s.FillEllipse(x, y, 5+rim, 4+rim, c)
	}
	croak := max(kit.Wave(clock, 40, 1), 0) * (1 - min(clock/80%4, 1))
	s.FillEllipse(x, y+2, 2+croak, 1+croak, gfx.Cream)
	s.FillRect(x-3, y-1, 7, 1, dark)
	look := watched.Sub(kit.At(x, y)).WithLength(kit.One)
	for side := -1; side <= 1; side += 2 {
		s.FillRect(x+3*side-1, y-5, 3, 3, gfx.White)
		s.SetPixel(x+3*side+look.X.Round(), y-4+look.Y.Round(), gfx.Ink)
	}
}

// drawFireflies draws the sparks that drift over the bank.
func drawFireflies(s *gfx.Canvas, clock int) {
	for i := range 16 {
		x, y := i*67%gfx.Width, [...]int{top, bottom - 4}[i%2]
		x, y = x+kit.Wave(clock+i*91, 520, 18), y+kit.Wave(clock+i*53, 230, 7)
		if glow := kit.Wave(clock+i*47, 150, 2); glow >= 0 {
			s.FillCircle(x, y, glow/2, gfx.Yellow)
		}
	}
}
