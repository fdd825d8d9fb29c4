package app

import (
	"path/filepath"
	"strings"

	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/player/menu"
	"vole/tools/player/session"
	"vole/tools/player/shelf"
)

// The console has Esc and the function keys. Every other key is the cart's.
const (
	overlayKey    = machine.KeyF1
	saveStateKey  = machine.KeyF2
	loadStateKey  = machine.KeyF3
	replayKey     = machine.KeyF4
	reloadModeKey = machine.KeyF5
	rewindKey     = machine.KeyF6
	pauseKey      = machine.KeyF7
	forwardKey    = machine.KeyF8
	recordKey     = machine.KeyF9
	clipKey       = machine.KeyF10
	fullScreenKey = machine.KeyF11
	screenshotKey = machine.KeyF12
)

type hotkey struct {
	key  machine.Key
	does string
	do   func(*session.Session) // nil for a key that is held, or isn't about the game
}

func hotkeys() []hotkey {
	return []hotkey{
		{overlayKey, "Debug overlay", nil},
		{saveStateKey, "Save the state", (*session.Session).SaveState},
		{loadStateKey, "Load the state", (*session.Session).LoadState},
		{replayKey, "Save the replay", (*session.Session).SaveReplay},
		{reloadModeKey, "On a reload: replay or restart", (*session.Session).ToggleReloadMode},
		{rewindKey, "Rewind (hold), or step back", nil},
		{pauseKey, "Pause", (*session.Session).TogglePause},
		{forwardKey, "Fast-forward (hold), or step on", nil},
		{recordKey, "Start or stop recording", (*session.Session).ToggleRecording},
		{clipKey, "Save the last 30 seconds", (*session.Session).SaveClip},
		{fullScreenKey, "Full screen", nil},
		{screenshotKey, "Screenshot", (*session.Session).Screenshot},
	}
}

func keyName(key machine.Key) string { return strings.ToUpper(key.String()) }

// offers reports whether a hotkey does its usual job here.
func (a *App) offers(key machine.Key) bool {
	return key != a.config.LeaveKey && (key != reloadModeKey || a.config.Reloads != nil)
}

func (a *App) hotkeyList() (list []menu.Hotkey) {
	for _, h := range hotkeys() {
		if a.offers(h.key) {
			list = append(list, menu.Hotkey{Key: keyName(h.key), Does: h.does})
		}
	}
	return append(list, menu.Hotkey{Key: "Esc, or Start+Select", Does: "This menu"})
}

func withoutHotkeys(keys machine.Keys) machine.Keys {
	for key := machine.KeyF1; key <= machine.KeyF12; key++ {
		keys.Set(key, false)
	}
	return keys
}

// Handle takes in an event from the window.
func (a *App) Handle(e input.Event) {
	a.events = append(a.events, e)
	a.handleEvents()
}

// handleEvents handles the events that can be handled yet. In a menu, a press
// holds back those behind it until it has had its effect: however slow the
// frames, Down then Enter is never taken as Enter then Down.
func (a *App) handleEvents() {
	const pressAndRelease = 2 // ticks
	for len(a.events) > 0 && a.age >= a.heldUntil {
		e := a.events[0]
		a.events = a.events[1:]
		if (a.menu != nil || a.onShelf()) && (e.Kind == input.KeyDown && !e.Repeat || e.Kind == input.PointerDown) {
			a.heldUntil = a.age + pressAndRelease
		}
		a.handle(e)
	}
}

func (a *App) handle(e input.Event) {
	pressed := e.Kind == input.KeyDown && !e.Repeat
	if pressed || e.Pad.Buttons != 0 {
		a.back.Pad, a.front.Pad = !pressed, !pressed
	}
	switch {
	case e.Kind == input.Close:
		a.Quit()
	case a.quitting:
		if pressed && e.Key == machine.KeyEscape {
			a.Quit()
		}
	case pressed && e.Key == a.config.LeaveKey:
		a.Quit()
	case e.Kind == input.Drop:
		a.drop(e.Paths)
	case pressed && e.Key == machine.KeyEscape && a.menu != nil:
		a.menu.Back()
		a.settleMenu()
	case pressed && e.Key == machine.KeyEscape:
		a.toggleMenu()
	case pressed && (e.Key == fullScreenKey || e.Key == machine.KeyEnter && e.Modifiers == input.Alt):
		a.settings.FullScreen = !a.settings.FullScreen
		a.keepSettings()
	default:
		if pressed && e.Modifiers&^input.Shift == 0 { // Alt+F4 and the like are the system's
			a.press(e.Key)
		}
		if e.Kind == input.PointerMove {
			a.pointerRest = 0
		}
		a.gameDevices.Handle(e)
		a.ownDevices.Handle(e)
		if a.menu != nil && a.menu.Handle(e) {
			a.release()
		}
	}
}

func (a *App) press(key machine.Key) {
	if a.session == nil || !a.offers(key) {
		return
	}
	if key == overlayKey {
		a.overlay.Next()
	}
	for _, h := range hotkeys() {
		if h.key == key && h.do != nil {
			h.do(a.session)
		}
	}
}

func (a *App) drop(paths []string) {
	if a.config.Shelf == nil || len(paths) == 0 {
		return
	}
	for _, path := range paths {
		// A folder would be built, which writes in it.
		if !strings.EqualFold(filepath.Ext(path), ".cart") {
			a.notices.Warn("%s isn't a .cart file.", filepath.Base(path))
			return
		}
	}
	for _, path := range paths {
		a.config.Shelf.Add(path)
	}
	a.load(shelf.Item{Path: paths[len(paths)-1]})
}

// release keeps what is held from acting again on the next screen.
func (a *App) release() {
	a.gameDevices.Release()
	a.ownDevices.Release()
}

// bind applies the user's bindings. The menus follow those of the pads, and keep the default keys.
func (a *App) bind() {
	a.gameDevices.Bindings, a.ownDevices.Bindings = a.settings.Bindings, input.DefaultBindings()
	for player := range a.settings.Bindings {
		for button, binding := range a.settings.Bindings[player] {
			a.ownDevices.Bindings[player][button].Pad = binding.Pad
		}
	}
}
