package audio_test

import (
	"slices"
	"testing"

	"vole/audio"
)

func TestAFadeEndsInSilence(t *testing.T) {
	for name, play := range map[string]func(chip *audio.Chip, percent int){
		"an effect": func(chip *audio.Chip, percent int) {
			chip.PlayWith(audio.Lose, audio.Options{Volume: audio.Exactly(percent)})
		},
		"music": func(chip *audio.Chip, percent int) {
			chip.MusicWith(audio.Lose, audio.Options{Volume: audio.Exactly(percent)})
		},
		"a level": func(chip *audio.Chip, percent int) {
			chip.Voices[0].Start(audio.Instrument{Level: audio.Exactly(int16(percent))}, audio.A440)
		},
		"a sustain": func(chip *audio.Chip, percent int) {
			chip.Voices[0].Start(audio.Instrument{Sustain: audio.Exactly(int16(percent))}, audio.A440)
		},
	} {
		for _, percent := range []int{5, 0, -5} {
			chip := newChip()
			play(chip, percent)
			if loudest := slices.Max(left(run(chip, 4)[audio.FramesPerTick:])); (loudest > 0) != (percent > 0) || loudest > 2000 {
				t.Errorf("%s at %d%% reaches %v", name, percent, loudest)
			}
		}
	}
}

func TestATrueZeroTurnsASettingOff(t *testing.T) {
	note := func(in audio.Instrument) []audio.Frame {
		chip := newChip()
		chip.Voices[0].Start(in, audio.A440)
		return run(chip, 6)
	}
	zero := audio.Exactly[int16](0)
	for name, pair := range map[string][2]audio.Instrument{
		"BendTime":     {{Bend: 12, BendTime: zero}, {}},
		"VibratoRate":  {{Vibrato: 50, VibratoRate: zero}, {}},
		"SweepTime":    {{Filter: audio.LowPass, Cutoff: 900, Sweep: 12, SweepTime: zero}, {Filter: audio.LowPass, Cutoff: 900}},
		"Duty":         {{Duty: zero}, {Duty: 1}},
		"ArpeggioTime": {{Arpeggio: [8]int8{0, 7}, ArpeggioLength: 2, ArpeggioTime: zero}, {Arpeggio: [8]int8{0, 7}, ArpeggioLength: 2, ArpeggioTime: 1}},
	} {
		if !slices.Equal(note(pair[0]), note(pair[1])) {
			t.Errorf("%s at a true zero doesn't sound like %+v", name, pair[1])
		}
	}
}

func TestInFormatOneANegativeLevelIsFull(t *testing.T) {
	note := func(level int16) []audio.Frame {
		chip := &audio.Chip{EffectVolume: 100} // its PowerOn left the version at 0
		chip.Voices[0].Start(audio.Instrument{Level: level, Sustain: level}, audio.A440)
		return run(chip, 3)
	}
	if full := note(0); !slices.Equal(note(-1), full) || slices.Max(left(full)) == 0 {
		t.Error("it sounds otherwise")
	}
}
