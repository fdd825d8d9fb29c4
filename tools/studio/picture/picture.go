package picture

import (
	"image/color"

	"vole/gfx"
	"vole/tools/studio/grid"
	"vole/tools/studio/history"
)

// The longest sides that the studio gives a picture or a frame, and a sheet of frames.
const (
	MaxSize  = 1024
	MaxSheet = 4096
)

// Color is red, green, blue and alpha, from the lowest byte up, not premultiplied.
type Color uint32

// RGBA returns the colour with these channels.
func RGBA(r, g, b, a uint8) Color { return Color(r) | Color(g)<<8 | Color(b)<<16 | Color(a)<<24 }

// NRGBA returns the colour's channels.
func (c Color) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: uint8(c >> 24)}
}

// RGB returns the colour as one of the console, without its alpha.
func (c Color) RGB() gfx.RGB { return gfx.RGB{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16)} }

// Clear reports whether the colour is fully transparent.
func (c Color) Clear() bool { return c>>24 == 0 }

// Picture is the pixels, layers and palette of a PNG or an Aseprite file.
type Picture struct {
	*grid.Grid // the pixels that are painted: those of one layer on one page. See Choose.
	structure
	layer, page int

	palette     []Color // nil unless indexed; replaced, never changed in place
	transparent int     // the index that is clear in an Aseprite file's layers, or -1
	track       *history.Track
	file        *file        // if it is a PNG
	layered     *layeredFile // if it is not

	used  []uint32 // the swatches, unless indexed
	still struct {
		*Picture
		changes int
	}
}
