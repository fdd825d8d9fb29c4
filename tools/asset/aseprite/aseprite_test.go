package aseprite

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"strings"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func sized(body string) string              { return Fields(4, len(body)+4) + body }
func newChunk(kind int, body string) string { return sized(Fields(2, kind) + body) }
func text(s string) string                  { return Fields(2, len(s)) + s }

func deflate(data string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	Must(w.Write([]byte(data)))
	w.Close()
	return packed.String()
}

func frame(milliseconds int, chunks ...string) string {
	return sized(Fields(2, 0xf1fa, 2, len(chunks), 2, milliseconds, 6, 0) + strings.Join(chunks, ""))
}

// file is 4×2 and indexed, with 3 transparent.
func file(flags int, frames ...string) []byte {
	return []byte(Fields(4, 0, 2, 0xa5e0, 2, len(frames), 2, 4, 2, 2, 2, 8, 4, flags, 2, 70, 8, 0, 1, 3, 99, 0) + strings.Join(frames, ""))
}

func palette() string {
	return newChunk(oldPaletteChunk, Fields(2, 1, 1, 0, 1, 4)+"\xff\x00\x00\x00\xff\x00\x00\x00\xff\xfe\xfe\xfe")
}

func newLayer(name string, flags, kind, depth, opacity int) string {
	return newChunk(layerChunk, Fields(2, flags, 2, kind, 2, depth, 6, 0, 1, opacity, 3, 0)+text(name)+Fields(4, 0))
}

func newCel(layer, x, z, kind int, body string) string {
	return newChunk(celChunk, Fields(2, layer, 2, x, 2, 0, 1, 255, 2, kind, 2, z, 5, 0)+body)
}

func row(pixels string) string { return Fields(2, len(pixels), 2, 1) + pixels }

func rich() []byte {
	return file(hasLayerOpacity,
		frame(0, palette(),
			newLayer("back", visibleLayer|backgroundLayer, 0, 0, 0), newLayer("top", visibleLayer, 0, 0, 255),
			newLayer("off", 0, groupLayer, 0, 0), newLayer("inside", visibleLayer, 0, 1, 255), newLayer("photo", visibleLayer|referenceLayer, 0, 0, 255),
			newChunk(tagsChunk, Fields(2, 1, 8, 0, 2, 0, 2, 2, 1, 2, 2, 0, 10, 0)+text("bounce")),
			newChunk(sliceChunk, Fields(4, 1, 4, 2, 4, 0)+text("hit")+Fields(4, 1, 4, -1, 4, 2, 4, 3, 4, 4, 4, 5, 4, 6)), newChunk(userDataChunk, Fields(4, 1)+text("ouch")),
			newCel(0, 0, 0, rawCel, row("\x03\x00")), newCel(1, -1, 0, compressedCel, Fields(2, 4, 2, 1)+deflate("\x01\x03\x01\x02")),
			newCel(3, 0, 0, rawCel, row("\x02\x02\x02\x02")), newCel(4, 0, 0, rawCel, row("\x02\x02\x02\x02"))),
		frame(250, newCel(0, 0, 0, linkedCel, Fields(2, 0)), newCel(1, -1, -1, linkedCel, Fields(2, 0))),
		frame(10))
}

func sketch(p *asset.Picture) (frames string) {
	for _, frame := range p.Frames {
		frames += fmt.Sprint(Sketch(frame.Image), " ", frame.Duration/asset.Millisecond, ", ")
	}
	return frames
}

func TestLayersCelsTagsAndSlices(t *testing.T) {
	p := Must(Decode(rich(), asset.Choice{}))
	Equal(t, "frames", sketch(p), "wgb. .... 70, wrb. .... 250, .... .... 10, ")
	Equal(t, "indices", string(p.Frames[0].Image.Indices[:4]), "\x03\x01\x02\x03")
	Equal(t, "clips", fmt.Sprint(p.Clips), "[{bounce [0 1 2 1] 0 false}]")
	Equal(t, "slices", fmt.Sprint(p.Slices), "[{hit 1 -1 2 3 4 0 0 0 0 5 6 ouch}]")
	Equal(t, "omitted", Sketch(Must(Decode(rich(), asset.Choose([]string{"back"}))).Frames[0].Image), ".gb. ....")
}

