package audio_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"vole/audio"
)

// The pitches of the music in these tests, in hertz.
const low, middle, high = 220, 440, 880

// tunes loads a song and a recording at each pitch, by their pitch and kind.
func tunes(t *testing.T, chip *audio.Chip) (songs, recordings map[float64]audio.Sound) {
	songs, recordings = map[float64]audio.Sound{}, map[float64]audio.Sound{}
	for i, hertz := range []float64{low, middle, high} {
		songs[hertz] = load(t, chip, "@sine v15 t30 o"+"345"[i:i+1]+" a1")
		recordings[hertz] = addSample(t, chip, audio.Sample{PCM: tone(audio.Rate, audio.Rate, hertz), Channels: 1, Rate: audio.Rate})
	}
	return songs, recordings
}

func TestACrossfadeKeepsItsLoudnessAndHasNoClick(t *testing.T) {
	for kinds := range 4 {
		chip := newChip()
		songs, recordings := tunes(t, chip)
		both := []map[float64]audio.Sound{songs, recordings}
		from, to := both[kinds&1][low], both[kinds>>1][middle]
		chip.Music(from)
		sound := left(run(chip, 30))
		for tick := range 90 {
			chip.Crossfade(to, 60)
			if chip.CurrentMusic() != to || chip.Playing(from) != (tick < 60) {
				t.Fatalf("kinds %d, tick %d: the music is %v, and the old is playing: %v", kinds, tick, chip.CurrentMusic(), chip.Playing(from))
			}
			sound = append(sound, left(run(chip, 1))...)
		}
		oldFull, newFull := amplitude(between(sound, 100, 400), low), amplitude(between(sound, 1600, 1900), middle)
		for _, at := range []int{600, 750, 1000, 1250, 1400} {
			part, angle := between(sound, at-25, at+25), math.Pi/2*float64(at-500)/1000
			old, next := amplitude(part, low)/oldFull, amplitude(part, middle)/newFull
			if math.Abs(old-math.Cos(angle)) > 0.04 || math.Abs(next-math.Sin(angle)) > 0.04 {
				t.Errorf("kinds %d, at %d ms: the old is at %.2f, and the new at %.2f", kinds, at, old, next)
			}
		}
		if turn, rest := sharpestTurn(between(sound, 100, 2000)), amplitude(between(sound, 1520, 1900), low); turn > 60 || rest > 2 {
			t.Errorf("kinds %d: the sharpest turn is %.0f, and the old music ends at %.0f", kinds, turn, rest)
		}
	}
}

func TestBothSongsKeepAllTheirVoices(t *testing.T) {
	chord := func(octave string) string {
		return "t30\n@sine v3 o" + octave + " " + strings.Join(strings.Fields("c1 d1 e1 f1 g1 a1 b1 >c+1"), "\n@sine v3 o"+octave+" ")
	}
	chip := newChip()
	old, next := load(t, chip, chord("4")), load(t, chip, chord("6"))
	chip.Music(old)
	run(chip, 10)
	chip.Crossfade(next, 120)
	sound := between(left(run(chip, 75)), 750, 1250)
	for _, key := range []float64{60, 62, 64, 65, 67, 69, 71, 73} {
		for _, key := range []float64{key, key + 24} {
			if level := amplitude(sound, 440*math.Exp2((key-69)/12)); level < 1300 {
				t.Errorf("key %v is at %.0f", key, level)
			}
		}
	}
}

func TestChangingOnesMindDuringACrossfade(t *testing.T) {
	for name, c := range map[string]struct {
		change func(chip *audio.Chip, music map[float64]audio.Sound)
		heard  []float64 // a third of a second later
	}{
		"back":          {func(c *audio.Chip, m map[float64]audio.Sound) { c.Crossfade(m[low], 60) }, []float64{low}},
		"a third":       {func(c *audio.Chip, m map[float64]audio.Sound) { c.Crossfade(m[high], 60) }, []float64{low, high}},
		"a cut":         {func(c *audio.Chip, m map[float64]audio.Sound) { c.Music(m[high]) }, []float64{high}},
		"the old stops": {func(c *audio.Chip, m map[float64]audio.Sound) { c.Stop(m[low]) }, []float64{middle}},
		"to silence":    {func(c *audio.Chip, _ map[float64]audio.Sound) { c.Crossfade(0, 10) }, nil},
		"a pause":       {func(c *audio.Chip, _ map[float64]audio.Sound) { c.PauseMusic(true) }, nil},
		"all stops":     {func(c *audio.Chip, _ map[float64]audio.Sound) { c.StopAll() }, nil},
	} {
		for kind := range 2 {
			chip := newChip()
			songs, recordings := tunes(t, chip)
			music := []map[float64]audio.Sound{songs, recordings}[kind]
			chip.Music(music[low])
			run(chip, 10)
			chip.Crossfade(music[middle], 60)
			sound := left(run(chip, 15))
			c.change(chip, music)
			sound = append(sound, left(run(chip, 26))...)
			heard := slices.DeleteFunc([]float64{low, middle, high}, func(hertz float64) bool { return amplitude(between(sound, 580, 680), hertz) < 100 })
			if turn := sharpestTurn(sound); !slices.Equal(heard, c.heard) || turn > 200 && name != "a cut" {
				t.Errorf("%s, kind %d: %v are heard, and the sharpest turn is %.0f", name, kind, heard, turn)
			}
			if position := chip.MusicPosition(); name == "back" && position < 0.42 {
				t.Errorf("kind %d: the old music came back at %v", kind, position)
			}
		}
	}
}

func TestEffectsPlayOnThroughACrossfade(t *testing.T) {
	chip := newChip()
	songs, recordings := tunes(t, chip)
	chip.Music(recordings[low])
	chip.Play(recordings[high])
	run(chip, 5)
	chip.Crossfade(songs[middle], 20)
	if level := amplitude(left(run(chip, 30)), high); math.Abs(level-12000) > 50 {
		t.Errorf("the effect is at %.0f", level)
	}
}
