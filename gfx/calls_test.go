package gfx

import (
	"fmt"
	"maps"
	"math"
	"slices"
)

// A call is one random drawing call, with what the reference makes of it.
type call struct {
	about string
	draw  func(*Canvas)
	// at gives what is drawn at a point of the drawing.
	at func(x, y float64, put ink)
	// slack is how far off, in pixels, a call that isn't defined in whole numbers may sample.
	slack float64
	// fills says that the Fill applies, and transforms that at holds under any transform.
	fills, transforms bool
	// viewed says that the picture depends on where the surface's edges are.
	viewed bool
}

func (f *fixture) point() Point {
	return Point{f.between(-30, testWidth+30), f.between(-30, testHeight+30)}
}

// farPoint is now and then very far away.
func (f *fixture) farPoint() Point {
	reach := pick[int](f, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8000, 40000, 1e6, 1e10)
	p := f.point()
	return Point{p.X + f.between(-reach, reach), p.Y + f.between(-reach, reach)}
}

// opposite returns a point such that the line from p passes near the surface.
func (f *fixture) opposite(p Point) Point {
	q := f.point()
	return pick(f, q, Point{2*q.X - p.X, 2*q.Y - p.Y})
}

func (f *fixture) points(n int) []Point {
	points := []Point{f.farPoint()}
	for len(points) < n {
		points = append(points, f.opposite(points[0]), f.point())
	}
	return points[:n]
}

func shape(draw func(*Canvas), has region, c Color, fills bool, about ...any) call {
	return call{about: fmt.Sprintf("%v", about), draw: draw, fills: fills, at: func(x, y float64, put ink) { put(c, has(floor(x), floor(y))) }}
}

// calls are the makers of every kind of call.
func (f *fixture) calls() map[string]func() call {
	return map[string]func() call{
		"pixel": f.pixelCall, "rect": f.rectCall, "ellipse": f.ellipseCall, "arc": f.arcCall, "line": f.lineCall,
		"wide line": f.wideLineCall, "path": f.pathCall, "triangle": f.triangleCall, "polygon": f.polygonCall,
		"sprite": f.spriteCall, "sprite with": f.spriteWithCall, "nine slice": f.nineSliceCall,
		"text": f.textCall, "map": f.mapCall, "textured": f.texturedCall, "floor": f.floorCall,
	}
}

func (f *fixture) pixelCall() call {
	p, c := f.point(), f.color()
	k := shape(func(s *Canvas) { s.SetPixel(p.X, p.Y, c) }, func(x, y int) bool { return p == Point{x, y} }, c, false, p)
	k.transforms = true
	return k
}

func (f *fixture) rectCall() call {
	p, c, r, width := f.farPoint(), f.color(), pick(f, 0, 0, f.between(-2, 30)), pick(f, 1, f.between(2, 9))
	q := f.opposite(p)
	box := Box{min(p.X, q.X), min(p.Y, q.Y), pick(f, q.X-p.X, abs(q.X-p.X), f.IntN(5)), abs(q.Y - p.Y)}
	size := max(min(2*r+1, box.W, box.H), 1)
	if f.oneIn(2) {
		draw := func(s *Canvas) { s.SetLineWidth(width); s.RoundRect(box.X, box.Y, box.W, box.H, r, c) }
		return shape(draw, ovalOutline(box, size, size, width), c, false, "outline", box, r, width)
	}
	k := shape(func(s *Canvas) { s.FillRoundRect(box.X, box.Y, box.W, box.H, r, c) }, ovalRegion(box, size, size), c, true, box, r)
	k.transforms = r == 0 && box.W|box.H < 1000
	return k
}

