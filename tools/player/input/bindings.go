package input

import (
	"slices"

	"vole/machine"
)

// Buttons is the number of buttons on the console's pad.
const Buttons = 12

// ButtonNames returns a name for each bit of [machine.Button].
func ButtonNames() [Buttons]string {
	return [...]string{"up", "down", "left", "right", "a", "b", "x", "y", "l", "r", "start", "select"}
}

// Binding is what presses one of a player's buttons.
type Binding struct {
	Keys [3]machine.Key // unused places are 0
	Pad  PadButtons     // on that player's own gamepad
}

// Bindings has a Binding for each player and each bit of [machine.Button].
type Bindings [machine.Players][Buttons]Binding

// DefaultBindings gives player 1 the arrows and player 2 W, A, S and D. Player
// 1's buttons are also beside the arrows, so that two can share a keyboard.
func DefaultBindings() (b Bindings) {
	keys := [machine.Players][Buttons][3]machine.Key{{
		{machine.KeyUp}, {machine.KeyDown}, {machine.KeyLeft}, {machine.KeyRight},
		{machine.KeyZ, machine.KeySpace, machine.KeyPeriod}, {machine.KeyX, machine.KeySlash},
		{machine.KeyC, machine.KeyL}, {machine.KeyV, machine.KeySemicolon},
		{machine.KeyB}, {machine.KeyN},
		{machine.KeyEnter, machine.KeyPadEnter}, {machine.KeyRightShift},
	}, {
		{machine.KeyW}, {machine.KeyS}, {machine.KeyA}, {machine.KeyD},
		{machine.KeyF}, {machine.KeyG}, {machine.KeyR}, {machine.KeyT},
		{machine.KeyQ}, {machine.KeyE},
		{machine.Key2}, {machine.KeyTab},
	}}
	pad := [Buttons]PadButtons{
		PadUp, PadDown, PadLeft, PadRight, South, East, West, North,
		LeftBumper | LeftTrigger, RightBumper | RightTrigger, Start, Back,
	}
	for player := range b {
		for button := range b[player] {
			b[player][button] = Binding{keys[player][button], pad[button]}
		}
	}
	return b
}

// touchBindings are those of the pad on a touch screen. Its buttons bear the
// console's names, so they can't be rebound.
var touchBindings = DefaultBindings()[0]

// Place is one player's button, as indices into Bindings.
type Place struct{ Player, Button int }

// BindKey makes key the one key for a player's button, and returns the other
// buttons that had it. One that has no other key gets the old one in exchange,
// so that none goes out of reach.
func (b *Bindings) BindKey(player, button int, key machine.Key) (losers []Place) {
	old := b[player][button].Keys[0]
	for p := range b {
		for i := range b[p] {
			keys := &b[p][i].Keys
			if !slices.Contains(keys[:], key) || p == player && i == button {
				continue
			}
			losers = append(losers, Place{p, i})
			if left := slices.DeleteFunc(keys[:], func(k machine.Key) bool { return k == key || k == 0 }); len(left) == 0 && old != key {
				keys[0], old = old, 0
			}
		}
	}
	b[player][button].Keys = [3]machine.Key{key}
	return losers
}

// BindPad makes pressed the pad's button for a player's button. The button that
// had it gets the old one in exchange, so that none goes out of reach.
func (b *Bindings) BindPad(player, button int, pressed PadButtons) {
	old := b[player][button].Pad
	for i := range b[player] {
		if other := &b[player][i].Pad; *other == pressed {
			*other = old
		} else {
			*other &^= pressed
		}
	}
	b[player][button].Pad = pressed
}
