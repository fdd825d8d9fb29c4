package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"vole/machine"
	"vole/machine/replay"
	"vole/tools/player/input"
)

// ParseKey returns the event that presses a shortcut, written as in "Ctrl+Shift+Z", "F5" or "[".
func ParseKey(shortcut string) input.Event {
	e := input.Event{Kind: input.KeyDown}
	for _, prefix := range [...]struct {
		text     string
		modifier input.Modifiers
	}{{"Ctrl+", input.Control}, {"Alt+", input.Alt}, {"Shift+", input.Shift}} {
		if rest, ok := strings.CutPrefix(shortcut, prefix.text); ok {
			shortcut, e.Modifiers = rest, e.Modifiers|prefix.modifier
		}
	}
	switch char, size := utf8.DecodeRuneInString(shortcut); {
	case size < len(shortcut):
		e.Key = replay.KeyNamed(strings.ToLower(shortcut))
	case unicode.IsLetter(char), e.Modifiers&input.Control != 0: // with Ctrl, a key types nothing
		e.Letter = unicode.ToLower(char)
	default:
		e.Kind, e.Letter = input.Typed, char
	}
	return e
}

// Key uses up the event if it presses one of some shortcuts, separated by spaces.
//
// A letter is the key that has it in the user's layout. A digit or a sign is
// whatever keys type it, since layouts differ in which need Shift or AltGr.
// Shortcuts wait while the pointer drags. A held key repeats only to move, undo or redo.
func (u *UI) Key(shortcuts string) bool {
	e := u.Event
	if u.blocked || u.press.held || e.Kind != input.KeyDown && e.Kind != input.Typed {
		return false
	}
	moves := e.Key >= machine.KeyRight && e.Key <= machine.KeyUp || e.Key == machine.KeyPageUp || e.Key == machine.KeyPageDown
	if undoes := e.Modifiers&input.Control != 0 && (e.Letter == 'z' || e.Letter == 'y'); e.Repeat && !moves && !undoes {
		return false
	}
	for shortcut := range strings.FieldsSeq(shortcuts) {
		want := ParseKey(shortcut)
		same := want.Letter != 0 && want.Letter == e.Letter || want.Key != 0 && want.Key == e.Key
		if same && want.Kind == e.Kind && (e.Kind == input.Typed || want.Modifiers == e.Modifiers) {
			u.Event = input.Event{}
			return true
		}
	}
	return false
}

// Arrow uses up the event if it presses an arrow key, and returns its direction.
func (u *UI) Arrow(modifier string) (dx, dy int) {
	switch {
	case u.Event.Kind != input.KeyDown:
	case u.Key(modifier + "Left"):
		return -1, 0
	case u.Key(modifier + "Right"):
		return 1, 0
	case u.Key(modifier + "Up"):
		return 0, -1
	case u.Key(modifier + "Down"):
		return 0, 1
	}
	return 0, 0
}

// Shift reports whether Shift is down.
func (u *UI) Shift() bool { return u.Modifiers&input.Shift != 0 }

// Control reports whether Control, or Command, is down.
func (u *UI) Control() bool { return u.Modifiers&input.Control != 0 }
