package console

import "bytes"

// PageSize is the unit in which snapshots share memory.
const PageSize = 4096

type page = [PageSize]byte

// zeros is never written.
var zeros page

// Snapshot is a console's state between two ticks. It never changes, so
// goroutines can share it.
type Snapshot struct {
	// State is what the console needs beside its memory.
	State State

	pages []*page // nil for a page of zeros
}

// State is a console's own part of a snapshot.
type State interface {
	// Size returns roughly the bytes that it holds.
	Size() int
	// MarshalBinary gives what the console's ReadSnapshot reads.
	MarshalBinary() ([]byte, error)
}

// Capture copies memory, whose length is a multiple of PageSize. It shares the
// pages that haven't changed since base, which can be nil.
func Capture(memory []byte, base *Snapshot) *Snapshot {
	s := &Snapshot{pages: make([]*page, len(memory)/PageSize)}
	for i := range s.pages {
		now := (*page)(memory[i*PageSize:])
		if old := base.page(i); old != nil && equal(now, old) {
			s.pages[i] = old
		} else if !equal(now, &zeros) {
			s.pages[i] = (*page)(bytes.Clone(now[:]))
		}
	}
	return s
}

func (s *Snapshot) page(i int) *page {
	if s == nil || i >= len(s.pages) {
		return nil
	}
	return s.pages[i]
}

// Len returns the length of the memory that was captured.
func (s *Snapshot) Len() int { return len(s.pages) * PageSize }

// CopyTo puts the captured bytes back, and zeroes any memory beyond them. It
// writes only pages that differ, so those never used stay unallocated.
func (s *Snapshot) CopyTo(memory []byte) {
	for i := range len(memory) / PageSize {
		now, want := (*page)(memory[i*PageSize:]), s.page(i)
		if want == nil {
			want = &zeros
		}
		if !equal(now, want) {
			*now = *want
		}
	}
}

// Clear zeroes memory, whose length is a multiple of PageSize, as CopyTo does.
func Clear(memory []byte) { new(Snapshot).CopyTo(memory) }

// Changes calls visit with each page that isn't shared with base, which can be
// nil. The data of a page of zeros is nil.
func (s *Snapshot) Changes(base *Snapshot, visit func(address int, data *[PageSize]byte)) {
	for i, p := range s.pages {
		if p != base.page(i) {
			visit(i*PageSize, p)
		}
	}
}

// Size returns the bytes that s holds beyond those it shares with base, which can be nil.
func (s *Snapshot) Size(base *Snapshot) int {
	size := 8*len(s.pages) + s.State.Size()
	s.Changes(base, func(_ int, data *page) {
		if data != nil {
			size += PageSize
		}
	})
	return size
}
