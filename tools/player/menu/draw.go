package menu

import (
	"fmt"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/tools/player/ui"
)

// The layout, in pixels.
const (
	mostRows   = 14
	textLines  = 4
	rowHeight  = 13
	ruleHeight = 5
	header     = 23
	padding    = 11 // from the frame to the text
	valueWidth = 84
	hintsY     = gfx.Height - 15
)

func (p *page) shown() []row { return p.rows[p.top:min(p.top+mostRows, len(p.rows))] }

// rowTop returns the distance from the header to the nth shown row.
func (p *page) rowTop(n int) int {
	y := n * rowHeight
	if p.text != "" {
		y += textLines*gfx.LineHeight + ruleHeight
	}
	if p.invitation != nil {
		y += invitationHeight
	}
	for i, r := range p.shown() {
		if r.rule && i > 0 && i <= n {
			y += ruleHeight
		}
	}
	return y
}

func (p *page) frame() scene.Rect {
	height := header + p.rowTop(len(p.shown())) + 4
	return scene.Rect{X: (gfx.Width - p.width) / 2, Y: (hintsY - height) / 2, Width: p.width, Height: height}
}

func (p *page) rowPlace(n int) scene.Rect {
	f := p.frame()
	return scene.Rect{X: f.X + 4, Y: f.Y + header + p.rowTop(n), Width: f.Width - 8, Height: rowHeight}
}

func (p *page) rowAt(x, y int) (int, bool) {
	for n := range p.shown() {
		if p.rowPlace(n).Contains(x, y) {
			return p.top + n, true
		}
	}
	return 0, false
}

// valueLeft returns where the rows' values start.
func (p *page) valueLeft() int { return p.frame().X + p.width - padding - valueWidth }

// stepAt returns the change that a click asks for: less on the left half of a value.
func (p *page) stepAt(x int) int {
	if left := p.valueLeft(); x >= left-8 && x < left+valueWidth/2 {
		return -1
	}
	return 1
}

// Draw draws the menu over a veil.
func (m *Menu) Draw(s *ui.Screen) {
	if m.Closed() {
		return
	}
	p := m.page()
	s.Clear(ui.Veil + gfx.Color(min(3+2*m.age, 9)))
	s.FillRect(0, hintsY-3, gfx.Width, gfx.Height, ui.Veil+15)
	switch r := p.rows[p.selected]; {
	case m.waiting > 0 && s.Pad: // any button would be taken as the new one
	case m.waiting > 0:
		s.Hints(hintsY, "Esc", "Cancel")
	case r.change != nil:
		s.Hints(hintsY, "← →", "Change", "Esc", "Back")
	case r.choose != nil:
		s.Hints(hintsY, "Enter", "Choose", "Esc", "Back")
	default:
		s.Hints(hintsY, "Esc", "Back")
	}

	f := p.frame()
	s.Panel(f)
	s.FillRoundRect(f.X+1, f.Y+1, f.Width-2, 12, 4, ui.Raised)
	s.FillRect(f.X+1, f.Y+8, f.Width-2, header-12, ui.Raised)
	s.TextWith(s.Fit(p.title, (f.Width-60)*3/4), f.X+padding, f.Y+5, gfx.White, gfx.TextOptions{Bold: true})
	ui.Stripes(s, f.X+f.Width-padding-24, f.Y+6)
	s.Paragraph(p.text, f.X+padding, f.Y+header, f.Width-2*padding, textLines, gfx.White)
	if p.invitation != nil {
		p.invitation.draw(s, f.X+padding, f.Y+header, f.Width-2*padding)
	}
	for n, r := range p.shown() {
		m.drawRow(s, r, p.rowPlace(n), p.top+n == p.selected, n > 0)
	}
	if len(p.rows) > mostRows {
		track := f.Height - header - 4
		s.FillRect(f.X+f.Width-3, f.Y+header+track*p.top/len(p.rows), 1, max(track*mostRows/len(p.rows), 3), ui.Faint)
	}
}

func (m *Menu) drawRow(s *ui.Screen, r row, place scene.Rect, selected, belowAnother bool) {
	left, right, y := place.X+padding-4, place.X+place.Width-padding+4, place.Y+1
	ink, faint := ui.Plain, ui.Faint
	if r.rule && belowAnother {
		s.FillRect(left, place.Y-3, right-left, 1, ui.Raised)
	}
	if selected {
		ink, faint = ui.Paper, gfx.Brown
		s.FillRoundRect(place.X, place.Y, place.Width, place.Height, 3, ui.Highlight)
	}
	s.Text(s.Fit(r.label, right-left), left, y, ink)

	switch valueLeft := right - valueWidth; {
	case r.button != nil && selected && m.waiting > 0:
		s.Right(fmt.Sprintf("Press a key or a pad's button… %d", (m.waiting+59)/60), right, y, ink)
	case r.button != nil:
		keys, pad := m.describe(*r.button)
		x := left + 52
		for _, key := range keys {
			x = s.Keycap(key, x, y-1) + 3
		}
		s.Right(pad, right, y, faint)
	case r.meter != nil:
		for bar := range 10 {
			color := gfx.Mint
			switch lit := bar*10 < r.meter(); {
			case selected && lit:
				color = ink
			case selected:
				color = gfx.RampOrange + 8
			case !lit:
				color = ui.Raised
			}
			s.FillRect(valueLeft+bar*5, y+2, 4, 7, color)
		}
		s.Right(r.value(), right, y, ink)
	case r.value != nil:
		s.Text("←", valueLeft, y, faint)
		s.TextWith(r.value(), valueLeft+valueWidth/2, y, ink, gfx.TextOptions{Align: gfx.AlignCenter})
		s.Right("→", right, y, faint)
	case r.leads:
		s.Right("→", right, y, faint)
	default:
		s.Right(r.key, right, y, faint)
	}
}
