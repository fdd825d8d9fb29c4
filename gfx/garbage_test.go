package gfx

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"
)

func chipBytes(c *Chip) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(c)), ChipSize) }

// wild returns a number that is likely to upset something.
func (f *fixture) wild() int {
	edge := 1 << f.IntN(64)
	return pick(f, f.between(-50, 150), f.between(-50, 150), 0, -1, edge, -edge, edge-1, f.IntN(1<<20), int(f.Uint64()), math.MaxInt-f.IntN(3)*f.IntN(50), math.MinInt+f.IntN(3)*f.IntN(50))
}

// wildSprite has any bits, short of a top byte that a queue would take for another opcode.
func (f *fixture) wildSprite() Sprite {
	sp := Sprite(f.wild())
	if sp.inROM() {
		return sp
	}
	return sp & (1<<56 - 1)
}

func (f *fixture) wildFloat() float64 {
	return pick(f, 0, 0, 1, f.Float64()*8-4, f.Float64()*8-4, float64(f.wild()), 1/float64(f.wild()), math.NaN(), math.Inf(1), math.Inf(-1), 1e300)
}

// wildCall returns any call of the API with any numbers.
func (f *fixture) wildCall() func(*Canvas) {
	x, y, a, b, c, d := f.wild(), f.wild(), f.wild(), f.wild(), f.wild(), f.wild()
	p, q, r := f.wildFloat(), f.wildFloat(), f.wildFloat()
	color, points := f.color(), []Point{{x, y}, {a, b}, {c, d}, {y, a}}
	sp, m := pick(f, pick(f, f.sprites...), pick(f, f.sprites...), f.wildSprite()), pick(f, pick(f, f.maps...), Map(f.wild())&(1<<20-1))
	fill := pick(f, Fill{}, Dither(p), Gradient(x, y, a, b, color), RampGradient(x, y, a, b, color), Tiled(sp, x, y))
	options := Options{FlipX: a&1 != 0, Centered: b&1 != 0, Swap: Table(c & 1), Scale: p, Angle: q, PivotX: r, Width: pick(f, 0, d), Outline: d&1 != 0}
	slanted := f.slantedSpec()
	slanted.Tiles = slices.Repeat([]Tile{Tile(1 + f.IntN(99))}, slanted.Columns*slanted.Rows)
	return pick(f,
		func(s *Canvas) { s.SetPixel(x, y, color+s.Pixel(a, b)) },
		func(s *Canvas) { s.Line(x, y, a, b, color) },
		func(s *Canvas) { s.RoundRect(x, y, a, b, c, color) },
		func(s *Canvas) { s.FillRect(x, y, a, b, color) },
		func(s *Canvas) { s.FillRoundRect(x, y, a, b, c, color) },
		func(s *Canvas) { s.Ellipse(x, y, a, b, color) },
		func(s *Canvas) { s.FillCircle(x, y, a, color) },
		func(s *Canvas) { s.FillArc(x, y, a, p, q, color) },
		func(s *Canvas) { s.FillTriangle(x, y, a, b, c, d, color) },
		func(s *Canvas) { s.Polygon(points, color) },
		func(s *Canvas) { s.FillPolygon(points, color) },
		func(s *Canvas) { s.FloodFill(x, y, color) },
		func(s *Canvas) { s.Sprite(sp, x, y) },
		func(s *Canvas) { s.Sprite(sp.Part(a, b, c, d), x, y) },
		func(s *Canvas) { s.SpriteWith(sp, x, y, options) },
		func(s *Canvas) { s.NineSlice(sp, x, y, a, b, c) },
		func(s *Canvas) { s.Animate(Animation(a), x, y) },
		func(s *Canvas) { s.Map(m, x, y) },
		func(s *Canvas) {
			s.SetLayerOptions(m.Layer(0), LayerOptions{WrapX: true, WrapY: true, OffsetX: a, LagX: p})
		},
		func(s *Canvas) { s.SetTile(m.Layer(0), x, y, s.Tile(m.Layer(1), a, b)) },
		func(s *Canvas) { s.Floor(m, Eye{p, q, r, p, y, q}) },
		func(s *Canvas) {
			s.TexturedTriangle(sp, Vertex{x, y, p, q, r}, Vertex{a, b, 0, r, 1}, Vertex{c, d, q, 0, 2})
		},
		func(s *Canvas) {
			s.TextWith("a語\nb c", x, y, color, TextOptions{Font: Font(a), Scale: b, Wrap: c, LineGap: d, Outline: true})
		},
		func(s *Canvas) { s.Capture(sp, x, y) },
		func(s *Canvas) {
			s.DrawInto(sp, func() { s.SpriteWith(sp, x, y, options); s.Sprite(sp, a, b); s.Map(m, c, d) })
		},
		func(s *Canvas) {
			m := s.NewMap(slanted)
			s.SetLayerOptions(m.Layer(0), LayerOptions{WrapX: true, OffsetX: c, LagY: p})
			s.Map(m, x, y)
			column, row := s.CellAt(m.Layer(0), a, b)
			box, _ := s.Move(m, s.CellBox(m.Layer(0), column, row), c, d, Solid)
			s.SetPixel(box.X, box.Y, color)
			s.FreeMap(m)
		},
		func(s *Canvas) { s.ScrollRows(x, a, Edges(b), func(i int) int { return c + i*d }) },
		func(s *Canvas) { s.ScrollColumns(x, a, Edges(b), func(i int) int { return c + i*d }) },
		func(s *Canvas) {
			s.TintRows(y, a, RGB{}, p)
			s.SetRowColor(x, color, RGB{})
			s.UseRowPalette(b, c, Palette{})
		},
		func(s *Canvas) { s.Darken(Darkness(color), Lamp{x, y, a, p}, Lamp{b, c, d, 0}) },
		func(s *Canvas) { s.Camera(x, y) },
		func(s *Canvas) { s.Clip(x, y, a, b) },
		func(s *Canvas) { s.Translate(x, y) },
		func(s *Canvas) { s.Scale(p, q) },
		func(s *Canvas) { s.Rotate(p) },
		func(s *Canvas) { s.SetLineWidth(a) },
		func(s *Canvas) { s.SetFill(fill) },
		func(s *Canvas) { s.SetBlend(Blend(a)) },
		(*Canvas).Push, (*Canvas).Pop, (*Canvas).Reset,
	)
}

