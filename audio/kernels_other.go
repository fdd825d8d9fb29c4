//go:build !amd64 || purego

package audio

func addWave(out *lane, wave *cycle, phase, increment uint32, weight int32) {
	addWavePortable(out, wave, phase, increment, weight)
}

func addNoise(out *lane, phase, increment uint32, weight int32) {
	addNoisePortable(out, phase, increment, weight)
}

func resample(out *lane, in *window, position, speed uint32) {
	resamplePortable(out, in, position, speed)
}

func addScaled(out, in *lane, gain, slope int32) { addScaledPortable(out, in, gain, slope) }

func peak(in *lane) int32 { return peakPortable(in) }

func pack(out *[stepFrames]Frame, left, right *lane) { packPortable(out, left, right) }
