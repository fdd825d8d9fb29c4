package sandbox

import (
	"errors"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/wasm"
)

const (
	// countsPerPoll is how far the countdown runs between two looks at the time. A loop or a call takes a few counts.
	countsPerPoll = 1 << 16
	// A call that has lasted this long is timed by the processor's clock, and its supervisor is asked this often.
	askInterval = 50 * time.Millisecond
	// Where there is only the clock on the wall, a longer gap between two looks is the computer sleeping.
	longestGap = 500 * time.Millisecond
	// maxTries is how many polls a stopped cart gets to reach a place where its stack shows its own code.
	maxTries = 100
)

var errStopped = errors.New("stopped by its supervisor")

// watchdog measures how long a cart has been at one tick, and asks the supervisor about a long one.
type watchdog struct {
	module     module
	countdown  int // the index of that global
	supervisor console.Supervisor
	stop       func() bool // check, bound once so that a tick allocates nothing

	allowed int   // what the countdown was last set to
	counted int64 // before that

	delay        console.Delay
	began, asked time.Time
	timing       bool          // the goroutine is held to its thread, whose clock is running
	own          time.Duration // that clock at the last look
	stopped      bool
	tries        int
}

func (w *watchdog) init(m module, countdown int, supervisor console.Supervisor) {
	w.module, w.countdown, w.supervisor, w.stop = m, countdown, supervisor, w.check
}

// allow lets the cart run so many counts before its next poll.
func (w *watchdog) allow(counts int) {
	w.counted, w.allowed = w.work(), counts
	w.module.setGlobal(w.countdown, uint64(counts))
}

// left returns what is left of them.
func (w *watchdog) left() int { return max(int(int32(w.module.global(w.countdown))), 0) }

// work returns the counts that the cart has run in this tick. It doesn't depend on when the polls came.
func (w *watchdog) work() int64 {
	return w.counted + int64(w.allowed) - int64(int32(w.module.global(w.countdown)))
}

// start begins a tick, and returns the time.
func (w *watchdog) start(tick int) time.Time {
	w.module.setGlobal(w.countdown, countsPerPoll)
	w.counted, w.allowed = 0, countsPerPoll
	w.began = time.Now()
	w.asked, w.delay, w.stopped, w.tries = w.began, console.Delay{Tick: tick}, false, 0
	return w.began
}

// check reports whether the cart is to stop, and if so brings the next poll forward.
func (w *watchdog) check() bool {
	if w.stopped || time.Since(w.asked) < askInterval {
		return w.stopped
	}
	if w.timing {
		w.delay.Spent += min(threadTime()-w.own, longestGap)
		w.delay.Waited = time.Since(w.began)
		w.stopped = w.supervisor(w.delay)
	} else {
		holdThread()
		w.timing, w.delay.Spent = true, w.delay.Spent+askInterval
	}
	w.asked, w.own = time.Now(), threadTime()
	if w.stopped {
		w.allow(0)
	}
	return w.stopped
}

// rest comes when a call of the cart has returned.
func (w *watchdog) rest() {
	if w.timing {
		releaseThread()
		w.timing = false
	}
}

// poll is the import vole.poll, which the cart calls when its countdown runs out, and as it panics.
func (c *instance) poll(arguments []uint64) {
	w, importPath := &c.watchdog, c.program.manifest.Package
	if w.timing && (w.stopped || w.delay.Calls == nil || time.Since(w.asked) > askInterval/2) {
		if calls := console.AppendOwn(nil, c.stack(arguments), importPath); calls != nil {
			w.delay.Calls = calls
		}
	}
	switch {
	case w.check():
		w.tries++
		if w.delay.Calls != nil || w.tries >= maxTries {
			panic(errStopped)
		}
		w.allow(0)
	case uint32(arguments[1]) == wasm.Panicking:
		c.origin.notePanic(c.stack(arguments), importPath)
	case c.sampling.sampler != nil:
		c.sample(arguments)
	default:
		w.allow(countsPerPoll)
	}
}
