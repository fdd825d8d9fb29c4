//go:build !js

package sandbox

import (
	"cmp"
	"fmt"

	"github.com/tetratelabs/wazero/experimental"

	"vole/cart/host/console"
)

// linearMemory is a cart's memory: one reservation of MemoryLimit bytes outside
// Go's heap. Growing it neither stalls a tick nor moves the hardware, and only
// the pages that the cart touches take up RAM.
type linearMemory struct {
	reserved []byte
	// Where the system tells which pages were written, a snapshot looks only at those.
	writes  writeTracker
	written console.Written
	last    *console.Snapshot // that the memory equalled when the tracker was last asked
}

func newMemory() (*linearMemory, error) {
	reserved, err := reserve(MemoryLimit)
	if err != nil {
		return nil, fmt.Errorf("can't reserve memory for the cart: %w", err)
	}
	return &linearMemory{reserved: reserved}, nil
}

func (m *linearMemory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

func (m *linearMemory) Reallocate(size uint64) []byte { return m.reserved[:size] }

// Free does nothing: the memory outlives a module, which a Restore can replace.
func (m *linearMemory) Free() {}

// takeWritten returns the pages of the part in use that may differ from m.last, and starts the list afresh.
func (m *linearMemory) takeWritten(used []byte) console.Written {
	m.written = m.written.Reset(len(used))
	if !m.writes.take(m.reserved, len(used), m.written) || m.last == nil {
		return nil
	}
	return m.written
}

func (m *linearMemory) capture(used []byte, base *console.Snapshot) *console.Snapshot {
	m.last = console.CaptureWritten(used, cmp.Or(m.last, base), m.takeWritten(used))
	return m.last
}

func (m *linearMemory) restore(used []byte, snapshot *console.Snapshot) {
	snapshot.CopyOver(used, m.last, m.takeWritten(used))
	m.takeWritten(used) // those were the restore's own writes
	m.last = snapshot
}

func (m *linearMemory) close() {
	if m.reserved != nil {
		m.writes.close()
		release(m.reserved)
		m.reserved, m.last = nil, nil
	}
}
