package pads

import (
	"slices"

	"vole/tools/player/input"
)

// The buttons, by shorter names for the tables below.
const (
	south, east, west, north = input.South, input.East, input.West, input.North
	l1, r1, l2, r2           = input.LeftBumper, input.RightBumper, input.LeftTrigger, input.RightTrigger
	back, start, l3, r3      = input.Back, input.Start, input.LeftThumb, input.RightThumb
	unused                   = input.PadButtons(0) // the pad's home or share button, or a number that it skips
)

// inOrder is the layout of a pad with these buttons, with its d-pad on a hat, and its sticks on these axes.
func inOrder(buttons []input.PadButtons, sticks ...int) (l layout) {
	for index, button := range buttons {
		if button != unused {
			l = append(l, binding{from: source{kind: 'b', index: index}, button: button})
		}
	}
	for bit, button := range []input.PadButtons{input.PadUp, input.PadRight, input.PadDown, input.PadLeft} {
		l = append(l, binding{from: source{kind: 'h', bits: 1 << bit}, button: button})
	}
	for axis, index := range sticks {
		l = append(l, binding{from: source{kind: 'a', index: index}, axis: axis})
	}
	return l
}

// withTriggers adds triggers that are axes.
func (l layout) withTriggers(left, right int) layout {
	return append(l, binding{from: source{kind: 'a', index: left}, button: l2}, binding{from: source{kind: 'a', index: right}, button: r2})
}

var (
	// As Linux's own drivers report them.
	linuxXbox        = inOrder([]input.PadButtons{south, east, west, north, l1, r1, back, start, unused, l3, r3}, 0, 1, 3, 4).withTriggers(2, 5)
	linuxPlayStation = inOrder([]input.PadButtons{south, east, north, west, l1, r1, l2, r2, back, start, unused, l3, r3}, 0, 1, 3, 4)
	linuxSwitch      = inOrder([]input.PadButtons{south, east, north, west, unused, l1, r1, l2, r2, back, start, unused, l3, r3}, 0, 1, 2, 3)

	// As the pads report themselves, to a system with no driver for them.
	bluetoothXbox = inOrder([]input.PadButtons{south, east, unused, west, north, unused, l1, r1, unused, unused, back, start, unused, l3, r3}, 0, 1, 2, 3).withTriggers(5, 4)
	playStation   = inOrder([]input.PadButtons{west, south, east, north, l1, r1, l2, r2, back, start, l3, r3}, 0, 1, 2, 5)
	logitech      = inOrder([]input.PadButtons{west, south, east, north, l1, r1, l2, r2, back, start, l3, r3}, 0, 1, 2, 3)
	switchPro     = inOrder(usualOrder, 0, 1, 2, 3)

	// A joystick with no layout has only its first stick read: its other axes could be anything.
	usualOrder = []input.PadButtons{south, east, west, north, l1, r1, l2, r2, back, start, l3, r3}
	unknown    = inOrder(usualOrder, 0, 1)
)

// USB vendor numbers.
const microsoft, sony, nintendo, logitechVendor, valve, eightBitDo = 0x045e, 0x054c, 0x057e, 0x046d, 0x28de, 0x2dc8

// common returns the layout of a well-known pad on a system, or nil. On Windows, GLFW reads Xbox pads through XInput and needs none.
func common(id guid, system string) layout {
	is := func(vendor uint16, products ...uint16) bool {
		return id.vendor == vendor && slices.Contains(products, id.product)
	}
	linux := system == "linux"
	const xpadneo = 0x1130 // the version that this driver gives each Bluetooth Xbox pad
	var (
		wirelessXbox = is(microsoft, 0x0b13, 0x0b20, 0x0b21, 0x0b22) // Series, One, Adaptive and Elite 2, with firmware 5
		wiredXbox    = is(microsoft, 0x028e, 0x02d1, 0x02dd, 0x02e3, 0x02ea, 0x0b00, 0x0b12) ||
			is(logitechVendor, 0xc21d, 0xc21e, 0xc21f) || is(valve, 0x11ff) || is(eightBitDo, 0x3106, 0x310a)
		dualShock = is(sony, 0x05c4, 0x09cc, 0x0ba0, 0x0ce6, 0x0df2) // DualShock 4 and DualSense
	)
	switch {
	case linux && (wiredXbox || id.vendor == microsoft && id.version == xpadneo):
		return linuxXbox
	case wirelessXbox && system != "windows":
		return bluetoothXbox
	case dualShock && linux && id.remapped():
		return linuxPlayStation
	case dualShock:
		return playStation
	case is(nintendo, 0x2009) && linux && id.remapped():
		return linuxSwitch
	case is(nintendo, 0x2009):
		return switchPro
	case is(logitechVendor, 0xc216, 0xc218, 0xc219):
		return logitech
	}
	return nil
}
