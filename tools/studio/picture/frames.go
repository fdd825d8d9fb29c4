package picture

import (
	"image"

	"vole/tools/studio/grid"
)

// Frames is how a picture is cut into the frames of an animation: left to
// right, then downward. What is left over at the right and the bottom belongs to no frame.
type Frames struct {
	Picture *Picture
	Size    image.Point
}

func (f Frames) columns() int { return max(1, f.Picture.W/f.Size.X) }

// Count returns the number of frames.
func (f Frames) Count() int { return f.columns() * max(1, f.Picture.H/f.Size.Y) }

// Rect returns the pixels of frame i.
func (f Frames) Rect(i int) image.Rectangle {
	corner := image.Pt(i%f.columns()*f.Size.X, i/f.columns()*f.Size.Y)
	return image.Rectangle{Min: corner, Max: corner.Add(f.Size)}
}

// At returns the frame that holds a pixel, or -1.
func (f Frames) At(p image.Point) int {
	i := p.Y/f.Size.Y*f.columns() + p.X/f.Size.X
	if i < 0 || i >= f.Count() || !p.In(f.Rect(i)) {
		return -1
	}
	return i
}

// Duplicate puts a copy of frame i after it, and moves the later frames along.
// A strip grows by a frame; a sheet grows by a row, unless its last frame is
// empty. It fails if the picture would outgrow MaxSize.
func (f Frames) Duplicate(i int) bool {
	p := f.Picture
	last := f.Count() - 1
	switch {
	case f.columns() > last && p.W+f.Size.X <= MaxSize:
		p.Resize(p.W+f.Size.X, p.H)
		last++
	case i < last && f.empty(last):
	case p.H+f.Size.Y <= MaxSize:
		p.Resize(p.W, p.H+f.Size.Y)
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
	case f.columns() > last && p.W%f.Size.X == 0:
		p.Resize(p.W-f.Size.X, p.H)
	case f.columns() == 1 && p.H%f.Size.Y == 0:
		p.Resize(p.W, p.H-f.Size.Y)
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
