package adventure

import (
	"vole/cart/kit"
	"vole/gfx"
)

// looks are the colours and colour tables that are made once, from the art's palette.
type looks struct {
	theme        kit.Theme
	ink          gfx.Color
	ghost        gfx.Table // for the echo
	shadow, dusk gfx.Table
	night        gfx.Darkness
}

func newLooks(s *gfx.Canvas) looks {
	palette := s.Palette()
	color := func(r, g, b uint8) gfx.Color { return palette.Nearest(gfx.RGB{R: r, G: g, B: b}) }
	l := looks{ink: color(0x1a, 0x14, 0x24)}
	l.theme = kit.Theme{Panel: color(0x24, 0x1f, 0x3a), Edge: color(0x4b, 0x4a, 0x7c), Text: color(0xff, 0xfa, 0xf0), Accent: color(0xff, 0xe0, 0x70)}
	l.shadow = s.NewTint(l.theme.Panel, 0.3)
	l.night = s.NewDarkness(l.ink, 0.86)

	// shades makes the table that takes every colour to one of a few, by its brightness.
	shades := func(darkToLight ...gfx.Color) gfx.Table {
		return s.NewTable(func(c gfx.Color) gfx.Color {
			rgb := palette[c]
			return darkToLight[(int(rgb.R)+2*int(rgb.G)+int(rgb.B))*len(darkToLight)/1024]
		})
	}
	l.ghost = shades(color(0x1c, 0x3a, 0x6a), color(0x34, 0x88, 0xc8), color(0x52, 0xb0, 0xdc), color(0x98, 0xe0, 0xf0), color(0xd8, 0xfa, 0xff))
	l.dusk = shades(l.ink, l.theme.Panel, color(0x35, 0x30, 0x5a), color(0x42, 0x3e, 0x6c), l.theme.Edge, color(0x6c, 0x6f, 0xa0))
	return l
}

func (l *looks) dissolve() kit.Transition { return kit.Transition{Ticks: 30, Color: l.ink} }

// dim darkens the screen behind a menu.
func (l *looks) dim(s *gfx.Canvas) {
	s.SetBlend(gfx.Shade(l.dusk))
	s.FillRect(0, 0, gfx.Width, gfx.Height, l.ink)
	s.SetBlend(0)
}

func (l *looks) headline(s *gfx.Canvas, text string, y int) {
	s.TextWith(text, middle, y, l.theme.Accent, gfx.TextOptions{Scale: 2, Bold: true, Align: gfx.AlignCenter, Outline: true, OutlineColor: l.ink})
}
