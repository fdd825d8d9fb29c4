package sandbox

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"

	"vole/cart/host/console"
)

// writeTracker asks Linux which pages were written. The pages are write-protected
// through a userfaultfd, in the mode in which the kernel lifts the protection by
// itself at the first write, and PAGEMAP_SCAN lists those that have lost it.
// Linux before 6.7 can't do that, and a container may forbid it.
type writeTracker struct {
	tried, works    bool
	faults, pagemap int // descriptors
	regions         [256]struct{ start, end, categories uint64 }
}

// From linux/userfaultfd.h and linux/fs.h.
const (
	userModeOnly        = 1
	uffdVersion         = 0xAA
	uffdioAPI           = 0xC018AA3F
	uffdioRegister      = 0xC020AA00
	protectUnpopulated  = 1 << 13
	protectAsynchronous = 1 << 15
	registerToProtect   = 1 << 1

	pagemapScan     = 0xC0606610
	protectMatching = 1 << 0
	checkProtection = 1 << 1
	pageIsWritten   = 1 << 1
)

type scanArguments struct {
	size, flags, start, end, walkEnd, regions, regionCount, maxPages uint64
	inverted, required, anyOf, returned                              uint64
}

func ioctl(descriptor int, request uintptr, argument unsafe.Pointer) (result int, ok bool) {
	n, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(descriptor), request, uintptr(argument))
	return int(n), errno == 0
}

func addressOf(memory []byte) uint64 { return uint64(uintptr(unsafe.Pointer(&memory[0]))) }

func (t *writeTracker) open(reserved []byte) {
	t.tried = true
	faults, _, errno := unix.Syscall(unix.SYS_USERFAULTFD, unix.O_CLOEXEC|userModeOnly, 0, 0)
	if errno != 0 {
		return
	}
	t.faults = int(faults)
	api := [3]uint64{uffdVersion, protectUnpopulated | protectAsynchronous}
	register := [4]uint64{addressOf(reserved), uint64(len(reserved)), registerToProtect}
	_, agreed := ioctl(t.faults, uffdioAPI, unsafe.Pointer(&api))
	if agreed {
		_, agreed = ioctl(t.faults, uffdioRegister, unsafe.Pointer(&register))
	}
	if agreed {
		var err error
		t.pagemap, err = unix.Open("/proc/self/pagemap", unix.O_RDONLY|unix.O_CLOEXEC, 0)
		t.works = err == nil
	}
	if !t.works {
		unix.Close(t.faults)
	}
}

// take adds to written those of the first size bytes that were written since
// the last call. It reports false if it can't tell.
func (t *writeTracker) take(reserved []byte, size int, written console.Written) bool {
	if !t.tried {
		t.open(reserved)
	}
	base := addressOf(reserved)
	scan := scanArguments{
		size: uint64(unsafe.Sizeof(scanArguments{})), flags: protectMatching | checkProtection,
		start: base, end: base + uint64(size),
		regions: uint64(uintptr(unsafe.Pointer(&t.regions))), regionCount: uint64(len(t.regions)),
		required: pageIsWritten, returned: pageIsWritten,
	}
	defer runtime.KeepAlive(t) // it is in the heap, where nothing moves
	for t.works && scan.start < scan.end {
		count, ok := ioctl(t.pagemap, pagemapScan, unsafe.Pointer(&scan))
		if !ok {
			t.close()
			break
		}
		for _, region := range t.regions[:count] {
			written.Add(int(region.start-base), int(region.end-base))
		}
		scan.start = scan.walkEnd
	}
	return t.works
}

func (t *writeTracker) close() {
	if t.works {
		unix.Close(t.faults)
		unix.Close(t.pagemap)
	}
	t.works = false
}
