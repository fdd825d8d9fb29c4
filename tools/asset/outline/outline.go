// Package outline imports TrueType and OpenType fonts, drawn at one size with no shades.
package outline

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"vole/gfx"
	"vole/tools/asset"
)

// DefaultSize is the size, in pixels to the em, of a font that cart.toml doesn't mention.
// A pixel font gets the largest multiple of its own size that is no larger, or else its own.
const DefaultSize = 16

// lastRune ends the planes of Unicode that have letters, ideographs and symbols.
const lastRune = 0x323af

// inkFrom is how much of a pixel, of 255, an outline must cover. It is under half, so that thin strokes survive.
const inkFrom = 104

// Decode draws the characters that a font has and that are wanted, at a size in pixels to the em, or 0 for the default.
func Decode(data []byte, size int, wanted func(rune) bool) (result *asset.Font, err error) {
	if size < 0 || size > gfx.MaxGlyphSide {
		return nil, fmt.Errorf("size is %d, and must be 1 to %d", size, gfx.MaxGlyphSide)
	}
	defer func() {
		if cause := recover(); cause != nil { // package sfnt doesn't check every offset
			result, err = nil, errors.New("the font is damaged")
		}
	}()
	parsed, err := opentype.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("it is damaged, or not a TrueType or OpenType font (%w)", err)
	}
	var notes asset.Notes
	own := pixelsToTheEm(parsed)
	em := chooseSize(size, own, &notes)
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: em, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	result = &asset.Font{Ascent: face.Metrics().Ascent.Round(), Descent: face.Metrics().Descent.Round(), Notes: notes}
	var buffer sfnt.Buffer
	pixels, lost := 0, 0
	for r := rune(' '); r <= lastRune; r++ {
		if unicode.IsControl(r) || !wanted(r) {
			continue
		}
		index, err := parsed.GlyphIndex(&buffer, r)
		if err != nil || index == 0 {
			continue
		}
		advance, ok := measure(face, r)
		if !ok {
			lost++
			continue
		}
		var edges []upright
		square := own != 0 && em >= own // drawn smaller, a stroke could fall between two pixels
		if square {
			edges, square = uprights(parsed, &buffer, index)
		}
		glyph := fill(r, edges, em/float64(parsed.UnitsPerEm()))
		if !square {
			glyph = draw(face, r)
		}
		glyph.Advance = advance
		pixels += len(glyph.Ink)
		if pixels > asset.MaxPixels {
			return nil, errors.New("it has far more glyphs than fit at this size; choose some with characters in cart.toml")
		}
		result.Glyphs = append(result.Glyphs, glyph)
	}
	if len(result.Glyphs) == 0 {
		return nil, errors.New("the font has no outlines for the characters wanted; Vole doesn't read colour or bitmap-only fonts")
	}
	if lost > 0 {
		result.Notes.Add("left out %d glyphs that have no outline, or are over %d pixels", lost, gfx.MaxGlyphSide)
	}
	return result, nil
}

// chooseSize returns the size to draw at, given the one asked for and a pixel font's own. Either can be 0.
func chooseSize(asked int, own float64, notes *asset.Notes) float64 {
	switch {
	case own == 0:
		return float64(cmp.Or(asked, DefaultSize))
	case asked == 0:
		return own * max(math.Floor(DefaultSize/own), 1)
	}
	even := own * max(math.Round(float64(asked)/own), 1)
	if math.Abs(even-float64(asked)) <= 0.5 {
		return even
	}
	notes.Add("it is a pixel font of size %.0f, so at size %d its strokes are uneven; set size to %.0f, or leave it out", own, asked, even)
	return float64(asked)
}

// measure returns a glyph's advance, and false if it can't be drawn or is too large.
func measure(face font.Face, r rune) (advance int, ok bool) {
	extent, exact, ok := face.GlyphBounds(r)
	limit := fixed.I(gfx.MaxGlyphSide - 2)
	return exact.Round(), ok && max(extent.Max.X-extent.Min.X, extent.Max.Y-extent.Min.Y, exact) <= limit &&
		min(extent.Min.X, extent.Min.Y, -extent.Max.X, -extent.Max.Y) >= -limit
}

// draw inks the pixels that a glyph's outline covers enough of.
func draw(face font.Face, r rune) asset.Glyph {
	area, mask, corner, _, ok := face.Glyph(fixed.Point26_6{}, r)
	shades, isAlpha := mask.(*image.Alpha)
	if !ok || !isAlpha {
		return asset.Glyph{Rune: r}
	}
	return asset.Trace(r, area, func(x, y int) bool {
		return shades.AlphaAt(x-area.Min.X+corner.X, y-area.Min.Y+corner.Y).A >= inkFrom
	})
}
