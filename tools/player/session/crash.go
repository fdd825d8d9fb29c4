package session

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"vole/cart/host/console"
	"vole/cart/host/safefile"
	"vole/machine/replay"
	"vole/tools/internal/plain"
	"vole/tools/player/desktop/folders"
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

	// Named by its contents, the same crash is one file however often it happens.
	text := s.text(log)()
	sum := sha256.Sum256(text)
	path := filepath.Join(s.Folders.Crashes(), fmt.Sprintf("%s-%x.replay", plain.FileName(s.cart.Title), sum[:5]))
	if err = folders.Make(path); err == nil {
		err = safefile.Write(path, text)
	}
	if err != nil {
		s.Notices.Warn("Can't save a replay of the crash: %v", err)
		return
	}
	crash.Replay = path
	s.Notices.Print("To see it again:\n\tvole run %s --input %s", argument(s.cart.Name), argument(path))
}

var needsQuotes = regexp.MustCompile(`[^\w./:-]`)

// argument returns text as one word of a command, for a Unix shell or PowerShell.
func argument(text string) string {
	if strings.HasPrefix(text, "-") {
		text = "./" + text
	}
	switch {
	case !needsQuotes.MatchString(text):
		return text
	case runtime.GOOS == "windows":
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
