package gfx

import "math/bits"

// A Box is the W×H pixels whose top left is X, Y. Without a positive size it is
// empty, and overlaps nothing.
type Box struct{ X, Y, W, H int }

// Moved returns the box shifted by dx, dy.
func (b Box) Moved(dx, dy int) Box { return Box{b.X + dx, b.Y + dy, b.W, b.H} }

// Contains reports whether the pixel x, y is in the box.
func (b Box) Contains(x, y int) bool { return b.Overlaps(Box{x, y, 1, 1}) }

// Overlaps reports whether two boxes share a pixel. Boxes side by side don't.
func (b Box) Overlaps(other Box) bool { return !b.rect().intersect(other.rect()).empty() }

func (b Box) empty() bool { return b.W <= 0 || b.H <= 0 }

func (b Box) rect() rect {
	return rect{near(b.X), near(b.Y), end(b.X, max(b.W, 0)), end(b.Y, max(b.H, 0))}
}

// A Disc is the points no farther than R from X, Y. With a negative R it is empty.
type Disc struct{ X, Y, R int }

// Contains reports whether x, y is in the disc.
func (d Disc) Contains(x, y int) bool {
	if d.R < 0 {
		return false
	}
	square := func(v int) (high, low uint64) { return bits.Mul64(uint64(abs(v)), uint64(abs(v))) }
	xHigh, xLow := square(near(x) - near(d.X))
	yHigh, yLow := square(near(y) - near(d.Y))
	rHigh, rLow := square(d.R)
	low, carry := bits.Add64(xLow, yLow, 0)
	high := xHigh + yHigh + carry
	return high < rHigh || high == rHigh && low <= rLow
}

// Overlaps reports whether two discs touch or overlap.
func (d Disc) Overlaps(other Disc) bool {
	return d.R >= 0 && other.R >= 0 && Disc{d.X, d.Y, near(d.R) + near(other.R)}.Contains(other.X, other.Y)
}

// OverlapsBox reports whether the disc contains a pixel of the box.
func (d Disc) OverlapsBox(b Box) bool {
	r := b.rect()
	return !r.empty() && d.Contains(clamp(d.X, r.left, r.right-1), clamp(d.Y, r.top, r.bottom-1))
}

// A rect is a half-open rectangle.
type rect struct{ left, top, right, bottom int }

func (r rect) width() int  { return r.right - r.left }
func (r rect) height() int { return r.bottom - r.top }
func (r rect) area() int   { return max(r.width(), 0) * max(r.height(), 0) }
func (r rect) empty() bool { return r.left >= r.right || r.top >= r.bottom }

func (r rect) moved(dx, dy int) rect {
	return rect{r.left + dx, r.top + dy, r.right + dx, r.bottom + dy}
}

func (r rect) intersect(s rect) rect {
	return rect{max(r.left, s.left), max(r.top, s.top), min(r.right, s.right), min(r.bottom, s.bottom)}
}

func (r rect) union(s rect) rect {
	return rect{min(r.left, s.left), min(r.top, s.top), max(r.right, s.right), max(r.bottom, s.bottom)}
}
