package gfx

import "math/bits"

// texturedTriangle interpolates u/z, v/z and 1/z, which are linear on the screen,
// and divides at each pixel.
func (b *blitter) texturedTriangle(with *texturedOperands) {
	p := b.pictureOf(with.sprite)
	sp := p.sprite
	if sp == 0 {
		return
	}
	var corners [3]Point
	var us, vs, qs [3]int
	for i, v := range with.vertices {
		corners[i] = b.corner(near(int(v.x)), near(int(v.y)))
		qs[i] = clamp(int(v.nearness), 1, maxNearness)
		us[i], vs[i] = clamp(int(v.u), -maxTexel, maxTexel)*qs[i], clamp(int(v.v), -maxTexel, maxTexel)*qs[i]
	}
	// A huge triangle is measured in coarser units, to keep its area in range.
	origin := corners[0]
	side1, side2 := Point{corners[1].X - origin.X, corners[1].Y - origin.Y}, Point{corners[2].X - origin.X, corners[2].Y - origin.Y}
	coarse := max(bits.Len(uint(abs(side1.X)|abs(side1.Y)|abs(side2.X)|abs(side2.Y)))-29, 0)
	side1, side2 = Point{side1.X >> coarse, side1.Y >> coarse}, Point{side2.X >> coarse, side2.Y >> coarse}
	area, sign := side1.X*side2.Y-side1.Y*side2.X, 1
	if area < 0 {
		area, sign = -area, -1
	}
	if area == 0 {
		return
	}
	// change returns how much the values differ between two points that are dx, dy apart.
	change := func(values *[3]int, dx, dy int) int {
		return mulDiv(values[1]-values[0], sign*(dx*side2.Y-dy*side2.X), area) + mulDiv(values[2]-values[0], sign*(dy*side1.X-dx*side1.Y), area)
	}
	du, dv, dq := change(&us, sub, 0)>>coarse, change(&vs, sub, 0)>>coarse, change(&qs, sub, 0)>>coarse
	// Each row starts from a column that the clip doesn't affect, and that moves with the camera.
	column := toPixel(min(corners[0].X, corners[1].X, corners[2].X))
	column += max(-column, 0) &^ noLimit
	flat := qs[0] == maxNearness && qs[1] == maxNearness && qs[2] == maxNearness
	texture := texture{b.pixelsOf(p), bits.TrailingZeros(uint(sp.Stride())), sp.Width(), sp.Height(), du, dv, dq, flat}
	// The bias outweighs the rounding, so that a position on the edge of a pixel is in it.
	// In perspective 1/z is rounded too, which matters more the larger u and v are.
	bias := 1 << 12
	if !flat && !b.chip.formatOne() {
		for i, q := range qs {
			bias = max(bias, max(abs(us[i]), abs(vs[i]))/q<<9)
		}
	}
	top, spans := b.convex(corners[:]...)
	for i, span := range spans {
		left, right := max(int(span.Left), b.clip.left), min(int(span.Right), b.clip.right)
		if left >= right {
			continue
		}
		dx, dy, steps := (column*sub+sub/2-origin.X)>>coarse, ((top+i)*sub+sub/2-origin.Y)>>coarse, left-column
		u, v, q := us[0]+change(&us, dx, dy)+steps*du, vs[0]+change(&vs, dx, dy)+steps*dv, qs[0]+change(&qs, dx, dy)+steps*dq
		row := b.row[:right-left]
		texture.sample(row, u+bias, v+bias, q)
		b.putRow(left, top+i, row, sp.Key(), nil)
	}
}

// A texture is a repeating sprite, and how u/z, v/z and 1/z change from pixel to pixel.
type texture struct {
	pix              []byte
	strideBits, w, h int
	du, dv, dq       int
	flat             bool // 1/z is maxNearness all over
}

func (t *texture) sample(row []byte, u, v, q int) {
	var left, top int // of the repeat that the last pixel was in
	for i := range row {
		x, y := u>>(nearnessBits+subBits), v>>(nearnessBits+subBits)
		if !t.flat {
			x, y = floorDiv(u>>subBits, max(q, 1)), floorDiv(v>>subBits, max(q, 1))
		}
		if uint(x-left) >= uint(t.w) || uint(y-top) >= uint(t.h) {
			left, top = x-wrap(x, t.w), y-wrap(y, t.h)
		}
		row[i] = t.pix[(y-top)<<(t.strideBits&63)+x-left]
		u, v, q = u+t.du, v+t.dv, q+t.dq
	}
}

// floor carries out opFloor, with the eye at x, y in sub-pixels.
func (b *blitter) floor(e *layerEntry, x, y int, with *floorOperands) {
	width := b.chip.target(b.screen).w
	height, focal := near(int(with.height)), near(int(with.focal))
	if focal == 0 {
		focal = width * sub / 2
	}
	if !e.usable() || e.layout != Orthogonal || height <= 0 || focal < 0 {
		return
	}
	clear(b.looks[:])
	const toTexels = texel / sub
	x, y = (x-int(e.offsetX)*sub)*toTexels, (y-int(e.offsetY)*sub)*toTexels
	cos, sin := direction(int(with.angle))
	horizon := int(with.horizon) + b.offsetY
	fromMiddle := 2*(b.clip.left-b.offsetX) + 1 - width // in half pixels
	for row := max(horizon, b.clip.top); row < b.clip.bottom && b.spend(4*b.clip.width()); row++ {
		// half is the width on the map of half a pixel of this row, and ahead is the row's distance from the eye.
		half := height * toTexels / (2*(row-horizon) + 1)
		ahead := mulDiv(half, 2*focal, sub)
		du, dv := scaled(half, -sin), scaled(half, cos)
		b.sampleLayer(e, row, x+scaled(ahead, cos)+fromMiddle*du, y+scaled(ahead, sin)+fromMiddle*dv, 2*du, 2*dv)
	}
}
