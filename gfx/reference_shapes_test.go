package gfx

import (
	"math"
	"math/big"
)

// The reference renderer says of one point at a time what is drawn there. It
// shares no code with the blitter, and uses big numbers or floats where that uses
// fixed point.

// A region says whether it has a pixel.
type region func(x, y int) bool

// product multiplies without overflow.
func product(factors ...int) *big.Int {
	p := big.NewInt(1)
	for _, f := range factors {
		p.Mul(p, big.NewInt(int64(f)))
	}
	return p
}

// compareProducts returns the sign of a*b - c*d.
func compareProducts(a, b, c, d int) int {
	if max(a, -a, b, -b, c, -c, d, -d) < 1<<31 {
		return min(max(a*b-c*d, -1), 1)
	}
	return product(a, b).Cmp(product(c, d))
}

// ovalRegion is a box whose corners are the quarters of a w×h ellipse.
func ovalRegion(box Box, w, h int) region {
	return func(x, y int) bool {
		x, y = min(x-box.X, box.X+box.W-1-x), min(y-box.Y, box.Y+box.H-1-y)
		if x < 0 || y < 0 {
			return false
		}
		dx, dy := w-1-2*x, h-1-2*y
		switch {
		case dx <= 1 || dy <= 0:
			return true
		case w == 3 && h == 3:
			return false
		case w < 1000 && h < 1000:
			return dx*dx*h*h+dy*dy*w*w <= w*w*h*h
		}
		return new(big.Int).Add(product(dx, dx, h, h), product(dy, dy, w, w)).Cmp(product(w, w, h, h)) <= 0
	}
}

func ovalOutline(box Box, w, h, width int) region {
	outer := ovalRegion(box, w, h)
	inner := ovalRegion(Box{box.X + width, box.Y + width, box.W - 2*width, box.H - 2*width}, max(w-2*width, 1), max(h-2*width, 1))
	return func(x, y int) bool {
		return outer(x, y) && (!outer(x-1, y) || !outer(x+1, y) || !outer(x, y-1) || !outer(x, y+1) || width > 1 && !inner(x, y))
	}
}

func lineRegion(p, q Point) region {
	if dx, dy := q.X-p.X, q.Y-p.Y; max(dy, -dy) > max(dx, -dx) {
		across := lineRegion(Point{p.Y, p.X}, Point{q.Y, q.X})
		return func(x, y int) bool { return across(y, x) }
	}
	if p.X > q.X {
		p, q = q, p
	}
	return func(x, y int) bool {
		run, rise, risen := max(q.X-p.X, 1), q.Y-p.Y, y-p.Y
		if rise < 0 {
			rise, risen = -rise, -risen
		}
		return x >= p.X && x <= q.X &&
			compareProducts(2*risen-1, run, 2*(x-p.X), rise) <= 0 && compareProducts(2*(x-p.X), rise, 2*risen+1, run) < 0
	}
}

// polygonRegion counts the sides that cross a pixel's row at or before its centre.
func polygonRegion(points []Point) region {
	return func(x, y int) (inside bool) {
		for i, p := range points {
			q := points[(i+1)%len(points)]
			if p.Y > q.Y {
				p, q = q, p
			}
			if y >= p.Y && y < q.Y && compareProducts(2*(y-p.Y)+1, q.X-p.X, 2*(x-p.X)+1, q.Y-p.Y) <= 0 {
				inside = !inside
			}
		}
		return inside
	}
}

// polygonHas is polygonRegion for any point.
func polygonHas(points []Point, x, y float64) (inside bool) {
	for i, p := range points {
		q := points[(i+1)%len(points)]
		if (float64(p.Y) <= y) != (float64(q.Y) <= y) && float64(p.X)+(y-float64(p.Y))*float64(q.X-p.X)/float64(q.Y-p.Y) <= x {
			inside = !inside
		}
	}
	return inside
}

