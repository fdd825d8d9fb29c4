package gfx

import (
	"math"
	"slices"
	"testing"
)

// These are the faults that other consoles have shipped, each tested without the reference.

// drawn returns the pixels that a drawing changes from 0, on a surface of 200×200.
func drawn(s *Canvas, draw func(*Canvas)) map[Point]Color {
	pixels := map[Point]Color{}
	for i, c := range render(s, nil, draw) {
		if c != 0 {
			pixels[Point{i % 200, i / 200}] = c
		}
	}
	return pixels
}

func TestSwappingALinesEnds(t *testing.T) {
	f := newFixture(t)
	s := f.chip.Surface(testWidth, testHeight)
	for range *trials * 5 {
		ends, st, width := f.points(2), f.setting(f.oneIn(3)), pick(f, 1, f.between(2, 9))
		line := func(p, q Point) []Color {
			return render(s, nil, func(s *Canvas) { st.apply(s); s.SetLineWidth(width); s.Line(p.X, p.Y, q.X, q.Y, 1) })
		}
		if !slices.Equal(line(ends[0], ends[1]), line(ends[1], ends[0])) {
			t.Fatalf("%v, %d wide, under %+v", ends, width, st)
		}
	}
}

// A fan of triangles that reaches past every edge counts each pixel exactly once.
func TestTrianglesTileWithoutGapOrOverlap(t *testing.T) {
	f := newFixture(t)
	s := f.chip.Surface(testWidth, testHeight)
	count := Shade(s.NewTable(func(c Color) Color { return c + 1 }))
	for range *trials {
		st, hub, reach := f.setting(f.oneIn(2)), f.point(), pick[float64](f, 900, 1e5, 1e10)
		st.clip, st.fill, st.blend = Box{0, 0, 999, 999}, Fill{}, count
		var rim [12]Point
		for i := range rim {
			sin, cos := math.Sincos((float64(i) + f.Float64()/2) * 2 * math.Pi / float64(len(rim)))
			rim[i] = Point{int(reach * cos), int(reach * sin)}
		}
		counts := render(s, nil, func(s *Canvas) {
			st.apply(s)
			for i, p := range rim {
				if q := rim[(i+1)%len(rim)]; i%3 == 0 {
					s.TexturedTriangle(f.sprites[0].Opaque(), Vertex{X: hub.X, Y: hub.Y}, Vertex{X: q.X, Y: q.Y}, Vertex{X: p.X, Y: p.Y})
				} else {
					s.FillTriangle(hub.X, hub.Y, p.X, p.Y, q.X, q.Y, 1)
				}
			}
		})
		if slices.Min(counts) != 1 || slices.Max(counts) != 1 {
			t.Fatalf("around %v to %v under %+v", hub, rim, st)
		}
	}
}

func TestEllipses(t *testing.T) {
	s := new(Chip).PowerOn().Surface(200, 200)
	for _, r := range []Point{{0, 0}, {1, 1}, {2, 2}, {7, 7}, {40, 40}, {1, 60}, {60, 1}, {0, 9}, {2, 90}, {33, 20}} {
		outline := drawn(s, func(s *Canvas) { s.Ellipse(100, 100, r.X, r.Y, 1) })
		fill := drawn(s, func(s *Canvas) { s.FillEllipse(100, 100, r.X, r.Y, 1) })
		for p := range fill {
			edge := fill[Point{p.X - 1, p.Y}]&fill[Point{p.X + 1, p.Y}]&fill[Point{p.X, p.Y - 1}]&fill[Point{p.X, p.Y + 1}] == 0
			if edge != (outline[p] != 0) {
				t.Fatalf("radii %v: the outline isn't the fill's edge at %v", r, p)
			}
			if fill[Point{200 - p.X, p.Y}]&fill[Point{p.X, 200 - p.Y}] == 0 || r.X == r.Y && fill[Point{p.Y, p.X}] == 0 {
				t.Fatalf("radii %v: not symmetric at %v", r, p)
			}
		}
		if outline[Point{100 + r.X, 100}]&outline[Point{100, 100 + r.Y}] == 0 || fill[Point{101 + r.X, 100}]|fill[Point{100, 101 + r.Y}] != 0 {
			t.Errorf("radii %v: wrong extent", r)
		}
		var erase func(p Point)
		erase = func(p Point) {
			if fill[p] != 0 && outline[p] != 0 {
				delete(outline, p)
				for i := range 9 {
					erase(Point{p.X + i%3 - 1, p.Y + i/3 - 1})
				}
			}
		}
		erase(Point{100 + r.X, 100})
		if len(outline) != 0 {
			t.Errorf("radii %v: the outline has a gap, or leaves the fill", r)
		}
	}
	if n := len(drawn(s, func(s *Canvas) { s.Circle(9, 9, 0, 1) })); n != 1 {
		t.Errorf("radius 0 draws %d pixels", n)
	}
}

