package app

import (
	"cmp"
	"strings"

	"vole/cart/host/cartfile"
	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/player/menu"
	"vole/tools/player/session"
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
		{reloadModeKey, "What a reload does", (*session.Session).NextReloadMode},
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
	if a.config.Managed {
		return false
	}
	var cart cartfile.Manifest
	if a.session != nil {
		cart = a.session.Cart().Manifest
	}
	switch key {
	case a.config.LeaveKey:
		return false
	case overlayKey:
		return !a.config.Shipped
	case pauseKey:
		return a.visiting == nil
	case reloadModeKey:
		return a.config.Source != nil
	case rewindKey, forwardKey:
		return !cart.NoRewind && !a.inCompany()
	case saveStateKey, loadStateKey:
		return !cart.NoStates && a.visiting == nil
	}
	return true
}

// hotkeyPage lists the hotkeys. Choosing one does its job, for a player with no keyboard.
func (a *App) hotkeyPage() (list []menu.Action) {
	for _, h := range hotkeys() {
		if !a.offers(h.key) {
			continue
		}
		action := menu.Action{Label: h.does, Key: keyName(h.key)}
		if h.do != nil && a.session != nil {
			action.Do = func() { a.press(h.key) }
		}
		list = append(list, action)
	}
	if a.session != nil && a.offers(loadStateKey) {
		list = append(list, menu.Action{Label: "Play a replay…", Do: func() { a.pick(".replay") }})
	}
	return append(list, menu.Action{Label: "This menu", Key: "Esc, or Start+Select"})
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
	if e.Kind == input.Equipped {
		a.back.Pad, a.front.Pad = !e.Equipment.Keyboard, !e.Equipment.Keyboard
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
	case a.follows(e): // the press that brings the player back isn't the game's
	case a.menu == nil && a.onShelf() && a.config.Shelf.Handle(e):
	case pressed && e.Key == machine.KeyEscape && a.menu != nil:
		a.menu.Back()
		a.settleMenu()
	case pressed && e.Key == machine.KeyEscape:
		a.toggleMenu()
	case pressed && e.Letter == 'e' && a.offersEditor() && a.menu == nil && a.problemAge > errorGrace:
		a.openEditor()
	case pressed && (e.Key == fullScreenKey || e.Key == machine.KeyEnter && e.Modifiers == input.Alt):
		a.SetFullScreen(!a.settings.FullScreen)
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

// offersEditor reports whether the error screen is that of a folder whose source can be opened.
func (a *App) offersEditor() bool {
	return a.config.Edit != nil && a.config.Source != nil && a.problem() != nil
}

func (a *App) openEditor() {
	edit, dir, problem := a.config.Edit, a.config.Source.Dir, a.problem()
	go func() {
		if err := edit(dir, problem); err != nil {
			a.notices.Warn("Can't open an editor: %v", err)
		}
	}()
}

// firstLook is the ticks that a game runs even without the focus, so that there is something to see.
const firstLook = machine.TicksPerSecond

// follows notes the player leaving a shipped game and coming back. It reports
// whether the event was the press that brought them back, and has been used up.
func (a *App) follows(e input.Event) bool {
	if e.Kind == input.FocusLost && a.config.Shipped && !a.online() {
		a.awayFrom = cmp.Or(a.awayFrom, max(a.age, firstLook))
	}
	if e.Kind == input.FocusGained && a.awayFrom == firstLook { // a window can lose the focus as it opens
		a.awayFrom = 0
	}
	pressed := e.Kind == input.KeyDown && !e.Repeat || e.Kind == input.PointerDown || e.Kind == input.PadChange && e.Pad.Buttons != 0
	if a.awayFrom == 0 || !pressed {
		return false
	}
	a.awayFrom = 0
	if a.menu != nil || e.Key == machine.KeyEscape || e.Key >= machine.KeyF1 && e.Key <= machine.KeyF12 {
		return false
	}
	a.gameDevices.Handle(e) // so that they know what the player holds
	a.ownDevices.Handle(e)
	a.release()
	return true
}

// Resume lets a game go on that was waiting for the player to come back.
func (a *App) Resume() { a.awayFrom = 0 }

// Hotkey presses or releases Esc or a hotkey for a shell's own button. Unlike
// an event, it doesn't tell the game that the player has a keyboard.
func (a *App) Hotkey(key machine.Key, down bool) {
	a.Resume()
	switch {
	case !down:
		a.ownDevices.Handle(input.Event{Kind: input.KeyUp, Key: key})
	case key == machine.KeyEscape:
		a.toggleMenu()
	default:
		a.press(key)
		a.ownDevices.Handle(input.Event{Kind: input.KeyDown, Key: key})
	}
}

// SetFullScreen changes that setting. A shell calls it when the system has changed it.
func (a *App) SetFullScreen(on bool) {
	a.settings.FullScreen = on
	a.keepSettings()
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

// HandleClicks is for a shell that learns which of the pointer's buttons are held, and not of each
// press. It handles the releases and then the presses since before, at an event's place.
func (a *App) HandleClicks(at input.Event, before, held machine.PointerButton) {
	if released := before &^ held; released != 0 {
		at.Kind, at.Button = input.PointerUp, released
		a.Handle(at)
	}
	if pressed := held &^ before; pressed != 0 {
		at.Kind, at.Button = input.PointerDown, pressed
		a.Handle(at)
	}
}
