// Package outline imports TrueType and OpenType fonts, drawn at one size with no shades.
package outline

import (
	"errors"
	"fmt"
	"image"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"vole/gfx"
	"vole/tools/asset"
)

// DefaultSize is the size, in pixels to the em, of a font that cart.toml doesn't mention.
const DefaultSize = 16

// lastRune ends the planes of Unicode that have letters, ideographs and symbols.
const lastRune = 0x323af

// inkFrom is how much of a pixel, of 255, an outline must cover. It is under half, so that thin strokes survive.
const inkFrom = 104

// Decode draws the characters that a font has and that are wanted, at a size in pixels to the em.
func Decode(data []byte, size int, wanted func(rune) bool) (result *asset.Font, err error) {
	if size < 1 || size > gfx.MaxGlyphSide {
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
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	result = &asset.Font{Ascent: face.Metrics().Ascent.Round(), Descent: face.Metrics().Descent.Round()}
	var buffer sfnt.Buffer
	pixels, lost := 0, 0
	for r := rune(' '); r <= lastRune; r++ {
		if unicode.IsControl(r) || !wanted(r) {
			continue
		}
		if index, err := parsed.GlyphIndex(&buffer, r); err != nil || index == 0 {
			continue
		}
		glyph, ok := draw(face, r)
		if !ok {
			lost++
			continue
		}
		if pixels += len(glyph.Ink); pixels > asset.MaxPixels {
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

func draw(face font.Face, r rune) (asset.Glyph, bool) {
	extent, advance, ok := face.GlyphBounds(r)
	if limit := fixed.I(gfx.MaxGlyphSide - 2); !ok || max(extent.Max.X-extent.Min.X, extent.Max.Y-extent.Min.Y, advance) > limit || min(extent.Min.X, extent.Min.Y, -extent.Max.X, -extent.Max.Y) < -limit {
		return asset.Glyph{}, false
	}
	area, mask, corner, _, ok := face.Glyph(fixed.Point26_6{}, r)
	shades, isAlpha := mask.(*image.Alpha)
	if !ok || !isAlpha {
		return asset.Glyph{}, false
	}
	inked := func(x, y int) bool { return shades.AlphaAt(x-area.Min.X+corner.X, y-area.Min.Y+corner.Y).A >= inkFrom }
	glyph := asset.Glyph{Rune: r, Advance: advance.Round()}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if inked(x, y) {
				glyph.Bounds = glyph.Bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	for y := glyph.Bounds.Min.Y; y < glyph.Bounds.Max.Y; y++ {
		for x := glyph.Bounds.Min.X; x < glyph.Bounds.Max.X; x++ {
			glyph.Ink = append(glyph.Ink, inked(x, y))
		}
	}
	return glyph, true
}
