package core

import (
	"math"

	"vole/gfx"
	"vole/machine"
	"vole/tools/player/app"
	"vole/tools/player/input"
)

// Control is a button or an axis, by libretro's numbers.
type Control struct{ Port, Device, Index, ID int }

// libretro's devices, and the controls of its mouse and its pointer.
const (
	joypad, mouse, analog, pointer = 1, 2, 5, 6

	mouseLeft, mouseRight, wheelUp, wheelDown, mouseMiddle = 2, 3, 4, 5, 6
	pointerX, pointerY, pointerPressed                     = 0, 1, 2
)

// padButtons has the buttons of libretro's pad in its order, each with what it does here.
// They go by position, as on the desktop, so libretro's B, at the bottom, is the console's A.
var padButtons = [...]struct {
	place input.PadButtons
	label string
}{
	{input.South, "A"}, {input.West, "X"}, {input.Back, "Select"}, {input.Start, "Start"},
	{input.PadUp, "Up"}, {input.PadDown, "Down"}, {input.PadLeft, "Left"}, {input.PadRight, "Right"},
	{input.East, "B"}, {input.North, "Y"}, {input.LeftBumper, "L"}, {input.RightBumper, "R"},
	{input.LeftTrigger, "L (too)"}, {input.RightTrigger, "R (too)"},
	{menuButton, "Vole's menu"},
}

// menuButton opens the menu as Start+Select does, which many handhelds take for leaving the game.
const menuButton = input.LeftThumb

var axisLabels = [...]string{"Left stick X", "Left stick Y", "Right stick X", "Right stick Y"}

func axis(port, i int) Control { return Control{port, analog, i / 2, i % 2} }

// Labels gives what each control of the pads does, for the front end's menu.
func Labels(yield func(Control, string) bool) {
	for port := range machine.Players {
		for id, button := range padButtons {
			if !yield(Control{port, joypad, 0, id}, button.label) {
				return
			}
		}
		for i, label := range axisLabels {
			if !yield(axis(port, i), label) {
				return
			}
		}
	}
}

// controls turns the front end's controls into events.
type controls struct {
	menuHeld bool
	clicks   machine.PointerButton
	place    input.Event // where the pointer was last, and whether it is a finger
}

func (c *controls) read(f Frontend, a *app.App) {
	menuHeld := false
	for port := range machine.Players { // libretro doesn't tell which pads are there, so all four are
		var pad input.Gamepad
		for id, button := range padButtons {
			if f.Input(Control{port, joypad, 0, id}) != 0 {
				pad.Buttons |= button.place
			}
		}
		for i := range pad.Axes {
			pad.Axes[i] = float32(f.Input(axis(port, i))) / math.MaxInt16
		}
		menuHeld = menuHeld || pad.Buttons&menuButton != 0
		a.Handle(input.Event{Kind: input.PadChange, Device: port, Pad: pad})
	}
	if menuHeld != c.menuHeld {
		a.Hotkey(machine.KeyEscape, menuHeld)
	}
	c.menuHeld = menuHeld
	c.readPointer(f, a)
}

func (c *controls) readPointer(f Frontend, a *app.App) {
	read := func(device, id int) int { return int(f.Input(Control{Device: device, ID: id})) }
	x, y, pressed, left := read(pointer, pointerX), read(pointer, pointerY), read(pointer, pointerPressed) != 0, read(mouse, mouseLeft) != 0
	var clicks machine.PointerButton
	if pressed {
		clicks |= machine.Click
	}
	if read(mouse, mouseRight) != 0 {
		clicks |= machine.RightClick
	}
	if read(mouse, mouseMiddle) != 0 {
		clicks |= machine.MiddleClick
	}

	// A pointer that is missing, lifted or outside the picture is reported at the centre, or at the least number.
	event := c.place
	if pressed || (x != 0 || y != 0) && x != math.MinInt16 && y != math.MinInt16 {
		event.X, event.Y = (x-math.MinInt16)*gfx.Width>>16, (y-math.MinInt16)*gfx.Height>>16
	}
	if pressed {
		event.Touch = !left
	}
	if event.X != c.place.X || event.Y != c.place.Y {
		event.Kind = input.PointerMove
		a.Handle(event)
	}
	a.HandleClicks(event, c.clicks, clicks)
	if notches := read(mouse, wheelUp) - read(mouse, wheelDown); notches != 0 {
		a.Handle(input.Event{Kind: input.Wheel, WheelY: float64(notches)})
	}
	c.place, c.clicks = event, clicks
}
