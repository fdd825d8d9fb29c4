// Package font is the built-in font. Its glyphs are drawn in testdata/font.txt,
// from which a test writes glyphs.go.
//
// The glyphs stand side by side in one long strip, each with its gap. Their
// widths are kept apart from it, so that a .cart, which only measures text, doesn't link the pictures.
package font

import (
	"slices"
	"unsafe"
)

// The rows of every glyph, and how many of them are above the baseline.
const Height, Ascent = 11, 9

// MaxAdvance is the most that a glyph advances by. The strip has so many columns from any glyph's start.
const MaxAdvance = 16

// A Glyph is a place in the strip. The zero Glyph is the box that stands for a missing character.
type Glyph uint16

// Of returns a character's glyph, and whether it has its own.
func Of(char rune) (g Glyph, found bool) {
	if uint32(char) < firstListed {
		return Glyph(char), char >= ' ' && char < 0x7f || char >= 0xa0 || char == '\t' || char == '\r'
	}
	return search(char)
}

func search(char rune) (g Glyph, found bool) {
	if i, found := slices.BinarySearch(listed[:], uint16(char)); found && char <= 0xffff {
		return Glyph(firstListed + i), true
	}
	switch {
	case char >= '！' && char <= '～': // the full-width forms of ASCII
		return Glyph(char - '！' + '!'), true
	case char >= 0x200b && char <= 0x200f, char >= 0xfe00 && char <= 0xfe0f, char == 0x2060, char == 0xfeff:
		// Joiners, direction marks and variation selectors take no room, as a carriage return doesn't.
		return '\r', true
	}
	return 0, false
}

// Advance returns how far to the right the next character starts. That is the picture's width and one more.
func (g Glyph) Advance() int { return int(starts[g+1] - starts[g]) }

// Columns returns the strip from the glyph on, a byte a column with the top row in bit 0.
// The first 8 rows are at its start, and the others Stride bytes later.
func (g Glyph) Columns() string { return strip[starts[g]:] }

// CopyTo copies the glyph's two bands, with whatever follows them in the strip, and returns its advance.
func (g Glyph) CopyTo(upper, lower *[MaxAdvance]byte) int {
	first := unsafe.Add(unsafe.Pointer(unsafe.StringData(strip)), starts[g])
	*upper, *lower = *(*[MaxAdvance]byte)(first), *(*[MaxAdvance]byte)(unsafe.Add(first, Stride))
	return g.Advance()
}

// Stride is the length of each of the strip's two bands.
const Stride = len(strip) / 2
