package console

import "unsafe"

// equal compares eight bytes at a time, where Go's own comparison for WebAssembly takes one.
func equal(a, b *page) bool {
	type lines = [PageSize / 128][16]uint64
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
