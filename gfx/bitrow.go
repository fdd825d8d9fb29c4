package gfx

import "math/bits"

// A row of bits is a slice of words, in which the lowest bit of the first word is leftmost.

// setBits gives the bits from left up to right a value.
func setBits(row []uint64, left, right int, value bool) {
	for left < right {
		next := min(left|63+1, right)
		mask := ^uint64(0) >> (64 - (next - left)) << (left & 63)
		if value {
			row[left>>6] |= mask
		} else {
			row[left>>6] &^= mask
		}
		left = next
	}
}

// nextBit returns the first position at or after from whose bit has a value, or the row's length.
func nextBit(row []uint64, from int, value bool) int {
	invert := uint64(flag(value)) - 1
	for ; from>>6 < len(row); from = from | 63 + 1 {
		if word := (row[from>>6] ^ invert) >> (from & 63); word != 0 {
			return from + bits.TrailingZeros64(word)
		}
	}
	return len(row) * 64
}

// runs yields the half-open extent of each run of bits that have a value.
func runs(row []uint64, value bool) func(yield func(left, right int) bool) {
	return func(yield func(left, right int) bool) {
		for left := nextBit(row, 0, value); left < len(row)*64; {
			right := nextBit(row, left, !value)
			if !yield(left, right) {
				return
			}
			left = nextBit(row, right, value)
		}
	}
}
