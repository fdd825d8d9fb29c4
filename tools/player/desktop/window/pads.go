//go:build cgo

package window

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/go-gl/glfw/v3.3/glfw"

	"vole/tools/player/desktop/folders"
	"vole/tools/player/desktop/window/pads"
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
		now := w.readPad(device)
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

func (w *Window) readPad(device int) (pad gamepad) {
	native := glfw.Joystick(device)
	if !native.Present() {
		w.joysticks[device] = nil
		return pad
	}
	raw, id := rawState(native), native.GetGUID()
	if w.joysticks[device] == nil || w.joysticks[device].GUID != id {
		w.joysticks[device] = w.layouts.Plug(id, raw)
	}
	var byGLFW *input.Gamepad
	if state := native.GetGamepadState(); state != nil {
		byGLFW = new(knownPad(state))
	}
	pad.state, pad.plugged = w.joysticks[device].Read(raw, byGLFW)
	return pad
}

func rawState(native glfw.Joystick) pads.Raw {
	raw := pads.Raw{Axes: native.GetAxes()}
	for _, action := range native.GetButtons() {
		raw.Buttons = append(raw.Buttons, action == glfw.Press)
	}
	for _, hat := range native.GetHats() {
		raw.Hats = append(raw.Hats, uint8(hat))
	}
	return raw
}

// userLayouts reads the user's layouts of pads, and says on standard error what is wrong with them.
func userLayouts() *pads.Database {
	path := ""
	if user, err := folders.Find(); err == nil {
		path = filepath.Join(user.Config, "gamecontrollerdb.txt")
	}
	layouts, err := pads.Load(path)
	if err != nil {
		fmt.Fprintln(os.Stderr, "vole:", err)
	}
	return layouts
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
