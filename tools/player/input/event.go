package input

import "vole/machine"

// Kind says what an Event is, and so which of its fields count.
type Kind uint8

// The kinds of event. Those of keys and the pointer also carry Modifiers, and
// those of the pointer X, Y and Touch.
const (
	KeyDown     Kind = iota + 1 // Key, Letter, Repeat
	KeyUp                       // Key, Letter
	Typed                       // Letter
	PointerMove                 // X, Y
	PointerDown                 // Button
	PointerUp                   // Button
	Wheel                       // WheelX, WheelY
	PadChange                   // Device or Touch, Pad; the first tells that it is plugged in
	PadRemoved                  // Device or Touch
	FocusLost                   // no KeyUp need follow for what was held
	FocusGained
	Drop     // Paths: files were dropped on the window
	Close    // the user asks to close the window, which stays open
	Redraw   // the window was resized or uncovered
	Equipped // Equipment: what the host has, sent before any input
	KeyLabel // Key, Letter: what the user's layout prints on a key, in any script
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

	// Touch marks a pointer's event that comes from a finger, and a pad's event
	// that comes from the pad drawn on a touch screen.
	Touch     bool
	Equipment Equipment

	Paths []string
}

// Equipment is what a host has beside its gamepads.
type Equipment struct {
	// Keyboard is false on a phone, which gains one when a key is pressed.
	Keyboard bool
	// TouchPad is true if the pad on the touch screen is showing. The pointer is
	// then taken for a finger until a mouse moves.
	TouchPad bool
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
