//go:build !wasip1

package rom

import (
	"runtime"
	"strings"
	"sync"
	"unsafe"
)

// A Section is a run of a ROM's bytes.
type Section struct{ data []byte }

// Size returns the section's length in bytes.
func (s *Section) Size() int { return len(s.data) }

// from returns some of the bytes from an offset on, and none outside the section.
func (s *Section) from(offset int) []byte {
	if uint(offset) >= uint(len(s.data)) {
		return nil
	}
	return s.data[offset:]
}

// record returns the address of so many bytes at an offset, or of zeros.
func (s *Section) record(offset, size int) unsafe.Pointer {
	if offset < 0 || offset > len(s.data)-size {
		return unsafe.Pointer(&zeros)
	}
	return unsafe.Pointer(&s.data[offset])
}

// Read fills a buffer with the bytes from an offset on.
func (s *Section) Read(buffer []byte, offset int) { clear(buffer[copy(buffer, s.from(offset)):]) }

// text returns a run of bytes that lies inside the section.
func (s *Section) text(offset, length int) string {
	return unsafe.String(unsafe.SliceData(s.from(offset)), length)
}

// A program may have several carts linked in, and run many consoles of each.
var (
	linked   sync.Map // from the import path of an assets package to its *ROM
	inserted struct {
		sync.Mutex
		byChecksum map[uint32]insertion
	}
)

type insertion struct {
	rom     *ROM
	holders int
}

// Link returns the ROM of the generated assets package that calls it, which has embedded data.
func Link(data string) *ROM {
	r, err := Open(unsafe.Slice(unsafe.StringData(data), len(data)))
	if err != nil {
		panic("assets/assets.bin is damaged; run vole build")
	}
	caller, _, _, _ := runtime.Caller(1)
	linked.Store(packageOf(caller), r)
	return r
}

// Beside returns the ROM that is linked in for a cart, given the address of one
// of the cart's functions. It returns nil if the cart imports no assets.
func Beside(function uintptr) *ROM {
	r, _ := linked.Load(packageOf(function) + "/assets")
	found, _ := r.(*ROM)
	return found
}

// packageOf returns the import path of the package whose code has an address.
func packageOf(code uintptr) string {
	name := runtime.FuncForPC(code).Name()
	slash := strings.LastIndexByte(name, '/') + 1
	last, _, _ := strings.Cut(name[slash:], ".")
	return name[:slash] + strings.ReplaceAll(last, "%2e", ".") // as the linker spells a dot there
}

// Hold returns a number by which [Held] finds r for as long as the holder is in
// use. It is for hardware, which can keep a number but no pointer.
func Hold[T any](r *ROM, holder *T) uint32 {
	count := func(change int) {
		inserted.Lock()
		defer inserted.Unlock()
		if inserted.byChecksum == nil {
			inserted.byChecksum = map[uint32]insertion{}
		}
		holders := inserted.byChecksum[r.checksum].holders + change
		inserted.byChecksum[r.checksum] = insertion{r, holders}
		if holders == 0 {
			delete(inserted.byChecksum, r.checksum)
		}
	}
	count(1)
	runtime.AddCleanup(holder, count, -1)
	return r.checksum
}

// Held returns the ROM that [Hold] gave a number for, or an empty one.
func Held(number uint32) *ROM {
	inserted.Lock()
	defer inserted.Unlock()
	if r := inserted.byChecksum[number].rom; r != nil {
		return r
	}
	return None()
}
