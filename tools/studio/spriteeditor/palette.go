package spriteeditor

import (
	"fmt"
	"slices"

	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

func (e *Editor) palette(u *ui.UI, b ui.Box) {
	p := e.picture
	e.paletteButtons(u, u.Heading(&b, "Palette"))
	b.Bottom(ui.Gap)
	e.mixer(u, b.Bottom(ui.MixerHeight))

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
		a := ui.Action{Name: fmt.Sprint("Colour ", i), Hint: "; Shift+arrows choose a colour too"}
		if u.Swatch(cell(b, i, columns), a, p.Color(value)) {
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
			if box := cell(b, i, 16); box.Max.Y <= b.Max.Y && u.Swatch(box, ui.Action{Name: fmt.Sprint("Cart colour ", i)}, c) {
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

func (e *Editor) choose(value uint32) {
	e.color = value
	if e.tool == eraser || e.tool == picker {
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
	if !e.library.History.Open() {
		e.mixing = e.color
	}
	u.Mixer(b, "changes this colour, wherever it is used", e.picture.Color(e.color), func(c picture.Color) {
		// Starting over keeps a drag from merging this colour with the others that it passes.
		e.library.History.Rollback()
		e.color = e.picture.Recolor(e.mixing, c)
	})
}

// paletteButtons add, move and remove colours. Only an indexed picture's have an order.
func (e *Editor) paletteButtons(u *ui.UI, row ui.Box) {
	p := e.picture
	remove := ui.Action{Name: "Remove the colour", Hint: "its pixels get the nearest of the others", Icon: "trash"}
	remove.Off = len(p.Swatches()) < 2 || p.Color(e.color).Clear()
	if u.Flat(row.Last(ui.Small), remove) {
		e.color = p.RemoveColor(e.color)
	}
	for i, a := range [...]ui.Action{
		{Name: "Move the colour later", Icon: "right", Off: int(e.color) == len(p.Palette())-1},
		{Name: "Move the colour earlier", Icon: "left", Off: e.color == 0},
	} {
		a.Hint = "in the palette; the picture looks the same"
		if p.Indexed() && u.Flat(row.Last(ui.Small), a) {
			other := uint32(int(e.color) + 1 - 2*i)
			p.SwapColors(e.color, other)
			e.color = other
		}
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Add a colour", Hint: "a copy of the current one, to change with the sliders", Icon: "plus"}) {
		c := p.Color(e.color) | 0xff000000
		for !p.Indexed() && slices.Contains(p.Swatches(), uint32(c)) { // equal colours would be one
			c = (c+1)&0xffffff | 0xff000000
		}
		e.add(u, c)
	}
}
