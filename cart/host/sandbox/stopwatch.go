package sandbox

import (
	"encoding/binary"
	"slices"
	"strings"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/wasm"
)

// The clocks take this much of the countdown for a microsecond, which is about
// what a desktop computer does. A cart that times its work plays by the first of
// these and by what the countdown charges for code, so both are part of format 2.
const (
	countsPerMicrosecond       = 600
	instructionsPerMicrosecond = 8000 // when profiling, where each instruction counts
)

// A stopwatch lets package time see a cart's work, from its first look at a clock
// in a tick. So a loop that works until some time has passed does about that much
// work, and the same amount in every run. Go's runtime doesn't see it, and so a
// cart that doesn't time its work plays the same whatever the countdown charges.
type stopwatch struct {
	running bool
	started int64         // the tick's counts by then
	shown   time.Duration // at the last look
}

// worked returns what a look at a clock is to see of the tick's work.
func (c *instance) worked() time.Duration {
	const step = 100 * time.Microsecond // so that two looks with little between them agree after any edit
	if !c.calledByTime() {
		return 0
	}
	s, counts := &c.stopwatch, c.watchdog.work()
	if !s.running {
		s.running, s.started = true, counts
	}
	s.shown = (time.Duration((counts-s.started)/c.program.countsPerMicrosecond) * time.Microsecond).Truncate(step)
	return s.shown
}

// stopStopwatch comes when the clocks have been moved on by some time. If the cart has seen more than that, they move further.
func (c *instance) stopStopwatch(moved time.Duration) {
	c.world.Slept += max(c.stopwatch.shown-moved, 0)
	c.stopwatch = stopwatch{}
}

// calledByTime reports whether the import that is running was reached through package time.
func (c *instance) calledByTime() bool {
	const wrappers = 4 // of the runtime's, at most, and then the function of package time
	if c.program.globals <= goroutineGlobal {
		return false
	}
	// An import has no frame of its own, so its return address is on top of the stack.
	top := c.module.global(wasm.StackPointer)
	caller := uint64(binary.LittleEndian.Uint32(c.at(top, 4))) - 1
	frames := c.stackAt(uint32(caller>>16-wasm.FirstFunction), uint32(caller), uint32(top)+8)
	return slices.ContainsFunc(frames[:min(len(frames), wrappers+1)], func(f console.Frame) bool {
		return strings.HasPrefix(f.Function, "time.") && f.Function != "time.now" && f.Function != "time.Sleep"
	})
}
