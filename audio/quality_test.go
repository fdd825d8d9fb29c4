package audio_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"vole/audio"
)

func TestAQuarterNoteAt120IsHalfASecondOf440(t *testing.T) {
	chip := newChip()
	frames := chip.RenderPass(load(t, chip, "t120 @saw o4 l4 a"))
	if len(frames) != audio.Rate/2 {
		t.Errorf("%d frames", len(frames))
	}
	if got := frequency(left(frames)[480:23000]); centsApart(got, 440) > 1 {
		t.Errorf("%.2f Hz", got)
	}
	if last := frames[len(frames)-1]; last != (audio.Frame{}) {
		t.Errorf("the pass ends on %v", last)
	}
}

func TestPitchIsWithinACentOverEightOctaves(t *testing.T) {
	chip := newChip()
	for _, wave := range []string{"sine", "triangle", "square", "saw"} {
		for key := 21; key <= 117; key++ {
			chip.Unload()
			got := frequency(left(chip.RenderPass(load(t, chip, fmt.Sprintf("@%s v15 n%d", wave, key))))[480:23000])
			if want := 440 * math.Exp2(float64(key-69)/12); centsApart(got, want) > 1 {
				t.Errorf("%s, key %d: %.3f Hz, want %.3f", wave, key, got, want)
			}
		}
	}
}

func TestTempoDoesNotDriftOverAnHour(t *testing.T) {
	// One short note a pass, at tempos and lengths that divide neither ticks nor steps.
	chip := newChip()
	chip.Music(load(t, chip, "t133.33 c128 r7 r128 t97 r1^1^5"))
	pass := (4/7.0+4/64.0)*60/133.33*audio.Rate + (8+4/5.0)*60/97*audio.Rate
	var block audio.Block
	notes, lastHeard := 0, -audio.Rate
	for tick := range 60 * 60 * 60 {
		chip.Render(&block)
		if block == (audio.Block{}) {
			continue
		}
		at := tick*audio.FramesPerTick + slices.IndexFunc(block[:], func(f audio.Frame) bool { return f.L != 0 })
		if at-lastHeard > audio.Rate/2 {
			if late := float64(at) - float64(notes)*pass; late < -1 || late > 85 {
				t.Fatalf("note %d is %.0f frames late", notes, late)
			}
			notes++
		}
		lastHeard = at
	}
	if want := int(3600*audio.Rate/pass) + 1; notes != want {
		t.Errorf("%d notes, want %d", notes, want)
	}
}

func TestAliasesAre50DecibelsDown(t *testing.T) {
	for _, instrument := range []string{"@saw", "@square", "@pulse", "@pulse {duty=10}", "@w = wave(0 1 2 3 4 5 6 7)\n@w"} {
		values := between(hear(t, instrument+" v15 o6 a1", 8), 20, 120)
		fundamental, worst := amplitude(values, 1760), 0.0
		// Harmonics of 1,760 Hz fold onto multiples of 160 Hz.
		for hertz := 160; hertz < 15000; hertz += 160 {
			if hertz%1760 != 0 {
				worst = max(worst, amplitude(values, float64(hertz)))
			}
		}
		if level := decibels(worst, fundamental); level > -50 {
			t.Errorf("%s has an alias at %.1f dB", instrument, level)
		}
		if level := decibels(amplitude(values, 7*1760), fundamental); level < -20 {
			t.Errorf("%s is dull: its seventh harmonic is at %.1f dB", instrument, level)
		}
	}
}

