package gfx_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"vole/gfx"
)

// These tests give the public calls wild numbers, and need no reference renderer.

const wildWidth, wildHeight = 96, 72

// A studio is a surface with something of each kind to draw.
type studio struct {
	*gfx.Canvas
	sprite gfx.Sprite
	level  gfx.Map
	count  gfx.Blend // adds 1 to each pixel drawn on
}

func newStudio() *studio {
	s := &studio{Canvas: new(gfx.Chip).PowerOn().Surface(wildWidth, wildHeight)}
	s.sprite, s.count = badge(s.Canvas), gfx.Shade(s.NewTable(func(c gfx.Color) gfx.Color { return c + 1 }))
	tile := s.NewTile(gfx.TileSpec{Sprite: s.sprite, Flags: gfx.Solid})
	s.level = s.NewMap(gfx.LayerSpec{
		Columns: 2, Rows: 2, TileWidth: 13, TileHeight: 11, Tiles: []gfx.Tile{tile, 0, tile | gfx.FlipDiagonal, tile | gfx.FlipX},
		LayerOptions: gfx.LayerOptions{WrapX: true, WrapY: true},
	})
	return s
}

func (s *studio) picture(draw func()) (pixels []gfx.Color) {
	s.Chip().BeginTick(0)
	s.Clear(0)
	draw()
	s.Pixels(func(pix []gfx.Color, _ int) { pixels = slices.Clone(pix) })
	return pixels
}

// A figure is the arguments of any primitive: three points, two sizes and two floats.
type figure struct {
	p, q, r gfx.Point
	w, h    int
	a, b    float64
}

func (f figure) moved(by gfx.Point) figure {
	for _, p := range []*gfx.Point{&f.p, &f.q, &f.r} {
		p.X, p.Y = p.X+by.X, p.Y+by.Y
	}
	return f
}

func (s *studio) primitives() map[string]func(f figure) {
	points := func(f figure) []gfx.Point { return []gfx.Point{f.p, f.q, f.r} }
	return map[string]func(f figure){
		"SetPixel":      func(f figure) { s.SetPixel(f.p.X, f.p.Y, 1) },
		"Line":          func(f figure) { s.Line(f.p.X, f.p.Y, f.q.X, f.q.Y, 1) },
		"Path":          func(f figure) { s.Path(points(f), 1) },
		"Polygon":       func(f figure) { s.Polygon(points(f), 1) },
		"FillPolygon":   func(f figure) { s.FillPolygon(points(f), 1) },
		"FillTriangle":  func(f figure) { s.FillTriangle(f.p.X, f.p.Y, f.q.X, f.q.Y, f.r.X, f.r.Y, 1) },
		"Rect":          func(f figure) { s.Rect(f.p.X, f.p.Y, f.w, f.h, 1) },
		"FillRect":      func(f figure) { s.FillRect(f.p.X, f.p.Y, f.w, f.h, 1) },
		"RoundRect":     func(f figure) { s.RoundRect(f.p.X, f.p.Y, f.w, f.h, f.h/3, 1) },
		"FillRoundRect": func(f figure) { s.FillRoundRect(f.p.X, f.p.Y, f.w, f.w, f.h, 1) },
		"Circle":        func(f figure) { s.Circle(f.p.X, f.p.Y, f.w, 1) },
		"FillCircle":    func(f figure) { s.FillCircle(f.p.X, f.p.Y, f.w, 1) },
		"Ellipse":       func(f figure) { s.Ellipse(f.p.X, f.p.Y, f.w, f.h, 1) },
		"FillEllipse":   func(f figure) { s.FillEllipse(f.p.X, f.p.Y, f.w, f.h, 1) },
		"Arc":           func(f figure) { s.Arc(f.p.X, f.p.Y, f.w, f.a, f.b, 1) },
		"FillArc":       func(f figure) { s.FillArc(f.p.X, f.p.Y, f.w, f.a, f.b, 1) },
		"Sprite":        func(f figure) { s.Sprite(s.sprite, f.p.X, f.p.Y) },
		"stretched": func(f figure) {
			s.SpriteWith(s.sprite, f.p.X, f.p.Y, gfx.Options{Width: f.w, Height: f.h, FlipX: true})
		},
		"turned": func(f figure) {
			s.SpriteWith(s.sprite, f.p.X, f.p.Y, gfx.Options{Angle: f.a, Scale: f.b, Centered: true})
		},
		"pivoted":   func(f figure) { s.SpriteWith(s.sprite, f.p.X, f.p.Y, gfx.Options{Angle: 1, PivotX: f.a, PivotY: f.b}) },
		"NineSlice": func(f figure) { s.NineSlice(s.sprite, f.p.X, f.p.Y, f.w, f.h, f.h) },
		"Text":      func(f figure) { s.Text("Wild\nvole", f.p.X, f.p.Y, 1) },
		"TextWith": func(f figure) {
			s.TextWith("A wild vole", f.p.X, f.p.Y, 1, gfx.TextOptions{Scale: f.w, Wrap: f.h, LineGap: f.w, Outline: true, Align: gfx.AlignCenter})
		},
		"Gradient": func(f figure) {
			s.SetFill(gfx.RampGradient(f.p.X, f.p.Y, f.q.X, f.q.Y, 99))
			s.FillCircle(f.r.X, f.r.Y, f.w, 1)
		},
		"Tiled": func(f figure) { s.SetFill(gfx.Tiled(s.sprite, f.p.X, f.p.Y)); s.FillCircle(f.r.X, f.r.Y, f.w, 1) },
		"Map":   func(f figure) { s.Map(s.level, f.p.X, f.p.Y) },
		"TexturedTriangle": func(f figure) {
			s.TexturedTriangle(s.sprite, gfx.Vertex{X: f.p.X, Y: f.p.Y, Z: 1}, gfx.Vertex{X: f.q.X, Y: f.q.Y, U: f.a, Z: 2}, gfx.Vertex{X: f.r.X, Y: f.r.Y, V: 40, Z: f.b})
		},
		"Floor": func(f figure) {
			s.Translate(f.p.X, f.p.Y)
			s.Floor(s.level, gfx.Eye{X: f.a, Y: float64(f.w), Height: f.b, Angle: f.a, Horizon: f.h})
		},
	}
}

