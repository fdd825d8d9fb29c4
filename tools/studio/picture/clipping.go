package picture

import (
	"image"
	"slices"

	"vole/tools/studio/grid"
)

// Clipping is pixels on their way from one picture to another.
type Clipping struct {
	grid.Block
	Palette []Color
	Mask    grid.Mask
	Place   image.Point // where they were in their frame
}

// Adopt returns a clipping's pixels as values of this picture, whose swatches gain their colours.
func (p *Picture) Adopt(c Clipping) grid.Block {
	out := c.Block
	if !slices.Equal(c.Palette, p.Palette()) {
		out = p.translate(c)
	}
	wanted := out.Cells
	if c.Mask.Cells != nil && !p.Indexed() {
		wanted = slices.Clone(wanted)
		for i, inside := range c.Mask.Cells {
			wanted[i] *= inside
		}
	}
	p.addSwatches(wanted)
	return out
}

// translate returns the pixels of a clipping that has another palette, as values of this picture.
func (p *Picture) translate(c Clipping) grid.Block {
	out := c.Clone()
	colorOf := func(value uint32) Color {
		switch {
		case c.Palette == nil:
			return Color(value)
		case int(value) < len(c.Palette):
			return c.Palette[value]
		}
		return 0
	}
	type pair struct {
		from, to uint32
		known    bool
	}
	recent := new([1 << 12]pair)
	for i, value := range out.Cells {
		if c.Mask.Cells != nil && c.Mask.Cells[i] == 0 { // its colour isn't wanted in the palette
			continue
		}
		slot := &recent[value*0x9E3779B1>>20]
		if !slot.known || slot.from != value {
			*slot = pair{value, p.Value(colorOf(value)), true}
		}
		out.Cells[i] = slot.to
	}
	return out
}
