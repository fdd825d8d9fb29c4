package gfx

import "vole/gfx/internal/kernel"

// A picture is a sprite as a command draws it.
type picture struct {
	sprite     Sprite // usable, and with its flips
	table      *[256]byte
	transposed bool // before the flips
}

// size returns the picture's size as it shows.
func (p picture) size() (w, h int) {
	if p.transposed {
		return p.sprite.Height(), p.sprite.Width()
	}
	return p.sprite.Size()
}

// strides returns where in its sprite the picture's top left pixel is, and how
// far on the next one across and the next one down are.
func (p picture) strides() (start, columnStride, rowStride int) {
	w, h := p.size()
	columnStride, rowStride = 1, SpriteRAMSide
	if p.transposed {
		columnStride, rowStride = rowStride, columnStride
	}
	if p.sprite&spriteFlipX != 0 {
		start, columnStride = start+(w-1)*columnStride, -columnStride
	}
	if p.sprite&spriteFlipY != 0 {
		start, rowStride = start+(h-1)*rowStride, -rowStride
	}
	return start, columnStride, rowStride
}

// spritePixels returns sprite RAM from a sprite's top left pixel on.
func (b *blitter) spritePixels(sp Sprite) []byte { return b.ram[kernel.Margin+sp.start():] }

func (b *blitter) source(sp Sprite) kernel.Source {
	w, h := sp.Size()
	return kernel.Source{Pix: b.ram[sp.start():][:2*kernel.Margin+(h-1)*SpriteRAMSide+w], W: w, H: h, Key: sp.key()}
}

func (sp Sprite) rect() rect {
	x, y := sp.Corner()
	return rect{x, y, x + sp.Width(), y + sp.Height()}
}

// onItself reports whether a sprite shares pixels with the target. It is then kept
// from the kernels, whose results would differ.
func (b *blitter) onItself(sp Sprite) bool {
	target := b.chip.state.target
	return target != 0 && !sp.rect().intersect(target.rect()).empty()
}

// direct reports whether a picture's pixels go to the target as they are.
func (b *blitter) direct(p picture) bool { return b.special&specialBlend == 0 && p.table == nil }

// band returns the top rows of r that fit in b.row.
func (b *blitter) band(r rect) rect {
	r.bottom = min(r.bottom, r.top+(len(b.row)-8)/r.width())
	return r
}

// drawSprite carries out opSprite.
func (s *Canvas) drawSprite(sp Sprite, x, y int) {
	if b := s.blitter; b.stillPlain() {
		b.window.Sprite(kernel.Sprite(sp), x+b.windowX, y+b.windowY, nil)
	} else {
		b.loadAndDrawSprite(sp, x, y)
	}
}

func (b *blitter) loadAndDrawSprite(sp Sprite, x, y int) {
	switch {
	case !b.load():
	case b.plain:
		b.window.Sprite(kernel.Sprite(sp), x+b.windowX, y+b.windowY, nil)
	case sp.usable():
		b.drawPicture(picture{sprite: sp}, Point{near(x), near(y)}, Point{near(x), near(y)})
	}
}

// drawPicture draws a picture at its own size, at a point of the drawing.
// Neighbours that are given the same anchor, any point near them, meet without a
// crack under any transform.
func (b *blitter) drawPicture(p picture, at, anchor Point) {
	w, h := p.size()
	switch m := b.matrix(); {
	case !b.transformed():
		b.stretch(p, rect{at.X, at.Y, at.X + w, at.Y + h}.moved(b.offsetX, b.offsetY))
	case m.upright():
		b.stretchBetween(p, b.corner(at.X, at.Y), b.corner(at.X+w, at.Y+h))
	default:
		b.warp(p, m, Point{(anchor.X - at.X) * sub, (anchor.Y - at.Y) * sub}, b.corner(anchor.X, anchor.Y))
	}
}

func (b *blitter) spriteWith(x, y int, with *spriteOperands) {
	p := picture{sprite: with.sprite, table: b.colorTable(with.swap)}
	if !p.sprite.usable() || with.w <= 0 || with.h <= 0 {
		return
	}
	if with.silhouette != 0 {
		repeatWord(b.table[:], uint64(b.paint.color)*everyByte)
		p.table = &b.table
	}
	if w, h := p.sprite.Size(); b.plain && with.w == int64(w*sub) && with.h == int64(h*sub) && with.angle == 0 && with.centered == 0 && p.sprite&spriteFlipX == 0 {
		b.window.Sprite(kernel.Sprite(p.sprite), x+b.windowX, y+b.windowY, p.table)
		return
	}
	box := rect{x * sub, y * sub, x*sub + nearSub(int(with.w)), y*sub + nearSub(int(with.h))}
	b.drawInBox(p, box, Point{int(with.pivotX), int(with.pivotY)}, int(with.angle), with.centered != 0)
}

// drawInBox stretches a picture over a box of the drawing in sub-pixels, and turns
// it about a pivot, which is in its own sub-pixels from its centre.
func (b *blitter) drawInBox(p picture, box rect, pivot Point, angle int, centered bool) {
	st, m := &b.chip.state, b.matrix()
	w, h := p.size()
	pivot = Point{pivot.X + w*sub/2, pivot.Y + h*sub/2}
	var reach Point // from the box's corner to the pivot
	turned := angle != 0 || !m.upright()
	if centered || turned {
		reach = Point{nearSub(mulDiv(pivot.X, box.width(), w*sub)), nearSub(mulDiv(pivot.Y, box.height(), h*sub))}
	}
	if centered {
		box = box.moved(-reach.X, -reach.Y)
	}
	var from, to Point
	if turned {
		to.X, to.Y = st.place(box.left+reach.X, box.top+reach.Y)
		size := newMatrix(box.width()*(one/sub)/w, 0, 0, box.height()*(one/sub)/h)
		b.warp(p, m.times(rotation(angle)).times(size), pivot, to)
		return
	}
	from.X, from.Y = st.place(box.left, box.top)
	to.X, to.Y = st.place(box.right, box.bottom)
	b.stretchBetween(p, from, to)
}

