package gfx

import (
	"math/bits"
	"unicode/utf8"

	"vole/gfx/internal/font"
)

// text carries out opText.
func (b *blitter) text(text string, x, y int, with *textOperands) {
	scale := clamp(int(with.scale), 1, maxTextScale)
	plain := scale == 1 && !b.styled() && !b.transformed()
	if plain && with.font == 0 && with.bold|with.outline == 0 {
		b.plainText(text, x+b.offsetX, y+b.offsetY, int(with.lineHeight))
		return
	}
	left := x
	for _, char := range text {
		if char == '\n' {
			x, y = left, y+int(with.lineHeight)
			continue
		}
		g := b.glyphOf(with.font, char)
		if with.bold != 0 {
			g.embolden(b.glyph[0][:], with.font != 0 || !isPlainLetter(char))
		}
		if with.outline != 0 {
			g.outline(b.glyph[1][:])
		}
		switch {
		case plain:
			for band := range bands(g.h) {
				b.stencil(g.band(band), x+g.x+b.offsetX, y+g.y+band*8+b.offsetY, min(g.h-band*8, 8))
			}
		case b.matrix().upright() || b.chip.formatOne():
			b.glyphAsRects(&g, x+g.x*scale, y+g.y*scale, scale)
		default:
			b.glyphAsPolygon(&g, x+g.x*scale, y+g.y*scale, scale)
		}
		x += g.advance * scale
		if !b.spend(g.w * g.h) {
			return
		}
	}
}

// isPlainLetter reports whether a character is one of the Latin, Greek or Cyrillic alphabet.
func isPlainLetter(char rune) bool {
	return char|0x20 >= 'a' && char|0x20 <= 'z' || char >= 'Ά' && char <= 'ґ'
}

// plainText sets each line of the built-in font in b.textLine, and draws it whole.
func (b *blitter) plainText(text string, x, y, lineHeight int) {
	line, width := &b.textLine, 0
	for {
		text, width = line.PutASCII(text, width)
		if text == "" || text[0] == '\n' {
			b.stencil(line[0][:width], x, y, 8)
			b.stencil(line[1][:width], x, y+8, LineHeight-8)
			if text == "" {
				return
			}
			text, width, y = text[1:], 0, y+lineHeight
		}
		for text != "" && text[0] >= utf8.RuneSelf {
			char, size := utf8.DecodeRuneInString(text)
			g := font.Glyph(uint8(char))
			if char > 255 {
				g, _ = b.chip.builtinGlyph(char)
			}
			text, width = text[size:], line.Put(g, width)
		}
	}
}

// stencil draws the top h rows of a band at a point of the target.
func (b *blitter) stencil(columns []byte, x, y, h int) {
	if r := (rect{x, y, x + len(columns), y + h}).intersect(b.clip); !r.empty() {
		b.kernels.Stencil(b.at(r.left, r.top), b.stride, columns[r.left-x:r.right-x], r.top-y, r.height(), b.paint.color)
	}
}

// glyphAsRects draws a glyph at a point of the drawing, by the runs down each group of equal columns.
func (b *blitter) glyphAsRects(g *glyph, x, y, scale int) {
	for band := range bands(g.h) {
		columns := g.band(band)
		for i := 0; i < len(columns) && b.spend(8*b.clip.height()); {
			left, column := x+i*scale, columns[i]
			for i++; i < len(columns) && columns[i] == column; {
				i++
			}
			for column != 0 {
				first := bits.TrailingZeros8(column)
				last := first + bits.TrailingZeros8(^(column >> first))
				b.fillRect(rect{left, y + (band*8+first)*scale, x + i*scale, y + (band*8+last)*scale})
				column = column >> last << last
			}
		}
	}
}

// glyphAsPolygon fills the contour of a turned glyph. Each side of one of its pixels
// is an edge by itself, so glyphs and outlines that touch have the very same
// edges there. Longer edges would be rounded differently, and leave pinholes.
func (b *blitter) glyphAsPolygon(g *glyph, x, y, scale int) {
	for band := range bands(g.h) + 1 {
		columns, above := g.band(band), g.band(band-1)
		for i := range g.w + 1 {
			sides := func(rows byte, dx, dy int) {
				for ; rows != 0; rows &= rows - 1 {
					from := Point{x + i*scale, y + (band*8+bits.TrailingZeros8(rows))*scale}
					b.crossRows(from, Point{from.X + dx, from.Y + dy})
				}
			}
			column := columnAt(columns, i)
			sides(column^columnAt(columns, i-1), 0, scale)
			sides(column^(column<<1|columnAt(above, i)>>7), scale, 0)
		}
	}
	b.paintBetweenBits()
}

// band returns the columns of a band, and none outside the glyph.
func (g *glyph) band(i int) []byte {
	if uint(i) >= uint(bands(g.h)) {
		return nil
	}
	return g.columns[i*g.stride:][:g.w]
}

// columnAt returns 0 past the end.
func columnAt(band []byte, x int) byte {
	if uint(x) < uint(len(band)) {
		return band[x]
	}
	return 0
}

// embolden thickens each stroke to the right. Keeping gaps of one pixel open saves
// dense glyphs, but makes plain letters lopsided. The new picture is put in room.
func (g *glyph) embolden(room []byte, keepGaps bool) {
	gaps := -flag(keepGaps)
	for i := range bands(g.h) {
		from, to := g.band(i), room[i*(g.w+1):][:g.w+1]
		for x := range to {
			to[x] = columnAt(from, x) | columnAt(from, x-1)&^(columnAt(from, x+1)&gaps)
		}
	}
	g.columns, g.stride, g.w, g.advance = room, g.w+1, g.w+1, boldAdvance(g.advance, 1)
}

// outline grows the glyph by a pixel in all eight directions. The new picture is put in room.
func (g *glyph) outline(room []byte) {
	for i := range bands(g.h + 2) {
		from, above, to := g.band(i), g.band(i-1), room[i*(g.w+2):][:g.w+2]
		var left, middle uint
		for x := range to {
			right := uint(columnAt(from, x))<<8 | uint(columnAt(above, x))
			column := left | middle | right
			to[x] = byte((column | column<<1 | column<<2) >> 8)
			left, middle = middle, right
		}
	}
	g.columns, g.stride, g.x, g.y, g.w, g.h = room, g.w+2, g.x-1, g.y-1, g.w+2, g.h+2
}
