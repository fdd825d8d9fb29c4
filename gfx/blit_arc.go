package gfx

import "vole/gfx/internal/kernel"

func (b *blitter) arc(x, y int, with *arcOperands, filled bool) {
	radius, start, sweep := int(with.radius), int(with.start), int(with.sweep)
	if sweep >= turn {
		b.ellipse(x, y, radius, radius, filled, nil)
	} else if sweep > 0 && radius >= 0 {
		m := b.matrix()
		heading := func(angle int) Point {
			x, y := m.apply(direction(angle))
			return Point{x, y}.resized(oneBits + 1)
		}
		center := b.center(Point{x, y}.near())
		w := wedge{Point{center.X >> (subBits - 1), center.Y >> (subBits - 1)}, heading(start), heading(start + sweep), sweep > turn/2}
		if m.determinant() < 0 {
			w.from, w.to = w.to, w.from
		}
		// A sliver whose sides round to one direction would show on both sides of the centre.
		if w.reflex || sweep > turn/4 || w.from.X*w.to.Y > w.from.Y*w.to.X {
			b.ellipse(x, y, radius, radius, filled, &w)
		}
	}
}

// A wedge is what lies clockwise from one direction to another, both included.
type wedge struct {
	center   Point // in half pixels
	from, to Point
	reflex   bool
}

// parts returns the wedge's two runs, either of which may be empty, within a span of row y.
func (w *wedge) parts(span kernel.Span, y int) (first, second rect) {
	// side returns where across*dy - down*dx, from the centre to a pixel's, isn't negative.
	side := func(across, down int) rect {
		part, atZero := rect{int(span.Left), y, int(span.Right), y + 1}, across*(2*y+1-w.center.Y)-down*(1-w.center.X)
		switch {
		case down > 0:
			part.right = min(part.right, floorDiv(atZero, 2*down)+1)
		case down < 0:
			part.left = max(part.left, -floorDiv(atZero, -2*down))
		case atZero < 0:
			part.right = part.left
		}
		return part
	}
	first, second = side(w.from.X, w.from.Y), side(-w.to.X, -w.to.Y)
	switch {
	case !w.reflex:
		return first.intersect(second), rect{}
	case !first.intersect(second).empty():
		return first.union(second), rect{}
	}
	return first, second
}
