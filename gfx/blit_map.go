package gfx

import "vole/gfx/internal/kernel"

// layer carries out opLayer.
func (b *blitter) layer(e *layerEntry, x, y int) {
	if !e.usable() {
		return
	}
	// view is where the target's corner is in the drawing, and area what the clip shows of it.
	view, area := Point{-b.offsetX, -b.offsetY}, b.clip.moved(-b.offsetX, -b.offsetY)
	var from kernel.Mapping
	if b.transformed() {
		from = invert(b.matrix(), Point{}, b.corner(0, 0))
		view, area = pixelUnder(&from, 0, 0), areaUnder(&from, b.clip)
	}
	x = near(x + int(e.offsetX) + scaled(view.X-x, int(e.lagX)))
	y = near(y + int(e.offsetY) + scaled(view.Y-y, int(e.lagY)))
	cells := e.cellsNear(area.moved(-x, -y))
	if cells.empty() {
		return
	}
	if m := b.matrix(); b.transformed() && (abs(m.determinant()) < one*one/16 || max(cells.width(), cells.height()) > 2*len(b.row)) {
		// Shrunk so far, cells may outnumber pixels.
		for row := b.clip.top; row < b.clip.bottom && b.spend(b.clip.width()); row++ {
			u, v := from.At(b.clip.left, row)
			b.sampleLayer(e, row, u-x*texel, v-y*texel, from.UX, from.VX)
		}
		return
	}
	const grain = 1 << 14
	anchor := Point{x + (view.X-x+grain/2)&-grain, y + (view.Y-y+grain/2)&-grain}
	w, h := int(e.tileWidth), int(e.tileHeight)
	for row := cells.top; row < cells.bottom && b.spend(cells.width()); row++ {
		line := b.chip.cells[int(e.start)+wrap(row, int(e.rows))*int(e.columns):][:e.columns]
		at := wrap(cells.left, len(line))
		for column := cells.left; column < cells.right; column++ {
			switch t := line[at]; {
			case t == 0:
			case b.special == 0 && t&FlipDiagonal == 0:
				entry, sp := &b.chip.tiles[t.Unflipped()], b.tilePicture(t).sprite
				b.blit(sp, x+b.offsetX+column*w+int(entry.offsetX), y+b.offsetY+row*h+h+int(entry.offsetY)-sp.Height())
				b.spend(sp.Width() * sp.Height() / 16)
			default:
				b.tile(t, Point{x + column*w, y + row*h}, h, anchor)
			}
			if at++; at == len(line) {
				at = 0
			}
		}
	}
}

// tile draws a tile whose cell has its top left corner at a point of the drawing.
func (b *blitter) tile(t Tile, cell Point, cellHeight int, anchor Point) {
	p := b.tilePicture(t)
	if w, h := p.sprite.Size(); p.sprite.usable() && b.spend(w*h) {
		box := b.chip.tiles[t.Unflipped()].pictureBox(t, w, h, cellHeight)
		b.drawPicture(p, Point{cell.X + box.X, cell.Y + box.Y}, anchor)
	}
}

// tilePicture may return a picture whose sprite isn't usable.
func (b *blitter) tilePicture(t Tile) picture {
	flips := Sprite(flag(t&FlipX != 0))*spriteFlipX | Sprite(flag(t&FlipY != 0))*spriteFlipY
	return picture{sprite: b.chip.tileSprite(t) ^ flips, transposed: t&FlipDiagonal != 0}
}

// pixelUnder returns the picture's pixel under the target's pixel x, y.
func pixelUnder(m *kernel.Mapping, x, y int) Point {
	u, v := m.At(x, y)
	return Point{near(u >> texelBits), near(v >> texelBits)}
}

// areaUnder returns pixels of the picture that include all that a rectangle of the target shows.
func areaUnder(m *kernel.Mapping, r rect) rect {
	around := func(x, y int) rect { p := pixelUnder(m, x, y); return rect{p.X - 1, p.Y - 1, p.X + 2, p.Y + 2} }
	return around(r.left-1, r.top-1).union(around(r.right, r.top-1)).union(around(r.left-1, r.bottom)).union(around(r.right, r.bottom))
}

// sampleLayer draws row y of the clip from the points of a layer that start at
// u, v and are du, dv apart, in units of texel.
func (b *blitter) sampleLayer(e *layerEntry, y, u, v, du, dv int) {
	w, h := int(e.tileWidth), int(e.tileHeight)
	row := b.row[:b.clip.width()]
	drawn := 0 // the row is sent in runs, between pixels that stay as they are
	var cell, shown rect
	var source []byte
	var start, columnStride, rowStride, key int
	for i := range row {
		px, py := u>>texelBits, v>>texelBits
		u, v = u+du, v+dv
		if px < cell.left || px >= cell.right || py < cell.top || py >= cell.bottom {
			column, line := floorDiv(px, w), floorDiv(py, h)
			cell, shown = rect{column * w, line * h, column*w + w, line*h + h}, rect{}
			if index, ok := e.cell(column, line); ok && b.chip.cells[index] != 0 {
				t := b.chip.cells[index]
				if p := b.tilePicture(t); p.sprite.usable() {
					box := b.chip.tiles[t.Unflipped()].pictureBox(t, p.sprite.Width(), p.sprite.Height(), h).Moved(cell.left, cell.top)
					shown, source, key = rect{box.X, box.Y, box.X + box.W, box.Y + box.H}, b.spritePixels(p.sprite), p.sprite.key()
					start, columnStride, rowStride = p.strides()
				}
			}
		}
		if px >= shown.left && px < shown.right && py >= shown.top && py < shown.bottom {
			if row[i] = source[start+(px-shown.left)*columnStride+(py-shown.top)*rowStride]; int(row[i]) != key {
				continue
			}
		}
		if drawn < i {
			b.putRow(b.clip.left+drawn, y, row[drawn:i], kernel.NoKey, nil)
		}
		drawn = i + 1
	}
	if drawn < len(row) {
		b.putRow(b.clip.left+drawn, y, row[drawn:], kernel.NoKey, nil)
	}
}
