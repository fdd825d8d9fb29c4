package asset

import (
	"math"
	"runtime"
	"sync"
)

// A Recording is sampled sound.
type Recording struct {
	Rate, Channels     int
	Samples            []int16 // interleaved
	LoopStart, LoopEnd int     // in frames, half open; there is no loop if LoopEnd is 0
	Notes              Notes
}

// Frames returns the recording's length.
func (r *Recording) Frames() int { return len(r.Samples) / r.Channels }

// FramesAt returns the length that it has at another rate.
func (r *Recording) FramesAt(rate int) int { return max(1, r.scale(r.Frames(), rate)) }

func (r *Recording) scale(frame, rate int) int { return (frame*rate + r.Rate/2) / r.Rate }

// Mono returns the mean of the channels.
func (r *Recording) Mono() *Recording {
	out := *r
	out.Channels, out.Samples = 1, make([]int16, r.Frames())
	for i := range out.Samples {
		sum := 0
		for _, sample := range r.Samples[i*r.Channels:][:r.Channels] {
			sum += int(sample)
		}
		out.Samples[i] = int16(sum / r.Channels)
	}
	return &out
}

// The resampler is a Kaiser-windowed sinc, in integers.
const (
	zeroCrossings = 24   // on each side
	passband      = 0.96 // the highest cutoff, as a share of the new Nyquist frequency
	kaiserBeta    = 8.0  // about 80 dB of rejection
	maxPhases     = 4096
	tapBits       = 20
)

// Resampled returns the recording at another rate, without what that rate can't hold.
func (r *Recording) Resampled(rate int) *Recording {
	if rate == r.Rate {
		return r
	}
	out := *r
	out.Rate, out.Samples = rate, make([]int16, r.FramesAt(rate)*r.Channels)
	if r.LoopEnd != 0 {
		// The loop's length is rounded once, which keeps a short loop nearest to its pitch.
		length := max(1, r.scale(r.LoopEnd-r.LoopStart, rate))
		out.LoopEnd = min(r.scale(r.LoopStart, rate)+length, out.Frames())
		out.LoopStart = max(out.LoopEnd-length, 0)
	}
	filter := newFilter(r.Rate, rate)
	for channel := range r.Channels {
		input := r.padded(channel, filter.taps)
		var group sync.WaitGroup
		for part, parts := 0, runtime.NumCPU(); part < parts; part++ {
			group.Go(func() {
				for i := out.Frames() * part / parts; i < out.Frames()*(part+1)/parts; i++ {
					position := (i*r.Rate*filter.phases + rate/2) / rate
					out.Samples[i*r.Channels+channel] = filter.apply(input[position/filter.phases:], position%filter.phases)
				}
			})
		}
		group.Wait()
	}
	return &out
}

// padded returns one channel with room for the filter at each end. A loop that runs to the end carries on there.
func (r *Recording) padded(channel, taps int) []int16 {
	input := make([]int16, r.Frames()+2*taps)
	body := input[taps/2-1:]
	for i := range r.Frames() {
		body[i] = r.Samples[i*r.Channels+channel]
	}
	if r.LoopEnd == r.Frames() {
		for i := r.LoopEnd; i < len(body); i++ {
			body[i] = body[i-(r.LoopEnd-r.LoopStart)]
		}
	}
	return input
}

type filter struct {
	taps, phases int
	weights      []int32 // phase by phase
}

func newFilter(from, to int) filter {
	divisor := from
	for rest := to; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	cutoff := min(1, passband*float64(to)/float64(from))
	half := int(zeroCrossings/cutoff)/2*2 + 2
	f := filter{taps: 2 * half, phases: min(to/divisor, max(1, maxPhases*min(from, to)/from))}
	f.weights = make([]int32, f.taps*f.phases)
	for i := range f.weights {
		distance := float64(i%f.taps-half+1) - float64(i/f.taps)/float64(f.phases)
		edge := distance / float64(half)
		window := bessel(kaiserBeta*math.Sqrt(1-float64(edge*edge))) / bessel(kaiserBeta)
		f.weights[i] = int32(math.Round(cutoff * sinc(float64(cutoff*distance)) * window * (1 << tapBits)))
	}
	return f
}

// sinc is sin(πx)/πx by its series, since math.Sin differs in the last bit between CPUs.
func sinc(x float64) float64 {
	if x == 0 {
		return 1
	}
	angle := float64(math.Pi * math.Remainder(x, 2))
	sum, term := angle, angle
	for n := 2.0; n < 28; n += 2 {
		term = -term * angle * angle / (n * (n + 1))
		sum += term
	}
	return sum / (math.Pi * x)
}

// bessel is the modified Bessel function of order 0.
func bessel(x float64) float64 {
	sum, term := 1.0, 1.0
	for n := 1.0; n < 24; n++ {
		term = term * x * x / (4 * n * n)
		sum += term
	}
	return sum
}

func (f *filter) apply(input []int16, phase int) int16 {
	weights := f.weights[phase*f.taps:][:f.taps]
	input = input[:len(weights)]
	sum := int64(1 << (tapBits - 1))
	for i := 0; i < len(weights)-3; i += 4 {
		sum += int64(weights[i])*int64(input[i]) + int64(weights[i+1])*int64(input[i+1]) +
			int64(weights[i+2])*int64(input[i+2]) + int64(weights[i+3])*int64(input[i+3])
	}
	return int16(max(math.MinInt16, min(sum>>tapBits, math.MaxInt16)))
}
