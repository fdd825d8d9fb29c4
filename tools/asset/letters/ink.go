package letters

import (
	"image"

	"vole/tools/asset"
)

// An Ink tells the letters of a picture from the rest of it. A font has one colour, which the cart chooses as it draws.
type Ink struct {
	image *asset.Image
	is    func(asset.Color) bool
}

// NewInk looks at the parts of a picture that hold letters.
//
// If they have clear pixels, the letters are the solid ones, less any nearly black outline or shadow.
// If not, the commonest colour is the paper, and the letters are what differs most from it.
func NewInk(m *asset.Image, parts []image.Rectangle, notes *asset.Notes) Ink {
	counts := map[asset.Color]int{}
	for _, part := range parts {
		part = part.Intersect(m.Bounds())
		for y := part.Min.Y; y < part.Max.Y; y++ {
			for _, c := range m.Pixels[y*m.Width:][part.Min.X:part.Max.X] {
				counts[c]++
			}
		}
	}
	// As for outline fonts, a pixel counts from a little under half, so that thin strokes survive.
	solid := func(c asset.Color) bool { return c>>24 >= 104 }
	dark := func(c asset.Color) bool { return distance(c, asset.Opaque) < 80 }
	var paper asset.Color
	solids, darks, all := 0, 0, 0
	for c, count := range counts {
		all += count
		if solid(c) {
			solids += count
		}
		if solid(c) && dark(c) {
			darks += count
		}
		if count > counts[paper] || count == counts[paper] && c < paper {
			paper = c
		}
	}
	switch {
	case solids == all && len(counts) > 1:
		farthest := 0
		for c := range counts {
			farthest = max(farthest, distance(c, paper))
		}
		return Ink{m, func(c asset.Color) bool { return 5*distance(c, paper) >= 2*farthest }}
	case darks > 0 && solids-darks > solids/8:
		notes.Add("a font has one colour, so its dark outline or shadow was left out; gfx.TextOptions can draw either")
		return Ink{m, func(c asset.Color) bool { return solid(c) && !dark(c) }}
	}
	return Ink{m, solid}
}

// distance is the most that two colours differ in red, green or blue.
func distance(a, b asset.Color) (most int) {
	for shift := 0; shift < 24; shift += 8 {
		difference := int(a>>shift&0xff) - int(b>>shift&0xff)
		most = max(most, difference, -difference)
	}
	return most
}

// Glyph returns the ink in a part of the picture, with that part's corner at offset from the pen. It has no advance yet.
func (ink Ink) Glyph(r rune, part image.Rectangle, offset image.Point) asset.Glyph {
	shift := part.Min.Sub(offset)
	return asset.Trace(r, part.Intersect(ink.image.Bounds()).Sub(shift), func(x, y int) bool {
		return ink.is(ink.image.Pixels[(y+shift.Y)*ink.image.Width+x+shift.X])
	})
}
