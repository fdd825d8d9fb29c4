package sandbox

import (
	"encoding/binary"
	"errors"
	"time"

	"vole/cart/host/wasm"
)

const (
	// countsPerPoll is how many loops and calls a cart makes between two looks at the time.
	countsPerPoll = 1 << 16
	// A longer gap between two looks is the computer sleeping, and not the cart's doing.
	longestGap = 500 * time.Millisecond
	// maxTries is how many polls a late cart gets to reach a place where it can print its stack.
	maxTries = 1000
)

var errLate = errors.New("out of time")

// watchdog measures how long a cart has been at one tick.
type watchdog struct {
	module    module
	countdown int         // the index of that global
	stop      func() bool // check, bound once so that a tick allocates nothing
	looked    time.Time
	spent     time.Duration
	late      bool
	tries     int
	tracing   bool
}

func (w *watchdog) init(m module, countdown int) {
	w.module, w.countdown, w.stop = m, countdown, w.check
}

// allow lets the cart make so many loops and calls before its next poll.
func (w *watchdog) allow(counts uint64) { w.module.setGlobal(w.countdown, counts) }

// start begins a tick, and returns the time.
func (w *watchdog) start() time.Time {
	w.allow(countsPerPoll)
	w.looked, w.spent, w.late, w.tries, w.tracing = time.Now(), 0, false, 0, false
	return w.looked
}

// check reports whether time is up, and if so brings the next poll forward.
func (w *watchdog) check() bool {
	if !w.late {
		gap := time.Since(w.looked)
		w.looked, w.spent = w.looked.Add(gap), w.spent+min(gap, longestGap)
		w.late = w.spent >= TimeLimit
		if w.late {
			w.allow(0)
		}
	}
	return w.late
}

// poll is the import vole.poll, which the cart calls when its countdown runs out.
func (c *instance) poll(arguments []uint64) {
	w := &c.watchdog
	if !w.check() {
		w.allow(countsPerPoll)
		return
	}
	w.tries++
	function, block := uint64(uint32(arguments[0])), uint64(uint16(arguments[1]))
	if !w.tracing && block != 0 && c.onGoroutine() {
		w.tracing = true
		w.allow(16 * countsPerPoll)
		c.trace(function, block)
	}
	if w.tracing || w.tries >= maxTries {
		panic(errLate)
	}
	w.allow(0)
}

// onGoroutine reports whether the cart is running on a goroutine's stack. Those
// are in the heap, above the hardware; the runtime's own stack is below it.
func (c *instance) onGoroutine() bool {
	return c.hardware != nil && c.program.globals > wasm.StackPointer && uint32(c.module.global(wasm.StackPointer)) > c.heapStart
}

// trace has the cart print its stack, by calling vole_trace as if from the given block.
func (c *instance) trace(function, block uint64) {
	top := c.module.global(wasm.StackPointer) - 8
	c.module.setGlobal(wasm.StackPointer, top)
	binary.LittleEndian.PutUint64(c.at(top, 8), (wasm.FirstFunction+function)<<16+block+1)
	c.printed.reporting = true
	_, _ = c.module.call(exportTrace) // the cart is stopped either way
}
