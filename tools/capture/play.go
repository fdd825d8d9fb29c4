package capture

import (
	"context"
	"io"

	"vole/cart/host/console"
	"vole/gfx/picture"
	"vole/machine"
	"vole/machine/replay"
)

// Start makes a console of its own for a recording, and tells which tick it
// is at. A timeline's Branch is one.
type Start func() (c console.Console, tick int, err error)

// Booting is the Start that switches a cart on. What it prints goes to output,
// which can be nil, and only the first time.
func Booting(boot console.Boot, setup machine.Setup, output io.Writer) Start {
	return func() (console.Console, int, error) {
		c, err := boot(setup, output)
		output = nil
		return c, 0, err
	}
}

// Play is the source of a run's ticks, from one up to but not including
// another. The console must start at or before the first.
func Play(start Start, log *replay.Log, from, to int) Source {
	return func(ctx context.Context, use func(Tick) error) error {
		c, tick, err := start()
		if err != nil {
			return err
		}
		defer c.Close()
		return console.Resume(ctx, c, log, tick, to, func(c console.Console, ticks int) error {
			if ticks <= from {
				return nil
			}
			return use(Tick{picture.Screen(&c.Hardware().Graphics), c.Sound()})
		})
	}
}
