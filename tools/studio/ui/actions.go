package ui

import "image"

// Turns returns the actions that flip and rotate something, in the order of grid.Turn.
func Turns(what string) [3]Action {
	return [...]Action{
		{Name: "Flip sideways", Hint: what, Keys: "X H", Icon: "flip-x"},
		{Name: "Flip upside down", Hint: what, Keys: "Y V", Icon: "flip-y"},
		{Name: "Rotate", Hint: what + ", a quarter turn clockwise", Keys: "Z", Icon: "rotate"},
	}
}

// Clipboard returns the actions that cut, copy and paste something.
func Clipboard(what string, empty bool) [3]Action {
	return [...]Action{
		{Name: "Cut", Hint: what, Keys: "Ctrl+X", Icon: "cut"},
		{Name: "Copy", Hint: what, Keys: "Ctrl+C", Icon: "copy"},
		{Name: "Paste", Keys: "Ctrl+V", Icon: "paste", Off: empty},
	}
}

// Act is Key for an edit that has no button: it names the edit for undo.
func (u *UI) Act(name, shortcuts string) bool {
	if !u.Key(shortcuts) {
		return false
	}
	u.Did = name
	return true
}

// Size returns the numbers in two fields, each from 1 to most.
func Size(width, height *Field, most int) (image.Point, error) {
	w, err := width.Int(1, most)
	if err != nil {
		return image.Point{}, err
	}
	h, err := height.Int(1, most)
	return image.Pt(w, h), err
}

// AskLine asks for one line of text.
func (u *UI) AskLine(title, text string, field *Field, do func(string) error) {
	u.Ask(&Dialog{Title: title, Text: text, Fields: []*Field{field}, Choices: []Choice{
		{Name: "OK", Do: func() error { return do(field.Value) }}, Cancel(),
	}})
}

// AskName is AskLine for a name.
func (u *UI) AskName(title, text, value string, do func(string) error) {
	u.AskLine(title, text, &Field{Label: "Name", Value: value}, do)
}
