package desktop

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"vole/audio/speaker"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/player/app"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/desktop/window"
	"vole/tools/player/input"
	"vole/tools/player/pace"
)

// catchUpBudget is the seconds of a frame after which no more ticks are started,
// so that a slow cart is still shown, and heard from, between its ticks.
const catchUpBudget = 2.0 / pace.Rate

// loop joins the app to the window, the clock and the speaker.
type loop struct {
	app     *app.App
	window  *window.Window
	speaker *speaker.Speaker
	pacer   pace.Pacer
	granted app.Wishes
	closing bool
	held    []input.Event // that came in the middle of a tick
}

func (l *loop) run(ctx context.Context) {
	start := time.Now()
	now := func() float64 { return time.Since(start).Seconds() }
	l.granted.ShowPointer, l.granted.Volume = true, -1
	l.window.AnnounceKeys() // in the studio, another loop has had the window's first events
	for !l.app.Done() {
		l.grant(l.app.Wishes())
		events := append(l.held, l.window.Events(l.pacer.Wait(now()))...)
		l.held = nil
		for _, event := range events {
			// Ctrl-C both ends ctx and closes the window, but is one request to quit.
			if event.Kind == input.Close {
				if l.closing && ctx.Err() != nil {
					continue
				}
				l.closing = true
			}
			if event.Kind == input.Drop && len(event.Paths) == 1 && app.Opens(event.Paths[0]) {
				l.app.Open(filepath.Base(event.Paths[0]), func() ([]byte, error) { return folders.ReadFile(event.Paths[0]) })
				continue
			}
			l.app.Handle(event)
		}
		if ctx.Err() != nil && !l.closing {
			l.closing = true
			l.app.Quit()
		}

		frame := now()
		if l.pacer.Wait(frame) > 0 {
			continue
		}
		for ticks := l.pacer.Ticks(frame); ticks > 0 && now()-frame < catchUpBudget; ticks-- {
			if sound := l.app.Tick(); sound != nil {
				l.speaker.Play(sound)
			}
		}
		if !l.app.Done() {
			l.window.Show(l.app.Scene())
		}
	}
}

// meanwhile is [app.Config.Meanwhile].
func (l *loop) meanwhile(picture *scene.Scene) (stop bool) {
	for _, event := range l.window.Events(0) {
		if event.Kind == input.KeyDown && event.Key == machine.KeyEscape {
			stop = true
		} else {
			l.held = append(l.held, event)
		}
	}
	if picture != nil {
		l.window.Show(*picture)
	}
	return stop || slices.ContainsFunc(l.held, func(e input.Event) bool { return e.Kind == input.Close })
}

func (l *loop) grant(w app.Wishes) {
	if w.Title != l.granted.Title {
		l.window.SetTitle(w.Title)
	}
	if w.FullScreen != l.granted.FullScreen {
		l.window.SetFullScreen(w.FullScreen)
	}
	if w.ShowPointer != l.granted.ShowPointer {
		l.window.ShowPointer(w.ShowPointer)
	}
	if w.Speed != l.granted.Speed || w.Volume != l.granted.Volume {
		l.pacer.Speed = w.Speed
		l.speaker.SetSpeed(w.Speed)
		l.speaker.SetVolume(w.Volume)
	}
	l.granted = w
}
