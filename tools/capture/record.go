package capture

import (
	"context"
	"errors"

	"vole/audio"
	"vole/gfx/picture"
)

// ticksPerSecond is the console's clock.
const ticksPerSecond = audio.Rate / audio.FramesPerTick

// Tick is what one tick left on the screen and in the speaker. It may point
// into a running console, so it holds only until the next is asked for.
type Tick struct {
	picture.Frame
	Sound *audio.Block
}

// Source hands the ticks of a run to use, in order, and stops at the first
// error or when ctx ends. Each call starts over and gives the same ticks.
type Source func(ctx context.Context, use func(Tick) error) error

// encoder writes ticks to a file as they come.
type encoder interface {
	add(Tick) error
	finish() error
	// release ends whatever still runs. It is called whether or not finish was.
	release()
}

func encode(ctx context.Context, out encoder, source Source) error {
	defer out.release()
	empty := true
	err := source(ctx, func(frame Tick) error {
		empty = false
		return out.add(frame)
	})
	if err == nil && empty {
		return errors.New("there are no ticks to record")
	}
	if err == nil {
		err = out.finish()
	}
	if ctx.Err() != nil {
		return context.Cause(ctx) // whatever else failed did so because of this
	}
	return err
}
