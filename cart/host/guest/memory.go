//go:build wasip1

package guest

import "unsafe"

const (
	sandboxSize = 256 << 20
	spare       = 4 << 20 // for gaps in the heap; Go keeps some more by itself
)

// setMemoryLimit is debug.SetMemoryLimit, whose package would bring fmt and os into every cart.
//
//go:linkname setMemoryLimit runtime/debug.setMemoryLimit
func setMemoryLimit(limit int64) (previous int64)

// Left alone, Go would let the heap grow to twice what is alive, and so run out
// of memory with half of it garbage.
func init() {
	var onStack byte // a goroutine's stack is in the heap, which starts after the program's variables
	heapStart := max(uintptr(unsafe.Pointer(&onStack)), uintptr(unsafe.Pointer(&memory))+unsafe.Sizeof(memory))
	setMemoryLimit(sandboxSize - spare - int64(heapStart))
}
