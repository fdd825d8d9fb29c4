package audio_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"vole/audio"
	"vole/audio/mml"
)

// chord holds a sine on each of the eight voices.
const chord = "@sine v4 n57,1\n@sine v4 n62,1\n@sine v4 n67,1\n@sine v4 n72,1\n@sine v4 n77,1\n@sine v4 n82,1\n@sine v4 n87,1\n@sine v4 n92,1"

// tracksHeard renders 100 ms, and marks each voice of chord that sounds in it.
func tracksHeard(chip *audio.Chip) (marks string) {
	values := left(run(chip, 7))[audio.FramesPerTick:]
	for track := range audio.VoiceCount {
		if amplitude(values, 220*math.Exp2(float64(5*track)/12)) > 1000 {
			marks += "x"
		} else {
			marks += "."
		}
	}
	return marks
}

func expectTracks(t *testing.T, chip *audio.Chip, when, want string) {
	t.Helper()
	if got := tracksHeard(chip); got != want {
		t.Errorf("%s the music's tracks are %s, want %s", when, got, want)
	}
}

func TestAnEffectTakesAFreeVoice(t *testing.T) {
	chip := newChip()
	chip.Music(load(t, chip, chord[:strings.LastIndex(chord, "\n")]))
	chip.Play(load(t, chip, "@sine o8 c"))
	expectTracks(t, chip, "under an effect", "xxxxxxx.")
	if chip.Level(7) != 80 {
		t.Errorf("the last voice is at level %d", chip.Level(7))
	}
}

func TestAnEffectBorrowsAVoiceAndHandsItBack(t *testing.T) {
	chip := newChip()
	chip.Music(load(t, chip, chord))
	expectTracks(t, chip, "at first", "xxxxxxxx")
	chip.Play(load(t, chip, "@sine o8 c16"))
	expectTracks(t, chip, "under an effect", "xxxxxxx.")
	run(chip, 2)
	expectTracks(t, chip, "after it", "xxxxxxxx")
}

func TestAFloodOfEffectsLeavesTheMusicItsFirstVoices(t *testing.T) {
	chip := newChip()
	chip.Music(load(t, chip, chord))
	one := load(t, chip, "@sine v1 o8 c")
	for range 20 {
		chip.Play(one)
		run(chip, 1)
	}
	expectTracks(t, chip, "under one effect played over and over", "xxxxxxx.")
	var last audio.Sound
	for range 20 {
		last = load(t, chip, "@sine v1 o8 d")
		chip.Play(last)
	}
	expectTracks(t, chip, "under many", "xxxx....")
	if !chip.Playing(last) || chip.Playing(one) {
		t.Error("the newest effect should have replaced the oldest")
	}
}

func TestTheCartsVoiceComesFirst(t *testing.T) {
	chip := newChip()
	chip.Music(load(t, chip, chord))
	chip.Voices[7] = audio.Voice{Instrument: audio.Instrument{Wave: audio.Sine}, Pitch: 11700, Volume: 100, Gate: 1}
	chip.Play(load(t, chip, "@sine o8 c"))
	expectTracks(t, chip, "with the last voice gated", "xxxxxx..")
	chip.Voices[7].Pitch -= audio.Octave
	if got := amplitude(left(run(chip, 6)), 3520); got < 10000 {
		t.Errorf("the new pitch has amplitude %.0f", got)
	}
	chip.Voices[7].Gate = 0
	expectTracks(t, chip, "once it is let go", "xxxxxx.x")
}

func TestEqualPlaysInOneTickSoundOnce(t *testing.T) {
	once, thrice := newChip(), newChip()
	once.Play(audio.Coin)
	for range 3 {
		thrice.Play(audio.Coin)
	}
	if !slices.Equal(run(once, 10), run(thrice, 10)) {
		t.Error("they differ")
	}
}

func TestLoops(t *testing.T) {
	for _, test := range []struct {
		text    string
		music   bool
		options audio.Options
		want    []float64 // the pitch on each beat; 0 for silence
	}{
		{"a > a", true, audio.Options{}, []float64{440, 880, 440, 880}},
		{"a $ > a", true, audio.Options{}, []float64{440, 880, 880, 880}},
		{"a $ > a", true, audio.Options{Once: true}, []float64{440, 880, 0, 0}},
		{"a > a", false, audio.Options{}, []float64{440, 880, 0, 0}},
		{"a $ > a", false, audio.Options{}, []float64{440, 880, 880, 880}},
		{"a r", false, audio.Options{Loop: true, Transpose: -12}, []float64{220, 0, 220, 0}},
		{"a2 > a", true, audio.Options{From: 1}, []float64{440, 880, 440, 440}},
		{"a t60 > a", true, audio.Options{}, []float64{440, 880, 880, 440, 880}},
		{"t30 a t120 > a < a", true, audio.Options{From: 1}, []float64{880, 440}},
	} {
		chip := newChip()
		if s := load(t, chip, "@sine "+test.text); test.music {
			chip.MusicWith(s, test.options)
		} else {
			chip.PlayWith(s, test.options)
		}
		for beat, want := range test.want {
			values := between(left(run(chip, 30)), 20, 480)
			if got := frequency(values); want == 0 && loudest(values) > 0 || want != 0 && !(centsApart(got, want) < 1) {
				t.Errorf("%q with %+v: beat %d is %.0f Hz, want %v", test.text, test.options, beat, got, want)
			}
		}
	}
}

