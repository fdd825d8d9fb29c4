package assettest

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"vole/audio"
	"vole/tools/asset"
)

// Beats writes a song down in beats: each voice's notes as key@start+length, with ~ before one that is
// slurred, and then the song's length and any loop point.
func Beats(s *asset.Song) string {
	beats := func(pulses uint32) float64 { return math.Round(1000*float64(pulses)/audio.Beat) / 1000 }
	voices := make([]string, audio.VoiceCount)
	for _, n := range s.Song.Notes {
		if n.Kind != audio.TempoChange {
			voices[n.Track] += fmt.Sprintf("%s%v@%v+%v ", strings.Repeat("~", int(n.Kind)), float64(n.Pitch)/100, beats(n.At), beats(n.Length))
		}
	}
	text := strings.Join(append(slices.DeleteFunc(voices, func(v string) bool { return v == "" }), fmt.Sprint(beats(s.Length))), "| ")
	if s.Loops {
		text += fmt.Sprint(" from ", beats(s.Loop))
	}
	return text
}

// Seconds loads a song into a chip, and returns how long one pass lasts. Only a full chip may refuse it.
func Seconds(t testing.TB, s *asset.Song) float64 {
	t.Helper()
	chip := new(audio.Chip)
	chip.PowerOn()
	sound, err := s.Load(chip)
	if err != nil && !strings.Contains(err.Error(), "is full") {
		t.Fatal(err)
	}
	return math.Round(1000*float64(chip.Frames(sound))/audio.Rate) / 1000
}

// Decibels returns how far the difference between two sounds is below the signal.
func Decibels(got, want []int16) float64 {
	signal, noise := 0.0, 1.0
	for i := range min(len(got), len(want)) {
		signal, noise = signal+math.Pow(float64(want[i]), 2), noise+math.Pow(float64(got[i])-float64(want[i]), 2)
	}
	return 10 * math.Log10(signal/noise)
}
