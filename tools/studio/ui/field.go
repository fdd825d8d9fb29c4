package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"vole/gfx"
	"vole/machine"
	"vole/tools/player/input"
)

// Field is a line of text to edit or, if it has options, a choice among them.
type Field struct {
	Label, Value string
	Options      []string

	edited bool // otherwise all of it is selected
	caret  int  // in characters
}

// NumberField returns a field that holds a number.
func NumberField(label string, value int) *Field {
	return &Field{Label: label, Value: strconv.Itoa(value)}
}

// Int returns the field's number, which must be from low to high.
func (f *Field) Int(low, high int) (int, error) {
	value, err := strconv.Atoi(strings.TrimSpace(f.Value))
	if err != nil || value < low || value > high {
		return 0, fmt.Errorf("%s must be a number from %d to %d", f.Label, low, high)
	}
	return value, nil
}

func (u *UI) options(b Box, f *Field, focused bool) {
	at := max(0, slices.Index(f.Options, f.Value))
	if focused {
		step, _ := u.Arrow("")
		at = max(0, min(at+step, len(f.Options)-1))
	}
	if width := (b.Dx()+1)/len(f.Options) - 1; slices.ContainsFunc(f.Options, func(o string) bool { return u.Width(o)+4 > width }) {
		u.Stepper(b, Action{Name: f.Label, Text: f.Options[at]}, &at, 0, len(f.Options)-1)
	} else {
		for i, option := range f.Options {
			if u.Button(b.Next(width), Action{Name: option, Text: option, On: i == at}) {
				at = i
			}
		}
	}
	f.Value = f.Options[at]
}

func (u *UI) field(b Box, f *Field, focused bool) {
	u.Round(b, Well)
	if !focused {
		u.Text(b.Pad(Gap, 0), f.Value, Bright)
		return
	}
	f.handle(u)
	u.Frame(b, Accent)
	b = b.Pad(Gap, 0).Centered(b.Dx()-2*Gap, gfx.LineHeight+1)
	u.Clipped(b, func() {
		caret := u.Width(string([]rune(f.Value)[:f.caret]))
		line := At(b.Min.X-max(0, caret-b.Dx()+2), b.Min.Y, u.Width(f.Value), b.Dy())
		if !f.edited {
			u.Fill(line, AccentDark)
		}
		u.Text(line, f.Value, Bright)
		u.Fill(At(line.Min.X+caret, b.Min.Y, 1, b.Dy()), Accent)
	})
}

// maxPaste is the most characters that are pasted into a field.
const maxPaste = 1000

func (f *Field) handle(u *UI) {
	chars := []rune(f.Value)
	from, to := f.caret, f.caret
	if !f.edited {
		from, to, f.caret = 0, len(chars), len(chars)
	}
	replace := func(from, to int, with ...rune) {
		f.Value, f.caret, f.edited = string(slices.Replace(chars, from, to, with...)), from+len(with), true
	}
	switch e := u.Event; {
	case e.Kind == input.Typed && unicode.IsPrint(e.Letter):
		replace(from, to, e.Letter)
	case u.Key("Ctrl+A"):
		f.edited = false
	case e.Kind != input.KeyDown:
	case u.System != nil && u.Key("Ctrl+C"):
		u.System.SetClipboard(f.Value)
	case u.System != nil && u.Key("Ctrl+X"):
		u.System.SetClipboard(f.Value)
		replace(0, len(chars))
	case u.System != nil && u.Key("Ctrl+V"):
		line, _, _ := strings.Cut(strings.TrimSpace(u.System.Clipboard()), "\n")
		pasted := slices.DeleteFunc([]rune(line), func(char rune) bool { return !unicode.IsPrint(char) })
		if len(pasted) > maxPaste {
			u.Refuse(fmt.Sprintf("The clipboard's line is longer than %d characters.", maxPaste))
		} else if len(pasted) > 0 {
			replace(from, to, pasted...)
		}
	case (e.Key == machine.KeyBackspace || e.Key == machine.KeyDelete) && from < to:
		replace(from, to)
	case e.Key == machine.KeyBackspace:
		replace(max(0, from-1), to)
	case e.Key == machine.KeyDelete:
		replace(from, min(len(chars), to+1))
	case e.Key == machine.KeyLeft:
		f.caret, f.edited = max(0, from-1), true
	case e.Key == machine.KeyRight:
		f.caret, f.edited = min(len(chars), to+1), true
	case e.Key == machine.KeyHome:
		f.caret, f.edited = 0, true
	case e.Key == machine.KeyEnd:
		f.caret, f.edited = len(chars), true
	}
}

// Search is a field outside any dialog. It has the keyboard from a click or its shortcut
// until Escape, which also empties it, or a click elsewhere.
type Search struct {
	Field
	Focused bool
}

// Search lays out a search field, with the action's text in it while it is empty. It uses up
// every key but the function keys and those with Ctrl, so ask for your own first.
func (u *UI) Search(b Box, a Action, s *Search) {
	if u.Event.Kind == input.PointerDown && !u.blocked && !u.Over(b) {
		s.Focused = false
	}
	if s.Value != "" && u.Flat(b.Last(Small), Action{Name: "End the search", Icon: "close"}) || s.Focused && u.Key("Escape") {
		*s = Search{}
	}
	u.Describe(b, a)
	if u.Drag(b).Began || u.Key(a.Keys) {
		s.Focused, s.edited, s.caret = true, false, 0
	}
	typing := s.Focused && !u.blocked
	u.field(b, &s.Field, typing)
	if s.Value == "" && !typing {
		b.Left(2)
		u.Icon(b.Left(iconSize+2), "search", Faint)
		u.Text(b.Pad(2, 0), a.Text, Faint)
	}
	if e := u.Event; typing && (e.Kind == input.Typed || e.Kind == input.KeyDown && !u.Control() && (e.Key < machine.KeyF1 || e.Key > machine.KeyF12)) {
		u.Event = input.Event{}
	}
}
