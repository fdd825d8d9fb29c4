package shelf

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/internal/plain"
	"vole/tools/player/input"
	"vole/tools/player/ui"
)

// A prompt asks for a line of text. It has a keyboard on the screen, for a pad or a pointer.
type prompt struct {
	title, about string
	text         string
	suggestion   string // the answer if nothing is typed
	problem      string // with the last answer
	doing        string // what is being done with the answer, during which it can't be changed

	changed func(text string) // may be nil
	accept  func(answer string)
	abandon func()
	stop    context.CancelFunc // ends what is being done; may be nil

	row, column int // the selected key
	capitals    bool
	listening   bool // false until the key that opened it can no longer type
}

const (
	longestAnswer = 1000 // bytes
	keyHeight     = 14
)

var (
	promptPanel = scene.Rect{X: 8, Y: 3, Width: 304, Height: 152}
	keyboard    = [][]string{
		strings.Split("1234567890-", ""), strings.Split("qwertyuiop/", ""), strings.Split("asdfghjkl:_", ""), strings.Split("zxcvbnm.~'%", ""),
		{"Shift", "Space", "Delete", "Cancel", "OK"},
	}
)

func keyPlace(row, column int) scene.Rect {
	left, width, count := promptPanel.X+10, promptPanel.Width-18, len(keyboard[row])
	x, next := left+width*column/count, left+width*(column+1)/count
	return scene.Rect{X: x, Y: promptPanel.Y + 77 + row*keyHeight, Width: next - x, Height: keyHeight}
}

func (p *prompt) set(text string) {
	if p.doing != "" || len(text) > longestAnswer {
		return
	}
	p.text, p.problem = text, ""
	if p.changed != nil {
		p.changed(text)
	}
}

func (p *prompt) erase() {
	_, size := utf8.DecodeLastRuneInString(p.text)
	p.set(p.text[:len(p.text)-size])
}

func (p *prompt) answer() {
	if p.doing == "" {
		p.accept(cmp.Or(strings.TrimSpace(p.text), p.suggestion))
	}
}

// handle takes the real keyboard's presses, so that none of them presses a pad.
func (p *prompt) handle(e input.Event, paste func() string) (used bool) {
	p.listening = p.listening || e.Kind == input.KeyUp || e.Kind == input.KeyDown && !e.Repeat
	switch {
	case e.Kind == input.Typed && p.listening:
		p.set(p.text + plain.Text(string(e.Letter)))
	case e.Kind != input.KeyDown, e.Key == machine.KeyF11, e.Key == machine.KeyEnter && e.Modifiers == input.Alt:
		return false
	case e.Key == machine.KeyBackspace && e.Modifiers == input.Control:
		p.set("")
	case e.Key == machine.KeyBackspace:
		p.erase()
	case e.Key == machine.KeyEnter && !e.Repeat:
		p.answer()
	case e.Letter == 'v' && e.Modifiers == input.Control && paste != nil:
		p.set(p.text + plain.Line(strings.TrimSpace(paste())))
	}
	return true
}

// update follows the pads and the pointer.
func (p *prompt) update(c *ui.Controls) {
	if c.Down != 0 {
		to := (p.row + c.Down + len(keyboard)) % len(keyboard)
		p.row, p.column = to, (2*p.column+1)*len(keyboard[to])/(2*len(keyboard[p.row])) // the key that is in line with it
	}
	p.column = (p.column + c.Across + len(keyboard[p.row])) % len(keyboard[p.row])
	clicked := false
	for row, keys := range keyboard {
		for column := range keys {
			if click := c.Pointer.Pressed(machine.Click); (click || c.Pointer.Moved) && keyPlace(row, column).Contains(c.Pointer.X, c.Pointer.Y) {
				p.row, p.column, clicked = row, column, click
			}
		}
	}
	switch {
	case c.Pressed(machine.Start):
		p.answer()
	case c.Back:
		p.abandon()
	case c.Pressed(machine.X):
		p.erase()
	case c.Confirm || clicked:
		p.press(p.label(p.row, p.column))
	case c.Across == 0 && c.Down == 0:
		return
	}
	c.Blip()
}

func (p *prompt) label(row, column int) string {
	if key := keyboard[row][column]; !p.capitals || len(key) > 1 {
		return key
	}
	return strings.ToUpper(keyboard[row][column])
}

func (p *prompt) press(key string) {
	switch key {
	case "Shift":
		p.capitals = !p.capitals
	case "Space":
		p.set(p.text + " ")
	case "Delete":
		p.erase()
	case "Cancel":
		p.abandon()
	case "OK":
		p.answer()
	default:
		p.set(p.text + key)
	}
}

// draw draws the prompt, with a note at the right of its title.
func (p *prompt) draw(s *ui.Screen, note string, age int) {
	s.FillRect(0, hintsY-3, gfx.Width, gfx.Height, ui.Veil+15)
	if s.Pad {
		s.Hints(hintsY, "A", "Type", "X", "Delete", "Start", "OK", "B", "Cancel")
	} else {
		s.Hints(hintsY, "Enter", "OK", "Esc", "Cancel")
	}
	s.Panel(promptPanel)
	x, y, width := promptPanel.X+10, promptPanel.Y, promptPanel.Width-20
	s.TextWith(s.Fit(p.title, width*2/3), x, y+6, gfx.White, gfx.TextOptions{Bold: true})
	s.Right(note, x+width, y+6, ui.Faint)

	s.FillRoundRect(x, y+21, width, 17, 3, ui.Edge)
	s.FillRoundRect(x+1, y+22, width-2, 15, 2, gfx.Black)
	shown := []rune(p.text)
	shown = shown[max(len(shown)-width/2, 0):]
	for s.TextWidth(string(shown)) > width-14 { // the end is where the user is typing
		shown = shown[1:]
	}
	if p.text == "" {
		s.Text(p.suggestion, x+7, y+24, ui.Faint)
	}
	s.Text(string(shown), x+5, y+24, gfx.White)
	if p.doing == "" && age%50 < 30 {
		s.FillRect(x+5+s.TextWidth(string(shown)), y+24, 1, 11, ui.Highlight)
	}
	switch {
	case p.doing != "":
		s.Text(p.doing+"..."[:age/12%4], x, y+42, ui.Highlight)
	case p.problem != "":
		s.Paragraph(p.problem, x, y+41, width, 3, ui.Trouble)
	default:
		s.Paragraph(p.about, x, y+44, width, 3, ui.Plain)
	}

	for row, keys := range keyboard {
		for column := range keys {
			r, face, ink := keyPlace(row, column), ui.Raised, ui.Plain
			if row == p.row && column == p.column && s.Pad {
				face, ink = ui.Highlight, ui.Paper
			} else if row == p.row && column == p.column {
				face = ui.Edge
			}
			s.FillRoundRect(r.X, r.Y, r.Width-2, r.Height-1, 2, face)
			s.TextWith(p.label(row, column), r.X+r.Width/2, r.Y+1, ink, gfx.TextOptions{Align: gfx.AlignCenter})
		}
	}
}
