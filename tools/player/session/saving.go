package session

import (
	"bytes"
	"slices"
	"strings"

	"vole/tools/player/saves"
)

// stored is the cart's last store, as of the present tick.
type stored struct {
	current bool // false once the timeline has moved by anything but a live tick
	count   uint32
	data    []byte
}

// skippedAhead reports whether the start value "map" began the session, or the run of a
// state that it has loaded. Such a run reads the user's save, and never writes it.
func (s *Session) skippedAhead() bool {
	namesMap := func(value string) bool { return strings.HasPrefix(value, "map=") }
	return slices.ContainsFunc(s.options.Values, namesMap) || slices.ContainsFunc(s.setup.Values, namesMap)
}

func (s *Session) openSaves(folder saves.Folder) {
	if !s.Guest() && !s.skippedAhead() {
		_ = folder.Claim() // the first store claims it too, and says so if it can't
	}
	notices := s.Notices
	s.saves, s.writer = folder, saves.NewWriter(folder, func(_ bool, err error) {
		if err != nil {
			notices.Warn("Can't save: %v", err)
		} else {
			notices.Show("Your other save is kept: see Saves in the menu.")
		}
	})
}

func (s *Session) loadSave() []byte {
	s.writer.Flush()
	data, err := s.saves.Load()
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
	switch h := s.Hardware(); {
	case h.Stores == s.stored.count || s.Guest():
	case !s.skippedAhead():
		parent := s.stored.data
		s.stored = stored{true, h.Stores, bytes.Clone(h.Saved())}
		s.writer.Store(parent, s.stored.data)
	case !s.toldUnsaved:
		s.toldUnsaved = true
		s.Notices.Show("Started in a map, so this run isn't saved.")
	}
}

// FlushSave writes any save that is waiting.
func (s *Session) FlushSave() { s.writer.Flush() }

// KeptSaves lists the saves that were displaced.
func (s *Session) KeptSaves() []saves.Kept { return s.saves.Kept() }

// OtherSaves lists the saves of other games with this one's id.
func (s *Session) OtherSaves() []saves.Other { return s.saves.Others(s.cart) }

// RestoreSave restarts the cart from a kept save.
func (s *Session) RestoreSave(kept saves.Kept) {
	s.replaceSave(func() error { return s.saves.Restore(kept) })
}

// ImportSave restarts the cart from the save that load gives.
func (s *Session) ImportSave(load func() ([]byte, error)) {
	s.replaceSave(func() error {
		data, err := load()
		if err == nil {
			_, err = s.saves.Store(nil, data)
		}
		return err
	})
}

func (s *Session) replaceSave(replace func() error) {
	s.writer.Flush()
	if err := replace(); err != nil {
		s.Notices.Warn("Can't use that save: %v", err)
		return
	}
	s.Restart()
	s.Notices.Show("Restarted from that save. The one before it is kept.")
}

// ExportSave gives the user the save as a file, which ImportSave takes on any computer.
func (s *Session) ExportSave() {
	s.writer.Flush()
	data, err := s.saves.Load()
	if err == nil && len(data) == 0 {
		s.Notices.Show("This game has no save yet.")
		return
	}
	s.handOver("save", "save", func() ([]byte, error) { return saves.Encode(data), err })
}
