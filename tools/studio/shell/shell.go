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
	"vole/tools/studio/ui"
)

// The size that the window opens at.
const width, height = 1440, 900

const tick = time.Second / 60

type shell struct {
	*studio.Studio
	window *window.Window
	notes  io.Writer
	title  string
	build  *build
}

// A build is the cart being compiled with its unsaved edits, behind a dialog.
type build struct {
	dialog *ui.Dialog
	cancel context.CancelFunc
	done   chan struct{}
	cart   *loader.Cart
	err    error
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
	s.UI.System = win
	// However it ends, by a panic too, edits that the user hasn't dropped are kept.
	quit := false
	defer func() {
		s.stopBuild()
		if !quit {
			err = s.Library.Close(true)
		}
	}()
	defer s.startSound()()

	start := time.Now()
	for ctx.Err() == nil && !quit {
		began := time.Now()
		s.Tick(began.Sub(start))
		s.show()
		wait := 0.1
		if s.UI.Moving || s.Library.Busy() || s.build != nil {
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
				s.startPlay(ctx)
			}
		}
		s.finishBuild(ctx)
		quit = quit || s.Request() == studio.Quit
	}
	return nil
}

// show draws the studio at the largest whole scale that leaves it room. A window
// too small for twice the size is filled all the same.
func (s *shell) show() {
	w, h := s.window.Size()
	scale := min(float64(w)/ui.MinWidth, float64(h)/ui.MinHeight)
	if scale >= 2 || scale < 1.25 {
		scale = max(1, float64(int(scale)))
	}
	s.UI.Resize(int(float64(w)/scale), int(float64(h)/scale))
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

// startPlay plays the folder itself if all is saved, which also reloads the Go code as it is edited.
func (s *shell) startPlay(ctx context.Context) {
	s.Deck.Stop()
	s.Library.Wait()
	s.Library.Poll(false)
	dir := s.Library.Dir.Path
	if len(s.Library.Dirty()) == 0 {
		watching, stop := context.WithCancel(ctx)
		defer stop()
		if source, err := loader.Watch(watching, dir); err != nil {
			s.UI.Tell("The game doesn't build", plain.Text(err.Error()))
		} else {
			s.play(ctx, desktop.Options{Source: source})
		}
		return
	}
	s.stopBuild()
	building, cancel := context.WithCancel(ctx)
	b := &build{cancel: cancel, done: make(chan struct{})}
	b.dialog = &ui.Dialog{Title: "Building", Text: "The game starts in a moment, with your unsaved edits. F5 comes back.", Choices: []ui.Choice{ui.Cancel()}}
	s.build = b
	s.UI.Interrupt(b.dialog)
	edits := s.Library.Unsaved()
	go func() {
		defer close(b.done)
		b.cart, b.err = loader.OpenWith(building, dir, edits())
	}()
}

func (s *shell) stopBuild() {
	if b := s.build; b != nil {
		b.cancel()
		<-b.done
		s.UI.Dismiss(b.dialog)
		s.build = nil
	}
}

func (s *shell) finishBuild(ctx context.Context) {
	b := s.build
	if b == nil {
		return
	}
	if s.UI.Asking() != b.dialog {
		b.cancel()
	}
	select {
	case <-b.done:
	default:
		return
	}
	wanted := s.UI.Asking() == b.dialog
	s.stopBuild()
	if wanted && b.err != nil {
		s.UI.Tell("The game doesn't build", plain.Text(b.err.Error()))
	} else if wanted {
		s.play(ctx, desktop.Options{Cart: b.cart.Cart})
	}
}

func (s *shell) play(ctx context.Context, options desktop.Options) {
	options.LeaveKey, options.Notes = machine.KeyF5, s.notes
	closing, err := desktop.Play(ctx, s.window, options)
	s.title = ""
	s.Handle(input.Event{Kind: input.FocusLost}) // the game took the releases of what was held
	if err != nil && !errors.Is(err, desktop.ErrStopped) {
		s.UI.Tell("The game stopped", plain.Text(err.Error()))
	}
	if closing {
		s.Handle(input.Event{Kind: input.Close})
	}
}
