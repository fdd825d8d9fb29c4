package grid

import (
	"image"
	"math"
)

// Ink is what a tool paints with: a block repeated in both directions, with one corner at Origin.
type Ink struct {
	Block
	Origin image.Point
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
	g.write(x0, y, values)
}

// Span returns the smallest rectangle that holds both cells.
func Span(a, b image.Point) image.Rectangle {
	return image.Rect(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X)+1, max(a.Y, b.Y)+1)
}

// FillRect paints all of r.
func (g *Grid) FillRect(r image.Rectangle, ink Ink) {
	r = r.Intersect(g.Area())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		g.span(r.Min.X, r.Max.X, y, ink)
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

// Fill paints the cells that are like the one at p and joined to it by their sides.
func (g *Grid) Fill(p image.Point, ink Ink) {
	area := g.Area()
	if !p.In(area) {
		return
	}
	// The region is found first and painted row by row after: the ink may hold
	// the very value that it replaces, and a maze is then no more runs than rows.
	target := g.At(p)
	inside := g.region(p, area)
	paint, row := make([]uint32, area.Dx()), g.buffer(area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		repeat(paint, ink.Row(Mod(y-ink.Origin.Y, ink.H)), Mod(area.Min.X-ink.Origin.X, ink.W))
		marks := inside[y*g.W+area.Min.X:][:len(row)]
		for i, cell := range g.Row(y)[area.Min.X:area.Max.X] {
			if cell == target && marks[i] {
				cell = paint[i]
			}
			row[i] = cell
		}
		g.write(area.Min.X, y, row)
	}
}

// region marks the cells of area that a fill from p reaches.
func (g *Grid) region(p image.Point, area image.Rectangle) []bool {
	type stretch struct{ left, right, y, dy int32 } // cells to look at, and the way the fill came
	target := g.At(p)
	inside := make([]bool, len(g.Cells))
	x, y := int32(p.X), int32(p.Y)
	stack := []stretch{{x, x + 1, y, 1}, {x, x + 1, y - 1, -1}}
	for len(stack) > 0 {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if int(s.y) < area.Min.Y || int(s.y) >= area.Max.Y {
			continue
		}
		row := g.Row(int(s.y))[:area.Max.X]
		marks := inside[int(s.y)*g.W:][:len(row)]
		for x := int(s.left); x < int(s.right); x++ {
			if row[x] != target || marks[x] {
				continue
			}
			left := x
			for left > area.Min.X && row[left-1] == target {
				left--
				marks[left] = true
			}
			for ; x < len(row) && row[x] == target; x++ {
				marks[x] = true
			}
			stack = append(stack, stretch{int32(left), int32(x), s.y + s.dy, s.dy})
			if int32(left) < s.left {
				stack = append(stack, stretch{int32(left), s.left, s.y - s.dy, -s.dy})
			}
			if int32(x) > s.right {
				stack = append(stack, stretch{s.right, int32(x), s.y - s.dy, -s.dy})
			}
		}
	}
	return inside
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