// dice give mostly tame numbers, and now and then one of the wild ones.
type dice struct {
	*rand.Rand
	wild []int
}

func (d dice) number() int {
	if d.IntN(3) > 0 {
		return d.IntN(100) - 10
	}
	return d.wild[d.IntN(len(d.wild))] ^ d.IntN(64) ^ -d.IntN(2)
}

func (d dice) float() float64 {
	if d.IntN(3) > 0 {
		return d.Float64() * 4
	}
	return []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300, 1e10, -1e10, 1e4, 1e-3, 1e-300, -1}[d.IntN(10)]
}

func (d dice) point() gfx.Point { return gfx.Point{X: d.number(), Y: d.number()} }

func (d dice) figure() figure {
	return figure{d.point(), d.point(), d.point(), d.number(), d.number(), d.float(), d.float()}
}

// A style is a drawing state, without its camera and clip.
type style struct {
	width         int
	scaleX, angle float64
	blended       bool
}

func (d dice) style() style {
	return style{[]int{1, d.number()}[d.IntN(2)], []float64{1, 1, d.float()}[d.IntN(3)], []float64{0, 0, d.float()}[d.IntN(3)], d.IntN(3) == 0}
}

func (s *studio) use(st style) {
	s.SetLineWidth(st.width)
	s.Rotate(st.angle)
	s.Scale(st.scaleX, math.Abs(st.scaleX))
	if st.blended {
		s.SetBlend(s.count)
	}
}

// eachPrimitive runs trials of a property, which returns what went wrong.
func eachPrimitive(t *testing.T, wild []int, property func(s *studio, d dice, draw func(figure)) string) {
	trials, _ := strconv.Atoi(flag.Lookup("trials").Value.String())
	s := newStudio()
	for name, draw := range s.primitives() {
		d := dice{rand.New(rand.NewPCG(1, 2)), wild}
		for range trials {
			if fault := property(s, d, draw); fault != "" {
				t.Errorf("%s: %s", name, fault)
				break
			}
		}
	}
}

