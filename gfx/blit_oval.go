package gfx

import (
	"math/bits"

	"vole/gfx/internal/kernel"
)

// An oval is a box whose corners are the quarters of an ellipse: a rectangle if
// the ellipse is 1 across, an ellipse if it is as large as the box. A pixel is
// inside if its centre is.
type oval struct {
	box  rect
	w, h int // of the ellipse
}

// circleAround takes its centre and diameter in sub-pixels.
func circleAround(center Point, diameter int) oval {
	size := (diameter + sub/2) >> subBits
	left, top := toPixel(center.X-size*sub/2), toPixel(center.Y-size*sub/2)
	return oval{rect{left, top, left + size, top + size}, size, size}
}

func (o oval) shrunk(by int) oval {
	return oval{rect{o.box.left + by, o.box.top + by, o.box.right - by, o.box.bottom - by}, max(o.w-2*by, 1), max(o.h-2*by, 1)}
}

func (b *blitter) roundRect(r rect, radius int, filled bool) {
	width := b.lineWidth()
	switch size := min(2*radius+1, r.width(), r.height()); {
	case r.empty():
	case size > 2 || !filled && b.transformed():
		b.drawOval(oval{r, max(size, 1), max(size, 1)}, filled, nil)
	case filled || 2*width >= min(r.width(), r.height()):
		b.fillRect(r)
	default:
		b.fillRect(rect{r.left, r.top, r.right, r.top + width})
		b.fillRect(rect{r.left, r.top + width, r.left + width, r.bottom - width})
		b.fillRect(rect{r.right - width, r.top + width, r.right, r.bottom - width})
		b.fillRect(rect{r.left, r.bottom - width, r.right, r.bottom})
	}
}

func ellipseAround(x, y, rx, ry int) oval {
	return oval{rect{x - rx, y - ry, x + rx + 1, y + ry + 1}, 2*rx + 1, 2*ry + 1}
}

func (b *blitter) ellipse(x, y, rx, ry int, filled bool) {
	switch {
	case filled && rx == ry && uint(rx) < knownDiscs && b.special&^specialTarget == 0:
		b.knownDisc(x+b.offsetX, y+b.offsetY, rx)
	case rx >= 0 && ry >= 0:
		b.drawOval(ellipseAround(x, y, rx, ry), filled, nil)
	}
}

// knownDiscs is how many radii of filled circles have their spans kept, once worked out.
const knownDiscs = 128

func (b *blitter) knownDisc(x, y, r int) {
	visible := ellipseAround(x, y, r, r).box.intersect(b.clip)
	if visible.empty() {
		return
	}
	spans := b.discs[r*r:][:2*r+1]
	if spans[0].Right == 0 {
		disc, inset := ellipseAround(0, 0, r, r), 0
		for i := range spans {
			inset = disc.inset(min(i, 2*r-i), inset)
			spans[i] = kernel.Span{Left: int32(inset - r), Right: int32(r + 1 - inset)}
		}
	}
	spans = spans[visible.top-y+r : visible.bottom-y+r]
	b.kernels.FillSpans(b.at(b.clip.left, visible.top), b.stride, b.clip.width(), spans, int32(x-b.clip.left), b.paint.color)
}

func (b *blitter) arc(x, y int, with *arcOperands, filled bool) {
	radius, start, sweep := near(int(with.radius)), int(with.start), int(with.sweep)
	if sweep >= turn {
		b.ellipse(x, y, radius, radius, filled)
	} else if sweep > 0 && radius >= 0 {
		m := b.matrix()
		heading := func(angle int) Point {
			x, y := m.apply(direction(angle))
			return Point{x, y}.resized(oneBits + 1)
		}
		center := b.center(Point{x, y})
		w := wedge{Point{center.X >> (subBits - 1), center.Y >> (subBits - 1)}, heading(start), heading(start + sweep), sweep > turn/2}
		if m.determinant() < 0 {
			w.from, w.to = w.to, w.from
		}
		b.drawOval(ellipseAround(x, y, radius, radius), filled, &w)
	}
}

