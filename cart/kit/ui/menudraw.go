package ui

import (
	"vole/cart/kit"
	"vole/gfx"
)

// A menuLayout is where a menu's parts are on the screen.
type menuLayout struct {
	panel                 gfx.Box
	rowHeight, valueWidth int
	first, shown          int // rows
}

func (mn *Menu) layout(s *gfx.Canvas) menuLayout {
	l := menuLayout{rowHeight: mn.Style.rowHeight(s)}
	var plain, settings int // the widths of the labels
	for _, r := range mn.rows {
		width := mn.Style.width(s, r.label)
		switch r.kind {
		case buttonRow, labelRow:
			plain = max(plain, width)
			continue
		case optionRow:
			l.valueWidth = max(l.valueWidth, max(mn.Style.width(s, r.longest), mn.Style.width(s, r.text))+2*arrowWidth)
		case sliderRow:
			l.valueWidth = max(l.valueWidth, sliderWidth)
		case toggleRow:
			l.valueWidth = max(l.valueWidth, arrowWidth)
		}
		settings = max(settings, width+margin)
	}
	l.shown = kit.Clamp((gfx.Height-max(mn.Y, 0)-2*margin)/l.rowHeight, 1, len(mn.rows))
	l.first = kit.Clamp(kit.Clamp(mn.first, mn.Selected-l.shown+2, mn.Selected-min(l.shown-1, 1)), 0, len(mn.rows)-l.shown)

	w := max(mn.Width, cursorWidth+max(plain, settings+l.valueWidth)+2*margin)
	h := l.shown*l.rowHeight + 2*margin - 2
	l.panel = gfx.Box{X: kit.Clamp(mn.X-w/2, 0, gfx.Width-w), Y: mn.Y, W: w, H: h}
	if mn.X == 0 {
		l.panel.X = (gfx.Width - w) / 2
	}
	if mn.Y == 0 {
		l.panel.Y = (gfx.Height - h) / 2
	}
	return l
}

func (l menuLayout) row(i int) gfx.Box {
	return gfx.Box{X: l.panel.X + margin, Y: l.panel.Y + margin - 1 + (i-l.first)*l.rowHeight, W: l.panel.W - 2*margin, H: l.rowHeight}
}

// Draw draws the rows that were last named.
func (mn *Menu) Draw(s *gfx.Canvas, theme kit.Theme) {
	if len(mn.rows) == 0 {
		return
	}
	l := mn.layout(s)
	mn.Style.panel(s, theme, l.panel)
	for i := l.first; i < l.first+l.shown; i++ {
		r, box, color := mn.rows[i], l.row(i), theme.Text
		if r.kind == labelRow {
			color = theme.Edge
		} else if i == mn.Selected && !mn.stale {
			color = theme.Accent
			s.Text("▶", box.X+kit.Wave(mn.age, 40, 1), box.Y+(box.H-gfx.LineHeight)/2, color)
		}
		s.TextWith(r.label, box.X+cursorWidth, box.Y+1, color, mn.Style.options(gfx.AlignLeft))
		mn.drawValue(s, r, gfx.Box{X: box.X + box.W - l.valueWidth, Y: box.Y, W: l.valueWidth, H: box.H}, color)
	}
	middle := l.panel.X + l.panel.W/2
	if l.first > 0 {
		theme.Label(s, "▲", middle, l.panel.Y-4, theme.Text, gfx.AlignCenter)
	}
	if l.first+l.shown < len(mn.rows) {
		theme.Label(s, "▼", middle, l.panel.Y+l.panel.H-8, theme.Text, gfx.AlignCenter)
	}
}

func (mn *Menu) drawValue(s *gfx.Canvas, r row, box gfx.Box, color gfx.Color) {
	middle, symbolY := box.Y+box.H/2, box.Y+(box.H-gfx.LineHeight)/2
	switch r.kind {
	case optionRow:
		s.Text("◀", box.X, symbolY, color)
		s.TextWith(r.text, box.X+box.W/2, box.Y+1, color, mn.Style.options(gfx.AlignCenter))
		s.TextWith("▶", box.X+box.W+1, symbolY, color, gfx.TextOptions{Align: gfx.AlignRight})
	case sliderRow:
		filled := kit.Lerp(0, box.W-3, r.value, max(r.most, 1))
		s.FillRect(box.X, middle, box.W, 1, color)
		s.FillRect(box.X, middle-1, filled, 3, color)
		s.FillRect(box.X+filled, middle-3, 3, 7, color)
	case toggleRow:
		x := box.X + box.W/2
		s.Rect(x-4, middle-4, 9, 9, color)
		s.FillRect(x-2, middle-2, 5*r.value, 5, color)
	}
}
