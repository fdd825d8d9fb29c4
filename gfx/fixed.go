package gfx

import (
	"math"
	"math/bits"
)

// The chip's fixed-point formats.
const (
	subBits = 8 // positions between pixels
	sub     = 1 << subBits
	oneBits = 16 // factors: matrices, parallax, sines
	one     = 1 << oneBits
	turn    = 1 << 24 // angles

	// far bounds coordinates, so that sums and sub-pixel forms of them can't overflow.
	far = 1 << 40
	// maxFactor bounds a matrix's entries, so that its determinant can't overflow.
	maxFactor = 1 << 30
)

func clamp(v, low, high int) int { return min(max(v, low), high) }

func near(v int) int { return clamp(v, -far, far) }

func abs(v int) int { return max(v, -v) }

// end returns start+size for a size that is not negative, held within far.
func end(start, size int) int {
	if sum := start + size; sum >= start {
		return near(sum)
	}
	return far
}

// floorDiv divides by a positive number, rounding down.
func floorDiv(a, b int) int {
	q := a / b
	return q + (a-q*b)>>63
}

// wrap returns a modulo a positive number, never negative.
func wrap(a, b int) int {
	if uint(a) < uint(b) {
		return a
	}
	r := a % b
	return r + b&(r>>63)
}

// mulDivRem returns a*b/c rounded down, and the remainder, for a positive c.
// The product has 128 bits; the quotient saturates at ±2^60.
func mulDivRem(a, b, c int) (quotient, remainder int) {
	const limit = 1 << 60
	high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b)))
	q, r := uint64(limit), uint64(0)
	if high == 0 {
		q, r = low/uint64(c), low%uint64(c)
	} else if high < uint64(c) {
		q, r = bits.Div64(high, low, uint64(c))
	}
	quotient, remainder = int(min(q, limit)), int(r)
	switch {
	case (a < 0) == (b < 0):
		return quotient, remainder
	case remainder == 0:
		return -quotient, 0
	}
	return -quotient - 1, c - remainder
}

func mulDiv(a, b, c int) int {
	quotient, _ := mulDivRem(a, b, c)
	return quotient
}

// scaled returns v times a factor in units of one, rounded to nearest.
func scaled(v, factor int) int {
	if abs(v)|abs(factor) < 1<<31 {
		return (v*factor + one/2) >> oneBits
	}
	return (mulDiv(v, factor, one/2) + 1) >> 1
}

// squareRoot rounds down.
func squareRoot(v int) int {
	if v <= 0 {
		return 0
	}
	root := 1 << ((bits.Len(uint(v)) + 1) / 2)
	for {
		next := (root + v/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// sine returns the sine of an angle in units of turn, in units of 2^30.
func sine(angle int) int {
	const unit, halfPi = 1 << 30, 1686629713
	angle &= turn - 1
	if angle >= turn/2 {
		return -sine(angle - turn/2)
	}
	x := min(angle, turn/2-angle) * halfPi / (turn / 4)
	square := x * x >> 30
	// The Taylor series up to x^13, from the inside out.
	sum := unit - square/156
	sum = unit - square*sum>>30/110
	sum = unit - square*sum>>30/72
	sum = unit - square*sum>>30/42
	sum = unit - square*sum>>30/20
	sum = unit - square*sum>>30/6
	return x * sum >> 30
}

// direction returns an angle's cosine and sine in units of one.
func direction(angle int) (cos, sin int) {
	const shift = 30 - oneBits
	return (sine(angle+turn/4) + 1<<(shift-1)) >> shift, (sine(angle) + 1<<(shift-1)) >> shift
}

// Floats become integers only through toFixed and toAngle. Each product is
// converted explicitly, which forbids fusing it with an addition, and is bounded
// before it becomes an integer: so every processor gives the same result.

func finite(v float64) bool { return v-v == 0 }

// toFixed returns v in the given units, rounded, within ±limit. NaN gives 0.
func toFixed(v float64, unit, limit int) int {
	v = float64(v * float64(unit))
	switch {
	case v >= float64(limit):
		return limit
	case v <= -float64(limit):
		return -limit
	case v != v:
		return 0
	}
	return int(math.Floor(v + 0.5))
}

// toAngle converts finite radians to units of turn.
func toAngle(radians float64) int {
	turns := float64(radians * (1 / (2 * math.Pi)))
	return toFixed(turns-math.Floor(turns), turn, turn) & (turn - 1)
}

// A matrix takes (x, y) to (xx*x + xy*y, yx*x + yy*y), in units of one.
type matrix struct{ xx, xy, yx, yy int32 }

func newMatrix(xx, xy, yx, yy int) matrix {
	entry := func(v int) int32 { return int32(clamp(v, -maxFactor, maxFactor)) }
	return matrix{entry(xx), entry(xy), entry(yx), entry(yy)}
}

func identity() matrix { return matrix{xx: one, yy: one} }

func rotation(angle int) matrix {
	cos, sin := direction(angle)
	return newMatrix(cos, -sin, sin, cos)
}

// apply keeps the units of x and y.
func (m matrix) apply(x, y int) (int, int) {
	return scaled(x, int(m.xx)) + scaled(y, int(m.xy)), scaled(x, int(m.yx)) + scaled(y, int(m.yy))
}

// times returns the matrix that applies n, then m.
func (m matrix) times(n matrix) matrix {
	xx, yx := m.apply(int(n.xx), int(n.yx))
	xy, yy := m.apply(int(n.xy), int(n.yy))
	return newMatrix(xx, xy, yx, yy)
}

// determinant is in units of one squared.
func (m matrix) determinant() int { return int(m.xx)*int(m.yy) - int(m.xy)*int(m.yx) }

// upright reports whether m keeps horizontal lines horizontal, and vertical ones vertical.
func (m matrix) upright() bool { return m.xy == 0 && m.yx == 0 }
