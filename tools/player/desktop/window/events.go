//go:build cgo

package window

import (
	"context"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"

	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/player/input"
)

// Events returns what has happened since the last call, in order. With nothing
// to report it first waits for up to so many seconds, and at most a quarter of
// one. Gamepads are read at the end of the wait.
func (w *Window) Events(wait float64) []input.Event {
	if wait > 0 && len(w.events) == 0 {
		glfw.WaitEventsTimeout(min(wait, 0.25))
	} else {
		glfw.PollEvents()
	}
	w.readPads()
	if w.interrupted.Err() != nil {
		w.stopSignals() // a second Ctrl-C ends the program at once
		w.interrupted = context.Background()
		w.add(input.Event{Kind: input.Close})
	}
	events := w.events
	w.events = nil
	return events
}

func (w *Window) add(e input.Event) {
	e.Modifiers = w.modifiers
	w.events = append(w.events, e)
}

func (w *Window) listen() {
	w.native.SetKeyCallback(w.key)
	w.native.SetCharCallback(func(_ *glfw.Window, letter rune) { w.add(input.Event{Kind: input.Typed, Letter: letter}) })
	w.pointerX, w.pointerY = w.native.GetCursorPos()
	w.native.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		w.pointerX, w.pointerY = x, y
		w.point(input.Event{Kind: input.PointerMove})
	})
	w.native.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, held glfw.ModifierKey) {
		if button > glfw.MouseButtonMiddle {
			return
		}
		w.modifiers = modifiers(held)
		e := input.Event{Kind: input.PointerUp, Button: machine.Click << button} // left, right, middle in both
		if action == glfw.Press {
			e.Kind = input.PointerDown
		}
		w.point(e)
	})
	w.native.SetScrollCallback(func(_ *glfw.Window, across, down float64) {
		w.point(input.Event{Kind: input.Wheel, WheelX: across, WheelY: down})
	})
	w.native.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		w.unfocused = !focused
		if focused {
			w.add(input.Event{Kind: input.FocusGained})
			w.AnnounceKeys() // the user may have changed the layout meanwhile
		} else {
			w.modifiers = 0
			w.add(input.Event{Kind: input.FocusLost})
		}
	})
	w.native.SetDropCallback(func(_ *glfw.Window, paths []string) { w.add(input.Event{Kind: input.Drop, Paths: paths}) })
	w.native.SetCloseCallback(func(*glfw.Window) {
		w.native.SetShouldClose(false)
		w.add(input.Event{Kind: input.Close})
	})
	w.native.SetRefreshCallback(func(*glfw.Window) { w.add(input.Event{Kind: input.Redraw}) })
	w.native.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.add(input.Event{Kind: input.Redraw}) })
	w.AnnounceKeys()
}

// AnnounceKeys adds a KeyLabel event for each key that has a character on it. The
// window does so itself when it opens, and when it gains the focus.
func (w *Window) AnnounceKeys() {
	for key := glfw.KeyApostrophe; key <= glfw.KeyWorld2; key++ {
		if position(key) == 0 || glfw.GetKeyScancode(key) <= 0 { // GLFW fails for a key that the keyboard lacks
			continue
		}
		if name := []rune(glfw.GetKeyName(key, 0)); len(name) > 0 {
			w.add(input.Event{Kind: input.KeyLabel, Key: position(key), Letter: name[0]})
		}
	}
}

// point adds a pointer's event. Before anything is shown, there is nothing to point at.
func (w *Window) point(e input.Event) {
	if w.viewport == (scene.Rect{}) {
		return
	}
	x, y := w.pointerX, w.pointerY
	width, height := w.Size()
	// On a Mac, window coordinates aren't device pixels.
	if across, down := w.native.GetSize(); across > 0 && down > 0 {
		x, y = x*float64(width)/float64(across), y*float64(height)/float64(down)
	}
	e.X, e.Y = w.shape.Locate(w.viewport, x, y)
	w.add(e)
}

func (w *Window) key(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, held glfw.ModifierKey) {
	e := input.Event{Kind: input.KeyDown, Key: position(key), Repeat: action == glfw.Repeat}
	if e.Key == 0 {
		return
	}
	// X11 reports the modifiers as they were before the key.
	w.modifiers = modifiers(held) | modifierOf(e.Key)
	if action == glfw.Release {
		e.Kind = input.KeyUp
		w.modifiers &^= modifierOf(e.Key)
	}
	if key > glfw.KeySpace && key <= glfw.KeyGraveAccent { // these constants are the US layout's characters
		e.Letter, _ = utf8.DecodeRuneInString(glfw.GetKeyName(key, scancode))
		if e.Letter > unicode.MaxASCII {
			e.Letter = rune(key)
		}
		e.Letter = unicode.ToLower(e.Letter)
	}
	w.add(e)
}

func modifiers(held glfw.ModifierKey) (m input.Modifiers) {
	if held&glfw.ModShift != 0 {
		m |= input.Shift
	}
	if held&(glfw.ModControl|glfw.ModSuper) != 0 {
		m |= input.Control
	}
	if held&glfw.ModAlt != 0 {
		m |= input.Alt
	}
	return m
}

func modifierOf(key machine.Key) input.Modifiers {
	switch key {
	case machine.KeyLeftShift, machine.KeyRightShift:
		return input.Shift
	case machine.KeyLeftControl, machine.KeyRightControl, machine.KeyLeftSuper, machine.KeyRightSuper:
		return input.Control
	case machine.KeyLeftAlt, machine.KeyRightAlt:
		return input.Alt
	}
	return 0
}
