package picture

import (
	"image"

	"vole/tools/studio/grid"
)

// Frames is how a picture is cut into the frames of an animation. What is left
// over at the right and the bottom belongs to no frame.
type Frames struct {
	Picture *Picture
	Cut
}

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

// Frames returns the picture's frames of a size. If there is no whole one, the picture is its only frame.
func (p *Picture) Frames(size image.Point, margin, spacing int) Frames {
	whole := p.Bounds().Size()
	if size.X > 0 && size.Y > 0 {
		if cut := NewCut(whole, size, margin, spacing); cut.Count() > 0 {
			return Frames{p, cut}
		}
	}
	return Frames{p, NewCut(whole, whole, 0, 0)}
}

// Duplicate puts a copy of frame i after it, and moves the later frames along.
// A strip grows by a frame; a sheet grows by a row, unless its last frame is
// empty. It fails if the picture would outgrow MaxSize.
func (f Frames) Duplicate(i int) bool {
	p := f.Picture
	last := f.Count() - 1
	switch {
	case f.Rows == 1 && p.W+f.Size.X+f.Spacing <= MaxSize:
		p.Resize(p.W+f.Size.X+f.Spacing, p.H)
		f.Columns++
		last++
	case i < last && f.empty(last):
	case p.H+f.Size.Y+f.Spacing <= MaxSize:
		p.Resize(p.W, p.H+f.Size.Y+f.Spacing)
		last++
	default:
		return false
	}
	for ; last > i; last-- {
		f.copy(last, last-1)
	}
	return true
}

// Delete removes frame i and moves the later frames back. A strip shrinks; a
// sheet is left with an empty last frame. The only frame can't be deleted.
func (f Frames) Delete(i int) bool {
	p := f.Picture
	last := f.Count() - 1
	if last == 0 {
		return false
	}
	for ; i < last; i++ {
		f.copy(i, i+1)
	}
	switch {
	case f.Rows == 1 && f.Rect(last).Max == p.Bounds().Max:
		p.Resize(p.W-f.Size.X-f.Spacing, p.H)
	case f.Columns == 1 && f.Rect(last).Max == p.Bounds().Max:
		p.Resize(p.W, p.H-f.Size.Y-f.Spacing)
	default:
		p.FillRect(f.Rect(last), grid.Color(p.Blank()))
	}
	return true
}

// Swap exchanges two frames.
func (f Frames) Swap(i, j int) {
	kept := f.Picture.Crop(f.Rect(i), 0)
	f.copy(i, j)
	f.Picture.Paste(kept, f.Rect(j).Min, nil)
}

func (f Frames) copy(to, from int) {
	f.Picture.Clip = image.Rectangle{}
	f.Picture.CopyRect(f.Rect(from), f.Rect(to).Min)
}

func (f Frames) empty(i int) bool {
	for _, value := range f.Picture.Crop(f.Rect(i), 0).Cells {
		if !f.Picture.Color(value).Clear() {
			return false
		}
	}
	return true
}
