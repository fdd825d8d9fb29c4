package timeline

import (
	"math"
	"slices"
	"sort"

	"vole/cart/host/console"
	"vole/machine"
)

const (
	interval = 30                          // ticks between snapshots in play
	recent   = 60 * machine.TicksPerSecond // ticks within which snapshots stay evenly spaced
	maxMarks = 400
	maxSize  = 112 << 20 // bytes; the garbage collector can hold as much again
)

// A mark is a snapshot and its tick.
type mark struct {
	tick     int
	snapshot *console.Snapshot // nil for the start of a cart that has no snapshots
	size     int               // beyond what it shares with the mark before it
}

// history is the marks of a run, in order of tick.
type history struct {
	marks   []mark
	skipped int // the last tick at which the cart couldn't be copied
}

// after returns the index of the first mark after a tick.
func (h *history) after(tick int) int {
	return sort.Search(len(h.marks), func(i int) bool { return h.marks[i].tick > tick })
}

func (h *history) atOrBefore(tick int) mark {
	if i := h.after(tick); i > 0 {
		return h.marks[i-1]
	}
	return mark{}
}

func (h *history) dropAfter(tick int) {
	h.marks = slices.Delete(h.marks, h.after(tick), len(h.marks))
}

func (h *history) size() (total int) {
	for _, m := range h.marks {
		total += m.size
	}
	return total
}

// add takes a snapshot at now, unless there was one less than gap ticks before.
func (h *history) add(c console.Console, now, gap int) {
	base := h.atOrBefore(now)
	if now-base.tick < gap || now > h.skipped && now-h.skipped < gap {
		return
	}
	snapshot := c.Snapshot(base.snapshot)
	if snapshot == nil {
		h.skipped = now
		return
	}
	i := h.after(now)
	h.marks = slices.Insert(h.marks, i, mark{tick: now, snapshot: snapshot})
	h.measure(i)
	h.measure(i + 1)
	for len(h.marks) > 2 && (len(h.marks) > maxMarks || h.size() > maxSize) {
		i := h.leastMissed(now)
		h.marks = slices.Delete(h.marks, i, i+1)
		h.measure(i)
	}
}

func (h *history) measure(i int) {
	if i < len(h.marks) {
		m := &h.marks[i]
		m.size = m.snapshot.Size(h.atOrBefore(m.tick - 1).snapshot)
	}
}

// leastMissed returns the inner mark whose loss leaves the smallest gap for its
// distance from now. So gaps are even in the last minute, and widen beyond it.
func (h *history) leastMissed(now int) (least int) {
	lowest := math.Inf(1)
	for i := 1; i < len(h.marks)-1; i++ {
		distance := float64(max(now-h.marks[i].tick, h.marks[i].tick-now, recent))
		if loss := float64(h.marks[i+1].tick-h.marks[i-1].tick) / (distance * math.Sqrt(distance)); loss < lowest {
			least, lowest = i, loss
		}
	}
	return least
}
