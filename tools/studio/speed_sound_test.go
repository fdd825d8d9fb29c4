package studio_test

import (
	"bytes"
	"fmt"
	"testing"
)

// BenchmarkSoundActions edits a song of 64 bars in eight voices, and an effect.
func BenchmarkSoundActions(b *testing.B) {
	files := map[string][]byte{"assets/zap.mml": []byte("@zap = saw slide=-20 echo=30\n@zap c1")}
	for voice := range 8 {
		files["assets/song.mml"] = append(files["assets/song.mml"], bytes.Repeat(fmt.Appendf(nil, "v%d: l8 c d e f g a b a | g f e d c d e f\n", voice), 32)...)
	}
	timeActions(b, files, "song.mml", "key Space", [][2]string{{"note", "drag \"Piano roll\" 20 20 30 20 40 20"}, {"transpose", "key Ctrl+A Up Escape"}})
	timeOpening(b, files, "song.mml")
	timeActions(b, files, "zap.mml", "", [][2]string{{"slider", "drag Slide 10 50 90 50"}, {"mutate", "key M"}})
}
