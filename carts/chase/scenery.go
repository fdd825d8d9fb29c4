package chase

import (
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

// The game repaints some of the palette's ramps.
const (
	water = gfx.RampGray
	leaf  = gfx.RampGreen
	stone = gfx.RampSlate
	// Each kind of wisp stains the water in four shades, from here on.
	stains = gfx.RampBrown
)

// An hour is the colour of the deepest and the brightest water.
type hour struct{ deep, bright gfx.RGB }

var (
	dusk     = hour{gfx.RGB{R: 22, G: 14, B: 56}, gfx.RGB{R: 190, G: 175, B: 255}}
	midnight = hour{gfx.RGB{R: 4, G: 18, B: 44}, gfx.RGB{R: 90, G: 235, B: 255}}
	dawn     = hour{gfx.RGB{R: 70, G: 36, B: 84}, gfx.RGB{R: 255, G: 200, B: 160}}
)

// scenery is what is drawn once, with shapes, into sprites, and the tables that light it.
type scenery struct {
	bed           gfx.Sprite
	bank          [4]gfx.Sprite // the top, bottom, left and right strips of one picture
	light, shadow gfx.Blend
	glows         [len(kinds)]gfx.Blend
}

const bankDepth = 14 // how far stones and grass reach from the screen's sides and bottom

func newPond(s *gfx.Canvas) pond {
	for shade := range gfx.RampLength {
		setShade(s, leaf, shade, gfx.RGB{R: 4, G: 22, B: 30}, gfx.RGB{R: 110, G: 215, B: 135})
		setShade(s, stone, shade, gfx.RGB{R: 14, G: 16, B: 36}, gfx.RGB{R: 165, G: 180, B: 210})
	}
	var p pond
	p.bed = s.NewSprite(gfx.Width, gfx.Height, nil)
	p.light, p.shadow = shiftWater(s, 1), shiftWater(s, -1)
	for k := range kinds {
		first := stains + gfx.Color(4*k)
		p.glows[k] = gfx.Shade(s.NewTable(func(c gfx.Color) gfx.Color {
			switch {
			case c >= water && c < water+gfx.RampLength:
				return first + min((c-water)/4, 1)
			case c == first || c == first+1:
				return c + 2
			}
			return c
		}))
	}
	bank := s.NewSprite(gfx.Width, gfx.Height, nil).Keyed(gfx.Black)
	s.DrawInto(bank, func() { paintBank(s) })
	const topDepth = top + 6
	sides := gfx.Height - topDepth - bankDepth
	p.bank = [...]gfx.Sprite{
		bank.Part(0, 0, gfx.Width, topDepth), bank.Part(0, gfx.Height-bankDepth, gfx.Width, bankDepth),
		bank.Part(0, topDepth, bankDepth, sides), bank.Part(gfx.Width-bankDepth, topDepth, bankDepth, sides),
	}
	return p
}

func setShade(s *gfx.Canvas, ramp gfx.Color, shade int, dark, light gfx.RGB) {
	setColor(s, ramp+gfx.Color(shade), dark.Mix(light, float64(shade*(shade+15))/450))
}

func setColor(s *gfx.Canvas, c gfx.Color, rgb gfx.RGB) { s.SetPalette(c, rgb.R, rgb.G, rgb.B) }

// shiftWater makes the blend that lightens or darkens water, and leaves all else alone.
func shiftWater(s *gfx.Canvas, shades int) gfx.Blend {
	return gfx.Shade(s.NewTable(func(c gfx.Color) gfx.Color {
		if shade := int(c) - int(water); shade >= 0 && shade < gfx.RampLength {
			return water + gfx.Color(kit.Clamp(shade+shades, 0, gfx.RampLength-1))
		}
		return c
	}))
}

// setLight colours the water: the night deepens round by round, and ends when the game is won.
func (g *game) setLight(s *gfx.Canvas) {
	to, amount := dusk, float64(max(6-g.round, 0))/6
	if g.scenes.Top() == won {
		to, amount = dawn, float64(min(g.scenes.Age(), 3*second))/(3*second)
	}
	deep, bright := midnight.deep.Mix(to.deep, amount), midnight.bright.Mix(to.bright, amount)
	for shade := range gfx.RampLength {
		setColor(s, water+gfx.Color(shade), deep.Mix(bright, float64(shade*(shade+45))/900))
	}
	palette := s.Palette()
	for k := range kinds {
		for shade := range 4 {
			under, over := palette[water+gfx.Color(3+shade%2*2)], palette[kinds[k].ramp+9]
			setColor(s, stains+gfx.Color(4*k+shade), under.Mix(over, float64(1+shade/2*2)/8))
		}
	}
}

// grow sets the lilies, and paints the pond's bed with their shadows.
func (p *pond) grow(s *gfx.Canvas, lilies []lily) {
	p.lilies = lilies
	random := machine.Random{State: uint64(len(lilies))}
	s.DrawInto(p.bed, func() {
		s.Clear(water + 1)
		for depth := range 4 { // moonlight pools toward the middle
			for edge, share := range [...]float64{0.25, 0.5, 1} {
				s.SetFill(gfx.Dither(share))
				inset := depth*30 + edge*5
				s.FillEllipse(165+depth*6, 125-depth*3, 200-inset*5/4, 140-inset, water+2+gfx.Color(depth))
			}
		}
		s.SetFill(gfx.Fill{})
		for range 70 { // pebbles
			x, y, size := random.Int(gfx.Width), random.Int(gfx.Height), random.Range(2, 5)
			s.SetBlend(p.shadow)
			s.FillEllipse(x, y, size, size*2/3, 0)
			s.SetBlend(p.light)
			s.FillEllipse(x-1, y-1, size-1, size*2/3-1, 0)
		}
		s.SetBlend(p.shadow)
		for range 22 { // weed
			x, y := random.Int(gfx.Width), random.Int(gfx.Height)
			for blade := -2; blade <= 2; blade++ {
				s.Line(x+blade, y, x+blade*3+2, y-random.Range(5, 11), 0)
			}
		}
		for range 2 {
			s.FillRect(0, 0, gfx.Width, top+9, 0)
			s.FillRect(0, top+9, left+7, gfx.Height, 0)
			for _, l := range lilies {
				s.FillCircle(l.x+4, l.y+6, l.radius, 0)
			}
		}
	})
}

// paintBank rings the water with stones, and grass between them.
func paintBank(s *gfx.Canvas) {
	random := machine.Random{State: 3}
	s.FillRect(0, 0, gfx.Width, top, leaf+1)
	s.FillRect(0, bottom, gfx.Width, gfx.Height-bottom, leaf+1)
	s.FillRect(0, 0, left, gfx.Height, leaf+1)
	s.FillRect(right, 0, gfx.Width-right, gfx.Height, leaf+1)
	tuft := func(x, y int, c gfx.Color) {
		for blade := -1; blade <= 1; blade++ {
			s.Line(x+blade, y, x+blade*3, y-random.Range(3, 6), c)
		}
	}
	for range 90 {
		tuft(random.Int(gfx.Width), random.Range(3, top-4), leaf+2)
	}
	rock := func(x, y, rx, ry int) {
		shade := stone + gfx.Color(random.Range(3, 5))
		s.FillEllipse(x, y+1, rx+1, ry+1, stone)
		s.FillEllipse(x, y, rx, ry, shade)
		s.FillEllipse(x-1, y-1, rx-1, ry-2, shade+1)
		s.FillEllipse(x-2, y-ry/2-1, rx/2, 1, shade+3)
		if random.OneIn(3) {
			tuft(x+rx/2, y+ry, leaf+gfx.Color(random.Range(6, 9)))
		}
	}
	for x := 0; x < gfx.Width+8; x += random.Range(11, 16) {
		rock(x, top-4, random.Range(6, 9), random.Range(3, 4))
	}
	for y := top; y < gfx.Height; y += random.Range(8, 11) {
		rock(2, y, random.Range(5, 7), random.Range(4, 6))
		rock(gfx.Width-2, y+2, random.Range(5, 7), random.Range(4, 6))
	}
	for x := 0; x < gfx.Width+8; x += random.Range(11, 16) {
		rock(x, bottom+5, random.Range(6, 9), random.Range(4, 6))
	}
}

func (p *pond) drawWater(s *gfx.Canvas, clock int) {
	s.Sprite(p.bed, 0, 0)
	for fish := range 3 {
		drawFish(s, clock+fish*1300, 1300+fish*170, fish%2*2-1)
	}
	// Glints come and go in fixed places, more brightly near the moonlight.
	for glint := range 26 {
		x, y := left+glint*113%(right-left), top+8+glint*71%(bottom-top-12)
		if width := kit.Wave(clock+glint*37, 170, 6) - 1; width > 0 {
			s.FillRect(x-width+kit.Wave(clock+glint*11, 300, 3), y, 2*width, 1, water+gfx.Color(9-kit.Abs(x-180)/45))
		}
	}
	for _, r := range p.ripples {
		x, y := r.place.Pixel()
		radius, shade := kit.Ease(2, r.reach, r.age, r.life()), water+gfx.Color(kit.Lerp(13, 4, r.age, r.life()))
		s.Circle(x, y, radius, shade)
		s.Circle(x, y, radius-6, shade-1)
	}
}

// drawFish draws a carp's shadow as a string of beads along its own looping path.
func drawFish(s *gfx.Canvas, clock, period, turn int) {
	at := func(behind int) kit.Vec {
		tick, wag := (clock-behind*11)*turn, kit.Sin(clock-behind*9, 70)*kit.Fixed(behind)/4
		return kit.At(gfx.Width/2, gfx.Height/2+8).Add(kit.Vec{
			X: kit.Sin(tick, period)*80 + kit.Sin(tick, period*7/2)*50 + wag,
			Y: kit.Cos(tick, period)*70 + kit.Cos(tick, period*5/2)*15 + wag,
		})
	}
	const shade = water + 1
	fin := func(from, to, spread int) {
		root, tip := at(from), at(to)
		back := tip.Sub(root)
		side := kit.Vec{X: -back.Y, Y: back.X}.WithLength(kit.Fix(spread))
		x, y := root.Pixel()
		leftX, leftY := tip.Add(side).Pixel()
		rightX, rightY := tip.Sub(side).Pixel()
		s.FillTriangle(x, y, leftX, leftY, rightX, rightY, shade)
	}
	for bead, radius := range [...]int{2, 3, 4, 4, 3, 3, 2, 1} {
		x, y := at(bead).Pixel()
		s.FillCircle(x, y, radius, shade)
	}
	fin(1, 3, 9)
	fin(7, 10, 5)
}

// glow lights the water in two rings.
func (p *pond) glow(s *gfx.Canvas, place kit.Vec, radius int, light gfx.Blend) {
	x, y := place.Pixel()
	s.SetBlend(light)
	s.FillCircle(x, y, radius, 0)
	s.FillCircle(x, y, radius-4, 0)
	s.SetBlend(0)
}

func (p *pond) drawLilies(s *gfx.Canvas, clock int) {
	for i, l := range p.lilies {
		s.Circle(l.x, l.y, l.radius+3+kit.Wave(clock+i*50, 160, 1), water+6)
		s.FillCircle(l.x, l.y+1, l.radius, leaf+3)
		s.FillCircle(l.x, l.y, l.radius, leaf+9)
		s.FillCircle(l.x, l.y, l.radius-2, leaf+6)
		s.FillCircle(l.x+1, l.y+1, l.radius-3, leaf+7)
		turn := l.x*7 + kit.Wave(clock+i*90, 420, 9) // degrees
		rim := func(degrees, inset int) (x, y int) {
			return l.center().Add(kit.Polar(turn+degrees, kit.Fix(l.radius-inset))).Pixel()
		}
		for vein := 1; vein < 8; vein++ {
			x, y := rim(vein*45, 5)
			s.Line(l.x, l.y, x, y, leaf+9)
		}
		x1, y1 := rim(-11, -1)
		x2, y2 := rim(11, -1)
		s.FillTriangle(l.x, l.y, x1, y1, x2, y2, water+2)
		if l.radius >= 20 {
			x, y := rim(150, l.radius*2/3)
			drawFlower(s, x, y, turn)
		}
	}
}

func drawFlower(s *gfx.Canvas, x, y, turn int) {
	s.FillCircle(x+1, y+2, 8, leaf+4)
	for ring, c := range [...]gfx.Color{gfx.RampPink + 11, gfx.RampPink + 15} {
		var petals [16]gfx.Point
		for i := range petals {
			reach := (11 - 4*ring) * (3 + 2*(1-i%2)) / 5
			tip := kit.Polar(turn+ring*22+i*360/len(petals), kit.Fix(reach))
			petals[i] = gfx.Point{X: x + tip.X.Round(), Y: y + tip.Y.Round()}
		}
		s.FillPolygon(petals[:], c)
	}
	s.FillRect(x-2, y-1, 4, 2, gfx.Amber)
	s.FillRect(x-1, y-2, 2, 4, gfx.Amber)
}

func (p *pond) drawBank(s *gfx.Canvas, clock int) {
	s.Sprite(p.bank[0], 0, 0)
	s.Sprite(p.bank[1], 0, gfx.Height-bankDepth)
	s.Sprite(p.bank[2], 0, p.bank[0].Height())
	s.Sprite(p.bank[3], gfx.Width-bankDepth, p.bank[0].Height())
	for reed, x := range [...]int{3, 8, 14, 20, 27, 295, 303, 309, 315} {
		y, sway := gfx.Height-22-reed*17%19, kit.Wave(clock+reed*23, 190, 3)
		s.FillTriangle(x-2, gfx.Height, x+2, gfx.Height, x+sway+6-reed%2*12, y+4, leaf+5)
		s.Line(x, gfx.Height, x+sway, y, leaf+8)
		if reed%2 == 0 {
			s.FillEllipse(x+sway, y+3, 1, 4, gfx.Brown)
		}
	}
}
