package input

import (
	"math"

	"vole/machine"
)

const (
	deadZone  = 0.15 // of a stick's travel
	maxTyped  = 1024 // bytes waiting for a tick
	maxQueued = 3    // presses of one button waiting for a tick
)

// Devices is the keyboard, the pointer and the gamepads between two ticks.
type Devices struct {
	Bindings Bindings
	// Typing keeps the keys that type characters from pressing pads. Set it
	// before each Next to what the hardware's TakesText reports.
	Typing bool

	hands  hands
	keys   [256]contact
	typing machine.Keys // held since they typed, so they press no pad until they are pressed anew
	pads   [machine.Players]pad
	touch  pad // on the screen
	clicks [3]contact
	x, y   int16
	// A click is shown where it was made, though the pointer has moved on by its tick.
	clicked        bool
	clickX, clickY int16
	wheel          float64
	typed          string
	menuItem       uint8
}

// contact is one physical button.
type contact struct {
	held    bool
	shown   bool  // as held, in the last tick
	presses uint8 // not shown yet
}

func (c *contact) set(held bool) {
	if held && !c.held {
		c.presses = min(c.presses+1, maxQueued)
	}
	c.held = held
}

func (c *contact) next() bool {
	switch {
	case c.presses == 0:
		c.shown = c.held
	case c.shown: // the release between two presses needs a tick of its own
		c.shown = false
	default:
		c.shown = true
		c.presses--
	}
	return c.shown
}

type pad struct {
	plugged  bool
	device   int
	state    Gamepad
	contacts [16]contact
}

// Handle takes in one event. It ignores those that aren't input.
func (d *Devices) Handle(e Event) {
	d.notice(e)
	switch e.Kind {
	case KeyDown, KeyUp:
		if e.Key != 0 && !e.Repeat {
			d.keys[e.Key].set(e.Kind == KeyDown)
		}
	case Typed:
		if len(d.typed) < maxTyped {
			d.typed += string(e.Letter)
		}
	case PointerMove, PointerDown, PointerUp:
		d.point(e)
	case Wheel:
		d.wheel += e.WheelY
	case PadChange:
		d.changePad(e)
	case PadRemoved:
		if e.Touch {
			d.touch = pad{}
		} else if player, ok := d.Player(e.Device); ok {
			d.pads[player] = pad{}
		}
	case FocusLost:
		d.Release()
		for i := range d.pads {
			d.pads[i].state = Gamepad{}
		}
		d.touch.state = Gamepad{}
	}
}

func (d *Devices) point(e Event) {
	d.x = int16(min(max(e.X, math.MinInt16), math.MaxInt16))
	d.y = int16(min(max(e.Y, math.MinInt16), math.MaxInt16))
	if e.Kind == PointerDown && !d.clicked {
		d.clicked, d.clickX, d.clickY = true, d.x, d.y
	}
	for bit := range d.clicks {
		if e.Kind != PointerMove && e.Button>>bit&1 != 0 {
			d.clicks[bit].set(e.Kind == PointerDown)
		}
	}
}

func (d *Devices) changePad(e Event) {
	if e.Touch {
		d.touch.change(e)
		return
	}
	player, ok := d.Player(e.Device)
	for i := 0; !ok && i < len(d.pads); i++ {
		player, ok = i, !d.pads[i].plugged
	}
	if ok {
		if d.pads[player].usedBy(e.Pad) {
			d.hands.use(player, machine.Gamepad)
		}
		d.pads[player].change(e)
	}
}

func (p *pad) change(e Event) {
	state := e.Pad
	for bit := range p.contacts {
		if (state.Buttons^p.state.Buttons)>>bit&1 != 0 {
			p.contacts[bit].set(state.Buttons>>bit&1 != 0)
		}
	}
	p.plugged, p.device, p.state = true, e.Device, state
}

// Player returns the player that a gamepad belongs to.
func (d *Devices) Player(device int) (player int, ok bool) {
	for i := range d.pads {
		if d.pads[i].plugged && d.pads[i].device == device {
			return i, true
		}
	}
	return 0, false
}

// Release lets go of every button until it is pressed anew, and drops what is
// waiting. It keeps the press that closes a menu from reaching the game.
func (d *Devices) Release() {
	d.keys, d.clicks, d.clicked, d.wheel, d.typed = [256]contact{}, [3]contact{}, false, 0, ""
	for i := range d.pads {
		d.pads[i].contacts = [16]contact{}
	}
	d.touch.contacts = [16]contact{}
}

// ChooseMenuItem puts one of the cart's menu items, counting from 1, into the next tick's input.
func (d *Devices) ChooseMenuItem(number int) { d.menuItem = uint8(number) }

// Next returns the input for the next tick.
func (d *Devices) Next() (in machine.Input) {
	var padKeys machine.Keys
	for code := range d.keys {
		key := machine.Key(code)
		if !d.keys[key].next() {
			d.typing.Set(key, false)
			continue
		}
		in.Keys.Set(key, true)
		if d.Typing && types(key) {
			d.typing.Set(key, true)
		}
		padKeys.Set(key, !d.typing.Has(key))
	}
	for player := range d.pads {
		in.Pads[player] = d.pads[player].next(&d.Bindings[player], &padKeys)
	}
	touch := d.touch.next(&touchBindings, &machine.Keys{})
	in.Pads[0].Buttons |= touch.Buttons
	if touch.Left != (machine.Stick{}) {
		in.Pads[0].Left = touch.Left
	}

	in.Pointer.X, in.Pointer.Y = d.x, d.y
	if d.clicked {
		in.Pointer.X, in.Pointer.Y, d.clicked = d.clickX, d.clickY, false
	}
	for bit := range d.clicks {
		if d.clicks[bit].next() {
			in.Pointer.Buttons |= 1 << bit
		}
	}
	notches := math.Trunc(d.wheel) // a touchpad's fractions add up over ticks
	in.Pointer.Wheel, d.wheel = int8(min(max(notches, -127), 127)), d.wheel-notches

	d.typed = in.Type(d.typed)
	in.Devices = d.describe()
	in.MenuItem, d.menuItem = d.menuItem, 0
	return in
}

func (p *pad) next(bindings *[Buttons]Binding, keys *machine.Keys) (state machine.PadState) {
	var held PadButtons
	for bit := range p.contacts {
		if p.contacts[bit].next() {
			held |= 1 << bit
		}
	}
	for bit, b := range bindings {
		if held&b.Pad != 0 || keys.Has(b.Keys[0]) || keys.Has(b.Keys[1]) || keys.Has(b.Keys[2]) {
			state.Buttons |= 1 << bit
		}
	}
	state.Left, state.Right = stick(p.state.Axes[0], p.state.Axes[1]), stick(p.state.Axes[2], p.state.Axes[3])
	return state
}

// stick applies a round dead zone, and stretches what is left over the whole range.
func stick(x, y float32) machine.Stick {
	tilt := math.Sqrt(float64(x*x + y*y))
	if !(tilt > deadZone) { // nor is NaN
		return machine.Stick{}
	}
	scale := 127 * (min(tilt, 1) - deadZone) / (1 - deadZone) / tilt
	return machine.Stick{X: int8(math.Round(float64(x) * scale)), Y: int8(math.Round(float64(y) * scale))}
}
