package colors

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"vole/gfx"
	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

// shades returns a row of distinct colours that the default palette lacks.
func shades(first, count int) *asset.Image {
	m := asset.NewImage(count, 1)
	for i := range m.Pixels {
		m.Pixels[i] = asset.RGBA(uint8(first+i), uint8((first+i)>>8*40), 251, 255)
	}
	return m
}

func exact(a *Assignment, m *asset.Image) bool {
	for i, index := range a.Indexed(m).Pixels {
		if m.Pixels[i] != 0 && a.Palette[index] != m.Pixels[i].RGB() {
			return false
		}
	}
	return true
}

func assign(reserved int, images ...*asset.Image) *Assignment {
	var sources []Source
	for i, m := range images {
		sources = append(sources, Source{File: string(rune('a' + i)), Images: []*asset.Image{m}})
	}
	return Assign(gfx.DefaultPalette(), reserved, sources)
}

func TestColoursAreExactWhileTheyFit(t *testing.T) {
	base := gfx.DefaultPalette()
	art := shades(0, 225)
	art.Pixels[0] = asset.FromRGB(base[gfx.Coral])
	a := assign(gfx.NamedColors, art)
	Equal(t, "exact", exact(a, art) && len(a.Notes) == 0, true)
	Equal(t, "named colours", [32]gfx.RGB(a.Palette[:]), [32]gfx.RGB(base[:]))
	Equal(t, "coral", a.Indexed(art).Pixels[0], gfx.Coral)
}

func TestIndexedArtKeepsItsIndices(t *testing.T) {
	palette := gfx.Palette{Red.RGB(), Green.RGB(), Red.RGB()}
	art := Art("rr.gb")
	art.Indices = []uint8{2, 0, 7, 0, 1}
	got := Assign(palette, 3, []Source{{Images: []*asset.Image{art}}}).Indexed(art)
	Equal(t, "indices", [5]gfx.Color(got.Pixels), [5]gfx.Color{2, 0, 7, 1, 255})
	Equal(t, "key", got.Key, 7)
}

func TestAPhotographDoesNotSpoilPixelArt(t *testing.T) {
	photo := asset.NewImage(256, 256)
	for i := range photo.Pixels {
		photo.Pixels[i] = asset.RGBA(uint8(i), uint8(i>>8), uint8(i>>9+i&255/2), 255)
	}
	art := shades(0, 20)
	a := assign(gfx.NamedColors, photo, art)
	Equal(t, "the art is exact", exact(a, art), true)
	if len(a.Notes) != 1 || a.Notes[0].File != "a" || !strings.Contains(a.Notes[0].Text, "reduced") {
		t.Errorf("notes: %v", a.Notes)
	}
	squares := 0.0
	for i, index := range a.Indexed(photo).Pixels {
		for which := range 3 {
			squares += math.Pow(float64(channel(asset.FromRGB(a.Palette[index]), which)-channel(photo.Pixels[i], which)), 2)
		}
	}
	if rms := math.Sqrt(squares / 3 / 65536); rms > 5.5 { // 204 even squares would give 4.7
		t.Errorf("the error is %.2f", rms)
	}
}

func TestSpareImagesGiveWay(t *testing.T) {
	wanted, spare := shades(0, 224), shades(300, 10)
	a := Assign(gfx.DefaultPalette(), gfx.NamedColors, []Source{{Images: []*asset.Image{spare}, Spare: true}, {Images: []*asset.Image{wanted}}})
	Equal(t, "exact", exact(a, wanted), true)
}

func TestPartialAlphaAndTheKey(t *testing.T) {
	art := &asset.Image{Width: 3, Height: 1, Pixels: []asset.Color{0x7f000000, 0x80000000, 0}}
	a := assign(gfx.NamedColors, art)
	got := a.Indexed(art)
	Equal(t, "clear", [3]bool{got.Pixels[0] == got.Key, got.Pixels[1] == got.Key, got.Pixels[2] == got.Key}, [3]bool{true, false, true})
	Equal(t, "note", a.Notes[0].Text, "of 2 pixels with partial alpha, 1 became solid and 1 clear")

	full := shades(0, 257)
	full.Pixels[256] = 0
	got = assign(0, full).Indexed(full)
	for i, index := range got.Pixels {
		Equal(t, "clear where crowded", got.Crowded && index == got.Key, i == 256)
	}
}

func TestSearchFindsTheNearest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	distance := func(a, b asset.Color) (sum int) {
		for i := range 3 {
			sum += weight(i) * (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i))
		}
		return sum
	}
	palette := make([]asset.Color, 50)
	for i := range palette {
		palette[i] = asset.Color(random.Uint32())
	}
	search := newSearch(palette)
	for range 2000 {
		c := asset.Color(random.Uint32())
		for _, other := range palette {
			if distance(other, c) < distance(palette[search.nearest(c)], c) {
				t.Fatalf("%x is nearer to %x", other, c)
			}
		}
	}
}
