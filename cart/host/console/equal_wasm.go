package console

import "unsafe"

// lines is a page as words, so many at a time that a loop over it needs few jumps.
type lines = [PageSize / 128][16]uint64

// equal compares eight bytes at a time, where Go's own comparison for WebAssembly takes one.
func equal(a, b *page) bool {
	if b == &zeros {
		return isZero(a)
	}
	left, right := (*lines)(unsafe.Pointer(a)), (*lines)(unsafe.Pointer(b))
	for i := range left {
		x, y := &left[i], &right[i]
		if (x[0]^y[0])|(x[1]^y[1])|(x[2]^y[2])|(x[3]^y[3])|(x[4]^y[4])|(x[5]^y[5])|(x[6]^y[6])|(x[7]^y[7])|
			(x[8]^y[8])|(x[9]^y[9])|(x[10]^y[10])|(x[11]^y[11])|(x[12]^y[12])|(x[13]^y[13])|(x[14]^y[14])|(x[15]^y[15]) != 0 {
			return false
		}
	}
	return true
}

// isZero is the common case, as most of the hardware's memory is never used.
func isZero(p *page) bool {
	words := (*lines)(unsafe.Pointer(p))
	var all uint64
	for i := 0; i < len(words) && all == 0; i += 2 {
		x, y := &words[i], &words[i+1]
		all = x[0] | x[1] | x[2] | x[3] | x[4] | x[5] | x[6] | x[7] | x[8] | x[9] | x[10] | x[11] | x[12] | x[13] | x[14] | x[15] |
			y[0] | y[1] | y[2] | y[3] | y[4] | y[5] | y[6] | y[7] | y[8] | y[9] | y[10] | y[11] | y[12] | y[13] | y[14] | y[15]
	}
	return all == 0
}
