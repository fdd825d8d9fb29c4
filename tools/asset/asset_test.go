package asset_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func TestFlipsApplyTheDiagonalFirst(t *testing.T) {
	for flip, want := range map[asset.Flip]string{
		0: "rgb w.. ...", asset.FlipX: "bgr ..w ...", asset.FlipY: "w.. rgb ...",
		asset.FlipDiagonal: "rw. g.. b..", asset.FlipDiagonal | asset.FlipX: "wr. .g. .b.",
	} {
		canvas := asset.NewImage(3, 3)
		canvas.Draw(Art("rgb w.."), image.Point{}, flip, asset.Untinted)
		Equal(t, fmt.Sprint("flip ", flip), Sketch(canvas), want)
	}
}

func TestTicksKeepAnAnimationsLength(t *testing.T) {
	const ms = asset.Millisecond
	Equal(t, "four of 40 ms", fmt.Sprint(asset.Ticks([]asset.Duration{40 * ms, 40 * ms, 40 * ms, 40 * ms, 40 * ms})), "[2 3 2 3 2]")
	Equal(t, "very short", fmt.Sprint(asset.Ticks([]asset.Duration{ms, ms, 1000 * ms})), "[1 1 60]")
}

func tone(rate int, hertz float64) *asset.Recording {
	r := &asset.Recording{Rate: rate, Channels: 1, Samples: make([]int16, rate/4)}
	for i := range r.Samples {
		r.Samples[i] = int16(math.Round(20000 * math.Sin(2*math.Pi*hertz*float64(i)/float64(rate))))
	}
	return r
}

func TestResamplingKeepsTonesAndRemovesAliases(t *testing.T) {
	for _, c := range []struct {
		from, to     int
		hertz, wants float64
	}{
		{44100, 48000, 1000, 1000}, {44100, 48000, 18000, 18000}, {8000, 48000, 3000, 3000}, {11127, 48000, 2000, 2000},
		{192000, 48000, 15000, 15000}, {96000, 48000, 30000, 0}, {44100, 30000, 17000, 0},
	} {
		got, want := tone(c.from, c.hertz).Resampled(c.to).Samples, tone(c.to, c.wants).Samples
		for i := 500; i < len(want)-500; i++ {
			if off := int(got[i]) - int(want[i]); max(off, -off) > 10 { // 66 dB down
				t.Errorf("%+v: frame %d is off by %d", c, i, off)
				break
			}
		}
	}
}

func TestResamplingMovesTheLoop(t *testing.T) {
	r := tone(24000, 100)
	r.LoopStart, r.LoopEnd = 1000, r.Frames()
	r = r.Resampled(48000)
	Equal(t, "loop", [2]int{r.LoopStart, r.LoopEnd}, [2]int{2000, 12000})
}

func TestBakingBlendsATranslucentLayerAndKeepsItsAnimation(t *testing.T) {
	layer := func(tint asset.Color, cells ...asset.Cell) *asset.Layer {
		return &asset.Layer{Columns: 2, Rows: 1, TileWidth: 2, TileHeight: 1, Tint: tint, Cells: cells}
	}
	ground, water := asset.NewCell(1, 0), asset.NewCell(2, 0)
	original := &asset.World{
		Tiles:  []asset.Tile{{}, {Image: Art("rr")}, {Image: Art("b."), Frames: []asset.TileFrame{{Tile: 2, Duration: 5}, {Tile: 3, Duration: 7}}}, {Image: Art(".g")}},
		Levels: []*asset.Level{{Layers: []*asset.Layer{layer(asset.Untinted, ground, ground), layer(0x40ffffff, water, 0)}}},
	}
	w := Must(original.Baked(true))
	Equal(t, "the original", original.Levels[0].Layers[1].Cells[0], water)
	Equal(t, "the ground", w.Levels[0].Layers[0].Cells[0], ground)
	number := w.Levels[0].Layers[1].Cells[0].Tile()
	Equal(t, "base", w.Tiles[number].Base, 2)
	Equal(t, "first frame", [2]asset.Color(w.Tiles[w.FrameAt(number, 4)].Image.Pixels), [2]asset.Color{0xffbf0040, 0})
	Equal(t, "second frame", [2]asset.Color(w.Tiles[w.FrameAt(number, 5)].Image.Pixels), [2]asset.Color{0, 0xffbf4000})
}

// Solid colours take a short cut, which must come to what the general sums do.
func TestSolidColoursMixAsTiledRoundsThem(t *testing.T) {
	multiply := func(a, b int) int { return (a*b + a*b>>16 + 1<<15) >> 16 }
	for opacity := range 256 {
		for top := 0; top < 256; top += 5 {
			for under := 0; under < 256; under += 3 {
				left := 65535 - multiply(65535, opacity*257)
				alpha := multiply(65535, opacity*257) + multiply(65535, left)
				sum := min((multiply(top*257, opacity*257)+multiply(under*257, left))*65535/alpha, 65535)
				want := uint8((sum + 128 - (sum+128)>>8) >> 8)
				if got := asset.RGBA(uint8(top), 0, 0, 255).Over(asset.RGBA(uint8(under), 0, 0, 255), opacity); got != asset.RGBA(want, 0, 0, 255) {
					t.Fatalf("%d over %d at %d is %x, want %d", top, under, opacity, got, want)
				}
			}
		}
	}
}
