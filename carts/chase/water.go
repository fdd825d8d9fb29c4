package chase

import (
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

// grow sets the lilies, and paints the pond's bed with their shadows.
func (p *pond) grow(s *gfx.Canvas, lilies []lily) {
	p.lilies = lilies
	random := &machine.Random{State: uint64(len(lilies))}
	s.DrawInto(p.bed, func() {
		paintDepths(s)
		p.paintPebbles(s, random)
		p.paintNet(s, random)
		s.SetBlend(p.shadow)
		for range 2 {
			s.FillRect(0, 0, gfx.Width, top+5, 0)
			s.FillRect(0, top+5, left+5, gfx.Height, 0)
			for _, l := range lilies {
				s.FillCircle(l.x+4, l.y+6, l.radius, 0)
			}
		}
		s.SetBlend(0)
		p.paintDuckweed(s, random)
	})
}

// paintDepths shelves the bed down from the shallows at the bank.
func paintDepths(s *gfx.Canvas) {
	s.Clear(deepestBed + depths)
	for depth := range depths {
		for edge, share := range [...]float64{0.25, 0.5, 1} {
			var shore [36]gfx.Point
			for i := range shore {
				degrees := i * 360 / len(shore)
				inset := depth*24 + edge*3 + kit.Wave(degrees+depth*25, 120, 6) + kit.Wave(degrees, 72, 4)
				shore[i] = gfx.Point{
					X: gfx.Width/2 + (kit.Cos(degrees, 360) * kit.Fixed(166-inset*5/4)).Int(),
					Y: (top+bottom)/2 + (kit.Sin(degrees, 360) * kit.Fixed(114-inset)).Int(),
				}
			}
			s.SetFill(gfx.Dither(share))
			s.FillPolygon(shore[:], deepestBed+gfx.Color(depths-1-depth))
		}
	}
	s.SetFill(gfx.Fill{})
}

// nearBank returns a random place within some pixels of the water's edge.
func nearBank(random *machine.Random, reach int) (x, y int) {
	for {
		x, y = random.Range(left, right), random.Range(top, bottom)
		if min(x-left, right-x, y-top, bottom-y) < reach {
			return x, y
		}
	}
}

func (p *pond) paintPebbles(s *gfx.Canvas, random *machine.Random) {
	for range 110 {
		x, y := nearBank(random, random.Range(12, 60))
		size := random.Range(2, 5)
		s.SetBlend(p.shadow)
		s.FillEllipse(x, y, size, size*2/3, 0)
		s.SetBlend(p.light)
		s.FillEllipse(x-1, y-1, size-1, size*2/3-1, 0)
	}
	s.SetBlend(p.shadow)
	for range 26 { // weed
		x, y := nearBank(random, 60)
		for blade := -2; blade <= 2; blade++ {
			s.Line(x+blade, y, x+blade*3+2, y-random.Range(5, 11), 0)
		}
	}
}

// paintNet lays a crooked honeycomb on the bed, as waves focus the light.
func (p *pond) paintNet(s *gfx.Canvas, random *machine.Random) {
	const across, down, slack = 15, 19, 4
	var knots [gfx.Height/down + 2][gfx.Width/across + 2]gfx.Point
	thread := func(a, b gfx.Point) {
		s.SetBlend(p.nets[((a.X+2*a.Y)/48+random.Int(2))%phases])
		s.Path([]gfx.Point{a, {X: (a.X+b.X)/2 + random.Range(-1, 1), Y: (a.Y+b.Y)/2 + random.Range(-1, 1)}, b}, 0)
	}
	s.SetLineWidth(2)
	for row := range knots {
		for column := range knots[row] {
			low := (row + column) % 2
			knot := gfx.Point{X: column*across + random.Range(0, 2*slack), Y: row*down + low*6 + random.Range(0, 2*slack)}
			knots[row][column] = knot
			if column > 0 {
				thread(knot, knots[row][column-1])
			}
			if row > 0 && low == 0 {
				thread(knot, knots[row-1][column])
			}
			s.FillCircle(knot.X, knot.Y, 2, 0)
		}
	}
	s.SetLineWidth(1)
}

// paintDuckweed floats patches of tiny leaves, and fallen petals, in the shallows.
func (p *pond) paintDuckweed(s *gfx.Canvas, random *machine.Random) {
	for range 15 {
		patchX, patchY := nearBank(random, 14)
		for range 22 {
			x, y := kit.At(patchX, patchY).Add(kit.Polar(random.Int(360), kit.Fix(random.Int(6)+random.Int(12)))).Pixel()
			size := 1 + random.Int(5)/4
			s.FillEllipse(x+1, y+2, size+1, size, deepestBed+1)
			s.FillEllipse(x, y, size+1, size, leaf+gfx.Color(random.Range(9, 12)))
		}
	}
	for range 22 {
		x, y := nearBank(random, 44)
		s.FillRect(x, y, 2, 2, gfx.RampPink+13)
		s.FillRect(x+1, y-1, 2, 2, gfx.RampPink+15)
	}
}

// drawWater draws the bed, what swims over it, and the surface. The minnows keep away from a threat.
func (p *pond) drawWater(s *gfx.Canvas, clock int, threat kit.Vec) {
	s.Sprite(p.bed, 0, 0)
	for i := range 3 {
		drawShoal(s, clock+i*2100, 1500+i*260, i%2*2-1, threat)
	}
	for i := range 4 {
		p.drawKoi(s, clock+i*1300, 1300+i*170, i)
	}
	for star := range 22 { // mirrored, each twinkling in its place
		x, y := left+star*113%(right-left), top+8+star*71%(bottom-top-12)
		if size := kit.Wave(clock+star*37, 170, 5) - 3; size >= 0 {
			s.FillRect(x-size, y, 2*size+1, 1, water+14)
			s.FillRect(x, y-size, 1, 2*size+1, water+14)
		}
	}
	for _, r := range p.ripples {
		x, y := r.place.Pixel()
		radius, shade := kit.Ease(2, r.reach, r.age, r.life()), water+gfx.Color(kit.Lerp(15, 7, r.age, r.life()))
		s.Circle(x, y, radius, shade)
		s.Circle(x, y, radius-6, shade-1)
	}
}
