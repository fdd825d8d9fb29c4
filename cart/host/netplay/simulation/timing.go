package simulation

import (
	"errors"
	"slices"
	"time"

	"vole/cart/host/console"
	"vole/machine/replay"
)

// TimeRollbacks plays a log on a confirmed console, and after every few ticks
// does what a guest does on a wrong prediction: it takes that console's state to
// a second one, and runs so many ticks there. It returns the median time of that,
// and of the part that is the snapshot and the restore.
func TimeRollbacks(boot console.Boot, log *replay.Log, depth int) (whole, copying time.Duration, err error) {
	const rounds, apart = 200, 4
	confirmed, err := boot(log.Setup, nil)
	if err != nil {
		return 0, 0, err
	}
	defer confirmed.Close()
	ahead, err := boot(log.Setup, nil)
	if err != nil {
		return 0, 0, err
	}
	defer ahead.Close()
	run := func(c console.Console, from, ticks int) {
		for tick := from; tick < from+ticks && err == nil; tick++ {
			err = c.Tick(log.At(tick))
		}
	}
	var base *console.Snapshot
	var wholes, copies []time.Duration
	for now := 0; now < rounds*apart && err == nil; now += apart {
		start := time.Now()
		base = confirmed.Snapshot(base)
		if base == nil {
			return 0, 0, errors.New("the cart has no snapshots")
		}
		err = ahead.Restore(base)
		copies = append(copies, time.Since(start))
		run(ahead, now, depth)
		wholes = append(wholes, time.Since(start))
		run(confirmed, now, apart)
	}
	slices.Sort(wholes)
	slices.Sort(copies)
	return wholes[len(wholes)/2], copies[len(copies)/2], err
}
