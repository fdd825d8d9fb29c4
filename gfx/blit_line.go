package gfx

import (
	"math/bits"

	"vole/gfx/internal/kernel"
)

// A pen is the line width as it falls on the target, in sub-pixels.
type pen struct {
	width int
	pixel int // the size of one of the drawing's pixels
}

func (b *blitter) lineWidth() int { return clamp(int(b.chip.state.lineWidth), 1, maxLineWidth) }

func (b *blitter) pen() pen {
	pixel := sub
	if b.transformed() {
		pixel = (squareRoot(abs(b.matrix().determinant())) + one/sub/2) / (one / sub)
	}
	return pen{b.lineWidth() * pixel, pixel}
}

func (p pen) thin() bool { return p.width < sub*3/2 }

// center takes the centre of one of the drawing's pixels to the target, in sub-pixels.
func (b *blitter) center(p Point) Point {
	x, y := b.chip.state.place(p.X*sub+sub/2, p.Y*sub+sub/2)
	return Point{x, y}
}

// line carries out opLine.
func (b *blitter) line(p, q Point) {
	if p.beyond() || q.beyond() {
		squash(p, q, b.drawLine)
	} else {
		b.drawLine(p, q)
	}
}

func (b *blitter) drawLine(p, q Point) {
	if pen := b.pen(); pen.thin() {
		b.thinLine(p, q, b.styled())
		if b.styled() {
			b.paintMask()
		}
	} else {
		corners := pen.stroke(b.center(p), b.center(q))
		b.paintSpans(b.convex(corners[:]...))
	}
}

// path goes through the mask wherever lines could overlap visibly, so that no pixel is blended twice.
func (b *blitter) path(points []command, closed bool) {
	pen, lines := b.pen(), len(points)
	if !closed && lines > 1 {
		lines--
	}
	joined := closed
	draw := func(p, q Point) {
		if pen.thin() {
			b.thinLine(p, q, b.styled())
			return
		}
		p, q = b.center(p), b.center(q)
		if p != q || len(points) == 1 {
			corners := pen.stroke(p, q)
			b.maskSpans(b.convex(corners[:]...))
		}
		if joined {
			joint := circleAround(p, pen.width)
			visible := joint.box.intersect(b.clip)
			spans := b.outer[:max(visible.height(), 0)]
			b.ovalSpans(spans, visible.top, joint)
			b.maskSpans(visible.top, spans)
		}
		joined = true
	}
	for i := 0; i < lines && b.spend(b.clip.width()+64*b.clip.height()); i++ {
		squash(points[i].point(), points[(i+1)%len(points)].point(), draw)
	}
	b.paintMask()
}

// stroke returns the rectangle of a wide line, which ends half a pixel past p and q.
func (pen pen) stroke(p, q Point) [4]Point {
	if p.X > q.X || p.X == q.X && p.Y > q.Y {
		p, q = q, p
	}
	heading, overhang := Point{q.X - p.X, q.Y - p.Y}, pen.pixel
	if p == q {
		heading, overhang = Point{1, 0}, pen.width
	}
	heading = heading.resized(30)
	length := 2 * squareRoot(heading.X*heading.X+heading.Y*heading.Y)
	half := func(size int) Point { return Point{mulDiv(heading.X, size, length), mulDiv(heading.Y, size, length)} }
	along, across := half(overhang), half(pen.width)
	return [4]Point{
		{p.X - along.X + across.Y, p.Y - along.Y - across.X},
		{q.X + along.X + across.Y, q.Y + along.Y - across.X},
		{q.X + along.X - across.Y, q.Y + along.Y + across.X},
		{p.X - along.X - across.Y, p.Y - along.Y + across.X},
	}
}

// resized returns a vector of the same direction whose longer side has so many bits.
func (p Point) resized(size int) Point {
	shift := bits.Len(uint(abs(p.X)|abs(p.Y))) - size
	if shift < 0 {
		return Point{p.X << -shift, p.Y << -shift}
	}
	return Point{p.X >> shift, p.Y >> shift}
}

// thinLine draws a line one pixel wide, or adds it to the mask. It has a pixel for
// each step along its longer axis, the one nearest the true line. It always runs
// toward larger coordinates on that axis, so the order of its ends doesn't matter.
func (b *blitter) thinLine(p, q Point, toMask bool) {
	p.X, p.Y = b.chip.state.pixelAt(p.X, p.Y)
	q.X, q.Y = b.chip.state.pixelAt(q.X, q.Y)
	// From here on X is the longer axis.
	clip, majorStride, minorStride := b.clip, 1, b.stride
	steep := abs(q.Y-p.Y) > abs(q.X-p.X)
	if steep {
		p, q = Point{p.Y, p.X}, Point{q.Y, q.X}
		clip, majorStride, minorStride = rect{clip.top, clip.left, clip.bottom, clip.right}, b.stride, 1
	}
	if p.X > q.X {
		p, q = q, p
	}
	run, rise, sign := max(q.X-p.X, 1), abs(q.Y-p.Y), 1
	enter, leave := clip.top-p.Y, clip.bottom-p.Y // how far it has risen where it is in the clip
	if q.Y < p.Y {
		sign, enter, leave = -1, p.Y-clip.bottom+1, p.Y-clip.top+1
	}
	// After i steps it has risen by i*rise/run, rounded half up.
	stepsTo := func(risen int) int { return -mulDiv(1-2*risen, run, 2*rise) }
	if enter > rise || leave <= 0 {
		return
	}
	first, last := max(clip.left-p.X, 0), min(clip.right, q.X+1)-p.X
	if enter > 0 {
		first = max(first, stepsTo(enter))
	}
	if leave <= rise {
		last = min(last, stepsTo(leave))
	}
	if first >= last {
		return
	}
	if !toMask && run < 1<<15 {
		step := kernel.Slope(rise, run)
		kernel.Plot(b.pix, (p.X+first)*majorStride+p.Y*minorStride, majorStride, sign*minorStride, first*step+1<<31, step, last-first, b.paint.color)
		return
	}
	halves := newStepper(first, 1, 2*rise, run)
	for x := p.X + first; x < p.X+last; x++ {
		y := p.Y + sign*((halves.value+1)>>1)
		halves.next()
		switch {
		case !toMask:
			b.pix[x*majorStride+y*minorStride] = b.paint.color
		case steep:
			b.maskRow(x)[y>>6] |= 1 << (y & 63)
		default:
			b.maskRow(y)[x>>6] |= 1 << (x & 63)
		}
	}
}
