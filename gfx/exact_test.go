package gfx

import (
	flags "flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var trials = flags.Int("trials", 150, "random calls of each kind in the property tests")

// A setting is a random drawing state, with its reference.
type setting struct {
	camera, origin Point
	clip           Box
	scaleX, scaleY float64
	angle          float64
	fill           Fill
	shade          shader
	blend          Blend
	combine        func(over, under Color) Color
}

func (f *fixture) setting(transformed bool) setting {
	st := setting{clip: Box{0, 0, 1000, 1000}, scaleX: 1, scaleY: 1, shade: solid, combine: func(over, _ Color) Color { return over }}
	if f.oneIn(2) {
		st.camera = Point{f.between(-20, 20), f.between(-20, 20)}
	}
	if f.oneIn(2) {
		st.clip = Box{f.between(-9, 40), f.between(-9, 30), f.IntN(120), f.IntN(80)}
	}
	switch f.IntN(8) {
	case 0:
		st.blend, st.combine = f.blend, testBlend
	case 1:
		st.blend, st.combine = Shade(1), func(_, under Color) Color { return f.tables[1](under) }
	}
	if transformed {
		st.origin, st.angle = Point{f.IntN(testWidth), f.IntN(testHeight)}, pick(f, 0, f.Float64()*7, math.Pi/2)
		st.scaleX, st.scaleY = pick(f, 1, 2, -1, 3.0), pick(f, 1, 2, -2.0)
		if st.angle != 0 {
			st.scaleX = pick(f, st.scaleX, 0.75)
		}
	} else if f.oneIn(3) {
		st.fill, st.shade = f.randomFill()
	}
	return st
}

func (st *setting) apply(s *Canvas) {
	s.Camera(st.camera.X, st.camera.Y)
	s.Clip(st.clip.X, st.clip.Y, st.clip.W, st.clip.H)
	s.Translate(st.origin.X, st.origin.Y)
	s.Rotate(st.angle)
	s.Scale(st.scaleX, st.scaleY)
	s.SetFill(st.fill)
	s.SetBlend(st.blend)
}

// result returns what the reference leaves at a point of the surface.
func (st *setting) result(k *call, x, y float64, under Color) Color {
	x, y = x+float64(st.camera.X-st.origin.X), y+float64(st.camera.Y-st.origin.Y)
	if st.angle != 0 {
		sin, cos := math.Sincos(st.angle)
		x, y = x*cos+y*sin, y*cos-x*sin
	}
	k.at(x/st.scaleX, y/st.scaleY, func(c Color, drawn bool) {
		if drawn && k.fills {
			c, drawn = st.shade(floor(x), floor(y), c)
		}
		if drawn {
			under = st.combine(c, under)
		}
	})
	return under
}

// allows reports whether the reference gives a colour at a pixel's centre, or within the call's slack of it.
func (st *setting) allows(k *call, x, y int, under, got Color) bool {
	if x < st.clip.X || y < st.clip.Y || x >= st.clip.X+st.clip.W || y >= st.clip.Y+st.clip.H {
		return got == under
	}
	// Near a floor's horizon a whole texel is a sliver of the slack, so the last grids are finer, and nearer the centre.
	for _, grid := range [...]struct{ steps, divisions int }{{0, 1}, {1, 1}, {12, 12}, {12, 144}, {12, 1728}} {
		steps, step := grid.steps, k.slack/float64(grid.divisions)
		for i := range (2*steps + 1) * (2*steps + 1) {
			dx, dy := float64(i%(2*steps+1)-steps)*step, float64(i/(2*steps+1)-steps)*step
			if st.result(k, float64(x)+0.5+dx, float64(y)+0.5+dy, under) == got {
				return true
			}
		}
	}
	return false
}

func (f *fixture) background(colors int) []Color {
	pix := make([]Color, testWidth*testHeight)
	for i := range pix {
		pix[i] = Color(f.IntN(colors))
	}
	return pix
}

// eachTrial runs a check on seeded random calls of every kind.
func (f *fixture) eachTrial(t *testing.T, check func(t *testing.T, k call)) {
	calls := f.calls()
	for _, name := range f.callNames() {
		t.Run(name, func(t *testing.T) {
			for seed := 0; seed < *trials && !t.Failed(); seed++ {
				f.Rand = rand.New(rand.NewPCG(uint64(seed), 7))
				k := calls[name]()
				k.about = fmt.Sprint("seed ", seed, ": ", k.about)
				check(t, k)
			}
		})
	}
}

func TestEveryPathMatchesTheReference(t *testing.T) {
	f := newFixture(t)
	paths, background := f.paths(testWidth, testHeight), f.background(256)
	f.eachTrial(t, func(t *testing.T, k call) {
		st := f.setting(k.transforms && f.oneIn(3))
		if st.angle != 0 || st.scaleX != 1 || st.scaleY != 1 {
			k.slack = 0.03 * float64(flag(st.angle != 0 || k.slack > 0))
			k.slack += 1e-6 // ties go the other way in a mirror
		}
		draw := func(s *Canvas) { st.apply(s); k.draw(s) }
		first := render(paths[0].Canvas, background, draw)
		for _, p := range paths[1:] {
			if !slices.Equal(render(p.Canvas, background, draw), first) {
				t.Errorf("%s: %s differs from %s under %+v", k.about, p.name, paths[0].name, st)
			}
		}
		for i, got := range first {
			if x, y := i%testWidth, i/testWidth; !st.allows(&k, x, y, background[i], got) {
				t.Fatalf("%s: pixel %d, %d is %d, not %d, under %+v", k.about, x, y, got, st.result(&k, float64(x)+0.5, float64(y)+0.5, background[i]), st)
			}
		}
	})
}

// Under any transform, the small surface with its clip shows exactly a crop of a
// larger one whose camera is elsewhere.
func TestClippedDrawingIsACrop(t *testing.T) {
	const margin = 70
	f := newFixture(t)
	small, large := f.chip.Surface(testWidth, testHeight), f.chip.Surface(testWidth+2*margin, testHeight+2*margin)
	f.eachTrial(t, func(t *testing.T, k call) {
		st := f.setting(f.oneIn(2))
		st.fill, _ = f.randomFill()
		st.scaleX, st.scaleY = st.scaleX*pick(f, 1, 1, 0.7), st.scaleY*pick(f, 1, 1, 1.3)
		got := render(small, nil, func(s *Canvas) { st.apply(s); k.draw(s) })
		clip, whole, shift := st.clip, large, margin
		if k.viewed {
			whole, shift = small, 0
		}
		st.clip, st.camera = Box{0, 0, 1000, 1000}, Point{st.camera.X - shift, st.camera.Y - shift}
		all := render(whole, nil, func(s *Canvas) { st.apply(s); k.draw(s) })
		for i, c := range got {
			x, y, want := i%testWidth, i/testWidth, Color(0)
			if clip.Contains(x, y) {
				want = all[(y+shift)*whole.screen.w+x+shift]
			}
			if c != want {
				t.Fatalf("%s: pixel %d, %d is %d, not %d, in %v under %+v", k.about, x, y, c, want, clip, st)
			}
		}
	})
}

// Drawing in a sprite gives the pixels of drawing on a surface, and touches no other sprite.
func TestDrawIntoMatchesASurface(t *testing.T) {
	f := newFixture(t)
	sheet := f.chip.Canvas().NewSprite(testWidth+2, testHeight+2, nil)
	surface, paths := f.chip.Surface(testWidth, testHeight), f.paths(testWidth, testHeight)
	f.eachTrial(t, func(t *testing.T, k call) {
		st, p := f.setting(f.oneIn(4)), pick(f, paths...)
		want := make([]Color, sheet.Width()*sheet.Height())
		for i, c := range render(surface, nil, func(s *Canvas) { st.apply(s); k.draw(s) }) {
			want[(i/testWidth+1)*sheet.Width()+i%testWidth+1] = c
		}
		screen := render(p.Canvas, nil, func(s *Canvas) {
			s.DrawInto(sheet, func() { s.Clear(0) })
			s.DrawInto(sheet.Part(1, 1, testWidth, testHeight), func() { st.apply(s); k.draw(s) })
		})
		if !slices.Equal(p.SpritePixels(sheet), want) || slices.Max(screen) != 0 {
			t.Errorf("%s: %s differs under %+v", k.about, p.name, st)
		}
	})
}

func TestFloodFillMatchesTheReference(t *testing.T) {
	f := newFixture(t)
	paths := f.paths(testWidth, testHeight)
	for range *trials {
		background, st, c := f.background(256), f.setting(false), pick(f, 0, f.color())
		for i := range background { // near the share at which a region is most tangled
			background[i] = Color(flag(background[i] > 160))
		}
		start := Point{f.IntN(testWidth), f.IntN(testHeight)}
		taken := floodRegion(background, st.clip, start)
		k := shape(nil, func(x, y int) bool { return taken[Point{x - st.camera.X, y - st.camera.Y}] }, c, true)
		p := pick(f, paths...)
		for i, got := range render(p.Canvas, background, func(s *Canvas) {
			st.apply(s)
			s.FloodFill(start.X+st.camera.X, start.Y+st.camera.Y, c)
		}) {
			if !st.allows(&k, i%testWidth, i/testWidth, background[i], got) {
				t.Fatalf("%s: from %v, pixel %d, %d is wrong under %+v", p.name, start, i%testWidth, i/testWidth, st)
			}
		}
	}
}
