package kernel

import (
	"math/bits"
	"unsafe"
)

// A Window is a rectangle that has been checked once, to draw many small things
// in. Its methods clip to it, so they take any coordinates, and they reach the
// assembly in one call. The zero Window is empty.
type Window struct {
	set          Set
	first        *byte
	stride, w, h int
}

// Open makes w a rectangle, which may be empty.
func (w *Window) Open(s Set, dst []byte, stride, width, height int) {
	w.set, w.stride, w.w, w.h = s, stride, 0, 0
	if width > 0 && height > 0 {
		w.first, w.w, w.h = area(dst, stride, width, height), width, height
	}
}

// Fill sets to c what the window has of a half-open rectangle.
func (w *Window) Fill(left, top, right, bottom int, c byte) {
	left, top, right, bottom = max(left, 0), max(top, 0), min(right, w.w), min(bottom, w.h)
	if left >= right || top >= bottom {
		return
	}
	to, width, height := add(w.first, top*w.stride+left), right-left, bottom-top
	if width == w.stride {
		width, height = width*height, 1
	}
	switch {
	case hasAVX512 && w.set == AVX512:
		fillAVX512(to, w.stride, width, height, c)
	case hasVector && w.set == Vector && width >= 4:
		fillVector(to, w.stride, width, height, c)
	default:
		fillGo(to, w.stride, width, height, c)
	}
}

// Spans is FillSpans for any rows, from top down, with the spans moved right by x. They must be within ±2^29.
func (w *Window) Spans(spans []Span, x, top int, c byte) {
	first, last := max(top, 0), min(top+len(spans), w.h)
	if first >= last || uint(x+1<<30) >= 1<<31 {
		return
	}
	to, from := add(w.first, first*w.stride), &spans[first-top]
	if hasAVX512 && w.set == AVX512 {
		spansAVX512(to, w.stride, w.w, last-first, from, x, c)
	} else {
		w.set.spans(to, w.stride, w.w, last-first, from, x, c)
	}
}

// Line draws a line if both its ends are in the window, and reports whether they are.
// Lines come in all directions, so it tells those apart without branches.
func (w *Window) Line(x0, y0, x1, y1 int, c byte) bool {
	if max(uint(x0), uint(x1)) >= uint(w.w) || max(uint(y0), uint(y1)) >= uint(w.h) || w.w|w.h >= 1<<15 {
		return false
	}
	choose := func(mask, ifSet, ifClear int) int { return ifSet&mask | ifClear&^mask }
	dx, dy := x1-x0, y1-y0
	steep := (max(dx, -dx) - max(dy, -dy)) >> 63
	major, minor := choose(steep, dy, dx), choose(steep, dx, dy)
	start := choose(major>>63, y1*w.stride+x1, y0*w.stride+x0)
	minorStride := choose(steep, 1, w.stride) * ((major^minor)>>63 | 1)
	run := max(major, -major)
	plot(add(w.first, start), choose(steep, w.stride, 1), minorStride, Slope(max(minor, -minor), max(run, 1)), run, c)
	return true
}

// Slope has 32 bits of fraction. Rounded up, it is exact along a run below 2^15.
func Slope(rise, run int) int { return int(uint(rise<<32+run-1) / uint(run)) }

// Plot sets count pixels of a line, which must be in pix. Each is a majorStride
// on from the last, and a minorStride aside for each whole that it has risen.
//
//go:noinline
func Plot(pix []byte, at, majorStride, minorStride, risen, slope, count int, c byte) {
	for range count {
		pix[at+risen>>32*minorStride] = c
		at, risen = at+majorStride, risen+slope
	}
}

// plot is Plot for a whole line that has been checked, two pixels at a time. It is
// kept apart so that its loop has all its values in registers.
//
//go:noinline
func plot(first *byte, majorStride, minorStride, slope, run int, c byte) {
	at, risen := 0, 1<<31
	for ; run > 0; run -= 2 {
		*add(first, at+risen>>32*minorStride) = c
		at, risen = at+majorStride, risen+slope
		*add(first, at+risen>>32*minorStride) = c
		at, risen = at+majorStride, risen+slope
	}
	if run == 0 {
		*add(first, at+risen>>32*minorStride) = c
	}
}

// Sprite draws a sprite at x, y, through a table unless that is nil; but one
// that has FlipX takes no table. One that reaches outside its source isn't drawn.
func (w *Window) Sprite(source []byte, sp Sprite, flips Flips, x, y int, table *[256]byte) {
	width, height, first, srcStride := sp.Width(), sp.Height(), sp.Start(), sp.Stride()
	if first+(height-1)*srcStride+width > len(source) {
		return
	}
	// Once x and y are known to be small, the terms after them can't have overflowed.
	if uint(x|y) >= 1<<30 || (w.w-width-x)|(w.h-height-y) < 0 {
		left, top, right, bottom := max(x, 0), max(y, 0), min(x+width, w.w), min(y+height, w.h)
		if left >= right || top >= bottom {
			return
		}
		skipX, skipY := left-x, top-y
		if flips&FlipX != 0 {
			skipX = x + width - right
		}
		if flips&FlipY != 0 {
			skipY = y + height - bottom
		}
		first += skipY*srcStride + skipX
		x, y, width, height = left, top, right-left, bottom-top
	}
	to, from := add(w.first, y*w.stride+x), add(unsafe.SliceData(source), first)
	if flips&FlipY != 0 {
		from, srcStride = add(from, (height-1)*srcStride), -srcStride
	}
	switch {
	case flips&FlipX != 0:
		switch {
		case hasAVX512 && w.set == AVX512:
			mirrorAVX512(to, w.stride, from, srcStride, width, height, sp.Key())
		case hasVector && w.set == Vector && width >= 8:
			mirrorVector(to, w.stride, from, srcStride, width, height, sp.Key())
		default:
			mirrorGo(to, w.stride, from, srcStride, width, height, sp.Key())
		}
	case table != nil:
		w.set.remap(to, w.stride, from, srcStride, width, height, sp.Key(), table, false)
	case hasAVX512 && w.set == AVX512:
		blitAVX512(to, w.stride, from, srcStride, width, height, sp.Key())
	case hasVector && w.set == Vector && width >= 4:
		blitVector(to, w.stride, from, srcStride, width, height, sp.Key())
	default:
		blitGo(to, w.stride, from, srcStride, width, height, sp.Key())
	}
}

