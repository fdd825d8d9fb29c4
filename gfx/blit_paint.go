package gfx

import (
	"math/bits"
	"unsafe"

	"vole/gfx/internal/kernel"
)

// Shapes come here as rectangles and spans, and pictures as rows, all in the
// target's coordinates, to be clipped, filled and blended.

// paint is a command's colour, and its Fill placed on the target.
type paint struct {
	color  byte
	fill   Fill
	tile   picture // of a fill that repeats a sprite
	origin Point   // of a pattern, a sprite or a gradient
	along  Point   // from a gradient's start to its end
	coarse int     // how many bits along has been shifted by, to keep its square in range
}

func (b *blitter) loadFill() {
	st, p := &b.chip.state, &b.paint
	p.fill = st.fill
	p.origin.X, p.origin.Y = st.pixelAt(int(p.fill.x0), int(p.fill.y0))
	switch p.fill.kind {
	case fillPattern:
	case fillSprite:
		p.tile = b.pictureOf(Sprite(p.fill.bits))
	case fillGradient, fillRamp:
		x, y := st.pixelAt(int(p.fill.x1), int(p.fill.y1))
		x, y = x-p.origin.X, y-p.origin.Y
		p.coarse = max(bits.Len(uint(abs(x)|abs(y)))-29, 0)
		p.along = Point{x >> p.coarse >> p.coarse << p.coarse, y >> p.coarse} // a step along a row is then whole
		if p.along == (Point{}) {
			return
		}
	default:
		return
	}
	b.special |= specialFill
}

// paintRect paints what the clip has of a rectangle.
func (b *blitter) paintRect(r rect) {
	if !b.styled() {
		b.overwrite(r)
		return
	}
	r = r.intersect(b.clip)
	switch {
	case r.empty() || !b.spend(r.area()+32):
	case b.special&specialFill != 0:
		for y := r.top; y < r.bottom; y++ {
			b.paintFilled(r.left, r.right, y)
		}
	case b.solidTable() != nil:
		to := b.at(r.left, r.top)
		b.kernels.Shade(to, b.stride, to, b.stride, r.width(), r.height(), kernel.NoKey, b.solidTable())
	}
}

// overwrite sets what the clip has of a rectangle to the colour.
func (b *blitter) overwrite(r rect) {
	b.window.Fill(r.left-b.clip.left, r.top-b.clip.top, r.right-b.clip.left, r.bottom-b.clip.top, b.paint.color)
}

// paintSpans paints a span in each row from top down. The rows must be in the clip.
func (b *blitter) paintSpans(top int, spans []kernel.Span) {
	if len(spans) == 0 {
		return
	}
	if !b.styled() {
		b.kernels.FillSpans(b.at(b.clip.left, top), b.stride, b.clip.width(), spans, int32(-b.clip.left), b.paint.color)
		return
	}
	for i, span := range spans {
		b.paintRect(rect{int(span.Left), top + i, int(span.Right), top + i + 1})
	}
}

// paintFilled paints part of a row, inside the clip, with the fill and the blend.
func (b *blitter) paintFilled(left, right, y int) {
	p, row, key := &b.paint, b.row[:right-left], kernel.NoKey
	dx, dy := left-p.origin.X, y-p.origin.Y
	switch {
	case p.fill.kind == fillPattern:
		gap := byte(p.fill.other)
		if p.fill.backed == 0 {
			gap = ^p.color
			key = int(gap)
		}
		const spread = 0x8040201008040201 // takes bit 7-i of a byte to the top of byte i
		set := uint64(bits.RotateLeft8(byte(p.fill.bits>>(56-dy&7*8)), dx)) * spread >> 7 & everyByte
		repeatWord(row, uint64(gap)*everyByte^set*uint64(gap^p.color))
	case p.fill.kind == fillSprite:
		sp := p.tile.sprite
		if sp == 0 {
			return
		}
		source := b.pixelsOf(p.tile)[wrap(dy, sp.Height())*sp.Stride():][:sp.Width()]
		first := wrap(dx, len(source))
		copy(row[copy(row, source[first:]):], source[:first])
		repeat(row, len(source))
		key = sp.Key()
	case p.along.X == 0:
		p.gradient(row[:8], dx, dy)
		repeatWord(row, *(*uint64)(unsafe.Pointer(&row[0])))
	default:
		p.gradient(row, dx, dy)
	}
	b.putRow(left, y, row, key, nil)
}

const everyByte = 0x0101010101010101

// repeatWord fills row, and up to 7 bytes of its capacity after it, with the bytes of a word.
func repeatWord(row []byte, word uint64) {
	for i := 0; i < len(row); i += 8 {
		*(*uint64)(unsafe.Pointer((*[8]byte)(row[i : i+8]))) = word
	}
}

// repeat fills row with copies of its first period bytes.
func repeat(row []byte, period int) {
	for ; period < len(row); period *= 2 {
		copy(row[period:], row[:period])
	}
}

// gradient fills a row that starts at dx, dy from the gradient's start.
func (p *paint) gradient(row []byte, dx, dy int) {
	shades, stride := 1, int(p.fill.other)-int(p.color)
	if p.fill.kind == fillRamp {
		shades, stride = abs(stride), clamp(stride, -1, 1)
	}
	levels, length := shades*ditherLevels, p.along.X*p.along.X+p.along.Y*p.along.Y
	level := newStepper(dot(dx<<4, p.along.X, dy<<4, p.along.Y, uint(p.coarse+4)), p.along.X>>p.coarse, levels, length)
	thresholds := thresholdRow(dx, dy)
	value, remainder := level.value, level.remainder
	for i := range row {
		row[i] = p.color + byte((clamp(value, 0, levels)+int(^thresholds&63))>>6*stride)
		thresholds = bits.RotateLeft64(thresholds, -8)
		value, remainder = level.after(value, remainder)
	}
}

