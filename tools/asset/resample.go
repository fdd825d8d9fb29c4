package asset

import (
	"math"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// The resampler is a Kaiser-windowed sinc, in integers.
const (
	zeroCrossings = 24   // on each side
	passband      = 0.96 // the highest cutoff, as a share of the new Nyquist frequency
	kaiserBeta    = 8.0  // about 80 dB of rejection
	maxPhases     = 4096

	// A weight has 20 bits of fraction. It is held as two parts, so that a sum of the products of either with samples fits in 32 bits.
	tapBits, lowBits = 20, 7

	blockFrames = 1 << 14 // of output, for one goroutine at a time
	seamFrames  = 256     // before a loop's end, over which it is brought into step with its start
)

// Resampled returns the recording at another rate, without what that rate can't hold. A loop that had no click has none afterwards,
// and nor has a recording with no loop whose end leads smoothly into its start, since any recording repeats as music.
func (r *Recording) Resampled(rate int) *Recording {
	if rate == r.Rate {
		return r
	}
	out := *r
	out.Rate, out.Samples = rate, make([]int16, r.FramesAt(rate)*r.Channels)
	s := resampler{r, rate, newFilter(r.Rate, rate)}
	source := span{r.LoopStart, r.LoopEnd}
	if r.LoopEnd == 0 && r.isSeamless() {
		source.end = r.Frames()
	}
	var loop span
	if source.end != 0 {
		// The loop's length is rounded once, which keeps a short loop nearest to its pitch.
		length := max(1, r.scale(source.end-source.start, rate))
		loop.end = min(r.scale(source.start, rate)+length, out.Frames())
		loop.start = max(loop.end-length, 0)
	}
	if r.LoopEnd != 0 {
		out.LoopStart, out.LoopEnd = loop.start, loop.end
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, part := range []struct{ span, repeating span }{{span: span{0, loop.start}}, {loop, source}, {span: span{loop.end, out.Frames()}}} {
		for start := part.span.start; start < part.span.end; start += blockFrames {
			group.Go(func() error {
				s.render(out.Samples[start*r.Channels:min(start+blockFrames, part.span.end)*r.Channels], start, part.repeating)
				return nil
			})
		}
	}
	_ = group.Wait()

	// Rounding has left the loop's end up to half a frame out of step with its start, so it fades into what leads to the start.
	frames := min(seamFrames, loop.end-loop.start)
	lead, tail := make([]int16, frames*r.Channels), out.Samples[(loop.end-frames)*r.Channels:]
	s.render(lead, loop.start-frames, source)
	for i, sample := range lead {
		tail[i] = int16(int(tail[i]) + (int(sample)-int(tail[i]))*(i/r.Channels+1)/frames)
	}
	return &out
}

// isSeamless reports whether the step from the last frame to the first is no larger than those on both sides of it suggest.
func (r *Recording) isSeamless() bool {
	const reach = 32
	frames := r.Frames()
	for channel := range r.Channels {
		stepInto := func(frame int) int {
			step := int(r.Samples[wrap(frame, frames)*r.Channels+channel]) - int(r.Samples[wrap(frame-1, frames)*r.Channels+channel])
			return max(step, -step)
		}
		before, after := 0, 0
		for i := 1; i <= reach; i++ {
			before, after = max(before, stepInto(-i)), max(after, stepInto(i))
		}
		if stepInto(0) > 2*min(before, after)+1 {
			return false
		}
	}
	return true
}

// wrap is the remainder that is never negative.
func wrap(value, length int) int { return (value%length + length) % length }

// A span is some frames, half open.
type span struct{ start, end int }

type resampler struct {
	source *Recording
	rate   int
	filter filter
}

// render fills out with the new frames from first on, which may be negative. Unless repeating
// is empty, the source is taken to be those of its frames, over and over, in both directions.
func (s resampler) render(out []int16, first int, repeating span) {
	r, f := s.source, &s.filter
	frames := len(out) / r.Channels
	// A position in the source counts units of 1/(rate×phases) of a frame, with half a phase added for rounding.
	position, step, whole := first*r.Rate*f.phases+s.rate/2, r.Rate*f.phases, s.rate*f.phases
	base := (position - wrap(position, whole)) / whole
	position -= base * whole
	base -= f.taps/2 - 1
	input := make([]int16, (position+frames*step)/whole+f.taps)
	for channel := range r.Channels {
		for i := range input {
			frame := base + i
			if repeating.end != 0 && (frame < repeating.start || frame >= repeating.end) {
				frame = repeating.start + wrap(frame-repeating.start, repeating.end-repeating.start)
			}
			input[i] = 0
			if at := frame*r.Channels + channel; frame >= 0 && at < len(r.Samples) {
				input[i] = r.Samples[at]
			}
		}
		// The position is kept as a frame, a phase and a remainder, so that stepping needs no division.
		frame, phase, rest := 0, position/s.rate, position%s.rate
		frameStep, phaseStep, restStep := step/whole, step%whole/s.rate, step%s.rate
		for i := channel; i < len(out); i += r.Channels {
			high, low := dotProducts(input[frame:][:f.taps], f.weights[2*phase*f.taps:][:2*f.taps])
			sum := (int64(high)<<lowBits + int64(low) + 1<<(tapBits-1)) >> tapBits
			out[i] = int16(max(math.MinInt16, min(sum, math.MaxInt16)))
			frame, phase, rest = frame+frameStep, phase+phaseStep, rest+restStep
			if rest >= s.rate {
				phase, rest = phase+1, rest-s.rate
			}
			if phase >= f.phases {
				frame, phase = frame+1, phase-f.phases
			}
		}
	}
}

// dotProductsGo multiplies the samples, whose number is a multiple of 8, by each half of the weights.
func dotProductsGo(samples, weights []int16) (high, low int32) {
	highs, lows := weights[:len(samples)], weights[len(samples):][:len(samples)]
	for i, sample := range samples {
		high += int32(sample) * int32(highs[i])
		low += int32(sample) * int32(lows[i])
	}
	return high, low
}

type filter struct {
	taps, phases int
	weights      []int16 // for each phase, the high parts and then the low
}

func newFilter(from, to int) filter {
	divisor := from
	for rest := to; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	cutoff := min(1, passband*float64(to)/float64(from))
	half := int(zeroCrossings/cutoff)/4*4 + 4
	f := filter{taps: 2 * half, phases: min(to/divisor, max(1, maxPhases*min(from, to)/from))}
	f.weights = make([]int16, 2*f.taps*f.phases)
	peak := bessel(kaiserBeta)
	for i := range f.taps * f.phases {
		phase, tap := i/f.taps, i%f.taps
		distance := float64(tap-half+1) - float64(phase)/float64(f.phases)
		edge := distance / float64(half)
		window := bessel(kaiserBeta*math.Sqrt(1-float64(edge*edge))) / peak
		weight := int32(math.Round(cutoff * sinc(float64(cutoff*distance)) * window * (1 << tapBits)))
		high := (weight + 1<<(lowBits-1)) >> lowBits
		f.weights[2*phase*f.taps+tap], f.weights[(2*phase+1)*f.taps+tap] = int16(high), int16(weight-high<<lowBits)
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
