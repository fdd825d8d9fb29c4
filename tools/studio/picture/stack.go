package picture

import (
	"image"
	"math/bits"
	"slices"

	"vole/tools/asset"
	"vole/tools/asset/aseprite"
	"vole/tools/studio/grid"
)

// Stack is the layers that show on a page, ready to be blended as a build blends them. It is good until the picture changes.
type Stack struct {
	layers      []stacked
	back, front []asset.Color
}

type stacked struct {
	grid.Block
	palette       *[256]asset.Color // nil unless indexed
	mode, opacity int
}

// exchange swaps red and blue, which converts between a Color and an asset.Color.
func exchange(c uint32) uint32 { return bits.RotateLeft32(bits.ReverseBytes32(c), -8) }

func toAsset(c Color) asset.Color {
	if c.Clear() {
		return 0
	}
	return asset.Color(exchange(uint32(c)))
}

func (p *Picture) lookup(background bool) *[256]asset.Color {
	if !p.Indexed() {
		return nil
	}
	var palette [256]asset.Color
	for i, c := range p.paletteOf(background) {
		palette[i] = toAsset(c)
	}
	return &palette
}

// Stack returns the visible layers of a page, but for those that omit names.
func (p *Picture) Stack(page int, omit []string) *Stack {
	s, palette := &Stack{}, p.lookup(false)
	for i, l := range p.layers {
		c := p.pages[page].cels[i]
		if l.Hidden || c.canvas == nil || slices.Contains(omit, l.Name) {
			continue
		}
		own := palette
		if l.Background {
			own = p.lookup(true)
		}
		s.add(c.canvas.Block, own, l.Mode, asset.Multiply(l.Opacity, c.opacity()))
	}
	return s
}

func (s *Stack) add(pixels grid.Block, palette *[256]asset.Color, mode, opacity int) {
	s.layers = append(s.layers, stacked{pixels, palette, mode, opacity})
}

// Row blends the pixels of row y that are in some columns, into out.
func (s *Stack) Row(out []Color, y int, columns []int) {
	if len(s.back) != len(columns) {
		s.back, s.front = make([]asset.Color, len(columns)), make([]asset.Color, len(columns))
	}
	back := s.back
	clear(back)
	for i, l := range s.layers {
		row, front := l.Row(y), s.front[:len(columns)]
		alone := i == 0 && l.opacity == 255 // over nothing, every blend mode gives the pixel itself
		if alone {
			front = back[:len(columns)]
		}
		if l.palette != nil {
			for i, x := range columns {
				front[i] = l.palette[uint8(row[x])]
			}
		} else {
			for i, x := range columns {
				front[i] = toAsset(Color(row[x]))
			}
		}
		if !alone {
			aseprite.Blend(back, front, l.mode, l.opacity)
		}
	}
	for i, c := range back {
		out[i] = Color(exchange(uint32(c)))
	}
}

// flatten returns all the pixels, as Colors.
func (s *Stack) flatten(size image.Point) grid.Block {
	flat, colors, columns := grid.NewBlock(size.X, size.Y, 0), make([]Color, size.X), make([]int, size.X)
	for x := range columns {
		columns[x] = x
	}
	for y := range size.Y {
		s.Row(colors, y, columns)
		row := flat.Row(y)
		for x, c := range colors {
			row[x] = uint32(c)
		}
	}
	return flat
}

// Still returns the picture as a map gets it: the first page, in one layer. Don't edit it.
func (p *Picture) Still() *Picture {
	if !p.Layered() {
		return p
	}
	if p.still.Picture == nil || p.still.changes != p.track.Changes() {
		p.still.Picture, p.still.changes = view(p.Stack(0, nil).flatten(p.size), nil), p.track.Changes()
	}
	return p.still.Picture
}

// looks returns how each index looks in the chosen layer, with 0 for all that are clear. Indices past the palette's end match no colour.
func (p *Picture) looks() (looks [256]uint32) {
	const noColor = 1 // blending never gives this, as it gives 0 for every clear pixel
	for i := range looks {
		switch c := p.Color(uint32(i)); {
		case i >= len(p.palette):
			looks[i] = noColor
		case !c.Clear():
			looks[i] = uint32(c)
		}
	}
	return looks
}

// index turns Colors into indices, in place. A palette can repeat a colour, so a pixel keeps the index that it
// has in one of two other blocks of its size, if that looks right. It reports whether the palette had room for every colour.
func (p *Picture) index(pixels, first, second grid.Block) (exact bool) {
	looks, known := p.looks(), map[uint32]uint32{}
	exact = true
	for i, c := range pixels.Cells {
		value := first.Cells[i]
		if looks[uint8(value)] != c {
			value = second.Cells[i]
		}
		if looks[uint8(value)] != c {
			var found bool
			value, found = known[c]
			if !found {
				value = p.Value(Color(c))
				known[c], exact = value, exact && distance(Color(c), p.Color(value)) == 0
			}
		}
		pixels.Cells[i] = value
	}
	return exact
}

// Top returns the value that shows at a point of the chosen page: that of the frontmost layer that has one there.
func (p *Picture) Top(at image.Point) uint32 {
	for i, c := range slices.Backward(p.pages[p.page].cels) {
		if l := p.layers[i]; !l.Hidden && c.canvas != nil && (l.Background || p.visible(c.canvas.At(at))) {
			return c.canvas.At(at)
		}
	}
	return p.At(at)
}
