// Package bdf imports bitmap fonts in the Glyph Bitmap Distribution Format,
// turning their character set into Unicode.
package bdf

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/internal/plain"
)

type parser struct {
	font       asset.Font
	properties map[string]string
	box        image.Rectangle // of the font
	advance    int             // of glyphs that don't say
	pixels     int

	inGlyph, inBitmap bool
	glyph             asset.Glyph // its Rune is a code in the font's own character set
	ended             bool
}

// Decode reads a BDF file.
func Decode(data []byte) (*asset.Font, error) {
	p := &parser{}
	for number, line := range asset.Lines(plain.Decode(data)) {
		keyword := strings.Fields(line)[0]
		if err := p.line(strings.ToUpper(keyword), strings.TrimSpace(line[len(keyword):])); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if p.ended {
			return p.finish()
		}
	}
	return nil, errors.New("the font is cut short: it has no ENDFONT")
}

func numbers(text string, count int) ([]int, error) {
	values := make([]int, count)
	fields := append(strings.Fields(text), make([]string, count)...)
	for i := range values {
		value, err := strconv.ParseInt(fields[i], 10, 32)
		if err != nil {
			return values, fmt.Errorf("%.40q is not %d whole numbers", text, count)
		}
		values[i] = int(value)
	}
	return values, nil
}

// bounds reads a width, a height and the bottom left corner, with y up.
func bounds(text string) (image.Rectangle, error) {
	n, err := numbers(text, 4)
	if err == nil && (min(n[0], n[1]) < 0 || max(n[0], n[1]) > 4*gfx.MaxGlyphSide) {
		err = fmt.Errorf("it claims glyphs of %d×%d pixels, and the console's have up to %d a side", n[0], n[1], gfx.MaxGlyphSide)
	}
	return image.Rect(n[2], -n[3]-n[1], n[2]+n[0], -n[3]), err
}

func (p *parser) line(keyword, rest string) (err error) {
	var n []int
	switch {
	case keyword == "COMMENT":
	case p.properties == nil:
		p.properties = map[string]string{}
		if keyword != "STARTFONT" {
			return errors.New("it doesn't begin with STARTFONT, so it is not a BDF font")
		}
	case p.inGlyph:
		return p.glyphLine(keyword, rest)
	case keyword == "STARTCHAR":
		p.inGlyph, p.glyph = true, asset.Glyph{Rune: -1, Bounds: p.box, Advance: cmp.Or(p.advance, p.box.Dx())}
	case keyword == "FONTBOUNDINGBOX":
		p.box, err = bounds(rest)
	case keyword == "DWIDTH":
		n, err = numbers(rest, 1)
		p.advance = n[0]
	case keyword == "BITS_PER_PIXEL" && rest != "1", keyword == "SIZE" && len(strings.Fields(rest)) > 3 && !strings.HasSuffix(rest, " 1"):
		return errors.New("the font is in shades of grey; export it with one bit a pixel")
	case keyword == "ENDFONT":
		p.ended = true
	default:
		p.properties[keyword] = strings.Trim(rest, `"`)
	}
	return err
}

func (p *parser) glyphLine(keyword, rest string) (err error) {
	var n []int
	glyph := &p.glyph
	switch {
	case keyword == "ENDCHAR":
		if len(glyph.Ink) != glyph.Bounds.Dx()*glyph.Bounds.Dy() {
			return fmt.Errorf("the glyph should have %d rows", glyph.Bounds.Dy())
		}
		p.inGlyph, p.inBitmap, p.font.Glyphs = false, false, append(p.font.Glyphs, *glyph)
	case p.inBitmap:
		row, err := hex.DecodeString(keyword + strings.Repeat("0", len(keyword)%2))
		if err != nil || len(row)*8 < glyph.Bounds.Dx() {
			return fmt.Errorf("%.40q is not a row of %d pixels in hex", keyword, glyph.Bounds.Dx())
		}
		p.pixels += glyph.Bounds.Dx()
		if p.pixels > asset.MaxPixels {
			return fmt.Errorf("the font has more than %d megapixels", asset.MaxPixels>>20)
		}
		for x := range glyph.Bounds.Dx() {
			glyph.Ink = append(glyph.Ink, row[x/8]<<(x%8)&0x80 != 0)
		}
	case keyword == "ENCODING":
		n, err = numbers(rest, 1)
		glyph.Rune = rune(n[0])
	case keyword == "DWIDTH":
		n, err = numbers(rest, 1)
		glyph.Advance = n[0]
	case keyword == "BBX":
		glyph.Bounds, err = bounds(rest)
	case keyword == "BITMAP":
		p.inBitmap = true
	}
	return err
}

func (p *parser) finish() (*asset.Font, error) {
	font := &p.font
	metric := func(name string, fallback int) int {
		if n, err := numbers(p.properties[name], 1); err == nil {
			return n[0]
		}
		return fallback
	}
	font.Ascent, font.Descent = metric("FONT_ASCENT", -p.box.Min.Y), metric("FONT_DESCENT", p.box.Max.Y)
	charset := p.properties["CHARSET_REGISTRY"] + "-" + p.properties["CHARSET_ENCODING"]
	if parts := strings.Split(p.properties["FONT"], "-"); charset == "-" && len(parts) == 15 {
		charset = parts[13] + "-" + parts[14]
	}
	toRune, err := converter(strings.ToLower(charset))
	if err != nil {
		return nil, err
	}
	for i := range font.Glyphs {
		font.Glyphs[i].Rune = toRune(font.Glyphs[i].Rune)
	}
	all := len(font.Glyphs)
	font.Glyphs = slices.DeleteFunc(font.Glyphs, func(g asset.Glyph) bool { return g.Rune < 0 })
	slices.SortStableFunc(font.Glyphs, func(a, b asset.Glyph) int { return cmp.Compare(a.Rune, b.Rune) })
	font.Glyphs = slices.CompactFunc(font.Glyphs, func(a, b asset.Glyph) bool { return a.Rune == b.Rune })
	if len(font.Glyphs) == 0 {
		return nil, errors.New("the font has no glyphs with a character")
	}
	if lost := all - len(font.Glyphs); lost > 0 {
		font.Notes.Add("left out %d glyphs that have no character of their own in Unicode", lost)
	}
	return font, nil
}
