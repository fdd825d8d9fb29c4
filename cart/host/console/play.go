package console

import (
	"context"
	"io"

	"vole/machine/replay"
)

// Play boots a cart and runs it for a number of ticks of a log. It calls visit
// after the start and after every tick, with the number of ticks run. The
// run ends early with the tick in which the cart quits.
func Play(ctx context.Context, boot Boot, log *replay.Log, ticks int, output io.Writer, visit func(c Console, ticks int) error) error {
	c, err := boot(log.Setup, output)
	if err != nil {
		return err
	}
	defer c.Close()
	return Resume(ctx, c, log, 0, ticks, visit)
}

// Resume is Play for a console that has already run from ticks. Its first visit is at that tick.
func Resume(ctx context.Context, c Console, log *replay.Log, from, to int, visit func(c Console, ticks int) error) error {
	for tick := from; ; tick++ {
		if err := visit(c, tick); err != nil || tick >= to || Quit(c, tick) {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := c.Tick(log.At(tick)); err != nil {
			return err
		}
	}
}

// Quit reports whether a run ends at this visit because the cart has quit. A
// cart that quits as it starts still gets one tick, so that there is a frame.
func Quit(c Console, ticks int) bool { return ticks > 0 && c.Hardware().HasQuit() }
