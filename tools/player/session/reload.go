package session

import (
	"context"
	"errors"
	"time"

	"vole/machine"
	"vole/machine/rom"
	"vole/tools/player"
	"vole/tools/player/saves"
)

// ReplayLimit is the longest that a run's ticks may have taken for a reload to replay them unasked.
const ReplayLimit = 2 * time.Second

// A reloadMode says what a new build does about the run so far.
type reloadMode int

const (
	keepPlace reloadMode = iota // replays a short run, and carries the game of a long one
	restart
	replayAll
	reloadModes
)

// reloading is the state of live reload.
type reloading struct {
	mode    reloadMode
	failure error // of the last build

	// While a new build starts or catches up in the background:
	next    *newBuild
	carries bool // it only starts, and is then given the game
	shared  int  // the ticks that its log and the live one are sure to have in common
	behind  int  // by how many ticks, when it last set out
}

// NextReloadMode changes what a reload does.
func (s *Session) NextReloadMode() {
	s.reloading.mode = (s.reloading.mode + 1) % reloadModes
	s.Notices.Show("%s", [...]string{
		keepPlace: "Each reload keeps your place.",
		restart:   "Each reload restarts from the cart's save.",
		replayAll: "Each reload replays the whole run, however long.",
	}[s.reloading.mode])
}

// CatchingUp reports whether a new build is starting or replaying in the background.
func (s *Session) CatchingUp() bool { return s.reloading.next != nil }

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
	case r.mode == restart || s.timeline == nil || reload.Cart.ID != s.cart.ID:
		s.restartAs(reload.Cart)
		s.Notices.Show("Reloaded and restarted")
	default:
		r.next, r.shared = s.startBuild(reload.Cart), s.timeline.Len()
		r.carries = r.mode == keepPlace && (s.timeline.Cost() > ReplayLimit || s.timeline.First() > 0)
		r.behind = s.reloadGoal()
		if r.carries {
			r.behind = 0
		}
		r.next.run(s.timeline.Log(), r.shared, r.behind)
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

// Poll switches to a new build once it has caught up. Call it each tick, also while the game is held.
func (s *Session) Poll() {
	r := &s.reloading
	if r.next == nil {
		return
	}
	select {
	case <-r.next.done:
	default:
		s.tellOfDelay()
		return
	}
	t, err, goal := r.next.timeline, r.next.err, s.reloadGoal()
	if t == nil {
		r.next.cancel()
		r.failure, r.next = err, nil
		s.Notices.Print("%v", err)
		return
	}
	behind := goal - min(t.Now(), r.shared)
	switch {
	case r.carries:
		r.carries = false
		if err := s.carry(goal); err != nil {
			s.Notices.Tell("Replaying the whole run, since the game can't be carried over: %v.", err)
			s.replayOn(goal)
			return
		}
		s.adopt()
		s.seek(goal)
		s.Notices.Show("Reloaded, with the game carried over")
	case err == nil && behind > machine.TicksPerSecond && behind < r.behind: // it is gaining on the old build
		s.replayOn(goal)
	default:
		failed := err != nil && t.Now() < r.shared // and not on input that has been taken back since
		if cause := t.Follow(s.timeline.Log(), r.shared); cause != nil {
			failed, err = true, cause
		}
		s.adopt()
		if failed {
			s.settle(err)
			return
		}
		s.seek(goal)
		s.Notices.Show("Reloaded at tick %d", goal)
	}
}

// replayOn has the new build replay what it hasn't yet.
func (s *Session) replayOn(goal int) {
	r := &s.reloading
	r.behind = goal - min(r.next.timeline.Now(), r.shared)
	r.next.run(s.timeline.Log(), r.shared, goal)
	r.shared = s.timeline.Len()
}

// carry gives the new build the old one's game.
func (s *Session) carry(goal int) error {
	const brief = 200 * time.Millisecond
	now := s.timeline.Now()
	from := now
	if s.paused && from == goal && from > s.timeline.First() && s.timeline.CostTo(from-1) < brief {
		from-- // so that the screen is the new build's
	}
	next, ctx := s.reloading.next, context.Background()
	err := s.timeline.Seek(ctx, from) // which undoes a tick that failed
	if err == nil {
		err = next.timeline.Carry(s.timeline, romOf(s.cart), romOf(next.cart))
	}
	if err != nil {
		return errors.Join(err, s.timeline.Seek(ctx, now))
	}
	return nil
}

func romOf(cart *player.Cart) *rom.ROM {
	if cart.File == nil {
		return rom.None()
	}
	r, _ := rom.Open(cart.File.ROM) // it has been opened before
	return r
}

// adopt switches to the new build.
func (s *Session) adopt() {
	next := s.reloading.next
	s.reloading.next = nil
	next.bringForward()
	s.end()
	s.become(next.cart)
	s.timeline = next.timeline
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
	if next := s.reloading.next; next != nil {
		next.abandon()
	}
	s.reloading.next = nil
}
