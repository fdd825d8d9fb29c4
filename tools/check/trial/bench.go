package trial

import (
	"context"
	"fmt"
	"slices"
	"time"

	"vole/cart/host/console"
	"vole/machine"
	"vole/machine/replay"
)

// Timing is how long a cart's ticks took.
type Timing struct {
	Ticks              int
	Median, P99, Worst time.Duration
	WorstTick          int
	Total              console.Times
}

// Time plays at least one tick of a log, and times each.
func Time(ctx context.Context, boot console.Boot, log *replay.Log, ticks int) (Timing, error) {
	timing := Timing{Ticks: max(ticks, 1)}
	var each []time.Duration
	err := console.Play(ctx, boot, log, timing.Ticks, nil, func(c console.Console, ticks int) error {
		if ticks == 0 {
			return nil
		}
		times := c.Times()
		each = append(each, times.Total())
		timing.Total.Cart += times.Cart
		timing.Total.Drawing += times.Drawing
		timing.Total.Sound += times.Sound
		if times.Total() > timing.Worst {
			timing.Worst, timing.WorstTick = times.Total(), ticks-1
		}
		return nil
	})
	if err != nil {
		return Timing{}, err
	}
	slices.Sort(each)
	timing.Ticks = len(each) // fewer, if the cart quit
	timing.Median, timing.P99 = each[len(each)/2], each[len(each)*99/100]
	return timing, nil
}

// String returns the timing as a table.
func (t Timing) String() string {
	micro := func(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }
	text := fmt.Sprintf("%d ticks; one may take %.0f µs\n\n", t.Ticks, micro(time.Second/machine.TicksPerSecond))
	text += fmt.Sprintf("median           %9.1f µs\n99th percentile  %9.1f µs\nworst            %9.1f µs at tick %d\n\n",
		micro(t.Median), micro(t.P99), micro(t.Worst), t.WorstTick)
	share := func(name string, part time.Duration) {
		text += fmt.Sprintf("%-16s %9.1f µs %4.0f%%\n", name, micro(part)/float64(t.Ticks), 100*float64(part)/float64(max(t.Total.Total(), 1)))
	}
	share("cart", t.Total.Cart)
	share("drawing", t.Total.Drawing)
	share("sound", t.Total.Sound)
	return text
}
