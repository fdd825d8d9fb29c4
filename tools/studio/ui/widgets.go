package ui

import (
	"fmt"
	"math"
	"strings"

	"vole/gfx"
	"vole/machine"
)

// Action describes a widget.
type Action struct {
	Name string // short, with a capital: "Flip sideways"
	Hint string // what it does, if the name doesn't say
	Keys string // shortcuts, separated by spaces; the hint shows the first
	Icon string
	Text string // on the button, after any icon
	On   bool   // it is the chosen one, or switched on
	Off  bool   // it can't be used now
}

// Describe makes an action's hint that of b, and its name that of b for Find.
func (u *UI) Describe(b Box, a Action) {
	u.Name(b, a.Name)
	if !u.Drawing || !u.Over(b) {
		return
	}
	u.Hint = a.Name
	if key, _, _ := strings.Cut(a.Keys, " "); key != "" {
		u.Hint += " (" + key + ")"
	}
	if a.Hint != "" {
		u.Hint += ": " + a.Hint
	}
}

// Clicked reports whether b was clicked or the action's shortcut pressed. It draws nothing.
func (u *UI) Clicked(b Box, a Action) bool {
	u.Describe(b, a)
	g := u.Drag(b)
	if a.Off || !u.Key(a.Keys) && (!g.Ended || g.Button != machine.Click || !u.Over(b)) {
		return false
	}
	u.Did = a.Name
	return true
}

// Button shows an action on a raised face, and reports whether it was used.
func (u *UI) Button(b Box, a Action) bool { return u.button(b, a, Raised) }

// Flat is a button that has a face only when it is on or under the pointer.
func (u *UI) Flat(b Box, a Action) bool { return u.button(b, a, 0) }

func (u *UI) button(b Box, a Action, face gfx.Color) bool {
	used, ink := u.Clicked(b, a), Bright
	switch {
	case a.Off:
		ink = Faint
	case a.On:
		face, ink = Accent, Line
	case u.Over(b):
		face = Hover
	}
	if face != 0 {
		u.Round(b, face)
	}
	switch {
	case a.Text == "":
		u.Icon(b, a.Icon, ink)
	case a.Icon == "":
		u.TextCentered(b.Pad(2, 0), a.Text, ink)
	default:
		b = b.Centered(min(b.Dx()-4, iconSize+Gap+u.Width(a.Text)), b.Dy())
		u.Icon(b.Left(iconSize), a.Icon, ink)
		b.Left(Gap)
		u.Text(b, a.Text, ink)
	}
	return used
}

// Tool cuts a flat square button off the left of a row.
func (u *UI) Tool(row *Box, a Action) bool { return u.Flat(row.Next(Row), a) }

// Toggle cuts a flat square button that switches a variable off the left of a row.
func (u *UI) Toggle(row *Box, a Action, on *bool) {
	a.On = *on
	if u.Tool(row, a) {
		*on = !*on
	}
}

// Wide returns the width of a button with text.
func (u *UI) Wide(a Action) int {
	if a.Icon != "" {
		return u.Width(a.Text) + iconSize + 4*Gap
	}
	return u.Width(a.Text) + 3*Gap
}

// Divider cuts a thin upright line off the left of a row.
func (u *UI) Divider(row *Box) {
	b := row.Left(2*Gap + 1)
	u.Fill(b.Pad(Gap, 3), Raised)
}

// Heading cuts the title of a part off the top of a panel, and returns the rest of its line, for buttons.
func (u *UI) Heading(panel *Box, title string) Box {
	panel.Top(2)
	b := panel.Line(15)
	u.Text(b.Left(u.Width(title)+Gap), title, Muted)
	return b
}

// Stepper shows the action's text between buttons that lower and raise a number. The wheel does so too.
// The action's two shortcuts are for those buttons.
func (u *UI) Stepper(b Box, a Action, value *int, low, high int) bool {
	old := *value
	less, more, _ := strings.Cut(a.Keys, " ")
	_, turn := u.Wheel(b)
	u.Round(b, Well)
	if u.Flat(b.Left(12), Action{Name: "Lower " + strings.ToLower(a.Name), Keys: less, Icon: "left", Off: old <= low || a.Off}) || turn < 0 {
		*value = max(low, old-1)
	}
	if u.Flat(b.Right(12), Action{Name: "Raise " + strings.ToLower(a.Name), Keys: more, Icon: "right", Off: old >= high || a.Off}) || turn > 0 {
		*value = min(high, old+1)
	}
	a.Keys = ""
	u.Describe(b, a)
	u.TextCentered(b, a.Text, Bright)
	if a.Off {
		*value = old
	}
	return *value != old
}

// Range is the values of a slider.
type Range struct {
	Low, High int
	Default   int    // what a right click sets
	Fine      bool   // small values get more of the slider's length
	Unit      string // shown after the number, such as "ms" or "%"
}

func (r Range) curve(x, power float64) float64 {
	if !r.Fine {
		return x
	}
	return math.Copysign(math.Pow(math.Abs(x), power), x)
}

// share returns how far along the slider a value is, from 0 to 1.
func (r Range) share(value int) float64 {
	low, high := r.curve(float64(r.Low), 0.4), r.curve(float64(r.High), 0.4)
	return min(1, max(0, (r.curve(float64(value), 0.4)-low)/(high-low)))
}

func (r Range) at(share float64) int {
	low, high := r.curve(float64(r.Low), 0.4), r.curve(float64(r.High), 0.4)
	return min(r.High, max(r.Low, int(math.Round(r.curve(low+share*(high-low), 2.5)))))
}

// Slider is a bar, with the action's text, the number and its unit on it, that is dragged
// or turned with the wheel. It reports whether the value changed.
func (u *UI) Slider(b Box, a Action, value *int, r Range, color gfx.Color) bool {
	old := *value
	u.Describe(b, a)
	g := u.Drag(b)
	_, turn := u.Wheel(b)
	switch {
	case a.Off:
	case g.Moved && g.Button == machine.Click:
		*value = r.at(float64(u.Pointer.X-b.Min.X) / float64(b.Dx()-1))
	case g.Began:
		*value = min(r.High, max(r.Low, r.Default))
	case turn != 0:
		*value = min(r.High, max(r.Low, old+int(math.Copysign(1, turn))))
	}
	u.Round(b, Well)
	ink := Faint
	if !a.Off {
		from, to := int(r.share(0)*float64(b.Dx()-1)), int(r.share(*value)*float64(b.Dx()-1))
		u.Fill(At(b.Min.X+min(from, to), b.Min.Y+1, max(from-to, to-from), b.Dy()-2), color)
		knob := Faint
		ink = Bright
		if u.Over(b) || g.Held {
			knob = Accent
		}
		u.Fill(At(b.Min.X+to, b.Min.Y+1, 1, b.Dy()-2), knob)
	}
	b = b.Pad(3, 0)
	if r.Unit != "" {
		u.TextRight(b.Right(u.Width(r.Unit)+2), r.Unit, min(ink, Muted))
	}
	number := fmt.Sprint(*value)
	u.TextRight(b.Right(u.Width(number)+2), number, ink)
	u.Text(b, a.Text, ink)
	if *value != old {
		u.Did = a.Name
	}
	return *value != old
}
