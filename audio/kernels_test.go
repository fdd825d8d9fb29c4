package audio

import (
	"math/rand/v2"
	"testing"
)

func TestKernelsMatchTheirPortableTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 2000 {
		// Odd rounds overflow, as garbage in the chip can make them.
		shift := 15 * (1 - round%2)
		number := func() int32 { return int32(random.Uint32()) >> shift }
		var start, in lane
		var wave cycle
		var frames window
		for i := range start {
			start[i], in[i] = number(), number()
		}
		for i := range frames {
			frames[i], wave[i%len(wave)] = int16(random.Uint32()), int16(random.Uint32())
		}
		phase, increment, weight, slope := random.Uint32(), random.Uint32(), number(), number()
		position, speed := phase>>12, min(increment>>7, maxSampleSpeed<<20)

		same := func(name string, kernel, twin func(*lane)) {
			got, want := start, start
			kernel(&got)
			twin(&want)
			if got != want {
				t.Fatalf("%s, round %d:\n got %v\nwant %v", name, round, got, want)
			}
		}
		same("addWave", func(out *lane) { addWave(out, &wave, phase, increment, weight) },
			func(out *lane) { addWavePortable(out, &wave, phase, increment, weight) })
		same("addNoise", func(out *lane) { addNoise(out, phase, increment, weight) },
			func(out *lane) { addNoisePortable(out, phase, increment, weight) })
		same("resample", func(out *lane) { resample(out, &frames, position, speed) },
			func(out *lane) { resamplePortable(out, &frames, position, speed) })
		same("addScaled", func(out *lane) { addScaled(out, &in, weight, slope) },
			func(out *lane) { addScaledPortable(out, &in, weight, slope) })
		same("peak", func(out *lane) { out[0] = peak(&in) }, func(out *lane) { out[0] = peakPortable(&in) })
		var got, want [stepFrames]Frame
		pack(&got, &start, &in)
		packPortable(&want, &start, &in)
		if got != want {
			t.Fatalf("pack, round %d:\n got %v\nwant %v", round, got, want)
		}
	}
}
