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
	Used    int // entries that are reserved, or that the art took or shares
	Notes   []Note

	index  table   // of the colours that have an entry
	search *search // among the entries, for the others
	taken  [256]bool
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
	var places table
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
				if place, known = places.get(pixel); !known {
					place = len(c.samples)
					places.set(pixel, place)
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
// Nor must the ramps that start at the given colours.
func Assign(palette gfx.Palette, reserved int, sources []Source, ramps ...gfx.Color) *Assignment {
	a := &Assignment{Palette: palette}
	for _, ramp := range ramps {
		for i := int(ramp); i < int(ramp)+gfx.RampLength; i++ {
			a.take(i, asset.FromRGB(palette[i]))
		}
	}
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
	if !a.placeAll(all, a.free()) {
		a.fit(wanted)
		a.fit(spare)
		a.search = newSearch(a.placed())
	}
	a.Used = 256 - a.free()
	for _, c := range all {
		a.describe(c)
	}
	return a
}

func (a *Assignment) take(entry int, color asset.Color) {
	a.Palette[entry], a.taken[entry] = color.RGB(), true
	a.index.set(color, entry)
}

func (a *Assignment) entry(color asset.Color) gfx.Color {
	entry, placed := a.index.get(color)
	if !placed {
		entry, _ = a.index.get(a.search.colors[a.search.nearest(color)])
	}
	return gfx.Color(entry)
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
	var places table
	for _, c := range censuses {
		for _, s := range c.samples {
			if _, placed := a.index.get(s.color); placed {
				continue
			}
			if place, known := places.get(s.color); known {
				merged[place].count += s.count
			} else {
				places.set(s.color, len(merged))
				merged = append(merged, s)
			}
		}
	}
	return merged
}

// placeAll gives an entry to each colour of the censuses, if that takes no more than so many.
func (a *Assignment) placeAll(censuses []*census, most int) bool {
	if slices.ContainsFunc(censuses, func(c *census) bool { return len(c.samples) > len(a.Palette) }) {
		return false
	}
	colors := a.unplaced(censuses)
	if len(colors) <= most {
		a.place(colors)
	}
	return len(colors) <= most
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
		if _, placed := a.index.get(s.color); !placed {
			for a.taken[entry] {
				entry--
			}
			a.take(entry, s.color)
		}
	}
}

// fit gives the free entries to the censuses' colours or, if those are too many, to what best stands for them.
func (a *Assignment) fit(censuses []*census) {
	if a.placeAll(censuses, a.free()) {
		return
	}
	// One photograph shouldn't spoil the pixel art beside it, nor be left with nothing.
	share := a.free() / 2
	censuses = slices.Clone(censuses)
	slices.SortStableFunc(censuses, func(x, y *census) int { return cmp.Compare(len(x.samples), len(y.samples)) })
	for i := range censuses {
		a.placeAll(censuses[i:i+1], a.free()-share)
	}
	var others []sample
	for _, c := range censuses {
		others = slices.Grow(others, len(c.samples))
		for _, s := range c.samples {
			if _, placed := a.index.get(s.color); !placed {
				others = append(others, s)
			}
		}
	}
	a.place(a.unplaced([]*census{{samples: reduce(others, a.free(), a.placed())}}))
}

// placed returns the colours of the entries that are taken.
func (a *Assignment) placed() (colors []asset.Color) {
	for entry, taken := range a.taken {
		if taken {
			colors = append(colors, asset.FromRGB(a.Palette[entry]))
		}
	}
	return colors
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
		got := a.Palette[a.entry(s.color)]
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