func TestWhatDrawsNothing(t *testing.T) {
	s := new(Chip).PowerOn().Surface(200, 200)
	sp := s.NewSprite(2, 2, []Color{1, 2, 3, 4})
	all := func(s *Canvas) { s.FillRect(-99, -99, 999, 999, 1); s.Sprite(sp, 0, 0); s.Line(0, 0, 9, 9, 1) }
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		for name, draw := range map[string]func(*Canvas){
			"negative radius": func(s *Canvas) { s.Circle(9, 9, -1, 1); s.FillEllipse(9, 9, 5, -1, 1); s.FillArc(9, 9, -1, 0, 1, 1) },
			"negative size": func(s *Canvas) {
				s.FillRect(9, 9, -5, 5, 1)
				s.Rect(9, 9, 5, 0, 1)
				s.SpriteWith(sp, 9, 9, Options{Scale: -1})
			},
			"zero handles": func(s *Canvas) { s.Sprite(0, 0, 0); s.Map(0, 0, 0); s.Layer(0, 0, 0); s.Animate(0, 0, 0) },
			"sprite angle": func(s *Canvas) { s.SpriteWith(sp, 9, 9, Options{Angle: bad}) },
			"sprite scale": func(s *Canvas) { s.SpriteWith(sp, 9, 9, Options{ScaleY: bad}) },
			"arc":          func(s *Canvas) { s.FillArc(9, 9, 9, 0, bad, 1) },
			"rotate":       func(s *Canvas) { s.Rotate(bad); all(s) },
			"scale":        func(s *Canvas) { s.Scale(1, bad); all(s) },
			"empty target": func(s *Canvas) { s.DrawInto(0, func() { s.Clear(1); all(s) }) },
		} {
			if len(drawn(s, draw)) != 0 {
				t.Errorf("%s (%v) draws", name, bad)
			}
		}
	}
}

func TestHugeThingsShowTheirPart(t *testing.T) {
	s := new(Chip).PowerOn().Surface(200, 200)
	sp := s.NewSprite(1, 1, []Color{1})
	for name, draw := range map[string]func(*Canvas){
		"rect":    func(s *Canvas) { s.FillRect(math.MinInt/2, math.MinInt/2, math.MaxInt, math.MaxInt, 1) },
		"circle":  func(s *Canvas) { s.FillCircle(0, 0, math.MaxInt, 1) },
		"scaled":  func(s *Canvas) { s.SpriteWith(sp, 0, 0, Options{Scale: 1e300}) },
		"rotated": func(s *Canvas) { s.SpriteWith(sp, 0, 0, Options{Scale: 1e9, Angle: 1e300, Centered: true}) },
		"camera":  func(s *Canvas) { s.Camera(1e11, -1e11); s.FillRect(1e11, -1e11, 200, 200, 1) },
	} {
		if n := len(drawn(s, draw)); n != 200*200 {
			t.Errorf("%s covers %d pixels", name, n)
		}
	}
}

