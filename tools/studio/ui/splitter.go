package ui

import "cmp"

// Splitter cuts a panel off the right of b, whose left edge can be dragged to make it wider than least.
// dragged is the width that the user has given it. While that is 0, the panel has the usual one.
func (u *UI) Splitter(b *Box, dragged *int, usual, least int) Box {
	panel := b.Right(max(least, min(cmp.Or(*dragged, usual), b.Dx()*2/3)))
	if u.edge(At(panel.Min.X, panel.Min.Y, Gap, panel.Dy()), "Panel's edge") {
		*dragged = max(least, panel.Max.X-u.Pointer.X+Gap/2)
	}
	return panel
}

// LeftSplitter is Splitter for a panel on the left, of up to most. Its edge, which has the name, lies outside it.
func (u *UI) LeftSplitter(b *Box, name string, dragged *int, usual, least, most int) Box {
	panel := b.Left(max(least, min(cmp.Or(*dragged, usual), most)))
	if u.edge(b.Left(Gap), name) {
		*dragged = max(least, min(u.Pointer.X-panel.Min.X-Gap/2, most))
	}
	return panel
}

// edge shows the grip of a panel's edge, and reports whether it was dragged.
func (u *UI) edge(b Box, name string) bool {
	if u.press.held && u.press.edge == name { // the edge moves under the press that owns it
		u.press.owner = b
	}
	u.Describe(b, Action{Name: name, Hint: "drag it to make the panel wider"})
	g := u.Drag(b)
	if g.Began {
		u.press.edge = name
	}
	grip := Faint
	if u.Over(b) {
		grip = Accent
	}
	u.Fill(b.Centered(2, 24), grip)
	return g.Moved
}