func (b *blitter) nineSlice(x, y, border int, with *nineSliceOperands) {
	sp, panel := with.sprite, Box{x, y, int(with.w), int(with.h)}.rect()
	if !sp.usable() || panel.empty() {
		return
	}
	// The border gives way in a panel too small for it, and leaves the sprite a middle.
	cuts := func(size, start, end int) (source, target [4]int) {
		edge := min(border, (size-1)/2)
		first := min(edge, (end-start+1)/2)
		last := min(edge, end-start-first)
		return [4]int{0, first, size - last, size}, [4]int{start, start + first, end - last, end}
	}
	sourceX, targetX := cuts(sp.Width(), panel.left, panel.right)
	sourceY, targetY := cuts(sp.Height(), panel.top, panel.bottom)
	for i := range 9 {
		column, row := i%3, i/3
		part := sp.Part(sourceX[column], sourceY[row], sourceX[column+1]-sourceX[column], sourceY[row+1]-sourceY[row])
		if part.usable() {
			box := rect{targetX[column] * sub, targetY[row] * sub, targetX[column+1] * sub, targetY[row+1] * sub}
			b.drawInBox(picture{sprite: part}, box, Point{}, 0, false)
		}
	}
}

// stretchBetween takes where the picture's top left and bottom right corners fall
// on the target, in sub-pixels.
func (b *blitter) stretchBetween(p picture, from, to Point) {
	if from.X > to.X {
		p.sprite ^= spriteFlipX
	}
	if from.Y > to.Y {
		p.sprite ^= spriteFlipY
	}
	b.stretch(p, between(from, to))
}

// stretch draws a picture over a rectangle of the target. Each pixel takes the
// picture's pixel under its centre.
func (b *blitter) stretch(p picture, box rect) {
	sp, visible := p.sprite, box.intersect(b.clip)
	w, h := p.size()
	sameSize := box.width() == w && box.height() == h
	switch {
	case visible.empty() || !b.spend(visible.area()):
	case b.onItself(sp) || box.width()|box.height() >= 1<<15 || p.transposed && !sameSize:
		b.stretchSlowly(p, box, visible)
	case p.transposed:
		b.sample(p, visible, &kernel.Mapping{U: (visible.left - box.left) * texel, V: (visible.top - box.top) * texel, UX: texel, VY: texel})
	case sameSize && b.special&specialBlend == 0 && (p.table == nil || sp&spriteFlipX == 0):
		b.window.Sprite(kernel.Sprite(sp), box.left-b.clip.left, box.top-b.clip.top, p.table)
	case sameSize && sp&(spriteFlipX|spriteFlipY) == 0:
		b.putRect(visible, b.spritePixels(sp)[(visible.top-box.top)*SpriteRAMSide+visible.left-box.left:], SpriteRAMSide, sp.key(), p.table)
	default:
		source := b.source(sp)
		across := axis(visible.left-box.left, box.width(), w, sp&spriteFlipX != 0)
		down := func(top int) kernel.Axis { return axis(top-box.top, box.height(), h, sp&spriteFlipY != 0) }
		if b.direct(p) {
			b.kernels.Stretch(b.at(visible.left, visible.top), b.stride, visible.width(), visible.height(), &source, across, down(visible.top))
			return
		}
		for source.Key = kernel.NoKey; !visible.empty(); {
			band := b.band(visible)
			b.kernels.Stretch(b.row, band.width(), band.width(), band.height(), &source, across, down(band.top))
			b.putRect(band, b.row, band.width(), sp.key(), p.table)
			visible.top = band.bottom
		}
	}
}

func (b *blitter) stretchSlowly(p picture, box, visible rect) {
	sp := p.sprite
	w, h := p.size()
	start, columnStride, rowStride := p.strides()
	columns, rows := b.columns[:visible.width()], b.rows[:visible.height()]
	offsets(columns, visible.left-box.left, box.width(), w, 0, columnStride)
	offsets(rows, visible.top-box.top, box.height(), h, start, rowStride)
	source, row := b.spritePixels(sp), b.row[:len(columns)]
	// A sprite drawn lower down on itself goes bottom first, so that it scrolls.
	upward := b.chip.state.target != 0 && b.chip.state.target.rect().top+box.top > sp.rect().top
	for i := range rows {
		if upward {
			i = len(rows) - 1 - i
		}
		for x, column := range columns {
			row[x] = source[rows[i]+column]
		}
		b.putRow(visible.left, visible.top+i, row, sp.key(), p.table)
	}
}

// offsets sets, for the pixels from first on of a side stretched from own to drawn,
// where in the picture each comes from.
func offsets(to []int32, first, drawn, own, start, stride int) {
	position := newStepper(2*first+1, 2, own, 2*drawn)
	for i := range to {
		to[i] = int32(start + position.value*stride)
		position.next()
	}
}

// axis is offsets for the kernel. Below 2^15 pixels, rounding up keeps it exact.
func axis(first, drawn, own int, flipped bool) kernel.Axis {
	half := (own<<31 + drawn - 1) / drawn
	if flipped {
		return kernel.Axis{Start: own<<32 - 1 - (2*first+1)*half, Step: -2 * half}
	}
	return kernel.Axis{Start: (2*first + 1) * half, Step: 2 * half}
}
