package chase

import (
	"vole/cart/kit"
	"vole/gfx"
)

// A letter is strokes of a round pen, from the left end of its baseline, and perhaps a ring.
type letter struct {
	x       int
	strokes [][]gfx.Point
	ring    gfx.Point // its centre; none if it is zero
}

const (
	penRadius  = 3
	ringRadius = 13
	baseline   = 82
	dotLetter  = 1 // an ember is the dot of the i
	dropLetter = 5 // the drop is the o
)

// path pairs up coordinates.
func path(coordinates ...int) (points []gfx.Point) {
	for i := 0; i < len(coordinates); i += 2 {
		points = append(points, gfx.Point{X: coordinates[i], Y: coordinates[i+1]})
	}
	return points
}

var logo = [...]letter{
	{x: 30, strokes: [][]gfx.Point{path(0, -36, 9, 0, 19, -24, 29, 0, 38, -36)}},
	{x: 79, strokes: [][]gfx.Point{path(0, -19, 0, 0)}},
	{x: 91, strokes: [][]gfx.Point{path(14, -18, 8, -20, 3, -19, 1, -15, 3, -12, 12, -8, 15, -5, 13, -1, 7, 0, 0, -2)}},
	{x: 118, strokes: [][]gfx.Point{path(0, -20, 0, 14)}, ring: gfx.Point{X: 10, Y: -10}},
	{x: 166, strokes: [][]gfx.Point{path(0, -36, 0, 0)}, ring: gfx.Point{X: 10, Y: -26}},
	{x: 204},
	{x: 227, strokes: [][]gfx.Point{path(0, -20, 0, 0), path(0, -13, 4, -18, 10, -20, 15, -18, 18, -13, 18, 0)}},
	{x: 257, strokes: [][]gfx.Point{path(20, -36, 20, 0)}, ring: gfx.Point{X: 10, Y: -10}},
}

// drawLogo spells the game's name in letters that bob on the water.
func drawLogo(s *gfx.Canvas, clock int) {
	for i := range logo {
		l := &logo[i]
		s.Push()
		s.Translate(l.x+6, baseline+kit.Wave(clock-i*14, 150, 3))
		l.draw(s, 2, penRadius+2, gfx.Ink)
		l.draw(s, 2, penRadius, gfx.RampViolet+8)
		l.draw(s, 0, penRadius, gfx.Cream)
		switch i {
		case dotLetter:
			drawBall(s, 0, -33, 5, gfx.RampRed)
			drawEyes(s, 0, -33, kit.At(1, 0), false)
		case dropLetter:
			s.FillCircle(0, -8, ringRadius+2, gfx.Ink)
			drawBall(s, 0, -9, ringRadius, gfx.RampSky)
			s.Scale(2, 2)
			drawEyes(s, 0, -4, kit.At(-1, 0), clock%200 < 8)
		}
		s.Pop()
	}
}

func (l *letter) draw(s *gfx.Canvas, down, pen int, c gfx.Color) {
	s.SetLineWidth(2*pen + 1)
	for _, stroke := range l.strokes {
		for i, p := range stroke {
			s.FillCircle(p.X, p.Y+down, pen, c)
			if i > 0 {
				s.Line(stroke[i-1].X, stroke[i-1].Y+down, p.X, p.Y+down, c)
			}
		}
	}
	if l.ring != (gfx.Point{}) {
		s.Circle(l.ring.X, l.ring.Y+down, ringRadius-penRadius+pen, c)
	}
	s.SetLineWidth(1)
}