func TestQuarterTurnsAreExact(t *testing.T) {
	f := newFixture(t)
	for _, p := range f.paths(200, 200) {
		for _, size := range []Point{{16, 12}, {15, 12}, {7, 9}, {1, 8}} {
			pix := make([]Color, size.X*size.Y)
			for i := range pix {
				pix[i] = Color(i + 1)
			}
			sp, w, h := p.NewSprite(size.X, size.Y, pix), size.X, size.Y
			for quarters := 1; quarters <= 5; quarters++ {
				turned := make([]Color, len(pix))
				for i, c := range pix {
					turned[i%w*h+h-1-i/w] = c
				}
				pix, w, h = turned, h, w
				got := slices.DeleteFunc(render(p.Canvas, nil, func(s *Canvas) {
					s.SpriteWith(sp, 50, 50, Options{Angle: float64(quarters) * math.Pi / 2})
				}), func(c Color) bool { return c == 0 })
				if !slices.Equal(got, pix) {
					t.Errorf("%s: %v turned by %d quarters is %v", p.name, size, quarters, got)
				}
			}
		}
	}
}

func TestTexturesRepeatExactly(t *testing.T) {
	f := newFixture(t)
	s, sp := f.chip.Surface(testWidth, testHeight), f.sprites[1]
	corner := func(x, y int) Vertex { return Vertex{x, y, float64(x - 77), float64(y - 55), 2} }
	textured := render(s, nil, func(s *Canvas) { s.TexturedTriangle(sp, corner(-9, -9), corner(400, -9), corner(-9, 300)) })
	tiled := render(s, nil, func(s *Canvas) { s.SetFill(Tiled(sp, 77, 55)); s.FillRect(0, 0, 999, 999, 0) })
	if !slices.Equal(textured, tiled) {
		t.Error("a texture at negative coordinates differs from the tiled sprite")
	}
}

func TestScaledShapesAreTheLargerShapes(t *testing.T) {
	s := new(Chip).PowerOn().Surface(200, 200)
	for name, pair := range map[string][2]func(*Canvas){
		"outline": {func(s *Canvas) { s.Rect(5, 5, 20, 9, 1) }, func(s *Canvas) { s.SetLineWidth(3); s.Rect(15, 15, 60, 27, 1) }},
		"circle":  {func(s *Canvas) { s.Circle(20, 20, 9, 1) }, func(s *Canvas) { s.SetLineWidth(3); s.Circle(61, 61, 28, 1) }},
		"turned circle": {
			func(s *Canvas) {
				s.Translate(20, 20)
				s.Rotate(math.Pi)
				s.Rotate(math.Pi / 2)
				s.FillCircle(-1, 0, 9, 1)
			},
			func(s *Canvas) { s.FillCircle(61, 61, 28, 1) },
		},
		"line": {func(s *Canvas) { s.Line(5, 5, 9, 5, 1) }, func(s *Canvas) { s.FillRect(15, 15, 15, 3, 1) }},
	} {
		if !slices.Equal(render(s, nil, func(s *Canvas) { s.Scale(3, 3); pair[0](s) }), render(s, nil, pair[1])) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestTurnedEllipseFollowsItsEquation(t *testing.T) {
	fill := drawn(new(Chip).PowerOn().Surface(200, 200), func(s *Canvas) { s.Translate(100, 100); s.Rotate(0.6); s.FillEllipse(0, 0, 80, 30, 1) })
	sin, cos := math.Sincos(0.6)
	for i := range 200 * 200 {
		x, y := float64(i%200)-99.5, float64(i/200)-99.5
		distance := math.Hypot((x*cos+y*sin-0.5)/80.5, (y*cos-x*sin-0.5)/30.5)
		if inside := fill[Point{i % 200, i / 200}] != 0; inside != (distance < 1) && math.Abs(distance-1) > 0.002 {
			t.Fatalf("pixel %d, %d", i%200, i/200)
		}
	}
}

func TestDirection(t *testing.T) {
	for angle := -turn; angle <= turn; angle += 4099 {
		sin, cos := math.Sincos(float64(angle) * 2 * math.Pi / turn)
		if c, s := direction(angle); math.Abs(float64(c)-cos*one) > 0.55 || math.Abs(float64(s)-sin*one) > 0.55 {
			t.Fatalf("direction(%d) = %d, %d", angle, c, s)
		}
	}
}
