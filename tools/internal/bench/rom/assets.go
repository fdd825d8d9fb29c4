package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"vole/tools/internal/assettest"
	"vole/tools/internal/bench"
)

// What the large cart has.
const (
	screens, sprites, levels, glyphs = 200, 20000, 500, 7000
	hugeSide                         = 8192
	tracks, trackMinutes             = 10, 3
	paletteColors                    = 200
)

// write leaves a file as one that was saved a while ago.
func write(path string, data []byte) {
	bench.Check(os.MkdirAll(filepath.Dir(path), 0o777))
	bench.Check(os.WriteFile(path, data, 0o666))
	earlier := time.Now().Add(-time.Minute)
	bench.Check(os.Chtimes(path, earlier, earlier))
}

// art is a PNG file of blotches, in which a pixel mostly repeats its neighbour. It
// has up to so many colours from the first on, and one more that is clear or black.
func art(random *rand.Rand, w, h, first, colors int, clear bool) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		pixel := picture.Pix[4*i:][:4]
		switch roll := random.Uint32(); {
		case i >= w && roll&15 < 12:
			copy(pixel, picture.Pix[4*(i-w):])
		case i > 0 && roll&15 < 15:
			copy(pixel, picture.Pix[4*(i-1):])
		case roll>>4&3 != 0 || !clear:
			shade := first + int(roll>>8)%colors
			copy(pixel, []byte{byte(shade), byte(shade * 7), byte(shade*13 + 1), 255})
		}
	}
	if clear {
		picture.Pix[3] = 0
	}
	var file bytes.Buffer
	bench.Check((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture))
	return file.Bytes()
}

// withBlankTiles returns a sheet from [art] with its first tiles erased.
func withBlankTiles(sheet []byte, count int) []byte {
	picture, err := png.Decode(bytes.NewReader(sheet))
	bench.Check(err)
	draw.Draw(picture.(draw.Image), image.Rect(0, 0, 16*count, 16), image.Transparent, image.Point{}, draw.Src)
	var file bytes.Buffer
	bench.Check(png.Encode(&file, picture))
	return file.Bytes()
}

// level has three layers of 200×30 tiles: a full one, and two that are sparser. Its one object is at x.
func level(random *rand.Rand, x int) []byte {
	text := []byte(`<map version="1.8" orientation="orthogonal" width="200" height="30" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="../tiles.png" width="256" height="256"/></tileset>`)
	for _, oneIn := range []int{1, 3, 10} {
		text = fmt.Appendf(text, `<layer name="one in %d" width="200" height="30"><data encoding="csv">`, oneIn)
		for range 200 * 30 {
			tile := 1 + random.IntN(256*oneIn)
			if tile > 256 {
				tile = 0
			}
			text = fmt.Append(text, tile, ",")
		}
		text = append(text[:len(text)-1], "</data></layer>\n"...)
	}
	return fmt.Appendf(text, `<objectgroup><object id="1" name="start" x="%d" y="16"/></objectgroup></map>`, x)
}

// font is a BDF file of 16×16 glyphs, from the first kanji on.
func font(random *rand.Rand, count int) []byte {
	text := fmt.Appendf(nil, "STARTFONT 2.1\nFONT kanji\nSIZE 16 75 75\nFONTBOUNDINGBOX 16 16 0 -2\nCHARS %d\n", count)
	for i := range count {
		text = fmt.Appendf(text, "STARTCHAR x\nENCODING %d\nDWIDTH 16 0\nBBX 16 16 0 -2\nBITMAP\n", 0x4e00+i)
		for range 16 {
			text = fmt.Appendf(text, "%04X\n", random.Uint32()&0xffff)
		}
		text = append(text, "ENDCHAR\n"...)
	}
	return append(text, "ENDFONT\n"...)
}

// music is a WAV file in stereo at 48 kHz, with a tone on each side and some noise.
func music(random *rand.Rand, seconds int) []byte {
	const rate = 48000
	samples, period := make([]int16, 2*rate*seconds), make([]int16, 2*(100+random.IntN(100)))
	for i := range period {
		period[i] = int16(9000 * math.Sin(float64(i/2*(1+i%2))*4*math.Pi/float64(len(period))))
	}
	for i := range samples {
		samples[i] = period[i%len(period)] + int16(random.Uint32()&511)
	}
	return []byte(assettest.WAV(rate, 2, samples))
}

// writeAssets fills a folder with all that the large cart has or, for a small one, with one of each.
func writeAssets(dir string, large bool) {
	random := rand.New(rand.NewPCG(1, 1))
	some := func(count int) int {
		if large {
			return count
		}
		return 1
	}
	each := func(pattern string, count int, file func() []byte) {
		for i := range some(count) {
			write(filepath.Join(dir, fmt.Sprintf(pattern, i)), file())
		}
	}
	each("screens/%05d.png", screens, func() []byte { return art(random, 320, 240, 0, paletteColors, false) })
	each("sprites/%05d.png", sprites, func() []byte { return art(random, 24, 24, random.IntN(paletteColors-8), 8, true) })
	each("levels/%05d.tmx", levels, func() []byte { return level(random, 16) })
	each("music/%05d.wav", tracks, func() []byte { return music(random, some(60*trackMinutes)) })
	write(filepath.Join(dir, "tiles.png"), art(random, 256, 256, 0, paletteColors, true))
	write(filepath.Join(dir, "huge.png"), art(random, some(hugeSide), some(hugeSide), 0, paletteColors, true))
	write(filepath.Join(dir, "kanji.bdf"), font(random, some(glyphs)))
}
