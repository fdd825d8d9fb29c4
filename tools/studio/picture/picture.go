package picture

import (
	"image"
	"image/color"
	"slices"

	"vole/gfx"
	"vole/tools/studio/grid"
	"vole/tools/studio/history"
)

// The longest sides that the studio gives a picture or a frame, and a sheet of frames.
const (
	MaxSize  = 1024
	MaxSheet = 4096
)

// Color is red, green, blue and alpha, from the lowest byte up, not premultiplied.
type Color uint32

// RGBA returns the colour with these channels.
func RGBA(r, g, b, a uint8) Color { return Color(r) | Color(g)<<8 | Color(b)<<16 | Color(a)<<24 }

// NRGBA returns the colour's channels.
func (c Color) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: uint8(c >> 24)}
}

// RGB returns the colour as one of the console, without its alpha.
func (c Color) RGB() gfx.RGB { return gfx.RGB{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16)} }

// Clear reports whether the colour is fully transparent.
func (c Color) Clear() bool { return c>>24 == 0 }

// Picture is the pixels, layers and palette of a PNG or an Aseprite file.
type Picture struct {
	*grid.Grid // the pixels that are painted: those of one layer on one page. See Choose.
	structure
	layer, page int

	palette     []Color // nil unless indexed; replaced, never changed in place
	transparent int     // the index that is clear in an Aseprite file's layers, or -1
	track       *history.Track
	file        *file        // if it is a PNG
	layered     *layeredFile // if it is not

	used  []uint32 // the swatches, unless indexed
	still struct {
		*Picture
		changes int
	}
}

// Indexed reports whether pixels are indices into a palette.
func (p *Picture) Indexed() bool { return p.palette != nil }

// Palette returns an indexed picture's colours as they look in the chosen layer, or nil. Don't change them.
func (p *Picture) Palette() []Color { return p.paletteOf(p.layers[p.layer].Background) }

func (p *Picture) paletteOf(background bool) []Color {
	if background || p.transparent < 0 || p.transparent >= len(p.palette) {
		return p.palette
	}
	palette := slices.Clone(p.palette)
	palette[p.transparent] &= 0xffffff
	return palette
}

// Color returns the colour of a pixel's value in the chosen layer.
func (p *Picture) Color(value uint32) Color {
	if !p.Indexed() {
		return Color(value)
	}
	if int(value) >= len(p.palette) || int(value) == p.transparent && !p.layers[p.layer].Background {
		return 0
	}
	return p.palette[value]
}

// Swatches returns the values to offer for painting: the palette of an indexed
// picture, or else the first 256 visible colours in use. Those are kept from
// the first call until Recolor or an undo of it, so that swatches don't jump about.
func (p *Picture) Swatches() []uint32 {
	if p.Indexed() {
		values := make([]uint32, len(p.palette))
		for i := range values {
			values[i] = uint32(i)
		}
		return values
	}
	if p.used == nil {
		p.used = p.usedColors()
	}
	return p.used
}

// usedColors returns the first 256 visible colours of the pixels and, after those, of an Aseprite file's palette.
func (p *Picture) usedColors() []uint32 {
	var lists [][]uint32
	for _, g := range p.grids() {
		lists = append(lists, g.Cells)
	}
	if p.Layered() {
		for _, c := range p.layered.Palette {
			lists = append(lists, []uint32{uint32(RGBA(c.R, c.G, c.B, c.A))})
		}
	}
	used, seen := []uint32{}, map[uint32]bool{}
	var recent [256]uint32 // spares most pixels the map
	for _, list := range lists {
		for _, value := range list {
			slot := &recent[value*0x9E3779B1>>24]
			if *slot == value || Color(value).Clear() {
				continue
			}
			*slot = value
			if !seen[value] {
				seen[value], used = true, append(used, value)
				if len(used) == 256 {
					return used
				}
			}
		}
	}
	return used
}

// replace changes a value in every layer and on every page.
func (p *Picture) replace(old, value uint32) {
	for _, g := range p.grids() {
		g.Replace(g.Bounds(), old, value)
	}
}

// renumber gives every index of an indexed picture another.
func (p *Picture) renumber(to func(uint32) uint32) {
	if p.transparent >= 0 && int(to(uint32(p.transparent))) != p.transparent {
		for _, c := range p.cels() { // an empty cel that got its pixels later would keep the new index through an undo
			p.canvas(c)
		}
		history.Set(p.track, &p.transparent, int(to(uint32(p.transparent))))
	}
	for _, g := range p.grids() {
		g.Renumber(to)
	}
}

