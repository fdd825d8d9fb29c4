package gfx

import (
	"math"
	"unsafe"
)

// A Point is a position in pixels.
type Point struct{ X, Y int }

// Line draws a line, both ends included.
func (s *Canvas) Line(x0, y0, x1, y1 int, c Color) {
	s.sendSized(heading(opLine, c, 0), x0, y0, x1, y1, 0) // lineOperands are the start of sizeOperands
}

// Rect outlines the w×h pixels whose top left is x, y.
func (s *Canvas) Rect(x, y, w, h int, c Color) { s.sendSized(heading(opRect, c, 0), x, y, w, h, 0) }

// FillRect fills the w×h pixels whose top left is x, y.
func (s *Canvas) FillRect(x, y, w, h int, c Color) {
	s.sendSized(heading(opFillRect, c, 0), x, y, w, h, 0)
}

// RoundRect outlines a rectangle with corners of radius r.
func (s *Canvas) RoundRect(x, y, w, h, r int, c Color) {
	s.sendSized(heading(opRect, c, 0), x, y, w, h, r)
}

// FillRoundRect fills a rectangle with corners of radius r.
func (s *Canvas) FillRoundRect(x, y, w, h, r int, c Color) {
	s.sendSized(heading(opFillRect, c, 0), x, y, w, h, r)
}

// Circle outlines a circle that is 2r+1 pixels across, centred on x, y.
func (s *Canvas) Circle(x, y, r int, c Color) { s.sendSized(heading(opOval, c, 0), x, y, r, r, 0) }

// FillCircle fills a circle that is 2r+1 pixels across, centred on x, y.
func (s *Canvas) FillCircle(x, y, r int, c Color) {
	s.sendSized(heading(opFillOval, c, 0), x, y, r, r, 0)
}

// Ellipse outlines an ellipse centred on x, y.
func (s *Canvas) Ellipse(x, y, rx, ry int, c Color) {
	s.sendSized(heading(opOval, c, 0), x, y, rx, ry, 0)
}

// FillEllipse fills an ellipse centred on x, y.
func (s *Canvas) FillEllipse(x, y, rx, ry int, c Color) {
	s.sendSized(heading(opFillOval, c, 0), x, y, rx, ry, 0)
}

// Arc draws the part of a Circle between two angles, in either order. Angles are
// radians, clockwise from the right.
func (s *Canvas) Arc(x, y, r int, from, to float64, c Color) { s.arc(opArc, x, y, r, from, to, c) }

// FillArc fills the slice of a circle between two angles, as Arc takes them.
func (s *Canvas) FillArc(x, y, r int, from, to float64, c Color) {
	s.arc(opFillArc, x, y, r, from, to, c)
}

func (s *Canvas) arc(op opcode, x, y, r int, from, to float64, c Color) {
	if !finite(from) || !finite(to) {
		return
	}
	from, to = min(from, to), max(from, to)
	start := toAngle(from)
	sweep := (toAngle(to) - start) & (turn - 1)
	if span := to - from; span >= 2*math.Pi || span > 6 && sweep < turn/2 {
		sweep = turn
	}
	sendWith(s, heading(op, c, 0), x, y, arcOperands{int64(r), int32(start), int32(sweep)})
}

// Triangle draws the lines between three points.
func (s *Canvas) Triangle(x0, y0, x1, y1, x2, y2 int, c Color) {
	s.Polygon([]Point{{x0, y0}, {x1, y1}, {x2, y2}}, c)
}

// FillTriangle fills the pixels whose centres lie in a triangle. Like a
// rectangle's, its corners are pixels' top left corners; triangles that share an
// edge leave no gap and no overlap.
func (s *Canvas) FillTriangle(x0, y0, x1, y1, x2, y2 int, c Color) {
	cmd := s.begin(heading(opFillTriangle, c, 0), x0, y0, unsafe.Sizeof(triangleOperands{}))
	*operands[triangleOperands](cmd) = triangleOperands{int64(x1), int64(y1), int64(x2), int64(y2)}
	s.finish(cmd)
}

// Path draws lines from each point to the next. It panics at more than MaxPoints.
func (s *Canvas) Path(points []Point, c Color) { s.sendPoints(opPath, points, c) }

// Polygon is a Path that returns to its first point.
func (s *Canvas) Polygon(points []Point, c Color) { s.sendPoints(opPolygon, points, c) }

// FillPolygon fills a polygon by the rule of FillTriangle. It may be concave;
// where it crosses itself, what is enclosed an odd number of times is inside.
func (s *Canvas) FillPolygon(points []Point, c Color) { s.sendPoints(opFillPolygon, points, c) }

func (s *Canvas) sendPoints(op opcode, points []Point, c Color) {
	if len(points) > MaxPoints {
		panic(invalid("a path or polygon has # points, and the most is #; draw it in parts", len(points), MaxPoints))
	}
	cmd := s.begin(heading(op, c, 0), 0, 0, uintptr(len(points))*slotSize)
	slots := unsafe.Slice(operands[command](cmd), len(points))
	for i, p := range points {
		slots[i] = command{x: int64(p.X), y: int64(p.Y)}
	}
	s.finish(cmd)
}

// FloodFill fills the pixel at x, y and all of its colour that join it by their
// sides, inside the clip.
func (s *Canvas) FloodFill(x, y int, c Color) { s.send(heading(opFloodFill, c, 0), x, y) }
