// Package picture has the Frame, which is what every display, recording and
// golden picture is made from, and turns it into the standard library's images.
// It stands apart from gfx so that carts don't link package image.
package picture

import (
	"image"
	"image/color"
	"unsafe"

	"vole/gfx"
)

// Frame is pixels with the palette of each row.
type Frame struct {
	Pixels        []gfx.Color // row by row, top first
	Width, Height int
	// Palettes has one palette for each row, or else one for them all.
	Palettes []gfx.Palette
}

// Of returns rows of width pixels, with one palette, as a frame that shares their memory.
func Of(pixels []gfx.Color, width int, palette *gfx.Palette) Frame {
	return Frame{pixels, width, len(pixels) / max(width, 1), unsafe.Slice(palette, 1)}
}

// Screen returns what a chip shows, as a frame that shares its memory.
func Screen(chip *gfx.Chip) Frame {
	return Frame{chip.Screen[:], gfx.Width, gfx.Height, chip.Palettes()}
}

// Row returns the pixels of a row, and their palette.
func (f Frame) Row(y int) ([]gfx.Color, *gfx.Palette) {
	return f.Pixels[y*f.Width:][:f.Width], &f.Palettes[min(y, len(f.Palettes)-1)]
}

// CopyTo returns a copy of f, in the memory of old as far as that reaches.
func (f Frame) CopyTo(old Frame) Frame {
	f.Pixels, f.Palettes = append(old.Pixels[:0], f.Pixels...), append(old.Palettes[:0], f.Palettes...)
	return f
}

// Paletted returns a copy of the frame as Flatten gives it, with each pixel made a square of side scale.
func (f Frame) Paletted(scale int) *image.Paletted {
	pixels, palette := make([]gfx.Color, len(f.Pixels)), new(gfx.Palette)
	f.Flatten(pixels, palette)
	out := image.NewPaletted(image.Rect(0, 0, f.Width*scale, f.Height*scale), Palette(palette))
	for y := range f.Height {
		rows := out.Pix[y*scale*out.Stride:][:scale*out.Stride]
		for x, c := range pixels[y*f.Width:][:f.Width] {
			for i := range scale {
				rows[x*scale+i] = byte(c)
			}
		}
		for i := 1; i < scale; i++ {
			copy(rows[i*out.Stride:], rows[:out.Stride])
		}
	}
	return out
}

// Image returns an exact copy of the frame, with each pixel made a square of
// side scale. With one palette it is Paletted, and keeps the colours' numbers.
func (f Frame) Image(scale int) image.Image {
	if len(f.Palettes) == 1 {
		return f.Paletted(scale)
	}
	out := image.NewRGBA(image.Rect(0, 0, f.Width*scale, f.Height*scale))
	for y := range out.Rect.Dy() {
		row, colors := f.Row(y / scale)
		for x := range out.Rect.Dx() {
			c := colors[row[x/scale]]
			out.SetRGBA(x, y, color.RGBA{c.R, c.G, c.B, 0xFF})
		}
	}
	return out
}

// Palette returns the 256 colours, all opaque.
func Palette(palette *gfx.Palette) color.Palette {
	colors := make(color.Palette, len(palette))
	for i, c := range palette {
		colors[i] = color.NRGBA{c.R, c.G, c.B, 0xFF}
	}
	return colors
}
