package audio

// maxSignal bounds what addScaled is given, so that its products fit.
const maxSignal = 65535

// A biquad is a voice's filter, in direct form I, which stays calm while its cutoff moves.
type biquad struct {
	tuning     uint32 // the settings that the weights were made for
	in         int32  // the weights have 29 bits of fraction
	out1, out2 int32
	history    [2]struct{ in1, in2, out1, out2 int32 } // for each side; out has 12 bits of fraction
}

// tune sets the weights, by the bilinear transform of a two-pole analogue filter.
func (f *biquad) tune(shape Filter, cutoff uint32, resonance int16) {
	cutoff, resonance = clamp(cutoff, 20, 20000), clamp(resonance, 0, 100)
	tuning := uint32(shape)<<24 | uint32(resonance)<<16 | cutoff
	if tuning == f.tuning {
		return
	}
	f.tuning = tuning
	const one = 1 << 30
	angle := cutoff * (1 << 32 / Rate)
	cosine := sine(angle + one)
	// Damping falls from 0.707, which is flat, to 0.067, a peak 17 dB high.
	alpha := sine(angle) * (7070 - 64*int64(resonance)) / 10000
	scale := one << 29 / (one + alpha)
	switch shape {
	case LowPass:
		f.in = int32((one - cosine) * scale >> 31)
	case HighPass:
		f.in = int32((one + cosine) * scale >> 31)
	default:
		f.in = int32(sine(angle) * scale >> 31)
	}
	// High resonance lowers the whole level, by up to half, to leave room for the peak.
	f.in -= int32(int64(f.in) * int64(resonance*resonance) / 20000)
	f.out1, f.out2 = int32(cosine*scale>>29), int32((alpha-one)*scale>>30)
}

func (f *biquad) run(signal *lane, side int, shape Filter) {
	h := &f.history[side]
	// The zeros are all that differs between the shapes.
	var middle, last int32
	switch shape {
	case LowPass:
		middle, last = 2, 1
	case HighPass:
		middle, last = -2, 1
	default:
		middle, last = 0, -1
	}
	in1, in2, out1, out2 := h.in1, h.in2, int64(h.out1), int64(h.out2)
	weight, weight1, weight2 := int64(f.in)<<12, int64(f.out1), int64(f.out2)
	for i, in := range signal {
		out := (int64(in+middle*in1+last*in2)*weight + out2*weight2 + out1*weight1) >> 29
		in1, in2, out1, out2 = in, in1, out, out1
		signal[i] = int32(out >> 12)
	}
	h.in1, h.in2 = in1, in2
	h.out1, h.out2 = int32(clamp(out1, -1<<31, 1<<31-1)), int32(clamp(out2, -1<<31, 1<<31-1))
	if peak(signal) > maxSignal {
		for i := range signal {
			signal[i] = clamp(signal[i], -maxSignal, maxSignal)
		}
	}
}
