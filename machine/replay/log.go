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
	tick    int
	pads    [machine.Players]machine.PadState
	pointer machine.PointerState
	keys    machine.Keys
	text    [len(machine.Input{}.Text)]byte
	// Half of an input is its devices. They seldom change, so lines share them.
	devices  *machine.Devices
	menuItem uint8
}

func (c *change) input() machine.Input {
	return machine.Input{Pads: c.pads, Pointer: c.pointer, Keys: c.keys, Text: c.text, Devices: *c.devices, MenuItem: c.menuItem}
}

// add adds a line after the last.
func (l *Log) add(tick int, in *machine.Input) {
	c := change{tick: tick, pads: in.Pads, pointer: in.Pointer, keys: in.Keys, text: in.Text, menuItem: in.MenuItem}
	if n := len(l.changes); n > 0 && *l.changes[n-1].devices == in.Devices {
		c.devices = l.changes[n-1].devices
	} else {
		c.devices = new(in.Devices)
	}
	l.changes = append(l.changes, c)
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
		return last.input()
	}
	return last.input().Lasting()
}

// before returns the number of changes before a tick.
func (l *Log) before(tick int) int {
	return sort.Search(len(l.changes), func(i int) bool { return l.changes[i].tick >= tick })
}

// Append adds a tick to the end of the log.
func (l *Log) Append(in machine.Input) {
	if in != l.At(l.ticks) {
		l.add(l.ticks, &in)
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
