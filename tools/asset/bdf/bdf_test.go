package bdf

import (
	"fmt"
	"strings"
	"testing"

	. "vole/tools/internal/assettest"
)

func font(registry, encoding string, code int) string {
	return fmt.Sprintf(`STARTFONT 2.1
FONTBOUNDINGBOX 4 6 0 -1
CHARSET_REGISTRY "%s"
CHARSET_ENCODING "%s"
STARTCHAR one
ENCODING %d
DWIDTH 5 0
BBX 3 2 1 -1
BITMAP
A0
40
ENDCHAR
STARTCHAR nameless
ENCODING -1
BBX 0 0 0 0
BITMAP
ENDCHAR
ENDFONT
`, registry, encoding, code)
}

func TestGlyphs(t *testing.T) {
	text := font("ISO10646", "1", 0x1f600)
	for _, spelling := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", " \r\n\r\n"), strings.ToLower(text)} {
		f := Must(Decode([]byte(spelling)))
		Equal(t, "font", fmt.Sprint(f.Ascent, f.Descent, f.Glyphs, len(f.Notes)), "5 1 [{128512 (1,-1)-(4,1) 5 [true false true false true false]}] 1")
	}
}

func TestCharacterSets(t *testing.T) {
	for want, text := range map[rune]string{
		'é': font("iso8859", "1", 0xe9), 'Ж': font("ISO8859", "5", 0xb6), '╔': font("ibm", "437", 0xc9), '♥': font("IBM", "CP437", 3),
		'あ': font("JISX0208.1983", "0", 0x2422), 'ю': font("KOI8", "R", 0xc0), '啊': font("GB2312.1980", "0", 0x3021), '가': font("KSC5601.1987", "0", 0x3021),
		'я': font("microsoft", "cp1251", 0xff),
	} {
		Equal(t, string(want), Must(Decode([]byte(text))).Glyphs[0].Rune, want)
	}
}

func TestRefusals(t *testing.T) {
	text := font("ISO10646", "1", 65)
	for data, want := range map[string]string{
		text[:len(text)-9]:                        "cut short",
		font("klingon", "1", 65):                  "klingon",
		strings.Replace(text, "40\n", "", 1):      "line 11",
		strings.Replace(text, "3 2", "9999 9", 1): "9999×9",
	} {
		_, err := Decode([]byte(data))
		Refused(t, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(font("ibm", "437", 65)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if font, err := Decode(data); err == nil {
			for _, glyph := range font.Glyphs {
				Equal(t, "pixels", len(glyph.Ink), glyph.Bounds.Dx()*glyph.Bounds.Dy())
			}
		}
	})
}
