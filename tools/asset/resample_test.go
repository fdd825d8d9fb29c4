package asset

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestTheKernelAgreesWithItsTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for taps := 8; taps <= 256; taps += 8 {
		values := make([]int16, 3*taps)
		for i := range values {
			values[i] = int16(random.Uint32())
		}
		high, low := dotProducts(values[:taps], values[taps:])
		if wantHigh, wantLow := dotProductsGo(values[:taps], values[taps:]); high != wantHigh || low != wantLow {
			t.Errorf("%d taps: got %d and %d, want %d and %d", taps, high, low, wantHigh, wantLow)
		}
	}
}

// A click breaks the rule that any three frames of a sine obey.
func TestResamplingLeavesNoClickInALoop(t *testing.T) {
	const loudness = 20000
	for _, rate := range []int{8000, 11025, 22050, 32000, 44100, 96000} {
		for _, c := range []struct{ intro, frames, periods, outro int }{
			{0, 4410, 10, 0}, {0, 5003, 701, 0}, {777, 3001, 333, 0}, {1234, 40001, 99, 500}, {100, 64, 1, 100},
		} {
			r := &Recording{Rate: rate, Channels: 2, Samples: make([]int16, 2*(c.intro+c.frames+c.outro))}
			for i := range c.intro + c.frames { // what follows the loop is silent, and must not leak into it
				r.Samples[2*i+1] = int16(loudness * math.Cos(2*math.Pi*float64(c.periods*(i-c.intro))/float64(c.frames)))
			}
			if c.intro > 0 {
				r.LoopStart, r.LoopEnd = c.intro, c.intro+c.frames
			}
			out := r.Resampled(48000)
			start, end := out.LoopStart, out.LoopEnd
			if end == 0 {
				end = out.Frames()
			}
			if want := float64(c.frames) * 48000 / float64(rate); math.Abs(float64(end-start)-want) > 0.5 {
				t.Errorf("%d Hz, %+v: the loop has %d frames, not %.1f", rate, c, end-start, want)
			}
			at := func(i int) float64 { return float64(out.Samples[2*(start+wrap(i, end-start))+1]) }
			twiceCosine := 2 * math.Cos(2*math.Pi*float64(c.periods)/float64(c.frames)*float64(rate)/48000)
			for i := range end - start {
				if off := at(i+1) - twiceCosine*at(i) + at(i-1); math.Abs(off) > loudness/150 {
					t.Errorf("%d Hz, %+v: frame %d of %d is off by %.0f", rate, c, i, end-start, off)
					break
				}
			}
		}
	}
}

func TestResamplingDoesNotCarryAnEffectsAttackRoundToItsEnd(t *testing.T) {
	r := &Recording{Rate: 44100, Channels: 1, Samples: make([]int16, 1000)}
	for i := range 500 {
		r.Samples[i] = int16(30000 * (1 - i/4%2*2))
	}
	for i, sample := range r.Resampled(48000).Samples[700:] {
		if sample != 0 {
			t.Fatalf("frame %d is %d", 700+i, sample)
		}
	}
}
