// Package timeline is a running cart with its history.
//
// It keeps the whole input log and a bounded number of snapshots, and reaches
// any tick by restoring the nearest snapshot and replaying from there. Rewind,
// playback, save states, live reload and recording are all such seeks. Seeking
// prints nothing; it is the caller who plays sound and keeps saves, and only
// after Tick.
package timeline

import (
	"context"
	"io"
	"time"

	"vole/cart/host/console"
	"vole/machine"
	"vole/machine/replay"
)

// Timeline is a cart at some tick of its log. One goroutine uses it at a time.
type Timeline struct {
	boot       console.Boot
	output     io.Writer
	console    console.Console
	log        *replay.Log
	history    history
	fresh      *console.Snapshot // of the hardware after New; nil if it isn't known
	first, now int
	cost       time.Duration // what the ticks before now took
	failed     bool          // the console is part-way through tick now
}

// New starts a cart from the log's setup, at tick 0. Any ticks in the log lie
// ahead. What the cart prints goes to output, which can be nil.
func New(boot console.Boot, log *replay.Log, output io.Writer) (*Timeline, error) {
	c, err := boot(log.Setup, output)
	if err != nil {
		return nil, err
	}
	t := &Timeline{boot: boot, output: output, console: c, log: log.Clone(), history: history{spare: spareSize}}
	t.fresh = console.Capture(c.Hardware().Bytes(), nil)
	t.history.take(c, mark{})
	return t, nil
}

// Console returns the cart at the present tick. A Seek can replace it.
func (t *Timeline) Console() console.Console { return t.console }

// Now returns the number of ticks run.
func (t *Timeline) Now() int { return t.now }

// First returns the earliest tick that it can go back to: 0, unless the game was carried from another build.
func (t *Timeline) First() int { return t.first }

// Cost returns the time that the ticks before Now took.
func (t *Timeline) Cost() time.Duration { return t.cost }

// CostTo returns roughly the time that a seek to a tick before Now would spend replaying.
func (t *Timeline) CostTo(tick int) time.Duration {
	from, to := t.history.atOrBefore(tick), t.history.at(t.history.after(tick))
	if to.tick <= tick {
		to = mark{tick: t.now, cost: t.cost}
	}
	return (to.cost - from.cost) / time.Duration(max(to.tick-from.tick, 1)) * time.Duration(tick-from.tick)
}

// Len returns the number of ticks in the log: more than Now after seeking back,
// during playback, and after a fault, whose tick is in the log.
func (t *Timeline) Len() int { return t.log.Len() }

// Log returns a copy of the log, in constant time.
func (t *Timeline) Log() *replay.Log { return t.log.Clone() }

// HistorySize returns the bytes that snapshots hold.
func (t *Timeline) HistorySize() int { return t.history.size() }

// Close frees the cart.
func (t *Timeline) Close() { t.console.Close() }

// Tick plays a tick with new input, which replaces all that lay ahead.
func (t *Timeline) Tick(in machine.Input) error {
	if !t.failed {
		t.history.dropAfter(t.now)
		t.log.Resize(t.now)
		t.log.Append(in)
	}
	return t.Step()
}

// Follow replaces the log by one that is the same for so many ticks, and goes
// back to the last of those if it is past it. A fault before then stands.
func (t *Timeline) Follow(log *replay.Log, shared int) error {
	if t.now > shared || t.failed && t.now == shared {
		if err := t.restore(t.history.atOrBefore(shared)); err != nil {
			return err
		}
	}
	t.history.dropAfter(shared)
	t.log = log.Clone()
	return nil
}

// Step plays the log's next tick. Past its end, what was held stays held.
func (t *Timeline) Step() error { return t.advance(0) }

// advance runs a tick, and takes a snapshot if one is due. So many more ticks are sure to follow.
func (t *Timeline) advance(ahead int) error {
	t.log.Resize(max(t.log.Len(), t.now+1))
	if err := t.console.Tick(t.log.At(t.now)); err != nil {
		t.failed = true
		return err
	}
	t.now++
	t.cost += t.console.Times().Total()
	if now := (mark{tick: t.now, cost: t.cost}); t.history.due(now, ahead) {
		t.history.take(t.console, now)
	}
	return nil
}

// Seek goes to a tick from First to Len, also after a fault. If the cart fails on
// the way, or ctx ends, it stops there and returns the cause.
func (t *Timeline) Seek(ctx context.Context, tick int) error {
	tick = min(max(tick, t.first), t.log.Len())
	if nearest := t.history.atOrBefore(tick); t.failed || tick < t.now || nearest.tick > t.now {
		if err := t.restore(nearest); err != nil {
			return err
		}
	}
	t.console.SetOutput(nil)
	defer t.console.SetOutput(t.output)
	for t.now < tick {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := t.advance(tick - t.now - 1); err != nil {
			return err
		}
	}
	return nil
}

func (t *Timeline) restore(m mark) error {
	if m.snapshot != nil {
		if err := t.console.Restore(m.snapshot); err != nil {
			return err
		}
	} else {
		fresh, err := t.boot(t.log.Setup, nil)
		if err != nil {
			return err
		}
		t.console.Close()
		t.console = fresh
	}
	t.now, t.cost, t.failed = m.tick, m.cost, false
	return nil
}

// Branch returns a function that starts another console of the same run, at or
// shortly before a tick, and returns the tick that it is at. The function can be
// called on any goroutine while the timeline plays on.
func (t *Timeline) Branch(boot console.Boot, tick int) func() (console.Console, int, error) {
	setup, m := t.log.Setup, t.history.atOrBefore(max(tick, t.first))
	return func() (console.Console, int, error) {
		c, err := boot(setup, nil)
		if err != nil || m.snapshot == nil {
			return c, 0, err
		}
		if err := c.Restore(m.snapshot); err != nil {
			c.Close()
			return nil, 0, err
		}
		return c, m.tick, nil
	}
}
