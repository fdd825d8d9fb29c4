package kit

// Abs returns v without its sign.
func Abs[N ~int](v N) N { return max(v, -v) }

// Sign returns -1, 0 or 1 as v is negative, zero or positive.
func Sign[N ~int](v N) int { return int(Clamp(v, -1, 1)) }

// Clamp returns the number from low to high, inclusive, that is nearest to v.
func Clamp[N ~int](v, low, high N) N { return max(low, min(v, high)) }

// Approach moves v toward target by at most step, and never past it.
func Approach[N ~int](v, target, step N) N { return Clamp(target, v-step, v+step) }

// Wrap returns v modulo size, from 0 to size-1 also when v is negative.
func Wrap[N ~int](v, size N) N { return (v%size + size) % size }

// Lerp goes from one value to another at an even pace as tick goes from 0 to
// ticks. It holds still before and after.
func Lerp[N ~int](from, to N, tick, ticks int) N {
	if tick >= ticks {
		return to
	}
	if tick <= 0 {
		return from
	}
	return from + (to-from)*N(tick)/N(ticks)
}

// Ease is like Lerp, but starts fast and settles gently.
func Ease[N ~int](from, to N, tick, ticks int) N {
	left := ticks - Clamp(tick, 0, ticks)
	return Lerp(to, from, left*left*left, max(ticks*ticks*ticks, 1))
}

// Sin returns the sine of a turn cut into period steps, from -One to One, and
// is within 0.3% of One of the true value. Sin(degrees, 360) is the sine of an
// angle; Sin(tick, 100) is a wave that repeats every 100 ticks.
func Sin(step, period int) Fixed {
	const half = 1 << 14 // half a turn
	angle := Wrap(step, period) * 2 * half / period

	// Bhaskara's ratio of two parabolas fits one arch of the wave.
	arch := angle % half * (half - angle%half)
	divisor := 5*half*half - 4*arch
	height := Fixed((16*arch*int(One) + divisor/2) / divisor)
	if angle >= half {
		return -height
	}
	return height
}

// Cos returns the cosine that goes with Sin.
func Cos(step, period int) Fixed { return Sin(4*step+period, 4*period) }

// Wave swings from -reach to reach and back every period ticks, starting at 0.
func Wave(tick, period, reach int) int { return (Sin(tick, period) * Fixed(reach)).Round() }

// Blink is true for the first two thirds of every period ticks.
func Blink(tick, period int) bool { return Wrap(tick, period)*3 < period*2 }
