package picture

import (
	"cmp"
	"slices"

	"vole/gfx"
)

// A shade is one of a frame's colours.
type shade struct {
	channels [3]uint8
	pixels   int
	number   int32 // in the order in which the frame first shows them
}

// Flatten restates the frame with one palette, which it fills, as it does pixels. It
// reports whether that is exact. In a frame of more than 256 colours, similar ones are merged.
func (f Frame) Flatten(pixels []gfx.Color, palette *gfx.Palette) (exact bool) {
	if len(f.Palettes) == 1 {
		copy(pixels, f.Pixels)
		*palette = f.Palettes[0]
		return true
	}
	shades, bands := f.count()
	places := make([]gfx.Color, len(shades))
	*palette = gfx.Palette{}
	for place, group := range split(shades, len(palette)) {
		palette[place] = group.mean
		for _, s := range group.shades {
			places[s.number] = gfx.Color(place)
		}
	}
	for i := range bands {
		var table [256]gfx.Color
		for c, number := range &bands[i].numbers {
			table[c] = places[number]
		}
		from, to := bands[i].top*f.Width, bands[i].bottom*f.Width
		for at, c := range f.Pixels[from:to] {
			pixels[from+at] = table[c]
		}
	}
	return len(shades) <= len(palette)
}

// A band is neighbouring rows with the same palette.
type band struct {
	top, bottom int
	numbers     [256]int32 // of the shades of the colours that it uses
}

// count lists the colours that a frame shows.
func (f Frame) count() (shades []shade, bands []band) {
	numbers := map[gfx.RGB]int32{}
	for y := 0; y < f.Height; {
		b, colors := band{top: y}, &f.Palettes[y]
		var uses [256]int
		for ; y < f.Height && f.Palettes[y] == *colors; y++ {
			for _, c := range f.Pixels[y*f.Width:][:f.Width] {
				uses[c]++
			}
		}
		b.bottom = y
		for c, rgb := range colors {
			if uses[c] == 0 {
				continue
			}
			number, known := numbers[rgb]
			if !known {
				number = int32(len(shades))
				numbers[rgb] = number
				shades = append(shades, shade{channels: [3]uint8{rgb.R, rgb.G, rgb.B}, number: number})
			}
			b.numbers[c] = number
			shades[number].pixels += uses[c]
		}
		bands = append(bands, b)
	}
	return shades, bands
}

// A group is shades that share an entry of the palette.
type group struct {
	shades  []shade
	mean    gfx.RGB
	channel int // in which they differ most
	middle  int // their mean in that channel, rounded down
	spread  int // their squared error in it
}

func newGroup(shades []shade) group {
	var pixels int
	var sums, squares [3]int
	for _, s := range shades {
		pixels += s.pixels
		for i, value := range s.channels {
			sums[i] += s.pixels * int(value)
			squares[i] += s.pixels * int(value) * int(value)
		}
	}
	mean := func(i int) uint8 { return uint8((sums[i] + pixels/2) / pixels) }
	g := group{shades: shades, mean: gfx.RGB{R: mean(0), G: mean(1), B: mean(2)}}
	for i, sum := range sums {
		if spread := squares[i] - sum*sum/pixels; spread > g.spread {
			g.channel, g.middle, g.spread = i, sum/pixels, spread
		}
	}
	return g
}

// split divides shades into at most so many groups, each time cutting the one with
// the largest error at its mean. It reorders them.
func split(shades []shade, most int) (groups []group) {
	if len(shades) <= most {
		for i := range shades {
			groups = append(groups, newGroup(shades[i:i+1]))
		}
		return groups
	}
	groups = append(groups, newGroup(shades))
	for len(groups) < most {
		worst := slices.MaxFunc(groups, func(a, b group) int { return cmp.Compare(a.spread, b.spread) })
		low := 0
		for i, s := range worst.shades {
			if int(s.channels[worst.channel]) <= worst.middle {
				worst.shades[i], worst.shades[low] = worst.shades[low], s
				low++
			}
		}
		at := slices.IndexFunc(groups, func(g group) bool { return g.spread == worst.spread })
		groups[at] = newGroup(worst.shades[:low])
		groups = append(groups, newGroup(worst.shades[low:]))
	}
	return groups
}