func TestAnyNumbersDrawTheSameOnEveryPath(t *testing.T) {
	f := newFixture(t)
	paths := f.paths(testWidth, testHeight)
	for seed := range uint64(*trials * 60) {
		f.Rand = rand.New(rand.NewPCG(seed, 2))
		calls := []func(*Canvas){f.wildCall(), f.wildCall(), f.wildCall(), f.wildCall(), f.wildCall(), f.wildCall()}
		var first []Color
		for i, p := range paths {
			got := render(p.Canvas, nil, func(s *Canvas) {
				for _, call := range calls {
					call(s)
				}
			})
			if i == 0 {
				first = got
			} else if !slices.Equal(got, first) || seed%50 == 49 && p.chip.SpriteRAM != paths[0].chip.SpriteRAM {
				t.Fatalf("seed %d: %s differs from %s", seed, p.name, paths[0].name)
			}
		}
	}
}

// rasterCall returns a call that only queues, of those that the reference renderer doesn't know.
func (f *fixture) rasterCall() func(*Canvas) {
	p, n, sp := f.point(), f.IntN(300), pick(f, f.sprites...)
	return pick(f,
		func(s *Canvas) { s.ScrollRows(p.Y, n, Edges(n&1), func(y int) int { return y - p.X }) },
		func(s *Canvas) { s.ScrollColumns(p.X, n, Edges(n&1), func(x int) int { return x - p.Y }) },
		func(s *Canvas) { s.TintRows(p.Y, n, RGB{}, 0.5); s.SetRowColor(n, 1, RGB{}) },
		func(s *Canvas) { s.Darken(1, Lamp{p.X, p.Y, n, 0}, Lamp{p.Y, p.X, 9, 0.5}) },
		func(s *Canvas) { s.SpriteWith(sp, p.X, p.Y, Options{Outline: true, Angle: float64(n % 2)}) },
	)
}

type guardedChip struct {
	before [1 << 16]byte
	Chip
	after [1 << 16]byte
}

// A garbler queues real drawing, then spoils the chip before the host runs it.
type garbler struct {
	*fixture
	guarded    *guardedChip
	host, cart *Canvas
	makers     []func() call
}

