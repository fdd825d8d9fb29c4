package colors

import (
	"slices"

	"vole/gfx"
	"vole/tools/asset"
)

// Indexed is an image as a sprite holds it.
type Indexed struct {
	Width, Height int
	Pixels        []gfx.Color
	Keyed         bool      // it has clear pixels
	Key           gfx.Color // their index, which no other pixel has
	Crowded       bool      // it had all 256 colours, so the rarest gave way to the key
	// Pinned is the highest index that the image has a use for, other than as the entry of one of its colours.
	// Entries above it can trade places, and all else about the image stays the same.
	Pinned gfx.Color
}

// Indexed converts one of the images that the assignment was made for.
func (a *Assignment) Indexed(m *asset.Image) Indexed {
	out := Indexed{Width: m.Width, Height: m.Height, Pixels: make([]gfx.Color, len(m.Pixels))}
	var uses [256]int
	var last asset.Color
	var lastIndex gfx.Color
	for i, pixel := range m.Pixels {
		switch {
		case !pixel.Shows():
			out.Keyed = true
			if m.Indices != nil {
				out.Key = gfx.Color(m.Indices[i])
			}
			continue
		case m.Indices != nil && a.Palette[m.Indices[i]] == pixel.RGB():
			out.Pixels[i] = gfx.Color(m.Indices[i])
		case pixel != last:
			last, lastIndex = pixel, a.Entry(pixel|asset.Opaque)
			fallthrough
		default:
			out.Pixels[i] = lastIndex
		}
		uses[out.Pixels[i]]++
	}
	out.Pinned = out.Key
	for index, count := range uses {
		if count > 0 && !a.taken[index] {
			out.Pinned = max(out.Pinned, gfx.Color(index))
		}
	}
	if !out.Keyed {
		return out
	}
	if uses[out.Key] > 0 {
		out.Key = gfx.Color(slices.Index(uses[:], slices.Min(uses[:])))
	}
	substitute := out.Key
	out.Crowded, out.Pinned = uses[out.Key] > 0, max(out.Pinned, out.Key)
	if out.Crowded {
		substitute, out.Pinned = a.neighbour(out.Key), 255
	}
	for i, pixel := range m.Pixels {
		if !pixel.Shows() {
			out.Pixels[i] = out.Key
		} else if out.Pixels[i] == out.Key {
			out.Pixels[i] = substitute
		}
	}
	return out
}

// CrowdedNote is what to tell the maker of an image that is Crowded.
const CrowdedNote = "it has all 256 colours and transparency too, so its rarest colour was merged with the nearest"

// neighbour returns the other entry that looks most like one.
func (a *Assignment) neighbour(entry gfx.Color) gfx.Color {
	others := make([]asset.Color, 255)
	for i := range others {
		others[i] = asset.FromRGB(a.Palette[entry+1+gfx.Color(i)])
	}
	return entry + 1 + gfx.Color(newSearch(others).nearest(asset.FromRGB(a.Palette[entry])))
}
