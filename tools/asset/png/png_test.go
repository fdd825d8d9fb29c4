package png

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func chunk(kind, body string) string {
	sum := crc32.ChecksumIEEE([]byte(kind + body))
	return string(binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), kind+body...), sum))
}

const afterHeader = 33

func TestColoursAreNotPremultiplied(t *testing.T) {
	wide := image.NewNRGBA64(image.Rect(0, 0, 2, 1))
	wide.SetNRGBA64(0, 0, color.NRGBA64{R: 0x1234, G: 0x5678, B: 0x9abc, A: 0x0100})
	wide.SetNRGBA64(1, 0, color.NRGBA64{R: 0xffff})
	Equal(t, "pixels", [2]asset.Color(Must(Decode([]byte(Encode(wide)))).Pixels), [2]asset.Color{0x0112569a, 0})
}

func TestIndicesAreKept(t *testing.T) {
	indexed := image.NewPaletted(image.Rect(0, 0, 3, 1), color.Palette{color.Black, color.NRGBA{}, color.Black})
	copy(indexed.Pix, "\x02\x01\x00")
	m := Must(Decode([]byte(Encode(indexed))))
	Equal(t, "indices", string(m.Indices), "\x02\x01\x00")
	Equal(t, "pixels", [3]asset.Color(m.Pixels), [3]asset.Color{asset.Opaque, 0, asset.Opaque})
}

func TestRefusals(t *testing.T) {
	file := PNG(Art("rg b."))
	sized := func(side string) string {
		return signature + chunk("IHDR", side+side+"\x08\x06\x00\x00\x00") + file[afterHeader:]
	}
	for data, want := range map[string]string{
		"\xff\xd8\xff":            "not a PNG",
		sized("\x00\x01\x00\x00"): "65536×65536",
		sized("\x00\x00\x10\x00"): "cut short",
		file[:afterHeader] + chunk("acTL", "\x00\x00\x00\x02\x00\x00\x00\x00") + file[afterHeader:]: "animated PNG",
	} {
		_, err := Decode([]byte(data))
		Refused(t, err, want)
	}
	for length := len(signature); length < len(file); length++ {
		_, err := Decode([]byte(file[:length]))
		Refused(t, err, "cut short")
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(PNG(Art("rg b."))))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Decode(data); err == nil {
			Equal(t, "pixels", len(m.Pixels), m.Width*m.Height)
		}
	})
}
