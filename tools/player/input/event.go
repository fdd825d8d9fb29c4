package input

import "vole/machine"

// Kind says what an Event is, and so which of its fields count.
type Kind uint8

// The kinds of event. Those of keys and the pointer also carry Modifiers, and
// those of the pointer X and Y.
const (
	KeyDown     Kind = iota + 1 // Key, Letter, Repeat
	KeyUp                       // Key, Letter
	Typed                       // Letter
	PointerMove                 // X, Y
	PointerDown                 // Button
	PointerUp                   // Button
	Wheel                       // WheelX, WheelY
	PadChange                   // Device, Pad; the first tells that it is plugged in
	PadRemoved                  // Device
	FocusLost                   // no KeyUp need follow for what was held
	Drop                        // Paths: files were dropped on the window
	Close                       // the user asks to close the window, which stays open
	Redraw                      // the window was resized or uncovered
)

// Event is one thing that the user did.
type Event struct {
	Kind      Kind
	Modifiers Modifiers

	// Key is the key's position.
	Key machine.Key
	// Letter is the typed character, or what the user's layout has on the key,
	// in lower case: use it for shortcuts such as Ctrl+Z. Where the layout has
	// no Latin letter there, it is the US layout's. It is 0 for keys such as F1.
	Letter rune
	// Repeat marks a KeyDown that comes of holding the key.
	Repeat bool

	// X and Y are in the pixels of what is shown, and can be outside it.
	X, Y   int
	Button machine.PointerButton
	// WheelX and WheelY are in notches; left and away from the user are positive.
	WheelX, WheelY float64

	// Device tells one gamepad from another.
	Device int
	Pad    Gamepad

	Paths []string
}

// Modifiers is a set of modifier keys.
type Modifiers uint8

// The modifiers. Command on a Mac counts as Control.
const (
	Shift Modifiers = 1 << iota
	Control
	Alt
)

// Gamepad is the state of a physical pad.
type Gamepad struct {
	Buttons PadButtons
	// Axes are the left stick's x and y, then the right's, from -1 to 1, with y growing downward.
	Axes [4]float32
}

// PadButtons is a set of a physical pad's buttons, by position. Bit n is button
// n of the W3C's standard gamepad.
type PadButtons uint16

// The buttons of a physical pad.
const (
	South PadButtons = 1 << iota
	East
	West
	North
	LeftBumper
	RightBumper
	LeftTrigger
	RightTrigger
	Back
	Start
	LeftThumb
	RightThumb
	PadUp
	PadDown
	PadLeft
	PadRight
)

// PadButtonNames returns a name for each bit of PadButtons.
func PadButtonNames() [16]string {
	return [...]string{
		"south", "east", "west", "north", "l1", "r1", "l2", "r2",
		"back", "start", "l3", "r3", "up", "down", "left", "right",
	}
}