func TestNothingClicks(t *testing.T) {
	// A low sine turns gently. Cut off at a random phase it would turn by thousands.
	const tone, gentle = "@sine v15 o2 ", 160
	sine := audio.Instrument{Wave: audio.Sine}
	for name, interrupt := range map[string]func(chip *audio.Chip, playing audio.Sound){
		"ending":         func(*audio.Chip, audio.Sound) {},
		"stopping":       (*audio.Chip).Stop,
		"stopping all":   func(chip *audio.Chip, _ audio.Sound) { chip.StopAll() },
		"pausing":        func(chip *audio.Chip, _ audio.Sound) { chip.PauseMusic(true) },
		"fading":         func(chip *audio.Chip, _ audio.Sound) { chip.FadeMusic(1) },
		"restarting":     func(chip *audio.Chip, s audio.Sound) { chip.MusicWith(s, audio.Options{}) },
		"muting":         func(chip *audio.Chip, _ audio.Sound) { chip.MusicVolume = 0 },
		"the cart's use": func(chip *audio.Chip, _ audio.Sound) { chip.Voices[0].Start(sine, 4000) },
		"stealing": func(chip *audio.Chip, _ audio.Sound) {
			chip.Play(load(t, chip, tone+"g16"+strings.Repeat("\nr16", 7)))
		},
	} {
		for ticks := 1; ticks < 8; ticks++ {
			chip := newChip()
			s := load(t, chip, tone+"t143 l32 a b q5 c d q8 e & f g4")
			chip.Music(s)
			frames := run(chip, ticks)
			interrupt(chip, s)
			frames = append(frames, run(chip, 60)...)
			if turn := sharpestTurn(append([]float64{0, 0}, left(frames)...)); turn > gentle {
				t.Errorf("%s after %d ticks: a turn of %.0f", name, ticks, turn)
			}
		}
	}
}

func TestChangingTheEchoDoesNotClick(t *testing.T) {
	chip := newChip()
	chip.Play(load(t, chip, "echo time=50\n@sine {echo=100} o2 a1"))
	frames := run(chip, 20)
	chip.Echo.Time = 87
	if turn := sharpestTurn(left(append(frames, run(chip, 20)...))); turn > 300 {
		t.Errorf("a turn of %.0f", turn)
	}
}

func TestEightLoudVoicesNeverWrap(t *testing.T) {
	values := hear(t, strings.Repeat("@sine {level=400 echo=100} v15 o2 a1\n", 8), 120)
	if peak := loudest(values); peak < 32000 {
		t.Fatalf("the peak is only %.0f", peak)
	}
	for i := 1; i < len(values); i++ {
		if math.Abs(values[i]-values[i-1]) > 3000 {
			t.Fatalf("frame %d jumps from %.0f to %.0f", i, values[i-1], values[i])
		}
	}
	steady := between(values, 1600, 1700)
	if level := decibels(amplitude(steady, 330), amplitude(steady, 110)); level > -40 {
		t.Errorf("the limiter distorts: the third harmonic is at %.1f dB", level)
	}
}

func TestResonanceOnAFullScaleSampleNeverWraps(t *testing.T) {
	chip, pcm := newChip(), tone(4800, 48000, 200)
	for i := range pcm {
		pcm[i] = int16(int(pcm[i]) * 27 / 10)
	}
	source := addSample(t, chip, audio.Sample{PCM: pcm, Channels: 1, Rate: 48000, LoopEnd: 4800})
	for voice := range chip.Voices {
		chip.Voices[voice].Start(audio.Instrument{Wave: audio.Sampled, Source: source, Filter: audio.LowPass, Cutoff: 200, Resonance: 100, Echo: 100}, audio.MiddleC)
	}
	values := left(run(chip, 60))
	for i := 1; i < len(values); i++ {
		if math.Abs(values[i]-values[i-1]) > 20000 {
			t.Fatalf("frame %d jumps from %.0f to %.0f", i, values[i-1], values[i])
		}
	}
}

func TestANoteStartedAsAnotherEndsSounds(t *testing.T) {
	for ticks := 4; ticks <= 9; ticks++ { // the first sound lasts 6 ticks
		chip := newChip()
		first, second := load(t, chip, strings.Repeat("t150 @sine v4 c16\n", 8)), load(t, chip, "@sine a")
		chip.Play(first)
		run(chip, ticks)
		chip.Play(second)
		if got := amplitude(between(left(run(chip, 12)), 100, 200), 440); got < 8000 {
			t.Errorf("after %d ticks the new note has amplitude %.0f", ticks, got)
		}
	}
	chip := newChip()
	voice := &chip.Voices[3]
	for range 3 {
		voice.Release()
		voice.Start(audio.Instrument{Decay: 100}, audio.A440)
		if loudest(left(run(chip, 10))) < 5000 {
			t.Error("a note that the cart started straight after a release is silent")
		}
	}
	if loudest(hear(t, "t1000 c512", 1)) < 1000 {
		t.Error("a note shorter than a step is silent")
	}
}

