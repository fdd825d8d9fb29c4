package ui

import (
	"encoding/binary"
	"image"
	"maps"
	"slices"
	"time"

	"vole/gfx"
	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/studio/picture"
)

// UI is one screen of widgets.
type UI struct {
	// Event is what the layout is being run for. A widget that uses it up clears it.
	Event     input.Event
	Pointer   image.Point
	Modifiers input.Modifiers
	// Drawing says that the layout is being run to draw, and has no event.
	Drawing bool
	// Now is the time since the start, for what moves by itself.
	Now time.Duration
	// Hint is what there is to say about the thing under the pointer, and Place where in it the pointer is.
	Hint, Place string
	// Did is the name of the latest action, for undo.
	Did string
	// Moving says that something that was drawn moves, so the screen should be drawn again soon.
	Moving bool
	// System is where fields copy and paste their text, if it is set.
	System interface {
		Clipboard() string
		SetClipboard(string)
	}

	canvas   *gfx.Canvas
	colors   [256]picture.Color
	art      []picture.Color
	frame    *image.RGBA
	clip     Box
	icons    map[string][]string
	named    map[string]Box
	space    bool // the space bar is down
	press    press
	dialogs  []*Dialog
	keyAsked bool // the last event was a key that brought up a dialog
	blocked  bool // the layout is behind a dialog
	notice   notice
}

// A press lasts from a button going down to its coming up.
type press struct {
	held   bool
	button machine.PointerButton
	start  image.Point
	owner  Box
	edge   string // the name of the panel's edge that it drags
	double bool
	at     time.Duration
}

// New returns a screen of the smallest size.
func New() *UI {
	u := &UI{colors: theme(), icons: parseIcons(), named: map[string]Box{}, Pointer: image.Pt(-1, -1)}
	u.Resize(MinWidth, MinHeight)
	return u
}

// Resize changes the size of the screen, to no less than the smallest.
func (u *UI) Resize(w, h int) {
	bounds := image.Rect(0, 0, max(w, MinWidth), max(h, MinHeight))
	if u.frame == nil || bounds != u.frame.Rect {
		u.canvas, u.frame = new(gfx.Chip).PowerOn().Surface(bounds.Dx(), bounds.Dy()), image.NewRGBA(bounds)
		u.art = make([]picture.Color, bounds.Dx()*bounds.Dy())
	}
}

// Screen returns the whole screen.
func (u *UI) Screen() Box { return Box{u.frame.Rect} }

// Pressing reports whether a button of the pointer is down.
func (u *UI) Pressing() bool { return u.press.held }

// Find returns where the widget with a name was last drawn.
func (u *UI) Find(name string) (Box, bool) {
	b, ok := u.named[name]
	return b, ok
}

// Names returns those of all the widgets that were last drawn, in order.
func (u *UI) Names() []string { return slices.Sorted(maps.Keys(u.named)) }

// Name lets Find find a box.
func (u *UI) Name(b Box, name string) {
	if u.Drawing && !u.blocked {
		u.named[name] = b
	}
}

// Handle runs the layout for one event.
func (u *UI) Handle(e input.Event, layout func()) {
	const doubleClick = 400 * time.Millisecond
	switch e.Kind {
	case input.KeyDown, input.KeyUp:
		u.Modifiers = e.Modifiers
		if modifier := modifierOf(e.Key); e.Kind == input.KeyDown { // some systems report them as they were before
			u.Modifiers |= modifier
		} else {
			u.Modifiers &^= modifier
		}
		if e.Key == machine.KeySpace {
			u.space = e.Kind == input.KeyDown
		}
	case input.PointerMove, input.PointerDown, input.PointerUp:
		u.Pointer, u.Modifiers = image.Pt(e.X, e.Y), e.Modifiers
		if e.Kind == input.PointerDown && u.press.held || e.Kind == input.PointerUp && e.Button != u.press.button {
			return // a second button does nothing while the first is down
		}
		if e.Kind == input.PointerDown {
			double := !u.press.double && u.press.start == u.Pointer && u.Now-u.press.at < doubleClick
			u.press = press{held: true, button: e.Button, start: u.Pointer, double: double, at: u.Now}
		}
	case input.FocusLost:
		u.Modifiers, u.space = 0, false
		e = input.Event{Kind: input.PointerUp, Button: u.press.button}
	}
	if u.keyAsked && e.Kind == input.Typed { // the letter that opened a dialog isn't typed into it
		e = input.Event{}
	}
	u.Event, u.Drawing = e, false
	asking := u.Asking()
	u.run(layout)
	u.keyAsked = e.Kind == input.KeyDown && u.Asking() != asking
	if e.Kind == input.PointerUp {
		u.press.held, u.press.owner = false, Box{}
	}
}

