package studio_test

import (
	"bytes"
	"fmt"
	"testing"
)

// BenchmarkSoundActions edits songs in eight voices, and an effect. Two songs have 64 bars, one written out and
// one in patterns. The third has 560 bars written out, which is near the most notes that the chip holds.
func BenchmarkSoundActions(b *testing.B) {
	const bars = "c d e f g a b a | g f e d c d e f"
	var song, long, patterns []byte
	for voice := range 8 {
		song = append(song, bytes.Repeat(fmt.Appendf(nil, "v%d: l8 %s\n", voice, bars), 32)...)
		long = append(long, bytes.Repeat(fmt.Appendf(nil, "v%d: l8 %s\n", voice, bars), 280)...)
	}
	for voice := range 7 {
		for pattern := range 8 {
			patterns = fmt.Appendf(patterns, "*p%d_%d = l8 o4 %s | %[3]s\nv%[1]d: *p%[1]d_%[2]d *p%[1]d_%[2]d\n", voice, pattern, bars)
		}
	}
	patterns = append(patterns, "*beat = l8 @kick c @hat c @snare c @hat c @kick c c @snare c @hat c\ndrums: [*beat]64\n"...)
	files := map[string][]byte{"assets/zap.mml": []byte("@zap = saw slide=-20 echo=30\n@zap c1"), "assets/song.mml": song, "assets/patterns.mml": patterns, "assets/long.mml": long}
	const lanes, all = "cells 64 8\n", "cells 64 8\ndrag \"Song's bars\" 9 4 18 4\n"
	actions := [][2]string{
		{"note", "cells 100 100\nkey Escape Home\ndrag \"Piano roll\" 20 20 30 20 40 20"},
		{"transpose", "key Escape Ctrl+A Up Escape"},
		{"insert-bars", all + "key Insert"},
		{"delete-bars", all + "key Shift+Delete"},
		{"transpose-bars", all + "key Up"},
		{"move-bars", lanes + "drag \"Song's bars\" 4 4 11 4\ndrag Song 5 1 20 1 41 1"},
		{"paste-bars", all + "key Ctrl+C\nclick \"Song's bars\" 41 4\nkey Ctrl+V"},
		{"repeat-bars", all + "key Ctrl+J"},
		{"make-pattern", all + "key Ctrl+G Enter"},
		{"tempo", lanes + "click \"Song's tempos\" 30 4\ntype 99\nkey Tab\ntype 3/4\nkey Enter"},
	}
	timeActions(b, files, "song.mml", "key Space", actions)
	timeOpening(b, files, "song.mml")
	timeActions(b, files, "long.mml", "key Space", actions)
	timeOpening(b, files, "long.mml")
	timeActions(b, files, "patterns.mml", "key Space", append(actions,
		[2]string{"make-own", lanes + "key Escape\nclick Song 5 2\nkey Ctrl+U"},
		[2]string{"to-another-voice", lanes + "key Escape\ndrag Song 5 2 30 4"},
		[2]string{"drums", "click \"Voice drums\"\ncells 100 100\ndrag \"Drum grid\" 5 20 15 20 30 20"},
		[2]string{"delete-pattern", lanes + "key Escape\nclick Song 5 2\nclick \"Delete the pattern\"\nkey Enter"},
		[2]string{"second-drum", "click \"Voice v6\"\nclick \"Delete the voice\"\nclick \"Voice drums\"\nkey Home C"},
	))
	timeActions(b, files, "zap.mml", "", [][2]string{
		{"slider", "drag Slide 10 50 90 50"}, {"mutate", "key M"}, {"wave", "drag Wave 10 10 50 90 90 20"}, {"envelope", "drag Envelope 90 90 95 90 99 90"},
	})
}
