package session

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"vole/cart/host/timeline"
	"vole/machine/replay"
)

// SaveState keeps the present moment, in place of the cart's last state.
func (s *Session) SaveState() {
	if s.timeline == nil || s.goal > 0 {
		return
	}
	name, text, moment := s.saves.State(), s.text(s.logTo(s.timeline.Now())), s.timeline.Moment()
	s.Jobs.write(func() {
		saved := stateFile{replay: text(), moment: moment}
		if s.writeSnapshot(name, saved) == nil {
			s.Notices.Show("State saved")
		} else if err := s.Storage.Write(name, saved.encode()); err != nil {
			s.Notices.Warn("Can't save the state: %v", err)
		} else if moment.Snapshot != nil {
			s.Notices.Show("State saved. There is room only for its replay, so it will be slower to load.")
		} else {
			s.Notices.Show("State saved")
		}
	})
}

// writeSnapshot writes a state with its snapshot, if it has one and there is room.
func (h *Host) writeSnapshot(name string, saved stateFile) (err error) {
	const bestShrinking = 32 // a larger snapshot than this allows isn't worth the time to compress
	room := replay.MaxSize
	if h.StateRoom > 0 {
		room = h.StateRoom
	}
	if saved.moment.Snapshot == nil || saved.moment.Snapshot.Size(nil)/bestShrinking > room {
		return errors.ErrUnsupported
	}
	saved.snapshot, err = saved.moment.Snapshot.MarshalBinary()
	if err != nil {
		return err
	}
	data := saved.encode()
	if len(data) > room {
		return errors.ErrUnsupported
	}
	return h.Storage.Write(name, data)
}

// readState returns the cart's state and its replay.
func (s *Session) readState() (saved stateFile, log *replay.Log, err error) {
	name := s.saves.State()
	data, err := s.Storage.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		name = s.saves.FirstState()
		saved.replay, err = s.Storage.Read(name)
	} else if err == nil {
		saved, err = decodeState(data)
		if err != nil {
			err = fmt.Errorf("%s: %w", s.Storage.Where(name), err)
		}
	}
	if err != nil {
		return saved, nil, err
	}
	log, err = replay.Parse(s.Storage.Where(name), saved.replay)
	return saved, log, err
}

// LoadState goes to the saved state. The save on the disk stays as it is.
func (s *Session) LoadState() {
	s.Jobs.finishWrites()
	saved, log, err := s.readState()
	if errors.Is(err, fs.ErrNotExist) {
		s.Notices.Show("No state has been saved for this cart.")
		return
	} else if err != nil {
		s.Notices.Warn("Can't load the state: %v", err)
		return
	}
	if s.timeline == nil || s.CatchingUp() { // the state is for the new build
		s.begin(log)
		if s.timeline == nil {
			return
		}
	}
	// A state from earlier in this run leaves it its history.
	samePast := s.timeline.Len() >= log.Len() && bytes.Equal(s.text(s.logTo(log.Len()))(), s.text(log.Clone())())
	switch {
	case s.cart.Mismatch(log) != "":
		s.Notices.Warn("The state is from another build of this cart, and may not come out the same.")
	case len(saved.snapshot) > 0:
		if err := s.jump(log, saved, samePast); err != nil {
			s.Notices.Warn("Using the state's replay: %v", err)
		} else {
			samePast = true
		}
	}
	if !samePast || log.Len() < s.timeline.First() {
		s.begin(log)
		if s.timeline == nil {
			return
		}
	}
	s.watching = false
	s.seek(log.Len())
	if s.goal > 0 {
		s.Notices.Show("Playing through to the state…")
	} else if s.fault == nil {
		s.Notices.Show("State loaded")
	}
}

// jump goes to a state's snapshot.
func (s *Session) jump(log *replay.Log, saved stateFile, samePast bool) (err error) {
	moment := timeline.Moment{Tick: min(saved.moment.Tick, log.Len()), Cost: saved.moment.Cost, Carried: saved.moment.Carried}
	moment.Snapshot, err = s.timeline.Console().ReadSnapshot(saved.snapshot)
	if err != nil {
		return err
	}
	if !samePast || moment.Carried || s.timeline.First() > 0 {
		s.stopRecording()
	}
	s.setup, s.fields = log.Setup, fields{}
	return s.timeline.Jump(log, moment, samePast)
}
