package gfx

import (
	"math/bits"
	"slices"

	"vole/gfx/internal/kernel"
)

// layer carries out opLayer.
func (b *blitter) layer(e *layerEntry, x, y int) {
	if !e.usable() {
		return
	}
	// view is where the target's corner is in the drawing, and area what the clip shows of it.
	view, area := Point{-b.offsetX, -b.offsetY}, b.clip.moved(-b.offsetX, -b.offsetY)
	var from kernel.Mapping
	if b.transformed() {
		view = b.invertView(&from)
		area = areaUnder(&from, b.clip)
	}
	x = near(x + int(e.offsetX) + scaled(view.X-x, int(e.lagX)))
	y = near(y + int(e.offsetY) + scaled(view.Y-y, int(e.lagY)))
	// All layers are measured from one point near the view, so that they are rounded alike.
	const grain = 1 << 14
	anchor := Point{(view.X + grain/2) & -grain, (view.Y + grain/2) & -grain}
	if b.chip.formatOne() {
		anchor = Point{x + (view.X-x+grain/2)&-grain, y + (view.Y-y+grain/2)&-grain}
	}
	if e.layout != Orthogonal {
		b.slantedLayer(e, Point{x, y}, area, anchor)
		return
	}
	cells := e.cellsNear(area.moved(-x, -y))
	if cells.empty() {
		return
	}
	if m := b.matrix(); b.transformed() && (abs(m.determinant()) < one*one/16 || max(cells.width(), cells.height()) > 2*len(b.columns)) {
		// Shrunk so far, cells may outnumber pixels.
		clear(b.looks[:])
		for row := b.clip.top; row < b.clip.bottom && b.spend(4*b.clip.width()); row++ {
			u, v := from.At(b.clip.left, row)
			b.sampleLayer(e, row, u-x*texel, v-y*texel, from.UX, from.VX)
		}
		return
	}
	w, h := int(e.tileWidth), int(e.tileHeight)
	for row := cells.top; row < cells.bottom && b.spend(cells.width()*w); row++ {
		for column := cells.left; column < cells.right; {
			run := b.cellRun(e, row, column, cells.right)
			b.tiles(run, Point{x + column*w, y + row*h}, w, h, anchor)
			column += len(run)
		}
	}
}

// slantedLayer draws what an area of the drawing shows of a layer of diamonds or hexagons.
func (b *blitter) slantedLayer(e *layerEntry, corner Point, area rect, anchor Point) {
	cells := e.lattice()
	cells.each(cells.all(), e.reachInto(area.moved(-corner.X, -corner.Y)), func(column, row int, box Box) bool {
		if t := b.cellRun(e, row, column, column+1)[0]; t != 0 {
			b.tile(t, Point{corner.X + box.X, corner.Y + box.Y}, box.H, anchor)
		}
		return b.spend(16)
	})
}

// tiles draws part of a row of w×h cells, from a point of the drawing on. Plain
// tiles that fill their cells go to the kernel in batches.
func (b *blitter) tiles(run []Tile, at Point, w, h int, anchor Point) {
	for len(run) > 0 {
		taken := 0
		if b.plain && run[0] == run[0].Unflipped() {
			var shown uint64
			taken, shown = b.batch(run[:min(len(run), len(b.cells))], w, h)
			b.window.Row(b.sheets[b.tileSheet], &b.cells, shown, at.X+b.windowX, at.Y+b.windowY, w, h)
		}
		if taken < len(run) {
			if run[taken] != 0 {
				b.tile(run[taken], Point{at.X + taken*w, at.Y}, h, anchor)
			}
			taken++
		}
		run, at.X = run[taken:], at.X+taken*w
	}
}

// batch puts in b.cells the sprites of tiles, up to the first that isn't plain, w×h, in b.tileSheet and unmoved.
func (b *blitter) batch(run []Tile, w, h int) (taken int, shown uint64) {
	c := b.chip
	if c.movedCount != 0 {
		if moved := slices.IndexFunc(run, func(t Tile) bool { sp := c.tiles[t.Unflipped()].sprite; return c.current(sp) != sp }); moved >= 0 {
			run = run[:moved]
		}
	}
	if b.tileSheet == romSheet {
		return gather(&b.cells, &c.tiles, run, Sprite(kernel.NewSprite(0, kernel.SourceStride, w, h)), ^Sprite(kernel.StartMask|kernel.KeyMask))
	}
	const keyShift = spriteKeyShift - kernel.KeyShift
	taken, shown = gather(&b.cells, &c.tiles, run, spriteAt(0, 0, w, h), ^(spriteStart | kernel.KeyMask<<keyShift))
	for i, sp := range b.cells[:taken] {
		b.cells[i] = sp&kernel.Sprite(spriteStart) | sp>>keyShift&kernel.KeyMask
	}
	return taken, shown
}

// gather copies the sprites of tiles, up to the first that is flipped or irregular, or whose bits in mask differ
// from fitting. It has no branch for empty cells, which can't be predicted, and is kept apart so that
// its loop has all its values in registers.
//
//go:noinline
func gather(sprites *[kernel.MaxRow]kernel.Sprite, tiles *[MaxTiles + 1]tileEntry, run []Tile, fitting, mask Sprite) (taken int, shown uint64) {
	into := sprites[:len(run)]
	for ; taken < len(run); taken++ {
		t := int(run[taken])
		if t > MaxTiles {
			break
		}
		entry, filled := &tiles[t], uint64(-t>>63)
		if entry.irregular != 0 || uint64((entry.sprite^fitting)&mask)&filled != 0 {
			break
		}
		into[taken] = kernel.Sprite(entry.sprite)
		shown = shown<<1 - filled
	}
	return taken, bits.Reverse64(shown) >> (64 - taken)
}

// tile draws a tile whose cell has its top left corner at a point of the drawing.
func (b *blitter) tile(t Tile, cell Point, cellHeight int, anchor Point) {
	p := b.tilePicture(t)
	if w, h := p.sprite.Width(), p.sprite.Height(); p.sprite != 0 && b.spend(min(w*h, len(b.pix))) {
		b.tileSheet = p.sheet
		box := b.chip.tiles[t.Unflipped()].pictureBox(t, w, h, cellHeight)
		if b.plain && !p.transposed() {
			b.copyPicture(p, cell.X+box.X+b.windowX, cell.Y+box.Y+b.windowY)
		} else {
			b.drawPicture(p, Point{cell.X + box.X, cell.Y + box.Y}, anchor)
		}
	}
}

func (b *blitter) tilePicture(t Tile) picture {
	p := b.pictureOf(b.tileSprite(t))
	p.flips ^= kernel.Flips(flag(t&FlipX != 0))*kernel.FlipX | kernel.Flips(flag(t&FlipY != 0))*kernel.FlipY | kernel.Flips(flag(t&FlipDiagonal != 0))*flipDiagonal
	return p
}

// invertView sets the mapping from the target to the drawing, and returns the pixel
// under the target's corner. The mapping drifts with the distance from the point
// that it is measured at, so far from the origin it is measured again, nearer.
func (b *blitter) invertView(to *kernel.Mapping) (view Point) {
	const grain = 1 << 18
	for base, tries := (Point{}), 0; tries < 4; tries++ {
		invert(to, b.matrix(), Point{base.X * sub, base.Y * sub}, b.corner(base.X, base.Y))
		view = pixelUnder(to, 0, 0)
		nearer := Point{(view.X + grain/2) &^ (grain - 1), (view.Y + grain/2) &^ (grain - 1)}
		if nearer == base {
			break
		}
		base = nearer
	}
	return view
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
