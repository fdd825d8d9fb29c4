package gfx

import "vole/gfx/internal/kernel"

const (
	texelBits = kernel.TexelBits
	texel     = kernel.Texel
)

// invert sets the mapping from the centres of the target's pixels that undoes a
// matrix whose determinant isn't 0, given one point in both the picture and the
// target, in sub-pixels.
func invert(to *kernel.Mapping, m matrix, inPicture, inTarget Point) {
	det, unit := m.determinant(), 2*one*texel
	if det < 0 {
		det, unit = -det, -unit
	}
	entry := func(v int) int {
		if fits(v, 0, 22) {
			v = floorDiv(v*unit, det)
		} else {
			v = mulDiv(v, unit, det)
		}
		return clamp((v+1)>>1, -one*texel, one*texel)
	}
	to.UX, to.VX, to.UY, to.VY = entry(int(m.yy)), entry(-int(m.yx)), entry(-int(m.xy)), entry(int(m.xx))
	dx, dy := sub/2-inTarget.X, sub/2-inTarget.Y
	u, v := (to.UX*dx+to.UY*dy+sub/2)>>subBits, (to.VX*dx+to.VY*dy+sub/2)>>subBits
	if !fits(dx, dy, 24) {
		u, v = dot(to.UX, dx, to.UY, dy, subBits), dot(to.VX, dx, to.VY, dy, subBits)
	}
	to.U, to.V = clamp(inPicture.X, -far*sub, far*sub)*(texel/sub)+u, clamp(inPicture.Y, -far*sub, far*sub)*(texel/sub)+v
}

// warp draws a picture through any matrix, given one point both in the picture
// and on the target, in sub-pixels.
func (b *blitter) warp(p picture, m matrix, inPicture, inTarget Point) {
	if m.determinant() == 0 {
		return
	}
	w, h := p.size()
	bounds := warpBounds(m, w, h, inPicture, inTarget).intersect(b.clip)
	if bounds.empty() || !b.spend(bounds.area()) {
		return
	}
	var from kernel.Mapping
	invert(&from, m, inPicture, inTarget)
	from.U, from.V = from.At(bounds.left, bounds.top)
	b.sample(p, bounds, &from)
}

// sample draws a picture over a rectangle inside the clip, through a mapping from
// that rectangle to the picture as it shows.
func (b *blitter) sample(p picture, bounds rect, from *kernel.Mapping) {
	w, h := p.size()
	if p.flips&kernel.FlipX != 0 {
		from.U, from.UX, from.UY = w*texel-1-from.U, -from.UX, -from.UY
	}
	if p.flips&kernel.FlipY != 0 {
		from.V, from.VX, from.VY = h*texel-1-from.V, -from.VX, -from.VY
	}
	if p.transposed() {
		from.U, from.V, from.UX, from.VX, from.UY, from.VY = from.V, from.U, from.VX, from.UX, from.VY, from.UY
	}
	key := p.sprite.Key()
	if b.onItself(p) || p.oversized() || key >= kernel.NoKey && !b.direct(p) {
		b.sampleSlowly(p, bounds, from)
		return
	}
	source := b.source(p)
	if b.direct(p) {
		b.kernels.Warp(b.at(bounds.left, bounds.top), b.stride, bounds.width(), bounds.height(), &source, from)
		return
	}
	for !bounds.empty() {
		band := b.band(bounds)
		repeatWord(b.row[:band.area()], uint64(key)*everyByte)
		b.kernels.Warp(b.row, band.width(), band.width(), band.height(), &source, from)
		b.putRect(band, b.row, band.width(), key, p.table)
		bounds.top = band.bottom
		from.U, from.V = from.At(0, band.height())
	}
}

func (b *blitter) sampleSlowly(p picture, bounds rect, from *kernel.Mapping) {
	sp := p.sprite
	var rows kernel.Rows
	rows.Start(from, bounds.width(), sp.Width(), sp.Height())
	source, stride := b.pixelsOf(p), sp.Stride()
	for y := range bounds.height() {
		if left, right := rows.Next(); left < right {
			row := b.row[:right-left]
			u, v := from.At(left, y)
			for x := range row {
				row[x] = source[v>>texelBits*stride+u>>texelBits]
				u, v = u+from.UX, v+from.VX
			}
			b.putRow(bounds.left+left, bounds.top+y, row, sp.Key(), p.table)
		}
	}
}

// warpBounds returns pixels that include all of a warped w×h picture.
func warpBounds(m matrix, w, h int, inPicture, inTarget Point) rect {
	const margin = sub / 16 // for the rounding of the inverse
	x, y := m.apply(w*sub/2-inPicture.X, h*sub/2-inPicture.Y)
	absolute := matrix{max(m.xx, -m.xx), max(m.xy, -m.xy), max(m.yx, -m.yx), max(m.yy, -m.yy)}
	dx, dy := absolute.apply(w*sub/2+margin, h*sub/2+margin)
	x, y = nearSub(x+inTarget.X), nearSub(y+inTarget.Y)
	return between(Point{x - dx - margin, y - dy - margin}, Point{x + dx + margin, y + dy + margin})
}
