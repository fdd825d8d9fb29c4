package timeline

import (
	"math"
	"slices"
	"sort"
	"time"

	"vole/cart/host/console"
	"vole/machine"
)

const (
	// In play, a snapshot is taken after so many ticks, or sooner when the ticks
	// have been so slow that replaying them would hold up a rewind.
	interval     = 30
	intervalCost = 40 * time.Millisecond

	recent   = 2 * machine.TicksPerSecond // ticks within which snapshots stay evenly spaced
	maxMarks = 400
	// widestUsefulGap is a share of the distance from now.
	widestUsefulGap = 1.0 / 8

	// Snapshots hold at most so many bytes, beyond so many copies of the memory
	// that the cart uses. The garbage collector can hold as much again.
	spareSize  = 112 << 20
	fullCopies = 3
)

// A mark is a snapshot and its tick.
type mark struct {
	tick     int
	cost     time.Duration     // what the ticks before it took
	snapshot *console.Snapshot // nil for the start of a cart that has no snapshots
	size     int               // beyond what it shares with the mark before it
}

// history is the marks of a run, in order of tick.
type history struct {
	marks   []mark
	skipped int // the last tick at which the cart couldn't be copied
	spare   int // spareSize, but for a test
}

// after returns the index of the first mark after a tick.
func (h *history) after(tick int) int {
	return sort.Search(len(h.marks), func(i int) bool { return h.marks[i].tick > tick })
}

// at returns the mark with an index, or the zero mark if there is none.
func (h *history) at(i int) mark {
	if i < 0 || i >= len(h.marks) {
		return mark{}
	}
	return h.marks[i]
}

func (h *history) atOrBefore(tick int) mark { return h.at(h.after(tick) - 1) }

func (h *history) clear() { h.marks, h.skipped = nil, 0 }

func (h *history) dropAfter(tick int) {
	h.marks = slices.Delete(h.marks, h.after(tick), len(h.marks))
}

func (h *history) size() (total int) {
	for _, m := range h.marks {
		total += m.size
	}
	return total
}

// due reports whether it is time for a snapshot, for a timeline that is at now
// and will go on for at least so many more ticks.
func (h *history) due(now mark, ahead int) bool {
	last := h.atOrBefore(now.tick)
	gap := now.tick - last.tick
	if now.tick > h.skipped && now.tick-h.skipped < max(interval, ahead/2) {
		return false
	}
	// Snapshots crowd toward the goal of a seek, where a rewind would go next.
	return gap >= max(interval, ahead/2) || gap >= max(1, ahead/2) && now.cost-last.cost >= intervalCost
}

// take adds a snapshot of a console that is at now, if it can be copied.
func (h *history) take(c console.Console, now mark) {
	now.snapshot = c.Snapshot(h.atOrBefore(now.tick).snapshot)
	if now.snapshot == nil {
		h.skipped = now.tick
		return
	}
	h.add(now)
}

// add adds a mark for the present tick, and drops others to stay within the budget.
func (h *history) add(now mark) {
	at := h.after(now.tick - 1)
	h.marks = slices.Replace(h.marks, at, h.after(now.tick), now)
	h.measure(at)
	h.measure(at + 1)
	budget := h.spare + fullCopies*now.snapshot.Size(nil)
	for len(h.marks) > 2 && (len(h.marks) > maxMarks || h.size() > budget) {
		i := h.toDrop(now.tick)
		h.marks = slices.Delete(h.marks, i, i+1)
		h.measure(i)
	}
}

// toDrop returns the index of the mark to do without.
func (h *history) toDrop(now int) int {
	i, last := h.leastMissed(now, math.Inf(1)), len(h.marks)-1
	freed := h.marks[i].snapshot.SizeBetween(h.marks[i-1].snapshot, h.marks[i+1].snapshot)
	if len(h.marks) > maxMarks || freed >= h.marks[i].size/4 {
		return i
	}
	// A cart that slowly rewrites a large heap has nearly all of a mark's pages in the
	// next mark too. Fewer marks then save nothing, and only a shorter stretch of them does.
	if h.marks[last].tick > now {
		return last
	}
	return h.leastMissed(now, widestUsefulGap)
}

func (h *history) measure(i int) {
	if i < len(h.marks) {
		h.marks[i].size = h.marks[i].snapshot.Size(h.at(i - 1).snapshot)
	}
}

// leastMissed returns the inner mark whose loss leaves the least to replay for
// its distance from now, so that gaps widen further off. A gap counts as no wider
// than a share of its distance, which has the furthest marks go first once they are that sparse.
func (h *history) leastMissed(now int, share float64) (least int) {
	const (
		usualTick = 200 * time.Microsecond // slower ticks count for more
		ahead     = 4                      // what has been rewound is seldom gone back to
	)
	lowest := math.Inf(1)
	for i := 1; i < len(h.marks)-1; i++ {
		before, m, after := h.marks[i-1], h.marks[i], h.marks[i+1]
		distance, gap := float64(max(now-m.tick, ahead*(m.tick-now), recent)), float64(after.tick-before.tick)
		work := max(gap, float64((after.cost-before.cost)/usualTick))
		if loss := work * min(1, share*distance/gap) / (distance * math.Sqrt(distance)); loss < lowest {
			least, lowest = i, loss
		}
	}
	return least
}
