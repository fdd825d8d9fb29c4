package pads

import "vole/tools/player/input"

// Raw is a joystick's state, in the order of the system's driver.
type Raw struct {
	Buttons []bool
	Axes    []float32 // from -1 to 1
	Hats    []uint8   // bits 0 to 3 are up, right, down and left
}

// A source is one of a joystick's controls.
type source struct {
	kind   byte // 'b' for a button, 'a' for an axis, 'h' for a hat
	index  int
	bits   uint8   // a hat's direction
	half   float32 // 1 or -1 to use only that half of an axis
	invert bool
}

// value returns how far the control is pushed, from 0 to 1, and false if the joystick has no such control.
func (s source) value(raw Raw) (float32, bool) {
	switch {
	case s.kind == 'b' && s.index < len(raw.Buttons):
		return digital(raw.Buttons[s.index]), true
	case s.kind == 'h' && s.index < len(raw.Hats):
		return digital(raw.Hats[s.index]&s.bits != 0), true
	case s.kind == 'a' && s.index < len(raw.Axes):
		value := (raw.Axes[s.index] + 1) / 2
		if s.half != 0 {
			value = max(raw.Axes[s.index]*s.half, 0)
		}
		if s.invert {
			value = 1 - value
		}
		return value, true
	}
	return 0, false
}

func digital(pressed bool) float32 {
	if pressed {
		return 1
	}
	return 0
}

// A binding ties a control to a gamepad's button or, if that is zero, to an axis.
type binding struct {
	from   source
	button input.PadButtons
	axis   int
	half   float32 // 1 or -1 to drive only that half of the axis
}

// A layout says what a joystick's controls are.
type layout []binding

func (l layout) read(raw Raw) (pad input.Gamepad) {
	for _, b := range l {
		value, ok := b.from.value(raw)
		switch {
		case !ok:
		case b.button != 0:
			if value > 0.5 {
				pad.Buttons |= b.button
			}
		case b.half != 0:
			pad.Axes[b.axis] += b.half * value
		default:
			pad.Axes[b.axis] += 2*value - 1
		}
	}
	for i, value := range pad.Axes {
		pad.Axes[i] = min(max(value, -1), 1)
	}
	return pad
}

// fits tells whether the joystick has most of the layout's buttons. On Linux a pad's
// motion sensors and touchpad are joysticks of their own, with the pad's GUID.
func (l layout) fits(raw Raw) bool {
	balance := 0
	for _, b := range l {
		if b.from.kind != 'b' {
			continue
		}
		if b.from.index < len(raw.Buttons) {
			balance++
		} else {
			balance--
		}
	}
	return balance > 0
}
