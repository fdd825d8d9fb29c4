package session

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"vole/cart/host/safefile"
	"vole/machine/replay"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/saves"
)

// stored is the cart's last store, as of the present tick.
type stored struct {
	current bool // false once the timeline has moved by anything but a live tick
	count   uint32
	data    []byte
}

func (s *Session) saves() saves.Folder { return saves.Folder(s.Folders.Saves(s.cart.ID)) }

func (s *Session) openSaves() {
	notices := s.Notices
	s.writer = saves.NewWriter(s.saves(), func(_ bool, err error) {
		if err != nil {
			notices.Warn("Can't save: %v", err)
		} else {
			notices.Show("Your other save is kept: see Kept saves in the menu.")
		}
	})
}

func (s *Session) loadSave() []byte {
	s.writer.Flush()
	data, err := s.saves().Load()
	if err != nil {
		s.Notices.Warn("Starting with no save: %v", err)
	}
	return data
}

// noteSave comes before a live tick, and keepSave after it.
func (s *Session) noteSave() {
	switch h := s.Hardware(); {
	case s.timeline.Now() == 0: // what the cart stored in New counts with its first tick
		s.stored = stored{true, 0, s.setup.Save}
	case !s.stored.current:
		s.stored = stored{true, h.Stores, bytes.Clone(h.Saved())}
	}
}

func (s *Session) keepSave() {
	if h := s.Hardware(); h.Stores != s.stored.count && !s.Guest() {
		parent := s.stored.data
		s.stored = stored{true, h.Stores, bytes.Clone(h.Saved())}
		s.writer.Store(parent, s.stored.data)
	}
}

// KeptSaves lists the saves that going back would have replaced.
func (s *Session) KeptSaves() []saves.Kept {
	if s.Guest() {
		return nil
	}
	return s.saves().Kept()
}

// RestoreSave restarts the cart from a kept save.
func (s *Session) RestoreSave(kept saves.Kept) {
	s.writer.Flush()
	if err := s.saves().Restore(kept); err != nil {
		s.Notices.Warn("Can't bring the save back: %v", err)
		return
	}
	s.Restart()
	s.Notices.Show("That save is back, and the one before it is kept.")
}

func (s *Session) statePath() string { return filepath.Join(string(s.saves()), "state.replay") }

// SaveState keeps the present moment, in place of the cart's last state.
func (s *Session) SaveState() {
	if s.timeline == nil || s.goal > 0 {
		return
	}
	path, text := s.statePath(), s.text(s.logTo(s.timeline.Now()))
	s.Jobs.write(func() {
		err := folders.Make(path)
		if err == nil {
			err = safefile.Write(path, text())
		}
		if err != nil {
			s.Notices.Warn("Can't save the state: %v", err)
		} else {
			s.Notices.Show("State saved")
		}
	})
}

// LoadState goes to the saved state. The save on the disk stays as it is.
func (s *Session) LoadState() {
	s.Jobs.finishWrites()
	if _, err := os.Stat(s.statePath()); errors.Is(err, fs.ErrNotExist) {
		s.Notices.Show("No state has been saved for this cart.")
		return
	}
	state, err := replay.Read(s.statePath())
	if err != nil {
		s.Notices.Warn("Can't load the state: %v", err)
		return
	}
	if s.cart.Mismatch(state) != "" {
		s.Notices.Warn("The state is from another build of this cart, and may not come out the same.")
	}
	// A state from earlier in this run is near one of its snapshots.
	if s.timeline == nil || s.timeline.Len() < state.Len() || !bytes.Equal(s.text(s.logTo(state.Len()))(), s.text(state)()) {
		if s.begin(state); s.timeline == nil {
			return
		}
	}
	s.watching = false
	if s.seek(state.Len()); s.goal > 0 {
		s.Notices.Show("Playing through to the state…")
	} else if s.fault == nil {
		s.Notices.Show("State loaded")
	}
}
