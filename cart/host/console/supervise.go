package console

import (
	"context"
	"time"
)

// Delay describes a tick, or a start, that is taking long.
type Delay struct {
	Tick int // or Starting
	// Spent is the processor time that the cart has had for it, which a busy or
	// sleeping computer doesn't add to. Waited is the time on the clock.
	Spent, Waited time.Duration
	Calls         []Call // where it is working, innermost first; can be empty
}

// A Supervisor decides whether a slow .cart is stopped with a fault. It is asked
// about twenty times a second, in the middle of the tick and on the goroutine
// that runs it. It may look at the hardware, but mustn't otherwise use the console.
type Supervisor func(Delay) (stop bool)

// TickLimit is the time that a tick gets where nobody is there to stop it.
const TickLimit = 10 * time.Second

// Limit returns the supervisor that stops a cart when ctx ends, when a tick has
// spent a time, or when the start has spent six times that. With 0 there is no such time.
func Limit(ctx context.Context, tick time.Duration) Supervisor {
	return func(d Delay) bool {
		if d.Tick == Starting {
			d.Spent /= 6
		}
		return ctx.Err() != nil || tick > 0 && d.Spent >= tick
	}
}
