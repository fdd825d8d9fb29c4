package shelf

import (
	"context"
	"errors"

	"vole/cart/host/console"
	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/check/trial"
)

// How long a preview plays before it starts again.
const (
	shortestPreview = 10 * machine.TicksPerSecond
	longestPreview  = 90 * machine.TicksPerSecond
)

// preview plays a cart on a goroutine of its own, so that one that is slow, or
// hangs, doesn't hold up the shelf. Taking a frame lets it run the next tick.
type preview struct {
	stop    context.CancelFunc
	frames  chan *frame
	failure chan error
	shown   *frame
}

type frame struct {
	screen  [gfx.Width * gfx.Height]gfx.Color
	palette gfx.Palette
}

func (f *frame) picture() scene.Picture {
	return scene.Picture{Pixels: f.screen[:], Width: gfx.Width, Height: gfx.Height, Palette: &f.palette}
}

// startPreview starts a preview. It holds busy while it compiles the cart.
func startPreview(open Opener, busy chan struct{}) *preview {
	ctx, cancel := context.WithCancel(context.Background())
	p := &preview{stop: cancel, frames: make(chan *frame), failure: make(chan error, 1)}
	go func() { p.failure <- p.play(ctx, open, busy) }()
	return p
}

func (p *preview) advance() error {
	select {
	case p.shown = <-p.frames:
	case err := <-p.failure:
		return err
	default:
	}
	return nil
}

func (p *preview) play(ctx context.Context, open Opener, busy chan struct{}) error {
	select {
	case busy <- struct{}{}:
	case <-ctx.Done():
		return nil
	}
	cart, err := open()
	<-busy
	if err != nil {
		return err
	}
	log, err := replay.Parse("its preview", cart.Preview)
	if err != nil {
		return err
	}
	length := longestPreview
	if log.Len() > 0 {
		length = min(max(log.Len(), shortestPreview), length)
	}

	frames, next := new([2]frame), 0 // one is filled while the other is shown
	for ctx.Err() == nil {
		err := trial.Play(ctx, cart.Boot, log, length, nil, func(c console.Console, ticks int) error {
			if ticks == 0 {
				return nil
			}
			chip := &c.Hardware().Graphics
			frames[next].screen, frames[next].palette = chip.Screen, chip.Palette
			select {
			case p.frames <- &frames[next]:
				next = 1 - next
			case <-ctx.Done():
			}
			return nil
		})
		if err != nil && !errors.Is(err, ctx.Err()) {
			return err
		}
	}
	return nil
}
