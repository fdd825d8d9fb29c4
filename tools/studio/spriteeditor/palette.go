package spriteeditor

import (
	"fmt"
	"slices"

	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// firstColor returns a value to start painting with: a bright swatch, or else any that shows, or else white.
func firstColor(p *picture.Picture) uint32 {
	visible := slices.DeleteFunc(slices.Clone(p.Swatches()), func(value uint32) bool { return p.Color(value).Clear() })
	switch bright := slices.IndexFunc(visible, func(value uint32) bool { return p.Color(value).RGB().R > 200 }); {
	case bright >= 0:
		return visible[bright]
	case len(visible) > 0:
		return visible[len(visible)-1]
	case p.Indexed():
		return 0
	}
	return uint32(picture.RGBA(255, 255, 255, 255))
}

// likeColor returns the value that has a colour from another picture, or firstColor if the palette lacks that.
func likeColor(p *picture.Picture, c picture.Color) uint32 {
	if !p.Indexed() {
		return uint32(c)
	}
	if i := slices.Index(p.Palette(), c); i >= 0 {
		return uint32(i)
	}
	return firstColor(p)
}

func (e *Editor) palette(u *ui.UI, b ui.Box) {
	const headingHeight = 18
	p := e.picture
	e.paletteButtons(u, u.Heading(&b, "Palette"))
	b.Bottom(ui.Gap)

	// The cart's colours are offered too, unless the picture has them all.
	swatches, named := p.Swatches(), e.library.CartColors()
	has := map[picture.Color]bool{}
	for _, value := range swatches {
		has[p.Color(value)] = true
	}
	if !slices.ContainsFunc(named, func(c picture.Color) bool { return !has[c] }) {
		named = nil
	}
	// The swatches are as large as leaves room for the rest, and the mixer takes what is over.
	own, others := swatchGrid{b, 8}, swatchGrid{b, 16}
	room := b.Dy() - ui.MixerHeight - ui.Gap
	extra := min(len(named), 1) * (headingHeight + others.height(min(len(named), 64)))
	for own.columns < 32 && own.height(len(swatches)) > room-extra {
		own.columns += 4
		if own.columns >= 16 { // the picture's own colours come first
			extra = 0
		}
	}
	e.mix(u, b.Bottom(ui.MixerHeight+max(0, min(room-own.height(len(swatches))-extra, b.Dx()*2/3))))
	e.swatches(u, own, swatches)
	b.Top(own.height(len(swatches)))
	if len(named) == 0 || b.Dy() < headingHeight+others.height(1) {
		return
	}
	u.Heading(&b, "The cart's colours")
	others.Box = b
	for i, c := range named {
		if box := others.cell(i); box.Max.Y <= b.Max.Y-2 && u.Swatch(box, ui.Action{Name: fmt.Sprint("Cart colour ", i)}, c) {
			e.adopt(u, c)
		}
	}
}

// A swatchGrid is rows of squares, from the top of a box and as wide as it.
type swatchGrid struct {
	ui.Box
	columns int
}

func (g swatchGrid) side() int { return (g.Dx() - 1) / g.columns }

func (g swatchGrid) height(count int) int { return (count+g.columns-1)/g.columns*g.side() + 2 }

func (g swatchGrid) cell(i int) ui.Box {
	left := g.Min.X + 1 + i%g.columns*(g.Dx()-1)/g.columns
	right := g.Min.X + (i%g.columns+1)*(g.Dx()-1)/g.columns
	return ui.At(left, g.Min.Y+1+i/g.columns*g.side(), right-left, g.side()-1)
}

func (e *Editor) swatches(u *ui.UI, g swatchGrid, swatches []uint32) {
	current := slices.Index(swatches, e.color)
	for i, value := range swatches {
		a := ui.Action{Name: fmt.Sprint("Colour ", i), Hint: "; Shift+click makes a ramp from the current colour to this"}
		switch {
		case !u.Swatch(g.cell(i), a, e.picture.Color(value)):
		case u.Shift() && current >= 0:
			e.makeRamp(swatches[min(current, i) : max(current, i)+1])
		default:
			e.choose(value)
		}
	}
	if current >= 0 {
		u.Outline(g.cell(current), ui.Bright)
	}
	if dx, dy := u.Arrow("Shift+"); (dx != 0 || dy != 0) && len(swatches) > 0 {
		e.color = swatches[max(0, min(current+dx+dy*g.columns, len(swatches)-1))]
	}
}

// adopt chooses a colour that the picture may not have yet.
func (e *Editor) adopt(u *ui.UI, c picture.Color) {
	u.Did = "Add a colour"
	e.choose(e.picture.Value(c))
	if !e.picture.Indexed() {
		e.add(u, c)
	}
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

// mix changes the current colour, and with it every pixel that has it.
func (e *Editor) mix(u *ui.UI, b ui.Box) {
	e.mixer.Layout(u, b, "changes this colour, wherever it is used", e.picture.Color(e.color), func(c picture.Color) {
		// Starting over keeps a drag from merging this colour with the others that it passes.
		e.library.History.Rollback()
		e.color = e.picture.Recolor(e.before.color, c)
	})
}

// paletteButtons add, move and remove colours. Only an indexed picture's have an order.
func (e *Editor) paletteButtons(u *ui.UI, row ui.Box) {
	p := e.picture
	remove := ui.Action{Name: "Remove the colour", Hint: "its pixels get the nearest of the others", Icon: "trash"}
	remove.Off = !p.CanRemove(e.color)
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
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Add a colour", Hint: "a copy of the current one, to change below", Icon: "plus"}) {
		c := p.Color(e.color) | 0xff000000
		for !p.Indexed() && slices.Contains(p.Swatches(), uint32(c)) { // equal colours would be one
			c = (c+1)&0xffffff | 0xff000000
		}
		e.add(u, c)
	}
}
