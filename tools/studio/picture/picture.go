package picture

import (
	"image"
	"image/color"
	"slices"

	"vole/gfx"
	"vole/tools/studio/grid"
	"vole/tools/studio/history"
)

// MaxSize is the longest side that the studio gives a picture: that of sprite RAM.
const MaxSize = 1024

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

// Picture is the pixels and palette of a PNG.
type Picture struct {
	*grid.Grid
	palette []Color // nil unless indexed; replaced, never changed in place
	file    *file
	track   *history.Track

	used []uint32 // the swatches, unless indexed
}

// Indexed reports whether pixels are indices into a palette.
func (p *Picture) Indexed() bool { return p.palette != nil }

// Palette returns an indexed picture's colours, or nil. Don't change them.
func (p *Picture) Palette() []Color { return p.palette }

// Color returns the colour of a pixel's value.
func (p *Picture) Color(value uint32) Color {
	if !p.Indexed() {
		return Color(value)
	}
	if int(value) >= len(p.palette) {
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
		p.used = []uint32{}
		seen := map[uint32]bool{}
		var recent [256]uint32 // spares most pixels the map
		for _, value := range p.Cells {
			slot := &recent[value*0x9E3779B1>>24]
			if *slot == value || Color(value).Clear() {
				continue
			}
			*slot = value
			if !seen[value] {
				seen[value] = true
				p.used = append(p.used, value)
				if len(p.used) == 256 {
					break
				}
			}
		}
	}
	return p.used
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
	p.Replace(p.Bounds(), value, uint32(c))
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
	if len(p.palette) == 256 {
		return 0, false
	}
	history.Set(p.track, &p.palette, append(slices.Clip(p.palette), c))
	return uint32(len(p.palette) - 1), true
}

// SwapColors exchanges two entries of an indexed picture's palette. The picture looks the same.
func (p *Picture) SwapColors(a, b uint32) {
	palette := slices.Clone(p.palette)
	palette[a], palette[b] = palette[b], palette[a]
	history.Set(p.track, &p.palette, palette)
	p.Renumber(func(value uint32) uint32 {
		if value == a || value == b {
			return a + b - value
		}
		return value
	})
}

// RemoveColor removes a swatch, unless it is the only one. Its pixels get the nearest of the others, whose value it returns.
func (p *Picture) RemoveColor(value uint32) uint32 {
	others := slices.DeleteFunc(slices.Clone(p.Swatches()), func(other uint32) bool { return other == value })
	if len(others) == 0 {
		return value
	}
	heir := slices.MinFunc(others, func(a, b uint32) int {
		return distance(p.Color(value), p.Color(a)) - distance(p.Color(value), p.Color(b))
	})
	if !p.Indexed() {
		history.Set(p.track, &p.used, others)
		p.Replace(p.Bounds(), value, heir)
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
	p.Renumber(renumber)
	return renumber(value)
}

// Value returns the pixel value for a colour. An indexed picture that lacks the
// colour gains it or, if its palette is full, gives the nearest.
func (p *Picture) Value(c Color) uint32 {
	if !p.Indexed() {
		if c.Clear() {
			return uint32(p.file.key)
		}
		return uint32(c)
	}
	best, least := 0, 1<<30
	for i, other := range p.palette {
		if d := distance(c, other); d < least {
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
	if len(p.palette) == 256 && !slices.ContainsFunc(p.palette, Color.Clear) {
		return 0
	}
	return p.Value(0)
}

// Resize changes the size and keeps the top left corner.
func (p *Picture) Resize(w, h int) {
	if w == p.W && h == p.H {
		return
	}
	var blank uint32
	if w > p.W || h > p.H {
		blank = p.Blank()
	}
	p.Reset(p.Crop(image.Rect(0, 0, w, h), blank))
}

// Clipping is pixels on their way from one picture to another.
type Clipping struct {
	grid.Block
	Palette []Color
}

// Adopt returns a clipping's pixels as values of this picture.
func (p *Picture) Adopt(c Clipping) grid.Block {
	if slices.Equal(c.Palette, p.palette) {
		return c.Block
	}
	out := c.Clone()
	source := Picture{palette: c.Palette}
	type pair struct {
		from, to uint32
		known    bool
	}
	recent := new([1 << 12]pair)
	for i, value := range out.Cells {
		slot := &recent[value*0x9E3779B1>>20]
		if !slot.known || slot.from != value {
			*slot = pair{value, p.Value(source.Color(value)), true}
		}
		out.Cells[i] = slot.to
	}
	return out
}
