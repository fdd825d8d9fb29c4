package kit

import (
	"math"

	"vole/gfx"
)

// Vec is a place or a speed, in pixels or in pixels a tick.
type Vec struct{ X, Y Fixed }

// At returns the place of the pixel x, y.
func At(x, y int) Vec { return Vec{Fix(x), Fix(y)} }

// Polar returns a Vec of the given length. At 0 degrees it points right, and at
// 90 it points down the screen.
func Polar(degrees int, length Fixed) Vec {
	return Vec{Cos(degrees, 360), Sin(degrees, 360)}.Scale(length)
}

// Pixel returns the pixel that v lies in.
func (v Vec) Pixel() (x, y int) { return v.X.Int(), v.Y.Int() }

// Add returns v plus w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v minus w: the way from w to v.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times factor.
func (v Vec) Scale(factor Fixed) Vec { return Vec{v.X.Mul(factor), v.Y.Mul(factor)} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) Fixed { return (v.X*w.X + v.Y*w.Y) / One }

// Length returns the length of v, rounded down.
func (v Vec) Length() Fixed {
	// IEEE 754 fixes every bit of a square root, so this float is portable.
	return Fixed(math.Sqrt(float64(v.X*v.X + v.Y*v.Y)))
}

// WithLength returns a Vec that points the way v does and has the given length.
// The zero Vec stays zero.
func (v Vec) WithLength(length Fixed) Vec {
	old := v.Length()
	if old == 0 {
		return Vec{}
	}
	return Vec{v.X * length / old, v.Y * length / old}
}

// Approach moves v straight toward target by at most step, and stops on it.
func (v Vec) Approach(target Vec, step Fixed) Vec {
	way := target.Sub(v)
	if way.Length() <= step {
		return target
	}
	return v.Add(way.WithLength(step))
}

// Around returns the box of w by h pixels that has its middle at v.
func Around(v Vec, w, h int) gfx.Box {
	x, y := v.Pixel()
	return gfx.Box{X: x - w/2, Y: y - h/2, W: w, H: h}
}
