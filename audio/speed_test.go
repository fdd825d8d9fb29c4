package audio_test

import (
	"strings"
	"testing"
	"time"

	"vole/audio"
	"vole/audio/mml"
)

// scenes are music of growing cost. In all but the first two, eight voices sound all the time.
var scenes = []struct{ name, text string }{
	{"silence", ""},
	{"song", "@lead l8 o5 c e g e\n@bass o2 l8 q6 c c g c\n@pulse {arpeggio=(0 4 7)} c2\nl8 @kick c @hat c @snare c @hat c"},
	{"eight-plain", strings.Repeat("@pulse l16 {vibrato=20} c e g > c\n@saw l16 {slide=5} p30 e g b > d\n", 4)},
	{"eight-mixed", "echo\n" + `@lead {echo=30} l16 c e g > c
		@bass l16 o2 c c g c
		@pluck {echo=30} l16 e g b g
		@strings c
		@organ l8 e g
		@pulse {arpeggio=(0 4 7)} c
		@triangle l16 c d e f
		l16 @kick c @hat c @snare c @hat c`},
	{"eight-with-everything", "echo\n@all = pulse detune=9 noise=10 pwm=20 vibrato=20 slide=2 arpeggio=(0 4 7) decay=400 sustain=80 " +
		"lowpass=2000 sweep=24 resonance=40 echo=40\n" + strings.Repeat("@all v15 p20 l16 c e g > c\n", 8)},
	{"eight-samples", "@s = sample \"mono\"\n" + strings.Repeat("@s v4 l16 c e g b\n", 8)},
	{"recorded-music", "@s = sample \"compressed\"\n@s c1"},
}

func playScene(t testing.TB, text string) *audio.Chip {
	chip := newChip()
	if text == "" {
		return chip
	}
	s, err := mml.Load(chip, []byte(text), func(name string) (audio.Sound, error) {
		if name == "mono" {
			return chip.AddSample(audio.Sample{PCM: tone(48000, 48000, 440), Channels: 1, Rate: 48000})
		}
		return chip.AddSample(audio.Sample{PCM: tone(90000, 30000, 440, 660), Channels: 2, Rate: 30000, Compressed: true})
	})
	if err != nil {
		t.Fatal(err)
	}
	chip.Music(s)
	return chip
}

func TestRenderAndPlayAllocateNothing(t *testing.T) {
	var block audio.Block
	for _, scene := range scenes {
		chip, seed := playScene(t, scene.text), 0
		if count := testing.AllocsPerRun(30, func() {
			seed++
			chip.Play(audio.Laser.Vary(seed))
			chip.Render(&block)
		}); count != 0 {
			t.Errorf("%s: %v allocations a tick", scene.name, count)
		}
	}
}

// BenchmarkRender times one tick.
func BenchmarkRender(b *testing.B) {
	for _, scene := range scenes {
		b.Run(scene.name, func(b *testing.B) {
			chip := playScene(b, scene.text)
			var block audio.Block
			chip.Render(&block)
			for b.Loop() {
				chip.Render(&block)
			}
			b.ReportMetric(float64(time.Duration(b.N)*time.Second/60)/float64(b.Elapsed()), "x-real-time")
		})
	}
}

// BenchmarkCompress times ten seconds of stereo.
func BenchmarkCompress(b *testing.B) {
	chip, pcm := newChip(), tone(300000, 30000, 440, 660)
	for b.Loop() {
		chip.Unload()
		addSample(b, chip, audio.Sample{PCM: pcm, Channels: 2, Rate: 30000, Compressed: true})
	}
}
