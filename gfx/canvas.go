package gfx

import "vole/gfx/internal/kernel"

// MaxSurfaceSide is the largest width or height of a surface.
const MaxSurfaceSide = 16384

// A Canvas draws on a Chip. Coordinates are pixels, with x to the right and y
// down. Drawing clips and never fails; calls take effect in program order.
type Canvas struct {
	memory
	// batch is batchSlots on a canvas that queues and 0 on one that draws at
	// once, so that one comparison chooses between them.
	batch  uint32
	screen bitmap
	run    func()
	// readsCells says that a queued command may read map RAM.
	readsCells bool

	// The blitter is reached only through these values, which only Chip.Canvas
	// and Chip.Surface set: so the linker leaves it out of a sandboxed cart.
	blitter *blitter
	execute func(*blitter, *command)
	// sprite is for the sprites that Sprite doesn't queue itself.
	sprite spriteFunc
}

type spriteFunc = func(s *Canvas, sp Sprite, x, y int, flips kernel.Flips)

// A bitmap is pixels to draw on: the screen, or a rectangle of sprite RAM.
type bitmap struct {
	pix          []Color
	w, h, stride int
}

// Size returns the size of the screen or surface.
func (s *Canvas) Size() (w, h int) { return s.screen.w, s.screen.h }

// Clear sets every pixel inside the clip to c, whatever the fill and blend.
func (s *Canvas) Clear(c Color) { s.send(heading(opClear, c, 0), 0, 0) }

// SetPixel sets one pixel.
func (s *Canvas) SetPixel(x, y int, c Color) {
	chip := s.chip
	if chip.queued >= batchSlots {
		s.Flush()
	}
	st := &chip.state
	if chip.queued != 0 || st.special&^specialFill != 0 {
		s.send(heading(opPixel, c, 0), x, y)
		return
	}
	x, y = x+int(st.offsetX), y+int(st.offsetY)
	if x >= int(st.clip.left) && x < int(st.clip.right) && x < s.screen.w &&
		y >= int(st.clip.top) && y < int(st.clip.bottom) && y < s.screen.h {
		s.screen.pix[y*s.screen.w+x] = c
	}
}

// Pixel returns the pixel that SetPixel(x, y) would set, or 0 off the canvas.
// The clip doesn't matter.
func (s *Canvas) Pixel(x, y int) Color {
	s.Flush()
	x, y = s.chip.state.pixelAt(x, y)
	target := s.chip.target(s.screen)
	if uint(x) >= uint(target.w) || uint(y) >= uint(target.h) {
		return 0
	}
	return target.pix[y*target.stride+x]
}

// Pixels calls f with the canvas's own pixels, to read and write: (x, y) is
// pix[y*stride+x], whatever the camera and clip. On the screen or a surface,
// stride is the width. f must not draw on s or keep pix.
func (s *Canvas) Pixels(f func(pix []Color, stride int)) {
	s.Flush()
	target := s.chip.target(s.screen)
	f(target.pix, target.stride)
}

// target returns what is being drawn on.
func (c *Chip) target(screen bitmap) bitmap {
	if c.state.target == 0 {
		return screen
	}
	return c.spriteBitmap(c.state.target)
}