func newGarbler(t testing.TB) *garbler {
	g := &garbler{fixture: newFixture(t)}
	g.guarded = new(guardedChip)
	g.host = g.guarded.Canvas()
	g.cart = g.guarded.QueuedCanvas(func() { g.host.RunQueue(nil) })
	for _, name := range g.callNames() {
		g.makers = append(g.makers, g.calls()[name])
	}
	return g
}

// run spoils some words at random, and then writes patch, in groups of an offset
// of two bytes and a value, over the state and the start of the queue.
func (g *garbler) run(t *testing.T, seed uint64, patch []byte) {
	g.Rand = rand.New(rand.NewPCG(seed, 3))
	c := &g.guarded.Chip
	*c = *g.chip
	for i := range 8 {
		c.layers[3*i].layout = Layout(g.IntN(7))
	}
	for range 12 {
		g.Rand = rand.New(rand.NewPCG(g.Uint64(), 4))
		c.BeginTick(0)
		st := g.setting(g.oneIn(2))
		st.apply(g.cart)
		g.cart.Flush()
		for range 6 {
			pick(g.fixture, g.makers...)().draw(g.cart)
		}
		for range 3 {
			g.rasterCall()(g.cart)
		}
		regions := [][2]uintptr{
			{unsafe.Offsetof(c.registers), 16 + unsafe.Sizeof(c.state)}, {unsafe.Offsetof(c.queue), uintptr(c.queued+1) * slotSize},
			{unsafe.Offsetof(c.layers), 24 * unsafe.Sizeof(layerEntry{})}, {unsafe.Offsetof(c.tiles), 120 * unsafe.Sizeof(tileEntry{})},
			{unsafe.Offsetof(c.fonts), 32}, {unsafe.Offsetof(c.glyphs), 64}, {unsafe.Offsetof(c.frames), 48}, {unsafe.Offsetof(c.rowPalettePage), 4},
		}
		for range g.IntN(40) {
			region, value := regions[pick(g.fixture, 0, 1, 1, 1, g.IntN(len(regions)), 2)], g.wild()
			size := 1 << g.IntN(4)
			copy(chipBytes(c)[int(region[0])+g.IntN(int(region[1]))&-size:][:size], unsafe.Slice((*byte)(unsafe.Pointer(&value)), 8))
		}
		for group := range slices.Chunk(patch, 3) {
			if len(group) == 3 {
				region := regions[group[0]>>7]
				chipBytes(c)[region[0]+(uintptr(group[0])<<8|uintptr(group[1]))%region[1]] = group[2]
			}
		}
		polls, rest := 0, chipBytes(c)[unsafe.Offsetof(c.undo):][:1<<16]
		cells, restBefore := slices.Clone(c.cells[:1<<14]), slices.Clone(rest)
		g.host.RunQueue(func() bool { polls++; return polls > 2 })
		// The rows' palettes may lie anywhere in map RAM.
		if kept := min(int(c.rowPalettePage)*pageCells, len(cells)); !bytes.Equal(rest, restBefore) || !slices.Equal(c.cells[:kept], cells[:kept]) {
			t.Fatalf("seed %d: the blitter wrote past sprite RAM", seed)
		}
		_ = c.Palettes()[len(c.Palettes())-1][255]
	}
	if g.guarded.before != [1 << 16]byte{} || g.guarded.after != [1 << 16]byte{} || c.Palette != g.chip.Palette {
		t.Fatalf("seed %d: the blitter wrote outside the screen and sprite RAM", seed)
	}
}

func TestGarbledChip(t *testing.T) {
	g := newGarbler(t)
	for seed := range uint64(*trials) {
		g.run(t, seed, nil)
	}
}

func FuzzGarbledChip(f *testing.F) {
	g := newGarbler(f)
	f.Add(uint64(1), []byte{0x80, 0, 1, 0, 40, 0xff})
	f.Fuzz(g.run)
}

func TestChipOfRandomBytes(t *testing.T) {
	c := new(Chip)
	host, random := c.Canvas(), rand.NewChaCha8([32]byte{})
	for range 10 {
		_, _ = random.Read(chipBytes(c))
		for i := range c.queue {
			c.queue[i].head &^= 0xfffc00c0 // so that most opcodes exist and most commands are short
		}
		polls := 0
		host.RunQueue(func() bool { polls++; return polls > 5 })
		if c.queued != 0 {
			t.Fatal("the queue isn't empty")
		}
	}
}
