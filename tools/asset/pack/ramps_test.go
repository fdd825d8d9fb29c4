package pack

import (
	"slices"
	"testing"

	"vole/gfx"
	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

// shades returns a row of distinct colours that the default palette lacks.
func shades(count int, blue uint8) *asset.Image {
	m := asset.NewImage(count, 1)
	for i := range m.Pixels {
		m.Pixels[i] = asset.RGBA(uint8(i), uint8(i>>8*40), blue, 255)
	}
	return m
}

func TestARampThatTheCodeNamesKeepsItsColours(t *testing.T) {
	for _, colors := range []int{180, 600} {
		c := Must(tryCart(t, map[string]string{
			"game.go":          "package game\n\nvar sky = gfx.RampSky + 3 // not gfx.RampPink\n",
			"weather/storm.go": "package weather\n\nvar flash = RampFire\n",
			"game_test.go":     "package game\n\nvar _ = gfx.RampBrown\n",
			"assets/art.png":   PNG(shades(colors, 251)),
		}))
		got, base := c.Screen().Palette(), gfx.DefaultPalette()
		for ramp, want := range map[gfx.Color]bool{gfx.RampSky: true, gfx.RampFire: true, gfx.RampPink: false, gfx.RampBrown: false} {
			Equal(t, "whether a ramp is kept", slices.Equal(got[ramp:][:gfx.RampLength], base[ramp:][:gfx.RampLength]), want)
		}
		Equal(t, "whether the art is exact", len(c.Report.Notes) == 0, colors == 180)
	}
}

func TestNamingARampPacksTheArtAgain(t *testing.T) {
	dir := Write(t, t.TempDir(), map[string]string{"game.go": "package game\n", "assets/art.png": PNG(shades(9, 251))})
	Must(Generate(dir))
	Write(t, dir, map[string]string{"game.go": "package game\n\nvar ember = gfx.RampFire\n"})
	Equal(t, "changed", Must(Generate(dir)).Changed, true)
}