// A wedge is what lies clockwise from one direction to another, both included.
type wedge struct {
	center   Point // in half pixels
	from, to Point
	reflex   bool
}

func (w *wedge) contains(x, y int) bool {
	x, y = 2*x+1-w.center.X, 2*y+1-w.center.Y
	after, before := w.from.X*y-w.from.Y*x, x*w.to.Y-y*w.to.X
	if w.reflex {
		return after >= 0 || before >= 0
	}
	// On both lines at once, the half turn takes both sides of the centre, and the sliver neither.
	return after >= 0 && before >= 0 && (after|before != 0 || x|y == 0 || w.from.X*w.to.X+w.from.Y*w.to.Y < 0)
}

// drawOval fills or outlines an oval of the drawing, or only its part in a wedge.
// The outline is the pixels of the fill that have a side on its edge, and those
// outside the oval shrunk by the line width.
func (b *blitter) drawOval(o oval, filled bool, within *wedge) {
	corners := [...]Point{
		b.corner(o.box.left, o.box.top), b.corner(o.box.right, o.box.top),
		b.corner(o.box.right, o.box.bottom), b.corner(o.box.left, o.box.bottom),
	}
	top, bottom := b.rowsOf(corners[:])
	if b.transformed() { // rounding may take a circle out of its box
		top, bottom = max(top-1, b.clip.top), min(bottom+1, b.clip.bottom)
	}
	if top >= bottom {
		return
	}
	around := b.outer[:bottom-top+2] // with a row above and a row below
	b.placedOvalSpans(around, top-1, o)
	outer := around[1 : len(around)-1]
	if filled {
		b.paintWithin(top, outer, within)
		return
	}
	inner, hollow := b.inner[:len(outer)], b.lineWidth() > 1 || b.transformed()
	if hollow {
		b.placedOvalSpans(inner, top, o.shrunk(b.lineWidth()))
	}
	// Split each row in two: outer keeps the left part, and inner gets the right.
	above := around[0]
	for i, span := range outer {
		below := around[i+2]
		hole := kernel.Span{Left: max(span.Left+1, above.Left, below.Left), Right: min(span.Right-1, above.Right, below.Right)}
		if hollow {
			hole = kernel.Span{Left: max(hole.Left, inner[i].Left), Right: min(hole.Right, inner[i].Right)}
		}
		above, inner[i] = span, noSpan()
		if hole.Left < hole.Right {
			outer[i].Right, inner[i] = hole.Left, kernel.Span{Left: hole.Right, Right: span.Right}
		}
	}
	b.paintWithin(top, outer, within)
	b.paintWithin(top, inner, within)
}

func (b *blitter) paintWithin(top int, spans []kernel.Span, within *wedge) {
	if within == nil {
		b.paintSpans(top, spans)
		return
	}
	for i, span := range spans {
		y := top + i
		for x := int(span.Left); x < int(span.Right); x++ {
			left := x
			for x < int(span.Right) && within.contains(x, y) {
				x++
			}
			if x > left {
				b.paintRect(rect{left, y, x, y + 1})
			}
		}
	}
}

// cornerSegments is how many sides stand for a quarter of an ellipse that is turned or sheared.
const cornerSegments = 32

// placedOvalSpans sets the spans, of the rows from top down, to those of an oval of the drawing.
func (b *blitter) placedOvalSpans(spans []kernel.Span, top int, o oval) {
	m := b.matrix()
	scale := func(size int, factor int32, limit int) int {
		return min(scaled(size, abs(int(factor)))*int(flag(size > 1)), limit)
	}
	switch {
	case !b.transformed() || o.box.empty():
		o.box = o.box.moved(b.offsetX, b.offsetY)
	case m.upright():
		box := between(b.corner(o.box.left, o.box.top), b.corner(o.box.right, o.box.bottom))
		o = oval{box, scale(o.w, m.xx, box.width()), scale(o.h, m.yy, box.height())}
	case m.xx == m.yy && m.xy == -m.yx && o.w == o.h && o.w == o.box.width() && o.h == o.box.height() && o.w > 1:
		p, q := b.corner(o.box.left, o.box.top), b.corner(o.box.right, o.box.bottom)
		o = circleAround(Point{(p.X + q.X) >> 1, (p.Y + q.Y) >> 1}, nearSub(scaled(o.w*sub, squareRoot(m.determinant()))))
	default:
		b.convexSpans(spans, top, b.ovalCorners(o))
		return
	}
	b.ovalSpans(spans, top, o)
}

