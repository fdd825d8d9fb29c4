package gfx

import (
	"slices"
	"strings"
	"unsafe"

	"vole/gfx/internal/font"
	"vole/machine/rom"
)

// A Font is a set of glyphs. The zero Font is the built-in one: proportional, with
// Latin-1, Latin Extended-A, Greek, Cyrillic, kana, common punctuation, arrows and the button symbols.
type Font uint8

// LineHeight is the height of a line in the built-in font. Its capitals are 7
// pixels tall, with 2 above for accents and 2 below for descenders.
const LineHeight = 11

// Symbols for the pad's buttons, to put in text: "Press " + gfx.ButtonA.
const (
	ButtonA      = "Ⓐ"
	ButtonB      = "Ⓑ"
	ButtonX      = "Ⓧ"
	ButtonY      = "Ⓨ"
	ButtonL      = "Ⓛ"
	ButtonR      = "Ⓡ"
	ButtonStart  = "⊕"
	ButtonSelect = "⊖"
	ButtonDPad   = "✚"
)

// MaxGlyphSide is the largest width, height and advance of a glyph, and height of a line.
const MaxGlyphSide = 255

// A FontSpec describes a font.
type FontSpec struct {
	// LineHeight is the distance from one line to the next, and Ascent from the
	// top of a line to its baseline.
	LineHeight, Ascent int
	// Glyphs may be in any order. A character that they lack comes from the
	// built-in font, or failing that shows as U+FFFD.
	Glyphs []Glyph
}

// A Glyph is the picture of one character.
type Glyph struct {
	Rune rune
	// Advance is how far the next character starts to the right.
	Advance int
	// X and Y place the picture's top left corner: X from where the character
	// starts, Y down from the top of the line.
	X, Y, W, H int
	// Pix holds W×H pixels row by row. Those that are not 0 are drawn.
	Pix []uint8
}

type fontEntry struct {
	first, count       uint32 // its glyphs, in the order of their runes
	lineHeight, ascent int16
	_                  uint32
}

type glyphEntry struct {
	char          rune
	start         uint32 // in glyph RAM
	x, y          int16
	w, h, advance uint8
	_             uint8
}

// NewFont makes a font. It panics with an [*Error] if there is no room.
func (s *Canvas) NewFont(spec FontSpec) Font {
	size := spec.check()
	c := s.Chip()
	fonts, glyphs, bytes := c.fontCount, c.glyphCount, c.glyphBytes
	index := 1 + claim(&fonts, 1, MaxFonts, "fonts")
	first := claim(&glyphs, len(spec.Glyphs), MaxGlyphs, "glyphs")
	start := claim(&bytes, size, GlyphRAMBytes, "bytes of glyph pictures")
	c.fontCount, c.glyphCount, c.glyphBytes = fonts, glyphs, bytes
	c.fonts[index] = spec.store(c.glyphs[first:], first, c.glyphRAM[:], start)
	return Font(s.romFonts() + index)
}

// check panics if the font is malformed, and returns the bytes that its pictures take.
func (spec *FontSpec) check() (size int) {
	if spec.LineHeight < 1 || spec.LineHeight > MaxGlyphSide || spec.Ascent < 0 || spec.Ascent > MaxGlyphSide {
		panic(invalid("a font can't have lines of # pixels and an ascent of #: the most is #", spec.LineHeight, spec.Ascent, MaxGlyphSide))
	}
	for i := range spec.Glyphs {
		spec.Glyphs[i].check()
		size += spec.Glyphs[i].W * bands(spec.Glyphs[i].H)
	}
	return size
}

// store writes the font's glyphs to entries, which begin at the index first of
// their table, and their pictures to the zeros in pictures from start on.
func (spec *FontSpec) store(entries []glyphEntry, first int, pictures []byte, start int) fontEntry {
	entries = entries[:len(spec.Glyphs)]
	for i, g := range spec.Glyphs {
		entries[i] = glyphEntry{char: g.Rune, start: uint32(start), x: int16(g.X), y: int16(g.Y), w: uint8(g.W), h: uint8(g.H), advance: uint8(g.Advance)}
		for at, ink := range g.Pix {
			x, y := at%g.W, at/g.W
			pictures[start+y/8*g.W+x] |= flag(ink != 0) << (y % 8)
		}
		start += g.W * bands(g.H)
	}
	slices.SortStableFunc(entries, func(a, b glyphEntry) int { return int(a.char) - int(b.char) })
	return fontEntry{first: uint32(first), count: uint32(len(entries)), lineHeight: int16(spec.LineHeight), ascent: int16(spec.Ascent)}
}

