package gfx

import "vole/gfx/internal/kernel"

// Shapes come here as rectangles and spans, and pictures as rows, all in the
// target's coordinates, to be clipped, filled and blended.

// paint is a command's colour, and its Fill placed on the target.
type paint struct {
	color  byte
	fill   Fill
	origin Point // of a pattern, a sprite or a gradient
	along  Point // from a gradient's start to its end
}

func (b *blitter) loadFill() {
	st, p := &b.chip.state, &b.paint
	p.fill = st.fill
	p.origin.X, p.origin.Y = st.pixelAt(int(p.fill.x0), int(p.fill.y0))
	switch p.fill.kind {
	case fillPattern:
	case fillSprite:
	case fillGradient, fillRamp:
		const limit = 1 << 29 // keeps dot products in range
		x, y := st.pixelAt(int(p.fill.x1), int(p.fill.y1))
		p.origin = Point{clamp(p.origin.X, -limit, limit), clamp(p.origin.Y, -limit, limit)}
		p.along = Point{clamp(x, -limit, limit) - p.origin.X, clamp(y, -limit, limit) - p.origin.Y}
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
	} else if r = r.intersect(b.clip); !r.empty() {
		for y := r.top; y < r.bottom; y++ {
			b.paintStyled(r.left, r.right, y)
		}
	}
}

// overwrite sets what the clip has of a rectangle to the colour.
func (b *blitter) overwrite(r rect) {
	b.window.Fill(r.left-b.clip.left, r.top-b.clip.top, r.right-b.clip.left, r.bottom-b.clip.top, b.paint.color)
}

func (b *blitter) fillRow(row []byte, c byte) {
	var w kernel.Window
	w.Open(b.kernels, row, 0, len(row), 1, nil)
	w.Fill(0, 0, len(row), 1, c)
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

// paintStyled paints part of a row, inside the clip, with the fill and the blend.
func (b *blitter) paintStyled(left, right, y int) {
	p, row, key := &b.paint, b.row[:right-left], kernel.NoKey
	dx, dy := left-p.origin.X, y-p.origin.Y
	switch {
	case b.special&specialFill == 0:
		b.fillRow(row, p.color)
	case p.fill.kind == fillPattern:
		gap := byte(p.fill.other)
		if p.fill.backed == 0 {
			gap = ^p.color
			key = int(gap)
		}
		bits := byte(p.fill.bits >> (56 - dy&7*8))
		for i := range row[:min(8, len(row))] {
			if row[i] = gap; bits<<((dx+i)&7) >= 0x80 {
				row[i] = p.color
			}
		}
		repeat(row, 8)
	case p.fill.kind == fillSprite:
		sp := Sprite(p.fill.bits)
		if !sp.usable() {
			return
		}
		source := b.spritePixels(sp)[wrap(dy, sp.Height())*SpriteRAMSide:][:sp.Width()]
		first := wrap(dx, len(source))
		copy(row[copy(row, source[first:]):], source[:first])
		repeat(row, len(source))
		key = sp.key()
	case p.along.X == 0:
		p.gradient(row[:min(8, len(row))], dx, dy)
		repeat(row, 8)
	default:
		p.gradient(row, dx, dy)
	}
	b.putRow(left, y, row, key, nil)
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
	level := newStepper(dx*p.along.X+dy*p.along.Y, p.along.X, levels, length)
	var thresholds [8]int
	for i := range thresholds {
		thresholds[i] = ditherLevels - 1 - threshold(dx+i, dy)
	}
	for i := range row {
		row[i] = p.color + byte((clamp(level.value, 0, levels)+thresholds[i&7])/ditherLevels*stride)
		level.next()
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

func (s *stepper) next() {
	s.remainder += s.stepRemainder - s.divisor
	borrow := s.remainder >> 63
	s.value += s.step + 1 + borrow
	s.remainder += s.divisor & borrow
}

// putRow draws pixels at x, y, inside the clip, through a table if there is one,
// and through the blend. row must not be part of the target.
func (b *blitter) putRow(x, y int, row []byte, key int, table *[256]byte) {
	to := b.at(x, y)[:len(row)]
	blend := b.chip.state.blend
	switch {
	case b.special&specialBlend != 0 && blend&blendShade != 0:
		if shade := b.colorTable(Table(blend)); shade != nil {
			if key >= kernel.NoKey {
				b.kernels.Remap(to, 0, to, 0, len(to), 1, key, shade)
				return
			}
			for i, c := range row {
				if int(c) != key {
					to[i] = shade[to[i]]
				}
			}
		}
	case b.special&specialBlend != 0:
		mix := &b.chip.blends[(blend-1)%MaxBlends]
		for i, c := range row {
			if int(c) != key {
				if table != nil {
					c = table[c]
				}
				to[i] = byte(mix[c][to[i]])
			}
		}
	case table != nil:
		b.kernels.Remap(to, 0, row, 0, len(row), 1, key, table)
	default:
		b.kernels.Blit(to, 0, row, 0, len(row), 1, key)
	}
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
		row := b.maskRow(y)
		for left, right := range runs(row, true) {
			b.paintRect(rect{left, y, right, y + 1})
		}
		clear(row)
	}
	b.mask.top, b.mask.bottom = len(b.rows), 0
}