func tilemap() []byte {
	tiles := deflate("\x03\x03\x03\x03" + "\x00\x01\x02\x03")
	return file(hasLayerOpacity, frame(1, palette(),
		newChunk(tilesetChunk, Fields(4, 0, 4, 6, 4, 2, 2, 2, 2, 2, 16, 0)+text("")+Fields(4, len(tiles))+tiles),
		newLayer("map", visibleLayer, tilemapLayer, 0, 255),
		newCel(0, 0, 0, tilemapCel, Fields(2, 2, 2, 1, 2, 32, 4, 0xff, 4, 0x100, 4, 0x200, 4, 0x400, 10, 0)+deflate(Fields(4, 0x101, 4, 0x401)))))
}

func TestTilemapsFlip(t *testing.T) {
	Equal(t, "frames", sketch(Must(Decode(tilemap(), asset.Choice{}))), "grrb .bg. 1, ")
}

func TestAGroupsOpacityCountsOnlyIfTheHeaderSays(t *testing.T) {
	only := frame(1, palette(), newLayer("group", visibleLayer, groupLayer, 0, 128), newLayer("a", visibleLayer, 0, 1, 255), newCel(1, 0, 0, rawCel, row("\x00")))
	for flags, want := range map[int]asset.Color{hasLayerOpacity: Red, hasLayerOpacity | hasGroupBlend: 0x80ff0000} {
		Equal(t, "pixel", Must(Decode(file(flags, only), asset.Choice{})).Frames[0].Image.Pixels[0], want)
	}
}

func TestPlayOrder(t *testing.T) {
	for want, c := range map[string][2]int{"[1 2 3]": {0, 0}, "[3 2 1 3 2 1]": {1, 2}, "[3 2 1 2]": {3, 0}, "[1 2 3 2 1 2 3]": {2, 3}} {
		Equal(t, "order", fmt.Sprint(PlayOrder(1, 3, c[0], c[1])), want)
	}
}

func TestBlendModes(t *testing.T) {
	const back, front = 0xff4080c0, 0xffc04080
	for mode, want := range [...]asset.Color{
		front, 0xff302060, 0xffd0a0e0, 0xff6041c0, 0xff404080, 0xffc080c0, 0xffffabff, 0xff020081, 0xffa140c0,
		0xff6060c0, 0xff804040, 0xffa08080, 0xffc64686, 0xff4080c0, 0xffc64686, 0xff3979b9, 0xffffc0ff, 0xff004040, 0xff55ffff,
	} {
		got := unpack(blend(back, front, mode, 255))
		for i, channel := range unpack(want) {
			if max(got[i]-channel, channel-got[i]) > 1 {
				t.Errorf("mode %d: got %x, want %x", mode, got, want)
			}
		}
		Equal(t, "over nothing", blend(0, front, mode, 255), front)
	}
}

func TestRefusals(t *testing.T) {
	whole := rich()
	for length := range whole {
		_, err := Decode(whole[:length], asset.Choice{})
		Refused(t, err, "cut short")
	}
	copy(whole[8:], "\xff\xff\xff\xff")
	_, err := Decode(whole, asset.Choice{})
	Refused(t, err, "65535×65535")
	_, err = Decode([]byte("ASEF\x00\x01"), asset.Choice{})
	Refused(t, err, "Adobe")
}

func FuzzDecode(f *testing.F) {
	f.Add(rich())
	f.Add(tilemap())
	f.Fuzz(func(t *testing.T, data []byte) {
		if p, err := Decode(data, asset.Choice{}); err == nil && len(p.Frames) == 0 {
			t.Error("no frames and no error")
		}
	})
}
