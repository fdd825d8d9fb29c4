package midi

import (
	"encoding/hex"
	"fmt"
	"strings"
	"testing"

	"vole/audio"
	. "vole/tools/internal/assettest"
)

// smf makes a file of 96 ticks a beat from tracks in hexadecimal.
func smf(tracks ...string) []byte {
	text := fmt.Sprintf("4d546864 00000006 0001 %04x 0060", len(tracks))
	for _, track := range tracks {
		text += fmt.Sprintf("4d54726b %08x %s", len(strings.ReplaceAll(track, " ", ""))/2, track)
	}
	return Must(hex.DecodeString(strings.ReplaceAll(text, " ", "")))
}

const end = " 00ff2f00"

func TestFilesAsSequencersWriteThem(t *testing.T) {
	plain := smf("00904560 60804500" + end)
	smpte := smf("00904560 8374804500" + end)
	smpte[12], smpte[13] = 0xe7, 40 // a thousand ticks a second
	for name, data := range map[string][]byte{
		"plain": plain, "SMPTE": smpte,
		"running status":    smf("00904560 30ff0101 41 304500" + end),
		"no end of track":   smf("00904560 60804500"),
		"no note-off":       smf("00904560 60ff2f00"),
		"system exclusive":  smf("00f0057e7f0901f7 00d040 00904560 60804500" + end),
		"litter after":      append(smf("00904560 60804500"+end+"0000"), "\x1a\x1a"...),
		"in RIFF":           []byte(Chunk("RIFF", "RMID"+Chunk("data", string(plain)))),
		"a track of tempos": smf("00ff510307a120"+end, "00904560 60804500"+end),
	} {
		s := Must(Decode(data))
		if Beats(s) != "69@0+1 | 1" || Seconds(t, s) != 0.5 || len(s.Notes) > 0 {
			t.Errorf("%s: %s, %q", name, Beats(s), s.Notes)
		}
	}
}

func TestWhatIsPlayed(t *testing.T) {
	for track, want := range map[string]string{
		"00903c60 00904060 60803c00 00804000":                        "60@0+1 | 64@0+1 | 1",
		"00b04040 00903c60 30803c00 60b04000":                        "60@0+1.5 | 1.5",           // the pedal
		"00903c60 60903c60 00803c00 60803c00":                        "60@0+1 60@1+1 | 2",        // struck again just before it is lifted
		"00b06500 006400 00060c 00e00060 00903c60 60803c00":          "66@0+1 | 1",               // half of a bend of 12 semitones
		"00903c60 60803c00 00b06f00 00903e60 60803e00":               "60@0+1 62@1+1 | 2 from 1", // RPG Maker's loop
		"00903c60 60803c00 00ff06076c6f6f70456e64 00903e60 60803e00": "60@0+1 | 1 from 0",
		"00b00b00 00903c60 30b00b7f 30803c00":                        "60@0+1 | 1", // a swell from silence
	} {
		Equal(t, track, Beats(Must(Decode(smf(track+end)))), want)
	}
	s := Must(Decode(smf("00c020 00903c7f 00b90a00 00992a40 60ff51030f4240 60803c00" + end)))
	bass, hat := s.Song.Notes[1], s.Song.Notes[2]
	if Seconds(t, s) != 1.5 || s.Instruments[bass.Instrument].Wave != audio.Saw || s.Instruments[hat.Instrument].Wave != audio.Noise || hat.Pan != -100 || hat.Volume*3 > bass.Volume {
		t.Errorf("%v s, %+v, %+v", Seconds(t, s), bass, hat)
	}
}

func TestRefusals(t *testing.T) {
	for want, data := range map[string][]byte{
		"not a MIDI file": []byte("<html>"), "cut short": smf("00904560 60804500" + end)[:28], "track 1: it is damaged": smf("004560"),
		"no notes": smf(end), "120 minutes": smf("00904560 ffffff7f804500"), "200000 notes": smf("00904560" + strings.Repeat("004560", 200_000)),
	} {
		_, err := Decode(data)
		Refused(t, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(smf("00ff510307a120 30b06f00"+end, "00c020 00903c7f 00b04040 00992a40 00e00060 60803c00"+end))
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := Decode(data); err == nil {
			Seconds(t, s)
		}
	})
}
