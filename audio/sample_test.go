package audio_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"vole/audio"
)

func TestASampleAtTheChipsRateComesOutExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pcm := make([]int16, 2*5003)
	for i := range pcm {
		pcm[i] = int16(random.Uint32())
	}
	pcm[0], pcm[1] = -32768, 32767
	for channels := 1; channels <= 2; channels++ {
		chip := newChip()
		frames := chip.RenderPass(addSample(t, chip, audio.Sample{PCM: pcm, Channels: channels, Rate: audio.Rate}))
		if len(frames) != len(pcm)/channels {
			t.Fatalf("%d frames", len(frames))
		}
		for i, got := range frames {
			if want := (audio.Frame{L: pcm[i*channels], R: pcm[(i+1)*channels-1]}); got != want {
				t.Fatalf("%d channels, frame %d: %v, want %v", channels, i, got, want)
			}
		}
	}
}

func TestSamplesKeepTheirPitchAndLoopWithoutASeam(t *testing.T) {
	for _, rate := range []int{8000, 22000, 44100, 48000, 96000} {
		for _, compressed := range []bool{false, true} {
			for _, transpose := range []int{-12, 0, 7} {
				chip := newChip()
				// The loop is whole periods, and what follows it must never be heard.
				pcm := append(tone(rate/10, rate, 200, 300), 3000, -3000, 3000, -3000)
				s := addSample(t, chip, audio.Sample{PCM: pcm, Channels: 2, Rate: rate, LoopStart: rate / 100 * 7, LoopEnd: rate / 10, Compressed: compressed})
				chip.PlayWith(s, audio.Options{Transpose: transpose})
				frames, ratio := run(chip, 40)[100:], math.Exp2(float64(transpose)/12)
				if l, r := frequency(left(frames)), frequency(right(frames)); centsApart(l, 200*ratio) > 1 || centsApart(r, 300*ratio) > 1 {
					t.Errorf("rate %d, compressed %v, transposed %d: %.2f and %.2f Hz", rate, compressed, transpose, l, r)
				}
				if turn := sharpestTurn(left(frames)); !compressed && turn > 50 {
					t.Errorf("rate %d, transposed %d: a turn of %.0f", rate, transpose, turn)
				}
			}
		}
	}
}

func TestASampleEndsAsAnEffectAndLoopsAsMusic(t *testing.T) {
	chip := newChip()
	s := addSample(t, chip, audio.Sample{PCM: tone(24000, 24000, 200), Channels: 1, Rate: 24000})
	chip.Play(s)
	run(chip, 59)
	if !chip.Playing(s) {
		t.Error("it ended early")
	}
	run(chip, 2)
	if chip.Playing(s) {
		t.Error("it has not ended")
	}
	chip.Music(s)
	if turn := sharpestTurn(left(run(chip, 150))[10:]); turn > 50 || chip.MusicPosition() != 0.5 {
		t.Errorf("a turn of %.0f, and at %v seconds", turn, chip.MusicPosition())
	}
}

func TestRecordedMusicKeepsItsPlace(t *testing.T) {
	chip := newChip()
	ramp := make([]int16, 2*audio.Rate)
	for i := range ramp {
		ramp[i] = int16(i / 4)
	}
	s := addSample(t, chip, audio.Sample{PCM: ramp, Channels: 1, Rate: audio.Rate})
	expect := func(when string, tick int) {
		t.Helper()
		if got, want := run(chip, 2)[audio.FramesPerTick].L, ramp[(tick+1)*audio.FramesPerTick]; got != want {
			t.Errorf("%s: %d, want %d", when, got, want)
		}
	}
	chip.MusicWith(s, audio.Options{From: 1})
	expect("from one second", 60)
	chip.PauseMusic(true)
	run(chip, 10)
	chip.PauseMusic(false)
	expect("after a pause", 62)
	chip.Voices[0].Start(audio.Instrument{}, audio.A440)
	run(chip, 70)
	chip.Voices[0].Release()
	run(chip, 1)
	expect("after the cart had its voice", 15)
}

func TestCompressionIsFaithful(t *testing.T) {
	chip := newChip()
	music := chip.RenderPass(load(t, chip, "echo\n@brass {echo=30} p-40 l8 [c e g b]2\n@bass o2 l8 [c]8\n@strings p60 e1\nl8 [@kick c @hat c @snare c @hat c]2"))
	var pcm []int16
	for _, frame := range music {
		pcm = append(pcm, frame.L, frame.R)
	}
	for _, test := range []struct {
		name     string
		pcm      []int16
		channels int
		want     float64 // decibels of signal over noise
	}{
		{"music", pcm, 2, 24},
		{"a tone", tone(20000, 48000, 440), 1, 60},
		{"a tone each side", tone(20000, 48000, 440, 1000), 2, 40},
	} {
		frames := chip.RenderPass(addSample(t, chip, audio.Sample{PCM: test.pcm, Channels: test.channels, Rate: audio.Rate, Compressed: true}))
		var signal, noise float64
		for i, value := range left(frames) {
			original := float64(test.pcm[i*test.channels])
			signal, noise = signal+original*original, noise+(value-original)*(value-original)
		}
		got := decibels(signal, noise) / 2
		t.Logf("%s: %.1f dB", test.name, got)
		if got < test.want {
			t.Errorf("%s: want %v dB", test.name, test.want)
		}
	}
	silence := chip.RenderPass(addSample(t, chip, audio.Sample{PCM: make([]int16, 1000), Channels: 2, Rate: audio.Rate, Compressed: true}))
	if peak := loudest(left(silence)); peak != 0 {
		t.Errorf("silence comes back at %.0f", peak)
	}
}

func TestFiveMinutesFit(t *testing.T) {
	for channels, rate := range map[int]int{1: 48000, 2: 30000} {
		if size := (audio.Sample{Channels: channels, Compressed: true}).Size(300 * rate); size > audio.SampleRAMSize {
			t.Errorf("%d channels at %d Hz take %d bytes", channels, rate, size)
		}
	}
}

func TestBadSamplesAreRefused(t *testing.T) {
	chip, pcm := newChip(), make([]int16, 10)
	for _, sample := range []audio.Sample{
		{Channels: 1, Rate: 8000},
		{PCM: pcm, Channels: 3, Rate: 8000},
		{PCM: pcm, Channels: 1},
		{PCM: pcm, Channels: 2, Rate: 8000, LoopEnd: 6},
		{PCM: pcm, Channels: 1, Rate: 8000, LoopStart: 4, LoopEnd: 4},
	} {
		if _, err := chip.AddSample(sample); err == nil {
			t.Errorf("%+v is accepted", sample)
		}
	}
	addSample(t, chip, audio.Sample{PCM: make([]int16, audio.SampleRAMSize/2-4), Channels: 1, Rate: 8000})
	_, err := chip.AddSample(audio.Sample{PCM: pcm, Channels: 1, Rate: 8000})
	if full := new(audio.FullError); !errors.As(err, &full) || err.Error() != "sample RAM is full: this needs 20 bytes and 8 are free" {
		t.Errorf("got %v", err)
	}
}
