package kit

import "vole/machine"

// Nudge turns a held direction into single steps, for menus. The zero value is ready.
type Nudge struct{ dx, dy int }

// Update returns -1 or 1 for an axis in the tick that the d-pad or the stick
// moves that way, and otherwise 0. Call it once a tick.
func (n *Nudge) Update(pad machine.Pad) (dx, dy int) {
	last := *n
	n.dx, n.dy = pad.Direction()
	if n.dx != last.dx {
		dx = n.dx
	}
	if n.dy != last.dy {
		dy = n.dy
	}
	return dx, dy
}
