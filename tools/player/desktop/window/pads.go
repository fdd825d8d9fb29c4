//go:build cgo

package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"vole/tools/player/input"
)

// gamepad is what was last reported of one of GLFW's joysticks.
type gamepad struct {
	plugged bool
	state   input.Gamepad
}

var padButtons = [...]input.PadButtons{
	glfw.ButtonA: input.South, glfw.ButtonB: input.East, glfw.ButtonX: input.West, glfw.ButtonY: input.North,
	glfw.ButtonLeftBumper: input.LeftBumper, glfw.ButtonRightBumper: input.RightBumper,
	glfw.ButtonBack: input.Back, glfw.ButtonStart: input.Start,
	glfw.ButtonLeftThumb: input.LeftThumb, glfw.ButtonRightThumb: input.RightThumb,
	glfw.ButtonDpadUp: input.PadUp, glfw.ButtonDpadDown: input.PadDown,
	glfw.ButtonDpadLeft: input.PadLeft, glfw.ButtonDpadRight: input.PadRight,
}

func (w *Window) readPads() {
	for device := range w.pads {
		now := readPad(glfw.Joystick(device))
		if w.unfocused { // a pad has no focus of its own
			now.state = input.Gamepad{}
		}
		if now == w.pads[device] {
			continue
		}
		w.pads[device] = now
		e := input.Event{Kind: input.PadRemoved, Device: device, Pad: now.state}
		if now.plugged {
			e.Kind = input.PadChange
		}
		w.add(e)
	}
}

func readPad(joystick glfw.Joystick) gamepad {
	if !joystick.Present() {
		return gamepad{}
	}
	if state := joystick.GetGamepadState(); state != nil {
		return gamepad{true, knownPad(state)}
	}
	// Some mice and keyboards pose as joysticks, with few buttons or no axes.
	if buttons, axes := joystick.GetButtons(), joystick.GetAxes(); len(buttons) >= 8 && len(axes) >= 2 {
		return gamepad{true, unknownPad(buttons, axes, joystick.GetHats())}
	}
	return gamepad{}
}

func knownPad(state *glfw.GamepadState) (pad input.Gamepad) {
	for button, action := range state.Buttons {
		if action == glfw.Press {
			pad.Buttons |= padButtons[button]
		}
	}
	if state.Axes[glfw.AxisLeftTrigger] > 0 { // they rest at -1
		pad.Buttons |= input.LeftTrigger
	}
	if state.Axes[glfw.AxisRightTrigger] > 0 {
		pad.Buttons |= input.RightTrigger
	}
	copy(pad.Axes[:], state.Axes[:])
	return pad
}

// unknownPad reads a pad that GLFW has no layout for. Its buttons come in its
// own order, which the menu can rebind.
func unknownPad(buttons []glfw.Action, axes []float32, hats []glfw.JoystickHatState) (pad input.Gamepad) {
	buttons = buttons[:max(len(buttons)-4*len(hats), 0)] // GLFW repeats each hat as four buttons
	for i, action := range buttons[:min(len(buttons), 12)] {
		if action == glfw.Press {
			pad.Buttons |= 1 << i
		}
	}
	for bit, button := range [...]input.PadButtons{input.PadUp, input.PadRight, input.PadDown, input.PadLeft} {
		if len(hats) > 0 && hats[0]>>bit&1 != 0 {
			pad.Buttons |= button
		}
	}
	copy(pad.Axes[:2], axes)
	return pad
}
