package menu

import (
	"strconv"
	"strings"

	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/player/settings"
)

// patience is the ticks that the menu waits for a new key: a pad has no Esc to cancel with.
const patience = 5 * machine.TicksPerSecond

func (m *Menu) controlRows() []row {
	rows := []row{{
		label:  "Player",
		value:  func() string { return strconv.Itoa(m.player + 1) },
		change: func(step int) { m.player = cycle(m.player, step, machine.Players) },
	}}
	for i, name := range input.ButtonNames() {
		rows = append(rows, row{label: capital(name), button: &i, rule: i == 0, choose: func() { m.waiting = patience }})
	}
	return append(rows, row{label: "Reset every player's controls", rule: true, choose: func() { m.settings.Bindings = input.DefaultBindings() }})
}

// Handle looks at an event, and reports whether it took it as a button's new
// key. Esc and the function keys stay the console's.
func (m *Menu) Handle(e input.Event) bool {
	var pressed input.PadButtons
	if e.Kind == input.PadChange && !e.Touch { // the touch pad can't be rebound
		pressed = e.Pad.Buttons &^ m.pads[e.Device]
		m.pads[e.Device] = e.Pad.Buttons
	}
	if m.waiting == 0 || m.Closed() {
		return false
	}
	p := m.page()
	button := *p.rows[p.selected].button
	switch {
	case pressed != 0:
		m.settings.Bindings.BindPad(m.player, button, pressed&-pressed)
	case e.Kind == input.KeyDown && !e.Repeat && e.Key != machine.KeyEscape && (e.Key < machine.KeyF1 || e.Key > machine.KeyF12):
		for _, loser := range m.settings.Bindings.BindKey(m.player, button, e.Key) {
			m.tellOfLoss(loser, e.Key)
		}
	default:
		return false
	}
	m.waiting = 0
	return true
}

// tellOfLoss says that a button's key has gone to another.
func (m *Menu) tellOfLoss(loser input.Place, key machine.Key) {
	left := "no key"
	if key := m.settings.Bindings[loser.Player][loser.Button].Keys[0]; key != 0 {
		left = m.contents.Label(key).String()
	}
	m.contents.Tell("%s was player %d's %s, which now has %s.", m.contents.Label(key), loser.Player+1, capital(input.ButtonNames()[loser.Button]), left)
}

// describe returns the keys and the pad's buttons that press a button.
func (m *Menu) describe(button int) (keys []string, pad string) {
	binding := m.settings.Bindings[m.player][button]
	for _, key := range binding.Keys {
		if key != 0 {
			keys = append(keys, m.contents.Label(key).String())
		}
	}
	names := settings.PadNames(binding)
	for i := range names {
		names[i] = capital(names[i])
	}
	if len(names) == 0 {
		return keys, ""
	}
	return keys, "Pad: " + strings.Join(names, ", ")
}
