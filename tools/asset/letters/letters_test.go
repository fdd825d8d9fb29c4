package letters

import (
	"fmt"
	"strings"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

var cells = asset.Sheet{Width: 3, Height: 3}

// summary gives each glyph's character, bounds and advance.
func summary(font *asset.Font) string {
	text := fmt.Sprint(font.Ascent, "+", font.Descent)
	for _, g := range font.Glyphs {
		text += fmt.Sprintf(" %q%v%d", g.Rune, g.Bounds, g.Advance)
	}
	return text
}

func TestAGridHoweverItIsColoured(t *testing.T) {
	const art = "....w.ww.... ....w.ww.... ............"
	shadowed := Art(art)
	shadowed.Pixels[2*12+5] = asset.Opaque | 0x101020
	for name, m := range map[string]*asset.Image{
		"clear": Art(art), "red": Art(strings.ReplaceAll(art, "w", "r")), "on paper": Art(strings.NewReplacer(".", "w", "w", "b").Replace(art)), "shadowed": shadowed,
	} {
		Equal(t, name, summary(Must(Decode(m, Options{Grid: cells}))), `2+1 ' '(0,0)-(0,0)3 '!'(1,-2)-(2,0)3 '"'(0,-2)-(2,0)3`)
	}
	font := Must(Decode(Art(art), Options{Grid: cells, Letters: " e\u0301\r\nA", Gap: 1}))
	Equal(t, "proportional", summary(font), `2+1 ' '(0,0)-(0,0)2 'A'(0,-2)-(2,0)3 'é'(0,-2)-(1,0)2`)
	Equal(t, "notes on a short list", len(Must(Decode(Art(art), Options{Grid: cells, Letters: " A"})).Notes), 1)
}

func TestAGridOf256IsTheIBMPCs(t *testing.T) {
	m := asset.NewImage(16, 16)
	m.Pixels['A'], m.Pixels[0x82] = White, White
	font := Must(Decode(m, Options{Grid: asset.Sheet{Width: 1, Height: 1}}))
	Equal(t, "glyphs", summary(font), `1+0 ' '(0,0)-(0,0)1 'A'(0,-1)-(1,0)1 '\u00a0'(0,0)-(0,0)1 'é'(0,-1)-(1,0)1`)
}

func TestARowWithSeparators(t *testing.T) {
	font := Must(Decode(Art("rw.r..rw.w.r rw.r..rwww.r"), Options{Letters: "i u"}))
	Equal(t, "glyphs", summary(font), `2+0 ' '(0,0)-(0,0)2 'i'(0,-2)-(1,0)2 'u'(0,-2)-(3,0)4`)
}

func TestRefusals(t *testing.T) {
	for want, options := range map[string]Options{
		"frame = [8, 8]": {}, "2 cells": {Grid: cells, Letters: "abc"}, "too small": {Grid: asset.Sheet{Width: 9, Height: 1}}, "empty": {Grid: cells, Letters: "a"},
	} {
		_, err := Decode(Art("....w. ....w. ......"), options)
		Refused(t, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte{0, 255, 7, 255, 0, 0}, uint8(3), uint8(1), uint8(0), "ab")
	f.Fuzz(func(t *testing.T, pixels []byte, width, side, margin uint8, letters string) {
		m := asset.NewImage(int(width)+1, len(pixels)/(int(width)+1)+1)
		for i, p := range pixels {
			m.Pixels[i] = asset.RGBA(p, p<<3, p<<5, p)
		}
		grid := asset.Sheet{Width: int(side), Height: int(side), Margin: int(margin & 3), Spacing: int(margin >> 6)}
		if font, err := Decode(m, Options{grid, letters, int(margin >> 2 & 1)}); err == nil && (font.Ascent < 1 || font.Descent < 0) {
			t.Errorf("got %s", summary(font))
		}
	})
}
