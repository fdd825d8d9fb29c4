package gfx

import "vole/gfx/internal/kernel"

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

func (b *blitter) ellipse(x, y, rx, ry int, filled bool, within *wedge) {
	if filled && within == nil && rx == ry && uint(rx) < knownDiscs && b.special&^specialTarget == 0 {
		b.window.Spans(b.disc(rx), near(x)+b.windowX, near(y)+b.windowY-rx, b.paint.color)
		return
	}
	x, rx = squashRadius(x, rx)
	y, ry = squashRadius(y, ry)
	if rx >= 0 && ry >= 0 {
		b.drawOval(oval{rect{x - rx, y - ry, x + rx + 1, y + ry + 1}, 2*rx + 1, 2*ry + 1}, filled, within)
	}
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

// paintWithin is paintSpans for their parts in a wedge, if there is one. It spoils the spans.
func (b *blitter) paintWithin(top int, spans []kernel.Span, within *wedge) {
	if within != nil {
		for i, span := range spans {
			if span.Left >= span.Right {
				continue
			}
			first, second := within.parts(span, top+i)
			if first.empty() {
				first, second = second, first
			}
			spans[i] = noSpan()
			if !first.empty() {
				spans[i] = kernel.Span{Left: int32(first.left), Right: int32(first.right)}
			}
			if !second.empty() {
				b.paintRect(second)
			}
		}
	}
	b.paintSpans(top, spans)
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
	var known []kernel.Span
	if o.w == o.h && o.w&1 == 1 && uint(o.w) < 2*knownDiscs {
		known = b.disc(o.w / 2)
	}
	box, inset := o.box, 0
	if box.empty() {
		box.bottom = box.top
	}
	for i := range spans {
		switch row := min(top+i-box.top, box.bottom-1-top-i); { // from the nearer of top and bottom
		case row < 0:
			spans[i] = noSpan()
			continue
		case known != nil:
			inset = int(known[min(row, len(known)/2)].Left) + len(known)/2
		default:
			inset = cornerInset(o.w, o.h, row, inset)
		}
		spans[i] = kernel.Span{Left: b.spanEdge(box.left + inset), Right: b.spanEdge(box.right - inset)}
	}
}
