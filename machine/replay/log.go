package replay

import (
	"slices"
	"sort"

	"vole/machine"
)

// Log is the input of a run, and what the run started from. Its zero value is
// an empty log, in which nothing is held.
type Log struct {
	Title  string // of the cart that made it, if recorded
	Digest string // of that cart's code and assets
	Setup  machine.Setup
	Seeded bool // the text gave a seed

	changes []change // in order of tick
	ticks   int
}

// A change is one line of a log.
type change struct {
	tick  int
	input machine.Input
}

// Len returns the number of ticks in the log. A typed log ends with the tick of its last line.
func (l *Log) Len() int { return l.ticks }

// At returns the input of a tick. Past the end, what was held last stays held.
func (l *Log) At(tick int) machine.Input {
	i := l.before(tick + 1)
	if i == 0 {
		return machine.Input{}
	}
	last := &l.changes[i-1]
	if last.tick == tick {
		return last.input
	}
	return lasting(last.input)
}

// before returns the number of changes before a tick.
func (l *Log) before(tick int) int {
	return sort.Search(len(l.changes), func(i int) bool { return l.changes[i].tick >= tick })
}

// lasting returns an input without what happens only once.
func lasting(in machine.Input) machine.Input {
	in.Pointer.Wheel = 0
	clear(in.Text[:])
	return in
}

// Append adds a tick to the end of the log.
func (l *Log) Append(in machine.Input) {
	if in != l.At(l.ticks) {
		l.changes = append(l.changes, change{l.ticks, in})
	}
	l.ticks++
}

// Resize makes the log ticks long, by dropping its end or holding it longer.
func (l *Log) Resize(ticks int) {
	if n := l.before(ticks); n < len(l.changes) {
		l.changes = l.changes[:n:n] // the next Append leaves the array to any clone
	}
	l.ticks = ticks
}

// Clone returns, in constant time, a log that later changes to l don't reach.
func (l *Log) Clone() *Log {
	clone := *l
	clone.changes = slices.Clip(l.changes)
	return &clone
}
