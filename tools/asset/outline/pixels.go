package outline

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"vole/tools/asset"
)

// A pixel font's outlines are squares on a grid. Drawn by how much of each pixel they cover, a stroke that
// lies a little off the screen's grid comes out doubled. So its outlines are moved onto that grid instead.

// An upright is a vertical edge of an outline, in the font's units, with y down.
type upright struct{ x, from, to float64 }

// uprights returns a glyph's vertical edges, and false if it has any that is neither level nor vertical.
func uprights(font *sfnt.Font, buffer *sfnt.Buffer, index sfnt.GlyphIndex) (edges []upright, square bool) {
	segments, err := font.LoadGlyph(buffer, index, fixed.Int26_6(font.UnitsPerEm()), nil) // at this size, coordinates are units
	var pen fixed.Point26_6
	for _, segment := range segments {
		to := segment.Args[0]
		switch {
		case segment.Op == sfnt.SegmentOpMoveTo:
		case segment.Op != sfnt.SegmentOpLineTo || to.X != pen.X && to.Y != pen.Y:
			return nil, false
		case to.Y != pen.Y:
			edges = append(edges, upright{float64(to.X), float64(pen.Y), float64(to.Y)})
		}
		pen = to
	}
	return edges, err == nil
}

// pixelsToTheEm returns the size at which a pixel font's squares are one pixel each, or 0 for any other font.
func pixelsToTheEm(font *sfnt.Font) float64 {
	const enough = 100
	var buffer sfnt.Buffer
	var steps []float64 // between neighbouring edges
	glyphs, round := 0, 0
	for r := '!'; r <= 0xffff && glyphs < enough && round < enough/10; r++ {
		index, err := font.GlyphIndex(&buffer, r)
		if err != nil || index == 0 {
			continue
		}
		glyphs++
		edges, square := uprights(font, &buffer, index)
		if !square {
			round++
		}
		var xs, ys []float64
		for _, edge := range edges {
			xs, ys = append(xs, edge.x), append(ys, edge.from, edge.to)
		}
		for _, places := range [][]float64{xs, ys} {
			slices.Sort(places)
			for i := 1; i < len(places) && len(steps) < 20*enough; i++ {
				if step := places[i] - places[i-1]; step > 1 { // a unit apart is rounding
					steps = append(steps, step)
				}
			}
		}
	}
	if 10*round >= glyphs {
		return 0
	}
	// The square's side is the largest step that nearly all the others are multiples of.
	slices.Sort(steps)
	for _, side := range slices.Backward(slices.Compact(slices.Clone(steps))) {
		fitting, units, squares := 0, 0.0, 0.0
		for _, step := range steps {
			if count := math.Round(step / side); count >= 1 && math.Abs(step/side-count) < 0.12 {
				fitting, units, squares = fitting+1, units+step, squares+count
			}
		}
		if size := float64(font.UnitsPerEm()) * squares / units; 20*fitting >= 19*len(steps) && size >= 3 && size <= 2*DefaultSize {
			if whole := math.Round(size); math.Abs(size-whole) < size/100 {
				return whole
			}
			return size
		}
	}
	return 0
}

// fill draws a glyph's edges, each moved to the nearest boundary between pixels. The scale is in pixels to a unit.
func fill(r rune, edges []upright, scale float64) asset.Glyph {
	if len(edges) == 0 {
		return asset.Glyph{Rune: r}
	}
	left, bottom := edges[0].x, edges[0].from
	for _, edge := range edges {
		left, bottom = min(left, edge.x), max(bottom, edge.from, edge.to)
	}
	// Measuring from the glyph's own corner keeps its shape whole, however far off the grid that corner lies.
	// Many fonts lie exactly half a pixel off, so that is not where rounding turns.
	snap := func(place, corner float64) int {
		return int(math.Floor(float64(corner*scale)+0.53) + math.Round(float64((place-corner)*scale)))
	}
	var area image.Rectangle
	for _, edge := range edges {
		x := snap(edge.x, left)
		area = area.Union(image.Rect(x, snap(edge.from, bottom), x+1, snap(edge.to, bottom)))
	}
	windings := make([]int, area.Dx()*area.Dy())
	for _, edge := range edges {
		x, from, to, turn := snap(edge.x, left), snap(edge.from, bottom), snap(edge.to, bottom), 1
		if from > to {
			from, to, turn = to, from, -1
		}
		for y := from; y < to; y++ {
			windings[(y-area.Min.Y)*area.Dx()+x-area.Min.X] += turn
		}
	}
	for i := 1; i < len(windings); i++ {
		if i%area.Dx() != 0 {
			windings[i] += windings[i-1]
		}
	}
	return asset.Trace(r, area, func(x, y int) bool { return windings[(y-area.Min.Y)*area.Dx()+x-area.Min.X] != 0 })
}
