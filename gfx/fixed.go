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

// dot returns a*b + c*d shifted right by 4 bits or more, rounded to nearest, and saturated at ±2^60.
func dot(a, b, c, d int, shift uint) int {
	signedHigh := func(high uint64, a, b int) int { return int(high) - a>>63&b - b>>63&a }
	abHigh, ab := bits.Mul64(uint64(a), uint64(b))
	cdHigh, cd := bits.Mul64(uint64(c), uint64(d))
	low, carry := bits.Add64(ab, cd, 0)
	low, roundingCarry := bits.Add64(low, 1<<(shift&63)>>1, 0)
	high := signedHigh(abHigh, a, b) + signedHigh(cdHigh, c, d) + int(carry+roundingCarry)
	if high>>((shift-4)&63) != high>>63 {
		return high>>63<<61 + 1<<60
	}
	return high<<(-shift&63) | int(low>>(shift&63))
}

// fits reports whether two numbers have at most so many bits besides their signs, and so need no wide products.
func fits(a, b int, size uint) bool { return uint((a+1<<size)|(b+1<<size)) < 2<<size }

// scaled returns v times a factor in units of one.
func scaled(v, factor int) int { return dot(v, factor, 0, 0, oneBits) }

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

// direction returns the cosine and sine, in units of one, of an angle in units of turn.
func direction(angle int) (cos, sin int) {
	const unit, halfPi = 1 << 30, 1686629713 // in units of 2^30
	quarters := (angle + turn/8) >> 22
	rest := angle - quarters*(turn/4)
	// Within an eighth of a turn, a few terms of the Taylor series are enough.
	x := abs(rest) * halfPi >> 22
	x2 := x * x >> 30
	x4 := x2 * x2 >> 30
	cos = unit - x2/2 + x4*(unit/24-x2*(unit/720)>>30+x4*(unit/40320)>>30)>>30
	sin = x * (unit - x2*(unit/6)>>30 + x4*(unit/120-x2*(unit/5040)>>30)>>30) >> 30
	cos, sin = (cos+1<<13)>>14, (sin+1<<13)>>14*(rest>>63|1)
	for range quarters & 3 {
		cos, sin = -sin, cos
	}
	return cos, sin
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
	if fits(x, y, 30) {
		return (x*int(m.xx) + y*int(m.xy) + one/2) >> oneBits, (x*int(m.yx) + y*int(m.yy) + one/2) >> oneBits
	}
	return dot(x, int(m.xx), y, int(m.xy), oneBits), dot(x, int(m.yx), y, int(m.yy), oneBits)
}

// times returns the matrix that applies n, then m.
func (m matrix) times(n matrix) matrix {
	entry := func(a, b, c, d int32) int { return (int(a)*int(b) + int(c)*int(d) + one/2) >> oneBits }
	return newMatrix(entry(m.xx, n.xx, m.xy, n.yx), entry(m.xx, n.xy, m.xy, n.yy), entry(m.yx, n.xx, m.yy, n.yx), entry(m.yx, n.xy, m.yy, n.yy))
}

// determinant is in units of one squared.
func (m matrix) determinant() int { return int(m.xx)*int(m.yy) - int(m.xy)*int(m.yx) }

// upright reports whether m keeps horizontal lines horizontal, and vertical ones vertical.
func (m matrix) upright() bool { return m.xy == 0 && m.yx == 0 }
