package gfx

// state is the drawing state, which Push saves. Only the blitter changes it.
type state struct {
	// offsetX, offsetY and special follow from the other fields, and let the
	// common commands skip those.
	offsetX, offsetY int64
	clip             clipRect
	special          uint8
	_                uint8
	blend            Blend
	lineWidth        int32

	cameraX, cameraY       int64
	translateX, translateY int64 // in sub-pixels
	matrix                 matrix
	target                 Sprite
	fill                   Fill
}

// The bits of state.special.
const (
	specialMatrix = 1 << iota
	specialTarget
	specialBlend
	specialFill
)

// A clipRect is half-open, and may reach past the target.
type clipRect struct{ left, top, right, bottom uint16 }

func (r *clipRect) word() uint64 {
	return uint64(r.left) | uint64(r.top)<<16 | uint64(r.right)<<32 | uint64(r.bottom)<<48
}

const noLimit = 1<<16 - 1

func defaultState() state {
	return state{clip: clipRect{0, 0, noLimit, noLimit}, lineWidth: 1, matrix: identity()}
}

// place takes a point of the drawing to the target, both in sub-pixels.
func (st *state) place(x, y int) (int, int) {
	if st.special&specialMatrix == 0 {
		return x + near(int(st.offsetX))*sub, y + near(int(st.offsetY))*sub
	}
	x, y = st.matrix.apply(x, y)
	return nearSub(x + int(st.translateX) - int(st.cameraX)*sub), nearSub(y + int(st.translateY) - int(st.cameraY)*sub)
}

func nearSub(v int) int { return clamp(v, -4*far*sub, 4*far*sub) }

// pixelAt returns the target's pixel under the centre of the drawing's pixel x, y.
func (st *state) pixelAt(x, y int) (int, int) {
	if st.special&specialMatrix == 0 {
		return near(x) + near(int(st.offsetX)), near(y) + near(int(st.offsetY))
	}
	x, y = st.place(near(x)*sub+sub/2, near(y)*sub+sub/2)
	return x >> subBits, y >> subBits
}

// Push saves the drawing state: camera, clip, transform, line width, fill and
// blend. Each tick starts with the default state and nothing saved. Pushes
// nested deeper than MaxPushes save nothing.
func (s *Canvas) Push() { s.send(heading(opPush, 0, 0), 0, 0) }

// Pop brings back the state that the matching Push saved.
func (s *Canvas) Pop() { s.send(heading(opPop, 0, 0), 0, 0) }

// Reset puts camera, clip, transform, line width, fill and blend back to their defaults.
func (s *Canvas) Reset() { s.send(heading(opReset, 0, 0), 0, 0) }

// Camera scrolls all later drawing, so that x, y is at the top left corner.
func (s *Canvas) Camera(x, y int) { s.send(heading(opCamera, 0, 0), x, y) }

// Clip confines later drawing to a rectangle of the screen, which camera and
// transform don't move. It replaces the last Clip, but stays inside the one that
// the last Push saved, so clips nest.
func (s *Canvas) Clip(x, y, w, h int) { s.sendSized(heading(opClip, 0, 0), x, y, w, h, 0) }

// NoClip undoes Clip, back to the one that the last Push saved.
func (s *Canvas) NoClip() { s.Clip(0, 0, noLimit, noLimit) }

// Translate moves the origin of later drawing to x, y.
func (s *Canvas) Translate(x, y int) { s.send(heading(opTranslate, 0, 0), x, y) }

// Scale magnifies later drawing about the origin, up to 16,384 times. A negative
// factor mirrors. After one that is 0, NaN or infinite nothing is drawn.
func (s *Canvas) Scale(x, y float64) {
	if !finite(x) || !finite(y) {
		x, y = 0, 0
	}
	s.send(heading(opScale, 0, 0), toFixed(x, one, maxFactor), toFixed(y, one, maxFactor))
}

// Rotate turns later drawing clockwise about the origin. After an angle that is
// NaN or infinite nothing is drawn.
func (s *Canvas) Rotate(radians float64) {
	if !finite(radians) {
		s.Scale(0, 0)
		return
	}
	s.send(heading(opRotate, 0, 0), toAngle(radians), 0)
}

// SetLineWidth sets the width of lines and outlines, at least 1. Lines, paths
// and polygons widen to both sides; rectangles, circles and arcs widen inward.
func (s *Canvas) SetLineWidth(width int) { s.send(heading(opLineWidth, 0, 0), width, 0) }

// DrawInto makes the drawing that draw does on s land in sp. It starts from the
// default state, with 0, 0 at the sprite's corner, and the state comes back after.
//
// An asset is copied to sprite RAM when it is first drawn on, and DrawInto panics
// with an [*Error] if it doesn't fit there.
func (s *Canvas) DrawInto(sp Sprite, draw func()) {
	sp = s.writable(sp)
	s.Push()
	defer s.Pop()
	// The mark tells an empty sprite, which takes no drawing, from the screen.
	s.send(heading(opTarget, 0, 0), int(sp|spriteKeyed), 0)
	draw()
}