func (g *Glyph) check() {
	switch {
	case min(g.W, g.H, g.Advance, g.X+MaxGlyphSide, g.Y+MaxGlyphSide) < 0 || max(g.W, g.H, g.Advance, g.X, g.Y) > MaxGlyphSide:
		panic(invalid("the glyph of character # is #×# at #, # and advances by #: the limit for each is #",
			int(g.Rune), g.W, g.H, g.X, g.Y, g.Advance, MaxGlyphSide))
	case len(g.Pix) != g.W*g.H:
		panic(invalid("the #×# glyph of character # needs # pixels, and got #", g.W, g.H, int(g.Rune), g.W*g.H, len(g.Pix)))
	}
}

// A glyph is a character ready to draw. Its picture is in bands of 8 rows, which
// start stride bytes apart. A band has a byte a column, with the top row in bit 0.
type glyph struct {
	columns    []byte
	stride     int
	x, y, w, h int
	advance    int
}

func bands(rows int) int { return (rows + 7) >> 3 }

const replacement = '\uFFFD'

// formatOneExtras are the characters past Latin-1 that a cart of format 1 has
// glyphs for. It measures any other as a box, so they are drawn as one.
const formatOneExtras = "Œœ–—‘’“”•…€←↑→↓−⊕⊖ⒶⒷⓁⓇⓍⓎ■▲▶▼◀●★♥♪✓✚\uFFFD"

// builtinGlyph returns the built-in glyph of a character, and whether it has its own.
func (c *Chip) builtinGlyph(char rune) (g font.Glyph, found bool) {
	if char > 255 && c.formatOne() && !strings.ContainsRune(formatOneExtras, char) {
		return 0, false
	}
	return font.Of(char)
}

func (m *memory) romFonts() int { return rom.Count[fontEntry](m.rom.Section(rom.Fonts)) }

// fontOf returns a font's entry and whether it is in the ROM, or nil for the built-in font.
func (m *memory) fontOf(f Font) (entry *fontEntry, inROM bool) {
	switch inRAM := int(f) - m.romFonts(); {
	case f == 0 || inRAM > MaxFonts:
		return nil, false
	case inRAM > 0:
		return &m.chip.fonts[inRAM], false
	}
	return rom.Record[fontEntry](m.rom.Section(rom.Fonts), int(f)-1), true
}

func (m *memory) lineHeight(f Font) int {
	if own, _ := m.fontOf(f); own != nil {
		return int(own.lineHeight)
	}
	return LineHeight
}

// lookUp finds a character in a font. If the entry is nil, the built-in glyph stands in.
func (m *memory) lookUp(f Font, char rune) (entry *glyphEntry, inROM bool, builtin font.Glyph) {
	builtin, found := m.chip.builtinGlyph(char)
	own, inROM := m.fontOf(f)
	if own != nil {
		entry = m.findGlyph(own, inROM, char)
	}
	if own != nil && entry == nil && !found {
		entry = m.findGlyph(own, inROM, replacement)
	}
	return entry, inROM, builtin
}

// advanceOf is all that a .cart needs of a glyph, so it links no pictures.
func (m *memory) advanceOf(f Font, char rune) int {
	entry, _, builtin := m.lookUp(f, char)
	if entry != nil {
		return int(entry.advance)
	}
	return builtin.Advance()
}

func (m *memory) glyphOf(f Font, char rune) glyph {
	e, inROM, builtin := m.lookUp(f, char)
	if e == nil {
		columns, advance, y := builtin.Columns(), builtin.Advance(), 0
		if own, _ := m.fontOf(f); own != nil {
			y = int(own.ascent) - font.Ascent
		}
		return glyph{unsafe.Slice(unsafe.StringData(columns), len(columns)), font.Stride, 0, y, max(advance-1, 0), LineHeight, advance}
	}
	pictures, w, h := m.chip.glyphRAM[:], int(e.w), int(e.h)
	if inROM {
		pictures = m.rom.Section(rom.GlyphBits).Bytes()
	}
	if int(e.start)+w*bands(h) > len(pictures) {
		return glyph{advance: int(e.advance)}
	}
	return glyph{pictures[e.start:][:w*bands(h)], w, int(e.x), int(e.y), w, h, int(e.advance)}
}

func (m *memory) findGlyph(own *fontEntry, inROM bool, char rune) *glyphEntry {
	romGlyphs, count := m.rom.Section(rom.Glyphs), MaxGlyphs
	if inROM {
		count = rom.Count[glyphEntry](romGlyphs)
	}
	entry := func(i int) *glyphEntry {
		if inROM {
			return rom.Record[glyphEntry](romGlyphs, i)
		}
		return &m.chip.glyphs[i]
	}
	low := min(int(own.first), count)
	last := min(low+int(own.count), count)
	// Most fonts start with an unbroken run of characters.
	if low < last {
		if i := low + int(char) - int(entry(low).char); i > low && i < last && entry(i).char == char && entry(i-1).char != char {
			return entry(i)
		}
	}
	for high := last; low < high; {
		if middle := (low + high) / 2; entry(middle).char < char {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low == last || entry(low).char != char {
		return nil
	}
	return entry(low)
}
