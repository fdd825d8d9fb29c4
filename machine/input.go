package machine

// Players is the number of pads.
const Players = 4

// Input is the input registers for one tick. Two inputs compare with ==.
type Input struct {
	Pads    [Players]PadState
	Pointer PointerState
	Keys    Keys
	Text    [32]byte // typed since the last tick, in UTF-8, padded with zeros
	Devices Devices
	// MenuItem is the cart's item that was just chosen in the console's menu, counting from 1.
	MenuItem uint8
	_        byte
}

// Typed returns the text typed since the last tick.
func (in *Input) Typed() string { return string(zeroTerminated(in.Text[:])) }

// Type adds as many whole characters of text as fit, and returns the rest.
func (in *Input) Type(text string) (rest string) {
	return copyWhole(in.Text[len(zeroTerminated(in.Text[:])):], text)
}

// copyWhole copies as many whole characters of text as fit, and returns the rest.
func copyWhole(free []byte, text string) (rest string) {
	n := min(len(free), len(text))
	for n > 0 && n < len(text) && text[n]&0xC0 == 0x80 {
		n--
	}
	copy(free, text[:n])
	return text[n:]
}

// Text returns what was typed since the last tick, by the keyboard's layout.
func (m *Machine) Text() string { return m.hardware.Input.Typed() }

// Button is a set of a pad's buttons.
type Button uint16

// The buttons of a pad.
const (
	Up Button = 1 << iota
	Down
	Left
	Right
	A
	B
	X
	Y
	L
	R
	Start
	Select
)

// String returns the name of a single button in lower case, or "" for a set.
func (b Button) String() string {
	for i, name := range [...]string{"up", "down", "left", "right", "a", "b", "x", "y", "l", "r", "start", "select"} {
		if b == 1<<i {
			return name
		}
	}
	return ""
}

// Stick is the tilt of a stick, from -127 to 127, with y growing downward.
type Stick struct{ X, Y int8 }

// PadState is one pad's register.
type PadState struct {
	Buttons     Button
	Left, Right Stick
	_           [2]byte
}

// Buttons tells what is held in this tick, and what changed since the last.
// Given several, as in A|B, its methods report whether any of them did.
type Buttons[T ~uint8 | ~uint16] struct{ now, before T }

// Held reports whether the button is down.
func (b Buttons[T]) Held(button T) bool { return b.now&button != 0 }

// Pressed reports whether the button went down in this tick.
func (b Buttons[T]) Pressed(button T) bool { return b.now&^b.before&button != 0 }

// Released reports whether the button came up in this tick.
func (b Buttons[T]) Released(button T) bool { return b.before&^b.now&button != 0 }

// Pad is a player's pad in this tick.
type Pad struct {
	Buttons[Button]
	left, right Stick
	player      uint8
	device      PadDevice
}

// Pad returns the pad of a player from 0 to 3. Any other is idle.
func (m *Machine) Pad(player int) Pad {
	if uint(player) >= Players {
		return Pad{device: PadDevice{Device: NoDevice}}
	}
	now, before := &m.hardware.Input.Pads[player], &m.hardware.Previous.Pads[player]
	return Pad{Buttons[Button]{now.buttons(), before.buttons()}, now.Left, now.Right, uint8(player), m.hardware.Input.Devices.Pads[player]}
}

// stickThreshold is the tilt at which the left stick presses the d-pad. It is
// a little over sin 22.5°, which gives eight even directions at full tilt.
const stickThreshold = 50

func (p *PadState) buttons() Button {
	return p.Buttons | tilt(p.Left.X, Left, Right) | tilt(p.Left.Y, Up, Down)
}

func tilt(amount int8, negative, positive Button) Button {
	switch {
	case amount <= -stickThreshold:
		return negative
	case amount >= stickThreshold:
		return positive
	}
	return 0
}

// Direction returns -1, 0 or 1 on each axis, from the d-pad or the left stick.
func (p Pad) Direction() (dx, dy int) { return p.axis(Left, Right), p.axis(Up, Down) }

func (p Pad) axis(negative, positive Button) (direction int) {
	if p.Held(negative) {
		direction--
	}
	if p.Held(positive) {
		direction++
	}
	return direction
}

// LeftStick returns the left stick's tilt, from -127 to 127 on each axis.
func (p Pad) LeftStick() (x, y int) { return int(p.left.X), int(p.left.Y) }

// RightStick returns the right stick's tilt, from -127 to 127 on each axis.
func (p Pad) RightStick() (x, y int) { return int(p.right.X), int(p.right.Y) }

// PointerButton is a set of the pointer's buttons.
type PointerButton uint8

// The buttons of the pointer. A touch is a Click.
const (
	Click PointerButton = 1 << iota
	RightClick
	MiddleClick
)

// PointerState is the pointer's register.
type PointerState struct {
	X, Y    int16
	Buttons PointerButton
	Wheel   int8 // notches since the last tick; away from the user is positive
	_       [2]byte
}

// Pointer is the mouse or a touch in this tick.
type Pointer struct {
	Buttons[PointerButton]
	X, Y  int  // in screen pixels; it can be off the screen
	Wheel int  // notches since the last tick; away from the user is positive
	Moved bool // since the last tick
	// Finger is true on a touch screen, where there is no hovering, no wheel and no button but Click.
	Finger bool
}

// Pointer returns the pointer.
func (m *Machine) Pointer() Pointer {
	now, before := &m.hardware.Input.Pointer, &m.hardware.Previous.Pointer
	return Pointer{
		Buttons: Buttons[PointerButton]{now.Buttons, before.Buttons},
		X:       int(now.X),
		Y:       int(now.Y),
		Wheel:   int(now.Wheel),
		Moved:   now.X != before.X || now.Y != before.Y,
		Finger:  m.hardware.Input.Devices.Finger != 0,
	}
}
