package gfx

import "vole/gfx/internal/kernel"

const (
	texelBits = kernel.TexelBits
	texel     = kernel.Texel
)

// invert returns the mapping from the centres of the target's pixels that undoes
// a matrix whose determinant isn't 0, given one point in both the picture and the
// target, in sub-pixels.
func invert(m matrix, inPicture, inTarget Point) kernel.Mapping {
	det, unit := m.determinant(), one*texel
	if det < 0 {
		det, unit = -det, -unit
	}
	entry := func(v int) int { return clamp((mulDiv(2*v, unit, det)+1)>>1, -one*texel, one*texel) }
	to := kernel.Mapping{UX: entry(int(m.yy)), VX: entry(-int(m.yx)), UY: entry(-int(m.xy)), VY: entry(int(m.xx))}
	dx, dy := sub/2-inTarget.X, sub/2-inTarget.Y
	to.U = clamp(inPicture.X, -far*sub, far*sub)*(texel/sub) + mulDiv(to.UX, dx, sub) + mulDiv(to.UY, dy, sub)
	to.V = clamp(inPicture.Y, -far*sub, far*sub)*(texel/sub) + mulDiv(to.VX, dx, sub) + mulDiv(to.VY, dy, sub)
	return to
}

// warp draws a picture through any matrix, given one point both in the picture
// and on the target, in sub-pixels.
func (b *blitter) warp(p picture, m matrix, inPicture, inTarget Point) {
	if m.determinant() == 0 {
		return
	}
	w, h := p.size()
	bounds := warpBounds(m, w, h, inPicture, inTarget).intersect(b.clip)
	if bounds.empty() {
		return
	}
	sp, from := p.sprite, invert(m, inPicture, inTarget)
	from.U, from.V = from.At(bounds.left, bounds.top)
	if sp&spriteFlipX != 0 {
		from.U, from.UX, from.UY = w*texel-1-from.U, -from.UX, -from.UY
	}
	if sp&spriteFlipY != 0 {
		from.V, from.VX, from.VY = h*texel-1-from.V, -from.VX, -from.VY
	}
	if p.transposed {
		from = kernel.Mapping{U: from.V, V: from.U, UX: from.VX, VX: from.UX, UY: from.VY, VY: from.UY}
	}
	if b.kernelsCanDraw(sp) && p.table == nil {
		source := b.source(sp)
		b.kernels.Warp(b.at(bounds.left, bounds.top), b.stride, bounds.width(), bounds.height(), &source, &from)
		return
	}
	var rows kernel.Rows
	rows.Start(&from, bounds.width(), sp.Width(), sp.Height())
	source := b.spritePixels(sp)
	for y := range bounds.height() {
		if left, right := rows.Next(); left < right {
			row := b.row[:right-left]
			u, v := from.At(left, y)
			for x := range row {
				row[x] = source[v>>texelBits*SpriteRAMSide+u>>texelBits]
				u, v = u+from.UX, v+from.VX
			}
			b.putRow(bounds.left+left, bounds.top+y, row, sp.key(), p.table)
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
