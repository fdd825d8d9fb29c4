// Package bmfont imports AngelCode's BMFont format, in its text, XML and binary forms, with the pictures that it names.
package bmfont

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"unicode"
	"unicode/utf8"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/letters"
)

// Limits, well above those of a whole Chinese font.
const maxChars, maxPages = 1 << 17, 256

// A description is what a file says, in any of its forms.
type description struct {
	lineHeight, base int
	packed, kerned   bool
	pages            map[int]string
	chars            []char
}

type char struct {
	id, page, advance int
	part              image.Rectangle // of its page
	offset            image.Point     // from the pen, at the top of the line
}

// Decode reads the font at path. It takes only the characters that are wanted.
func Decode(path string, data []byte, files asset.Files, wanted func(rune) bool) (*asset.Font, error) {
	d, err := parse(data)
	if err != nil {
		return nil, err
	}
	if err := d.check(); err != nil {
		return nil, err
	}
	ascent := min(max(d.base, 0), d.lineHeight)
	font := &asset.Font{Ascent: ascent, Descent: d.lineHeight - ascent}
	if d.kerned {
		font.Notes.Add("its kerning was left out")
	}
	for _, page := range slices.Sorted(maps.Keys(d.pages)) {
		m, err := files.Image(asset.Beside(path, d.pages[page]))
		if err != nil {
			return nil, fmt.Errorf("its page %q: %w", d.pages[page], err)
		}
		var chars []char
		var parts []image.Rectangle
		for _, c := range d.chars {
			if c.page != page {
				continue
			}
			if !c.part.Empty() && !c.part.Overlaps(m.Bounds()) {
				return nil, fmt.Errorf("character %d lies outside its page %q, which is %d×%d; export the font again", c.id, d.pages[page], m.Width, m.Height)
			}
			chars, parts = append(chars, c), append(parts, c.part)
		}
		// Letters are cropped closely, so the paper shows best in the page as a whole.
		if !slices.Contains(m.Pixels, 0) {
			parts = []image.Rectangle{m.Bounds()}
		}
		ink := letters.NewInk(m, parts, &font.Notes)
		for _, c := range chars {
			r := rune(c.id)
			if c.id == -1 { // what stands in for a missing character
				r = utf8.RuneError
			}
			if utf8.ValidRune(r) && !unicode.IsControl(r) && wanted(r) {
				glyph := ink.Glyph(r, c.part, c.offset.Sub(image.Pt(0, ascent)))
				glyph.Advance = c.advance
				font.Glyphs = append(font.Glyphs, glyph)
			}
		}
	}
	if len(font.Glyphs) == 0 {
		return nil, errors.New("it has none of the characters wanted")
	}
	font.Glyphs = letters.Ordered(font.Glyphs)
	return font, nil
}

func (d *description) check() error {
	switch {
	case d.lineHeight < 1 || d.lineHeight > gfx.MaxGlyphSide:
		return fmt.Errorf("its lineHeight is %d, and must be 1 to %d", d.lineHeight, gfx.MaxGlyphSide)
	case len(d.chars) == 0:
		return errors.New("it lists no characters")
	case len(d.chars) > maxChars || len(d.pages) > maxPages:
		return fmt.Errorf("Vole reads up to %d characters on %d pages; export fewer", maxChars, maxPages) //nolint:staticcheck // a name
	case d.packed:
		return errors.New(`its letters are packed into the colour channels; export it without "Pack chars in multiple channels"`)
	}
	pixels := 0
	for _, c := range d.chars {
		if _, ok := d.pages[c.page]; !ok {
			return fmt.Errorf("character %d is on page %d, and the font names no such page", c.id, c.page)
		}
		if max(c.part.Dx(), c.part.Dy(), c.advance, c.offset.X, -c.offset.X, c.offset.Y, -c.offset.Y) > gfx.MaxGlyphSide {
			return fmt.Errorf("character %d is over %d pixels in size, offset or advance; export the font smaller", c.id, gfx.MaxGlyphSide)
		}
		pixels += c.part.Dx() * c.part.Dy()
	}
	if pixels > asset.MaxPixels {
		return fmt.Errorf("its letters have over %d megapixels in all; export fewer", asset.MaxPixels>>20)
	}
	return nil
}
