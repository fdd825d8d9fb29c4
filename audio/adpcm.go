package audio

// Compressed samples are packets of 128 frames that each decode alone, so a
// voice keeps no decoder state and can start or loop anywhere. A mono packet is
// one part with 4-bit codes. A stereo packet is a mid part with 4-bit codes and
// a side part with 2-bit codes. docs/sound.md gives the layout of a part.
const (
	packetFrames = 128
	groupFrames  = 32 // frames that share a step size
	partHeader   = 4  // words
	midBits      = 4
	sideBits     = 2
	midWords     = partHeader + packetFrames*midBits/16
	sideWords    = partHeader + packetFrames*sideBits/16
)

// A part is one channel of a packet, decoded.
type part [packetFrames]int16

func packetWords(channels int) int { return midWords + (channels-1)*sideWords }

// A predictor guesses a frame from the two before it.
type predictor struct {
	near, far    int32 // weights, with 12 bits of fraction
	last, before int32
}

// newPredictor reads a part's header: the two frames before the part, then two reflection coefficients.
func newPredictor(header []int16) predictor {
	first, second := reflection(uint16(header[2])&0xff), -reflection(uint16(header[2])>>8)
	return predictor{near: first - first*second>>12, far: second, before: int32(header[0]), last: int32(header[1])}
}

// reflection spreads the codes from 1 down to -1, most finely near 1, where music mostly lies.
func reflection(code uint16) int32 { return 4096 - int32(code)*int32(code)>>3 }

func (p *predictor) guess() int32 { return (p.near*p.last + p.far*p.before + 2048) >> 12 }

// accept corrects a guess by a code, which counts steps from the lowest of 2^bits levels.
func (p *predictor) accept(guess, code, step int32, bits uint) int32 {
	p.before, p.last = p.last, clamp(guess+(2*code+1-1<<bits)*step/2, -32768, 32767)
	return p.last
}

// stepSize returns the step of one of a part's four groups. The scales word has
// a 4-bit base, in octaves, then for each group 3 bits of half octaves above it.
func stepSize(scales uint16, group int) int32 {
	return halfOctaves(2*int(scales&15) + int(scales>>(4+3*group)&7))
}

func halfOctaves(n int) int32 { return int32(5+2*(n&1)) << (n >> 1) >> 3 }

func decodePart(out *part, words []int16, bits uint) {
	p := newPredictor(words)
	perWord := 16 / int(bits)
	frame := 0
	for _, word := range words[partHeader:] {
		step, codes := stepSize(uint16(words[3]), frame/groupFrames), int32(word)
		for range perWord {
			out[frame&(packetFrames-1)] = int16(p.accept(p.guess(), codes&(1<<bits-1), step, bits))
			codes >>= bits
			frame++
		}
	}
}

func decodePacket(out *[2]part, words []int16) {
	decodePart(&out[0], words[:midWords], midBits)
	if len(words) == midWords {
		return
	}
	decodePart(&out[1], words[midWords:], sideBits)
	for i := range packetFrames {
		mid, side := int32(out[0][i]), int32(out[1][i])
		out[0][i], out[1][i] = int16(clamp(mid+side, -32768, 32767)), int16(clamp(mid-side, -32768, 32767))
	}
}

// A source is one channel of a packet to be encoded, after the two frames before it.
type source [2 + packetFrames]int32

func compress(words, pcm []int16, channels int) {
	var mid, side source
	for ; len(words) > 0; words = words[packetWords(channels):] {
		copy(mid[:2], mid[packetFrames:])
		copy(side[:2], side[packetFrames:])
		for i := 2; i < len(mid); i++ {
			left, right := int32(pcm[0]), int32(pcm[channels-1])
			mid[i], side[i] = (left+right)>>1, (left-right)>>1
			if len(pcm) > channels { // the last frame fills the last packet
				pcm = pcm[channels:]
			}
		}
		encodePart(words[:midWords], &mid, midBits)
		if channels == 2 {
			encodePart(words[midWords:][:sideWords], &side, sideBits)
		}
	}
}