// A stepper gives (start + i*step) * factor / divisor, rounded down, for i = 0, 1, 2...
type stepper struct{ value, remainder, step, stepRemainder, divisor int }

func newStepper(start, step, factor, divisor int) stepper {
	s := stepper{divisor: divisor}
	s.value, s.remainder = mulDivRem(start, factor, divisor)
	s.step, s.stepRemainder = mulDivRem(step, factor, divisor)
	return s
}

func (s *stepper) next() { s.value, s.remainder = s.after(s.value, s.remainder) }

// after lets a loop keep the value and the remainder in registers.
func (s *stepper) after(value, remainder int) (int, int) {
	remainder += s.stepRemainder - s.divisor
	borrow := remainder >> 63
	return value + s.step + 1 + borrow, remainder + s.divisor&borrow
}

// putRow is putRect for one row.
func (b *blitter) putRow(x, y int, row []byte, key int, table *[256]byte) {
	b.putRect(rect{x, y, x + len(row), y + 1}, row, 0, key, table)
}

// putRect draws pixels over a rectangle inside the clip, through a table if there
// is one, and through the blend. They must not be part of the target.
func (b *blitter) putRect(r rect, pix []byte, stride, key int, table *[256]byte) {
	to, w, h := b.at(r.left, r.top), r.width(), r.height()
	switch blend := b.chip.state.blend; {
	case b.special&specialBlend == 0 && table == nil:
		b.kernels.Blit(to, b.stride, pix, stride, w, h, key)
	case b.special&specialBlend == 0:
		b.kernels.Remap(to, b.stride, pix, stride, w, h, key, table)
	case blend&blendShade == 0:
		for y := range h {
			mixRow(to[y*b.stride:][:w], pix[y*stride:][:w], key, table, &b.chip.blends[(blend-1)%MaxBlends])
		}
	case Table(blend) != 0:
		b.kernels.Shade(to, b.stride, pix, stride, w, h, key, b.colorTable(Table(blend)))
	}
}

func mixRow(to, from []byte, key int, table *[256]byte, mix *[256][256]Color) {
	for i, c := range from[:len(to)] {
		if int(c) != key {
			if table != nil {
				c = table[c]
			}
			to[i] = byte(mix[c][to[i]])
		}
	}
}

// solidTable returns the table that the blend makes of the colour, and nil if it changes nothing.
func (b *blitter) solidTable() *[256]byte {
	blend := b.chip.state.blend
	if blend&blendShade != 0 {
		return b.colorTable(Table(blend))
	}
	return (*[256]byte)(asBytes(b.chip.blends[(blend-1)%MaxBlends][b.paint.color][:]))
}

// colorTable returns nil for the table that changes nothing.
func (b *blitter) colorTable(t Table) *[256]byte {
	if t == 0 {
		return nil
	}
	return (*[256]byte)(asBytes(b.chip.tables[t][:]))
}

// A bitPlane has a bit for each pixel of the target, and one more column. Between
// commands all are clear.
type bitPlane struct {
	words       []uint64
	stride      int
	top, bottom int // the rows that may have bits set
}

func newBitPlane(w, h int) bitPlane {
	return bitPlane{words: make([]uint64, (w/64+1)*h), stride: w/64 + 1, top: h}
}

// maskRow returns the mask's row y as far as the clip goes, to set bits in.
func (b *blitter) maskRow(y int) []uint64 {
	b.mask.top, b.mask.bottom = min(b.mask.top, y), max(b.mask.bottom, y+1)
	return b.mask.words[y*b.mask.stride:][:b.clip.right/64+1]
}

// maskSpans adds to the mask what paintSpans would paint.
func (b *blitter) maskSpans(top int, spans []kernel.Span) {
	for i, span := range spans {
		setBits(b.maskRow(top+i), max(int(span.Left), b.clip.left), min(int(span.Right), b.clip.right), true)
	}
}

// paintMask paints the mask's pixels, each once, and clears it.
func (b *blitter) paintMask() {
	for y := b.mask.top; y < b.mask.bottom; y++ {
		row, before := b.maskRow(y), uint64(0)
		for i, word := range row {
			row[i], before = word^(word<<1|before), word>>63
		}
	}
	b.paintBetweenBits()
}

// paintBetweenBits paints each row of the mask from its first set bit up to its
// second, from the third up to the fourth and so on, and clears it. Each row's
// last run waits, so that most go to the kernel together.
func (b *blitter) paintBetweenBits() {
	top := b.mask.top
	spans := b.outer[:max(b.mask.bottom-top, 0)]
	for y := range spans {
		row, left, waiting := b.maskRow(top+y), -1, noSpan()
		for i, word := range row {
			for row[i] = 0; word != 0; word &= word - 1 {
				x := i<<6 + bits.TrailingZeros64(word)
				if left < 0 {
					left = x
					continue
				}
				if waiting.Left < waiting.Right {
					b.paintRect(rect{int(waiting.Left), top + y, int(waiting.Right), top + y + 1})
				}
				left, waiting = -1, kernel.Span{Left: int32(left), Right: int32(x)}
			}
		}
		spans[y] = waiting
	}
	b.paintSpans(top, spans)
	b.mask.top, b.mask.bottom = len(b.rows), 0
}
