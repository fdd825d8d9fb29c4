package gfx

import "vole/gfx/internal/kernel"

// A sheet is a memory that holds sprites.
type sheet uint8

const (
	ramSheet sheet = iota
	romSheet
	sheetCount
)

// A picture is a sprite as a command draws it. With no more than four fields, the compiler keeps it in registers.
type picture struct {
	sprite kernel.Sprite // all inside its sheet, or 0 for no picture
	table  *[256]byte
	sheet  sheet
	flips  kernel.Flips // and flipDiagonal
}

// flipDiagonal swaps x and y, before the other flips.
const flipDiagonal = 2 * kernel.FlipY

func (p picture) transposed() bool { return p.flips&flipDiagonal != 0 }

// pictureOf finds a sprite's pixels. From here on the blitter treats RAM and ROM alike.
func (b *blitter) pictureOf(sp Sprite) picture {
	sp = b.chip.current(sp)
	switch {
	case sp.inRAM():
		return picture{sprite: sp.inKernelForm(), flips: kernel.Flips(sp >> spriteFlipsShift & 3)}
	case sp.inROM() && kernel.Sprite(sp).End() <= len(b.sheets[romSheet]):
		return picture{sprite: kernel.Sprite(sp), sheet: romSheet}
	}
	return picture{}
}

// inKernelForm converts a sprite that is in RAM.
func (sp Sprite) inKernelForm() kernel.Sprite {
	area := kernel.NewSprite(sp.start(), SpriteRAMSide, int(sp>>spriteWidthShift&2047), int(sp>>spriteHeightShift&2047))
	return area | kernel.Sprite(sp>>(spriteKeyShift-kernel.KeyShift))&kernel.KeyMask
}

// size returns the picture's size as it shows.
func (p picture) size() (w, h int) {
	if p.transposed() {
		return p.sprite.Height(), p.sprite.Width()
	}
	return p.sprite.Width(), p.sprite.Height()
}

// strides returns where in its sprite the picture's top left pixel is, and how
// far on the next one across and the next one down are.
func (p picture) strides() (start, columnStride, rowStride int) {
	w, h := p.size()
	columnStride, rowStride = 1, p.sprite.Stride()
	if p.transposed() {
		columnStride, rowStride = rowStride, columnStride
	}
	if p.flips&kernel.FlipX != 0 {
		start, columnStride = start+(w-1)*columnStride, -columnStride
	}
	if p.flips&kernel.FlipY != 0 {
		start, rowStride = start+(h-1)*rowStride, -rowStride
	}
	return start, columnStride, rowStride
}

// pixelsOf returns a picture's sheet from its sprite's top left pixel on.
func (b *blitter) pixelsOf(p picture) []byte { return b.sheets[p.sheet][p.sprite.Start():] }

// source returns a picture for the kernels that scale and turn. It must not be oversized.
func (b *blitter) source(p picture) kernel.Source {
	sp := p.sprite
	return kernel.Source{Pix: b.margined[p.sheet][sp.Start() : sp.End()+2*kernel.Margin], W: sp.Width(), H: sp.Height(), Key: sp.Key()}
}

// oversized reports whether a picture is too large for the kernels that scale and turn.
func (p picture) oversized() bool {
	return p.sprite.Stride() != kernel.SourceStride || p.sprite.Height() > SpriteRAMSide
}

// ramRect returns where a picture is in sprite RAM, if it is there.
func (p picture) ramRect() rect {
	if p.sheet != ramSheet {
		return rect{}
	}
	x, y := p.sprite.Start()%SpriteRAMSide, p.sprite.Start()/SpriteRAMSide
	return rect{x, y, x + p.sprite.Width(), y + p.sprite.Height()}
}

func (sp Sprite) rect() rect {
	x, y := sp.Corner()
	return rect{x, y, x + sp.Width(), y + sp.Height()}
}

// onItself reports whether a picture shares pixels with the target. It is then kept
// from the kernels, whose results would differ.
func (b *blitter) onItself(p picture) bool {
	target := b.chip.state.target
	return target != 0 && !p.ramRect().intersect(target.rect()).empty()
}

