package session

import (
	"errors"

	"vole/cart/host/console"
	"vole/cart/host/timeline"
	"vole/machine/replay"
)

// This file is for a shell that keeps the states and the past itself.

// Snapshot returns the present moment or, after a fault, the last that was kept. It is nil if there is none.
func (s *Session) Snapshot() *console.Snapshot {
	if s.timeline == nil {
		return nil
	}
	return s.timeline.Moment().Snapshot
}

// Restore goes to a snapshot's bytes, which can be untrusted. The run's past is
// then unknown, so it has no true replay. The save on the disk stays as it is.
func (s *Session) Restore(data []byte) error {
	if s.timeline == nil {
		return errors.New("the cart hasn't started")
	}
	snapshot, err := s.timeline.Console().ReadSnapshot(data)
	if err != nil {
		return err
	}
	log := &replay.Log{Setup: s.setup}
	log.Resize(max(s.timeline.Now(), 1)) // tick 0 would mean that the cart has the save that it began with
	if err := s.timeline.Jump(log, timeline.Moment{Snapshot: snapshot, Tick: log.Len(), Carried: true}, false); err != nil {
		return err
	}
	s.fault, s.stored = nil, stored{}
	return nil
}

// Forget frees the memory that rewinding would need.
func (s *Session) Forget() {
	if s.timeline != nil {
		s.timeline.Forget()
	}
}