func (f *fixture) ellipseCall() call {
	p, c, width := f.point(), f.color(), pick(f, 1, f.between(2, 9))
	rx := f.between(-1, pick(f, 3, 60, 140))
	ry := pick(f, rx, rx, f.between(-1, 60))
	if f.oneIn(12) { // a huge one whose edge crosses the surface
		rx = pick[int](f, 2000, 5000, 1e6, 1e10)
		ry = pick(f, rx, rx/3)
		sin, cos := math.Sincos(f.Float64() * 7)
		p = Point{p.X + int(cos*float64(rx)), p.Y + int(sin*float64(ry))}
	}
	box := Box{p.X - rx, p.Y - ry, 2*rx + 1, 2*ry + 1}
	if f.oneIn(2) {
		draw := func(s *Canvas) { s.SetLineWidth(width); s.Ellipse(p.X, p.Y, rx, ry, c) }
		return shape(draw, ovalOutline(box, box.W, box.H, width), c, false, "outline", p, rx, ry, width)
	}
	return shape(func(s *Canvas) { s.FillEllipse(p.X, p.Y, rx, ry, c) }, ovalRegion(box, box.W, box.H), c, true, p, rx, ry)
}

func (f *fixture) arcCall() call {
	p, c, r, filled := f.point(), f.color(), f.IntN(70), f.oneIn(2)
	from, sweep := f.Float64()*20-10, pick(f, f.Float64()*7+0.01, math.Pi, math.Pi/2, 2*math.Pi)
	box := Box{p.X - r, p.Y - r, 2*r + 1, 2*r + 1}
	has, arc := ovalOutline(box, box.W, box.H, 1), (*Canvas).Arc
	if filled {
		has, arc = ovalRegion(box, box.W, box.H), (*Canvas).FillArc
	}
	return call{
		about: fmt.Sprint(p, r, from, sweep, filled), fills: filled, slack: 0.02,
		draw: func(s *Canvas) { arc(s, p.X, p.Y, r, from+sweep, from, c) },
		at: func(x, y float64, put ink) {
			angle := math.Mod(math.Atan2(y-float64(p.Y)-0.5, x-float64(p.X)-0.5)-from+8*math.Pi, 2*math.Pi)
			put(c, has(floor(x), floor(y)) && (angle <= sweep || p == Point{floor(x), floor(y)}))
		},
	}
}

func (f *fixture) lineCall() call {
	ends, c := f.points(2), f.color()
	p, q := ends[0], pick(f, ends[1], ends[1], Point{ends[0].X, ends[1].Y}, Point{ends[1].X, ends[0].Y}, ends[0])
	return shape(func(s *Canvas) { s.Line(p.X, p.Y, q.X, q.Y, c) }, lineRegion(p, q), c, false, p, q)
}

func (f *fixture) wideLineCall() call {
	p, q, c, width := f.point(), f.point(), f.color(), f.between(2, 20)
	q.X += int(flag(p == q))
	return call{
		about: fmt.Sprint(p, q, width), slack: 0.02,
		draw: func(s *Canvas) { s.SetLineWidth(width); s.Line(p.X, p.Y, q.X, q.Y, c) },
		at:   func(x, y float64, put ink) { put(c, strokeHas(p, q, width, x, y)) },
	}
}

func (f *fixture) pathCall() call {
	points, c, closed, width := []Point{f.point()}, f.color(), f.oneIn(2), pick(f, 1, 1, 5, 9)
	for range f.between(1, 5) {
		points = append(points, f.point())
	}
	draw, lines := (*Canvas).Path, len(points)-1
	if closed {
		draw, lines = (*Canvas).Polygon, len(points)
	}
	return call{
		about: fmt.Sprint(points, closed, width), slack: 0.02 * float64(flag(width > 1)),
		draw: func(s *Canvas) { s.SetLineWidth(width); draw(s, points, c) },
		at: func(x, y float64, put ink) {
			has := false
			for i, p := range points[:lines] {
				q := points[(i+1)%len(points)]
				joint := ovalRegion(Box{p.X - width/2, p.Y - width/2, width, width}, width, width)
				has = has || width == 1 && lineRegion(p, q)(floor(x), floor(y)) ||
					width > 1 && (strokeHas(p, q, width, x, y) || (closed || i > 0) && joint(floor(x), floor(y)))
			}
			put(c, has)
		},
	}
}

func (f *fixture) triangleCall() call {
	p, c := f.points(3), f.color()
	return shape(func(s *Canvas) { s.FillTriangle(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y, c) }, polygonRegion(p), c, true, p)
}