// copyPicture draws a picture that isn't transposed at a point of the window, as it is.
func (b *blitter) copyPicture(p picture, x, y int) {
	b.window.Sprite(b.sheets[p.sheet], p.sprite, p.flips, x, y, p.table)
}

// direct reports whether a picture's pixels go to the target as they are.
func (b *blitter) direct(p picture) bool { return b.special&specialBlend == 0 && p.table == nil }

// band returns the top rows of r that fit in b.row.
func (b *blitter) band(r rect) rect {
	r.bottom = min(r.bottom, r.top+(len(b.row)-8)/r.width())
	return r
}

// drawSprite carries out opSprite and opFlipped. Its first cases are the most common
// of all commands, so they go straight to the kernel.
func (s *Canvas) drawSprite(sp Sprite, x, y int, flips kernel.Flips) {
	b := s.blitter
	switch {
	case !b.stillPlain():
	case sp.inRAM():
		b.window.Sprite(b.sheets[ramSheet], sp.inKernelForm(), flips^kernel.Flips(sp>>spriteFlipsShift&3), x+b.windowX, y+b.windowY, nil)
		return
	case !sp.inROM() || b.chip.mayHaveMoved(sp):
	case flips == 0 && !kernel.Sprite(sp).Narrower(largeSpriteSide):
		b.largeSprite(sp, x+b.windowX, y+b.windowY)
		return
	default:
		b.window.Sprite(b.sheets[romSheet], kernel.Sprite(sp), flips, x+b.windowX, y+b.windowY, nil)
		return
	}
	b.loadAndDrawSprite(sp, x, y, flips)
}

func (b *blitter) loadAndDrawSprite(sp Sprite, x, y int, flips kernel.Flips) {
	p := b.pictureOf(sp)
	p.flips ^= flips & (kernel.FlipX | kernel.FlipY)
	switch {
	case p.sprite == 0 || !b.load():
	case b.plain:
		b.copyPicture(p, x+b.windowX, y+b.windowY)
	default:
		b.drawPicture(p, Point{near(x), near(y)}, Point{near(x), near(y)})
	}
}

