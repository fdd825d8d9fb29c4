package ui

// Splitter cuts a panel off the right of b, whose left edge can be dragged to make it wider than least.
func (u *UI) Splitter(b *Box, width *int, least int) Box {
	*width = max(least, min(*width, b.Dx()*2/3))
	panel := b.Right(*width)
	if u.edge(At(panel.Min.X, panel.Min.Y, Gap, panel.Dy()), "Panel's edge", width) {
		*width = panel.Max.X - u.Pointer.X + Gap/2
	}
	return panel
}

// LeftSplitter is Splitter for a panel on the left, of up to most. Its edge, which has the name, lies outside it.
func (u *UI) LeftSplitter(b *Box, name string, width *int, least, most int) Box {
	*width = max(least, min(*width, most))
	panel := b.Left(*width)
	if u.edge(b.Left(Gap), name, width) {
		*width = u.Pointer.X - panel.Min.X - Gap/2
	}
	return panel
}

// edge shows the grip of a panel's edge, and reports whether it was dragged.
func (u *UI) edge(b Box, name string, width *int) bool {
	if u.press.held && u.press.resizes == width { // the edge moves under the press that owns it
		u.press.owner = b
	}
	u.Describe(b, Action{Name: name, Hint: "drag it to make the panel wider"})
	g := u.Drag(b)
	if g.Began {
		u.press.resizes = width
	}
	grip := Faint
	if u.Over(b) {
		grip = Accent
	}
	u.Fill(b.Centered(2, 24), grip)
	return g.Moved
}
