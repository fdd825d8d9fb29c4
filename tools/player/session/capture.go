package session

import (
	"context"
	"path/filepath"
	"time"

	"vole/cart/host/safefile"
	"vole/gfx/picture"
	"vole/machine"
	"vole/tools/capture"
	"vole/tools/internal/plain"
	"vole/tools/player/desktop/folders"
)

const (
	// ClipSeconds is the length of what SaveClip saves.
	ClipSeconds = 30
	// MaxCartScreenshots is how many screenshots a cart is granted in a session.
	MaxCartScreenshots = 20
)

// capturePath returns a name for a new file. It can be taken by the time that the file is ready.
func (s *Session) capturePath(extension string) string {
	return filepath.Join(s.Folders.Captures, plain.FileName(s.cart.Title)+time.Now().Format("-20060102-150405.")+extension)
}

// announce makes the folder for path, has save write the file, and says how that went.
func (s *Session) announce(what, path string, save func() (string, error)) {
	err := folders.Make(path)
	if err == nil {
		path, err = save()
	}
	if err != nil {
		s.Notices.Warn("Can't save the %s: %v", what, err)
	} else {
		s.Notices.Tell("Saved %s", s.Folders.Short(path))
	}
}

// Screenshot saves the cart's screen.
func (s *Session) Screenshot() {
	if s.timeline == nil {
		return
	}
	screen, path := picture.Screen(&s.Hardware().Graphics, 1), s.capturePath("png")
	options := capture.Options{Scale: s.Settings.CaptureSize, KeepExisting: true}
	s.Jobs.write(func() {
		s.announce("screenshot", path, func() (string, error) { return capture.SavePNG(path, screen, options) })
	})
}

func (s *Session) grantScreenshot() {
	s.granted++
	if s.granted <= MaxCartScreenshots {
		s.Screenshot()
	} else if s.granted == MaxCartScreenshots+1 {
		s.Notices.Warn("The cart has had its %d screenshots, and gets no more.", MaxCartScreenshots)
	}
}

// SaveReplay saves the run up to now, and through the tick of a fault.
func (s *Session) SaveReplay() {
	if s.timeline == nil {
		return
	}
	end := s.timeline.Now()
	if s.fault != nil {
		end++
	}
	path, text := s.capturePath("replay"), s.text(s.logTo(end))
	s.Jobs.write(func() {
		s.announce("replay", path, func() (string, error) { return safefile.WriteNew(path, text()) })
	})
}

// ToggleRecording starts a recording, or ends and saves it. What is rewound is cut from it.
func (s *Session) ToggleRecording() {
	if s.recordStart >= 0 {
		s.stopRecording()
	} else if s.canRecord() {
		s.recordStart = s.timeline.Now()
	}
}

// SaveClip saves a recording of the last ClipSeconds.
func (s *Session) SaveClip() {
	if s.canRecord() {
		s.record(max(s.timeline.Now()-ClipSeconds*machine.TicksPerSecond, 0))
	}
}

func (s *Session) canRecord() bool {
	err := capture.CheckFormat("recording." + s.Settings.Recording)
	if err != nil {
		s.Notices.Warn("Can't record: %v", err)
	}
	return err == nil && s.timeline != nil
}

func (s *Session) stopRecording() {
	if s.recordStart >= 0 {
		s.record(s.recordStart)
		s.recordStart = -1
	}
}

// record replays from a tick until now on another console, into an encoder.
func (s *Session) record(from int) {
	if from >= s.timeline.Now() {
		s.Notices.Show("Nothing was recorded: no time has passed.")
		return
	}
	source := capture.Play(s.timeline.Branch(from), s.timeline.Log(), from, s.timeline.Now())
	path := s.capturePath(s.Settings.Recording)
	options := capture.Options{Scale: s.Settings.CaptureSize, KeepExisting: true, Background: true}
	s.Jobs.record(func(ctx context.Context) {
		s.announce("recording", path, func() (string, error) { return capture.Record(ctx, path, source, options) })
	})
}
