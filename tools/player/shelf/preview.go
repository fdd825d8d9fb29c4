package shelf

import (
	"context"

	"vole/cart/host/console"
	"vole/gfx/picture"
	"vole/machine"
	"vole/machine/replay"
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
	frames  chan *picture.Frame
	failure chan error
	shown   *picture.Frame
}

// startPreview starts a preview. It holds busy while it compiles the cart.
func startPreview(open opener, busy chan struct{}) *preview {
	ctx, cancel := context.WithCancel(context.Background())
	p := &preview{stop: cancel, frames: make(chan *picture.Frame), failure: make(chan error, 1)}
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

func (p *preview) play(ctx context.Context, open opener, busy chan struct{}) error {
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

	frames, next := new([2]picture.Frame), 0 // one is filled while the other is shown
	for ctx.Err() == nil {
		err := console.Play(ctx, cart.Supervised(console.Limit(ctx, console.TickLimit)), log, length, nil, func(c console.Console, ticks int) error {
			if ticks == 0 {
				return nil
			}
			frames[next] = picture.Screen(&c.Hardware().Graphics).CopyTo(frames[next])
			select {
			case p.frames <- &frames[next]:
				next = 1 - next
			case <-ctx.Done():
			}
			return nil
		})
		if err != nil && ctx.Err() == nil {
			return err
		}
	}
	return nil
}
