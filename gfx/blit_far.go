package gfx

import "math/bits"

// The rasterisers take coordinates within ±far. A shape that reaches farther is
// first squashed against that square, which leaves what is inside as it was.

func (p Point) beyond() bool { return uint(p.X+far) > 2*far || uint(p.Y+far) > 2*far }

func (p Point) near() Point { return Point{near(p.X), near(p.Y)} }

// squash visits the pieces, in order, that the line from p to q is squashed into.
// A line that is within ±far is its only piece.
func squash(p, q Point, visit func(p, q Point)) {
	if p.beyond() || q.beyond() {
		for _, side := range [...]int{-far, far} {
			bend := p
			if min(p.X, q.X) < side && max(p.X, q.X) > side {
				bend = Point{side, crossing(p, q, side)}
			} else if min(p.Y, q.Y) < side && max(p.Y, q.Y) > side {
				bend = Point{crossing(Point{p.Y, p.X}, Point{q.Y, q.X}, side), side}
			}
			if bend != p {
				squash(p, bend, visit)
				squash(bend, q, visit)
				return
			}
		}
	}
	visit(p.near(), q.near())
}

// crossing returns the y, rounded, at which a line passes an x that lies between its ends.
func crossing(p, q Point, x int) int {
	if p.Y > q.Y {
		p, q = q, p
	}
	distance := func(a, b int) uint64 { return uint64(max(a, b) - min(a, b)) }
	run := distance(p.X, q.X)
	high, low := bits.Mul64(distance(p.Y, q.Y), distance(p.X, x))
	risen, rest := bits.Div64(high, low, run)
	return p.Y + int(risen) + int(flag(rest > run/2))
}

// squashRadius takes one axis of an ellipse, and keeps in place each end that is
// within ±far. The radius that it returns is negative if nothing is left.
func squashRadius(center, radius int) (newCenter, newRadius int) {
	if radius < 0 || radius <= far && center == near(center) {
		return near(center), radius
	}
	low, high := -end(^center, radius)-1, end(center, radius)
	radius = (high-low)/2 - int(flag(high-low <= 1))
	if low > -far {
		return low + radius, radius
	}
	return high - radius, radius
}
