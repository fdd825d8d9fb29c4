package bmfont

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	. "vole/tools/internal/assettest"
)

var disk = Disk{"a page.png": "ww.w .w.w ww..", "b.png": "w"}

func all(rune) bool { return true }

const text = `info face="Caf` + "\xe9" + ` x=9" size=-5 padding=0,0,0,0
common lineHeight=6 base=4 scaleW=4 scaleH=3 pages=2 packed=0
page id=0 file="a page.png"
page id=1 file="b.png"
chars count=4
char id=74   x=0 y=0 width=3 height=3 xoffset=1  yoffset=2 xadvance=4 page=0 chnl=15
char id=34   x=3 y=0 width=1 height=2 xoffset=-1 yoffset=0 xadvance=2 page=0 chnl=15 letter="""
char id=32   x=0 y=0 width=0 height=0 xoffset=0  yoffset=0 xadvance=3 page=0 chnl=15 letter=" "
char id=8226 x=0 y=0 width=1 height=1 xoffset=0  yoffset=1 xadvance=2 page=1 chnl=15
kernings count=0
`

const asXML = `<?xml version="1.0" encoding="ISO-8859-1"?>
<font><info face="R&D"/><common lineHeight="6" base="4"/>
<pages><page id="0" file="a page.png"/><page id="1" file="b.png"/></pages><chars>
<char id="74" x="0" y="0" width="3" height="3" xoffset="1" yoffset="2" xadvance="4.2" page="0"/>
<char id="34" x="3" y="0" width="1" height="2" xoffset="-1" yoffset="0" xadvance="2" letter="&quot;"/>
<char id="32" x="0" y="0" width="0" height="0" xadvance="3"/>
<char id="8226" x="0" y="0" width="1" height="1" xoffset="0" yoffset="1" xadvance="2" page="1"/>
</chars></font>`

func binary() string {
	block := func(kind int, body string) string { return Fields(1, kind, 4, len(body)) + body }
	char := func(id, x, width, height, left, top, advance, page int) string {
		return Fields(4, id, 2, x, 2, 0, 2, width, 2, height, 2, left, 2, top, 2, advance, 1, page, 1, 15)
	}
	return "BMF\x03" + block(1, strings.Repeat("\x00", 15)) + block(2, Fields(2, 6, 2, 4, 2, 4, 2, 3, 2, 2, 1, 0, 4, 0)) + block(3, "a page.png\x00b.png\x00") +
		block(4, char(74, 0, 3, 3, 1, 2, 4, 0)+char(34, 3, 1, 2, -1, 0, 2, 0)+char(32, 0, 0, 0, 0, 0, 3, 0)+char(8226, 0, 1, 1, 0, 1, 2, 1))
}

func TestEveryFormGivesTheSameFont(t *testing.T) {
	const want = "&{4 2 [{32 (0,0)-(0,0) 3 []} {34 (-1,-4)-(0,-2) 2 [true true]} " +
		"{74 (1,-2)-(3,1) 4 [true true false true true true]} {8226 (0,-3)-(1,-2) 2 [true]}] []}"
	for name, data := range map[string]string{
		"text": text, "XML": asXML, "binary": binary(),
		"Notepad":       "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n"),
		"tabs and case": strings.NewReplacer(" x", "\tX", "char ", "Char ").Replace(text),
		"UTF-16":        Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(asXML)),
	} {
		Equal(t, name+" is known", Is([]byte(data)), true)
		Equal(t, name, fmt.Sprint(Must(Decode("f.fnt", []byte(data), disk, all))), want)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"b.png", "c.png", `its page "c.png"`}, {"page=1", "page=2", "no such page"}, {"x=3", "x=30", "outside"},
		{"width=3", "width=three", `line 6: char needs a number for width, and has "three"`}, {"width=3", "width=300", "over 255"},
		{"packed=0", "packed=1", "channels"}, {"lineHeight=6", "lineHeight=0", "lineHeight"},
	} {
		_, err := Decode("f.fnt", []byte(strings.Replace(text, c[0], c[1], 1)), disk, all)
		Refused(t, err, c[2])
	}
	_, err := Decode("f.fnt", []byte(binary()[:100]), disk, all)
	Refused(t, err, "cut short")
}

func FuzzDecode(f *testing.F) {
	for _, data := range []string{text, asXML, binary()} {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		font, err := Decode("f.fnt", data, disk, all)
		for i := 0; err == nil && i < len(font.Glyphs); i++ {
			if g := font.Glyphs[i]; len(g.Ink) != g.Bounds.Dx()*g.Bounds.Dy() || i > 0 && g.Rune <= font.Glyphs[i-1].Rune {
				t.Errorf("glyph %d is %+v", i, g)
			}
		}
	})
}
