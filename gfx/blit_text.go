package gfx

import "math/bits"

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
		g := b.chip.glyph(with.font, char)
		if with.bold != 0 {
			g = g.emboldened(b.glyph[0][:])
		}
		if with.outline != 0 {
			g = g.outlined(b.glyph[1][:])
		}
		if plain {
			for band := range bands(g.h) {
				b.stencil(g.columns[band*g.stride:][:g.w], x+g.x+b.offsetX, y+g.y+band*8+b.offsetY, min(g.h-band*8, 8))
			}
		} else {
			b.glyphAsRects(&g, x+g.x*scale, y+g.y*scale, scale)
		}
		x += g.advance * scale
		if !b.spend(g.w * g.h) {
			return
		}
	}
}

// plainText sets each line of the built-in font in b.line, and draws it whole.
func (b *blitter) plainText(text string, x, y, lineHeight int) {
	upper, lower := &b.line[0], &b.line[1]
	width := 0
	draw := func() {
		b.stencil(upper[:width], x, y, 8)
		b.stencil(lower[:width], x, y+8, LineHeight-8)
	}
	for _, char := range text {
		if char == '\n' {
			draw()
			width, y = 0, y+lineHeight
			continue
		}
		entry := romAt(int(char & 255))
		if char > 255 {
			entry, _ = romEntry(char)
		}
		// The next character overwrites whatever is copied past this one's advance.
		*(*[romBandSize]byte)(upper[width:]) = [romBandSize]byte(entry[:romBandSize])
		*(*[romBandSize]byte)(lower[width:]) = [romBandSize]byte(entry[romBandSize:])
		width += int(entry[romEntrySize-1])
	}
	draw()
}

// stencil draws the top h rows of a band at a point of the target.
func (b *blitter) stencil(columns []byte, x, y, h int) {
	if r := (rect{x, y, x + len(columns), y + h}).intersect(b.clip); !r.empty() {
		b.kernels.Stencil(b.at(r.left, r.top), b.stride, columns[r.left-x:r.right-x], r.top-y, r.height(), b.paint.color)
	}
}

// glyphAsRects draws a glyph at a point of the drawing, a run down a column at a time.
func (b *blitter) glyphAsRects(g *glyph, x, y, scale int) {
	for band := range bands(g.h) {
		for i, column := range g.columns[band*g.stride:][:g.w] {
			for left := x + i*scale; column != 0 && !b.stopped; {
				first := bits.TrailingZeros8(column)
				last := first + bits.TrailingZeros8(^(column >> first))
				b.fillRect(rect{left, y + (band*8+first)*scale, left + scale, y + (band*8+last)*scale})
				b.spend(b.clip.area() >> 8)
				column = column >> last << last
			}
		}
	}
}

// column returns 0 outside the glyph.
func (g *glyph) column(band, x int) byte {
	if uint(band) >= uint(bands(g.h)) || uint(x) >= uint(g.w) {
		return 0
	}
	return g.columns[band*g.stride+x]
}

// emboldened thickens each stroke to the right, except where that would close a gap.
func (g glyph) emboldened(room []byte) glyph {
	bold := glyph{room, g.w + 1, g.x, g.y, g.w + 1, g.h, boldAdvance(g.advance, 1)}
	for band := range bands(g.h) {
		for x := range bold.w {
			room[band*bold.stride+x] = g.column(band, x) | g.column(band, x-1)&^g.column(band, x+1)
		}
	}
	return bold
}

// outlined grows the glyph by a pixel in all eight directions.
func (g glyph) outlined(room []byte) glyph {
	grown := glyph{room, g.w + 2, g.x - 1, g.y - 1, g.w + 2, g.h + 2, g.advance}
	for band := range bands(grown.h) {
		var left, middle uint
		for x := range grown.w {
			right := uint(g.column(band, x))<<8 | uint(g.column(band-1, x))
			column := left | middle | right
			room[band*grown.stride+x] = byte((column | column<<1 | column<<2) >> 8)
			left, middle = middle, right
		}
	}
	return grown
}
