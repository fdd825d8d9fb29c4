package timeline

import (
	"time"

	"vole/cart/host/console"
	"vole/machine/replay"
)

// A Moment is a snapshot, with what a timeline needs to go on from it.
type Moment struct {
	Snapshot *console.Snapshot // nil for a cart that has none
	Tick     int
	Cost     time.Duration // of the ticks before it
	// Carried says that the game came from another build, so that its log doesn't lead to it.
	Carried bool
}

// Moment returns the present moment or, after a fault, the last one before it that has a snapshot.
func (t *Timeline) Moment() Moment {
	if !t.failed && t.history.atOrBefore(t.now).tick < t.now {
		t.history.take(t.console, mark{tick: t.now, cost: t.cost})
	}
	m := t.history.atOrBefore(t.now)
	return Moment{Snapshot: m.snapshot, Tick: m.tick, Cost: m.cost, Carried: t.first > 0}
}

// Jump goes at once to a moment of a log, which must have a snapshot. If samePast
// is true, the timeline's own log leads there too, and it keeps that with its history.
func (t *Timeline) Jump(log *replay.Log, to Moment, samePast bool) error {
	m := mark{tick: to.Tick, cost: to.Cost, snapshot: to.Snapshot}
	if err := t.restore(m); err != nil {
		return err
	}
	if !samePast || to.Carried || t.first > 0 {
		t.log, t.fresh, t.first = log.Clone(), nil, 0
		t.history.clear()
	}
	if to.Carried {
		t.first = to.Tick
	}
	t.history.add(m)
	return nil
}

// Forget drops every snapshot but the nearest, after which the timeline goes no further back than that.
func (t *Timeline) Forget() {
	if m := t.history.atOrBefore(t.now); m.snapshot != nil && len(t.history.marks) > 1 {
		t.history.clear()
		t.history.add(m)
		t.first = m.tick
	}
}
