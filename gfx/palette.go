package gfx

// SetPalette sets the look of c, also where it is already on the screen.
func (s *Canvas) SetPalette(c Color, r, g, b uint8) {
	s.chip.Palette[c] = RGB{r, g, b}
	if s.chip.rowsColored != 0 {
		s.send(heading(opRowColor, c, RGB{r, g, b}.packed()), 0, Height)
	}
}

// Palette returns a copy of the palette.
func (s *Canvas) Palette() Palette { return s.chip.Palette }

// UsePalette replaces the whole palette. Keep the palette that the game starts
// with, and derive each tick's from it:
//
//	s.UsePalette(g.palette.Fade(gfx.RGB{}, 0.5))
func (s *Canvas) UsePalette(p Palette) { s.chip.Palette, s.chip.rowsColored = p, 0 }

// Mix returns the colour that lies an amount, from 0 to 1, of the way to another.
func (c RGB) Mix(to RGB, amount float64) RGB { return mix(c, to, toShare(amount), wholeShare) }

// Fade returns p with every colour moved an amount, from 0 to 1, toward one colour.
func (p Palette) Fade(to RGB, amount float64) Palette {
	share := toShare(amount)
	for i := range p {
		p[i] = mix(p[i], to, share, wholeShare)
	}
	return p
}

// Mix returns p with every colour moved an amount, from 0 to 1, toward its twin in another palette.
func (p Palette) Mix(to Palette, amount float64) Palette {
	share := toShare(amount)
	for i := range p {
		p[i] = mix(p[i], to[i], share, wholeShare)
	}
	return p
}

// Cycle returns p with count colours, from first on, moved up by steps places.
// Those that pass the end come round.
func (p Palette) Cycle(first Color, count, steps int) Palette {
	count = min(count, len(p)-int(first))
	cycled := p
	for i := range count {
		cycled[int(first)+(i+wrap(steps, count))%count] = p[int(first)+i]
	}
	return cycled
}

// Nearest returns the colour of p that looks most like rgb, the first of equals.
func (p Palette) Nearest(rgb RGB) Color { return nearest(&p, rgb) }

func nearest(p *Palette, rgb RGB) Color {
	best, least := 0, 1<<30
	for i := range p {
		g := int(p[i].G) - int(rgb.G)
		if 4*g*g >= least {
			continue
		}
		r, b := int(p[i].R)-int(rgb.R), int(p[i].B)-int(rgb.B)
		if distance := 3*r*r + 4*g*g + 2*b*b; distance < least {
			best, least = i, distance
		}
	}
	return Color(best)
}

const wholeShare = 1024

func toShare(amount float64) int { return max(toFixed(amount, wholeShare, wholeShare), 0) }