// ovalCorners returns an oval of the drawing as a polygon on the target.
func (b *blitter) ovalCorners(o oval) []Point {
	rx, ry, segments := o.w*sub/2, o.h*sub/2, cornerSegments
	if o.w == 1 || o.h == 1 {
		rx, ry, segments = 0, 0, 0
	}
	left, top, right, bottom := o.box.left*sub+rx, o.box.top*sub+ry, o.box.right*sub-rx, o.box.bottom*sub-ry
	corners := b.points[:0]
	for quarter, center := range [...]Point{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		for i := 0; i <= segments; i++ {
			cos, sin := direction((quarter*cornerSegments + i) * turn / 4 / cornerSegments)
			x, y := b.chip.state.place(center.X+scaled(rx, cos), center.Y+scaled(ry, sin))
			corners = append(corners, Point{x, y})
		}
	}
	return corners
}

// ovalSpans sets the spans, of the rows from top down, to those of an oval on the target.
func (b *blitter) ovalSpans(spans []kernel.Span, top int, o oval) {
	inset := 0
	for i := range spans {
		row := min(top+i-o.box.top, o.box.bottom-1-top-i) // from the nearer of top and bottom
		if row < 0 || o.box.empty() {
			spans[i] = noSpan()
			continue
		}
		inset = o.inset(row, inset)
		spans[i] = kernel.Span{Left: b.spanEdge(o.box.left + inset), Right: b.spanEdge(o.box.right - inset)}
	}
}

// inset returns how many pixels a corner cuts from a row, starting from a guess.
// Each row keeps its middle pixel, so thin ellipses have no gaps.
func (o oval) inset(row, guess int) int {
	y, most := o.h-1-2*row, (o.w-1)/2 // y is in half pixels from the ellipse's centre
	switch {
	case y <= 0:
		return 0
	case o.w == 3 && o.h == 3: // a cross looks rounder than a square
		return 1
	case o.w|o.h < 1<<12:
		room := o.w * o.w * (o.h*o.h - y*y)
		outside := func(inset int) bool { x := (o.w - 1 - 2*inset) * o.h; return x*x > room }
		for guess > 0 && !outside(guess-1) {
			guess--
		}
		for guess < most && outside(guess) {
			guess++
		}
		return guess
	}
	low, high := 0, most
	for whole := squareOfProduct(o.w, o.h); low < high; {
		if middle := (low + high) / 2; squareOfProduct(o.w-1-2*middle, o.h).plus(squareOfProduct(y, o.w)).exceeds(whole) {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// A wide is a number of 192 bits, the lowest word first.
type wide [3]uint64

// squareOfProduct takes factors below 2^47.
func squareOfProduct(a, b int) wide {
	high, low := bits.Mul64(uint64(a), uint64(b))
	carry, bottom := bits.Mul64(low, low)
	top, middle := bits.Mul64(2*high, low)
	return wide{bottom, carry, high * high}.plus(wide{0, middle, top})
}

func (a wide) plus(b wide) wide {
	var carry uint64
	for i := range a {
		a[i], carry = bits.Add64(a[i], b[i], carry)
	}
	return a
}

func (a wide) exceeds(b wide) bool {
	var borrow uint64
	for i := range a {
		_, borrow = bits.Sub64(b[i], a[i], borrow)
	}
	return borrow != 0
}
