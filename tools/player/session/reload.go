package session

import (
	"context"
	"errors"
	"time"

	"vole/cart/host/timeline"
	"vole/machine/replay"
	"vole/tools/player"
	"vole/tools/player/saves"
)

const (
	// ReplayLimit is the longest that a reload may spend replaying.
	ReplayLimit = 2 * time.Second
	// After this much of a replay, one that is clearly too long is given up early.
	replaySample = 300 * time.Millisecond
)

var errTooLong = errors.New("the replay takes too long")

// reloading is the state of live reload.
type reloading struct {
	restarts bool  // each reload starts from the save, in place of replaying
	failure  error // of the last build

	// While a new build catches up in the background:
	next   *player.Cart
	result chan caughtUp
	cancel context.CancelFunc
	shared int // the ticks that its log and the live one are sure to have in common
}

type caughtUp struct {
	timeline *timeline.Timeline // nil if the cart didn't start
	err      error
}

// ToggleReloadMode switches between replaying and restarting on a reload.
func (s *Session) ToggleReloadMode() {
	s.reloading.restarts = !s.reloading.restarts
	if s.reloading.restarts {
		s.Notices.Show("Each reload restarts from the cart's save.")
	} else {
		s.Notices.Show("Each reload replays to the same tick.")
	}
}

// CatchingUp reports whether a new build is replaying in the background.
func (s *Session) CatchingUp() bool { return s.reloading.result != nil }

// BuildFailed reports whether the Problem is a new build's, so that the old one could play on.
func (s *Session) BuildFailed() bool { return s.reloading.failure != nil }

// Dismiss lets the old build play on after a new one failed.
func (s *Session) Dismiss() { s.reloading.failure = nil }

// Reload takes a new build of the cart, or the error of one.
func (s *Session) Reload(reload player.Reload) {
	s.abandonCatchUp()
	r := &s.reloading
	r.failure = reload.Err
	switch {
	case reload.Err != nil:
		s.Notices.Print("%v", reload.Err)
	case r.restarts || s.timeline == nil || reload.Cart.ID != s.cart.ID:
		s.restartAs(reload.Cart)
		s.Notices.Show("Reloaded and restarted")
	default:
		ctx, cancel := context.WithCancel(context.Background())
		result := make(chan caughtUp, 1)
		r.next, r.result, r.cancel, r.shared = reload.Cart, result, cancel, s.timeline.Len()
		log, goal := s.timeline.Log(), s.reloadGoal()
		go func() { result <- s.catchUp(ctx, reload.Cart, log, goal) }()
	}
}

// reloadGoal returns the tick that a new build should get to.
func (s *Session) reloadGoal() int {
	switch {
	case s.goal > 0:
		return s.goal
	case s.fault == nil:
		return s.timeline.Now()
	case s.watching:
		return s.timeline.Now() + 1
	}
	return s.timeline.Len() // which a bad build may have failed short of
}

// catchUp runs in the background.
func (h *Host) catchUp(ctx context.Context, cart *player.Cart, log *replay.Log, goal int) caughtUp {
	t, err := timeline.New(cart.Boot, log, h.Output)
	if err != nil {
		return caughtUp{nil, err}
	}
	seek := func(limit time.Duration) error {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return t.Seek(ctx, goal)
	}
	err = seek(replaySample)
	if errors.Is(err, context.DeadlineExceeded) && replaySample*time.Duration(goal) < 2*ReplayLimit*time.Duration(t.Now()) {
		err = seek(ReplayLimit - replaySample)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = errTooLong
	}
	return caughtUp{t, err}
}

// Poll switches to a new build once it has caught up. Call it each tick, also while the game is held.
func (s *Session) Poll() {
	r := &s.reloading
	var caught caughtUp
	select {
	case caught = <-r.result:
	default:
		return
	}
	r.cancel()
	r.result = nil
	switch {
	case caught.timeline == nil:
		r.failure = caught.err
		s.Notices.Print("%v", caught.err)
	case errors.Is(caught.err, errTooLong):
		caught.timeline.Close()
		s.restartAs(r.next)
		s.Notices.Show("Reloaded and restarted: replaying would take over %.0f s.", ReplayLimit.Seconds())
	default:
		s.adopt(r.next, caught)
	}
}

// adopt gives the new timeline what was played while it caught up, and switches to it.
func (s *Session) adopt(cart *player.Cart, caught caughtUp) {
	t, err := caught.timeline, caught.err
	log, goal, shared := s.timeline.Log(), s.reloadGoal(), s.reloading.shared
	if err == nil && shared < log.Len() {
		err = t.Seek(context.Background(), shared)
		t.Console().SetOutput(nil)
		for err == nil && t.Now() < log.Len() {
			err = t.Tick(log.At(t.Now()))
		}
		t.Console().SetOutput(s.Output)
	}
	s.end()
	s.become(cart)
	s.timeline = t
	if err != nil {
		s.settle(err)
		return
	}
	s.seek(goal)
	s.Notices.Show("Reloaded at tick %d", goal)
}

func (s *Session) restartAs(cart *player.Cart) {
	s.end()
	s.become(cart)
	s.restart(s.setup.Seed)
}

// become makes a new build the session's cart.
func (s *Session) become(cart *player.Cart) {
	old, folder := s.cart, s.saves.For(cart)
	if cart.ID != old.ID {
		folder, _ = saves.Find(s.Storage, cart) // another game's save can be copied from the menu
	}
	s.cart = cart
	s.writer.Close()
	s.openSaves(folder)
	s.tellNotes(old.Notes)
}

// abandonCatchUp stops a new build's replay.
func (s *Session) abandonCatchUp() {
	r := &s.reloading
	if r.result == nil {
		return
	}
	r.cancel()
	go func(result <-chan caughtUp) {
		if caught := <-result; caught.timeline != nil {
			caught.timeline.Close()
		}
	}(r.result)
	r.result = nil
}
