package ui

import (
	"vole/cart/kit"
	"vole/machine"
)

// A Menu is a list of buttons and settings. Name its rows afresh in every tick,
// so that they can come, go and change their language freely:
//
//	menu := g.menu.Begin(m) // in Update
//	if menu.Button("Play") {
//		g.scenes.Set(playing)
//	}
//	menu.Slider("Music", &g.volume, 10)
//	menu.Option("Language", &g.words.Language, g.words.Languages...)
//	menu.Toggle("Shake", &g.shake)
//
//	g.menu.Draw(s, theme) // in Draw
//
// Up, down, the wheel and the pointer select a row. A, Start and a click choose
// it, and left and right change it. A menu that is too long for the screen scrolls.
type Menu struct {
	Style Style
	// X and Y are the middle of the menu's top edge. An X of 0 is the middle of the
	// screen, and a Y of 0 puts the menu halfway down it.
	X, Y int
	// Width is the least width. The menu widens to fit its rows.
	Width int
	// Selected is the row that the cursor is on, counting from 0.
	Selected int

	rows  []row
	first int // the first row that shows
	nudge kit.Nudge
	age   int
	stale bool // whether Reset has ended the rows that are being named

	// What the player did to the selected row in this tick.
	chosen, cancelled bool
	change            int
	dragged           kit.Fixed // how far along a slider the pointer is held, or below 0
}

type rowKind uint8

const (
	buttonRow rowKind = iota
	labelRow
	optionRow
	sliderRow
	toggleRow
)

type row struct {
	kind        rowKind
	label       string
	text        string // an option's present choice
	longest     string // and its longest, which keeps the menu from changing its width
	value, most int
}

const (
	cursorWidth = 10
	sliderWidth = 61
	arrowWidth  = 10
)

// Begin reads the player's input for a tick, and returns the menu for short. The rows follow it.
func (mn *Menu) Begin(m *machine.Machine) *Menu {
	mn.age++
	mn.nudge.Repeat = true
	dx, dy := mn.nudge.Update(m.Pad(0))
	mn.chosen, mn.cancelled, mn.change, mn.dragged = false, false, 0, -1
	// Until there are rows, the press that opened the menu may still be the latest.
	if len(mn.rows) > 0 && !mn.stale {
		mn.Selected = kit.Clamp(mn.Selected, 0, len(mn.rows)-1)
		mn.move(0)
		before := mn.Selected
		mn.move(kit.Sign(dy - m.Pointer().Wheel))
		mn.chosen, mn.cancelled, mn.change = m.Pad(0).Pressed(machine.A|machine.Start), cancelled(m), dx
		mn.point(m)
		mn.sound(m, before)
	}
	mn.rows, mn.stale = mn.rows[:0], false
	return mn
}

// move moves the cursor by a step, and then on past any labels.
func (mn *Menu) move(step int) {
	mn.Selected = kit.Wrap(mn.Selected+step, len(mn.rows))
	if step == 0 {
		step = 1
	}
	for range mn.rows {
		if mn.rows[mn.Selected].kind == labelRow {
			mn.Selected = kit.Wrap(mn.Selected+step, len(mn.rows))
		}
	}
}

func (mn *Menu) point(m *machine.Machine) {
	p := m.Pointer()
	l := mn.layout(m.Screen())
	mn.first = l.first
	clicked := p.Pressed(machine.Click)
	for i := l.first; i < l.first+l.shown; i++ {
		box := l.row(i)
		if !box.Contains(p.X, p.Y) || mn.rows[i].kind == labelRow || !p.Moved && !clicked {
			continue
		}
		mn.Selected = i
		along := p.X - (box.X + box.W - l.valueWidth)
		switch kind := mn.rows[i].kind; {
		case kind == sliderRow && p.Held(machine.Click) && along >= -arrowWidth:
			mn.dragged = kit.Lerp(0, kit.One, along, l.valueWidth)
		case kind == optionRow && clicked && along >= 0 && along < l.valueWidth/2:
			mn.change = -1
		default:
			mn.chosen = mn.chosen || clicked
		}
	}
}

func (mn *Menu) sound(m *machine.Machine, before int) {
	switch kind := mn.rows[mn.Selected].kind; {
	case kind == labelRow:
	case mn.chosen && kind != sliderRow:
		play(m, mn.Style.ChooseSound)
	case mn.Selected != before || mn.change != 0 && kind != buttonRow:
		play(m, mn.Style.MoveSound)
	}
}

// atCursor reports whether the next row to be added is the selected one.
func (mn *Menu) atCursor() bool { return len(mn.rows) == mn.Selected }

// Button adds a row, and reports whether it was just chosen.
func (mn *Menu) Button(label string) bool {
	chosen := mn.atCursor() && mn.chosen
	mn.rows = append(mn.rows, row{kind: buttonRow, label: label})
	return chosen
}

// Label adds a dim row that the cursor passes over: a heading, or a button that can't be used now.
func (mn *Menu) Label(label string) { mn.rows = append(mn.rows, row{kind: labelRow, label: label}) }

// Option adds a row that picks one of some choices, by its index. It reports whether that just changed.
func (mn *Menu) Option(label string, value *int, choices ...string) bool {
	before, r := *value, row{kind: optionRow, label: label}
	if len(choices) > 0 {
		if mn.atCursor() && mn.chosen {
			*value++
		} else if mn.atCursor() {
			*value += mn.change
		}
		*value = kit.Wrap(*value, len(choices))
		r.text = choices[*value]
	}
	for _, choice := range choices {
		if len(choice) > len(r.longest) {
			r.longest = choice
		}
	}
	mn.rows = append(mn.rows, r)
	return *value != before
}

// Slider adds a row that sets a number from 0 to most. It reports whether that just changed.
func (mn *Menu) Slider(label string, value *int, most int) bool {
	before := *value
	if mn.atCursor() && mn.dragged >= 0 {
		*value = (mn.dragged * kit.Fixed(most)).Round()
	} else if mn.atCursor() {
		*value += mn.change
	}
	*value = kit.Clamp(*value, 0, most)
	mn.rows = append(mn.rows, row{kind: sliderRow, label: label, value: *value, most: most})
	return *value != before
}

// Toggle adds a row with a box to tick. It reports whether that just changed.
func (mn *Menu) Toggle(label string, on *bool) bool {
	changed, r := mn.atCursor() && (mn.chosen || mn.change != 0), row{kind: toggleRow, label: label}
	*on = *on != changed
	if *on {
		r.value = 1
	}
	mn.rows = append(mn.rows, r)
	return changed
}

// Cancelled reports whether the player just pressed B or the pointer's right button.
func (mn *Menu) Cancelled() bool { return mn.cancelled }

// Reset puts the cursor back at the top, so that the menu can show other rows from
// the next Begin. It may be called between two rows, and the rest of them then ignore the input.
func (mn *Menu) Reset() {
	mn.Selected, mn.first, mn.stale = 0, 0, true
	mn.chosen, mn.cancelled, mn.change, mn.dragged = false, false, 0, -1
}
