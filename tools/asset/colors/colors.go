// Package colors gives the colours of a cart's art their places in the palette.
//
// A colour that the palette already has keeps its place. Others take entries
// that aren't reserved, from 255 down. Only if there are too few is any colour
// changed: the files with the fewest colours stay exact, and the rest share the
// entries that are left, chosen for the least squared error, without dithering.
package colors

import (
	"cmp"
	"fmt"
	"slices"

	"vole/gfx"
	"vole/tools/asset"
)

// A Source is some of one file's images.
type Source struct {
	File   string
	Images []*asset.Image
	Spare  bool // they may never be seen, so they get only what the others leave
}

// A Note says how a file's colours were changed.
type Note struct{ File, Text string }

// An Assignment maps colours to a palette.
type Assignment struct {
	Palette gfx.Palette
	Added   int // entries that the art took or shares, beyond the reserved ones
	Notes   []Note

	index map[asset.Color]gfx.Color
	taken [256]bool
}

// A sample is an opaque colour and how many pixels have it.
type sample struct {
	color asset.Color
	count int
}

// A census is a source's colours, in order of first use.
type census struct {
	Source
	samples             []sample
	translucent, hidden int // pixels of partial alpha, and those of them that won't show
}

func takeCensus(source Source) *census {
	c := &census{Source: source}
	places := map[asset.Color]int{}
	var last asset.Color
	var place int
	for _, m := range source.Images {
		for _, pixel := range m.Pixels {
			if pixel.Translucent() {
				c.translucent++
				if !pixel.Shows() {
					c.hidden++
				}
			}
			if !pixel.Shows() {
				continue
			}
			if pixel |= asset.Opaque; pixel != last {
				var known bool
				if place, known = places[pixel]; !known {
					place, places[pixel] = len(c.samples), len(c.samples)
					c.samples = append(c.samples, sample{color: pixel})
				}
				last = pixel
			}
			c.samples[place].count++
		}
	}
	return c
}

// Assign fits the sources' colours into a palette, whose first reserved entries must not change.
func Assign(palette gfx.Palette, reserved int, sources []Source) *Assignment {
	a := &Assignment{Palette: palette, index: map[asset.Color]gfx.Color{}}
	for i := reserved - 1; i >= 0; i-- {
		a.take(i, asset.FromRGB(palette[i]))
	}
	var all, wanted, spare []*census
	for _, source := range sources {
		c := takeCensus(source)
		all = append(all, c)
		if source.Spare {
			spare = append(spare, c)
		} else {
			wanted = append(wanted, c)
		}
	}
	if colors := a.unplaced(all); len(colors) <= a.free() {
		a.place(colors)
	} else {
		a.fit(wanted)
		a.fit(spare)
	}
	a.Added = 256 - reserved - a.free()
	for _, c := range all {
		a.describe(c)
	}
	return a
}

func (a *Assignment) take(entry int, color asset.Color) {
	a.Palette[entry], a.index[color], a.taken[entry] = color.RGB(), gfx.Color(entry), true
}

func (a *Assignment) free() int {
	free := 0
	for _, taken := range a.taken {
		if !taken {
			free++
		}
	}
	return free
}

// unplaced returns the colours that have no entry yet, each once.
func (a *Assignment) unplaced(censuses []*census) []sample {
	var merged []sample
	places := map[asset.Color]int{}
	for _, c := range censuses {
		for _, s := range c.samples {
			if _, placed := a.index[s.color]; placed {
				continue
			}
			if place, known := places[s.color]; known {
				merged[place].count += s.count
			} else {
				places[s.color] = len(merged)
				merged = append(merged, s)
			}
		}
	}
	return merged
}

// place gives an entry to each colour. There must be enough free.
func (a *Assignment) place(colors []sample) {
	for _, s := range colors {
		if entry := slices.Index(a.Palette[:], s.color.RGB()); entry >= 0 {
			a.take(entry, s.color)
		}
	}
	entry := 255
	for _, s := range colors {
		if _, placed := a.index[s.color]; !placed {
			for a.taken[entry] {
				entry--
			}
			a.take(entry, s.color)
		}
	}
}

// fit maps every colour of the censuses, exactly if it can.
func (a *Assignment) fit(censuses []*census) {
	if colors := a.unplaced(censuses); len(colors) <= a.free() {
		a.place(colors)
		return
	}
	// One photograph shouldn't spoil the pixel art beside it, nor be left with nothing.
	share := a.free() / 2
	censuses = slices.Clone(censuses)
	slices.SortStableFunc(censuses, func(x, y *census) int { return cmp.Compare(len(x.samples), len(y.samples)) })
	for i, c := range censuses {
		if len(c.samples) > 256 {
			break
		}
		if colors := a.unplaced(censuses[i : i+1]); len(colors) <= a.free()-share {
			a.place(colors)
		}
	}
	var fixed []asset.Color
	for entry, taken := range a.taken {
		if taken {
			fixed = append(fixed, asset.FromRGB(a.Palette[entry]))
		}
	}
	colors := a.unplaced(censuses)
	chosen := reduce(colors, a.free(), fixed)
	a.place(a.unplaced([]*census{{samples: chosen}}))
	for _, s := range chosen {
		fixed = append(fixed, s.color)
	}
	search := newSearch(fixed)
	for _, s := range colors {
		a.index[s.color] = a.index[fixed[search.nearest(s.color)]]
	}
}

func (a *Assignment) describe(c *census) {
	note := func(format string, values ...any) {
		text := fmt.Sprintf(format, values...)
		if c.Spare {
			text = "in its unused tiles, " + text
		}
		a.Notes = append(a.Notes, Note{c.File, text})
	}
	var changed, pixels, total, worst int
	for _, s := range c.samples {
		r, g, b, _ := s.color.Channels()
		got := a.Palette[a.index[s.color]]
		off := max(r-int(got.R), int(got.R)-r, g-int(got.G), int(got.G)-g, b-int(got.B), int(got.B)-b)
		if off > 0 {
			changed++
		}
		pixels, total, worst = pixels+s.count, total+off*s.count, max(worst, off)
	}
	if changed > 0 {
		note("the palette is full, so colours were reduced: %d of %d changed; pixels are off by %.1f of 255 on average, and %d at most",
			changed, len(c.samples), float64(total)/float64(pixels), worst)
	}
	if c.translucent > 0 && !c.Spare {
		note("of %d pixels with partial alpha, %d became solid and %d clear", c.translucent, c.translucent-c.hidden, c.hidden)
	}
}
