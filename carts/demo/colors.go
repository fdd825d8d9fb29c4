package demo

import (
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

const (
	fadeTicks    = 40
	ringsHeight  = 138
	cycledColors = 2 * gfx.RampLength // the last two ramps
	firstCycled  = gfx.RampBrown
)

// newRings paints the still picture that the palette page brings to life.
func newRings(s *gfx.Canvas) gfx.Sprite {
	pix := make([]gfx.Color, gfx.Width*ringsHeight)
	for i := range pix {
		at := kit.At(i%gfx.Width, i/gfx.Width)
		one, other := at.Sub(kit.At(90, 50)).Length(), at.Sub(kit.At(240, 95)).Length()
		pix[i] = firstCycled + gfx.Color(one.Mul(other).Int()/110%cycledColors)
	}
	return s.NewSprite(gfx.Width, ringsHeight, pix)
}

func (d *demo) updatePalette(m *machine.Machine) {
	if m.Pad(0).Held(machine.A) || m.Pointer().Held(machine.Click) {
		d.fade = min(d.fade+1, fadeTicks)
	} else {
		d.fade = max(d.fade-1, 0)
	}
}

func (d *demo) drawPalette(s *gfx.Canvas) {
	palette := d.palette
	for shade := range gfx.Color(gfx.RampLength) { // down the fire ramp, then up it again
		palette[firstCycled+shade] = palette[gfx.RampFire+15-shade]
	}
	palette = palette.Cycle(firstCycled, cycledColors, d.age/4)
	s.UsePalette(palette.Fade(palette[gfx.Ink], float64(d.fade)/fadeTicks))

	s.Sprite(d.looks.rings, 0, top)
	for c := range 256 {
		s.FillRect(c%32*10, top+ringsHeight+c/32*9, 10, 9, gfx.Color(c))
	}
}

func (d *demo) drawPixels(s *gfx.Canvas) {
	// A plasma is a sum of waves: one down the rows, one along the columns and one along the diagonals.
	var columns [gfx.Width]int
	var diagonals [gfx.Width + gfx.Height]int
	for x := range columns {
		columns[x] = kit.Wave(x+d.age, 230, 50) + kit.Wave(x-d.age/2, 97, 18)
	}
	for i := range diagonals {
		diagonals[i] = kit.Wave(i-d.age*3/2, 310, 64)
	}
	var colors [256]gfx.Color
	for i := range colors {
		ramp, shade := [...]gfx.Color{gfx.RampPink, gfx.RampTeal}[i/128], min(i%128, 127-i%128)/5
		colors[i] = ramp + 1 + gfx.Color(shade)
	}
	s.Pixels(func(pix []gfx.Color, stride int) {
		for y := top; y < bottom; y++ {
			row, wave := pix[y*stride:][:gfx.Width], kit.Wave(y+d.age/2, 170, 60)+d.age/2
			for x := range row {
				row[x] = colors[uint8(wave+columns[x]+diagonals[x+y])]
			}
		}
	})
}
