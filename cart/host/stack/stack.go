// Package stack reads the stack of a .cart from outside, without running any of
// its code, so looking doesn't change the run.
//
// Go keeps a goroutine's frames and return addresses in the cart's memory, beside
// the table that gives each program counter its function, line and frame size. A
// cart needs no source or symbols beyond that. The memory can hold any bytes:
// what can't be understood gives a short or a wrong stack, never a crash or a hang.
package stack

import (
	"strings"

	"vole/cart/host/console"
	"vole/cart/host/wasm"
)

// Registers say where a cart has stopped to poll.
type Registers struct {
	Function, Block  uint32 // the arguments of the poll
	Stack, Goroutine uint32 // Go's stack pointer and its current goroutine
}

// Offsets into the runtime's structures: g, a goroutine, and m, a thread.
const (
	gThread, gSavedStack, gSavedPC = 48, 56, 64
	mGoroutine                     = 136
)

const (
	maxFrames = 128
	maxKnown  = 1 << 15 // frames that a Reader remembers
)

// Reader reads the stacks of one running cart. Its zero value is ready.
type Reader struct {
	table  table
	places map[uint32]*place
	known  int
}

// A place is what a program counter means.
type place struct {
	frames []console.Frame // one for each call that is inlined there, and one for the function
	size   uint32          // of the function's frame
	last   bool            // the stack goes no further, or not as the table says
}

// Append appends the cart's stack, innermost call first. Work that the runtime
// does on its own stack, such as collecting garbage, goes on into the goroutine that it is done for.
func (r *Reader) Append(frames []console.Frame, cartMemory []byte, at Registers) []console.Frame {
	m := memory(cartMemory)
	if r.places == nil {
		r.table = findTable(m)
	}
	if r.places == nil || r.known > maxKnown {
		r.places, r.known = map[uint32]*place{}, 0
	}
	r.table.memory, r.table.steps = m, maxSteps
	frames = r.walk(frames, (wasm.FirstFunction+at.Function)<<16|at.Block&0xFFFF, at.Stack)
	thread := m.word(at.Goroutine + gThread)
	if served := m.word(thread + mGoroutine); served != at.Goroutine && served != 0 && m.word(served+gThread) == thread {
		frames = r.walk(frames, before(m.word(served+gSavedPC)), m.word(served+gSavedStack))
	}
	return frames
}

// before returns the program counter of the call that has the given return address.
func before(pc uint32) uint32 {
	if pc&0xFFFF == 0 { // the function hasn't started
		return pc
	}
	return pc - 1
}

func (r *Reader) walk(frames []console.Frame, pc, pointer uint32) []console.Frame {
	for range maxFrames {
		p := r.place(pc)
		if p.last || len(frames) >= maxFrames {
			break
		}
		frames = append(frames, p.frames...)
		pointer += p.size
		pc = before(r.table.memory.word(pointer))
		pointer += 8
	}
	return frames
}

func (r *Reader) place(pc uint32) *place {
	if known := r.places[pc]; known != nil {
		return known
	}
	p := &place{last: true}
	if f, ok := r.table.function(pc>>16 - wasm.FirstFunction); ok {
		p.frames, p.size, p.last = f.frames(pc&0xFFFF), uint32(f.value(funcFrameSizes, pc&0xFFFF)), endsStack(f.name())
	}
	if pc&0xFFFF == 0 { // the function is being entered, so nothing that it inlines has started
		p.frames = p.frames[max(len(p.frames)-1, 0):]
	}
	r.places[pc] = p
	r.known += max(len(p.frames), 1)
	return p
}

// endsStack reports whether a function starts a goroutine, switches stacks, or is an export of the cart.
func endsStack(name string) bool {
	switch name {
	case "runtime.goexit", "runtime.mstart", "runtime.systemstack", "runtime.mcall", "runtime.morestack":
		return true
	}
	return strings.HasPrefix(name, "vole_")
}
