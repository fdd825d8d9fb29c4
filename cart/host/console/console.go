// Package console is a running cart as the tools see it, whether it is linked
// in (package linked) or a .cart (package sandbox).
package console

import (
	"fmt"
	"io"
	"time"

	"vole/audio"
	"vole/machine"
	"vole/machine/rom"
)

// Console is a running cart. One goroutine uses it at a time.
type Console interface {
	// Tick runs one tick. Its error is a *Fault, which every later Tick repeats
	// until a Restore.
	Tick(machine.Input) error
	// Hardware returns the cart's hardware, which is valid until Close. Any
	// bytes can be in it.
	Hardware() *machine.Hardware
	// Sound returns the sound of the last tick.
	Sound() *audio.Block
	// Times returns where the last tick's time went.
	Times() Times
	// SetOutput directs what a .cart prints. It is a stranger's text.
	SetOutput(io.Writer)
	// Snapshot copies the state between two ticks, sharing memory with an
	// earlier snapshot if one is given. It returns nil if the state can't be copied.
	Snapshot(base *Snapshot) *Snapshot
	// Restore goes to a snapshot of this or another console of the same cart.
	Restore(*Snapshot) error
	// ReadSnapshot reads what Snapshot.MarshalBinary gave for the same cart, on
	// any computer. The data can be untrusted.
	ReadSnapshot(data []byte) (*Snapshot, error)
	// Close frees the console.
	Close()
}

// Slotted is a console whose ROM the host can read, which one in a debugger isn't.
type Slotted interface {
	// ROM returns the cart's ROM. Any bytes can be in it.
	ROM() *rom.ROM
}

// Boot starts a cart, running its New. What it prints goes to output, which can be nil.
type Boot func(setup machine.Setup, output io.Writer) (Console, error)

// Times is the time that a tick spent on each of its parts.
type Times struct{ Cart, Drawing, Sound time.Duration }

// Total returns the time of the whole tick.
func (t Times) Total() time.Duration { return t.Cart + t.Drawing + t.Sound }

// Starting is the Tick of a fault that came before the first tick.
const Starting = -1

// Fault is a cart's failure: a panic, a hang, or running out of memory. Its
// texts can be a stranger's.
type Fault struct {
	Message string
	Tick    int
	Calls   []Call // in the cart's own code, innermost first; can be empty
	// Traceback is what Go says of the stack, with the calls that aren't the cart's own. It can be empty.
	Traceback string
}

// Call is a place in a cart's source.
type Call struct {
	Function string
	File     string // from the cart's folder
	Line     int
}

// Error returns one line, as in "game.go:31: panic: no such room (at tick 120)".
func (f *Fault) Error() string {
	when := fmt.Sprintf("at tick %d", f.Tick)
	if f.Tick == Starting {
		when = "while starting"
	}
	if len(f.Calls) == 0 {
		return fmt.Sprintf("%s (%s)", f.Message, when)
	}
	return fmt.Sprintf("%s:%d: %s (%s)", f.Calls[0].File, f.Calls[0].Line, f.Message, when)
}
