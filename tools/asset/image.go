package asset

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"vole/gfx"
)

// MaxPixels is the most pixels that one file may hold, over all its frames: those of the largest sprite.
const MaxPixels = gfx.MaxSpriteSide * gfx.MaxSpriteSide

// CheckSize refuses a count of w×h pictures that is empty or over MaxPixels.
func CheckSize(w, h, count int) error {
	if w <= 0 || h <= 0 || count <= 0 {
		return fmt.Errorf("it has no pixels (%d×%d, %d frames)", w, h, count)
	}
	if w > MaxPixels/h/count {
		size := fmt.Sprintf("%d×%d pixels", w, h)
		if count > 1 {
			size = fmt.Sprintf("%d frames of %s", count, size)
		}
		return fmt.Errorf("it claims %s, and Vole reads up to %d megapixels; scale it down", size, MaxPixels>>20)
	}
	return nil
}

// Color is 0xAARRGGBB, not premultiplied. In an Image every clear pixel is 0.
type Color uint32

// Opaque is the alpha of a solid colour.
const Opaque Color = 0xff000000

// RGBA makes a colour. With no alpha it is 0.
func RGBA(r, g, b, a uint8) Color {
	if a == 0 {
		return 0
	}
	return Color(a)<<24 | Color(r)<<16 | Color(g)<<8 | Color(b)
}

// FromRGB makes an opaque colour.
func FromRGB(c gfx.RGB) Color { return RGBA(c.R, c.G, c.B, 255) }

// ParseColor reads rrggbb or aarrggbb, with or without a #.
func ParseColor(text string) (Color, error) {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "#")
	value, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != 6 && len(digits) != 8 {
		return 0, fmt.Errorf("%.20q is not a colour such as #ff00ff", text)
	}
	if len(digits) == 6 {
		return Color(value) | Opaque, nil
	}
	return Color(value), nil
}

// Channels returns red, green, blue and alpha.
func (c Color) Channels() (r, g, b, a int) {
	return int(c >> 16 & 255), int(c >> 8 & 255), int(c & 255), int(c >> 24)
}

// RGB drops the alpha.
func (c Color) RGB() gfx.RGB { return gfx.RGB{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c)} }

// Shows is the rule for partial alpha: from half up a pixel is drawn, solid.
func (c Color) Shows() bool { return c >= 0x80000000 }

// Translucent reports whether c is neither clear nor solid.
func (c Color) Translucent() bool { return c != 0 && c < Opaque }

// Multiply returns a×b/255, rounded.
func Multiply(a, b int) int {
	product := a*b + 128
	return (product>>8 + product) >> 8
}

// Times multiplies each channel, and alpha, by that of tint.
func (c Color) Times(tint Color) Color {
	r, g, b, a := c.Channels()
	tr, tg, tb, ta := tint.Channels()
	return RGBA(uint8(Multiply(r, tr)), uint8(Multiply(g, tg)), uint8(Multiply(b, tb)), uint8(Multiply(a, ta)))
}

// Over returns c laid over another colour, at an opacity up to 255. It rounds as
// Tiled does: premultiplied in 8 bits, then blended in 16.
func (c Color) Over(under Color, opacity int) Color {
	if opacity == 255 && (c >= Opaque || under == 0) {
		return c
	}
	multiply := func(a, b int) int { return (a*b + a*b>>16 + 1<<15) >> 16 }
	narrow := func(value int) uint8 { return uint8((value + 128 - (value+128)>>8) >> 8) }
	if c >= Opaque && under >= Opaque { // the same sums, which with no alpha need no division
		mix := func(shift int) Color {
			return Color(narrow(multiply(int(c>>shift&255)*257, opacity*257)+multiply(int(under>>shift&255)*257, 65535-opacity*257))) << shift
		}
		return Opaque | mix(16) | mix(8) | mix(0)
	}
	widen := func(c Color) [4]int {
		r, g, b, a := c.Channels()
		premultiply := func(value int) int { return (value*a + value*a>>8 + 128) >> 8 * 257 }
		return [4]int{premultiply(r), premultiply(g), premultiply(b), a * 257}
	}
	top, sum := widen(c), widen(under)
	left := 65535 - multiply(top[3], opacity*257)
	for i := range sum {
		sum[i] = multiply(top[i], opacity*257) + multiply(sum[i], left)
	}
	straight := func(value int) uint8 { return narrow(min(value*65535/max(sum[3], 1), 65535)) }
	return RGBA(straight(sum[0]), straight(sum[1]), straight(sum[2]), narrow(sum[3]))
}

