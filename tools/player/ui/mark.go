package ui

import (
	"image"
	"image/color"

	"vole/gfx"
	"vole/gfx/picture"
)

// Stripes draws the console's four colours, 24 pixels wide and 8 tall.
func Stripes(s *Screen, x, y int) {
	for i, stripe := range [...]gfx.Color{gfx.Coral, gfx.Amber, gfx.Mint, gfx.Sky} {
		for row := range 8 {
			s.FillRect(x+i*5+(7-row)/2, y+row, 4, 1, stripe)
		}
	}
}

// VoleHeight is the height of the mascot.
const VoleHeight = len(vole)

var vole = [...]string{
	"                 ooo      ",
	"        oooooo  obpbo     ",
	"      oottttttooobppoo    ",
	"     otttttttttttbbttto   ",
	"    obttttttttttttttttto  ",
	"    obbttttttttttttwktto  ",
	"   obbbbtttttttttttkkttto ",
	"   obbbbbbttbtttttttttttpp",
	"p  obbbbbbbbbbtttttcccccpp",
	"p  obbbbbbbbbbbtcccccccoo ",
	" p obbbbbbbbccccccccooo   ",
	"  ppobbbbbcccccccccoo     ",
	"     ooppoooooooppo       ",
	"      pppp     pppp       ",
}

// Vole draws the mascot, which blinks now and then.
func Vole(s *Screen, x, y, tick int) {
	colors := map[rune]gfx.Color{'o': gfx.Umber, 'b': gfx.Brown, 't': gfx.Tan, 'c': gfx.Peach, 'p': gfx.Pink, 'k': gfx.Black, 'w': gfx.White}
	for row, line := range vole {
		for column, letter := range line {
			if row == 5 && tick%240 > 230 && (letter == 'w' || letter == 'k') {
				letter = 't'
			}
			if letter != ' ' {
				s.SetPixel(x+column, y+row, colors[letter])
			}
		}
	}
}

// Icon returns the mascot as a window's icon.
func Icon() image.Image {
	const side = 32
	s := &Screen{Canvas: new(gfx.Chip).PowerOn().Surface(side, side)}
	s.Clear(Veil)
	s.FillRoundRect(0, 0, side, side, 6, gfx.RampViolet+4)
	Vole(s, 3, (side-VoleHeight)/2, 0)
	icon := picture.Of(s.Layer().Pixels, side, &s.Chip().Palette).Paletted(2)
	icon.Palette[Veil] = color.Transparent
	return icon
}
