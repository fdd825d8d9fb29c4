// Package gfx is the graphics chip.
package gfx

// The size of the screen in pixels.
const Width, Height = 320, 240

// ChipSize is the size of a Chip in bytes.
const ChipSize = 4 << 20

// A Chip is the graphics hardware.
type Chip struct {
	Screen  [Width * Height]Color
	Palette Palette
	_       [ChipSize - Width*Height - 768]byte
}

// PowerOn makes a zeroed Chip ready.
func (c *Chip) PowerOn() { c.Palette = DefaultPalette() }

// BeginTick is called before each Update.
func (c *Chip) BeginTick(frame int) {}

// A Canvas draws on a Chip.
type Canvas struct {
	chip *Chip
	pix  []Color
	w, h int
}

// NewCanvas returns a canvas that draws at once.
func NewCanvas(c *Chip) *Canvas { return &Canvas{c, c.Screen[:], Width, Height} }

// NewQueuedCanvas returns a canvas that queues, and calls run to have the host empty the queue.
func NewQueuedCanvas(c *Chip, run func()) *Canvas { return NewCanvas(c) }

// NewSurface returns a canvas of any size with a chip of its own.
func NewSurface(w, h int) *Canvas {
	c := new(Chip)
	c.PowerOn()
	return &Canvas{c, make([]Color, w*h), w, h}
}

// Flush finishes all queued drawing.
func (s *Canvas) Flush() {}

// RunQueue runs the queue.
func (s *Canvas) RunQueue(stop func() bool) {}

// SetPalette sets the look of c.
func (s *Canvas) SetPalette(c Color, r, g, b uint8) { s.chip.Palette[c] = RGB{r, g, b} }

// Clear fills the canvas.
func (s *Canvas) Clear(c Color) { s.FillRect(0, 0, s.w, s.h, c) }

// SetPixel sets a pixel.
func (s *Canvas) SetPixel(x, y int, c Color) { s.FillRect(x, y, 1, 1, c) }

// Pixel returns a pixel.
func (s *Canvas) Pixel(x, y int) Color {
	if x < 0 || y < 0 || x >= s.w || y >= s.h {
		return 0
	}
	return s.pix[y*s.w+x]
}

// FillRect fills a rectangle.
func (s *Canvas) FillRect(x, y, w, h int, c Color) {
	for j := max(y, 0); j < min(y+h, s.h); j++ {
		for i := max(x, 0); i < min(x+w, s.w); i++ {
			s.pix[j*s.w+i] = c
		}
	}
}
