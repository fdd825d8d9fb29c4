package capture

import (
	"math/bits"
	"slices"
)

// sparse reports whether the patch is simpler to describe by its changes than
// by its colours: it goes by the edges that are left once unchanged pixels
// are clear. Those cost less than others, as so many are alike.
func (p *patch) sparse() bool {
	const sampleStep = 37 // a prime, so that it keeps to no columns
	var colorEdges, changeEdges int
	for i := 0; i+9 <= len(p.pixels); i += sampleStep {
		here, right := word(p.pixels, i), word(p.pixels, i+1)
		edges := nonzero(here ^ right)
		changed, changedRight := nonzero(here^word(p.before, i)), nonzero(right^word(p.before, i+1))
		colorEdges += bits.OnesCount64(edges)
		changeEdges += bits.OnesCount64(changed ^ changedRight | changed&edges)
	}
	return 2*changeEdges <= 3*colorEdges
}

// nonzero has the top bit set in each byte of x that isn't zero.
func nonzero(x uint64) uint64 {
	const low = 0x7f7f7f7f7f7f7f7f
	return (x&low + low | x) &^ low
}

// mask gives the patch's unchanged stretches a value that it doesn't use, whose
// place is to be clear, if that will compress better. It reports whether it did.
func (p *patch) mask(places *[256]byte, clear byte) bool {
	const shortStretch = 32
	free := slices.Index(p.used[:], false)
	if free < 0 || !p.sparse() {
		return false
	}
	places[free] = clear
	var blank [256]byte
	for i := range blank {
		blank[i] = byte(free)
	}
	pixels, before := p.pixels, p.before
	for i := 0; i < len(pixels); {
		for i < len(pixels) && pixels[i] != before[i] {
			i++
		}
		same := pixels[i:][:commonPrefix(pixels[i:], before[i:])]
		i += len(same)
		// A short stretch of one colour is likely part of a longer one, which it would cut.
		if len(same) == 0 || len(same) < shortStretch && runLength(pixels[i-len(same):], len(same)) == len(same) {
			continue
		}
		for len(same) > 0 {
			same = same[copy(same, blank[:]):]
		}
	}
	return true
}

// commonPrefix counts the pixels before a and b first differ.
func commonPrefix(a, b []byte) (n int) {
	for ; n+8 <= len(a); n += 8 {
		if differ := word(a, n) ^ word(b, n); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
