package outline

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	. "vole/tools/internal/assettest"
)

func some(r rune) bool { return r == ' ' || r == 'I' || r == 'Ж' || r == 'あ' }

func TestGlyphsStandOnTheBaseline(t *testing.T) {
	font := Must(Decode(goregular.TTF, 20, some))
	Equal(t, "glyphs", len(font.Glyphs), 3)
	space, letter := font.Glyphs[0], font.Glyphs[1]
	if len(space.Ink) != 0 || space.Advance < 4 || letter.Bounds.Max.Y != 0 || letter.Bounds.Dy() < 13 || letter.Bounds.Dy() > font.Ascent || !slices.Contains(letter.Ink, true) {
		t.Errorf("space %+v, I %+v", space, letter)
	}
}

func TestAPixelFontsStrokesAreNeverDoubled(t *testing.T) {
	// Its hyphen is four pixels by one at size 10, and lies 0.41 of a pixel off the grid.
	bar := Must(os.ReadFile("testdata/bar.ttf"))
	for size, scale := range map[int]int{0: 1, 10: 1, 20: 2, 30: 3} {
		font := Must(Decode(bar, size, func(r rune) bool { return r == '-' }))
		if hyphen := font.Glyphs[0]; hyphen.Bounds.Size() != image.Pt(4, 1).Mul(scale) || slices.Contains(hyphen.Ink, false) || len(font.Notes) > 0 {
			t.Errorf("at size %d: %+v, %q", size, hyphen, font.Notes)
		}
	}
	if notes := Must(Decode(bar, 13, func(rune) bool { return true })).Notes; len(notes) != 1 || !strings.Contains(notes[0], "set size to 10") {
		t.Errorf("at size 13 the notes are %q", notes)
	}
	Equal(t, "the pixel size of a smooth font", pixelsToTheEm(Must(sfnt.Parse(goregular.TTF))), 0)
}

func FuzzPixelFont(f *testing.F) {
	f.Add(Must(os.ReadFile("testdata/bar.ttf")))
	f.Fuzz(func(t *testing.T, data []byte) {
		if font, err := Decode(data, 0, func(r rune) bool { return r == '-' }); err == nil && font.Glyphs[0].Bounds.Dx() > 255 {
			t.Errorf("got %v", font.Glyphs[0].Bounds)
		}
	})
}

func TestRefusals(t *testing.T) {
	_, err := Decode(goregular.TTF[:len(goregular.TTF)/2], 16, some)
	Refused(t, err, "damaged")
	_, err = Decode(goregular.TTF, 5000, some)
	Refused(t, err, "size")
}

func FuzzDecode(f *testing.F) {
	f.Add(uint32(0), []byte{0})
	f.Fuzz(func(t *testing.T, at uint32, patch []byte) {
		data := slices.Clone(goregular.TTF)
		copy(data[int(at)%len(data):], patch)
		if font, err := Decode(data, 12, some); err == nil && len(font.Glyphs) == 0 {
			t.Error("no glyphs and no error")
		}
	})
}
