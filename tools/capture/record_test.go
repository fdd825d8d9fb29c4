package capture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"vole/gfx/picture"
)

func TestPNGKeepsIndicesAtEveryScale(t *testing.T) {
	want := pictures(t, scene(scrolling).source(1))[0]
	var frame picture.Frame
	_ = scene(scrolling).source(1)(t.Context(), func(tick Tick) error { frame = tick.CopyTo(frame); return nil })
	for _, scale := range []int{1, 3} {
		path := must(SavePNG(filepath.Join(t.TempDir(), "a.png"), frame, Options{Scale: scale}))
		got := must(png.Decode(bytes.NewReader(must(os.ReadFile(path))))).(*image.Paletted)
		colors := image.NewRGBA(got.Rect)
		draw.Draw(colors, got.Rect, got, image.Point{}, draw.Src)
		if !sameAt(colors, want, scale) || got.ColorIndexAt(50*scale, 60*scale) != uint8(frame.Pixels[60*frame.Width+50]) {
			t.Errorf("it differs at scale %d", scale)
		}
	}
}

func TestAGIFInMemoryIsTheFile(t *testing.T) {
	source, options := scene(scrolling).source(30), Options{Scale: 2}
	path := must(Record(t.Context(), filepath.Join(t.TempDir(), "a.gif"), source, options))
	if !bytes.Equal(must(GIF(t.Context(), source, options)), must(os.ReadFile(path))) {
		t.Error("they differ")
	}
}

func TestInterruptionLeavesTheOldFile(t *testing.T) {
	for _, name := range []string{"a.gif", "a.apng", "a.wav", "a.mp4"} {
		folder := t.TempDir()
		path := filepath.Join(folder, name)
		if CheckFormat(path) != nil {
			continue
		}
		must(0, os.WriteFile(path, []byte("old"), 0o666))
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Record(ctx, path, scene(func(s *stage, tick int) {
			specks(s, tick)
			if tick == 20 {
				cancel()
			}
		}).source(100), Options{})
		cancel()
		if !errors.Is(err, context.Canceled) || string(must(os.ReadFile(path))) != "old" || len(must(os.ReadDir(folder))) != 1 {
			t.Errorf("%s: got %v and %v", name, err, must(os.ReadDir(folder)))
		}
	}
}

func TestKeepExistingNumbersTheName(t *testing.T) {
	first := record(t, "a.gif", scene(specks).source(2), Options{})
	second := must(Record(t.Context(), first, scene(specks).source(9), Options{KeepExisting: true}))
	if filepath.Base(second) != "a-2.gif" || len(decodeGIF(first).Image) != 2 {
		t.Errorf("it went to %s", second)
	}
}

func TestTheFileIsTheSameOnOneCore(t *testing.T) {
	for _, name := range []string{"a.gif", "a.apng"} {
		source := scenes["palette cycling"].source(40)
		one, all := record(t, name, source, Options{Background: true}), record(t, name, source, Options{})
		if !bytes.Equal(must(os.ReadFile(one)), must(os.ReadFile(all))) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestMemoryDoesNotGrowWithLength(t *testing.T) {
	for _, name := range []string{"a.gif", "a.apng", "a.wav"} {
		var live []uint64
		record(t, name, scene(func(s *stage, tick int) {
			scenes["corners"](s, tick)
			if tick == 1500 || tick == 5000 { // the buffers have reached their sizes by the first
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				live = append(live, memory.HeapAlloc)
			}
		}).source(5001), Options{})
		if live[1] > live[0]+100<<10 {
			t.Errorf("%s: memory went from %d to %d", name, live[0], live[1])
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		name    string
		ticks   int
		options Options
		want    string
	}{
		{"a.avi", 1, Options{}, "must end in .gif"},
		{"a.gif", 0, Options{}, "no ticks"},
		{"a.gif", 1, Options{Scale: 17}, "from 1 to 16"},
		{"a.gif", 1, Options{GIFRate: 60}, "from 1 to 50"},
		{"missing/a.gif", 1, Options{}, "can't write it"},
	} {
		folder := t.TempDir()
		_, err := Record(t.Context(), filepath.Join(folder, c.name), scene(specks).source(c.ticks), c.options)
		if err == nil || !strings.Contains(err.Error(), c.want) || len(must(os.ReadDir(folder))) > 0 {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
