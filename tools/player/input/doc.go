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
package input
