package ui

import "image"

// Box is a rectangle of the screen. A layout is made by cutting pieces off boxes.
type Box struct{ image.Rectangle }

// At returns the box with a corner and a size.
func At(x, y, w, h int) Box {
	return Box{image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+max(w, 0), y+max(h, 0))}}
}

// Left cuts w pixels off the left and returns them.
func (b *Box) Left(w int) Box {
	piece := At(b.Min.X, b.Min.Y, min(w, b.Dx()), b.Dy())
	b.Min.X = piece.Max.X
	return piece
}

// Right cuts w pixels off the right and returns them.
func (b *Box) Right(w int) Box {
	b.Max.X -= min(w, b.Dx())
	return At(b.Max.X, b.Min.Y, w, b.Dy())
}

// Top cuts h pixels off the top and returns them.
func (b *Box) Top(h int) Box {
	piece := At(b.Min.X, b.Min.Y, b.Dx(), min(h, b.Dy()))
	b.Min.Y = piece.Max.Y
	return piece
}

// Bottom cuts h pixels off the bottom and returns them.
func (b *Box) Bottom(h int) Box {
	b.Max.Y -= min(h, b.Dy())
	return At(b.Min.X, b.Max.Y, b.Dx(), h)
}

// Next cuts a button's width off the left, and a pixel after it.
func (b *Box) Next(w int) Box {
	piece := b.Left(w)
	b.Left(1)
	return piece
}

// Last cuts a button's width off the right, and a pixel before it.
func (b *Box) Last(w int) Box {
	piece := b.Right(w)
	b.Right(1)
	return piece
}

// Line cuts a button's height off the top, and a pixel below it.
func (b *Box) Line(h int) Box {
	piece := b.Top(h)
	b.Top(1)
	return piece
}

// Pad returns the box without x pixels at each side and y at the top and bottom.
func (b Box) Pad(x, y int) Box { return At(b.Min.X+x, b.Min.Y+y, b.Dx()-2*x, b.Dy()-2*y) }

// Centered returns a box of the given size with the same centre.
func (b Box) Centered(w, h int) Box { return At(b.Min.X+(b.Dx()-w)/2, b.Min.Y+(b.Dy()-h)/2, w, h) }

// Fitted returns the largest centred box that has the shape of size and, if it is bigger, a whole multiple of it.
func (b Box) Fitted(size image.Point) Box {
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	if scale := min(b.Dx()/size.X, b.Dy()/size.Y); scale > 0 {
		return b.Centered(size.X*scale, size.Y*scale)
	}
	return b.Centered(max(1, min(b.Dx(), size.X*b.Dy()/size.Y)), max(1, min(b.Dy(), size.Y*b.Dx()/size.X)))
}

// Clamp returns the point of r nearest to p.
func Clamp(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(r.Min.X, min(p.X, r.Max.X-1)), max(r.Min.Y, min(p.Y, r.Max.Y-1)))
}

// Foot returns the bottom h pixels of a box.
func (b Box) Foot(h int) Box { return b.Bottom(h) }
