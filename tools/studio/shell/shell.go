package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"vole/audio"
	"vole/audio/speaker"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/builder/loader"
	"vole/tools/internal/plain"
	"vole/tools/internal/project"
	"vole/tools/player/desktop"
	"vole/tools/player/desktop/window"
	"vole/tools/player/input"
	"vole/tools/studio"
	"vole/tools/studio/code"
)

// The size that the window opens at.
const width, height = 1440, 900

const tick = time.Second / 60

type shell struct {
	*studio.Studio
	window *window.Window
	notes  io.Writer
	title  string
}

// Run opens the studio on the cart in dir, and returns when the user quits or
// ctx ends. Call it from the main goroutine. Lines about sound go to notes.
func Run(ctx context.Context, dir string, notes io.Writer) (err error) {
	files, err := project.Open(dir)
	if err != nil {
		return fmt.Errorf("%w; vole new starts a cart", err)
	}
	if err := studio.Check(files); err != nil {
		return err
	}
	win, err := window.Open("Vole studio", width, height)
	if err != nil {
		return err
	}
	defer win.Close()
	s := &shell{Studio: studio.Open(files), window: win, notes: notes}
	s.UI.System, s.Generator, s.Launch = win, &code.Generator{Dir: dir}, code.Launch
	s.LoadPreferences()
	// However it ends, by a panic too, edits that the user hasn't dropped are kept.
	quit := false
	defer func() {
		if !quit {
			err = s.Library.Close(true)
		}
		s.FinishGenerating()
	}()
	defer s.startSound()()

	start := time.Now()
	for ctx.Err() == nil && !quit {
		began := time.Now()
		s.Tick(began.Sub(start))
		s.show()
		wait := 0.1
		if s.UI.Moving || s.Library.Busy() {
			wait = (tick - time.Since(began)).Seconds()
		}
		events := win.Events(max(0, wait))
		s.UI.Now = time.Since(start)
		for _, event := range events {
			s.Handle(event)
			switch s.Request() {
			case studio.Quit:
				quit = true
			case studio.Play:
				s.play(ctx)
			}
		}
		quit = quit || s.Request() == studio.Quit
	}
	return nil
}

func (s *shell) show() {
	w, h := s.window.Size()
	scale := s.Fit(w, h, s.window.Density())
	frame := s.Draw()
	picture := scene.Of(scene.TrueColor(frame))
	picture.Fitted = scale != float64(int(scale))
	if title := plain.Line(s.Title()); title != s.title {
		s.title = title
		s.window.SetTitle(title)
	}
	s.window.Show(picture)
}

// startSound feeds the speaker from a goroutine of its own, so that nothing the editors do makes it stutter.
func (s *shell) startSound() (stop func()) {
	sound, done, ended := speaker.Open(s.notes), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(ended)
		clock := time.NewTicker(tick)
		defer clock.Stop()
		var block audio.Block
		for {
			select {
			case <-done:
				return
			case <-clock.C:
				s.Deck.Render(&block)
				sound.Play(&block)
			}
		}
	}()
	return func() {
		close(done)
		<-ended
		sound.Close()
	}
}

// play plays the folder with the unsaved edits, and reloads its Go code as that is saved.
func (s *shell) play(ctx context.Context) {
	s.Deck.Stop()
	s.Library.Wait()
	s.Library.Poll(false)
	watching, stop := context.WithCancel(ctx)
	defer stop()
	source, err := loader.WatchWith(watching, s.Library.Dir.Path, s.Library.Unsaved())
	if err != nil {
		s.UI.Tell("The game can't be played", plain.Text(err.Error()))
		return
	}
	closing, err := desktop.Play(ctx, s.window, desktop.Options{
		Source: source, Start: desktop.Start{Values: s.StartValues()}, Edit: code.Open, LeaveKey: machine.KeyF5, Notes: s.notes,
	})
	s.title = ""
	s.Handle(input.Event{Kind: input.FocusLost}) // the keys that were held have been released in the game
	if err == nil || errors.Is(err, desktop.ErrStopped) {
		s.Played(errors.Unwrap(err))
	} else {
		s.UI.Tell("The game stopped", plain.Text(err.Error()))
	}
	if closing {
		s.Handle(input.Event{Kind: input.Close})
	}
}
