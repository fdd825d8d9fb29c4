// Package picture turns the console's pixels into the standard library's
// images. It stands apart from gfx so that carts don't link package image.
package picture

import (
	"image"
	"image/color"

	"vole/gfx"
)

// Palette returns the 256 colours, all opaque.
func Palette(palette *gfx.Palette) color.Palette {
	colors := make(color.Palette, len(palette))
	for i, c := range palette {
		colors[i] = color.NRGBA{c.R, c.G, c.B, 0xFF}
	}
	return colors
}

// New returns a copy of rows of width pixels, each made a square of side scale.
func New(pixels []gfx.Color, width int, palette *gfx.Palette, scale int) *image.Paletted {
	height := len(pixels) / max(width, 1)
	picture := image.NewPaletted(image.Rect(0, 0, width*scale, height*scale), Palette(palette))
	for y := range height {
		rows := picture.Pix[y*scale*picture.Stride:][:scale*picture.Stride]
		for x, c := range pixels[y*width:][:width] {
			for i := range scale {
				rows[x*scale+i] = byte(c)
			}
		}
		for i := 1; i < scale; i++ {
			copy(rows[i*picture.Stride:], rows[:picture.Stride])
		}
	}
	return picture
}

// Screen returns a copy of a chip's screen, each pixel made a square of side scale.
func Screen(chip *gfx.Chip, scale int) *image.Paletted {
	return New(chip.Screen[:], gfx.Width, &chip.Palette, scale)
}
