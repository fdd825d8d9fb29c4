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

// Dialog is a question that must be answered before anything else.
type Dialog struct {
	Title, Text string
	Fields      []*Field
	Focus       int // the field that is typed into
	// Choices are its buttons. Enter picks the first, or the one that the arrows moved to, and Escape the one that has no Do.
	Choices []Choice
	// NoDefault is for a question that comes unasked, which a key meant for something else must not answer.
	NoDefault bool

	problem string
	choice  int // the one that Enter picks, from 1; 0 until the user has moved it
}

// Choice is a button of a dialog. If Do fails the dialog stays, and shows why.
type Choice struct {
	Name string
	Do   func() error
}

// Cancel is the choice that does nothing.
func Cancel() Choice { return Choice{Name: "Cancel"} }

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

// Ask shows a dialog, after any that are waiting.
func (u *UI) Ask(d *Dialog) { u.dialogs = append(u.dialogs, d) }

// Interrupt shows a dialog ahead of any other.
func (u *UI) Interrupt(d *Dialog) { u.dialogs = slices.Insert(u.dialogs, 0, d) }

// Tell shows a message.
func (u *UI) Tell(title, text string) {
	u.Ask(&Dialog{Title: title, Text: text, Choices: []Choice{{Name: "OK"}}})
}

// Asking returns the dialog that is showing, or nil.
func (u *UI) Asking() *Dialog {
	if len(u.dialogs) == 0 {
		return nil
	}
	return u.dialogs[0]
}

// Dismiss closes a dialog unanswered.
func (u *UI) Dismiss(d *Dialog) {
	u.dialogs = slices.DeleteFunc(u.dialogs, func(other *Dialog) bool { return other == d })
}

func (u *UI) dialog(d *Dialog) {
	const margin = 12
	width := 300
	if len(d.Text) > 300 {
		width = 520
	}
	buttons := 2*margin - Gap
	for _, choice := range d.Choices {
		buttons += max(50, u.Wide(Action{Text: choice.Name})) + Gap
	}
	width = max(width, buttons)
	if u.Drawing {
		u.canvas.Pixels(func(pixels []gfx.Color, _ int) {
			for i := range pixels {
				pixels[i] |= Dim
			}
		})
	}
	height := func(text string) int {
		if text == "" {
			return 0
		}
		_, h := u.canvas.TextSize(text, gfx.TextOptions{Wrap: width - 2*margin, LineGap: 1})
		return min(h, 250) + 2*Gap
	}
	box := u.Screen().Centered(width, 2*margin+Row+height(d.Text)+len(d.Fields)*(Row+Gap)+height(d.problem)+Gap+Row)
	u.Round(box.Pad(-2, -2), Line)
	u.Round(box.Pad(-1, -1), Hover)
	u.Round(box, Panel)
	box = box.Pad(margin, margin)
	u.Title(box.Top(gfx.LineHeight), d.Title, Accent)
	box.Top(Row - gfx.LineHeight)
	paragraph := func(text string, c gfx.Color) {
		b := box.Top(height(text))
		u.Clipped(b, func() { u.Paragraph(&b, text, c) })
	}
	paragraph(d.Text, Bright)
	u.fields(d, &box)
	paragraph(d.problem, Warning)

	row, chosen := box.Bottom(Row), max(1, d.choice)
	if d.NoDefault {
		chosen = d.choice
	}
	for i, keys := range [...]string{"Left Shift+Tab", "Right Tab"} {
		if len(d.Fields) == 0 && u.Key(keys) {
			d.choice = max(1, min(chosen+2*i-1, len(d.Choices)))
		}
	}
	for i, choice := range slices.Backward(d.Choices) {
		a := Action{Name: choice.Name, Text: choice.Name, On: i+1 == chosen}
		if a.On {
			a.Keys = "Enter PadEnter "
		}
		if choice.Do == nil {
			a.Keys += "Escape"
		}
		if u.Button(row.Right(max(50, u.Wide(a))), a) {
			u.choose(d, choice)
		}
		row.Right(Gap)
	}
}

func (u *UI) choose(d *Dialog, choice Choice) {
	u.Did = d.Title
	if choice.Do != nil {
		if err := choice.Do(); err != nil {
			d.problem = Sentence(err.Error())
			return
		}
	}
	u.Dismiss(d)
}

// Sentence gives a message a capital and a full stop, unless it starts with a file's name.
func Sentence(text string) string {
	chars := []rune(text)
	if word, _, _ := strings.Cut(text, " "); len(chars) > 0 && !strings.ContainsAny(word, "./") {
		chars[0] = unicode.ToUpper(chars[0])
	}
	return strings.TrimSuffix(string(chars), ".") + "."
}

func (u *UI) fields(d *Dialog, box *Box) {
	if count := len(d.Fields); count > 0 {
		for step, keys := range [...]string{"Shift+Tab Up", "", "Tab Down"} {
			if u.Key(keys) {
				d.Focus = (d.Focus + count + step - 1) % count
				d.Fields[d.Focus].edited = false
			}
		}
	}
	for i, f := range d.Fields {
		b := box.Top(Row)
		box.Top(Gap)
		label := Muted
		if d.Focus == i {
			label = Bright
		}
		u.Text(b.Left(72), f.Label, label)
		if f.Options != nil {
			u.options(b, f, d.Focus == i)
			continue
		}
		u.Name(b, f.Label)
		if u.Drag(b).Began {
			f.edited, f.caret, d.Focus = d.Focus == i && !f.edited, len([]rune(f.Value)), i
		}
		u.field(b, f, d.Focus == i)
	}
}

func (u *UI) options(b Box, f *Field, focused bool) {
	at := max(0, slices.Index(f.Options, f.Value))
	if focused {
		step, _ := u.Arrow("")
		at = max(0, min(at+step, len(f.Options)-1))
	}
	if width := (b.Dx()+1)/len(f.Options) - 1; slices.ContainsFunc(f.Options, func(o string) bool { return u.Width(o)+4 > width }) {
		u.Stepper(b, Action{Name: f.Label, Text: strings.ReplaceAll(f.Options[at], "%d", "% d")}, &at, 0, len(f.Options)-1)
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
	b = b.Pad(Gap, 3)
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
