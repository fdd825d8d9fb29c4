package chase

import (
	"vole/cart/kit"
	"vole/gfx"
)

// The game repaints some of the palette's ramps.
const (
	water = gfx.RampGray
	leaf  = gfx.RampGreen
	stone = gfx.RampSlate
	// The net of light on the bed has a colour for each depth and phase. It shimmers by the palette alone.
	shimmer        = gfx.RampTeal
	depths, phases = 4, 4
	deepestBed     = water + 4 // the other depths follow it
	// What swims is seen through the water.
	koiWhite, koiRed, koiFin, minnow = gfx.RampBlue, gfx.RampBlue + 1, gfx.RampBlue + 2, gfx.RampBlue + 3
	// Each kind of wisp stains the water in four shades, from here on.
	stains = gfx.RampBrown
)

// An hour is the colours of the darkest, the middle and the brightest water.
type hour [3]gfx.RGB

var (
	dusk     = hour{{R: 14, G: 44, B: 96}, {R: 44, G: 172, B: 176}, {R: 235, G: 255, B: 225}}
	midnight = hour{{R: 20, G: 24, B: 92}, {R: 56, G: 124, B: 214}, {R: 205, G: 245, B: 255}}
	dawn     = hour{{R: 70, G: 44, B: 120}, {R: 226, G: 136, B: 156}, {R: 255, G: 240, B: 190}}
)

// shade returns one of a ramp's shades, which run through the hour's three colours.
func (h hour) shade(shade int) gfx.RGB {
	if shade < 8 {
		return h[0].Mix(h[1], float64(shade)/8)
	}
	return h[1].Mix(h[2], float64(shade-8)/7)
}

// scenery is what is drawn once, with shapes, into sprites, and the tables that light it.
type scenery struct {
	bed           gfx.Sprite
	bank          [4]gfx.Sprite // the top, bottom, left and right strips of one picture
	light, shadow gfx.Blend
	nets          [phases]gfx.Blend
	glows         [len(kinds)]gfx.Blend
}

func newPond(s *gfx.Canvas) pond {
	leaves := hour{{R: 8, G: 44, B: 48}, {R: 64, G: 164, B: 84}, {R: 214, G: 246, B: 140}}
	stones := hour{{R: 28, G: 28, B: 60}, {R: 138, G: 134, B: 166}, {R: 250, G: 236, B: 220}}
	for shade := range gfx.RampLength {
		setColor(s, leaf+gfx.Color(shade), leaves.shade(shade))
		setColor(s, stone+gfx.Color(shade), stones.shade(shade))
	}
	var p pond
	p.bed, p.bank = s.NewSprite(gfx.Width, gfx.Height, nil), newBank(s)
	p.light = recolorWater(s, func(c gfx.Color) gfx.Color { return min(c+2, water+gfx.RampLength-1) })
	p.shadow = recolorWater(s, func(c gfx.Color) gfx.Color { return max(c-1, water) })
	for phase := range gfx.Color(phases) {
		p.nets[phase] = recolorWater(s, func(c gfx.Color) gfx.Color {
			return shimmer + min(max(c, deepestBed), deepestBed+depths-1) - deepestBed + phase*depths
		})
	}
	for k := range kinds {
		first := stains + gfx.Color(4*k)
		p.glows[k] = gfx.Shade(s.NewTable(func(c gfx.Color) gfx.Color {
			if shade, wet := asWater(c); wet {
				return first + min((shade-water)/6, 1)
			}
			if c == first || c == first+1 {
				return c + 2
			}
			return c
		}))
	}
	return p
}

func setColor(s *gfx.Canvas, c gfx.Color, rgb gfx.RGB) { s.SetPalette(c, rgb.R, rgb.G, rgb.B) }

// asWater returns the shade of water that a colour is or shimmers over, if any.
func asWater(c gfx.Color) (shade gfx.Color, wet bool) {
	if c >= shimmer && c < shimmer+depths*phases {
		return deepestBed + (c-shimmer)%depths, true
	}
	return c, c >= water && c < water+gfx.RampLength
}

// recolorWater makes a blend that changes water, and leaves all else alone.
func recolorWater(s *gfx.Canvas, change func(gfx.Color) gfx.Color) gfx.Blend {
	return gfx.Shade(s.NewTable(func(c gfx.Color) gfx.Color {
		if shade, wet := asWater(c); wet {
			return change(shade)
		}
		return c
	}))
}

// setLight colours the water: the night deepens round by round, and ends when the game is won.
func (g *game) setLight(s *gfx.Canvas) {
	to, amount := dusk, float64(len(rounds)-1-g.round)/float64(len(rounds)-1)
	if g.scenes.Top() == won {
		to, amount = dawn, float64(min(g.scenes.Age(), 3*second))/(3*second)
	}
	var now hour
	for i := range now {
		now[i] = midnight[i].Mix(to[i], amount)
	}
	for shade := range gfx.RampLength {
		setColor(s, water+gfx.Color(shade), now.shade(shade))
	}
	palette := s.Palette()
	for i := range gfx.Color(depths * phases) {
		const period = 240
		glint := (kit.One + kit.Sin(g.clock+int(i/depths)*period/phases, period)).Float()
		setColor(s, shimmer+i, palette[deepestBed+i%depths].Mix(now[2], glint/15))
	}
	for i, c := range [...]gfx.Color{gfx.White, gfx.Orange, gfx.Peach, gfx.Cream} {
		setColor(s, koiWhite+gfx.Color(i), palette[c].Mix(now.shade(6), [...]float64{0.3, 0.2, 0.6, 0.55}[i]))
	}
	for k := range kinds {
		for shade := range 4 {
			under, over := palette[water+gfx.Color(5+shade%2*2)], palette[kinds[k].ramp+12]
			setColor(s, stains+gfx.Color(4*k+shade), under.Mix(over, float64(3+shade/2*3)/10))
		}
	}
}

// glow lights the water in two rings.
func (p *pond) glow(s *gfx.Canvas, place kit.Vec, radius int, light gfx.Blend) {
	x, y := place.Pixel()
	s.SetBlend(light)
	s.FillCircle(x, y, radius, 0)
	s.FillCircle(x, y, radius-4, 0)
	s.SetBlend(0)
}