// Recolor gives a swatch, and every pixel painted with it, another colour. It returns the swatch's new value.
func (p *Picture) Recolor(value uint32, c Color) uint32 {
	if p.Color(value) == c {
		return value
	}
	if p.Indexed() {
		palette := slices.Clone(p.palette)
		palette[value] = c
		history.Set(p.track, &p.palette, palette)
		return value
	}
	if i := slices.Index(p.Swatches(), value); i >= 0 {
		used := slices.Clone(p.used)
		used[i] = uint32(c)
		history.Set(p.track, &p.used, used)
	}
	p.replace(value, uint32(c))
	return uint32(c)
}

// AddColor adds a swatch, also if it repeats one. It fails when a palette has 256.
func (p *Picture) AddColor(c Color) (value uint32, ok bool) {
	if !p.Indexed() {
		if !slices.Contains(p.Swatches(), uint32(c)) {
			p.used = append(slices.Clip(p.used), uint32(c))
		}
		return uint32(c), true
	}
	palette := append(slices.Clip(p.palette), c)
	if len(p.palette) == p.transparent { // that entry wouldn't show
		palette = append(palette, c)
	}
	if len(palette) > 256 {
		return 0, false
	}
	history.Set(p.track, &p.palette, palette)
	return uint32(len(p.palette) - 1), true
}

// SwapColors exchanges two entries of an indexed picture's palette. The picture looks the same.
func (p *Picture) SwapColors(a, b uint32) {
	palette := slices.Clone(p.palette)
	palette[a], palette[b] = palette[b], palette[a]
	history.Set(p.track, &p.palette, palette)
	p.renumber(func(value uint32) uint32 {
		if value == a || value == b {
			return a + b - value
		}
		return value
	})
}

// RemoveColor removes a swatch, unless it is the only one. Its pixels get the nearest of the others, whose value it returns.
func (p *Picture) RemoveColor(value uint32) uint32 {
	others := slices.DeleteFunc(slices.Clone(p.Swatches()), func(other uint32) bool { return other == value || int(other) == p.transparent })
	if len(others) == 0 || int(value) == p.transparent {
		return value
	}
	heir := slices.MinFunc(others, func(a, b uint32) int {
		return distance(p.Color(value), p.Color(a)) - distance(p.Color(value), p.Color(b))
	})
	if !p.Indexed() {
		history.Set(p.track, &p.used, others)
		p.replace(value, heir)
		return heir
	}
	renumber := func(old uint32) uint32 {
		if old == value {
			old = heir
		}
		if old > value {
			return old - 1
		}
		return old
	}
	history.Set(p.track, &p.palette, slices.Delete(slices.Clone(p.palette), int(value), int(value)+1))
	p.renumber(renumber)
	return renumber(value)
}

// Value returns the pixel value for a colour. An indexed picture that lacks the
// colour gains it or, if its palette is full, gives the nearest.
func (p *Picture) Value(c Color) uint32 {
	if !p.Indexed() {
		if c.Clear() {
			return p.Blank()
		}
		return uint32(c)
	}
	best, least := 0, 1<<30
	if c.Clear() && p.transparent >= 0 {
		return p.Blank()
	}
	for i := range p.palette {
		if d := distance(c, p.Color(uint32(i))); d < least {
			best, least = i, d
		}
	}
	if least > 0 {
		if value, ok := p.AddColor(c); ok {
			return value
		}
	}
	return uint32(best)
}

func distance(a, b Color) int {
	if a.Clear() && b.Clear() {
		return 0
	}
	sum := 0
	for shift := 0; shift < 32; shift += 8 {
		d := int(uint8(a>>shift)) - int(uint8(b>>shift))
		sum += d * d
	}
	return sum
}

// Blank returns the value that erasing leaves: a transparent one, if there is or can be one.
func (p *Picture) Blank() uint32 {
	switch {
	case p.Layered():
		return uint32(max(0, p.transparent))
	case !p.Indexed():
		return uint32(p.file.key)
	case len(p.palette) == 256 && !slices.ContainsFunc(p.palette, Color.Clear):
		return 0
	}
	return p.Value(0)
}

// Clipping is pixels on their way from one picture to another.
type Clipping struct {
	grid.Block
	Palette []Color
	Mask    grid.Mask
	Place   image.Point // where they were in their frame
}

// Adopt returns a clipping's pixels as values of this picture.
func (p *Picture) Adopt(c Clipping) grid.Block {
	if slices.Equal(c.Palette, p.Palette()) {
		return c.Block
	}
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
