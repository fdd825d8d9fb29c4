package sandbox

import (
	"errors"
	"time"

	"github.com/tetratelabs/wazero/api"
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
	countdown api.MutableGlobal
	stop      func() bool // check, bound once so that a tick allocates nothing
	looked    time.Time
	spent     time.Duration
	late      bool
	tries     int
	tracing   bool
}

func (w *watchdog) init(countdown api.MutableGlobal) { w.countdown, w.stop = countdown, w.check }

// start begins a tick, and returns the time.
func (w *watchdog) start() time.Time {
	w.countdown.Set(countsPerPoll)
	w.looked, w.spent, w.late, w.tries, w.tracing = time.Now(), 0, false, 0, false
	return w.looked
}

// check reports whether time is up, and if so brings the next poll forward.
func (w *watchdog) check() bool {
	if !w.late {
		gap := time.Since(w.looked)
		w.looked, w.spent = w.looked.Add(gap), w.spent+min(gap, longestGap)
		if w.late = w.spent >= TimeLimit; w.late {
			w.countdown.Set(0)
		}
	}
	return w.late
}

// poll is the import vole.poll, which the cart calls when its countdown runs out.
func (c *instance) poll(arguments []uint64) {
	w := &c.watchdog
	if !w.check() {
		w.countdown.Set(countsPerPoll)
		return
	}
	w.tries++
	function, block := uint64(uint32(arguments[0])), uint64(uint16(arguments[1]))
	if !w.tracing && block != 0 && c.onGoroutine() {
		w.tracing = true
		w.countdown.Set(16 * countsPerPoll)
		c.trace(function, block)
	}
	if w.tracing || w.tries >= maxTries {
		panic(errLate)
	}
	w.countdown.Set(0)
}

// What trace and onGoroutine know of Go's wasm port. Should that change, a
// stuck cart is still stopped, and only its file and line are lost.
const (
	stackPointer  = 0      // index of a global
	firstFunction = 0x1000 // a program counter is (firstFunction+function)<<16 | block
)

// onGoroutine reports whether the cart is running on a goroutine's stack. Those
// are in the heap, above the hardware; the runtime's own stack is below it.
func (c *instance) onGoroutine() bool {
	return c.hardware != nil && c.program.globals > stackPointer && uint32(c.globals[stackPointer].Get()) > c.heapStart
}

// trace has the cart print its stack, by calling vole_trace as if from the given block.
func (c *instance) trace(function, block uint64) {
	top := uint32(c.globals[stackPointer].Get()) - 8
	c.globals[stackPointer].Set(uint64(top))
	c.module.Memory().WriteUint64Le(top, (firstFunction+function)<<16+block+1)
	c.printed.reporting = true
	_, _ = c.module.ExportedFunction("vole_trace").Call(c.ctx) // the cart is stopped either way
}
