package gfx

import (
	"slices"
	"strings"
	"testing"
)

// pair returns a queued canvas and the host that serves it.
func pair(c *Chip) (cart, host *Canvas) {
	host = c.Canvas()
	return c.QueuedCanvas(func() { host.RunQueue(nil) }), host
}

// One long program, which fills the queue many times and changes what queued
// commands read, leaves the same chip either way.
func TestQueuedDrawingKeepsProgramOrder(t *testing.T) {
	f := newFixture(t)
	direct := f.copyOfChip().Canvas()
	queued, _ := pair(f.copyOfChip())
	calls, names := f.calls(), f.callNames()
	for range *trials * 20 {
		p, c, sp, st := f.point(), f.color(), pick(f, f.sprites...), f.setting(f.oneIn(4))
		layer, k := pick(f, f.maps...).Layer(0), calls[pick(f, names...)]()
		step := pick(f,
			k.draw, k.draw, k.draw, k.draw,
			func(s *Canvas) { s.Reset(); st.apply(s) },
			func(s *Canvas) { s.SetPixel(p.X, p.Y, c+s.Pixel(p.Y, p.X)) },
			func(s *Canvas) { s.Pixels(func(pix []Color, stride int) { pix[stride+9] += pix[int(c)] }) },
			func(s *Canvas) { s.SetTile(layer, 0, 0, Tile(c%50)) },
			func(s *Canvas) { s.Layer(layer, p.X, p.Y); s.SetTile(layer, 0, 0, Tile(c%50)) },
			func(s *Canvas) { s.SetLayerOptions(layer, LayerOptions{OffsetX: p.X}) },
			func(s *Canvas) { s.SetTable(1, func(from Color) Color { return from ^ c }) },
			func(s *Canvas) { s.Capture(sp, p.X, p.Y) },
			func(s *Canvas) { s.DrawInto(sp, func() { k.draw(s) }) },
			func(s *Canvas) {
				temporary := s.NewSprite(2, 1, []Color{c, c})
				for i := range int(c) * 3 {
					s.Sprite(temporary, i, p.Y)
					s.SetPixel(i, p.Y, Color(i))
				}
				s.FreeSprite(temporary)
			},
		)
		step(direct)
		step(queued)
	}
	if a, b := direct.Chip(), queued.Chip(); a.Screen != b.Screen || a.SpriteRAM != b.SpriteRAM || a.state != b.state {
		t.Error("the chips differ")
	}
}

func TestSetTileWaitsOnlyForMaps(t *testing.T) {
	f := newFixture(t)
	s, _ := pair(f.chip)
	level := f.maps[0]
	for name, test := range map[string]struct {
		draw  func()
		waits bool
	}{
		"sprite": {func() { s.Sprite(f.sprites[0], 0, 0) }, false},
		"map":    {func() { s.Map(level, 0, 0) }, true},
		"floor":  {func() { s.Floor(level, Eye{Height: 9}) }, true},
	} {
		s.Flush()
		test.draw()
		s.SetTile(level.Layer(0), 0, 0, s.Tile(level.Layer(0), 0, 0)^1)
		if (f.chip.queued == 0) != test.waits {
			t.Errorf("after a %s, %d slots are queued", name, f.chip.queued)
		}
	}
}

func TestLongestCommandsFitTheQueue(t *testing.T) {
	points := make([]Point, MaxPoints)
	for i := range points {
		points[i] = Point{i / 12, i * i % 240}
	}
	long := strings.Repeat("é", 3000)
	draw := func(s *Canvas) *Chip {
		s.Chip().PowerOn()
		s.SetPixel(0, 0, 0)
		s.FillPolygon(points, 1)
		s.Path(points, 2)
		s.Text("i"+long, 100-s.TextWidth("i"+long), 5, 3)
		return s.Chip()
	}
	queued, _ := pair(new(Chip))
	want := new(Chip).Canvas()
	draw(want).Screen = [Width * Height]Color{}
	want.FillPolygon(points, 1)
	want.Path(points, 2)
	want.Text(long[:60], 100-want.TextWidth(long[:60]), 5, 3)
	if draw(queued).Screen != want.chip.Screen {
		t.Error("the screens differ")
	}
	if err := Try(func() { queued.Path(append(points, Point{}), 1) }); err == nil {
		t.Error("too many points are accepted")
	}
}

