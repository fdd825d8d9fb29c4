package audio

// The mixer's inner loops, in portable Go. Each may have a twin in assembly that
// gives the same result for any input, overflow included.

// A lane is one step of one channel of sound. 32767 is full scale.
type lane [stepFrames]int32

// unity is a gain of one.
const unity = 1 << 15

// addWavePortable adds a wave. Its phase has 2^32 to the cycle, and its weight 8 bits of fraction.
func addWavePortable(out *lane, wave *cycle, phase, increment uint32, weight int32) {
	for i := range out {
		index, fraction := phase>>(32-cycleBits), int32(phase<<cycleBits>>18)
		this, next := int32(wave[index]), int32(wave[index+1])
		out[i] += (this + (next-this)*fraction>>14) * weight >> 8
		phase += increment
	}
}

// noiseBits is the bits of a noise phase that lie between one random value and the next.
const noiseBits = 12

// addNoisePortable adds steps of random height, which are a hash of the phase.
func addNoisePortable(out *lane, phase, increment uint32, weight int32) {
	for i := range out {
		hash := (phase >> noiseBits) * 0x9e3779b1
		hash = (hash ^ hash>>15) * 0x85ebca6b
		out[i] += int32(hash) >> 18 * weight >> 8
		phase += increment
	}
}

// resamplePortable reads a window through a Catmull-Rom spline. The position and
// speed have 20 bits of fraction; the position is below 1, the speed at most maxSampleSpeed.
func resamplePortable(out *lane, in *window, position, speed uint32) {
	for i := range out {
		near := (*[4]int16)(in[position>>20:])
		a, b, c, d := int32(near[0]), int32(near[1]), int32(near[2]), int32(near[3])
		t := int32(position >> 9 & 0x7ff)
		curve := (3*(b-c)+d-a)*t>>11 + 2*a - 5*b + 4*c - d
		out[i] = b + (curve*t>>11+c-a)*t>>12
		position += speed
	}
}

// addScaledPortable adds in at a gain that changes by slope each frame. Both have
// 8 bits more fraction than unity. The products fit if in is within twice full scale.
func addScaledPortable(out, in *lane, gain, slope int32) {
	for i := range out {
		gain += slope
		out[i] += in[i] * (gain >> 8) >> 15
	}
}

// peakPortable returns the largest magnitude, counting -32768 as 32767.
func peakPortable(in *lane) (peak int32) {
	for _, value := range in {
		peak = max(peak, value^value>>31)
	}
	return peak
}

// packPortable interleaves two lanes, and clips what lies beyond full scale.
func packPortable(out *[stepFrames]Frame, left, right *lane) {
	for i := range out {
		out[i] = Frame{int16(clamp(left[i], -32768, 32767)), int16(clamp(right[i], -32768, 32767))}
	}
}