func (f *fixture) polygonCall() call {
	points, c := f.points(f.between(1, 9)), f.color()
	k := shape(func(s *Canvas) { s.FillPolygon(points, c) }, polygonRegion(points), c, true, points)
	if abs(points[0].X)+abs(points[0].Y) < 500 && f.oneIn(2) {
		k.at, k.slack, k.transforms = func(x, y float64, put ink) { put(c, polygonHas(points, x, y)) }, 1e-6, true
	}
	return k
}

func (f *fixture) spriteCall() call {
	sp, p := pick(f, f.sprites...).Part(f.IntN(2), f.IntN(2), 200, 200), f.point()
	return call{
		about: fmt.Sprint(sp.Width(), sp.Height(), p), transforms: true,
		draw: func(s *Canvas) { s.Sprite(sp, p.X, p.Y) },
		at:   func(x, y float64, put ink) { put(f.texel(sp, floor(x)-p.X, floor(y)-p.Y)) },
	}
}

func (f *fixture) spriteWithCall() call {
	sp, p, slack := pick(f, f.sprites...), f.point(), 0.0
	o := Options{FlipX: f.oneIn(2), FlipY: f.oneIn(2), Swap: pick[Table](f, 0, 0, 0, 1, 2), Silhouette: f.oneIn(8), Color: f.color()}
	switch f.IntN(6) {
	case 0:
		o.Scale = float64(f.between(1, 5))
	case 1:
		o.Width, o.Height = f.between(1, 150), f.between(1, 90)
		if f.oneIn(8) {
			o.Width = pick(f, 32000, 1<<20)
			p.X -= f.IntN(o.Width)
		}
	case 2:
		o.ScaleX, o.ScaleY, o.Centered, slack = 0.2+3*f.Float64(), 0.2+3*f.Float64(), f.oneIn(2), 0.51
	case 3, 4:
		o.Angle, o.Scale, o.ScaleX, slack = f.Float64()*20-10, pick(f, 0, 0, 0.3+2*f.Float64()), pick(f, 0, 0, 1.5), 0.03
		o.Centered, o.PivotX, o.PivotY = f.oneIn(2), pick(f, 0, f.Float64()*20-10), pick(f, 0, 7.0)
	}
	return call{
		about: fmt.Sprintf("%d×%d %v %+v", sp.Width(), sp.Height(), p, o), slack: slack, transforms: o.Width < 1000 && slack < 0.5,
		draw: func(s *Canvas) { s.SpriteWith(sp, p.X, p.Y, o) },
		at:   func(x, y float64, put ink) { put(f.spriteAt(sp, o, x-float64(p.X), y-float64(p.Y))) },
	}
}

func (f *fixture) nineSliceCall() call {
	sp, p, w, h, border := pick(f, f.sprites...), f.point(), f.IntN(90), f.IntN(60), f.IntN(8)
	return call{
		about: fmt.Sprint(sp.Width(), sp.Height(), p, w, h, border),
		draw:  func(s *Canvas) { s.NineSlice(sp, p.X, p.Y, w, h, border) },
		at: func(x, y float64, put ink) {
			put(f.texel(sp, nineSliceSource(floor(x)-p.X, w, sp.Width(), border), nineSliceSource(floor(y)-p.Y, h, sp.Height(), border)))
		},
	}
}