func modifierOf(key machine.Key) input.Modifiers {
	switch key {
	case machine.KeyLeftShift, machine.KeyRightShift:
		return input.Shift
	case machine.KeyLeftControl, machine.KeyRightControl:
		return input.Control
	case machine.KeyLeftAlt:
		return input.Alt
	}
	return 0
}

// Draw runs the layout to draw. The picture is good until the next call.
func (u *UI) Draw(layout func()) *image.RGBA {
	u.Event, u.Drawing, u.Moving = input.Event{}, true, false
	clear(u.named)
	u.canvas.Reset()
	u.canvas.Clear(Panel)
	u.run(layout)
	u.canvas.Pixels(func(pixels []gfx.Color, _ int) {
		art, out := u.art[:len(pixels)], u.frame.Pix
		for i, index := range pixels {
			c := u.colors[index]
			switch index {
			case hole:
				c = art[i]
			case hole | Dim:
				c = darker(art[i])
			}
			binary.LittleEndian.PutUint32(out[4*i:], uint32(c))
		}
	})
	return u.frame
}

func (u *UI) run(layout func()) {
	u.Hint, u.Place, u.clip = "", "", u.Screen()
	var dialog *Dialog
	if len(u.dialogs) > 0 {
		dialog = u.dialogs[0]
	}
	u.blocked = dialog != nil
	layout()
	u.blocked = false
	if dialog != nil {
		u.dialog(dialog)
	}
}

// Clipped runs part of a layout that neither shows nor reacts outside b.
func (u *UI) Clipped(b Box, layout func()) {
	outer := u.clip
	u.setClip(Box{b.Intersect(outer.Rectangle)})
	layout()
	u.setClip(outer)
}

func (u *UI) setClip(b Box) {
	u.clip = b
	if u.Drawing {
		u.canvas.Clip(b.Min.X, b.Min.Y, b.Dx(), b.Dy())
	}
}

// Over reports whether the pointer is over b, and isn't dragging something else.
func (u *UI) Over(b Box) bool {
	return !u.blocked && u.Pointer.In(b.Intersect(u.clip.Rectangle)) && (u.press.owner == Box{} || u.press.owner == b)
}

// Gesture is the state of a press that began in a box.
type Gesture struct {
	Began, Ended bool // with this event
	Moved        bool // it began, or the pointer moved, with this event
	Held         bool
	Double       bool // it is the second click of two
	Button       machine.PointerButton
	Start        image.Point
}

// Drag follows presses that begin in b. The first widget to ask for a press gets it.
func (u *UI) Drag(b Box) Gesture {
	g := Gesture{Button: u.press.button, Start: u.press.start, Double: u.press.double}
	if u.Event.Kind == input.PointerDown && u.Over(b) {
		u.press.owner, u.Event, g.Began = b, input.Event{}, true
	}
	if !u.press.held || u.press.owner != b || b.Empty() || u.blocked {
		return Gesture{}
	}
	g.Held, g.Moved, g.Ended = true, g.Began || u.Event.Kind == input.PointerMove, u.Event.Kind == input.PointerUp
	return g
}

// Wheel uses up a turn of the wheel over b, and returns its notches: positive is away from the user, or left.
func (u *UI) Wheel(b Box) (x, y float64) {
	if u.Event.Kind == input.Wheel && u.Over(b) {
		x, y, u.Event = u.Event.WheelX, u.Event.WheelY, input.Event{}
	}
	return x, y
}

// A notice is a line of news in the status bar.
type notice struct {
	text   string
	failed bool
	until  time.Duration
}

// Say shows a line of news for a while.
func (u *UI) Say(text string) { u.notice = notice{text, false, u.Now + 2500*time.Millisecond} }

// Refuse says why something wasn't done, or something else that the user must not miss.
func (u *UI) Refuse(text string) { u.notice = notice{text, true, u.Now + 5*time.Second} }

// Status returns the line for the status bar and its colour: news while it is fresh, or else the hint.
func (u *UI) Status() (string, gfx.Color) {
	switch {
	case u.Now >= u.notice.until:
		return u.Hint, Muted
	case u.notice.failed:
		return u.notice.text, Warning
	}
	return u.notice.text, Good
}
