package session

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"vole/cart/host/console"
	"vole/machine/replay"
	"vole/tools/internal/plain"
)

// Crash is a cart's fault, with the replay that reproduces it.
type Crash struct {
	*console.Fault
	Replay string // the file's path, or "" if it couldn't be written
}

// Unwrap returns the fault.
func (c *Crash) Unwrap() error { return c.Fault }

// fail stops the game, and tells the terminal why and how to see it again.
func (s *Session) fail(err error, log *replay.Log) {
	s.fault = err
	s.Notices.Print("%v", err)
	crash := new(Crash)
	if !errors.As(err, &crash.Fault) {
		return
	}
	s.fault = crash
	for i, call := range crash.Calls {
		if i > 0 {
			s.Notices.Print("\tfrom %s:%d, in %s", call.File, call.Line, call.Function)
		}
	}

	crash.Replay = s.KeepReplay(log)
}

// KeepReplay stores a replay of something that went wrong, for a user who has a
// terminal, and prints how to play it. It returns the file's path, or "".
func (s *Session) KeepReplay(log *replay.Log) (path string) {
	if !s.KeepsCrashes {
		return ""
	}
	// Named by its contents, the same crash is one file however often it happens.
	text := s.text(log)()
	sum := sha256.Sum256(text)
	name := fmt.Sprintf("crashes/%s-%x.replay", plain.FileName(s.cart.Title), sum[:5])
	if err := s.Storage.Write(name, text); err != nil {
		s.Notices.Warn("Can't save a replay of it: %v", err)
		return ""
	}
	path = s.Storage.Where(name)
	s.Notices.Print("To see it again:\n\tvole run %s --input %s", plain.Argument(s.cart.Name), plain.Argument(path))
	if note := s.carriedNote(); note != "" {
		s.Notices.Print("%s", note)
	}
	return path
}