func TestPositionTempoAndPause(t *testing.T) {
	chip := newChip()
	s := load(t, chip, "c $ d2 e")
	expect := func(ticks int, want float64) {
		t.Helper()
		for range ticks {
			chip.Music(s) // saying it again changes nothing
			run(chip, 1)
		}
		if got := chip.MusicPosition(); got != want {
			t.Errorf("at beat %v, want %v", got, want)
		}
	}
	expect(45, 1.5)
	chip.PauseMusic(true)
	if peak := loudest(left(run(chip, 20))[800:]); peak != 0 {
		t.Errorf("paused music peaks at %.0f", peak)
	}
	chip.PauseMusic(false)
	if loudest(left(run(chip, 15))) == 0 {
		t.Error("the held note doesn't come back")
	}
	expect(0, 2)
	chip.SetTempo(200)
	expect(15, 3)
	expect(15, 1)
	expect(15, 2)
	chip.Music(0)
	if chip.CurrentMusic() != 0 || chip.MusicPosition() != 0 || chip.Playing(s) {
		t.Error("the music has not stopped")
	}
}

func TestFadesAndVolumes(t *testing.T) {
	chip := newChip()
	s := load(t, chip, "@sine v15 a1^1")
	expect := func(what string, ticks int, want float64) {
		t.Helper()
		values := left(run(chip, ticks))
		if got := loudest(values[len(values)-120:]) / 11000; math.Abs(got-want) > 0.02 {
			t.Errorf("%s: level %.2f, want %v", what, got, want)
		}
	}
	chip.MusicWith(s, audio.Options{FadeIn: 20})
	expect("half way in", 10, 0.5)
	expect("faded in", 20, 1)
	chip.MusicVolume, chip.EffectVolume = 40, 50
	expect("music volume", 1, 0.4)
	chip.FadeMusic(20)
	expect("half way out", 10, 0.2)
	chip.FadeMusic(20)
	expect("faded out", 11, 0)
	if chip.Playing(s) {
		t.Error("it still plays")
	}
	chip.PlayWith(s, audio.Options{Volume: 50, Pan: 50})
	expect("effect volume, option and pan", 2, 0.125)
}

func TestACopyIsASnapshot(t *testing.T) {
	for _, scene := range scenes {
		chip := playScene(t, scene.text)
		run(chip, 7)
		chip.Play(audio.Explosion)
		snapshot := new(audio.Chip)
		*snapshot = *chip
		if !slices.Equal(run(chip, 40), run(snapshot, 40)) {
			t.Errorf("%s: the copy sounds different", scene.name)
		}
	}
}

func TestReadyMadeEffects(t *testing.T) {
	chip, written := newChip(), newChip()
	for _, kind := range []audio.Sound{audio.Coin, audio.Jump, audio.Laser, audio.Explosion, audio.Hit, audio.PowerUp, audio.Blip, audio.Lose} {
		var previous []audio.Frame
		for _, seed := range []int{0, 1, 2, 3, -1, 1<<30 - 7, 123456} {
			s := kind.Vary(seed)
			frames := chip.RenderPass(s)
			if peak := loudest(left(frames)); peak < 3000 || peak > 20000 || len(frames) > 2*audio.Rate {
				t.Errorf("%#x peaks at %.0f over %d frames", s, peak, len(frames))
			}
			if slices.Equal(frames, previous) {
				t.Errorf("%#x doesn't vary", s)
			}
			previous = frames
			if text := mml.ReadyMade(s); !slices.Equal(frames, written.RenderPass(load(t, written, text))) {
				t.Errorf("%#x sounds different as text:\n%s", s, text)
			}
		}
	}
	if chip.Usage() != (audio.Usage{}) {
		t.Errorf("they take memory: %+v", chip.Usage())
	}
}

func TestMalformedSongsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*audio.Song){
		"has no length":      func(s *audio.Song) { s.Length = 0 },
		"loop has no length": func(s *audio.Song) { s.Loops, s.Loop = true, s.Length },
		"tempo":              func(s *audio.Song) { s.Tempo = 0 },
		"after its end":      func(s *audio.Song) { s.Notes[0].At = s.Length },
		"more tracks":        func(s *audio.Song) { s.Notes[0].Track = 8 },
		"no instrument":      func(s *audio.Song) { s.Instruments = nil },
		"note RAM is full":   func(s *audio.Song) { s.Notes = make([]audio.Note, audio.MaxNotes+1) },
		"instrument table":   func(s *audio.Song) { s.Instruments = make([]audio.Instrument, audio.MaxInstruments+1) },
	} {
		chip := newChip()
		song, _ := audio.Coin.ReadyMade()
		spoil(&song)
		if _, err := chip.AddSong(song); err == nil || !strings.Contains(err.Error(), want) || chip.Usage() != (audio.Usage{}) {
			t.Errorf("got %v with %+v in use, want %q", err, chip.Usage(), want)
		}
	}
}

func TestSongsShareInstrumentsUntilTheSoundTableIsFull(t *testing.T) {
	chip := newChip()
	song, _ := audio.Jump.ReadyMade()
	for range audio.MaxSounds {
		if _, err := chip.AddSong(song); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := chip.AddSong(song); err == nil || chip.Usage().Instruments != 1 {
		t.Errorf("got %v with %+v in use", err, chip.Usage())
	}
	if !slices.Equal(chip.RenderPass(audio.MaxSounds), chip.RenderPass(audio.Jump)) {
		t.Error("the last entry sounds wrong")
	}
}
