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
	// A longer gap between two looks is the computer sleeping, and not the cart's doing.
	longestGap = 500 * time.Millisecond
	// maxTries is how many polls a late cart gets to reach a place where its stack shows its own code.
	maxTries = 100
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
	stuck     []console.Call // where a late cart was stopped
}

func (w *watchdog) init(m module, countdown int) {
	w.module, w.countdown, w.stop = m, countdown, w.check
}

// allow lets the cart run so many counts before its next poll.
func (w *watchdog) allow(counts int) { w.module.setGlobal(w.countdown, uint64(counts)) }

// left returns what is left of them.
func (w *watchdog) left() int { return max(int(int32(w.module.global(w.countdown))), 0) }

// start begins a tick, and returns the time.
func (w *watchdog) start() time.Time {
	w.allow(countsPerPoll)
	w.looked, w.spent, w.late, w.tries, w.stuck = time.Now(), 0, false, 0, nil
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

// poll is the import vole.poll, which the cart calls when its countdown runs out, and as it panics.
func (c *instance) poll(arguments []uint64) {
	w, importPath := &c.watchdog, c.program.manifest.Package
	switch {
	case w.check():
		w.tries++
		w.stuck = console.AppendOwn(nil, c.stack(arguments), importPath)
		if w.stuck != nil || w.tries >= maxTries {
			panic(errLate)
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