func TestWildDrawingIsCroppedByTheClip(t *testing.T) {
	eachPrimitive(t, []int{1e4, 1e6, 1 << 31, 1e10, 1 << 40, 1e15, math.MaxInt}, func(s *studio, d dice, draw func(figure)) string {
		f, st, clip := d.figure(), d.style(), gfx.Box{X: d.number(), Y: d.number(), W: d.number(), H: d.number()}
		camera := []gfx.Point{{}, d.point(), f.p}[d.IntN(3)]
		whole := s.picture(func() { s.Camera(camera.X, camera.Y); s.use(st); draw(f) })
		for i := range whole {
			if !clip.Contains(i%wildWidth, i/wildWidth) {
				whole[i] = 0
			}
		}
		if slices.Equal(whole, s.picture(func() { s.Camera(camera.X, camera.Y); s.use(st); s.Clip(clip.X, clip.Y, clip.W, clip.H); draw(f) })) {
			return ""
		}
		return fmt.Sprintf("%+v in %+v, camera %v, clip %v", f, st, camera, clip)
	})
}

func TestWildDrawingIsCroppedByTheScreen(t *testing.T) {
	eachPrimitive(t, []int{1e4, 1e6, 1 << 31, 1e10}, func(s *studio, d dice, draw func(figure)) string {
		const dx, dy = 29, 17
		f, st := d.figure(), d.style()
		st.scaleX = min(max(st.scaleX, -100), 100) // which keeps the figure within ±2^40
		first, second := s.picture(func() { s.use(st); draw(f) }), s.picture(func() { s.Camera(dx, dy); s.use(st); draw(f) })
		for y := range wildHeight - dy {
			if !slices.Equal(first[(y+dy)*wildWidth+dx:][:wildWidth-dx], second[y*wildWidth:][:wildWidth-dx]) {
				return fmt.Sprintf("%+v in %+v", f, st)
			}
		}
		return ""
	})
}

func TestAFarCameraShowsTheSame(t *testing.T) {
	eachPrimitive(t, []int{1e4, 1e6, 1 << 31, 1e10}, func(s *studio, d dice, draw func(figure)) string {
		f, st, by := d.figure(), d.style(), d.point()
		want := s.picture(func() { s.use(st); draw(f) })
		if !slices.Equal(want, s.picture(func() { s.Camera(by.X, by.Y); s.Translate(by.X, by.Y); s.use(st); draw(f) })) {
			return fmt.Sprintf("%+v in %+v, translated by %v", f, st, by)
		}
		st.scaleX, st.angle = 1, 0
		want = s.picture(func() { s.use(st); draw(f) })
		if !slices.Equal(want, s.picture(func() { s.Camera(by.X, by.Y); s.use(st); draw(f.moved(by)) })) {
			return fmt.Sprintf("%+v in %+v, moved by %v", f, st, by)
		}
		return ""
	})
}

