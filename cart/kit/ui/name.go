package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

// A NameEntry asks for a short text. The player types it, or picks its letters
// from a table with the pad or the pointer. B and Backspace take a letter back;
// Start, Enter and the tick in the table accept it.
//
//	if g.entry.Update(m) {
//		g.name = g.entry.Name
//	}
//	g.entry.Draw(s, theme)
type NameEntry struct {
	Style Style
	// Name is the name so far. One that is there at first is a suggestion: the cursor
	// begins on the tick, and the first letter replaces it.
	Name string
	// Most is the most letters that the name can have. 0 means 8.
	Most int
	// Letters are those of the table, 13 to a row. The zero value is the Latin
	// alphabet and the digits. Any others can still be typed.
	Letters string
	// Y is the top of the panel. 0 puts it halfway down the screen.
	Y int

	cursor    int
	nudge     kit.Nudge
	age       int
	cancelled bool
	suggested bool // whether Name is still the one that was there at first
}

const (
	latinLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.!"
	tableColumns = 13
	cellWidth    = 16

	// The table's last keys.
	spaceKey, eraseKey, acceptKey = ' ', '←', '✓'
)

func (e *NameEntry) letters() string {
	if e.Letters == "" {
		return latinLetters
	}
	return e.Letters
}

// keyCount counts the table's cells. The three special keys end its last row.
func (e *NameEntry) keyCount() int {
	return (utf8.RuneCountInString(e.letters()) + 3 + tableColumns - 1) / tableColumns * tableColumns
}

// key returns what is in a cell of the table, or 0.
func (e *NameEntry) key(cell int) rune {
	if fromEnd := e.keyCount() - cell; fromEnd <= 3 {
		return [...]rune{acceptKey, eraseKey, spaceKey}[fromEnd-1]
	}
	for _, letter := range e.letters() {
		if cell == 0 {
			return letter
		}
		cell--
	}
	return 0
}

// Update reads the player's input for a tick, and reports whether a name has just
// been accepted. An empty one can't be.
func (e *NameEntry) Update(m *machine.Machine) (accepted bool) {
	e.age++
	e.cancelled = false
	pad, typed := m.Pad(0), m.TakeText()
	if e.age == 1 { // the press that opened it mustn't also pick a letter
		e.suggested = e.Name != ""
		if e.suggested {
			e.cursor = e.keyCount() - 1
		}
		return false
	}
	picked := e.moveCursor(m)
	switch {
	case m.Key(machine.KeyBackspace).Pressed():
		return e.press(m, eraseKey)
	case typed != "":
		for _, letter := range typed {
			e.add(m, letter)
		}
		e.cursor = e.keyCount() - 1
	case pad.Pressed(machine.Start) || m.Key(machine.KeyEnter).Pressed():
		return e.press(m, acceptKey)
	case cancelled(m):
		e.cancelled = e.Name == ""
		return e.press(m, eraseKey)
	case picked:
		return e.press(m, e.key(e.cursor))
	}
	return false
}

// Cancelled reports whether the player just pressed B with no letter left to take back.
func (e *NameEntry) Cancelled() bool { return e.cancelled }

// moveCursor follows the pad and the pointer, and reports whether either picked the key under it.
func (e *NameEntry) moveCursor(m *machine.Machine) (picked bool) {
	e.nudge.Repeat = true
	dx, dy := e.nudge.Update(m.Pad(0))
	count, before := e.keyCount(), e.cursor
	e.cursor = kit.Wrap(e.cursor+dy*tableColumns, count)
	if e.key(e.cursor) == 0 {
		e.cursor = count - 3
	}
	for moving := dx != 0; moving; moving = e.key(e.cursor) == 0 {
		e.cursor += kit.Wrap(e.cursor+dx, tableColumns) - e.cursor%tableColumns
	}
	picked = m.Pad(0).Pressed(machine.A)
	if p := m.Pointer(); p.Moved || p.Pressed(machine.Click) {
		for cell := range count {
			if e.cellBox(m.Screen(), cell).Contains(p.X, p.Y) && e.key(cell) != 0 {
				e.cursor, picked = cell, picked || p.Pressed(machine.Click)
			}
		}
	}
	if e.cursor != before {
		play(m, e.Style.MoveSound)
	}
	return picked
}

func (e *NameEntry) press(m *machine.Machine, key rune) (accepted bool) {
	switch key {
	case acceptKey:
		e.Name = strings.TrimSpace(e.Name)
		if e.Name != "" {
			play(m, e.Style.ChooseSound)
			return true
		}
	case eraseKey:
		_, size := utf8.DecodeLastRuneInString(e.Name)
		e.Name, e.suggested = e.Name[:len(e.Name)-size], false
		play(m, e.Style.MoveSound)
	default:
		e.add(m, key)
	}
	return false
}

func (e *NameEntry) most() int {
	if e.Most <= 0 {
		return 8
	}
	return e.Most
}

func (e *NameEntry) add(m *machine.Machine, letter rune) {
	if e.suggested {
		e.Name, e.suggested = "", false
	}
	if utf8.RuneCountInString(e.Name) < e.most() && !unicode.IsControl(letter) {
		e.Name += string(letter)
		play(m, e.Style.MoveSound)
	}
}

func (e *NameEntry) panel(s *gfx.Canvas) gfx.Box {
	w, h := tableColumns*cellWidth+2*margin, (e.keyCount()/tableColumns+2)*(e.Style.rowHeight(s)+2)+2*margin
	box := gfx.Box{X: (gfx.Width - w) / 2, Y: e.Y, W: w, H: h}
	if e.Y == 0 {
		box.Y = (gfx.Height - h) / 2
	}
	return box
}

func (e *NameEntry) cellBox(s *gfx.Canvas, cell int) gfx.Box {
	panel, height := e.panel(s), e.Style.rowHeight(s)+2
	return gfx.Box{X: panel.X + margin + cell%tableColumns*cellWidth, Y: panel.Y + margin + (cell/tableColumns+2)*height, W: cellWidth, H: height}
}

// Draw draws the name so far, over the table of letters.
func (e *NameEntry) Draw(s *gfx.Canvas, theme kit.Theme) {
	panel := e.panel(s)
	e.Style.panel(s, theme, panel)
	x, y, line := panel.X+panel.W/2, panel.Y+margin+2, e.Style.rowHeight(s)
	s.TextWith(e.Name, x, y, theme.Accent, e.Style.options(gfx.AlignCenter))
	s.FillRect(panel.X+panel.W/4, y+line, panel.W/2, 1, theme.Edge)
	if kit.Blink(e.age, 40) {
		s.FillRect(x+(e.Style.width(s, e.Name)+1)/2+1, y, 1, line-2, theme.Text)
	}
	for cell := range e.keyCount() {
		box, color := e.cellBox(s, cell), theme.Text
		if cell == e.cursor {
			s.FillRoundRect(box.X, box.Y, box.W, box.H, 2, theme.Accent)
			color = theme.Panel
		}
		switch key := e.key(cell); key {
		case 0:
		case spaceKey:
			s.FillRect(box.X+4, box.Y+box.H-5, box.W-8, 1, color)
		default:
			s.TextWith(string(key), box.X+box.W/2+1, box.Y+2, color, e.Style.options(gfx.AlignCenter))
		}
	}
}
