package gfx

import "vole/gfx/internal/kernel"

// Polygons have their corners in sub-pixels of the target. A pixel is inside if
// its centre is; a centre on a left or top edge is inside, on a right or bottom edge not.

// noSpan is empty, and gives way to any span that widens it.
func noSpan() kernel.Span { return kernel.Span{Left: 1 << 30, Right: -1 << 30} }

// spanEdge narrows a column to 32 bits, keeping which side of the clip it is on.
func (b *blitter) spanEdge(x int) int32 { return int32(clamp(x, b.clip.left-2, b.clip.right+2)) }

// An edge walks down a polygon's side.
type edge struct {
	top, bottom int // its rows
	startX      int
	back        stepper // how far it has gone left, rounded down
}

// newEdge returns the part of a side that lies in the rows from top up to bottom.
func newEdge(p, q Point, top, bottom int) edge {
	if p.Y > q.Y {
		p, q = q, p
	}
	e := edge{top: max(toPixel(p.Y), top), bottom: min(toPixel(q.Y), bottom), startX: p.X}
	if e.top < e.bottom {
		e.back = newStepper(e.top*sub+sub/2-p.Y, sub, p.X-q.X, q.Y-p.Y)
	}
	return e
}

// next returns the first pixel at or after the edge in this row, and moves down.
func (e *edge) next() int {
	x := toPixel(e.startX - e.back.value)
	e.back.next()
	return x
}

// convexSpans sets the spans, of the rows from top down, to those of a convex polygon.
func (b *blitter) convexSpans(spans []kernel.Span, top int, corners []Point) {
	for i := range spans {
		spans[i] = noSpan()
	}
	last := corners[len(corners)-1]
	for _, p := range corners {
		e := newEdge(last, p, top, top+len(spans))
		for y := e.top; y < e.bottom; y++ {
			x, span := b.spanEdge(e.next()), &spans[y-top]
			span.Left, span.Right = min(span.Left, x), max(span.Right, x)
		}
		last = p
	}
}

// rowsOf returns the rows of the clip that a polygon may touch.
func (b *blitter) rowsOf(corners []Point) (top, bottom int) {
	top, bottom = corners[0].Y, corners[0].Y
	for _, p := range corners {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	top = max(toPixel(top), b.clip.top)
	return top, max(min(toPixel(bottom), b.clip.bottom), top)
}

// convex returns the visible spans of a convex polygon, and their first row.
func (b *blitter) convex(corners ...Point) (top int, spans []kernel.Span) {
	top, bottom := b.rowsOf(corners)
	spans = b.outer[:bottom-top]
	b.convexSpans(spans, top, corners)
	return top, spans
}

// fillRect paints a rectangle of the drawing.
func (b *blitter) fillRect(r rect) {
	switch {
	case r.empty():
	case !b.transformed():
		b.paintRect(r.moved(b.offsetX, b.offsetY))
	case b.matrix().upright():
		b.paintRect(between(b.corner(r.left, r.top), b.corner(r.right, r.bottom)))
	default:
		b.paintSpans(b.convex(b.corner(r.left, r.top), b.corner(r.right, r.top), b.corner(r.right, r.bottom), b.corner(r.left, r.bottom)))
	}
}

func (b *blitter) fillTriangle(x0, y0, x1, y1, x2, y2 int) {
	const small = 1 << 13
	if !b.transformed() {
		p, q, r := Point{x0 + b.offsetX, y0 + b.offsetY}, Point{x1 + b.offsetX, y1 + b.offsetY}, Point{x2 + b.offsetX, y2 + b.offsetY}
		if uint((p.X+small)|(p.Y+small)|(q.X+small)|(q.Y+small)|(r.X+small)|(r.Y+small)) < 2*small {
			b.fillSmallTriangle(p, q, r)
			return
		}
	}
	if (Point{x0, y0}).beyond() || (Point{x1, y1}).beyond() || (Point{x2, y2}).beyond() {
		b.fillPolygon([]command{{0, int64(x0), int64(y0)}, {0, int64(x1), int64(y1)}, {0, int64(x2), int64(y2)}})
		return
	}
	b.paintSpans(b.convex(b.corner(x0, y0), b.corner(x1, y1), b.corner(x2, y2)))
}

// fillSmallTriangle takes corners in whole pixels of the target, within ±2^13, for
// which edges in fixed point are exact.
func (b *blitter) fillSmallTriangle(p, q, r Point) {
	// Sorting the corners as single numbers needs no branches.
	pack := func(p Point) int { return p.Y<<32 + p.X + 1<<31 }
	unpack := func(v int) Point { return Point{int(uint32(v)) - 1<<31, v >> 32} }
	i, j, k := pack(p), pack(q), pack(r)
	p, q, r = unpack(min(i, j, k)), unpack(max(min(i, j), min(max(i, j), k))), unpack(max(i, j, k))
	top, bottom := max(p.Y, b.clip.top), min(r.Y, b.clip.bottom)
	if top >= bottom {
		return
	}
	// An edge's x has 32 bits of fraction. It is rounded down, by less than the
	// edge can miss a pixel's centre, and offset so that its whole part is toPixel.
	edge := func(from, to Point, y int) (x, step int) {
		half := floorDiv((to.X-from.X)<<31, max(to.Y-from.Y, 1))
		return from.X<<32 + 1<<31 - 1 + (2*(y-from.Y)+1)*half, 2 * half
	}
	long, longStep := edge(p, r, top)
	upper, upperStep := edge(p, q, top)
	lower, lowerStep := edge(q, r, top)
	spans := b.outer[:bottom-top]
	bend := q.Y - top
	for i := range spans {
		short := lower
		if i < bend {
			short = upper
		}
		spans[i] = kernel.Span{Left: int32(min(long, short) >> 32), Right: int32(max(long, short) >> 32)}
		long, upper, lower = long+longStep, upper+upperStep, lower+lowerStep
	}
	b.paintSpans(top, spans)
}

func (c *command) point() Point { return Point{int(c.x), int(c.y)} }

// fillPolygon flips a bit of the mask where each side crosses each row.
func (b *blitter) fillPolygon(points []command) {
	if len(points) < 3 {
		return
	}
	last := points[len(points)-1].point()
	for i := 0; i < len(points) && !b.stopped; i++ {
		squash(last, points[i].point(), b.crossRows)
		last = points[i].point()
	}
	b.paintBetweenBits()
}

func (b *blitter) crossRows(p, q Point) {
	e := newEdge(b.corner(p.X, p.Y), b.corner(q.X, q.Y), b.clip.top, b.clip.bottom)
	if !b.spend(max(e.bottom-e.top, 1)) || e.top >= e.bottom {
		return
	}
	b.mask.top, b.mask.bottom = min(b.mask.top, e.top), max(b.mask.bottom, e.bottom)
	words, back, remainder := b.mask.words, e.back.value, e.back.remainder
	for row := e.top * b.mask.stride; row < e.bottom*b.mask.stride; row += b.mask.stride {
		x := clamp(toPixel(e.startX-back), b.clip.left, b.clip.right)
		words[row+x>>6] ^= 1 << (x & 63)
		back, remainder = e.back.after(back, remainder)
	}
}
