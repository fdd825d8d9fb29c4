package session

import (
	"bytes"
	"errors"
	"io/fs"

	"vole/machine/replay"
)

// SaveState keeps the present moment, in place of the cart's last state.
func (s *Session) SaveState() {
	if s.timeline == nil || s.goal > 0 {
		return
	}
	name, text := s.saves.State(), s.text(s.logTo(s.timeline.Now()))
	s.Jobs.write(func() {
		if err := s.Storage.Write(name, text()); err != nil {
			s.Notices.Warn("Can't save the state: %v", err)
		} else {
			s.Notices.Show("State saved")
		}
	})
}

// LoadState goes to the saved state. The save on the disk stays as it is.
func (s *Session) LoadState() {
	s.Jobs.finishWrites()
	text, err := s.Storage.Read(s.saves.State())
	if errors.Is(err, fs.ErrNotExist) {
		s.Notices.Show("No state has been saved for this cart.")
		return
	}
	var state *replay.Log
	if err == nil {
		state, err = replay.Parse(s.Storage.Where(s.saves.State()), text)
	}
	if err != nil {
		s.Notices.Warn("Can't load the state: %v", err)
		return
	}
	if s.cart.Mismatch(state) != "" {
		s.Notices.Warn("The state is from another build of this cart, and may not come out the same.")
	}
	// A state from earlier in this run is near one of its snapshots.
	if s.timeline == nil || s.timeline.Len() < state.Len() || !bytes.Equal(s.text(s.logTo(state.Len()))(), s.text(state)()) {
		s.begin(state)
		if s.timeline == nil {
			return
		}
	}
	s.watching = false
	s.seek(state.Len())
	if s.goal > 0 {
		s.Notices.Show("Playing through to the state…")
	} else if s.fault == nil {
		s.Notices.Show("State loaded")
	}
}
