package chase

import (
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

const bankDepth = 14 // how far stones and grass reach from the screen's sides and bottom

// newBank paints the bank, and returns the strips of it that aren't empty.
func newBank(s *gfx.Canvas) [4]gfx.Sprite {
	bank := s.NewSprite(gfx.Width, gfx.Height, nil).Keyed(gfx.Black)
	s.DrawInto(bank, func() { paintBank(s) })
	const topDepth = top + 6
	sides := gfx.Height - topDepth - bankDepth
	return [...]gfx.Sprite{
		bank.Part(0, 0, gfx.Width, topDepth), bank.Part(0, gfx.Height-bankDepth, gfx.Width, bankDepth),
		bank.Part(0, topDepth, bankDepth, sides), bank.Part(gfx.Width-bankDepth, topDepth, bankDepth, sides),
	}
}

// paintBank rings the water with stones, and grass between them.
func paintBank(s *gfx.Canvas) {
	random := machine.Random{State: 3}
	s.FillRect(0, 0, gfx.Width, top, leaf+3)
	s.FillRect(0, bottom, gfx.Width, gfx.Height-bottom, leaf+3)
	s.FillRect(0, 0, left, gfx.Height, leaf+3)
	s.FillRect(right, 0, gfx.Width-right, gfx.Height, leaf+3)
	tuft := func(x, y int, c gfx.Color) {
		for blade := -1; blade <= 1; blade++ {
			s.Line(x+blade, y, x+blade*3, y-random.Range(3, 6), c)
		}
	}
	for range 140 {
		tuft(random.Int(gfx.Width), random.Range(3, top-4), leaf+gfx.Color(random.Range(4, 5)))
	}
	rock := func(x, y, rx, ry int) {
		shade := stone + gfx.Color(random.Range(6, 9))
		s.FillEllipse(x, y+1, rx+1, ry+1, stone+1)
		s.FillEllipse(x, y, rx, ry, shade)
		s.FillEllipse(x-1, y-1, rx-1, ry-2, shade+2)
		s.FillEllipse(x-2, y-ry/2-1, rx/2, 1, shade+4)
		if random.OneIn(3) {
			tuft(x+rx/2, y+ry, leaf+gfx.Color(random.Range(8, 12)))
		} else if random.OneIn(4) { // a flower
			s.FillCircle(x+rx-1, y-1, 2, [...]gfx.Color{gfx.White, gfx.Pink, gfx.Violet}[random.Int(3)])
			s.SetPixel(x+rx-1, y-1, gfx.Amber)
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

func (p *pond) drawBank(s *gfx.Canvas, clock int) {
	s.Sprite(p.bank[0], 0, 0)
	s.Sprite(p.bank[1], 0, gfx.Height-bankDepth)
	s.Sprite(p.bank[2], 0, p.bank[0].Height())
	s.Sprite(p.bank[3], gfx.Width-bankDepth, p.bank[0].Height())
	for reed, x := range [...]int{3, 8, 14, 20, 27, 295, 303, 309, 315} {
		y, sway := gfx.Height-22-reed*17%19, kit.Wave(clock+reed*23, 190, 3)
		s.FillTriangle(x-2, gfx.Height, x+2, gfx.Height, x+sway+6-reed%2*12, y+4, leaf+7)
		s.Line(x, gfx.Height, x+sway, y, leaf+11)
		if reed%2 == 0 {
			s.FillEllipse(x+sway, y+3, 1, 4, gfx.Brown)
		}
	}
}
