package ui

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"vole/gfx"
)

// Dialog is a question that must be answered before anything else.
type Dialog struct {
	Title, Text string
	Fields      []*Field
	Focus       int // the field that is typed into
	// Body, if set, lays out more below the fields, in a box BodyHeight high and [WideDialog] wide.
	Body       func(Box)
	BodyHeight int
	// Choices are its buttons. Enter picks the first, or the one that the arrows moved to, and Escape the one that has no Do.
	Choices []Choice
	// NoDefault is for a question that comes unasked, which a key meant for something else must not answer.
	NoDefault bool

	problem string
	choice  int // the one that Enter picks, from 1; 0 until the user has moved it
}

// WideDialog is the width inside the margins of a dialog that has a Body or a long text.
const WideDialog = 496

// Choice is a button of a dialog. If Do fails the dialog stays, and shows why.
type Choice struct {
	Name string
	Do   func() error
}

// Cancel is the choice that does nothing.
func Cancel() Choice { return Choice{Name: "Cancel"} }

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
	if len(d.Text) > 300 || d.Body != nil {
		width = WideDialog + 2*margin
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
	box := u.Screen().Centered(width, 2*margin+Row+height(d.Text)+len(d.Fields)*(Row+Gap)+d.BodyHeight+height(d.problem)+Gap+Row)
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
	if d.Body != nil {
		d.Body(box.Top(d.BodyHeight))
	}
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

// Counted returns a number with its noun, as in "1 bar" and "2 bars".
func Counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprint(count, " ", noun, "s")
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
