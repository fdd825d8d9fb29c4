package capture

import (
	"bytes"
	"compress/lzw"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"math/rand/v2"
	"os"
	"testing"
)

func decodeGIF(path string) *gif.GIF {
	return must(gif.DecodeAll(bytes.NewReader(must(os.ReadFile(path)))))
}

func TestGIFShowsEachTickExactlyAndOnTime(t *testing.T) {
	const ticks = 14
	for name, scene := range scenes {
		for scale := 1; scale <= 2; scale++ {
			t.Run(fmt.Sprint(name, " at ", scale), func(t *testing.T) {
				want := pictures(t, scene.source(ticks))
				got := decodeGIF(record(t, "a.gif", scene.source(ticks), Options{Scale: scale}))
				shown := image.NewRGBA(image.Rect(0, 0, got.Config.Width, got.Config.Height))
				now := 0
				for i, picture := range got.Image {
					draw.Draw(shown, picture.Rect, picture, picture.Rect.Min, draw.Over)
					for end := now + got.Delay[i]; now < end; now += minDelay {
						tick := min(now*ticksPerSecond/100, ticks-1)
						if !sameAt(shown, want[tick], scale) && !sameAt(shown, want[min(tick+1, ticks-1)], scale) {
							t.Fatalf("at %d/100 s it shows neither tick %d nor the next", now, tick)
						}
					}
				}
				if !sameAt(shown, want[ticks-1], scale) {
					t.Error("it doesn't end on the last tick")
				}
			})
		}
	}
}

func TestGIFLastsAsLongAsTheRun(t *testing.T) {
	for _, c := range []struct {
		scene             string
		ticks, rate, want int
	}{
		{"corners", 600, 0, 1000}, {"corners", 600, 30, 1000}, {"corners", 600, 7, 1000}, {"corners", 90, 49, 150},
		{"corners", 1, 0, 2}, {"corners", 3, 1, 5}, {"blank", 600, 0, 1000}, {"blank", 42000, 1, 70000},
	} {
		total := 0
		for _, delay := range decodeGIF(record(t, "a.gif", scenes[c.scene].source(c.ticks), Options{GIFRate: c.rate})).Delay {
			total += delay
			if delay < minDelay {
				t.Errorf("%+v: a delay of %d", c, delay)
			}
		}
		if total != c.want {
			t.Errorf("%+v: it lasts %d", c, total)
		}
	}
}

func TestLZWDecodesToThePlaces(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var encoder lzwEncoder
	for trial := range 1500 {
		symbolBits, longestRun := 2+random.IntN(7), 1+random.IntN(1<<random.IntN(8))
		length := 1 + random.IntN(1<<random.IntN(18))
		var places [256]byte
		for value := range places {
			places[value] = byte(random.IntN(1 << symbolBits))
		}
		var pixels, want []byte
		for values := 1 + random.IntN(256); len(pixels) < length; {
			value := byte(random.IntN(values))
			for range 1 + random.IntN(longestRun) {
				pixels, want = append(pixels, value), append(want, places[value])
			}
		}
		encoder.encode(pixels, &places, symbolBits)
		got, err := io.ReadAll(lzw.NewReader(bytes.NewReader(encoder.codes), lzw.LSB, symbolBits))
		if err != nil || !bytes.Equal(got, want) {
			t.Fatalf("trial %d: %d pixels of %d, %v", trial, len(got), len(want), err)
		}
	}
}

func TestGIFComesCloseToThousandsOfColours(t *testing.T) {
	want := pictures(t, scene(dusk).source(1))[0]
	got := image.NewRGBA(wholeScreen)
	draw.Draw(got, wholeScreen, decodeGIF(record(t, "a.gif", scene(dusk).source(1), Options{})).Image[0], image.Point{}, draw.Src)
	squares, worst := 0, 0
	for i := range want.Pix {
		miss := int(got.Pix[i]) - int(want.Pix[i])
		squares, worst = squares+miss*miss, max(worst, miss, -miss)
	}
	if mean := squares / (3 * screenSize); mean > 4*4 || worst > 32 {
		t.Errorf("a channel's mean squared error is %d, and its worst error %d", mean, worst)
	}
}
