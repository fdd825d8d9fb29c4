//go:build !js

package sandbox

import (
	"fmt"

	"github.com/tetratelabs/wazero/experimental"
)

// linearMemory is a cart's memory: one reservation of MemoryLimit bytes outside
// Go's heap. Growing it neither stalls a tick nor moves the hardware, and only
// the pages that the cart touches take up RAM.
type linearMemory struct{ reserved []byte }

func newMemory() (*linearMemory, error) {
	reserved, err := reserve(MemoryLimit)
	if err != nil {
		return nil, fmt.Errorf("can't reserve memory for the cart: %w", err)
	}
	return &linearMemory{reserved}, nil
}

func (m *linearMemory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

func (m *linearMemory) Reallocate(size uint64) []byte { return m.reserved[:size] }

// Free does nothing: the memory outlives a module, which a Restore can replace.
func (m *linearMemory) Free() {}

func (m *linearMemory) close() {
	if m.reserved != nil {
		release(m.reserved)
		m.reserved = nil
	}
}
