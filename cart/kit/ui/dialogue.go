package ui

import (
	"strings"
	"unicode/utf8"

	"vole/audio"
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

// A Speaker is who says something. Any of it may be left out.
type Speaker struct {
	Name     string
	Portrait gfx.Sprite
	Voice    audio.Sound // a blip that is played as letters appear
}

// A Dialogue is a box in which text appears letter by letter, a page at a time,
// and that may end with a choice. A, B, Start or a click shows the rest of a page,
// and then turns it. An empty line in the text also begins a new page.
//
//	g.dialogue.Start(mayor, "Will you help us?", "Yes", "No")
//
//	if g.dialogue.Update(m) && g.dialogue.Choice() == 0 { … } // in Update
//	g.dialogue.Draw(s, theme)                                 // in Draw
//
// In a cutscene use Say and Ask, and go on calling Update and Draw.
type Dialogue struct {
	Style Style
	// Box is where it is on the screen. The zero value is three lines along the bottom.
	Box gfx.Box
	// Speed is how many letters appear in a tick. 0 means two thirds of one.
	Speed kit.Fixed

	open       bool
	speaker    Speaker
	paragraph  string // the one that is showing
	rest       string // those after it
	lines      []string
	firstLine  int       // of the page
	line, done int       // the line that is appearing, and how many of its bytes have
	owed       kit.Fixed // letters that are due; a pause makes it negative
	age        int
	choices    []string
	menu       Menu
}

// Start opens the box.
func (d *Dialogue) Start(speaker Speaker, text string, choices ...string) {
	*d = Dialogue{
		Style: d.Style, Box: d.Box, Speed: d.Speed,
		open: true, speaker: speaker, rest: text, choices: append(d.choices[:0], choices...),
	}
}

// Open reports whether the box is showing. A game usually holds still meanwhile.
func (d *Dialogue) Open() bool { return d.open }

// Close shuts the box at once, whatever is left unsaid.
func (d *Dialogue) Close() { d.open = false }

// Choice returns the index of the choice that closed the box.
func (d *Dialogue) Choice() int { return d.menu.Selected }

// Say is a step of a script that lasts until the player has read a text.
func (d *Dialogue) Say(c *kit.Script, speaker Speaker, text string) { d.Ask(c, speaker, text) }

// Ask is a step of a script that lasts until the player has chosen. From then on
// it returns the index of the choice, and until then -1.
func (d *Dialogue) Ask(c *kit.Script, speaker Speaker, text string, choices ...string) int {
	switch {
	case !c.Step():
	case c.Age() == 1:
		d.Start(speaker, text, choices...)
	case !d.open:
		c.Finish(d.Choice())
	}
	return c.Result()
}

// Update moves the text on by a tick, and reports whether the player has just closed the box.
func (d *Dialogue) Update(m *machine.Machine) (closed bool) {
	if !d.open {
		return false
	}
	d.age++
	s := m.Screen()
	if d.age == 1 { // the press that opened the box mustn't also hurry it
		d.nextParagraph(s)
		return false
	}
	pressed, end := kit.Confirmed(m) || cancelled(m), d.pageEnd(s)
	switch {
	case d.line < end && pressed:
		d.line, d.done = end, 0
	case d.line < end:
		d.typeLetters(m, end)
	case d.asking():
		d.offerChoices(m)
	case !pressed:
	case end < len(d.lines):
		d.firstLine = end
		play(m, d.Style.MoveSound)
	case d.rest != "":
		d.nextParagraph(s)
		play(m, d.Style.MoveSound)
	default:
		d.open = false
	}
	return !d.open
}

func (d *Dialogue) nextParagraph(s *gfx.Canvas) {
	d.paragraph, d.rest, _ = strings.Cut(strings.Trim(d.rest, "\n"), "\n\n")
	d.lines = s.TextLines(d.paragraph, d.textOptions(s))
	d.firstLine, d.line, d.done, d.owed = 0, 0, 0, 0
}

func (d *Dialogue) typeLetters(m *machine.Machine, end int) {
	const usualSpeed, blipTicks, pauseLetters = kit.One * 2 / 3, 4, 5
	if d.Speed > 0 {
		d.owed += d.Speed
	} else {
		d.owed += usualSpeed
	}
	if d.owed > 0 && d.age%blipTicks == 0 {
		play(m, d.speaker.Voice)
	}
	for ; d.owed >= kit.One && d.line < end; d.owed -= kit.One {
		line := d.lines[d.line]
		letter, size := utf8.DecodeRuneInString(line[d.done:])
		d.done += size
		if strings.ContainsRune(".!?…。！？", letter) {
			d.owed -= pauseLetters * kit.One
		}
		if d.done == len(line) {
			d.line, d.done = d.line+1, 0
		}
	}
}

// asking reports whether all the text has appeared, and there are choices after it.
func (d *Dialogue) asking() bool {
	return len(d.choices) > 0 && d.line == len(d.lines) && d.rest == ""
}

func (d *Dialogue) offerChoices(m *machine.Machine) {
	s := m.Screen()
	box, height := d.box(s), len(d.choices)*d.Style.rowHeight(s)+2*margin
	width := 0
	for _, choice := range d.choices {
		width = max(width, d.Style.width(s, choice)+cursorWidth+2*margin)
	}
	d.menu.Style, d.menu.X, d.menu.Y = d.Style, box.X+box.W-(width+1)/2, box.Y-height
	if d.menu.Y <= 0 {
		d.menu.Y = box.Y + box.H + 2
	}
	d.menu.Begin(m)
	for _, choice := range d.choices {
		if d.menu.Button(choice) {
			d.open = false
		}
	}
}

func (d *Dialogue) box(s *gfx.Canvas) gfx.Box {
	if d.Box != (gfx.Box{}) {
		return d.Box
	}
	h := max(3*d.Style.rowHeight(s), d.speaker.Portrait.Height()) + 2*margin
	return gfx.Box{X: margin, Y: gfx.Height - h - margin/2, W: gfx.Width - 2*margin, H: h}
}

// textArea returns the part of the box that is beside the portrait.
func (d *Dialogue) textArea(s *gfx.Canvas) gfx.Box {
	box, indent := d.box(s), margin+2
	if w := d.speaker.Portrait.Width(); w > 0 {
		indent = w + 2*margin
	}
	return gfx.Box{X: box.X + indent, Y: box.Y + margin, W: box.W - indent - margin - 4, H: box.H - 2*margin}
}

func (d *Dialogue) textOptions(s *gfx.Canvas) gfx.TextOptions {
	return gfx.TextOptions{Font: d.Style.Font, Wrap: d.textArea(s).W, LineGap: 2}
}

// pageEnd returns the first line after the page.
func (d *Dialogue) pageEnd(s *gfx.Canvas) int {
	return min(d.firstLine+max(d.textArea(s).H/d.Style.rowHeight(s), 1), len(d.lines))
}

// Draw draws the box, if it is open.
func (d *Dialogue) Draw(s *gfx.Canvas, theme kit.Theme) {
	if !d.open {
		return
	}
	box, portrait := d.box(s), d.speaker.Portrait
	d.Style.panel(s, theme, box)
	s.Sprite(portrait, box.X+margin, box.Y+(box.H-portrait.Height())/2)
	if name := d.speaker.Name; name != "" {
		tab := gfx.Box{X: box.X + margin/2, W: d.Style.width(s, name) + 2*margin, H: d.Style.rowHeight(s) + 6}
		tab.Y = max(box.Y-tab.H+5, 0)
		d.Style.panel(s, theme, tab)
		s.TextWith(name, tab.X+margin, tab.Y+4, theme.Accent, d.Style.options(gfx.AlignLeft))
	}
	if d.age == 0 {
		return
	}
	d.drawText(s, theme.Text)
	if d.asking() {
		d.menu.Draw(s, theme)
	} else if d.line == d.pageEnd(s) {
		s.Text("▼", box.X+box.W-margin-6, box.Y+box.H-margin-7+kit.Wave(d.age, 40, 1), theme.Accent)
	}
}

// drawText draws the whole paragraph through a window on what has appeared, so that
// words never jump from line to line and a colour carries over from page to page.
func (d *Dialogue) drawText(s *gfx.Canvas, color gfx.Color) {
	area, height := d.textArea(s), d.Style.rowHeight(s)
	whole := (d.line - d.firstLine) * height
	windows := [2]gfx.Box{{X: area.X, Y: area.Y, W: area.W, H: whole}}
	if d.done > 0 {
		windows[1] = gfx.Box{X: area.X, Y: area.Y + whole, W: d.Style.width(s, d.lines[d.line][:d.done]), H: height}
	}
	for _, window := range windows {
		s.Push()
		s.Clip(window.X, window.Y, window.W, window.H)
		s.TextWith(d.paragraph, area.X, area.Y+1-d.firstLine*height, color, d.textOptions(s))
		s.Pop()
	}
}
