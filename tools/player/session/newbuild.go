package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/timeline"
	"vole/machine/replay"
	"vole/tools/player"
)

// A newBuild starts and replays in the background, while the old one plays on.
type newBuild struct {
	cart     *player.Cart
	output   io.Writer
	ctx      context.Context
	cancel   context.CancelFunc
	done     chan struct{}      // at the end of each run
	err      error              // of that run
	timeline *timeline.Timeline // the session's to use between runs; nil if the cart didn't start

	shown   console.Supervisor // takes over once the build is the one that is played
	forward atomic.Bool

	reached, goal atomic.Int64
	delay         atomic.Pointer[console.Delay] // of a long tick, until the session has told of it
	told          bool
}

func (s *Session) startBuild(cart *player.Cart) *newBuild {
	b := &newBuild{cart: cart, output: s.Output, done: make(chan struct{}, 1), shown: s.supervisor()}
	b.ctx, b.cancel = context.WithCancel(context.Background())
	return b
}

// supervise lets a tick take any time, until the next save.
func (b *newBuild) supervise(d console.Delay) (stop bool) {
	if b.forward.Load() {
		return b.shown(d)
	}
	if d.Waited >= LongWait {
		b.delay.Store(&d)
	}
	return b.ctx.Err() != nil
}

func (b *newBuild) bringForward() {
	b.forward.Store(true)
	b.cancel()
}

// run heads for a tick of a log, whose first ticks are the same as in the last run's.
func (b *newBuild) run(log *replay.Log, shared, goal int) {
	goal = min(goal, log.Len())
	b.goal.Store(int64(goal))
	go func() {
		b.err = b.replay(log, shared, goal)
		b.done <- struct{}{}
	}()
}

func (b *newBuild) replay(log *replay.Log, shared, goal int) (err error) {
	const reportEvery = 50 * time.Millisecond
	if b.timeline == nil {
		b.timeline, err = timeline.New(b.cart.Supervised(b.supervise), log, b.output)
	} else {
		err = b.timeline.Follow(log, shared)
	}
	for err == nil && b.timeline.Now() != goal {
		slice, cancel := context.WithTimeout(b.ctx, reportEvery)
		err = b.timeline.Seek(slice, goal)
		cancel()
		b.reached.Store(int64(b.timeline.Now()))
		if errors.Is(err, context.DeadlineExceeded) {
			err = nil
		}
	}
	return err
}

// abandon stops the run that is under way, and frees the build after it.
func (b *newBuild) abandon() {
	b.cancel()
	go func() {
		<-b.done
		if b.timeline != nil {
			b.timeline.Close()
		}
	}()
}

// Replayed returns how far a new build has got in the background, in percent.
func (s *Session) Replayed() int {
	b := s.reloading.next
	if b == nil {
		return 0
	}
	return int(min(100*b.reached.Load()/max(b.goal.Load(), 1), 100))
}

// tellOfDelay says where a new build is, the first time that it is long in one tick.
func (s *Session) tellOfDelay() {
	b := s.reloading.next
	d := b.delay.Load()
	if d == nil || b.told {
		return
	}
	b.told = true
	when, where := fmt.Sprintf("at tick %d", d.Tick), ""
	if d.Tick == console.Starting {
		when = "starting"
	}
	if len(d.Calls) > 0 {
		where = fmt.Sprintf(", in %s:%d", d.Calls[0].File, d.Calls[0].Line)
	}
	s.Notices.Warn("The new build is still %s%s. The next save stops it.", when, where)
}
