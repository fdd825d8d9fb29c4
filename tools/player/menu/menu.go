package menu

import (
	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/player/settings"
	"vole/tools/player/ui"
)

// Action is a line of the menu that closes it and does something, or else
// leads to a page of such lines.
type Action struct {
	Label string
	Key   string // its hotkey, if it has one
	Do    func() // nil for a line that only tells of something
	Page  []Action
}

// Contents is what differs between the menu of a game and that of the shelf.
type Contents struct {
	Title       string
	First, Last []Action // above and below the settings
	Hotkeys     []Action
	FixedSpeed  bool                               // leaves out the game's speed
	Recordings  []string                           // the formats to choose from
	Tell        func(format string, args ...any)   // shows a notice
	Label       func(machine.Key) machine.KeyLabel // what the user's keyboard has on a key
}

// Menu is the open menu.
type Menu struct {
	settings *settings.Settings
	contents Contents
	pages    []*page // the last is showing; none once it has closed
	age      int     // ticks

	player  int // whose controls are showing
	waiting int // ticks left in which to press the selected button's new key
	pads    map[int]input.PadButtons
}

type page struct {
	title         string
	text          string      // above the rows
	invitation    *Invitation // above the rows
	rows          []row
	width         int
	selected, top int
}

type row struct {
	label  string
	key    string
	value  func() string
	meter  func() int     // percent, drawn in place of arrows
	change func(step int) // on left and right
	choose func()         // on confirm; without it, confirm is a step to the right
	button *int           // on the page of controls, the index of the one that it rebinds
	leads  bool           // to another page
	rule   bool           // has a line above it
}

// New opens the menu.
func New(s *settings.Settings, contents Contents) *Menu {
	m := &Menu{settings: s, contents: contents, pads: map[int]input.PadButtons{}}
	m.push(m.mainPage(contents))
	return m
}

// Ask opens a question. Leaving it chooses none of the answers.
func Ask(title, text string, answers []Action) *Menu {
	m := &Menu{pads: map[int]input.PadButtons{}}
	m.push(&page{title: title, text: text, width: wide, rows: m.actions(answers)})
	return m
}

// Closed reports whether the user has left the menu.
func (m *Menu) Closed() bool { return len(m.pages) == 0 }

// Back leaves the page, or stops waiting for a key.
func (m *Menu) Back() {
	if m.waiting > 0 {
		m.waiting = 0
	} else if !m.Closed() {
		m.pages = m.pages[:len(m.pages)-1]
	}
}

// Close leaves every page.
func (m *Menu) Close() { m.pages = nil }

func (m *Menu) push(p *page) { m.pages = append(m.pages, p) }

func (m *Menu) page() *page { return m.pages[len(m.pages)-1] }

// Update runs a tick.
func (m *Menu) Update(c *ui.Controls) {
	m.age++
	if m.waiting > 0 {
		m.waiting--
		return
	}
	if m.Closed() {
		return
	}
	p := m.page()
	before := p.selected
	p.selected = (p.selected + c.Down + len(p.rows)) % len(p.rows)
	p.selected = min(max(p.selected-c.Pointer.Wheel, 0), len(p.rows)-1)
	clicked := c.Pointer.Pressed(machine.Click)
	pointed, onRow := p.rowAt(c.Pointer.X, c.Pointer.Y)
	if onRow && (clicked || c.Pointer.Moved) {
		p.selected = pointed
	}
	p.top = min(max(p.top, p.selected-mostRows+1), p.selected)

	switch r := p.rows[p.selected]; {
	case c.Back || clicked && !p.frame().Contains(c.Pointer.X, c.Pointer.Y):
		m.Back()
	case r.change != nil && c.Across != 0:
		r.change(c.Across)
	case r.change != nil && clicked && onRow:
		r.change(p.stepAt(c.Pointer.X))
	case r.change != nil && c.Confirm:
		r.change(1)
	case r.choose != nil && (c.Confirm || clicked && onRow || r.leads && c.Across > 0):
		r.choose()
	case p.selected == before:
		return
	}
	c.Blip()
}
