package grid

import (
	"image"
	"iter"
	"math"
)

// Ink is what a tool paints with: a block repeated in both directions, with one corner at Origin.
type Ink struct {
	Block
	Origin image.Point
	// Mix, if set, may change the values that are about to be painted over a run of cells that starts at p.
	Mix func(p image.Point, values, under []uint32)
	// Mirror repeats what every tool but Fill paints.
	Mirror Mirror
}

// Mirror reflects what is painted about the middle of an area: left for right, top for bottom, or both.
type Mirror struct {
	X, Y bool
	Area image.Rectangle
}

// Images yields r and its reflections.
func (m Mirror) Images(r image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		sum := m.Area.Min.Add(m.Area.Max)
		far := image.Rectangle{Min: sum.Sub(r.Max), Max: sum.Sub(r.Min)}
		_ = yield(r) &&
			(!m.X || yield(image.Rect(far.Min.X, r.Min.Y, far.Max.X, r.Max.Y))) &&
			(!m.Y || yield(image.Rect(r.Min.X, far.Min.Y, r.Max.X, far.Max.Y))) &&
			(!m.X || !m.Y || yield(far))
	}
}

// Color returns an ink of one value.
func Color(value uint32) Ink { return Ink{Block: Solid(value)} }

// span paints row y from x0 up to x1, which lie inside the grid.
func (g *Grid) span(x0, x1, y int, ink Ink) {
	values := g.buffer(x1 - x0)
	if len(ink.Cells) == 1 {
		for i := range values {
			values[i] = ink.Cells[0]
		}
	} else {
		repeat(values, ink.Row(Mod(y-ink.Origin.Y, ink.H)), Mod(x0-ink.Origin.X, ink.W))
	}
	if ink.Mix != nil {
		ink.Mix(image.Pt(x0, y), values, g.Row(y)[x0:x1])
	}
	g.write(x0, y, values)
}

// Span returns the smallest rectangle that holds both cells.
func Span(a, b image.Point) image.Rectangle {
	return image.Rect(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X)+1, max(a.Y, b.Y)+1)
}

// FillRect paints all of r.
func (g *Grid) FillRect(r image.Rectangle, ink Ink) {
	if r.Empty() {
		return
	}
	for r := range ink.Mirror.Images(r) {
		r = r.Intersect(g.Area())
		for y := r.Min.Y; y < r.Max.Y; y++ {
			g.span(r.Min.X, r.Max.X, y, ink)
		}
	}
}

// Rect paints the outermost cells of r.
func (g *Grid) Rect(r image.Rectangle, ink Ink) {
	g.FillRect(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), ink)
	g.FillRect(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), ink)
	g.FillRect(image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), ink)
	g.FillRect(image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y), ink)
}

// Ellipse paints the ellipse that touches the four sides of r, whole or only its outline.
func (g *Grid) Ellipse(r image.Rectangle, filled bool, ink Ink) {
	w, h := float64(r.Dx()), float64(r.Dy())
	// inset is the number of cells between r's side and the ellipse, in row y.
	inset := func(y int) int {
		if y < r.Min.Y || y >= r.Max.Y {
			return r.Dx()
		}
		// The ellipse is a little smaller than r, or small ones would be squares.
		dy := (2*float64(y-r.Min.Y) + 1 - h) / (h - 0.25)
		if math.Abs(2*float64(y-r.Min.Y)+1-h) <= 1 {
			return 0
		}
		half := (w - 0.25) / 2 * math.Sqrt(max(0, 1-dy*dy))
		return min(int(math.Round(w/2-half)), (r.Dx()-1)/2)
	}
	area := g.Area()
	for y := max(r.Min.Y, area.Min.Y); y < min(r.Max.Y, area.Max.Y); y++ {
		outer, inner := inset(y), r.Dx()
		if !filled {
			inner = max(outer+1, inset(y-1), inset(y+1))
		}
		inner = min(inner, r.Dx()-outer)
		g.FillRect(image.Rect(r.Min.X+outer, y, r.Min.X+inner, y+1), ink)
		if inner < r.Dx()-outer {
			g.FillRect(image.Rect(r.Max.X-inner, y, r.Max.X-outer, y+1), ink)
		}
	}
}

// Walk visits each cell of the line from a to b, both included.
func Walk(a, b image.Point, visit func(image.Point)) {
	d := b.Sub(a)
	steps := max(d.X, -d.X, d.Y, -d.Y)
	visit(a)
	for i := 1; i <= steps; i++ {
		visit(a.Add(image.Pt(Div(2*d.X*i+steps, 2*steps), Div(2*d.Y*i+steps, 2*steps))))
	}
}

// Line paints from a to b with a square brush that is size cells wide.
func (g *Grid) Line(a, b image.Point, size int, ink Ink) {
	Walk(a, b, func(p image.Point) { g.FillRect(Brush(p, size), ink) })
}

// Brush returns the cells that a square brush covers at p.
func Brush(p image.Point, size int) image.Rectangle {
	return image.Rect(0, 0, size, size).Add(p).Sub(image.Pt((size-1)/2, (size-1)/2))
}

// Constrain returns the point nearest to b that is diagonal from a or, with straight, also level or upright.
func Constrain(a, b image.Point, straight bool) image.Point {
	d := b.Sub(a)
	w, h := max(d.X, -d.X), max(d.Y, -d.Y)
	switch {
	case straight && w > 2*h:
		return image.Pt(b.X, a.Y)
	case straight && h > 2*w:
		return image.Pt(a.X, b.Y)
	}
	side := float64(max(w, h))
	return a.Add(image.Pt(int(math.Copysign(side, float64(d.X))), int(math.Copysign(side, float64(d.Y)))))
}
