package gif

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"testing"

	. "vole/tools/internal/assettest"
)

// sample has four patches on a canvas of 3×1, the last of which overruns it.
func sample() []byte {
	palette := color.Palette{color.RGBA{}, color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}, color.RGBA{B: 255, A: 255}}
	patch := func(x int, pix string) *image.Paletted {
		return &image.Paletted{Pix: []byte(pix), Stride: len(pix), Rect: image.Rect(x, 0, x+len(pix), 1), Palette: palette}
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &gif.GIF{
		Image:    []*image.Paletted{patch(0, "\x01\x01\x01"), patch(0, "\x02\x00"), patch(1, "\x03"), patch(2, "\x02\x02")},
		Disposal: []byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalBackground, gif.DisposalNone},
		Delay:    []int{0, 1, 2, 50},
		Config:   image.Config{Width: 4, Height: 1},
	}); err != nil {
		panic(err)
	}
	file.Bytes()[6] = 3
	return file.Bytes()
}

func TestFramesAreAsABrowserShowsThem(t *testing.T) {
	var got string
	for _, frame := range Must(Decode(sample())).Frames {
		got += fmt.Sprint(Sketch(frame.Image), " ", frame.Duration/3, ", ")
	}
	Equal(t, "frames", got, "rrr 100, grr 100, rbr 20, r.g 500, ")
}

func TestRefusals(t *testing.T) {
	file := sample()
	for length := 4; length < len(file); length++ {
		_, err := Decode(file[:length])
		Refused(t, err, "cut short")
	}
	copy(file[6:], "\xff\xff\xff\xff")
	_, err := Decode(file)
	Refused(t, err, "65535×65535")
}

func FuzzDecode(f *testing.F) {
	f.Add(sample())
	f.Fuzz(func(t *testing.T, data []byte) {
		if p, err := Decode(data); err == nil && len(p.Frames) == 0 {
			t.Error("no frames and no error")
		}
	})
}
