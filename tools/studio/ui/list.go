package ui

// List is the scroll position of a list.
type List struct {
	top, shown int
}

// ListRow is the height of a row in a list.
const ListRow = 15

// List calls row for each of count rows that shows in b. It scrolls, by wheel or by its bar, and to current when that changes.
func (u *UI) List(b Box, l *List, count, current int, row func(i int, b Box)) {
	u.Fill(b, Well)
	if current+1 != l.shown && current >= 0 {
		l.top = min(max(l.top, (current+1)*ListRow-b.Dy()), current*ListRow)
	}
	l.shown = current + 1
	_, turn := u.Wheel(b)
	l.top -= int(turn * 2 * ListRow)
	if count*ListRow > b.Dy() {
		u.Scrollbar(b.Right(5), &l.top, b.Dy(), count*ListRow)
	}
	l.top = max(0, min(l.top, count*ListRow-b.Dy()))
	u.Clipped(b, func() {
		for i := l.top / ListRow; i < count && i*ListRow < l.top+b.Dy(); i++ {
			row(i, At(b.Min.X, b.Min.Y+i*ListRow-l.top, b.Dx(), ListRow))
		}
	})
}

// Item draws a row of a list, with the action's icon and text, and returns the press on it.
func (u *UI) Item(b Box, a Action) Gesture {
	u.Describe(b, a)
	u.Name(Box{b.Intersect(u.clip.Rectangle)}, a.Name) // a row can be scrolled half out of sight
	g := u.Drag(b)
	ink, icon := Bright, Muted
	if a.On {
		u.Fill(b, AccentDark)
		icon = Accent
	} else if u.Over(b) {
		u.Fill(b, Raised)
	}
	if a.Off {
		ink, icon = Muted, Faint
	}
	b.Left(2)
	if a.Icon != "" {
		u.Icon(b.Left(iconSize+2), a.Icon, icon)
	}
	u.Text(b.Pad(2, 0), a.Text, ink)
	return g
}

// Scrollbar is a bar, upright if b is, for a window of size that starts at *position in total.
func (u *UI) Scrollbar(b Box, position *int, size, total int) {
	upright, length, pointer := b.Dy() > b.Dx(), b.Dx(), u.Pointer.X-b.Min.X
	if upright {
		length, pointer = b.Dy(), u.Pointer.Y-b.Min.Y
	}
	thumb := min(length, max(8, length*size/max(total, 1)))
	u.Describe(b, Action{Name: "Scroll"})
	g := u.Drag(b)
	if g.Moved {
		*position = (pointer - thumb/2) * (total - size) / max(1, length-thumb)
	}
	*position = max(0, min(*position, total-size))
	u.Fill(b, Well)
	color := Hover
	if g.Held || u.Over(b) {
		color = Muted
	}
	if at := *position * (length - thumb) / max(1, total-size); upright {
		u.Fill(At(b.Min.X+1, b.Min.Y+at, b.Dx()-2, thumb), color)
	} else {
		u.Fill(At(b.Min.X+at, b.Min.Y+1, thumb, b.Dy()-2), color)
	}
}
