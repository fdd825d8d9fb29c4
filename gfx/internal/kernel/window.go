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
	if shown >>= first; hasAVX512 && w.set == AVX512 && width <= 32 {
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
