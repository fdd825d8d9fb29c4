package console

import (
	"bytes"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

// PageSize is the unit in which snapshots share memory.
const PageSize = 4096

type page = [PageSize]byte

// A group lists consecutive pages, with nil for a page of zeros. Snapshots share
// whole groups too, so that one of a large memory that barely changed is small.
type group [groupPages]*page

const (
	groupPages = 64
	groupSize  = groupPages * PageSize
)

// These are never written.
var (
	zeros      page
	emptyGroup group
)

// Snapshot is a console's state between two ticks. It never changes, so
// goroutines can share it.
type Snapshot struct {
	// State is what the console needs beside its memory.
	State State

	pages  int
	groups []*group
}

// State is a console's own part of a snapshot.
type State interface {
	// Size returns roughly the bytes that it holds.
	Size() int
	// MarshalBinary gives what the console's ReadSnapshot reads.
	MarshalBinary() ([]byte, error)
}

// Written has a bit for each page of a memory, set if the page may have been
// written since some snapshot. A nil Written says that any page may have been.
type Written []uint64

// Reset returns a Written with no bit set, for a memory of so many bytes. It reuses w.
func (w Written) Reset(size int) Written {
	return append(w[:0], make(Written, (size+groupSize-1)/groupSize)...)
}

// Add sets the bits for the addresses from start up to end.
func (w Written) Add(start, end int) {
	for i := start / PageSize; i*PageSize < end; i++ {
		w[i/groupPages] |= 1 << (i % groupPages)
	}
}

// in returns the bits of one group of a memory.
func (w Written) in(g int, memory []byte) uint64 {
	present := uint64(1)<<min(len(memory)/PageSize-g*groupPages, groupPages) - 1
	if w == nil {
		return present
	}
	return w[g] & present
}

// eachGroup calls visit with the index of each group of a memory. When there are
// many pages to look at, it does so on several cores.
func (w Written) eachGroup(memory []byte, visit func(g int)) {
	const pagesPerCore, mostCores = 4096, 4 // more would only wait for the memory bus
	groups, pages := (len(memory)+groupSize-1)/groupSize, 0
	for g := range groups {
		pages += bits.OnesCount64(w.in(g, memory))
	}
	var next atomic.Int32
	work := func() {
		for g := int(next.Add(1)) - 1; g < groups; g = int(next.Add(1)) - 1 {
			visit(g)
		}
	}
	var helpers sync.WaitGroup
	for range min(pages/pagesPerCore, runtime.GOMAXPROCS(0), mostCores) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

// Capture copies memory, whose length is a multiple of PageSize. It shares the
// pages that haven't changed since base, which can be nil.
func Capture(memory []byte, base *Snapshot) *Snapshot { return CaptureWritten(memory, base, nil) }

// CaptureWritten is Capture for a memory that has only grown since base, and
// equals it but for the pages that were written.
func CaptureWritten(memory []byte, base *Snapshot, written Written) *Snapshot {
	s := &Snapshot{pages: len(memory) / PageSize, groups: make([]*group, (len(memory)+groupSize-1)/groupSize)}
	written.eachGroup(memory, func(g int) {
		old := base.group(g)
		fresh := *old
		clear(fresh[min(s.pages-g*groupPages, groupPages):])
		for rest := written.in(g, memory); rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest)
			switch now := (*page)(memory[g*groupSize+i*PageSize:]); {
			case old[i] != nil && equal(now, old[i]):
			case equal(now, &zeros):
				fresh[i] = nil
			default:
				fresh[i] = (*page)(bytes.Clone(now[:]))
			}
		}
		s.groups[g] = old
		if fresh != *old {
			s.groups[g] = new(fresh)
		}
	})
	return s
}

func (s *Snapshot) group(g int) *group {
	if s == nil || g >= len(s.groups) {
		return &emptyGroup
	}
	return s.groups[g]
}

// Page returns the captured bytes at an address that is a multiple of PageSize. Don't write them.
func (s *Snapshot) Page(address int) *[PageSize]byte {
	if p := s.group(address / groupSize)[address%groupSize/PageSize]; p != nil {
		return p
	}
	return &zeros
}

// Len returns the length of the memory that was captured.
func (s *Snapshot) Len() int { return s.pages * PageSize }

// CopyTo puts the captured bytes back, and zeroes any memory beyond them. It
// writes only pages that differ, so those never used stay unallocated.
func (s *Snapshot) CopyTo(memory []byte) { s.CopyOver(memory, nil, nil) }

// CopyOver is CopyTo for a memory that equals base but for the pages that were written.
func (s *Snapshot) CopyOver(memory []byte, base *Snapshot, written Written) {
	written.eachGroup(memory, func(g int) {
		rest := written.in(g, memory)
		if want, had := s.group(g), base.group(g); want != had {
			for i := range want {
				if want[i] != had[i] {
					rest |= 1 << i
				}
			}
		}
		for rest &= Written(nil).in(g, memory); rest != 0; rest &= rest - 1 {
			address := g*groupSize + bits.TrailingZeros64(rest)*PageSize
			if now, want := (*page)(memory[address:]), s.Page(address); !equal(now, want) {
				*now = *want
			}
		}
	})
}

// Clear zeroes memory, whose length is a multiple of PageSize, as CopyTo does.
func Clear(memory []byte) { new(Snapshot).CopyTo(memory) }

// Changes calls visit with each page that isn't shared with base, which can be
// nil. The data of a page of zeros is nil.
func (s *Snapshot) Changes(base *Snapshot, visit func(address int, data *[PageSize]byte)) {
	for g, now := range s.groups {
		old := base.group(g)
		for i := 0; now != old && i < min(s.pages-g*groupPages, groupPages); i++ {
			if now[i] != old[i] {
				visit(g*groupSize+i*PageSize, now[i])
			}
		}
	}
}

// Size returns the bytes that s holds beyond those it shares with base, which can be nil.
func (s *Snapshot) Size(base *Snapshot) int { return s.SizeBetween(base, nil) }

// SizeBetween returns the bytes that s shares with neither of two snapshots, which can be nil.
func (s *Snapshot) SizeBetween(before, after *Snapshot) int {
	const pointerSize = 8
	size := pointerSize*len(s.groups) + s.State.Size()
	for g, own := range s.groups {
		a, b := before.group(g), after.group(g)
		if own == a || own == b {
			continue
		}
		size += pointerSize * groupPages
		for i, p := range own {
			if p != nil && p != a[i] && p != b[i] {
				size += PageSize
			}
		}
	}
	return size
}
