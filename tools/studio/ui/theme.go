package ui

import (
	"vole/gfx"
	"vole/tools/studio/picture"
)

// The theme's colours. They follow the console's named ones, which can be used too.
const (
	Well      gfx.Color = gfx.NamedColors + iota // behind what is edited
	WellLight                                    // every other row or bar of that
	Panel
	Raised // a button
	Hover
	Line
	Faint // text that doesn't matter now
	Muted // labels and hints
	Bright
	Accent
	AccentDark
	Good
	Warning

	hole gfx.Color = 63 // where the art layer shows

	// Dim, added to any of those or to a named colour, makes it half as bright.
	Dim gfx.Color = 64
)

// Sizes in pixels.
const (
	Row   = 19 // the height of a button
	Small = 15 // the side of a button beside a heading
	Gap   = 4

	MinWidth, MinHeight = 640, 400
)

func theme() (colors [256]picture.Color) {
	for i, c := range gfx.DefaultPalette() {
		colors[i] = FromRGB(c)
	}
	for c, hex := range map[gfx.Color]uint32{
		Well: 0x14151f, WellLight: 0x1b1d2a, Panel: 0x232637, Raised: 0x32364d, Hover: 0x454b69, Line: 0x0c0d14,
		Faint: 0x5a6080, Muted: 0x9aa1bd, Bright: 0xe9ecf7,
		Accent: 0xfcb94d, AccentDark: 0x5c4a35, Good: 0x6fd98c, Warning: 0xff8a75,
	} {
		colors[c] = picture.RGBA(uint8(hex>>16), uint8(hex>>8), uint8(hex), 255)
	}
	for c := range Dim {
		colors[c|Dim] = darker(colors[c])
	}
	return colors
}

// FromRGB returns a colour of the console as one of the art layer.
func FromRGB(c gfx.RGB) picture.Color { return picture.RGBA(c.R, c.G, c.B, 255) }

func darker(c picture.Color) picture.Color { return c>>1&0x7f7f7f | 0xff000000 }
