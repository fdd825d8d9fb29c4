package audio_test

import (
	"math"
	"math/cmplx"
	"testing"

	"vole/audio"
	"vole/audio/mml"
)

func newChip() *audio.Chip {
	chip := new(audio.Chip)
	chip.PowerOn()
	return chip
}

func load(t testing.TB, chip *audio.Chip, text string) audio.Sound {
	t.Helper()
	s, err := mml.Load(chip, []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func addSample(t testing.TB, chip *audio.Chip, sample audio.Sample) audio.Sound {
	t.Helper()
	s, err := chip.AddSample(sample)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// run renders some ticks.
func run(chip *audio.Chip, ticks int) []audio.Frame {
	frames := make([]audio.Frame, ticks*audio.FramesPerTick)
	for at := 0; at < len(frames); at += audio.FramesPerTick {
		chip.Render((*audio.Block)(frames[at:]))
	}
	return frames
}

// hear plays a text as an effect on a new chip, and returns the left side.
func hear(t testing.TB, text string, ticks int) []float64 {
	t.Helper()
	chip := newChip()
	chip.Play(load(t, chip, text))
	return left(run(chip, ticks))
}

func left(frames []audio.Frame) []float64 {
	values := make([]float64, len(frames))
	for i, frame := range frames {
		values[i] = float64(frame.L)
	}
	return values
}

func right(frames []audio.Frame) []float64 {
	values := make([]float64, len(frames))
	for i, frame := range frames {
		values[i] = float64(frame.R)
	}
	return values
}

// between returns the values from one time to another, in milliseconds.
func between(values []float64, from, to int) []float64 { return values[from*48 : to*48] }

func loudest(values []float64) (peak float64) {
	for _, value := range values {
		peak = max(peak, math.Abs(value))
	}
	return peak
}

// sharpestTurn is the largest second difference, which a click makes large and a low sine doesn't.
func sharpestTurn(values []float64) (sharpest float64) {
	for i := 2; i < len(values); i++ {
		sharpest = max(sharpest, math.Abs(values[i]-2*values[i-1]+values[i-2]))
	}
	return sharpest
}

// frequency times the rising zero crossings.
func frequency(values []float64) float64 {
	var first, last, count float64
	for i := 1; i < len(values); i++ {
		if a, b := values[i-1], values[i]; a < 0 && b >= 0 {
			last = float64(i) - b/(b-a)
			if count == 0 {
				first = last
			}
			count++
		}
	}
	return (count - 1) * audio.Rate / (last - first)
}

func centsApart(a, b float64) float64 { return math.Abs(1200 * math.Log2(a/b)) }

func decibels(a, b float64) float64 { return 20 * math.Log10(a/b) }

// amplitude measures one frequency, under a Hann window.
func amplitude(values []float64, hertz float64) float64 {
	var sum complex128
	turn, at := cmplx.Rect(1, -2*math.Pi*hertz/audio.Rate), complex(1, 0)
	windowTurn, window := cmplx.Rect(1, 2*math.Pi/float64(len(values))), complex(1, 0)
	for _, value := range values {
		sum += at * complex(value*(1-real(window)), 0)
		at, window = at*turn, window*windowTurn
	}
	return 2 * cmplx.Abs(sum) / float64(len(values))
}

// tone returns a sine for each channel, interleaved.
func tone(frames, rate int, hertz ...float64) []int16 {
	var pcm []int16
	for i := range frames {
		for _, f := range hertz {
			pcm = append(pcm, int16(math.Round(12000*math.Sin(2*math.Pi*f*float64(i)/float64(rate)))))
		}
	}
	return pcm
}
