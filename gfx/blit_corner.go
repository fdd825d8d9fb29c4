package gfx

import (
	"math/bits"

	"vole/gfx/internal/kernel"
)

// knownDiscs is how many radii of filled circles have their spans kept, once worked out.
const knownDiscs = 128

// disc returns the spans of a circle around 0, 0, whose radius is below knownDiscs.
func (b *blitter) disc(r int) []kernel.Span {
	spans := b.discs[r*r:][:2*r+1]
	if spans[0].Right == 0 {
		inset := 0
		for i := range spans {
			inset = cornerInset(len(spans), len(spans), min(i, 2*r-i), inset)
			spans[i] = kernel.Span{Left: int32(inset - r), Right: int32(r + 1 - inset)}
		}
	}
	return spans
}

// cornerInset returns how many pixels a w×h ellipse cuts from a row, starting from
// a guess. Each row keeps its middle pixel, so thin ellipses have no gaps.
func cornerInset(w, h, row, guess int) int {
	y, most := h-1-2*row, (w-1)/2 // y is in half pixels from the ellipse's centre
	switch {
	case y <= 0:
		return 0
	case w == 3 && h == 3: // a cross looks rounder than a square
		return 1
	case w|h < 1<<12:
		room := w * w * (h*h - y*y)
		outside := func(inset int) bool { x := (w - 1 - 2*inset) * h; return x*x > room }
		for guess > 0 && !outside(guess-1) {
			guess--
		}
		for guess < most && outside(guess) {
			guess++
		}
		return guess
	}
	low, high := 0, most
	for whole := squareOfProduct(w, h); low < high; {
		if middle := (low + high) / 2; squareOfProduct(w-1-2*middle, h).plus(squareOfProduct(y, w)).exceeds(whole) {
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
