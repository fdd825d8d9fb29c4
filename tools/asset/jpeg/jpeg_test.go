package jpeg

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

// Each file in testdata is 32×16 as it is stored, red on the left and blue on the right.
func sample(name string) []byte {
	if name == "sideways" { // as a camera held upright writes it
		const exif = "\xff\xe1\x00\x22Exif\x00\x00" + "MM\x00*\x00\x00\x00\x08" + "\x00\x01" + "\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" + "\x00\x00\x00\x00"
		return slices.Insert(sample("baseline"), 2, []byte(exif)...)
	}
	return Must(os.ReadFile("testdata/" + name + ".jpg"))
}

func near(a, b asset.Color) bool {
	ar, ag, ab, aa := a.Channels()
	br, bg, bb, ba := b.Channels()
	return max(ar-br, br-ar, ag-bg, bg-ag, ab-bb, bb-ab) <= 4 && aa == ba
}

func TestKindsOfFile(t *testing.T) {
	for name, height := range map[string]int{"progressive": 16, "baseline": 16, "sideways": 32} {
		m := Must(Decode(sample(name))).Flipped(Orientation(sample(name)))
		first, last := m.Pixels[0], m.Pixels[len(m.Pixels)-1]
		if m.Height != height || !near(first, Red) || !near(last, Blue) {
			t.Errorf("%s is %d×%d, from %x to %x", name, m.Width, m.Height, first, last)
		}
	}
	Equal(t, "a quarter turn clockwise", Sketch(Art("rg bw").Flipped(Orientation(sample("sideways")))), "br wg")
}

func TestRefusals(t *testing.T) {
	whole := sample("progressive")
	resized := func(size string) []byte {
		return bytes.Replace(whole, []byte("\x08\x00\x10\x00\x20"), []byte("\x08"+size), 1)
	}
	for want, data := range map[string][]byte{
		"not a JPEG":           []byte("<html>"),
		"damaged or cut short": whole[:len(whole)-40],
		"megapixels":           resized("\xff\xff\xff\xff"),
		"file is cut short":    resized("\x10\x00\x10\x00"),
		"scans":                append(bytes.Clone(whole), bytes.Repeat([]byte("\xff\xda"), maxScans)...),
	} {
		_, err := Decode(data)
		Refused(t, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	for _, name := range []string{"progressive", "baseline", "sideways"} {
		f.Add(sample(name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		flip := Orientation(data)
		if m, err := Decode(data); err == nil {
			Equal(t, "pixels", len(m.Flipped(flip).Pixels), m.Width*m.Height)
		}
	})
}
