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

// A Line is text that has been set: the columns of its two bands.
type Line [2][(MaxLine + 1) * MaxAdvance]byte

// MaxLine is the most glyphs in a Line.
const MaxLine = 512

// Put sets a glyph at a column, and returns the next glyph's. It also copies
// whatever follows the glyph in the strip, which the next one overwrites.
func (l *Line) Put(g Glyph, column int) int {
	from := unsafe.Add(unsafe.Pointer(unsafe.StringData(strip)), starts[g])
	to := unsafe.Pointer(&l[0][:MaxLine*MaxAdvance+1][column])
	*(*[MaxAdvance]byte)(to) = *(*[MaxAdvance]byte)(from)
	*(*[MaxAdvance]byte)(unsafe.Add(to, len(l[0]))) = *(*[MaxAdvance]byte)(unsafe.Add(from, Stride))
	return column + g.Advance()
}

// PutASCII sets text up to its first line feed or character past ASCII, and returns the rest and the next column.
// Its loop calls nothing, and is kept apart so that all its values stay in registers.
//
//go:noinline
func (l *Line) PutASCII(text string, column int) (rest string, next int) {
	for i := range len(text) {
		if text[i] >= 0x80 || text[i] == '\n' {
			return text[i:], column
		}
		column = l.Put(Glyph(text[i]), column)
	}
	return "", column
}

// Stride is the length of each of the strip's two bands.
const Stride = len(strip) / 2