// slowCommands are the most work that one command can be, when drawn into all of sprite RAM.
func slowCommands(s *Canvas) map[string]func() {
	all := spriteAt(0, 0, SpriteRAMSide, SpriteRAMSide)
	blend := s.NewBlend(testBlend)
	m := s.NewMap(LayerSpec{Columns: 1, Rows: 1, TileWidth: 4, TileHeight: 4, Tiles: []Tile{s.NewTile(TileSpec{Sprite: all})}, LayerOptions: LayerOptions{WrapX: true, WrapY: true}})
	font := s.NewFont(FontSpec{LineHeight: 1, Glyphs: []Glyph{{Rune: 'a', W: 255, H: 255, Pix: slices.Repeat([]uint8{0, 1}, 255*128)[:255*255]}}})
	zigzag := make([]Point, MaxPoints)
	for i := range zigzag {
		zigzag[i] = Point{i / 4, i % 2 * 1024}
	}
	return map[string]func(){
		"sprite":     func() { s.SetBlend(blend); s.SpriteWith(all, 0, 0, Options{Angle: 0.1}) },
		"map":        func() { s.Map(m, 0, 0) },
		"zoomed map": func() { s.Scale(9, 9); s.Map(m, 0, 0) },
		"shrunk map": func() { s.Scale(0.01, 0.01); s.Map(m, 0, 0) },
		"floor":      func() { s.Floor(m, Eye{Height: 9999, Angle: 1}) },
		"text": func() {
			s.Rotate(0.1)
			s.SetBlend(blend)
			s.TextWith(strings.Repeat("a", 500), 0, 0, 1, TextOptions{Font: font, Scale: 4})
		},
		"plain text": func() {
			s.TextWith(strings.Repeat("a", 500), 0, 0, 1, TextOptions{Font: font, Bold: true, Outline: true})
		},
		"wide path": func() { s.SetLineWidth(5000); s.Path(zigzag, 1) },
		"polygon":   func() { s.SetFill(Gradient(0, 0, 999, 999, 9)); s.FillPolygon(zigzag, 1) },
		"flood":     func() { s.SetFill(Dither(0)); s.FloodFill(0, 0, 1) },
		"perspective": func() {
			s.TexturedTriangle(all, Vertex{Z: 1}, Vertex{X: 3000, U: 1e5, Z: 2}, Vertex{Y: 3000, V: 1e5, Z: 3})
		},
	}
}

func TestRunQueueStopsWhenAsked(t *testing.T) {
	c := new(Chip)
	c.PowerOn()
	cart, host := pair(c)
	for name, draw := range slowCommands(cart) {
		polls := 0
		cart.run = func() { host.RunQueue(func() bool { polls++; return true }) }
		cart.DrawInto(spriteAt(0, 0, SpriteRAMSide, SpriteRAMSide), func() {
			for polls == 0 {
				draw()
			}
		})
		cart.Chip().BeginTick(0)
		if c.queued != 0 || slices.Max(host.blitter.mask.words)|slices.Max(host.blitter.seeds.words) != 0 {
			t.Errorf("%s: stopping leaves something behind", name)
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	f := newFixture(t)
	queued, direct := pair(f.chip)
	for name, next := range f.calls() {
		for range 10 {
			k, st := next(), f.setting(f.oneIn(2))
			for _, s := range []*Canvas{queued, direct} {
				// The average is rounded down, which leaves out what the runtime allocates meanwhile.
				if n := testing.AllocsPerRun(5, func() { st.apply(s); k.draw(s); s.FloodFill(0, 0, 1); s.Chip().BeginTick(0) }); n != 0 {
					t.Fatalf("%s allocates %v times", name, n)
				}
			}
		}
	}
}

func TestStateStack(t *testing.T) {
	s := new(Chip).PowerOn().Surface(200, 200)
	area := func(set func()) int {
		return len(drawn(s, func(s *Canvas) { set(); s.Clear(1) }))
	}
	for name, test := range map[string]struct {
		set  func()
		want int
	}{
		"a clip replaces the last":   {func() { s.Clip(0, 0, 5, 5); s.Clip(0, 0, 9, 9) }, 81},
		"clips nest":                 {func() { s.Clip(0, 0, 5, 5); s.Push(); s.Clip(2, 2, 9, 9) }, 9},
		"NoClip goes to the outer":   {func() { s.Clip(0, 0, 5, 5); s.Push(); s.Clip(0, 0, 1, 1); s.NoClip() }, 25},
		"Pop restores":               {func() { s.Clip(0, 0, 5, 5); s.Push(); s.Reset(); s.Pop() }, 25},
		"a spare Pop does nothing":   {func() { s.Clip(0, 0, 5, 5); s.Pop() }, 25},
		"the camera leaves the clip": {func() { s.Camera(99, 99); s.Clip(0, 0, 5, 5) }, 25},
		"a tick starts afresh":       {func() { s.Clip(0, 0, 5, 5); s.Push(); s.Chip().BeginTick(1); s.Pop() }, 40000},
		"too many pushes still pair up": {func() {
			for i := range 2 * MaxPushes {
				s.Clip(0, 0, 200-i, 1)
				s.Push()
			}
			for range 2*MaxPushes - 1 {
				s.Pop()
			}
		}, 199},
	} {
		if got := area(test.set); got != test.want {
			t.Errorf("%s: %d pixels, not %d", name, got, test.want)
		}
	}
}

// The blitter keeps its view between commands, which a restored snapshot must not outwit.
func TestCanvasFollowsAChangedChip(t *testing.T) {
	c := new(Chip)
	c.PowerOn()
	s := c.Canvas()
	sp := s.NewSprite(1, 1, []Color{7})
	s.Camera(-5, 0)
	snapshot := *c
	s.Camera(0, 0)
	s.Sprite(sp, 0, 0)
	*c = snapshot
	s.Sprite(sp, 0, 0)
	if c.Screen[0] != 0 || c.Screen[5] != 7 {
		t.Error("the sprite ignored the restored camera")
	}
}
