package picture

import (
	"slices"

	"vole/tools/studio/history"
)

// maxColors is the most that a palette holds.
const maxColors = 256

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

// visible reports whether a value shows in a layer that is no background.
func (p *Picture) visible(value uint32) bool {
	return int(value) != p.transparent && !p.Color(value).Clear()
}

// Swatches returns the values to offer for painting: the palette of an indexed
// picture, or else the first 256 visible colours in use. Those keep their
// order from the first call on, so that swatches don't jump about.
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

// usedColors returns the first visible colours of the pixels and, after those, of an Aseprite file's palette.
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
	return withColors([]uint32{}, lists...)
}

// withColors returns some swatches, and after them the visible colours in some lists that they lack, up to maxColors.
func withColors(swatches []uint32, lists ...[]uint32) []uint32 {
	swatches, seen := slices.Clip(swatches), map[uint32]bool{}
	for _, value := range swatches {
		seen[value] = true
	}
	var recent [256]uint32 // by hash; most pixels are found here, which is much faster than the map
	for _, list := range lists {
		for _, value := range list {
			slot := &recent[value*0x9E3779B1>>24]
			if *slot == value || Color(value).Clear() {
				continue
			}
			if len(swatches) >= maxColors {
				return swatches
			}
			*slot = value
			if !seen[value] {
				seen[value], swatches = true, append(swatches, value)
			}
		}
	}
	return swatches
}

// addSwatches offers the colours of some new pixels for painting, in a picture that has no palette of its own.
func (p *Picture) addSwatches(pixels []uint32) {
	if p.Indexed() {
		return
	}
	if used := withColors(p.Swatches(), pixels); len(used) > len(p.used) {
		history.Set(p.track, &p.used, used)
	}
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
		if slices.Contains(p.used, uint32(c)) { // the two are now one colour
			used = slices.Delete(used, i, i+1)
		}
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
	if len(palette) > maxColors {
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

// otherColors returns the visible swatches, but for one.
func (p *Picture) otherColors(value uint32) []uint32 {
	return slices.DeleteFunc(slices.Clone(p.Swatches()), func(other uint32) bool { return other == value || !p.visible(other) })
}

// CanRemove reports whether a swatch is visible, and there is another visible one for its pixels.
func (p *Picture) CanRemove(value uint32) bool {
	return p.visible(value) && len(p.otherColors(value)) > 0
}

// RemoveColor removes a swatch, if it CanRemove that. Its pixels get the nearest visible colour, whose value it returns.
func (p *Picture) RemoveColor(value uint32) uint32 {
	if !p.CanRemove(value) {
		return value
	}
	others := p.otherColors(value)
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
	switch {
	case a.Clear() && b.Clear():
		return 0
	case a.Clear() || b.Clear(): // further than any two visible colours, so that black never turns into a hole
		return 1 << 20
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
	case len(p.palette) == maxColors && !slices.ContainsFunc(p.palette, Color.Clear):
		return 0
	}
	return p.Value(0)
}
