package gfx

// changeState carries out a command that changes the drawing state.
func (b *blitter) changeState(c *command) {
	chip, st := b.chip, &b.chip.state
	x, y := near(int(c.x)), near(int(c.y))
	switch c.opcode() {
	case opPush:
		if chip.depth < MaxPushes {
			chip.stack[chip.depth] = *st
		}
		chip.depth++
	case opPop:
		if chip.depth > 0 {
			chip.depth--
			if chip.depth < MaxPushes {
				*st = chip.stack[chip.depth]
			}
		}
	case opReset:
		target := st.target
		*st = defaultState()
		st.target = target
	case opTarget:
		*st = defaultState()
		st.target = Sprite(c.x)
	case opCamera:
		st.cameraX, st.cameraY = int64(x), int64(y)
	case opClip:
		size := operands[sizeOperands](c)
		st.clip = chip.narrowClip(Box{int(c.x), int(c.y), int(size.w), int(size.h)}.rect())
	case opTranslate:
		x, y = st.matrix.apply(x*sub, y*sub)
		st.translateX, st.translateY = int64(nearSub(int(st.translateX)+x)), int64(nearSub(int(st.translateY)+y))
	case opScale:
		st.matrix = st.matrix.times(newMatrix(x, 0, 0, y))
	case opRotate:
		st.matrix = st.matrix.times(rotation(x))
	case opLineWidth:
		st.lineWidth = int32(clamp(x, 1, maxLineWidth))
	case opFill:
		st.fill = *operands[Fill](c)
	case opBlend:
		st.blend = Blend(c.argument())
	}
	st.offsetX = int64(toPixel(int(st.translateX))) - st.cameraX
	st.offsetY = int64(toPixel(int(st.translateY))) - st.cameraY
	st.special = flag(st.matrix != identity())*specialMatrix | flag(st.target != 0)*specialTarget |
		flag(st.blend != 0)*specialBlend | flag(st.fill.kind != fillSolid)*specialFill
}

const maxLineWidth = 1 << 20

// narrowClip cuts r to the clip that the last Push saved for the same target.
func (c *Chip) narrowClip(r rect) clipRect {
	limit := defaultState().clip
	if c.depth > 0 {
		if saved := &c.stack[min(c.depth, MaxPushes)-1]; saved.target == c.state.target {
			limit = saved.clip
		}
	}
	r = r.intersect(rect{int(limit.left), int(limit.top), int(limit.right), int(limit.bottom)})
	if r.empty() {
		return clipRect{}
	}
	return clipRect{uint16(r.left), uint16(r.top), uint16(r.right), uint16(r.bottom)}
}

// toPixel returns the first pixel whose centre is at or after a position in sub-pixels.
func toPixel(v int) int { return (v + sub/2 - 1) >> subBits }

// corner takes the top left corner of one of the drawing's pixels to the target, in sub-pixels.
func (b *blitter) corner(x, y int) Point {
	x, y = b.chip.state.place(x*sub, y*sub)
	return Point{x, y}
}

// matrix returns the state's matrix, as far as it applies.
func (b *blitter) matrix() matrix {
	if b.transformed() {
		return b.chip.state.matrix
	}
	return identity()
}

// between returns the pixels whose centres lie between two opposite corners in sub-pixels.
func between(p, q Point) rect {
	return rect{toPixel(min(p.X, q.X)), toPixel(min(p.Y, q.Y)), toPixel(max(p.X, q.X)), toPixel(max(p.Y, q.Y))}
}