// swappedSprite carries out opSwapped.
func (b *blitter) swappedSprite(sp Sprite, x, y int, flips kernel.Flips, swap Table) {
	p := b.pictureOf(sp)
	p.flips, p.table = p.flips^flips&(kernel.FlipX|kernel.FlipY), b.colorTable(swap)
	switch {
	case p.sprite == 0:
	case b.stillPlain() && p.flips&kernel.FlipX == 0:
		b.copyPicture(p, x+b.windowX, y+b.windowY)
	case b.load():
		b.drawPicture(p, Point{x, y}, Point{x, y})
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
	p := b.pictureOf(with.sprite)
	p.flips, p.table = p.flips^with.flips&(kernel.FlipX|kernel.FlipY), b.colorTable(with.swap)
	if p.sprite == 0 || with.w <= 0 || with.h <= 0 {
		return
	}
	if with.silhouette != 0 {
		repeatWord(b.table[:], uint64(b.paint.color)*everyByte)
		p.table = &b.table
	}
	if w, h := p.size(); b.plain && with.w == int64(w*sub) && with.h == int64(h*sub) && with.angle == 0 && with.centered == 0 && p.flips&kernel.FlipX == 0 {
		b.copyPicture(p, x+b.windowX, y+b.windowY)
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
	reach := pivot // from the box's corner
	turned, resized := angle != 0 || !m.upright(), box.width() != w*sub || box.height() != h*sub
	if resized && (centered || turned) {
		reach = Point{nearSub(mulDiv(pivot.X, box.width(), w*sub)), nearSub(mulDiv(pivot.Y, box.height(), h*sub))}
	}
	if centered {
		box = box.moved(-reach.X, -reach.Y)
	}
	var from, to Point
	if turned {
		to.X, to.Y = st.place(box.left+reach.X, box.top+reach.Y)
		whole := rotation(angle)
		if b.transformed() {
			whole = m.times(whole)
		}
		if resized {
			whole = whole.times(newMatrix(box.width()*(one/sub)/w, 0, 0, box.height()*(one/sub)/h))
		}
		b.warp(p, whole, pivot, to)
		return
	}
	from.X, from.Y = st.place(box.left, box.top)
	to.X, to.Y = st.place(box.right, box.bottom)
	b.stretchBetween(p, from, to)
}

func (b *blitter) nineSlice(x, y, border int, with *nineSliceOperands) {
	sp, panel := with.sprite, Box{x, y, int(with.w), int(with.h)}.rect()
	if b.pictureOf(sp).sprite == 0 || panel.empty() {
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
		part := b.pictureOf(sp.Part(sourceX[column], sourceY[row], sourceX[column+1]-sourceX[column], sourceY[row+1]-sourceY[row]))
		if part.sprite != 0 {
			box := rect{targetX[column] * sub, targetY[row] * sub, targetX[column+1] * sub, targetY[row+1] * sub}
			b.drawInBox(part, box, Point{}, 0, false)
		}
	}
}

// stretchBetween takes where the picture's top left and bottom right corners fall
// on the target, in sub-pixels.
func (b *blitter) stretchBetween(p picture, from, to Point) {
	if from.X > to.X {
		p.flips ^= kernel.FlipX
	}
	if from.Y > to.Y {
		p.flips ^= kernel.FlipY
	}
	b.stretch(p, between(from, to))
}

// stretch draws a picture over a rectangle of the target. Each pixel takes the
// picture's pixel under its centre.
func (b *blitter) stretch(p picture, box rect) {
	key, visible := p.sprite.Key(), box.intersect(b.clip)
	w, h := p.size()
	sameSize := box.width() == w && box.height() == h
	switch {
	case visible.empty() || !b.spend(visible.area()):
	case b.onItself(p) || box.width()|box.height() >= 1<<15 || p.transposed() && !sameSize:
		b.stretchSlowly(p, box, visible)
	case p.transposed():
		b.sample(p, visible, &kernel.Mapping{U: (visible.left - box.left) * texel, V: (visible.top - box.top) * texel, UX: texel, VY: texel})
	case sameSize && b.special&specialBlend == 0 && (p.table == nil || p.flips&kernel.FlipX == 0):
		b.copyPicture(p, box.left-b.clip.left, box.top-b.clip.top)
	case sameSize && p.flips == 0:
		stride := p.sprite.Stride()
		b.putRect(visible, b.pixelsOf(p)[(visible.top-box.top)*stride+visible.left-box.left:], stride, key, p.table)
	case p.oversized():
		b.stretchSlowly(p, box, visible)
	default:
		source := b.source(p)
		across := axis(visible.left-box.left, box.width(), w, p.flips&kernel.FlipX != 0)
		down := func(top int) kernel.Axis { return axis(top-box.top, box.height(), h, p.flips&kernel.FlipY != 0) }
		if b.direct(p) {
			b.kernels.Stretch(b.at(visible.left, visible.top), b.stride, visible.width(), visible.height(), &source, across, down(visible.top))
			return
		}
		for source.Key = kernel.NoKey; !visible.empty(); {
			band := b.band(visible)
			b.kernels.Stretch(b.row, band.width(), band.width(), band.height(), &source, across, down(band.top))
			b.putRect(band, b.row, band.width(), key, p.table)
			visible.top = band.bottom
		}
	}
}

func (b *blitter) stretchSlowly(p picture, box, visible rect) {
	w, h := p.size()
	start, columnStride, rowStride := p.strides()
	columns, rows := b.columns[:visible.width()], b.rows[:visible.height()]
	offsets(columns, visible.left-box.left, box.width(), w, 0, columnStride)
	offsets(rows, visible.top-box.top, box.height(), h, start, rowStride)
	source, row := b.pixelsOf(p), b.row[:len(columns)]
	// A sprite drawn lower down on itself goes bottom first, so that it scrolls.
	upward := b.onItself(p) && b.chip.state.target.rect().top+box.top > p.ramRect().top
	for i := range rows {
		if upward {
			i = len(rows) - 1 - i
		}
		for x, column := range columns {
			row[x] = source[rows[i]+column]
		}
		b.putRow(visible.left, visible.top+i, row, p.sprite.Key(), p.table)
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
