package app

import (
	"fmt"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/gfx/picture"
	"vole/machine"
	"vole/tools/player/hud"
	"vole/tools/player/session"
	"vole/tools/player/ui"
)

// Wishes are what the app asks of its window, clock and speaker.
type Wishes struct {
	Title       string
	FullScreen  bool
	ShowPointer bool
	Away        bool    // the game waits for a click or a key
	Rewinds     bool    // the rewind key works
	Online      bool    // other computers rely on its ticks, also while it can't be seen
	Speed       float64 // of ticks; 1 is 60 a second
	Volume      float64 // a gain from 0 to 1
}

// Wishes returns the present wishes.
func (a *App) Wishes() Wishes {
	volume := float64(a.settings.Volume) / 100
	w := Wishes{
		Title: "Vole", FullScreen: a.settings.FullScreen, ShowPointer: a.pointerRest < 3*machine.TicksPerSecond,
		Away: a.awayFrom > 0 && a.menu == nil, Rewinds: a.session != nil && a.offers(rewindKey),
		Online: a.online(), Speed: 1, Volume: volume * volume, // the ear hears steps of the square as even
	}
	if a.session != nil {
		w.Title = a.session.Cart().Title
		if a.menu == nil && !a.online() {
			w.Speed = float64(a.settings.Speed) / 100
		}
	}
	if a.visiting != nil {
		w.Speed = a.visiting.Speed()
	}
	return w
}

// Scene returns what to show. It holds until the app is next used. In plain
// play its only layer is the cart's own screen.
func (a *App) Scene() scene.Scene {
	layers := a.layers[:0]
	status := session.Status{Recorded: -1}
	switch {
	case a.quitting:
		hud.DrawWaiting(a.back, "Finishing the recording…", "Esc gives it up.", a.age)
		layers = append(layers, a.back.Layer())
	case a.onShelf():
		layers = append(layers, a.config.Shelf.Draw(a.back, a.adapt)...)
	case a.asking != nil:
		a.back.Clear(ui.Paper)
		layers = append(layers, a.back.Layer())
	case a.session == nil && a.visiting != nil:
		hud.DrawWaiting(a.back, "Joining the game…", a.visiting.Doing(), a.age)
		layers = append(layers, a.back.Layer())
	case a.session == nil && a.unbuilt == nil:
		hud.DrawWaiting(a.back, "Building…", "", a.age)
		layers = append(layers, a.back.Layer())
	case a.session != nil && a.session.Hardware() != nil:
		h := a.session.Hardware()
		a.session.Sample(a.overlay.Samples())
		status = a.session.Status()
		if a.away() {
			status.Motion = session.Away
		}
		layers = append(layers, scene.Layer{Frame: a.adapt(picture.Screen(&h.Graphics)), CRT: a.settings.CRT})
		layers = append(layers, a.overlay.Layers(a.session, status, a.controls.Pointer)...)
	}
	if a.drawFront(status) {
		layers = append(layers, a.front.Layer())
	}
	a.layers = layers
	return scene.Scene{Width: gfx.Width, Height: gfx.Height, Layers: layers, Fitted: a.settings.Fitted()}
}

// adapt returns a cart's frame as this user's eyes need it.
func (a *App) adapt(frame picture.Frame) picture.Frame {
	return a.filter.Apply(frame, a.age, a.settings.Correction, a.settings.LimitFlashes)
}

// drawFront draws what lies over the game or the shelf, and reports whether there was anything.
func (a *App) drawFront(status session.Status) bool {
	s, drawn, bottom := a.front, true, gfx.Height-20
	switch {
	case a.menu != nil:
		a.menu.Draw(s)
	case a.problem() != nil:
		a.errorScreen().Draw(s)
		hud.DrawStatus(s, session.Status{Recorded: -1}, a.chore())
	default:
		s.Clear(ui.Veil)
		drawn, bottom = hud.DrawStatus(s, status, a.chore()), gfx.Height-4
	}
	return a.notices.Draw(s, bottom) || drawn
}

// chore returns a word for what is going on in the background, or "".
func (a *App) chore() string {
	reloadable := a.config.Source != nil && (a.session != nil || a.unbuilt != nil)
	switch {
	case reloadable && a.config.Source.Building.Load():
		return "Building"
	case a.session != nil && a.session.CatchingUp():
		return fmt.Sprintf("Reloading %d%%", a.session.Replayed())
	case a.loading != nil && !a.onShelf():
		return "Loading"
	case a.jobs.Busy():
		return "Saving"
	case a.hosting != nil && !a.hosting.Open():
		return "Opening to guests"
	case a.visiting != nil && a.session != nil:
		return a.visiting.Doing()
	}
	return ""
}

func (a *App) errorScreen() hud.Problem {
	p := hud.Problem{Err: a.problem(), Hints: []string{"Esc", "Menu"}}
	if a.config.Source != nil {
		p.Dir = a.config.Source.Dir
	}
	if a.config.LeaveKey != 0 {
		p.Hints = []string{keyName(a.config.LeaveKey), "Back"}
	}
	if a.offersEditor() {
		p.Hints = append(p.Hints, "E", "Edit the line")
	}
	switch {
	case a.session == nil:
	case a.session.BuildFailed():
		p.Hints = append(p.Hints, "Enter", "Play the old build")
	case a.session.Status().Now > 0 && a.offers(rewindKey):
		p.Hints = append(p.Hints, keyName(rewindKey), "Rewind")
	}
	if a.config.Embedded && a.session != nil && a.session.Hardware() != nil {
		p.Hints = append(p.Hints, keyName(replayKey), "Save a replay")
	}
	return p
}
