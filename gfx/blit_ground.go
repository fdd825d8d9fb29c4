package gfx

import "vole/gfx/internal/kernel"

// A floor, or a layer shrunk until its cells outnumber the pixels, is drawn by
// looking up each pixel in the layer.

// A look is the part of a cell that a tile's picture covers, and how to read it.
type look struct {
	tile                    Tile
	key                     int16
	columnStride, rowStride int16
	start                   int32 // in its sheet
	sheet                   sheet
	left, top, w, h         int32 // in units of texel
}

// looks are those of the tiles that a command has met lately. The zero look is the empty tile's.
type looks [512]look

func (b *blitter) setLook(l *look, t Tile, cellWidth, cellHeight int) {
	*l = look{tile: t}
	p := b.tilePicture(t)
	box := b.chip.tiles[t.Unflipped()].pictureBox(t, p.sprite.Width(), p.sprite.Height(), cellHeight)
	shown := box.rect().intersect(rect{0, 0, cellWidth, cellHeight})
	if t == 0 || p.sprite == 0 || shown.empty() {
		return
	}
	start, columnStride, rowStride := p.strides()
	l.key, l.columnStride, l.rowStride = int16(p.sprite.Key()), int16(columnStride), int16(rowStride)
	l.sheet, l.start = p.sheet, int32(p.sprite.Start()+start+(shown.left-box.X)*columnStride+(shown.top-box.Y)*rowStride)
	l.left, l.top, l.w, l.h = int32(shown.left*texel), int32(shown.top*texel), int32(shown.width()*texel), int32(shown.height()*texel)
}

// sampleLayer draws row y of the clip from the points of a layer that start at
// u, v and are du, dv apart, in units of texel. The command must have cleared b.looks.
func (b *blitter) sampleLayer(e *layerEntry, y, u, v, du, dv int) {
	w := b.clip.width()
	if b.special&specialBlend == 0 {
		b.sampleRow(b.at(b.clip.left, y)[:w], e, u, v, du, dv)
		return
	}
	// The pixels to blend are those that come out the same over two backgrounds.
	row, twin := b.row[:w], b.row[w:][:w]
	for i := range row {
		row[i], twin[i] = 0, 1
	}
	b.sampleRow(row, e, u, v, du, dv)
	b.sampleRow(twin, e, u, v, du, dv)
	for right := 0; right < w; right++ {
		left := right
		for right < w && row[right] == twin[right] {
			right++
		}
		if left < right {
			b.putRow(b.clip.left+left, y, row[left:right], kernel.NoKey, nil)
		}
	}
}

func (b *blitter) sampleRow(row []byte, e *layerEntry, u, v, du, dv int) {
	across := newTrack(int(e.columns), int(e.tileWidth), e.flags&layerWrapX != 0)
	down := newTrack(int(e.rows), int(e.tileHeight), e.flags&layerWrapY != 0)
	var cells []Tile // the last that were looked up, from the index firstCell on
	firstCell := 0
	for len(row) > 0 {
		var column, line, x, y int
		u, column, x = across.locate(u)
		v, line, y = down.locate(v)
		taken := 1
		if column|line >= 0 {
			index := int(e.start) + line*int(e.columns) + column
			if uint(index-firstCell) >= uint(len(cells)) {
				firstCell = index &^ (pageCells - 1)
				cells = b.cellsFrom(e, firstCell)
			}
			t := cells[index-firstCell]
			l := &b.looks[(t+t>>13*61)%Tile(len(b.looks))]
			if l.tile != t {
				b.setLook(l, t, across.side, down.side)
			}
			taken = l.sample(row, b.sheets[l.sheet], x-int(l.left), y-int(l.top), du, dv)
		}
		row, u, v = row[taken:], u+taken*du, v+taken*dv
	}
}

// sample draws points from x, y on, for as long as they are in the look. It
// returns how many it has dealt with, which is at least the first.
//
//go:noinline
func (l *look) sample(row, pixels []byte, x, y, dx, dy int) (taken int) {
	for ; taken < len(row) && uint(x) < uint(l.w) && uint(y) < uint(l.h); taken++ {
		c, shown := int(pixels[int(l.start)+x>>texelBits*int(l.columnStride)+y>>texelBits*int(l.rowStride)]), int(row[taken])
		if c != int(l.key) { // which compiles without a branch
			shown = c
		}
		row[taken], x, y = byte(shown), x+dx, y+dy
	}
	return max(taken, 1)
}

// A track is one axis of a layer.
type track struct {
	size    int // in units of texel
	side    int // of a cell, in pixels
	perSide int // 2^34/side, rounded up, which divides any pixel of a layer exactly
	wraps   bool
}

func newTrack(cells, side int, wraps bool) track {
	return track{cells * side * texel, side, (1<<34 + side - 1) / side, wraps}
}

// locate returns a position wrapped, its cell or -1, and where it is in that cell.
func (t track) locate(at int) (wrapped, cell, inCell int) {
	if uint(at) >= uint(t.size) {
		if !t.wraps {
			return at, -1, 0
		}
		at = wrap(at, t.size)
	}
	cell = at >> texelBits * t.perSide >> 34
	return at, cell, at - cell*t.side*texel
}
