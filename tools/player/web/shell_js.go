package web

import (
	"time"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/player/app"
	"vole/tools/player/input"
	"vole/tools/player/pace"
)

// catchUpBudget is the time of a frame after which no more ticks are started, so
// that a slow cart is still shown between its ticks.
const catchUpBudget = 2 * time.Second / pace.Rate

// shell joins the app to a page.
type shell struct {
	app      *app.App
	pacer    pace.Pacer
	speaker  *speaker
	scene    scene.Scene // its shape and scaling
	viewport scene.Rect
	clicks   machine.PointerButton
}

func newShell(config app.Config) *shell {
	config.Shipped, config.Embedded = true, true
	return &shell{app: app.New(config), speaker: newSpeaker(), scene: scene.Scene{Width: gfx.Width, Height: gfx.Height}}
}

// frame runs the ticks that are due, and reports whether there were any.
func (s *shell) frame(now float64) bool {
	ticks, start := s.pacer.Ticks(now), time.Now()
	for i := 0; i < ticks && (i == 0 || time.Since(start) < catchUpBudget); i++ {
		if sound := s.app.Tick(); sound != nil {
			s.speaker.queue.Push(sound, now)
		}
	}
	return ticks > 0
}

// grant gives the app the speed and the volume that it wishes for.
func (s *shell) grant(w app.Wishes) {
	s.pacer.Speed = w.Speed
	s.speaker.queue.SetSpeed(w.Speed)
	s.speaker.queue.SetVolume(w.Volume)
}

// resize places the screen in an area of device pixels.
func (s *shell) resize(width, height int) scene.Rect {
	s.viewport = s.scene.Viewport(width, height)
	return s.viewport
}

// key takes in a KeyboardEvent. Letter is what the layout has on the key, or 0.
func (s *shell) key(code string, down, repeat bool, letter rune, modifiers input.Modifiers) {
	event := input.Event{Kind: input.KeyUp, Key: keyAt(code), Repeat: repeat, Letter: letter, Modifiers: modifiers}
	if down {
		event.Kind = input.KeyDown
	}
	if event.Key != 0 {
		s.app.Handle(event)
	}
}

// point takes in a PointerEvent, whose buttons are numbered as the console's are.
func (s *shell) point(x, y float64, held machine.PointerButton, touch bool) {
	event := input.Event{Kind: input.PointerMove, Touch: touch}
	event.X, event.Y = s.scene.Locate(s.viewport, x, y)
	s.app.Handle(event)
	s.app.HandleClicks(event, s.clicks, held)
	s.clicks = held
}
