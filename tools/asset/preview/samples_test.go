package preview

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset"
	"vole/tools/asset/load"
	"vole/tools/asset/pack"
	. "vole/tools/internal/assettest"
	"vole/tools/internal/need"
)

func eachSample(t *testing.T, kinds []load.Kind, check func(t *testing.T, path string)) {
	root := Samples(t)
	if err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		kind := load.KindOf(path)
		if entry.Name() == "map.json" {
			kind = load.Map
		} else if strings.Contains(path, "paintnet") && !entry.IsDir() {
			kind = load.Palette
		}
		if slices.Contains(kinds, kind) && !strings.HasSuffix(path, ".ref.png") {
			t.Run(path[len(root)+1:], func(t *testing.T) { check(t, path) })
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
}

// refusal returns the word that a sample should be refused with, if it should.
func refusal(path string) string {
	for part, word := range map[string]string{"oblique": "oblique", "-be-": "RIFX"} {
		if strings.Contains(path, part) {
			return word
		}
	}
	return ""
}

func readPNG(path string) *asset.Image {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	return FromImage(Must(png.Decode(file)))
}

// reference returns the picture beside a sample that shows a frame of it, or nil.
func reference(p *Preview, frame int) *asset.Image {
	stem := strings.TrimSuffix(p.Path, filepath.Ext(p.Path))
	if p.Kind == load.Map {
		return readPNG(stem + ".ref.png")
	}
	if numbered := readPNG(fmt.Sprintf("%s_%02d.png", stem, frame+1)); numbered != nil || p.Kind != load.Picture {
		return numbered
	}
	strip, size := readPNG(stem+".png"), p.Picture.Frames[0].Image.Bounds()
	if strip == nil || (frame+1)*size.Dx() > strip.Width {
		return nil
	}
	return strip.Crop(size.Add(image.Pt(frame*size.Dx(), 0)))
}

func fitsTheConsole(m *asset.Image) bool {
	colors := map[asset.Color]bool{}
	for i, c := range m.Pixels {
		if i > 0 && c == m.Pixels[i-1] {
			continue
		}
		colors[c] = true
		if c.Translucent() {
			return false
		}
	}
	return len(colors) <= 256
}

func differences(got, want *asset.Image) int {
	if got.Bounds() != want.Bounds() {
		return math.MaxInt
	}
	count := 0
	for i, c := range want.Pixels {
		if got.Pixels[i] != c {
			count++
		}
	}
	return count
}

func TestEverySampleImportsAndMatchesItsReference(t *testing.T) {
	compared := 0
	eachSample(t, []load.Kind{load.Picture, load.Map, load.Palette, load.Font}, func(t *testing.T, path string) {
		p, err := Open(path, 0)
		if word := refusal(path); word != "" {
			Refused(t, err, path, word)
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		if err := pack.Check(p.Asset); err != nil {
			t.Error(err)
		}
		for frame := range p.Len() {
			got, want := Must(p.Draw(frame)), reference(p, frame)
			if want == nil {
				continue
			}
			if strings.HasSuffix(path, "1.gif") { // it has a pink ground, where its strip is clear
				Equal(t, "pixels that differ", differences(FromImage(got).Without(0xff19d7), want), 0)
			} else if fitsTheConsole(want) {
				Equal(t, fmt.Sprint("pixels that differ in frame ", frame), differences(FromImage(got), want), 0)
				compared++
			} else if off := differences(p.Picture.Frames[frame].Image, want); strings.Contains(path, "blend_hue") {
				// Aseprite's own hue mode errs where two channels are equal.
				Equal(t, "few pixels differ", off < len(want.Pixels)/50, true)
			} else {
				Equal(t, "pixels that differ before reduction", off, 0)
			}
		}
	})
	t.Log(compared, "pictures matched")
}

func ffmpeg(path string, options ...string) []int16 {
	data := Must(exec.Command("ffmpeg", slices.Concat([]string{"-v", "error", "-i", path}, options, []string{"-f", "s16le", "-"})...).Output())
	samples := make([]int16, len(data)/2)
	Must(binary.Decode(data, binary.LittleEndian, samples))
	return samples
}

func TestEverySoundSampleAgreesWithFFmpeg(t *testing.T) {
	need.Program(t, "ffmpeg")
	eachSample(t, []load.Kind{load.Recording}, func(t *testing.T, path string) {
		p := Must(Open(path, 0))
		recording, err := p.Recording()
		if word := refusal(path); word != "" || err != nil {
			Refused(t, err, path, word)
			Equal(t, "refused", word != "", true)
			return
		}
		want := &asset.Recording{Samples: ffmpeg(path)}
		want.Channels = len(want.Samples) / recording.Frames()
		if want.Channels != recording.Channels {
			want = want.Mono()
		}
		if !slices.Equal(recording.Samples, want.Samples) && !strings.Contains(path, "24bit-4byte") { // ffmpeg takes that one for floats
			t.Errorf("the samples differ, at %.1f dB", Decibels(recording.Samples, want.Samples))
		}
		Equal(t, "a loop", recording.LoopEnd, 0)
		if frames := Must(p.Sound()); len(frames) > 1000 {
			left := make([]int16, len(frames))
			for i, frame := range frames {
				left[i] = frame.L
			}
			// The two resamplers differ in the top of the band.
			if margin := Decibels(left, ffmpeg(path, "-af", "pan=mono|c0=c0", "-ar", "48000")); margin < 30 {
				t.Errorf("played, it differs at %.1f dB", margin)
			}
		}
	})
}

func TestOggAndMP3(t *testing.T) {
	need.Program(t, "ffmpeg")
	for _, name := range []string{"a.ogg", "a.mp3", "a.flac"} {
		path := filepath.Join(t.TempDir(), name)
		if exec.Command("ffmpeg", "-f", "lavfi", "-i", "sine=d=2", path).Run() != nil {
			need.Lacking(t, "this ffmpeg can't write "+name)
		}
		if frames := len(Must(Must(Open(path, 0)).Sound())); frames != 96000 {
			t.Errorf("%s has %d frames", name, frames)
		}
		if err := os.Truncate(path, Must(os.Stat(path)).Size()*3/4-100); err != nil {
			t.Fatal(err)
		}
		_, err := Must(Open(path, 0)).Sound()
		Refused(t, err, name, "cut short")
	}
}
