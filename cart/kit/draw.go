package kit

import "vole/gfx"

// Draw draws a sprite with its middle at a place.
func Draw(s *gfx.Canvas, sprite gfx.Sprite, place Vec) {
	box := Around(place, sprite.Width(), sprite.Height())
	s.Sprite(sprite, box.X, box.Y)
}

// Scroll repeats a sprite across the screen with its top at y, moved left by a
// distance. Strips that scroll at different speeds give a scene its depth.
func Scroll(s *gfx.Canvas, strip gfx.Sprite, distance, y int) {
	width := strip.Width()
	if width == 0 {
		return
	}
	for x := -Wrap(distance, width); x < gfx.Width; x += width {
		s.Sprite(strip, x, y)
	}
}

// MixColors sets the palette, from first on, to colours that go from one list to
// another as tick goes from 0 to ticks. It stops at the end of the shorter list.
func MixColors(s *gfx.Canvas, first gfx.Color, from, to []gfx.RGB, tick, ticks int) {
	amount := Lerp(0, One, tick, ticks).Float()
	for i := range min(len(from), len(to), len(gfx.Palette{})-int(first)) {
		c := from[i].Mix(to[i], amount)
		s.SetPalette(first+gfx.Color(i), c.R, c.G, c.B)
	}
}
