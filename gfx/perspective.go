package gfx

// A Vertex is a corner of a textured triangle.
type Vertex struct {
	X, Y int
	// U and V are a position in the sprite, in pixels. The sprite repeats in all directions.
	U, V float64
	// Z is the distance from the eye, in any unit. Unless all three are above 0
	// there is no perspective.
	Z float64
}

const (
	nearnessBits = 28
	maxNearness  = 1 << nearnessBits
	maxTexel     = 1 << 28 // in sub-pixels
)

// TexturedTriangle fills the pixels of FillTriangle from a sprite.
func (s *Canvas) TexturedTriangle(sp Sprite, a, b, c Vertex) {
	with := texturedOperands{sprite: sp}
	nearest := min(a.Z, b.Z, c.Z)
	for i, v := range [...]Vertex{a, b, c} {
		if !finite(v.U) || !finite(v.V) || !finite(v.Z) {
			return
		}
		nearness := maxNearness
		if nearest > 0 {
			nearness = toFixed(nearest/v.Z, maxNearness, maxNearness)
		}
		with.vertices[i] = vertexOperands{
			int64(v.X), int64(v.Y), int32(toFixed(v.U, sub, maxTexel)), int32(toFixed(v.V, sub, maxTexel)), int64(nearness),
		}
	}
	sendWith(s, heading(opTexturedTriangle, 0, 0), 0, 0, with)
}

// An Eye looks out over a map that lies flat, for Floor.
type Eye struct {
	// X and Y are its place on the map, and Height is how far above it, all in the map's pixels.
	X, Y, Height float64
	// Angle is where it looks, in radians clockwise from the map's right.
	Angle float64
	// Horizon is the row of the screen where the floor begins.
	Horizon int
	// Focal is the distance to the screen in pixels; more is a narrower view.
	// 0 means half the screen's width, which is a view of 90°.
	Focal float64
}

// Floor draws a map's visible Orthogonal layers in perspective, from the horizon down. Lag
// is left aside, and each tile is cut to its cell. The camera and Translate move
// the picture; Scale and Rotate don't apply.
func (s *Canvas) Floor(m Map, eye Eye) {
	for _, v := range [...]float64{eye.X, eye.Y, eye.Height, eye.Angle, eye.Focal} {
		if !finite(v) {
			return
		}
	}
	const limit = 1 << 36
	with := floorOperands{
		height: int64(toFixed(eye.Height, sub, limit)), focal: int64(toFixed(eye.Focal, sub, limit)),
		horizon: int32(clamp(eye.Horizon, -1<<30, 1<<30)), angle: int32(toAngle(eye.Angle)),
	}
	for i := range m.Len() {
		if l := m.Layer(i); s.layerOf(l).flags&layerHidden == 0 {
			sendWith(s, heading(opFloor, 0, int(l)), toFixed(eye.X, sub, limit), toFixed(eye.Y, sub, limit), with)
			s.readsCells = true
		}
	}
}
