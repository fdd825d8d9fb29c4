package simulation

import (
	"errors"
	"slices"
	"time"

	"vole/cart/host/console"
	"vole/machine/replay"
)

// RollbackTimes are the medians of a whole rollback and of its parts. A busy
// computer interrupts the parts less often than the whole.
type RollbackTimes struct{ Whole, Snapshot, Restore, Tick time.Duration }

// TimeRollbacks plays a log on a confirmed console, and after every few ticks
// does what a guest does on a wrong prediction: it takes that console's state to
// a second one, and runs so many ticks there.
func TimeRollbacks(boot console.Boot, log *replay.Log, depth int) (RollbackTimes, error) {
	const rounds, apart = 200, 4
	confirmed, err := boot(log.Setup, nil)
	if err != nil {
		return RollbackTimes{}, err
	}
	defer confirmed.Close()
	ahead, err := boot(log.Setup, nil)
	if err != nil {
		return RollbackTimes{}, err
	}
	defer ahead.Close()
	var base *console.Snapshot
	var wholes, snapshots, restores, ticks samples
	for now := 0; now < rounds*apart && err == nil; now += apart {
		wholes.time(func() {
			snapshots.time(func() { base = confirmed.Snapshot(base) })
			restores.time(func() { err = ahead.Restore(base) })
			for tick := now; tick < now+depth; tick++ {
				ticks.time(func() { err = errors.Join(err, ahead.Tick(log.At(tick))) })
			}
		})
		for tick := now; tick < now+apart; tick++ {
			err = errors.Join(err, confirmed.Tick(log.At(tick)))
		}
	}
	return RollbackTimes{wholes.median(), snapshots.median(), restores.median(), ticks.median()}, err
}

type samples []time.Duration

func (s *samples) time(work func()) {
	start := time.Now()
	work()
	*s = append(*s, time.Since(start))
}

func (s *samples) median() time.Duration {
	slices.Sort(*s)
	return (*s)[len(*s)/2]
}
