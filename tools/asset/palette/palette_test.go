package palette

import (
	"fmt"
	"strings"
	"testing"

	. "vole/tools/internal/assettest"
)

func spellings() [][2]string {
	return [][2]string{
		{".hex", "ff0000\n0080FF\nff0000\n"},
		{".hex", "\ufeff#ff0000 \r\n\r\n#0080ff\r\n#ff0000"},
		{".hex", "ff0000bb\r0080ffbb\rff000000\r"},
		{".txt", ";paint.net Palette File\nFFff0000\nFF0080ff ; sky\n00ff0000\n"},
		{".gpl", "GIMP Palette\nName: Two\nColumns: 4\n#\n255   0   0\tRed one\n  0 128 255\n255 0 0 ff0000\n"},
		{".gpl", "GIMP Palette\nChannels: RGBA\n255 0 0 0 a\n0 128 255 255 b\n255 0 0 9 c\n"},
		{".pal", "JASC-PAL\r\n0100\r\n3\r\n255 0 0\r\n0 128 255\r\n255 0 0\r\n"},
		{".pal", Chunk("RIFF", "PAL "+Chunk("data", "\x00\x03\x03\x00\xff\x00\x00\x00\x00\x80\xff\x00\xff\x00\x00\x00"))},
		{".act", "\xff\x00\x00\x00\x80\xff\xff" + strings.Repeat("\x00", 761) + "\x00\x03\xff\xff"},
	}
}

func TestEverySpellingKeepsOrderAndDuplicates(t *testing.T) {
	for _, file := range spellings() {
		Equal(t, fmt.Sprintf("%.30q", file[1]), fmt.Sprint(Decode([]byte(file[1]), file[0])), "[{255 0 0} {0 128 255} {255 0 0}] <nil>")
	}
	Equal(t, "6 bits", fmt.Sprint(Must(Decode([]byte(strings.Repeat("\x3f\x00\x20", 256)), ".pal"))[255]), "{255 0 130}")
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "no colours",
		":10010000214601360121470136\n": "Intel HEX",
		"ff0000\n\nff00\n":              "line 3",
		"GIMP Palette\n0 0 256\n":       "line 2",
		"JASC-PAL\n0100\n2\n0 0 0\n":    "the file has 1",
	} {
		_, err := Decode([]byte(text), ".hex")
		Refused(t, err, want)
	}
}

func TestOtherTextIsNotPaintNET(t *testing.T) {
	for text, want := range map[string]bool{"; Paint.NET\nFF000000": true, "FF000000\nFFFFFFFF": true, "hello\n": false, "12345678\n20260101\n": false, "": false} {
		Equal(t, text, IsPaintNET([]byte(text)), want)
	}
}

func TestStripsAreReadAtAnyScale(t *testing.T) {
	for _, scale := range []int{1, 8} {
		Equal(t, "strip", fmt.Sprint(Strip(Enlarge(Art("rrb g.."), scale))), fmt.Sprint("[{255 0 0} {255 0 0} {0 0 255} {0 255 0}] ", scale))
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range spellings() {
		f.Add(file[0], []byte(file[1]))
	}
	f.Fuzz(func(t *testing.T, extension string, data []byte) {
		IsPaintNET(data)
		if colors, err := Decode(data, extension); err == nil && len(colors) == 0 {
			t.Error("no colours and no error")
		}
	})
}