func encodePart(words []int16, in *source, bits uint) {
	words[0], words[1], words[2] = int16(in[0]), int16(in[1]), fitReflections(in, bits)
	p := newPredictor(words)

	// The errors of guessing from the true frames give each group's step, roughly.
	var rough [packetFrames / groupFrames]int
	highest := 0
	for group := range rough {
		var sum, peak int32
		exact := p
		for i := group * groupFrames; i < (group+1)*groupFrames; i++ {
			exact.before, exact.last = in[i], in[i+1]
			miss := in[i+2] - exact.guess()
			miss = max(miss, -miss)
			sum, peak = sum+miss, max(peak, miss)
		}
		for want := (peak + sum/(groupFrames/4)) >> bits; halfOctaves(rough[group]) < want; {
			rough[group]++
		}
		highest = max(highest, rough[group])
	}
	base := clamp((highest-4)/2, 0, 15)
	scales := uint16(base)

	groupWords := groupFrames * int(bits) / 16
	for group, estimate := range rough {
		frames := in[2+group*groupFrames:][:groupFrames]
		codes := words[partHeader+group*groupWords:][:groupWords]
		best, bestScale, bestEnd := int64(1<<62), 0, p
		estimate = clamp(estimate-2*base, 1, 6)
		for scale := estimate - 1; scale <= estimate+1; scale++ {
			var trial [groupFrames * midBits / 16]int16
			end := p
			if cost := end.encodeGroup(trial[:], frames, halfOctaves(2*base+scale), bits); cost < best {
				best, bestScale, bestEnd = cost, scale, end
				copy(codes, trial[:])
			}
		}
		p = bestEnd
		scales |= uint16(bestScale) << (4 + 3*group)
	}
	words[3] = int16(scales)
}

// encodeGroup writes codes into zeroed words, and returns the sum of the squared errors.
func (p *predictor) encodeGroup(words []int16, frames []int32, step int32, bits uint) (cost int64) {
	inverse := int64(1<<24) / int64(max(step, 1))
	for i, frame := range frames {
		guess := p.guess()
		code := clamp(int32(int64(frame-guess)*inverse>>24)+1<<(bits-1), 0, 1<<bits-1)
		miss := int64(p.accept(guess, code, step, bits) - frame)
		cost += miss * miss
		words[uint(i)*bits/16] |= int16(code << (uint(i) * bits % 16))
	}
	return cost
}

// fitReflections finds a part's predictor by Burg's method, which always gives a stable one.
func fitReflections(in *source, bits uint) int16 {
	var cross, power int64
	for i := 1; i < len(in); i++ {
		now, last := int64(in[i]), int64(in[i-1])
		cross, power = cross+2*now*last, power+now*now+last*last
	}
	firstCode := reflectionCode(cross, power)
	first := int64(reflection(firstCode))
	cross, power = 0, 0
	for i := 2; i < len(in); i++ {
		forward := int64(in[i]) - first*int64(in[i-1])>>12
		backward := int64(in[i-2]) - first*int64(in[i-1])>>12
		cross, power = cross+2*forward*backward, power+forward*forward+backward*backward
	}
	// The decoder guesses from frames that hold coding noise. Allowing for it
	// gives a gentler predictor, which amplifies that noise less.
	power += power >> (2*bits - 1)
	return int16(firstCode | reflectionCode(-cross, power)<<8)
}

// reflectionCode returns the first code whose reflection is at most cross/power.
func reflectionCode(cross, power int64) uint16 {
	want, code := int32(cross<<12/max(power, 1)), uint16(0)
	for bit := uint16(128); bit > 0; bit >>= 1 {
		if reflection(code+bit-1) > want {
			code += bit
		}
	}
	return code
}
