package capture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"vole/audio"
	"vole/tools/internal/need"
)

// decode has ffmpeg read a file, and returns it in a raw form.
func decode(t *testing.T, path, form string) []byte {
	t.Helper()
	need.Program(t, "ffmpeg")
	out, err := exec.Command("ffmpeg", slices.Concat([]string{"-v", "error", "-xerror", "-i", path}, strings.Fields(form), []string{"-"})...).Output()
	if err != nil {
		t.Fatalf("ffmpeg can't read %s: %v", path, err)
	}
	return out
}

// decodePictures returns the frames of a file, and checks that there are 60 a second.
func decodePictures(t *testing.T, path string, scale int) []*image.RGBA {
	area := image.Rectangle{Max: wholeScreen.Max.Mul(scale)}
	var all []*image.RGBA
	for pixels := range slices.Chunk(decode(t, path, "-fps_mode passthrough -f rawvideo -pix_fmt rgba"), 4*screenSize*scale*scale) {
		all = append(all, &image.RGBA{Pix: pixels, Stride: 4 * area.Dx(), Rect: area})
	}
	rate := must(exec.Command("ffprobe", "-v", "error", "-select_streams", "v", "-show_entries", "stream=r_frame_rate", "-of", "csv=p=0", path).Output())
	if !bytes.HasPrefix(rate, []byte("60/1")) {
		t.Errorf("%s has the frame rate %s", path, rate)
	}
	return all
}

func decodeSound(t *testing.T, path string) []audio.Frame {
	data := decode(t, path, "-f s16le")
	sound := make([]audio.Frame, len(data)/soundFrameBytes)
	must(binary.Decode(data, binary.LittleEndian, sound))
	return sound
}

func TestAPNGHasEveryTickExactly(t *testing.T) {
	const ticks = 14
	all := maps.Clone(scenes)
	all["thousands of colours"] = dusk
	for name, scene := range all {
		scale := 1 + len(name)%2
		t.Run(fmt.Sprint(name, " at ", scale), func(t *testing.T) {
			want := pictures(t, scene.source(ticks))
			got := decodePictures(t, record(t, "a.apng", scene.source(ticks), Options{Scale: scale}), scale)
			if len(got) != ticks {
				t.Fatalf("%d frames", len(got))
			}
			for tick := range got {
				if !sameAt(got[tick], want[tick], scale) {
					t.Fatalf("tick %d differs", tick)
				}
			}
		})
	}
}

func TestWAVHasEverySample(t *testing.T) {
	var want []audio.Frame
	source := scene(flash).source(200)
	_ = source(t.Context(), func(frame Tick) error { want = append(want, frame.Sound[:]...); return nil })
	recorded := record(t, "a.WAV", source, Options{})
	if !slices.Equal(decodeSound(t, recorded), want) {
		t.Error("the samples differ")
	}
	saved := must(SaveWAV(filepath.Join(t.TempDir(), "b.wav"), want, Options{}))
	if !bytes.Equal(must(os.ReadFile(saved)), must(os.ReadFile(recorded))) {
		t.Error("SaveWAV and Record differ")
	}
}

func TestAWAVThatWillBeTooLongIsRefusedBeforehand(t *testing.T) {
	const sixHoursTwelve = (6*60 + 12) * 60 * ticksPerSecond
	if err := errors.Join(CheckLength("a.wav", sixHoursTwelve), CheckLength("a.gif", 2*sixHoursTwelve)); err != nil {
		t.Error(err)
	}
	if err := CheckLength("a.WAV", sixHoursTwelve+60*ticksPerSecond); !errors.Is(err, errWAVTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestVideoKeepsColoursAndSoundInStep(t *testing.T) {
	need.Program(t, "ffmpeg")
	for _, name := range []string{"-a é:b%d.mp4", "a.webm"} {
		path := record(t, name, scene(flash).source(60), Options{Scale: 2, Background: name == "a.webm"})
		got := decodePictures(t, path, 2)
		if len(got) != 60 {
			t.Errorf("%s has %d frames", name, len(got))
		}
		if first := slices.IndexFunc(got, func(p *image.RGBA) bool { return p.Pix[1] > 200 }); first != 30 {
			t.Errorf("%s flashes at frame %d", name, first)
		}
		for i, want := range []int{200, 40, 90} {
			if off := int(got[0].Pix[i]) - want; off*off > 16 {
				t.Errorf("%s starts with the colour %v", name, got[0].Pix[:3])
			}
		}
		tags := must(exec.Command("ffprobe", "-v", "error", "-select_streams", "v", "-of", "csv=p=0",
			"-show_entries", "stream=color_range,color_space,color_transfer,color_primaries", path).Output())
		if !bytes.HasPrefix(tags, []byte("tv,bt709,iec61966-2-1,bt709")) {
			t.Errorf("%s has the colour tags %s", name, tags)
		}
		onset := slices.IndexFunc(decodeSound(t, path), func(f audio.Frame) bool { return f.L > 10000 })
		if late := onset - 30*audio.FramesPerTick; late < -200 || late > 200 {
			t.Errorf("%s: the sound is %d samples late", name, late)
		}
	}
}

func TestTroubleWithFFmpegLeavesNoFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins for ffmpeg are shell scripts")
	}
	for script, want := range map[string]string{
		"":                                   "apt install ffmpeg",
		"echo Unknown encoder >&2; exit 1":   "ffmpeg failed: Unknown encoder",
		"echo Encoders: aac libx264rgb":      "has no libx264 encoder",
		"echo Encoders: libx264 aac_at":      "has no aac encoder",
		"exit 0":                             "ended before",
		"/bin/cat >/dev/null; exit 3":        "exit status 3",
		"/bin/cat >/dev/null; echo Full >&2": "ffmpeg failed: Full",
	} {
		programs, folder := t.TempDir(), t.TempDir()
		t.Setenv("PATH", programs)
		if script != "" {
			must(0, os.WriteFile(filepath.Join(programs, "ffmpeg"), []byte("#!/bin/sh\n"+script), 0o755))
		}
		_, err := Record(t.Context(), filepath.Join(folder, "a.mp4"), scene(flash).source(9), Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", script, err, want)
		}
		if left := must(os.ReadDir(folder)); len(left) > 0 {
			t.Errorf("%q left %v", script, left)
		}
	}
}
