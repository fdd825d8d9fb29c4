// Package input turns what happens on a host's keyboard, gamepads and pointer
// into one [machine.Input] a tick. The desktop and the browser share it.
//
//	devices := input.Devices{Bindings: input.DefaultBindings()}
//	for _, event := range events {
//		devices.Handle(event)
//	}
//	console.Tick(devices.Next())
//
// Every press is seen exactly once, however it falls among the ticks: a tap
// shorter than a tick is held for one, and two taps within one are played out
// over the next. Losing the focus or unplugging a pad releases what was held.
// A pad takes the first free player when it is plugged in.
//
// The input also says what each player used last, and names their keys, so that
// a game's prompts are true. Before they have used anything it names a gamepad
// if they have one, and else the keyboard or the touch pad.
//
// # Touch screens
//
// A shell reports the pad that it draws on a touch screen as a PadChange with
// Touch set, in which South, East, West and North are A, B, X and Y. That pad
// always drives player 1, beside any keyboard or gamepad, and ignores the
// bindings. A PadRemoved with Touch set says that it is hidden again. Pointer
// events from a finger have Touch set too.
//
// # What the host has
//
// A host is taken to have a keyboard with the US layout, and a mouse. A shell
// that knows better says so before any input: with an Equipped event, and with a
// KeyLabel event for each key whose label it can find out. Otherwise a label is
// learned from the Letter of the key's first press.
//
//	devices.Handle(input.Event{Kind: input.Equipped, Equipment: input.Equipment{TouchPad: true}}) // a phone
//	devices.Handle(input.Event{Kind: input.KeyLabel, Key: machine.KeyZ, Letter: 'w'})             // AZERTY
package input