// An Image is a rectangle of colours, row by row.
type Image struct {
	Width, Height int
	Pixels        []Color
	// Indices are the palette indices that the artist painted, if the file has them.
	// One counts only where the cart's palette has the pixel's colour at that index.
	Indices []uint8
	Origin  Origin
}

// An Origin says where an image is a plain copy of a part of a file's picture, so that it can be cut again.
// Any other image has the zero Origin.
type Origin struct {
	Path   string
	Size   image.Point // of the whole picture
	Corner image.Point
	Key    Color // was made clear, unless it is 0
}

// NewImage returns a clear image.
func NewImage(w, h int) *Image { return &Image{Width: w, Height: h, Pixels: make([]Color, w*h)} }

// Bounds returns the image's rectangle, with its corner at 0, 0.
func (m *Image) Bounds() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }

// Crop returns a copy of a part. What lies outside m is clear.
func (m *Image) Crop(part image.Rectangle) *Image {
	out := NewImage(part.Dx(), part.Dy())
	if m.Indices != nil {
		out.Indices = make([]uint8, len(out.Pixels))
	}
	if m.Origin.Path != "" && part.In(m.Bounds()) {
		out.Origin = m.Origin
		out.Origin.Corner = m.Origin.Corner.Add(part.Min)
	}
	inside := part.Intersect(m.Bounds())
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		from, to := y*m.Width+inside.Min.X, (y-part.Min.Y)*out.Width+inside.Min.X-part.Min.X
		copy(out.Pixels[to:], m.Pixels[from:from+inside.Dx()])
		if m.Indices != nil {
			copy(out.Indices[to:], m.Indices[from:from+inside.Dx()])
		}
	}
	return out
}

// Flipped returns m flipped, which for no flip is m itself.
func (m *Image) Flipped(flip Flip) *Image {
	if flip == 0 {
		return m
	}
	size, _, _, _ := flip.Walk(m.Width, m.Height)
	out := NewImage(size.X, size.Y)
	out.Draw(m, image.Point{}, flip, Untinted)
	return out
}

// Without returns a copy in which the colour key is clear.
func (m *Image) Without(key Color) *Image {
	out := m.Crop(m.Bounds())
	out.erase(key)
	return out
}

func (m *Image) erase(key Color) {
	if m.Origin.Path != "" && m.Origin.Key == 0 {
		m.Origin.Key = key | Opaque
	} else {
		m.Origin = Origin{}
	}
	for i, c := range m.Pixels {
		if c|Opaque == key|Opaque {
			m.Pixels[i] = 0
		}
	}
}

// Draw lays source over m with its corner at a point, flipped and multiplied by tint.
func (m *Image) Draw(source *Image, at image.Point, flip Flip, tint Color) {
	m.Origin = Origin{}
	if source.Indices != nil && m.Indices == nil {
		m.Indices = make([]uint8, len(m.Pixels))
	}
	size, start, stepX, stepY := flip.Walk(source.Width, source.Height)
	var last struct{ top, under, blend Color } // pixel art comes in runs
	area := image.Rectangle{Min: at, Max: at.Add(size)}.Intersect(m.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			from, to := start+(x-at.X)*stepX+(y-at.Y)*stepY, y*m.Width+x
			c := source.Pixels[from]
			if c == 0 {
				continue
			}
			if c != last.top || m.Pixels[to] != last.under {
				last.top, last.under = c, m.Pixels[to]
				if tint|Opaque != Untinted {
					c = c.Times(tint | Opaque)
				}
				last.blend = c.Over(last.under, int(tint>>24))
			}
			m.Pixels[to] = last.blend
			if source.Indices != nil {
				m.Indices[to] = source.Indices[from]
			}
		}
	}
}

// Untinted is the tint that changes nothing.
const Untinted Color = 0xffffffff

// Flip says how a tile is turned. The diagonal flip, which swaps x and y, comes first.
type Flip uint8

// The flips.
const (
	FlipX Flip = 1 << iota
	FlipY
	FlipDiagonal
)

// Walk says how to read a w×h image flipped: the result has the given size,
// and its pixel x, y is the image's pixel number start + x×stepX + y×stepY.
func (f Flip) Walk(w, h int) (size image.Point, start, stepX, stepY int) {
	size, stepX, stepY = image.Pt(w, h), 1, w
	if f&FlipDiagonal != 0 {
		size, stepX, stepY = image.Pt(h, w), w, 1
	}
	if f&FlipX != 0 {
		start, stepX = start+(size.X-1)*stepX, -stepX
	}
	if f&FlipY != 0 {
		start, stepY = start+(size.Y-1)*stepY, -stepY
	}
	return size, start, stepX, stepY
}
