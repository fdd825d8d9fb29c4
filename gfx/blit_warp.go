package gfx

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
	if sp&spriteFlipX != 0 {
		from.u, from.ux, from.uy = w*texel-1-from.u, -from.ux, -from.uy
	}
	if sp&spriteFlipY != 0 {
		from.v, from.vx, from.vy = h*texel-1-from.v, -from.vx, -from.vy
	}
	if p.transposed {
		from = mapping{from.v, from.u, from.vx, from.ux, from.vy, from.uy}
	}
	source := b.spritePixels(sp)
	for y := bounds.top; y < bounds.bottom; y++ {
		u, v := from.at(bounds.left, y)
		first, last := stepsWithin(u, from.ux, sp.Width()*texel, 0, bounds.width())
		first, last = stepsWithin(v, from.vx, sp.Height()*texel, first, last)
		if first >= last {
			continue
		}
		row := b.row[:last-first]
		u, v = u+first*from.ux, v+first*from.vx
		for x := range row {
			row[x] = source[v>>texelBits*SpriteRAMSide+u>>texelBits]
			u, v = u+from.ux, v+from.vx
		}
		b.putRow(bounds.left+first, y, row, sp.key(), p.table)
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

// stepsWithin narrows the steps from first up to last to those where 0 <= start + i*step < limit.
func stepsWithin(start, step, limit, first, last int) (int, int) {
	if start < -1<<60 || start > 1<<60 || step == 0 && uint(start) >= uint(limit) {
		return 0, 0
	}
	if step < 0 {
		start, step = limit-1-start, -step
	}
	if step == 0 {
		return first, last
	}
	return max(first, -floorDiv(start, step)), min(last, floorDiv(limit-1-start, step)+1)
}
