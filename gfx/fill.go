package gfx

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
	var bits uint64
	for i := range 64 {
		if threshold(i%8, i/8) < level {
			bits |= 1 << (63 - i)
		}
	}
	return Pattern(bits)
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

// threshold returns an entry of the repeating 8×8 Bayer matrix.
func threshold(x, y int) int {
	x ^= y
	return x&1<<5 | y&1<<4 | x&2<<2 | y&2<<1 | x&4>>1 | y&4>>2
}
