package audio

import (
	"errors"
	"math/bits"
	"sync"
)

const (
	cycleBits   = 10
	cycleLength = 1 << cycleBits

	// Level n of a wave holds its first 2^n harmonics.
	builtInLevels   = 9
	wavetableLevels = 7

	// A harmonic above Rate/2 folds back. Up to this frequency it lands above 18 kHz.
	highestHarmonic = 30000

	// Peaks of the waves at full volume, which leave room for several voices.
	// The rounder waves are larger so as to sound about as loud.
	brightPeak = 7000
	roundPeak  = 11000

	// MaxWavetableSteps is the most steps that a wavetable can have.
	MaxWavetableSteps = 256
)

// A cycle is one period of a wave, followed by its start again for interpolation.
type cycle [cycleLength + 2]int16

// tables holds the chip's constants that take too much space to write out.
type tables struct {
	saw, triangle [builtInLevels]cycle
	sine          cycle
	cents         [Octave]uint32 // 2^(n/1200), with 30 bits of fraction
}

// sharedTables computes them on first use, which never comes in a cart: only Render needs them.
var sharedTables = sync.OnceValue(func() *tables {
	t := new(tables)
	sines := sineCycle()
	var saw, triangle [cycleLength]int64
	harmonic := 1
	for level := range builtInLevels {
		for ; harmonic <= 1<<level; harmonic++ {
			// The Fourier series: 2/(pi n) for a saw, 8/(pi n)^2 for a triangle's odd harmonics.
			addHarmonic(&saw, sines, harmonic, 0, int64(brightPeak*41722/harmonic*(harmonic%2*2-1)))
			if harmonic%2 == 1 {
				addHarmonic(&triangle, sines, harmonic, 0, int64(roundPeak*53121/(harmonic*harmonic)*(2-harmonic%4)))
			}
		}
		t.saw[level].set(&saw)
		t.triangle[level].set(&triangle)
	}
	var pure [cycleLength]int64
	addHarmonic(&pure, sines, 1, 0, roundPeak<<16)
	t.sine.set(&pure)

	const cent = 0x4009776cc2374c30 // 2^(1/1200), with 62 bits of fraction
	ratio := uint64(1) << 62
	for i := range t.cents {
		t.cents[i] = uint32(ratio >> 32)
		high, _ := bits.Mul64(ratio, cent)
		ratio = high << 2
	}
	return t
})

// sine takes a phase with 2^32 to the turn, and returns 30 bits of fraction.
func sine(phase uint32) int64 {
	quarter := int64(int32(phase))
	if quarter > 1<<30 {
		quarter = 1<<31 - quarter
	} else if quarter < -1<<30 {
		quarter = -1<<31 - quarter
	}
	const halfPi = 1686629713
	x := quarter * halfPi >> 30
	square := x * x >> 30
	// Taylor's series, from the inside out.
	sum := 1<<30 - square/156
	sum = 1<<30 - square*sum>>30/110
	sum = 1<<30 - square*sum>>30/72
	sum = 1<<30 - square*sum>>30/42
	sum = 1<<30 - square*sum>>30/20
	sum = 1<<30 - square*sum>>30/6
	return x * sum >> 30
}

func sineCycle() *[cycleLength]int64 {
	var sines [cycleLength]int64
	for i := range sines {
		sines[i] = sine(uint32(i) << (32 - cycleBits))
	}
	return &sines
}

// addHarmonic adds a sine, shifted by offset entries. The sum and amplitude have 16 bits of fraction.
func addHarmonic(sum, sines *[cycleLength]int64, harmonic, offset int, amplitude int64) {
	for i := range sum {
		sum[i] += amplitude * sines[(i*harmonic+offset)&(cycleLength-1)] >> 30
	}
}

func (c *cycle) set(sum *[cycleLength]int64) {
	for i := range c {
		c[i] = int16((sum[i%cycleLength] + 1<<15) >> 16)
	}
}

// transpose multiplies a value below 2^33 by 2^(cents/1200), for up to 16 octaves each way.
func (t *tables) transpose(value uint64, cents int32) uint64 {
	const octave = int32(Octave)
	above := uint32(clamp(cents, -16*octave, 16*octave) + 16*octave)
	return value * uint64(t.cents[above%uint32(octave)]) >> (30 + 16 - above/uint32(octave))
}

// level picks the richest of a wave's levels that doesn't audibly alias at a phase increment.
func level(increment uint32, levels int) int {
	const limit = highestHarmonic << 32 / Rate
	return clamp(bits.Len32(limit/max(increment, 1))-1, 0, levels-1)
}

// AddWavetable loads one period of a wave, for the Source of an Instrument whose
// Wave is Wavetable. Each value is a flat step, as on old consoles. The scale is
// free: the wave is centred and brought to the level of the built-in ones.
func (c *Chip) AddWavetable(steps []int16) (Sound, error) {
	if len(steps) < 2 || len(steps) > MaxWavetableSteps {
		return 0, errors.New("a wavetable needs from 2 to 256 steps")
	}
	s, words, err := c.addWords(entry{kind: kindWavetable}, wavetableLevels*len(cycle{}))
	if err != nil {
		return 0, err
	}
	low, high := int64(steps[0]), int64(steps[0])
	for _, step := range steps {
		low, high = min(low, int64(step)), max(high, int64(step))
	}
	sines := sineCycle()
	var sum [cycleLength]int64
	harmonic := 1
	for level := range wavetableLevels {
		for ; harmonic <= 1<<level; harmonic++ {
			for _, offset := range [...]int{0, cycleLength / 4} { // the sine part, then the cosine part
				var match int64
				for i := range cycleLength {
					match += (int64(steps[i*len(steps)/cycleLength]) - low) * sines[(i*harmonic+offset)%cycleLength]
				}
				const span = brightPeak + roundPeak
				addHarmonic(&sum, sines, harmonic, offset, match/max(high-low, 1)*span/(cycleLength/2)>>14)
			}
		}
		(*cycle)(words[level*len(cycle{}):]).set(&sum)
	}
	return s, nil
}

func clamp[T int | int16 | int32 | int64 | uint32 | uint64](value, low, high T) T {
	return max(low, min(value, high))
}
