package session

import (
	"bytes"
	"context"
	"time"

	"vole/cart/host/console"
	"vole/gfx/picture"
	"vole/machine"
	"vole/tools/capture"
	"vole/tools/internal/plain"
)

const (
	// ClipSeconds is the length of what SaveClip saves.
	ClipSeconds = 30
	// MaxCartScreenshots is how many screenshots a cart is granted in a session.
	MaxCartScreenshots = 20
)

// captureName returns a name for a new file.
func (s *Session) captureName(extension string) string {
	return plain.FileName(s.cart.Title) + time.Now().Format("-20060102-150405.") + extension
}

// announce says how the writing of a file went.
func (s *Session) announce(what, where string, err error) {
	if err != nil {
		s.Notices.Warn("Can't save the %s: %v", what, err)
	} else {
		s.Notices.Tell("Saved %s", where)
	}
}

// handOver makes a file in the background, and gives it to the user.
func (s *Session) handOver(what, extension string, contents func() ([]byte, error)) {
	name := s.captureName(extension)
	s.Jobs.write(func() {
		data, err := contents()
		if err == nil {
			name, err = s.Captures.Save(name, data)
		}
		s.announce(what, name, err)
	})
}

// Screenshot saves the cart's screen.
func (s *Session) Screenshot() {
	if s.timeline == nil {
		return
	}
	frame, scale := picture.Screen(&s.Hardware().Graphics).CopyTo(picture.Frame{}), s.Settings.CaptureSize
	s.handOver("screenshot", "png", func() ([]byte, error) {
		var file bytes.Buffer
		err := capture.WritePNG(&file, frame, scale)
		return file.Bytes(), err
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
	if note := s.carriedNote(); note != "" {
		s.Notices.Warn("%s", note)
	}
	text := s.text(s.logTo(end))
	s.handOver("replay", "replay", func() ([]byte, error) { return text(), nil })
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
		s.record(max(s.timeline.Now()-ClipSeconds*machine.TicksPerSecond, s.timeline.First()))
	}
}

func (s *Session) canRecord() bool {
	err := s.Captures.CanRecord(s.Settings.Recording)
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
	boot := s.cart.Supervised(console.Limit(s.Jobs.ctx, 0)) // these ticks have ended once already
	source := capture.Play(s.timeline.Branch(boot, from), s.timeline.Log(), from, s.timeline.Now())
	name, scale := s.captureName(s.Settings.Recording), s.Settings.CaptureSize
	s.Jobs.record(func(ctx context.Context) {
		where, err := s.Captures.Record(ctx, name, source, scale)
		s.announce("recording", where, err)
	})
}
