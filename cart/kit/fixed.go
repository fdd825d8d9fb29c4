package kit

// Fixed is a number with a fraction, for places and speeds finer than a pixel.
// Add, subtract and compare it like any integer; use Mul and Div between two of
// them. Unlike a float, it rounds the same way on every processor.
//
//	const gravity = kit.One / 15 // pixels a tick, every tick
type Fixed int

// One is 1.0, usually one pixel. Halves, thirds, fifths, tenths and 64ths of it
// are all exact.
const One Fixed = 960

// Fix returns the whole number n as a Fixed.
func Fix(n int) Fixed { return Fixed(n) * One }

// Int rounds f down to a whole number, also when f is negative, so that motion
// stays even across zero.
func (f Fixed) Int() int { return int((f - Wrap(f, One)) / One) }

// Round returns the whole number nearest to f. Halves round up.
func (f Fixed) Round() int { return (f + One/2).Int() }

// Mul returns f times g, rounded toward zero.
func (f Fixed) Mul(g Fixed) Fixed { return f * g / One }

// Div returns f divided by g, rounded toward zero. It panics if g is zero.
func (f Fixed) Div(g Fixed) Fixed { return f * One / g }

// Float returns f as a float, for the Scale and Angle of gfx.Options.
func (f Fixed) Float() float64 { return float64(f) / float64(One) }
