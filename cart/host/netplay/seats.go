package netplay

import (
	"strings"
	"unicode"

	"vole/machine"
)

// seats has, for each player at one computer, the number of their pad in the game from 1, or 0 if they have none.
type seats [machine.Players]uint8

// pads returns the numbers of the pads.
func (s seats) pads() (numbers []int) {
	for _, number := range s {
		if number != 0 {
			numbers = append(numbers, int(number))
		}
	}
	return numbers
}

// place puts one computer's pads into the game's input.
func (s seats) place(game, own *machine.Input) {
	for player, number := range s {
		if number != 0 {
			pad := int(number) - 1
			game.Pads[pad], game.Devices.Pads[pad] = own.Pads[player], own.Devices.Pads[player].Moved(player, pad)
		}
	}
}

// editingKeys are those that a game needs beside the text, when it takes some.
var editingKeys = [...]machine.Key{
	machine.KeyBackspace, machine.KeyDelete, machine.KeyEnter, machine.KeyPadEnter, machine.KeyTab,
	machine.KeyLeft, machine.KeyRight, machine.KeyHome, machine.KeyEnd,
}

// share returns the part of a guest's input that is the game's: the pads of
// those who are playing, the Start button with which the others ask to, and
// what a player types while the cart takes text. The guest sends no more, and
// the host accepts no more. Every value in the result can be written in a log.
func (s seats) share(own *machine.Input, takesText bool) (in machine.Input) {
	const allButtons = machine.Select<<1 - 1
	within := func(stick machine.Stick) machine.Stick {
		return machine.Stick{X: max(stick.X, -127), Y: max(stick.Y, -127)}
	}
	for player, pad := range own.Pads {
		if s[player] == 0 {
			in.Pads[player].Buttons = pad.Buttons & machine.Start
			continue
		}
		device := &own.Devices.Pads[player]
		in.Pads[player] = machine.PadState{Buttons: pad.Buttons & allButtons, Left: within(pad.Left), Right: within(pad.Right)}
		in.Devices.Pads[player] = machine.PadDevice{Device: min(device.Device, machine.NoDevice), Labels: device.Labels}
	}
	if !takesText || s == (seats{}) {
		return in
	}
	for _, key := range editingKeys {
		in.Keys.Set(key, own.Keys.Has(key))
	}
	in.Type(strings.Map(func(letter rune) rune {
		if letter == unicode.ReplacementChar || unicode.IsControl(letter) {
			return -1
		}
		return letter
	}, own.Typed()))
	return in
}

// addTyping adds one input's keys and text to another's.
func addTyping(to, from *machine.Input) {
	for i := range to.Keys {
		to.Keys[i] |= from.Keys[i]
	}
	to.Type(from.Typed())
}

// backlog folds the inputs of several ticks into one, so that no press and no letter is lost.
type backlog struct {
	latest  machine.Input
	pressed machine.Input // the buttons and keys that have gone down since the last take, and the text
}

func (b *backlog) add(in *machine.Input) {
	for player := range in.Pads {
		b.pressed.Pads[player].Buttons |= in.Pads[player].Buttons &^ b.latest.Pads[player].Buttons
	}
	for i := range in.Keys {
		b.pressed.Keys[i] |= in.Keys[i] &^ b.latest.Keys[i]
	}
	b.pressed.Type(in.Typed())
	b.latest = in.Lasting()
}

// take returns the input for one tick. If nothing was added, what was held stays held.
func (b *backlog) take() machine.Input {
	in := b.latest
	for player := range in.Pads {
		in.Pads[player].Buttons |= b.pressed.Pads[player].Buttons
	}
	addTyping(&in, &b.pressed)
	b.pressed = machine.Input{}
	return in
}

// release lets go of everything.
func (b *backlog) release() { b.latest = machine.Input{Devices: b.latest.Devices} }