func TestInstrumentSettingsDoWhatTheySay(t *testing.T) {
	pitchAt := func(from, to int) func([]float64) float64 {
		return func(v []float64) float64 { return frequency(between(v, from, to)) }
	}
	levelAt := func(at int) func([]float64) float64 {
		return func(v []float64) float64 { return loudest(between(v, at-2, at+2)) / 11000 }
	}
	partAt := func(hertz float64) func([]float64) float64 {
		return func(v []float64) float64 { return amplitude(between(v, 100, 500), hertz) / 11000 }
	}
	for _, test := range []struct {
		text            string
		measure         func([]float64) float64
		want, tolerance float64
	}{
		{"{tune=1200} a1", pitchAt(100, 200), 880, 1},
		{"{slide=24} a1", pitchAt(490, 510), 880, 5},
		{"{bend=12 bendtime=400} a1", pitchAt(190, 210), 523, 4},
		{"{bend=12 bendtime=400} a1", pitchAt(400, 500), 440, 1},
		{"{arpeggio=(0 12 7) arpeggiotime=100} a1", pitchAt(105, 195), 880, 1},
		{"{arpeggio=(0 12 7) arpeggiotime=100} a1", pitchAt(305, 395), 440, 1},
		{"{vibrato=100 vibratorate=1 vibratodelay=100} a1", pitchAt(10, 100), 440, 1},
		{"{vibrato=100 vibratorate=1 vibratodelay=100} a1", pitchAt(340, 360), 466, 1},
		{"{glide=400} a8 & > a1", pitchAt(440, 460), 740, 6},
		{"{decay=500} a8 & b8", levelAt(253), 0.25, 0.02},
		{"{attack=200} a1", levelAt(100), 0.5, 0.02},
		{"{decay=100 sustain=40} a1", levelAt(300), 0.4, 0.01},
		{"{release=400} a8", levelAt(450), 0.25, 0.02},
		{"q4 a4", levelAt(260), 0, 0},
		{"{level=50} a1", levelAt(100), 0.5, 0.01},
		{"v5 a1", levelAt(100), 0.333, 0.01},
		{"p50 a1", levelAt(100), 0.5, 0.01},
		{"p-100 a1", levelAt(100), 1, 0.01},
		{"{detune=1200} a1", partAt(880), 0.667, 0.01},
		{"{noise=50} a1", partAt(440), 0.5, 0.02},
		{"{lowpass=440} a1", partAt(440), 0.707, 0.01},
		{"{lowpass=110} a1", partAt(440), 0.062, 0.005},
		{"{highpass=1760} a1", partAt(440), 0.062, 0.005},
		{"{highpass=20} a1", partAt(440), 1, 0.01},
		{"{lowpass=20000} a1", partAt(440), 1, 0.01},
		{"{bandpass=440} a1", partAt(440), 0.707, 0.01},
		{"v3 {lowpass=440 resonance=100} a1", partAt(440), 0.746, 0.03},
		{"{lowpass=110 sweep=72 sweeptime=400} a1", levelAt(20), 1, 0.03},
		{"{echo=50} a16\necho time=200 feedback=50", levelAt(260), 0.5, 0.01},
		{"{echo=50} a16\necho time=200 feedback=50", levelAt(460), 0.25, 0.01},
		{"@square a1", partAt(880), 0, 0.001},
		{"@pulse a1", partAt(1760), 0, 0.001},
		{"@pulse a1", partAt(880), 0.405, 0.01},
		{"@w a1\n@w = wave(1 0 1 0)", partAt(880), 1.04, 0.02},
	} {
		if got := test.measure(hear(t, "@sine v15 "+test.text, 36)); math.Abs(got-test.want) > test.tolerance {
			t.Errorf("%q: %.3f, want %v", test.text, got, test.want)
		}
	}
}

func TestTheEchoDiesAwayCompletely(t *testing.T) {
	values := hear(t, "echo time=20 feedback=90\n{echo=100} v15 c16", 300)
	if peak := loudest(between(values, 4000, 5000)); peak != 0 {
		t.Errorf("it still rings at %.0f", peak)
	}
}
