package scene

import (
	"image"
	"math"

	"vole/gfx/picture"
)

// Layer is a picture in a scene.
type Layer struct {
	picture.Frame
	// RGBA, if it isn't nil, stands in for the frame's pixels and palettes: four
	// bytes a pixel, for a label, or an editor that shows several palettes at once.
	RGBA []byte
	// Place is the part of the scene that the picture is stretched over. Its zero value is all of it.
	Place Rect
	// Opacity is that of each colour, from 0 (unseen) to 255. Nil is opaque.
	Opacity *[256]uint8
	// CRT gives the picture the scan lines and mask of a picture tube.
	CRT bool
}

// TrueColor returns a layer that shares an image's memory. The image's rows must have no gaps between them.
func TrueColor(from *image.RGBA) Layer {
	return Layer{Frame: picture.Frame{Width: from.Rect.Dx(), Height: from.Rect.Dy()}, RGBA: from.Pix}
}

// Scene is one frame of a window.
type Scene struct {
	// Width and Height set the shape, and the units of places and of the pointer.
	Width, Height int
	// Layers are drawn in order, the first at the back.
	Layers []Layer
	// Fitted fills as much of the window as the shape allows. Otherwise the scale is a whole number.
	Fitted bool
}

// Of returns the scene that is one layer.
func Of(layer Layer) Scene {
	return Scene{Width: layer.Width, Height: layer.Height, Layers: []Layer{layer}}
}

// Rect is a rectangle with its corner at the top left.
type Rect struct{ X, Y, Width, Height int }

// Contains reports whether a point is in r.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X && x < r.X+r.Width && y >= r.Y && y < r.Y+r.Height
}

// Viewport returns where the scene lands in a window of so many device pixels:
// centred, and shrunk if it wouldn't fit otherwise.
func (s Scene) Viewport(width, height int) Rect {
	scale := min(float64(width)/float64(s.Width), float64(height)/float64(s.Height))
	if !s.Fitted && scale >= 1 {
		scale = math.Floor(scale)
	}
	w, h := max(int(scale*float64(s.Width)+0.5), 1), max(int(scale*float64(s.Height)+0.5), 1)
	return Rect{(width - w) / 2, (height - h) / 2, w, h}
}

// Locate returns the scene's pixel under a point of the window, given in device
// pixels. In the borders it is outside the scene.
func (s Scene) Locate(viewport Rect, x, y float64) (int, int) {
	return int(math.Floor((x - float64(viewport.X)) * float64(s.Width) / float64(viewport.Width))),
		int(math.Floor((y - float64(viewport.Y)) * float64(s.Height) / float64(viewport.Height)))
}

// Project returns the device pixels that a layer covers.
func (s Scene) Project(viewport Rect, layer Layer) Rect {
	if layer.Place == (Rect{}) {
		return viewport
	}
	across := func(x int) int { return viewport.X + x*viewport.Width/s.Width }
	down := func(y int) int { return viewport.Y + y*viewport.Height/s.Height }
	p := layer.Place
	return Rect{across(p.X), down(p.Y), across(p.X+p.Width) - across(p.X), down(p.Y+p.Height) - down(p.Y)}
}
