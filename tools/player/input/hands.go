package input

import (
	"slices"
	"unicode"

	"vole/machine"
)

// hands is what is known of the devices that the players have, and use. Its
// zero value is a desktop, on which nobody has touched anything yet.
type hands struct {
	noKeyboard, touchPad, finger bool

	used   [machine.Players]bool
	last   [machine.Players]machine.Device // if used
	labels [256]machine.KeyLabel           // by key; 0 for the US layout's
}

func (h *hands) use(player int, device machine.Device) { h.used[player], h.last[player] = true, device }

// notice learns from an event what there is, and who uses it.
func (d *Devices) notice(e Event) {
	h := &d.hands
	switch e.Kind {
	case Equipped:
		h.noKeyboard, h.touchPad, h.finger = !e.Equipment.Keyboard, e.Equipment.TouchPad, e.Equipment.TouchPad
	case KeyLabel:
		h.labels[e.Key] = labelOf(e.Key, e.Letter)
	case KeyDown:
		d.noticeKey(e)
	case PointerMove, PointerDown:
		h.finger = e.Touch
		if e.Kind == PointerDown && e.Touch {
			h.use(0, machine.TouchPad)
		} else if e.Kind == PointerDown {
			h.use(0, machine.Keyboard) // a hand on the mouse is beside the keys
		}
	case PadChange:
		if e.Touch {
			h.touchPad = true
		}
		if e.Touch && d.touch.usedBy(e.Pad) {
			h.use(0, machine.TouchPad)
			h.finger = true
		}
	case PadRemoved:
		if e.Touch {
			h.touchPad = false
		}
	}
}

func (d *Devices) noticeKey(e Event) {
	if e.Key == 0 || e.Repeat {
		return
	}
	h := &d.hands
	h.noKeyboard = false
	// Letter can be the US layout's in place of one such as ö, which only a KeyLabel event tells.
	if label := labelOf(e.Key, e.Letter); label != 0 && (label != e.Key.Label() || h.labels[e.Key] <= unicode.MaxASCII) {
		h.labels[e.Key] = label
	}
	for player := range d.Bindings {
		for _, b := range d.Bindings[player] {
			if slices.Contains(b.Keys[:], e.Key) {
				h.use(player, machine.Keyboard)
			}
		}
	}
}

// labelOf returns the label of a key on which a layout has a letter, or 0 if the
// US layout's is better. Keyboards for other scripts have that printed too, and
// every keyboard has the digits.
func labelOf(key machine.Key, letter rune) machine.KeyLabel {
	const lastLatin = 'ſ'
	isDigit := key >= machine.Key1 && key <= machine.Key0
	if !types(key) || isDigit || key > machine.KeySlash && key != machine.KeyExtraBackslash ||
		letter <= ' ' || letter > lastLatin || !unicode.IsPrint(letter) {
		return 0
	}
	if upper := unicode.ToUpper(letter); upper <= lastLatin {
		letter = upper
	}
	return machine.KeyLabel(letter)
}

// types reports whether a key types a character.
func types(key machine.Key) bool {
	switch key {
	case machine.KeyEnter, machine.KeyEscape, machine.KeyBackspace, machine.KeyTab, machine.KeyPadEnter:
		return false
	}
	return key >= machine.KeyA && key <= machine.KeySlash || key >= machine.KeyPadDivide && key <= machine.KeyExtraBackslash
}

// usedBy reports whether a new state comes of a hand, and not of a stick's drift.
func (p *pad) usedBy(state Gamepad) bool {
	for i, tilt := range state.Axes {
		if before := p.state.Axes[i]; max(tilt, -tilt) > 0.5 && max(before, -before) <= 0.5 {
			return true
		}
	}
	return state.Buttons&^p.state.Buttons != 0
}

// Label returns what the user's keyboard has printed on a key, as far as is known.
func (d *Devices) Label(key machine.Key) machine.KeyLabel {
	if label := d.hands.labels[key]; label != 0 {
		return label
	}
	return key.Label()
}

// describe returns the device registers.
func (d *Devices) describe() (devices machine.Devices) {
	if d.hands.finger {
		devices.Finger = 1
	}
	for player := range devices.Pads {
		pad := &devices.Pads[player]
		pad.Device = d.deviceOf(player)
		if pad.Device != machine.Keyboard {
			continue
		}
		for bit, b := range d.Bindings[player] {
			pad.SetLabel(player, bit, d.Label(d.firstKey(b)))
		}
	}
	return devices
}

// firstKey returns the first key of a binding that works now, or 0.
func (d *Devices) firstKey(b Binding) machine.Key {
	for _, key := range b.Keys {
		if muted := d.Typing && types(key); key != 0 && !muted {
			return key
		}
	}
	return 0
}

// deviceOf returns what a player used last if they still have it, or else the best that they have.
func (d *Devices) deviceOf(player int) machine.Device {
	h := &d.hands
	has := [...]bool{
		machine.Gamepad:  d.pads[player].plugged,
		machine.Keyboard: !h.noKeyboard && slices.ContainsFunc(d.Bindings[player][:], func(b Binding) bool { return b.Keys != [3]machine.Key{} }),
		machine.TouchPad: player == 0 && h.touchPad,
		machine.NoDevice: true,
	}
	if h.used[player] && has[h.last[player]] {
		return h.last[player]
	}
	return machine.Device(slices.Index(has[:], true))
}
