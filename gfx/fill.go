package gfx

import "math/bits"

// A Fill says how the Fill calls and FloodFill spread their colour. The zero
// value is solid. Fills move with the camera and the origin; patterns and
// sprites keep their size and direction under Scale and Rotate.
type Fill struct {
	kind   fillKind
	backed uint8 // whether a pattern's gaps get the colour other
	other  Color
	_      [5]byte
	bits   uint64 // a pattern, or a Sprite
	x0, y0 int64
	x1, y1 int64
}

type fillKind uint8

const (
	fillSolid fillKind = iota
	fillPattern
	fillGradient
	fillRamp
	fillSprite
)

// SetFill sets how the Fill calls and FloodFill spread their colour.
// SetFill(Fill{}) makes them solid again.
func (s *Canvas) SetFill(f Fill) { sendWith(s, heading(opFill, 0, 0), 0, 0, f) }

// Pattern colours the set bits of a repeating 8×8 pattern and leaves the other
// pixels alone. The highest byte is the top row, and its highest bit the left.
func Pattern(bits uint64) Fill { return Fill{kind: fillPattern, bits: bits} }

// Dither is an even Pattern that covers a share of the pixels, from 0 to 1.
func Dither(share float64) Fill {
	level := toFixed(share, ditherLevels, ditherLevels)
	var pattern uint64
	for y := range 8 {
		for x, row := 0, thresholdRow(0, y); x < 8; x, row = x+1, row>>8 {
			pattern = pattern<<1 | uint64(flag(int(byte(row)) < level))
		}
	}
	return Pattern(pattern)
}

// Over gives the gaps of a Pattern or Dither the colour c.
func (f Fill) Over(c Color) Fill {
	if f.kind == fillPattern {
		f.backed, f.other = 1, c
	}
	return f
}

// Gradient dithers from the call's own colour at x0, y0 to the colour to at x1, y1.
func Gradient(x0, y0, x1, y1 int, to Color) Fill {
	return Fill{kind: fillGradient, other: to, x0: int64(x0), y0: int64(y0), x1: int64(x1), y1: int64(y1)}
}

// RampGradient is a Gradient that passes through every palette index between its
// two colours, such as from RampSky+3 to RampSky+12.
func RampGradient(x0, y0, x1, y1 int, to Color) Fill {
	f := Gradient(x0, y0, x1, y1, to)
	f.kind = fillRamp
	return f
}

// Tiled repeats a sprite, one copy of it with its corner at x, y. The call's own
// colour is not used.
func Tiled(sp Sprite, x, y int) Fill {
	return Fill{kind: fillSprite, bits: uint64(sp), x0: int64(x), y0: int64(y)}
}

const ditherLevels = 64

// thresholdRow returns eight entries of the repeating 8×8 Bayer matrix, from x, y
// rightward, as the bytes of a word.
func thresholdRow(x, y int) uint64 {
	rows := [8]uint64{
		0x2a0a220228082000, 0x1a3a123218381030, 0x26062e0e24042c0c, 0x16361e3e14341c3c,
		0x290921012b0b2303, 0x193911311b3b1333, 0x25052d0d27072f0f, 0x15351d3d17371f3f,
	}
	return bits.RotateLeft64(rows[y&7], -8*(x&7))
}
