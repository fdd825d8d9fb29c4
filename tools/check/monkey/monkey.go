// Package monkey plays a cart at random, looking for panics and hangs, and
// shrinks what it finds to a short replay.
package monkey

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"vole/cart/host/console"
	"vole/machine/replay"
)

// Finding is a run that ends in a fault.
type Finding struct {
	Fault *console.Fault
	seed  uint64
	moves []move
}

// Log returns the run, which ends with the tick of the fault.
func (f *Finding) Log() *replay.Log { return logOf(f.seed, f.moves) }

// Search plays runs of a number of ticks on every core, with seeds that count
// up from seed, until one fails or ctx ends. It returns nil if none failed, and
// the number of ticks played.
func Search(ctx context.Context, boot console.Boot, seed uint64, ticks int) (*Finding, int64, error) {
	var (
		runs   atomic.Uint64
		played atomic.Int64
		first  atomic.Pointer[Finding]
	)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var players errgroup.Group
	for range runtime.GOMAXPROCS(0) {
		players.Go(func() error {
			defer stop()
			for ctx.Err() == nil {
				seed := seed + runs.Add(1) - 1
				found, ran, err := try(ctx, boot, seed, script(seed, ticks))
				played.Add(int64(ran))
				if found != nil || err != nil && ctx.Err() == nil {
					first.CompareAndSwap(nil, found)
					return err
				}
			}
			return nil
		})
	}
	err := players.Wait()
	return first.Load(), played.Load(), err
}

// try plays some moves, and returns those up to the fault if there is one.
func try(ctx context.Context, boot console.Boot, seed uint64, moves []move) (found *Finding, ran int, err error) {
	log := logOf(seed, moves)
	err = console.Play(ctx, boot, log, log.Len(), nil, func(_ console.Console, ticks int) error {
		ran = ticks
		return nil
	})
	fault, failed := errors.AsType[*console.Fault](err)
	if !failed {
		return nil, ran, err
	}
	found = &Finding{Fault: fault, seed: seed}
	for left := fault.Tick + 1; left > 0; moves = moves[1:] {
		m := move{moves[0].input, min(moves[0].ticks, left)}
		found.moves, left = append(found.moves, m), left-m.ticks
	}
	return found, ran, nil
}
