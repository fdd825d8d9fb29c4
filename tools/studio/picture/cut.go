package picture

import "image"

// Cut is how a picture is divided into frames or tiles: left to right, then downward.
type Cut struct {
	Size            image.Point
	Margin, Spacing int
	Columns, Rows   int
}

// NewCut divides a picture of the size whole.
func NewCut(whole, size image.Point, margin, spacing int) Cut {
	margin, spacing = max(0, margin), max(0, spacing)
	count := func(whole, part int) int { return max(0, (whole-margin+spacing)/(part+spacing)) }
	return Cut{size, margin, spacing, count(whole.X, size.X), count(whole.Y, size.Y)}
}

// Count returns the number of pieces.
func (c Cut) Count() int { return c.Columns * c.Rows }

// Rect returns the pixels of piece i.
func (c Cut) Rect(i int) image.Rectangle {
	corner := image.Pt(c.Margin+i%c.Columns*(c.Size.X+c.Spacing), c.Margin+i/c.Columns*(c.Size.Y+c.Spacing))
	return image.Rectangle{Min: corner, Max: corner.Add(c.Size)}
}

// At returns the piece that holds a pixel, or -1.
func (c Cut) At(p image.Point) int {
	i := (p.Y-c.Margin)/(c.Size.Y+c.Spacing)*c.Columns + (p.X-c.Margin)/(c.Size.X+c.Spacing)
	if i < 0 || i >= c.Count() || !p.In(c.Rect(i)) {
		return -1
	}
	return i
}
