package spriteeditor

import (
	"errors"
	"fmt"
	"slices"

	"vole/gfx"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

const sliderHeight = 13

func hex(c picture.Color) string {
	channels := c.NRGBA()
	return fmt.Sprintf("#%02x%02x%02x", channels.R, channels.G, channels.B)
}

func (e *Editor) palette(u *ui.UI, b ui.Box) {
	p := e.picture
	row := u.Heading(&b, "Palette")
	if u.Flat(row.Last(15), ui.Action{Name: "Add a colour", Hint: "a copy of the current one, to change with the sliders", Icon: "plus"}) {
		c := p.Color(e.color) | 0xff000000
		for !p.Indexed() && slices.Contains(p.Swatches(), uint32(c)) { // equal colours would be one
			c = (c+1)&0xffffff | 0xff000000
		}
		e.add(u, c)
	}
	b.Bottom(ui.Gap)
	e.mixer(u, b.Bottom(3*(sliderHeight+1)+ui.Row+ui.Gap))

	// The console's colours are offered too, unless the picture has them all.
	swatches, named := p.Swatches(), e.library.CartColors()
	if !slices.ContainsFunc(named, func(c picture.Color) bool {
		return !slices.ContainsFunc(swatches, func(value uint32) bool { return p.Color(value) == c })
	}) {
		named = nil
	}
	columns := 8
	if (len(swatches)+7)/8*16+min(len(named), 1)*40 > b.Dy() {
		columns = 16
	}
	for i, value := range swatches {
		a := ui.Action{Name: fmt.Sprint("Colour ", i), On: value == e.color}
		if swatch(u, cell(b, i, columns), a, p.Color(value)) {
			e.choose(value)
		}
	}
	if i := slices.Index(swatches, e.color); i >= 0 {
		u.Outline(cell(b, i, columns), ui.Bright)
	}
	if dx, dy := u.Arrow("Shift+"); (dx != 0 || dy != 0) && len(swatches) > 0 {
		e.color = swatches[max(0, min(slices.Index(swatches, e.color)+dx+dy*columns, len(swatches)-1))]
	}
	b.Top((len(swatches)+columns-1)/columns*(128/columns) + 2)
	if len(named) > 0 && b.Dy() >= 34 {
		u.Heading(&b, "The cart's colours")
		for i, c := range named {
			if box := cell(b, i, 16); box.Max.Y <= b.Max.Y && swatch(u, box, ui.Action{Name: fmt.Sprint("Cart colour ", i)}, c) {
				u.Did = "Add a colour"
				e.choose(p.Value(c))
				if !p.Indexed() {
					e.add(u, c)
				}
			}
		}
	}
}

func cell(b ui.Box, i, columns int) ui.Box {
	side := 128 / columns
	return ui.At(b.Min.X+1+i%columns*side, b.Min.Y+1+i/columns*side, side-1, side-1)
}

func swatch(u *ui.UI, b ui.Box, a ui.Action, c picture.Color) bool {
	if u.Drawing && u.Over(b) {
		if a.Hint = hex(c); c.Clear() {
			a.Hint = "transparent"
		}
		a.Hint += "; Shift+arrows choose a colour too"
	}
	u.Describe(b, a)
	art := u.Art(b)
	art.Checker(b.Rectangle, 4)
	art.Fill(b.Rectangle, c)
	return u.Drag(b).Began
}

func (e *Editor) choose(value uint32) {
	if e.color = value; e.tool == eraser || e.tool == picker {
		e.tool = pencil
	}
}

func (e *Editor) add(u *ui.UI, c picture.Color) {
	if value, ok := e.picture.AddColor(c); ok {
		e.choose(value)
	} else {
		u.Refuse("The palette is full: it has 256 colours. Change one of them instead.")
	}
}

// mixer changes the current colour, and with it every pixel that has it.
func (e *Editor) mixer(u *ui.UI, b ui.Box) {
	p := e.picture
	row := b.Top(ui.Row)
	b.Top(ui.Gap)
	swatch(u, row.Next(2*ui.Row), ui.Action{Name: "Current colour"}, p.Color(e.color))
	row.Left(ui.Gap)
	c := p.Color(e.color)
	a := ui.Action{Name: "Type a colour", Hint: "change this colour, wherever it is used", Text: hex(c), Off: c.Clear()}
	if c.Clear() {
		a.Text = "transparent"
	}
	if u.Button(row, a) {
		e.askColor(u)
	}
	for channel, name := range [...]string{"Red", "Green", "Blue"} {
		shift, box := 8*channel, b.Line(sliderHeight)
		level := int(uint8(c >> shift))
		a := ui.Action{Name: name, Text: name, Hint: "changes this colour, wherever it is used", Off: c.Clear()}
		if !e.library.History.Open() {
			e.mixing = e.color
		}
		if u.Slider(box, a, &level, ui.Range{High: 255}, [...]gfx.Color{gfx.Maroon, gfx.Forest, gfx.Navy}[channel]) {
			// Starting over keeps a drag from merging this colour with the others that it passes.
			e.library.History.Rollback()
			e.color = p.Recolor(e.mixing, c&^(255<<shift)|picture.Color(level)<<shift)
		}
	}
}

func (e *Editor) askColor(u *ui.UI) {
	p := e.picture
	field := &ui.Field{Label: "Colour", Value: hex(p.Color(e.color))}
	u.Ask(&ui.Dialog{Title: "Change the colour", Fields: []*ui.Field{field}, Choices: []ui.Choice{{Name: "Change", Do: func() error {
		c := library.Key(field.Value)
		if c == 0 {
			return errors.New("write a colour as #rrggbb, such as #ff8800")
		}
		e.color = p.Recolor(e.color, c)
		return nil
	}}, ui.Cancel()}})
}
