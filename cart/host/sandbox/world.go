package sandbox

import (
	"time"

	"vole/machine"
)

// world is all that a cart can learn of the outside. It is part of a snapshot,
// where package binary writes its fields.
type world struct {
	Tick   int64
	Epoch  time.Duration // both clocks at tick 0, since 1970
	Slept  time.Duration // by which both clocks are ahead of the ticks
	Looked time.Duration // by which the monotonic clock is further ahead
	Wall   time.Duration // what the wall clock showed last
	Random machine.Random
}

// Each look at a clock takes this long, so that a loop that waits for it ends.
const look = time.Microsecond

// newWorld starts on 1 January 2000, at a time of day that follows the seed,
// for carts that take their chance from the clock.
func newWorld(seed uint64) world {
	const year2000, day = 946684800 * time.Second, 24 * time.Hour
	w := world{Random: machine.Random{State: ^seed}}
	w.Epoch = year2000 + time.Duration(w.Random.Int(int(day)))
	return w
}

func (w *world) startOfTick() time.Duration {
	return w.Epoch + w.Slept + time.Duration(w.Tick)*time.Second/machine.TicksPerSecond
}

// monotonicClock is the one that timers follow, and that Go's runtime looks at all the time.
func (w *world) monotonicClock(worked time.Duration) time.Duration {
	w.Looked += look
	return w.startOfTick() + w.Looked + worked
}

// wallClock is the one that tells the date. It doesn't count the runtime's looks,
// nor those of earlier ticks, so an unrelated edit leaves a seed taken from it as it was.
func (w *world) wallClock(worked time.Duration) time.Duration {
	w.Wall = max(w.Wall+look, w.startOfTick()+worked)
	return w.Wall
}