// A Stamp is a Sprite rotated left by a byte, and its place: a slot of the chip's queue.
type Stamp struct {
	Head uint64
	X, Y int64
}

// IsTiny reports whether a Stamp's head is a sprite with a key, a stride of SourceStride and a width of at most 16.
// Calling a kernel for one takes longer than drawing it.
func IsTiny(head uint64) bool {
	const fixed = Sprite(1<<64-16<<widthShift) | Keyed
	return head&bits.RotateLeft64(uint64(fixed), 8) == bits.RotateLeft64(uint64(LeastSprite|Keyed), 8)
}

// Stamps draws the stamps up to the first that isn't tiny, all moved by dx, dy, and returns how many those are.
func (w *Window) Stamps(source []byte, stamps []Stamp, dx, dy int) (taken int) {
	for taken < len(stamps) && IsTiny(stamps[taken].Head) {
		if hasAVX512 && w.set == AVX512 {
			if count := w.inside(len(source), stamps[taken:], dx, dy); count > 0 {
				stampsAVX512(w.first, w.stride, unsafe.SliceData(source), &stamps[taken], count, dy*w.stride+dx)
				taken += count
			}
			if taken == len(stamps) || !IsTiny(stamps[taken].Head) {
				break
			}
		}
		s := &stamps[taken]
		w.Sprite(source, Sprite(bits.RotateLeft64(s.Head, -8)), 0, int(s.X)+dx, int(s.Y)+dy, nil)
		taken++
	}
	return taken
}

// inside counts the stamps up to the first that isn't tiny, or leaves the window or a source of some size.
//
//go:noinline
func (w *Window) inside(size int, stamps []Stamp, dx, dy int) int {
	lastX, lastY := w.w-1, w.h-1
	size -= 16
	for i := range stamps {
		head, x, y := stamps[i].Head, int(stamps[i].X)+dx, int(stamps[i].Y)+dy
		right, bottom := int(head>>(widthShift+8)), int(head>>(heightShift+8)&(MaxSide-1))
		if (lastX-right-x)|(lastY-bottom-y)|(size-int(head>>8&StartMask)-bottom*SourceStride) < 0 || uint(x|y) >= 1<<30 || !IsTiny(head) {
			return i
		}
	}
	return len(stamps)
}

// MaxRow is the most sprites in a Row.
const MaxRow = 64

// Row draws sprites of one size in a row of cells from x, y on. It takes only their
// starts and keys, and their stride is SourceStride. Sprite i is drawn if bit i of shown is set.
func (w *Window) Row(source []byte, sprites *[MaxRow]Sprite, shown uint64, x, y, width, height int) {
	top, bottom := max(y, 0), min(y+height, w.h)
	if top >= bottom || shown == 0 || uint(width-1)|uint(height-1) >= SourceStride {
		return
	}
	size := NewSprite(0, SourceStride, width, height)
	one := func(i int) {
		shown &^= 1 << i
		w.Sprite(source, sprites[i]&(KeyMask|StartMask)|size, 0, x+i*width, y, nil)
	}
	room, spare := len(source)-size.End(), 0
	for _, sp := range sprites[:bits.Len64(shown)] {
		spare |= room - sp.Start()
	}
	// If one reaches outside the source, each is checked by itself.
	for shown != 0 && spare < 0 {
		one(bits.TrailingZeros64(shown))
	}
	// Those that cross a side of the window go one by one.
	for shown != 0 && x+bits.TrailingZeros64(shown)*width < 0 {
		one(bits.TrailingZeros64(shown))
	}
	for shown != 0 && x > w.w-bits.Len64(shown)*width {
		one(bits.Len64(shown) - 1)
	}
	if shown == 0 {
		return
	}
	first := bits.TrailingZeros64(shown)
	to, from := add(w.first, top*w.stride+x+first*width), &source[(top-y)*SourceStride]
	shown >>= first
	if hasAVX512 && w.set == AVX512 && width <= 32 {
		rowAVX512(to, w.stride, from, &sprites[first], shown, width, bottom-top)
		return
	}
	if hasAVX2 && w.set == Vector && width >= 8 && width < 16 {
		rowAVX2(to, w.stride, from, &sprites[first], shown, width, bottom-top)
		return
	}
	for ; shown != 0; shown &= shown - 1 {
		i := bits.TrailingZeros64(shown)
		if sp := sprites[first+i]; hasVector && w.set >= Vector && width >= 4 {
			blitVector(add(to, i*width), w.stride, add(from, sp.Start()), SourceStride, width, bottom-top, sp.Key())
		} else {
			blitGo(add(to, i*width), w.stride, add(from, sp.Start()), SourceStride, width, bottom-top, sp.Key())
		}
	}
}
