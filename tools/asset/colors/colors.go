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

// A Census is all that an Assignment needs to know of a Source.
type Census struct {
	File  string
	Spare bool
	// Colors are opaque, and in order of first use. Counts says how many pixels have each.
	Colors []asset.Color
	Counts []int
	// Translucent counts the pixels of partial alpha, and Hidden those of them that won't show.
	Translucent, Hidden int
}

// Census counts the source's colours.
func (source Source) Census() *Census {
	c := &Census{File: source.File, Spare: source.Spare}
	var places table
	var last asset.Color
	var place int
	for _, m := range source.Images {
		for _, pixel := range m.Pixels {
			if pixel.Translucent() {
				c.Translucent++
				if !pixel.Shows() {
					c.Hidden++
				}
			}
			if !pixel.Shows() {
				continue
			}
			if color := pixel | asset.Opaque; color != last {
				var known bool
				place, known = places.get(color)
				if !known {
					place = len(c.Colors)
					places.set(color, place)
					c.Colors, c.Counts = append(c.Colors, color), append(c.Counts, 0)
				}
				last = color
			}
			c.Counts[place]++
		}
	}
	return c
}

// Assign fits the sources' colours into a palette, whose first reserved entries must not change.
func Assign(palette gfx.Palette, reserved int, sources []Source) *Assignment {
	var censuses []*Census
	for _, source := range sources {
		censuses = append(censuses, source.Census())
	}
	return Reserve(palette, reserved).With(censuses)
}

// Reserve returns an Assignment with no art yet. The palette's first entries must
// not change, and nor must the ramps that start at the given colours.
func Reserve(palette gfx.Palette, entries int, ramps ...gfx.Color) *Assignment {
	a := &Assignment{Palette: palette}
	for _, ramp := range ramps {
		for i := int(ramp); i < int(ramp)+gfx.RampLength; i++ {
			a.take(i, asset.FromRGB(palette[i]))
		}
	}
	for i := entries - 1; i >= 0; i-- {
		a.take(i, asset.FromRGB(palette[i]))
	}
	return a
}

// With returns an Assignment that keeps a's entries, and fits more art into the others. Its notes are on that art.
func (a *Assignment) With(censuses []*Census) *Assignment {
	next := &Assignment{Palette: a.Palette, index: table{slices.Clone(a.index.slots), a.index.count}, taken: a.taken}
	if !next.placeAll(censuses, next.free()) {
		for _, spare := range []bool{false, true} {
			next.fit(slices.DeleteFunc(slices.Clone(censuses), func(c *Census) bool { return c.Spare != spare }))
		}
		next.search = newSearch(next.placed())
	}
	for _, c := range censuses {
		next.describe(c)
	}
	return next
}

// Used returns how many entries are reserved, or hold the art's colours.
func (a *Assignment) Used() int { return len(a.Palette) - a.free() }

func (a *Assignment) take(entry int, color asset.Color) {
	a.Palette[entry], a.taken[entry] = color.RGB(), true
	a.index.set(color, entry)
}

// Entry returns the entry for one of the opaque colours that the assignment was made for.
func (a *Assignment) Entry(color asset.Color) gfx.Color {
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
func (a *Assignment) unplaced(censuses []*Census) []sample {
	var merged []sample
	var places table
	for _, c := range censuses {
		for i, color := range c.Colors {
			s := sample{color, c.Counts[i]}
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
func (a *Assignment) placeAll(censuses []*Census, most int) bool {
	if slices.ContainsFunc(censuses, func(c *Census) bool { return len(c.Colors) > len(a.Palette) }) {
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
func (a *Assignment) fit(censuses []*Census) {
	if a.placeAll(censuses, a.free()) {
		return
	}
	// One photograph shouldn't spoil the pixel art beside it, nor be left with nothing.
	share := a.free() / 2
	censuses = slices.Clone(censuses)
	slices.SortStableFunc(censuses, func(x, y *Census) int { return cmp.Compare(len(x.Colors), len(y.Colors)) })
	for i := range censuses {
		a.placeAll(censuses[i:i+1], a.free()-share)
	}
	var others []sample
	for _, c := range censuses {
		others = slices.Grow(others, len(c.Colors))
		for i, color := range c.Colors {
			s := sample{color, c.Counts[i]}
			if _, placed := a.index.get(s.color); !placed {
				others = append(others, s)
			}
		}
	}
	var chosen Census
	for _, s := range reduce(others, a.free(), a.placed()) {
		chosen.Colors, chosen.Counts = append(chosen.Colors, s.color), append(chosen.Counts, s.count)
	}
	a.place(a.unplaced([]*Census{&chosen}))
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

func (a *Assignment) describe(c *Census) {
	note := func(format string, values ...any) {
		text := fmt.Sprintf(format, values...)
		if c.Spare {
			text = "in its unused tiles, " + text
		}
		a.Notes = append(a.Notes, Note{c.File, text})
	}
	var changed, pixels, total, worst int
	for i, color := range c.Colors {
		s := sample{color, c.Counts[i]}
		r, g, b, _ := s.color.Channels()
		got := a.Palette[a.Entry(s.color)]
		off := max(r-int(got.R), int(got.R)-r, g-int(got.G), int(got.G)-g, b-int(got.B), int(got.B)-b)
		if off > 0 {
			changed++
		}
		pixels, total, worst = pixels+s.count, total+off*s.count, max(worst, off)
	}
	if changed > 0 {
		note("the palette is full, so colours were reduced: %d of %d changed; pixels are off by %.1f of 255 on average, and %d at most",
			changed, len(c.Colors), float64(total)/float64(pixels), worst)
	}
	if c.Translucent > 0 && !c.Spare {
		note("of %d pixels with partial alpha, %d became solid and %d clear", c.Translucent, c.Translucent-c.Hidden, c.Hidden)
	}
}
