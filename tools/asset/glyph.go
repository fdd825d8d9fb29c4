package asset

import "image"

// Trace returns a glyph of the inked pixels in an area, with the smallest bounds that hold them. It has no advance yet.
func Trace(r rune, area image.Rectangle, inked func(x, y int) bool) Glyph {
	glyph := Glyph{Rune: r}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if inked(x, y) {
				glyph.Bounds = glyph.Bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	for y := glyph.Bounds.Min.Y; y < glyph.Bounds.Max.Y; y++ {
		for x := glyph.Bounds.Min.X; x < glyph.Bounds.Max.X; x++ {
			glyph.Ink = append(glyph.Ink, inked(x, y))
		}
	}
	return glyph
}
