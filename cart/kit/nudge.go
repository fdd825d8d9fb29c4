package kit

import "vole/machine"

// Nudge turns a held direction into single steps, for menus. The zero value is ready.
type Nudge struct {
	// Repeat makes a direction that stays held step again and again, as a held key does.
	Repeat bool

	dx, dy int
	held   int // ticks since the direction changed
}

// Update returns -1 or 1 for an axis in the tick that the d-pad or the stick
// moves that way, and otherwise 0. Call it once a tick.
func (n *Nudge) Update(pad machine.Pad) (dx, dy int) {
	const delay, period = 20, 6
	last := *n
	n.dx, n.dy = pad.Direction()
	n.held++
	if n.dx != last.dx {
		dx, n.held = n.dx, 0
	}
	if n.dy != last.dy {
		dy, n.held = n.dy, 0
	}
	if n.Repeat && n.held >= delay && (n.held-delay)%period == 0 {
		return n.dx, n.dy
	}
	return dx, dy
}
