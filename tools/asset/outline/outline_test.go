package outline

import (
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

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