// What reaches to the ends of int shows as the same figure does that only reaches off the screen.
func TestTheEndsOfInt(t *testing.T) {
	s := newStudio()
	for name, draw := range map[string]func(far int){
		"sloping line": func(far int) { s.Line(5, 7, 5+far/3*3, 7+far/3, 1) },
		"steep line":   func(far int) { s.Line(50-far/7, 60-far/7*7, 50, 60, 1) },
		"level line":   func(far int) { s.Line(-far, 20, far, 20, 1) },
		"diagonal":     func(far int) { s.Line(-far, 9-far, far, 9+far, 1) },
		"missing line": func(far int) { s.Line(-far, far/2, far/2, -far, 1) },
		"path":         func(far int) { s.Path([]gfx.Point{at(5+far/3*3, 7+far/3), at(5, 7), at(5+far/5, 7+far/5*5)}, 1) },
		"triangle":     func(far int) { s.FillTriangle(5, 7, 5+far/4*4, 7+far/4, 5+far/2, 7+far/2*2, 1) },
		"half plane":   func(far int) { s.FillTriangle(-far, 30, far, 30, 0, far, 1) },
		"polygon": func(far int) {
			s.FillPolygon([]gfx.Point{at(5, 7), at(5+far/4*4, 7+far/4), at(far, far), at(-far/2, far), at(5-far/2, 7+far/2)}, 1)
		},
		"rect":         func(far int) { s.Rect(40-far, 30-far, far, far, 1) },
		"round rect":   func(far int) { s.FillRoundRect(40-far, 30-far, far, far, 9, 1) },
		"circle":       func(far int) { s.Circle(far, 30, far-40, 1) },
		"disc":         func(far int) { s.FillCircle(30, -far, far+40, 1) },
		"distant disc": func(far int) { s.FillCircle(far, 30, far/2, 1) },
		"distant pie":  func(far int) { s.FillArc(30, far, far/2, 0, 6, 1) },
		"band":         func(far int) { s.FillEllipse(30, 30, far, 9, 1) },
		"nine-slice":   func(far int) { s.NineSlice(s.sprite.Part(0, 0, 7, 7), 40-far, 30-far, far, far, 3) },
	} {
		for _, width := range []int{1, 5} {
			want := s.picture(func() { s.SetLineWidth(width); draw(1 << 28) })
			for _, far := range []int{1e10, 1e13, 1e16, math.MaxInt - 100} {
				if !slices.Equal(s.picture(func() { s.SetLineWidth(width); draw(far) }), want) {
					t.Errorf("%s, %d wide, reaching to %d", name, width, far)
				}
			}
		}
	}
}

func TestFarGradients(t *testing.T) {
	s := newStudio()
	for _, test := range []struct {
		from, to int
		want     gfx.Color
	}{{-1e10, -1e10 + 9, 110}, {1e10, 1e10 + 9, 10}, {-1e9, 9e9, 20}, {-3e11, 1e11, 85}} {
		got := s.picture(func() { s.SetFill(gfx.RampGradient(test.from, 0, test.to, 0, 110)); s.FillRect(0, 0, 99, 99, 10) })
		if slices.Min(got) < test.want-1 || slices.Max(got) > test.want+1 {
			t.Errorf("from %d to %d shows colours %d to %d, not %d", test.from, test.to, slices.Min(got), slices.Max(got), test.want)
		}
	}
}

// A solid map covers the screen however far it has been scrolled, turned and scaled.
func TestFarMapsHaveNoHoles(t *testing.T) {
	s := newStudio()
	tile := s.NewTile(gfx.TileSpec{Sprite: s.NewSprite(4, 4, slices.Repeat([]gfx.Color{1}, 16))})
	solid := s.NewMap(gfx.LayerSpec{Columns: 1, Rows: 1, TileWidth: 4, TileHeight: 4, Tiles: []gfx.Tile{tile}, LayerOptions: gfx.LayerOptions{WrapX: true, WrapY: true}})
	for _, far := range []int{1e5, 1e7, 1e10} {
		for _, st := range []style{{1, 1, 0.4, false}, {1, 1.7, 0, false}, {1, 0.7, 3, false}, {1, 0.1, 5, false}} {
			if slices.Min(s.picture(func() { s.Camera(far, -far/3); s.use(st); s.Map(solid, 0, 0) })) == 0 {
				t.Errorf("at %d in %+v", far, st)
			}
		}
	}
}

func TestWildMoves(t *testing.T) {
	s, d := newStudio(), dice{rand.New(rand.NewPCG(1, 2)), []int{1e4, 1e10, math.MaxInt}}
	for range 500 {
		box, by := gfx.Box{X: d.number(), Y: d.number(), W: d.number(), H: d.number()}, d.point()
		to, _ := s.Move(s.level, box, by.X, by.Y, gfx.Flags(d.IntN(3)))
		if moved := to.X - box.X; moved < min(by.X, 0) || moved > max(by.X, 0) || to.X < box.X != (moved < 0) {
			t.Fatalf("%v moved by %v is %v", box, by, to)
		}
	}
}
