package asset

import (
	"image"
	"math"
	"strings"

	"vole/cart/level"
	"vole/gfx"
)

// Solid is the name of the flag gfx.Solid.
const Solid = "solid"

// IsBool reports whether a property is true or false. Such a property of a tile names a flag.
func IsBool(p level.Property) bool { return p.Text == "true" || p.Text == "false" }

// HasFlag reports whether the tile has a flag, in any letter case: as its class,
// or as a property that is true or a number other than 0. A property that is false overrules the class.
func (t *Tile) HasFlag(name string) bool {
	has := strings.EqualFold(t.Class, name)
	for _, property := range t.Properties {
		if strings.EqualFold(property.Name, name) && (property.Number != 0 || IsBool(property)) {
			has = property.Number != 0
		}
	}
	return has
}

// Flags returns the tile's flags, given the name of each bit or "".
func (t *Tile) Flags(names []string) (flags gfx.Flags) {
	for bit, name := range names {
		if name != "" && t.HasFlag(name) {
			flags |= 1 << bit
		}
	}
	return flags
}

// Box returns the rectangle around the tile's collision shapes, as they are rotated.
func (t *Tile) Box() gfx.Box {
	var around image.Rectangle
	for _, shape := range t.Shapes {
		corners := shape.Points
		if len(corners) == 0 {
			corners = []level.Point{{}, {X: shape.Width}, {Y: shape.Height}, {X: shape.Width, Y: shape.Height}}
		}
		var own image.Rectangle
		sin, cos := math.Sincos(shape.Rotation * math.Pi / 180)
		sin, cos = math.Round(sin*4096)/4096, math.Round(cos*4096)/4096 // CPUs differ in the last bits
		for i, corner := range corners {
			x, y := float64(corner.X), float64(corner.Y)
			point := image.Pt(Round(x*cos-y*sin), Round(x*sin+y*cos))
			if i == 0 {
				own = image.Rectangle{Min: point, Max: point}
			}
			own = image.Rect(min(own.Min.X, point.X), min(own.Min.Y, point.Y), max(own.Max.X, point.X), max(own.Max.Y, point.Y))
		}
		around = around.Union(own.Add(image.Pt(shape.X, shape.Y)))
	}
	return gfx.Box{X: around.Min.X, Y: around.Min.Y, W: around.Dx(), H: around.Dy()}
}

// ChipFlips returns the flips as the chip has them in a tile.
func (f Flip) ChipFlips() gfx.Tile {
	flips := [...]gfx.Tile{FlipX: gfx.FlipX, FlipY: gfx.FlipY, FlipDiagonal: gfx.FlipDiagonal}
	return flips[f&FlipX] | flips[f&FlipY] | flips[f&FlipDiagonal]
}