func (f *fixture) textCall() call {
	text, p, c := "", f.point(), f.color()
	for range f.IntN(25) {
		text += pick(f, string(rune(f.between(32, 126))), string(rune(f.between(160, 255))), pick(f, "e", "語", "Ж", "ł", "λ", "ぽ", "\n", "\t", "\xff", "\x01", ButtonA, "😀"))
	}
	o := TextOptions{
		Font: pick(f, 0, f.font), Scale: pick(f, 0, 1, 2, 3), Bold: f.oneIn(3), Align: Align(f.IntN(3)), LineGap: f.between(-3, 3),
		Outline: f.oneIn(3), Shadow: f.oneIn(3), OutlineColor: f.color(), ShadowColor: f.color(),
	}
	draw := func(s *Canvas) { s.TextWith(text, p.X, p.Y, c, o) }
	if f.oneIn(3) {
		o, draw = TextOptions{}, func(s *Canvas) { s.Text(text, p.X, p.Y, c) }
	}
	letters, outlines := f.textPixels(text, o)
	return call{about: fmt.Sprintf("%q %v %+v", text, p, o), draw: draw, transforms: true, at: func(x, y float64, put ink) {
		at, shadows := Point{floor(x) - p.X, floor(y) - p.Y}, letters
		if o.Outline {
			shadows = outlines
		}
		for range shadows[Point{at.X - max(o.Scale, 1), at.Y - max(o.Scale, 1)}] {
			put(o.ShadowColor, o.Shadow)
		}
		for range outlines[at] {
			put(o.OutlineColor, o.Outline)
		}
		for range letters[at] {
			put(c, true)
		}
	}}
}

// mapCall draws with the camera, if any, set by the test; it reads it back for parallax.
func (f *fixture) mapCall() call {
	i, p := f.IntN(len(f.maps)), f.farPoint()
	m := f.maps[i]
	var camera Point
	transforms := abs(p.X)+abs(p.Y) < 500
	for _, l := range f.layers[m] {
		transforms = transforms && l.LagX == 0 && l.LagY == 0
	}
	return call{
		about: fmt.Sprint(i, p), transforms: transforms, viewed: !transforms,
		draw: func(s *Canvas) {
			camera = Point{int(s.Chip().state.cameraX), int(s.Chip().state.cameraY)}
			s.Map(m, p.X, p.Y)
		},
		at: func(x, y float64, put ink) {
			for n := range f.layers[m] {
				if l := &f.layers[m][n]; !l.Hidden {
					lagX, lagY := floor(float64(camera.X-p.X)*l.LagX+0.5), floor(float64(camera.Y-p.Y)*l.LagY+0.5)
					f.layerAt(l, floor(x)-p.X-l.OffsetX-lagX, floor(y)-p.Y-l.OffsetY-lagY, i%2*max(l.TileWidth, 30), put)
				}
			}
		},
	}
}

func (f *fixture) texturedCall() call {
	sp, points, deep := pick(f, f.sprites...), []Point{f.point(), f.point(), f.point()}, float64(f.IntN(2))
	var v [3]Vertex
	for i, p := range points {
		v[i] = Vertex{p.X, p.Y, float64(f.between(-40, 40)), float64(f.between(-40, 40)), deep * (1 + 5*f.Float64())}
	}
	return call{
		about: fmt.Sprint(v), slack: 0.01, transforms: true,
		draw: func(s *Canvas) { s.TexturedTriangle(sp, v[0], v[1], v[2]) },
		at: func(x, y float64, put ink) {
			if polygonHas(points, x, y) {
				u, v := textureAt(v, x, y)
				put(f.texel(sp, modulo(floor(u), sp.Width()), modulo(floor(v), sp.Height())))
			}
		},
	}
}

func (f *fixture) floorCall() call {
	m := pick(f, f.maps...)
	eye := Eye{X: float64(f.IntN(99)), Y: float64(f.IntN(99)), Height: float64(f.between(1, 30)), Angle: f.Float64() * 7, Horizon: f.point().Y, Focal: pick(f, 0, 80.0)}
	sin, cos := math.Sincos(eye.Angle)
	return call{
		about: fmt.Sprintf("%+v", eye), slack: 0.02, viewed: true,
		draw: func(s *Canvas) { s.Floor(m, eye) },
		at: func(x, y float64, put ink) {
			size := eye.Height / (y - float64(eye.Horizon))
			ahead, aside := size*max(eye.Focal, testWidth/2.0), size*(x-testWidth/2.0)
			for n := range f.layers[m] {
				if l := &f.layers[m][n]; !l.Hidden && size > 0 {
					f.layerAt(l, floor(eye.X+ahead*cos-aside*sin)-l.OffsetX, floor(eye.Y+ahead*sin+aside*cos)-l.OffsetY, 0, put)
				}
			}
		},
	}
}

func (f *fixture) callNames() []string { return slices.Sorted(maps.Keys(f.calls())) }
