package mp3

import (
	"os"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset/tags"
	. "vole/tools/internal/assettest"
)

// tones is 20,001 frames of stereo at 44.1 kHz, from LAME, with loop tags.
var tones = Must(os.ReadFile("testdata/tones.mp3"))

func TestTagsAndLitterChangeNothing(t *testing.T) {
	want := Must(Decode(tones))
	Equal(t, "what it is", [5]int{want.Rate, want.Channels, want.Frames(), want.LoopStart, want.LoopEnd}, [5]int{44100, 2, 20001, 1000, 6000})
	_, bare := tags.ID3(tones)
	for name, data := range map[string]string{
		"no tag":            string(bare),
		"an ID3v1 tag":      string(tones) + "TAG" + strings.Repeat("\xff\xfb\x10\x00 ", 25),
		"zeros before":      strings.Repeat("\x00", 700) + string(bare),
		"two ID3v2 tags":    "ID3\x03\x00\x00\x00\x00\x00\x04\xff\xfb\x10\x00" + string(tones),
		"a picture at last": string(tones) + "APETAGEX" + strings.Repeat("\xff\xfb\x90\x00\xd8\xff\xe0", 300),
	} {
		if got, err := Decode([]byte(data)); err != nil || !slices.Equal(got.Samples, want.Samples) {
			t.Errorf("%s: it differs (%v)", name, err)
		}
	}
	_, err := Decode(tones[:len(tones)*2/3])
	Refused(t, err, "cut short")
}

func TestAPieceDecodesAsItDoesInTheWhole(t *testing.T) {
	_, bare := tags.ID3(tones)
	frames := split(bare)[1:]
	size := 2 * frames[0].samples()
	whole := make([]int16, size*len(frames))
	Must(0, decodePiece(whole, frames, 0))
	for start := range frames {
		piece := make([]int16, size*(len(frames)-start))
		if err := decodePiece(piece, frames, start); err != nil || !slices.Equal(piece, whole[size*start:]) {
			t.Errorf("from frame %d it differs (%v)", start, err)
		}
	}
}

func TestMoreThanAnHourIsRefusedUndecoded(t *testing.T) {
	_, err := Decode([]byte(strings.Repeat("\xff\xf3\x14\xc0"+strings.Repeat("\x00", 20), 310_000)))
	Refused(t, err, "an hour")
}

func FuzzDecode(f *testing.F) {
	f.Add(tones[:2000])
	f.Add(tones[1500:3000])
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := Decode(data); err == nil && (r.Frames() == 0 || r.LoopEnd > r.Frames()) {
			t.Errorf("%d frames, looping at %d", r.Frames(), r.LoopEnd)
		}
	})
}
