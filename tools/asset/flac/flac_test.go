package flac

import (
	"os"
	"slices"
	"testing"

	. "vole/tools/internal/assettest"
)

// tones is 1,500 frames of stereo at 44.1 kHz, with a loop tag.
var tones = Must(os.ReadFile("testdata/tones.flac"))

func TestFilesAsProgramsWriteThem(t *testing.T) {
	want := Must(Decode(tones))
	Equal(t, "what it is", [5]int{want.Rate, want.Channels, want.Frames(), want.LoopStart, want.LoopEnd}, [5]int{44100, 2, 1500, 100, 1500})
	piped := slices.Clone(tones)
	clear(piped[22:26]) // the length is unknown
	for name, data := range map[string]string{
		"piped": string(piped), "ID3 before": "ID3\x03\x00\x00\x00\x00\x00\x01\x00" + string(tones), "ID3 after": string(tones) + "TAGtitle",
	} {
		if got, err := Decode([]byte(data)); err != nil || !slices.Equal(got.Samples, want.Samples) {
			t.Errorf("%s: it differs (%v)", name, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, size := range []int{20, len(tones) / 2, len(tones) - 1} {
		_, err := Decode(tones[:size])
		Refused(t, err, "cut short")
	}
	for at, want := range map[int]string{len(tones) - 1: "damaged", 22: "an hour"} {
		data := slices.Clone(tones)
		data[at] ^= 0x7f
		_, err := Decode(data)
		Refused(t, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(tones)
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := Decode(data); err == nil && (r.Frames() == 0 || r.Channels > 2 || r.LoopEnd > r.Frames()) {
			t.Errorf("%d frames in %d channels, looping at %d", r.Frames(), r.Channels, r.LoopEnd)
		}
	})
}
