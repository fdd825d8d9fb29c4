package machine

import "math/bits"

// Random is a SplitMix64 generator. It is a math/rand/v2 Source, so
// rand.New(m.Random()) gives shuffles and distributions.
type Random struct{ State uint64 }

// Uint64 returns 64 random bits.
func (r *Random) Uint64() uint64 {
	r.State += 0x9E3779B97F4A7C15
	z := r.State
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// Int returns a number from 0 to n-1, or 0 if n is below 1.
func (r *Random) Int(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(max(n, 0)))
	return int(high)
}

// Range returns a number from low to high, both included.
func (r *Random) Range(low, high int) int {
	return min(low, high) + r.Int(max(low, high)-min(low, high)+1)
}

// OneIn reports true once in n calls, on average.
func (r *Random) OneIn(n int) bool { return r.Int(n) == 0 }

// Float returns a number from 0 up to, but not including, 1.
func (r *Random) Float() float64 { return float64(r.Uint64()>>11) / (1 << 53) }
