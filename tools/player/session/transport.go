package session

import (
	"context"
	"time"

	"vole/audio"
	"vole/cart/host/console"
	"vole/machine"
)

const (
	// TimesKept is the number of ticks whose times are remembered.
	TimesKept = 120

	stepRepeat    = 20                    // ticks that a key is held before stepping repeats
	seekBudget    = 40 * time.Millisecond // of a frame; a longer seek goes on in the next
	fastBudget    = 12 * time.Millisecond
	longestRewind = 2 * time.Second // of replaying, for one step of a key that is held
)

// Controls are the player's hands in one tick.
type Controls struct {
	Input         machine.Input
	Back, Forward bool // held: rewind and fast-forward, or step while paused
}

// Motion is how a session is moving through time.
type Motion int

// The motions.
const (
	Playing Motion = iota
	Watching
	Paused
	Rewinding
	Hurrying
	Seeking
	Away // held until the player comes back to the window
)

// Status is what there is to show of a session.
type Status struct {
	Motion   Motion
	Now, Len int // ticks; while Seeking, Len is the goal
	Recorded int // ticks, or -1 when not recording
	Seed     uint64
	History  int // bytes
	// Times is a ring: those of tick n are at n%TimesKept.
	Times *[TimesKept]console.Times
	Costs Costs // while the session is sampling
}

// Status returns the present status.
func (s *Session) Status() Status {
	status := Status{Recorded: -1, Times: &s.times, Costs: s.sampling.costs}
	if s.timeline == nil {
		return status
	}
	status.Now, status.Len = s.timeline.Now(), s.timeline.Len()
	status.Seed, status.History = s.setup.Seed, s.timeline.HistorySize()
	if s.recordStart >= 0 {
		status.Recorded = max(status.Now-s.recordStart, 0)
	}
	switch {
	case s.goal > 0:
		status.Motion, status.Len = Seeking, s.goal
	case s.paused:
		status.Motion = Paused
	case s.back > 0:
		status.Motion = Rewinding
	case s.forward > 0:
		status.Motion = Hurrying
	case s.watching:
		status.Motion = Watching
	}
	return status
}

// TogglePause pauses the game, or lets it go on.
func (s *Session) TogglePause() { s.paused = !s.paused }

// Resume lets a paused game go on.
func (s *Session) Resume() { s.paused = false }

// Tick is a sixtieth of a second of the player's time. It returns the sound to play, if any.
func (s *Session) Tick(c Controls) *audio.Block {
	s.back, s.forward = heldFor(s.back, c.Back), heldFor(s.forward, c.Forward)
	switch {
	case s.timeline == nil || s.reloading.failure != nil:
		return nil
	case s.goal > 0:
		s.seek(s.goal)
		return nil
	case s.back > 0:
		s.rewind()
		return nil
	case s.fault != nil:
		return nil
	case s.watching && pressesAnything(&c.Input):
		s.paused = false
		s.takeOver("You have taken over.")
	}
	if s.paused {
		if !steps(s.forward) {
			return nil
		}
		if s.timeline.Now() < s.timeline.Len() && !pressesAnything(&c.Input) {
			return s.again()
		}
		return s.advance(c.Input)
	}
	sound := s.advance(c.Input)
	c.Input = c.Input.Lasting()
	for n, start := 1, time.Now(); s.forward > 0 && n < speed(s.forward)*2 && sound != nil && time.Since(start) < fastBudget; n++ {
		sound = s.advance(c.Input)
	}
	return sound
}

func heldFor(ticks int, held bool) int {
	if held {
		return ticks + 1
	}
	return 0
}

// steps reports whether a key that has been held so long steps in this tick.
func steps(held int) bool { return held == 1 || held > stepRepeat && held%3 == 0 }

// speed is the ticks of rewinding in a tick. It doubles every two seconds, up to 8.
func speed(held int) int { return 2 << min(held/120, 2) }

func pressesAnything(in *machine.Input) bool {
	tilted := func(amount int8) bool { return amount > 64 || amount < -64 } // further than a worn stick drifts
	for _, pad := range in.Pads {
		if pad.Buttons != 0 || tilted(pad.Left.X) || tilted(pad.Left.Y) {
			return true
		}
	}
	return in.Pointer.Buttons != 0 || in.Text[0] != 0 || in.MenuItem != 0
}

func (s *Session) takeOver(why string) {
	s.watching = false
	s.Notices.Show("%s This run leaves your save alone.", why)
}

func (s *Session) advance(in machine.Input) *audio.Block {
	if s.watching && s.timeline.Now() >= s.timeline.Len() {
		s.takeOver("The replay has ended.")
	}
	if s.watching {
		return s.again()
	}
	return s.live(in)
}

// again plays the log's next tick.
func (s *Session) again() *audio.Block {
	s.stored.current = false
	return s.run(s.timeline.Step)
}

func (s *Session) live(in machine.Input) *audio.Block {
	now := s.timeline.Now()
	s.reloading.shared = min(s.reloading.shared, now)
	s.recordStart = min(s.recordStart, now)
	s.noteSave()
	screenshots := s.Hardware().Screenshots
	sound := s.run(func() error { return s.timeline.Tick(in) })
	if sound != nil {
		s.keepSave()
		if s.Hardware().Screenshots != screenshots {
			s.grantScreenshot()
		}
	}
	return sound
}

func (s *Session) rewind() {
	ticks := speed(s.back)
	if s.paused {
		ticks = 1
		if !steps(s.back) {
			return
		}
	}
	now, first := s.timeline.Now(), max(s.timeline.First(), 1) // nothing has been drawn at tick 0
	goal := max(now-ticks, first)
	switch {
	case now < first, now == first && s.fault == nil:
		if first > 1 && (s.back == 1 || !s.halted) {
			s.Notices.Show("This build's past begins here. F5 can have a reload replay all of it.")
		}
		s.halted = true
	case s.back > 1 && s.timeline.CostTo(goal) > longestRewind:
		if !s.halted {
			s.Notices.Show("Going further back means a long replay. Press the key again to start it.")
		}
		s.halted = true
	default:
		s.halted = false
		s.seek(goal)
	}
}

// seek heads for a tick. If that takes long it returns part-way, so that the window stays alive.
func (s *Session) seek(tick int) {
	ctx, cancel := context.WithTimeout(context.Background(), seekBudget)
	defer cancel()
	s.goal, s.stored.current = tick, false
	err := s.timeline.Seek(ctx, tick)
	if err == nil {
		s.goal = 0
	}
	s.settle(err)
}
