//go:build !purego

package audio

// hasAVX2 says whether the processor and the system both support the assembly kernels.
var hasAVX2 = detectAVX2()

func detectAVX2() bool

//go:noescape
func addWaveAVX2(out *lane, wave *cycle, phase, increment uint32, weight int32)

//go:noescape
func addNoiseAVX2(out *lane, phase, increment uint32, weight int32)

//go:noescape
func resampleAVX2(out *lane, in *window, position, speed uint32)

//go:noescape
func addScaledAVX2(out, in *lane, gain, slope int32)

//go:noescape
func peakAVX2(in *lane) int32

//go:noescape
func packAVX2(out *[stepFrames]Frame, left, right *lane)

func addWave(out *lane, wave *cycle, phase, increment uint32, weight int32) {
	if hasAVX2 {
		addWaveAVX2(out, wave, phase, increment, weight)
	} else {
		addWavePortable(out, wave, phase, increment, weight)
	}
}

func addNoise(out *lane, phase, increment uint32, weight int32) {
	if hasAVX2 {
		addNoiseAVX2(out, phase, increment, weight)
	} else {
		addNoisePortable(out, phase, increment, weight)
	}
}

func resample(out *lane, in *window, position, speed uint32) {
	// The assembly checks no bounds. Within these limits it reads only the window.
	if hasAVX2 && position < 1<<20 && speed <= maxSampleSpeed<<20 {
		resampleAVX2(out, in, position, speed)
	} else {
		resamplePortable(out, in, position, speed)
	}
}

func addScaled(out, in *lane, gain, slope int32) {
	if hasAVX2 {
		addScaledAVX2(out, in, gain, slope)
	} else {
		addScaledPortable(out, in, gain, slope)
	}
}

func peak(in *lane) int32 {
	if hasAVX2 {
		return peakAVX2(in)
	}
	return peakPortable(in)
}

func pack(out *[stepFrames]Frame, left, right *lane) {
	if hasAVX2 {
		packAVX2(out, left, right)
	} else {
		packPortable(out, left, right)
	}
}