// strokeHas reports whether a point is in a wide line between two different pixels.
func strokeHas(p, q Point, width int, x, y float64) bool {
	dx, dy := float64(q.X-p.X), float64(q.Y-p.Y)
	length := math.Hypot(dx, dy)
	x, y = x-float64(p.X)-0.5, y-float64(p.Y)-0.5
	along, across := (x*dx+y*dy)/length, (x*dy-y*dx)/length
	return along > -0.5 && along < length+0.5 && math.Abs(across) < float64(width)/2
}

// floodRegion takes the pixels of a testWidth surface.
func floodRegion(pix []Color, clip Box, start Point) map[Point]bool {
	taken := map[Point]bool{}
	var visit func(p Point)
	visit = func(p Point) {
		if p.X >= max(clip.X, 0) && p.X < min(clip.X+clip.W, testWidth) && p.Y >= max(clip.Y, 0) && p.Y < min(clip.Y+clip.H, testHeight) &&
			!taken[p] && pix[p.Y*testWidth+p.X] == pix[start.Y*testWidth+start.X] {
			taken[p] = true
			for _, next := range [...]Point{{p.X - 1, p.Y}, {p.X + 1, p.Y}, {p.X, p.Y - 1}, {p.X, p.Y + 1}} {
				visit(next)
			}
		}
	}
	visit(start)
	return taken
}

func floor(v float64) int { return int(math.Floor(v)) }

func modulo(a, b int) int { return (a%b + b) % b }

// bayer builds the dither matrix by its recursive definition.
func bayer(x, y, side int) int {
	if side == 1 {
		return 0
	}
	x, y = modulo(x, side), modulo(y, side)
	return 4*bayer(x, y, side/2) + [2][2]int{{0, 2}, {3, 1}}[y*2/side][x*2/side]
}

// A shader gives a fill's colour at a pixel, for a call's colour.
type shader func(x, y int, c Color) (Color, bool)

func solid(_, _ int, c Color) (Color, bool) { return c, true }

// randomFill returns a Fill and its reference.
func (f *fixture) randomFill() (Fill, shader) {
	other, p, q := f.color(), f.point(), f.point()
	switch f.IntN(5) {
	case 0:
		level := f.IntN(65)
		return Dither(float64(level) / 64), func(x, y int, c Color) (Color, bool) { return c, bayer(x, y, 8) < level }
	case 1:
		bits := f.Uint64()
		return Pattern(bits).Over(other), func(x, y int, c Color) (Color, bool) {
			if bits>>(63-modulo(y, 8)*8-modulo(x, 8))&1 == 0 {
				return other, true
			}
			return c, true
		}
	case 2:
		sp := pick(f, f.sprites...)
		return Tiled(sp, p.X, p.Y), func(x, y int, _ Color) (Color, bool) {
			return f.texel(sp, modulo(x-p.X, sp.Width()), modulo(y-p.Y, sp.Height()))
		}
	}
	q = Point{pick(f, p.X, q.X), q.Y}
	ramp, fill := f.oneIn(2), Gradient(p.X, p.Y, q.X, q.Y, other)
	if ramp {
		fill = RampGradient(p.X, p.Y, q.X, q.Y, other)
	}
	return fill, func(x, y int, c Color) (Color, bool) {
		shades := []Color{c, other}
		if ramp {
			shades = shades[:1]
			for shade := int(c); shade != int(other); shades = append(shades, Color(shade)) {
				shade += min(max(int(other)-shade, -1), 1)
			}
		}
		dx, dy := q.X-p.X, q.Y-p.Y
		length := max(dx*dx+dy*dy, 1)
		level := min(max((x-p.X)*dx+(y-p.Y)*dy, 0), length) * (len(shades) - 1) * 64 / length
		if bayer(x-p.X, y-p.Y, 8) < level%64 {
			return shades[level/64+1], true
		}
		return shades[level/64], true
	}
}
