package gfx

import (
	"math/rand/v2"
	"slices"
	"testing"

	"vole/gfx/internal/font"
	"vole/gfx/internal/kernel"
)

// The property tests draw on a small surface of awkward size.
const testWidth, testHeight = 101, 67

// A fixture is a chip full of random things to draw, and what they were made from.
type fixture struct {
	*rand.Rand
	chip    *Chip
	sprites []Sprite
	tables  map[Table]func(Color) Color
	blend   Blend
	tiles   map[Tile]TileSpec
	frames  []Frame // of the one animation
	maps    []Map
	layers  map[Map][]LayerSpec
	font    Font
	glyphs  map[Font]map[rune]Glyph
}

const (
	testTick       = 23
	testLineHeight = 14
	testAscent     = 12
)

func testBlend(over, under Color) Color { return over*3 + under }

func newFixture(t testing.TB) *fixture {
	t.Helper()
	f := &fixture{
		Rand: rand.New(rand.NewPCG(1, 1)), chip: new(Chip), tables: map[Table]func(Color) Color{},
		tiles: map[Tile]TileSpec{}, layers: map[Map][]LayerSpec{}, glyphs: map[Font]map[rune]Glyph{0: {}},
	}
	f.chip.PowerOn()
	f.chip.BeginTick(testTick)
	s := f.chip.Canvas()
	for i := range 60 {
		f.sprites = append(f.sprites, f.newSprite(s, 1+f.IntN([]int{9, 35, 140}[i%3]), 1+f.IntN(40)))
	}
	for i := range Color(2) {
		table := func(c Color) Color { return c*7 + i }
		f.tables[s.NewTable(table)] = table
	}
	f.blend = s.NewBlend(testBlend)
	f.frames = []Frame{{f.newSprite(s, 8, 8), 5}, {f.sprites[0], 0}, {f.newSprite(s, 9, 13), 4}}
	animation := s.NewAnimation(f.frames...)
	for i := range 12 {
		f.addMap(s, animation, i%2 == 0)
	}
	f.addFonts(s)
	return f
}

func (f *fixture) between(low, high int) int { return low + f.IntN(high-low+1) }
func (f *fixture) oneIn(n int) bool          { return f.IntN(n) == 0 }
func (f *fixture) color() Color              { return Color(f.Uint32()) }

func pick[T any](f *fixture, choices ...T) T { return choices[f.IntN(len(choices))] }

func (f *fixture) newSprite(s *Canvas, w, h int) Sprite {
	pix, key := make([]Color, w*h), f.color()
	for i := range pix {
		pix[i] = pick(f, key, f.color(), f.color())
	}
	sp := s.NewSprite(w, h, pix)
	return pick(f, sp, sp.Keyed(key), sp.Keyed(key))
}

// addMap makes a map of two layers. A regular one has only tiles that fit their cells.
func (f *fixture) addMap(s *Canvas, animation Animation, regular bool) {
	var layers []LayerSpec
	for range 2 {
		l := LayerSpec{Columns: f.between(1, 20), Rows: f.between(1, 12), TileWidth: pick(f, 4, 8, 12, 16, 21, 70), TileHeight: pick(f, 4, 8, 16, 9)}
		l.LayerOptions = LayerOptions{
			Hidden: f.oneIn(8), WrapX: f.oneIn(2), WrapY: f.oneIn(2), OffsetX: f.between(-9, 9), OffsetY: f.between(-9, 9),
			LagX: pick(f, 0, 0, 0.5, -0.25), LagY: pick(f, 0, 0, 0, 1.0),
		}
		choices := []Tile{0}
		for range 5 {
			spec := TileSpec{Sprite: f.newSprite(s, l.TileWidth, l.TileHeight), Flags: Flags(f.IntN(4))}
			if !regular && f.oneIn(2) {
				spec.Sprite, spec.OffsetX, spec.OffsetY = f.newSprite(s, f.between(1, 25), f.between(1, 25)), f.between(-5, 5), f.between(-5, 5)
				spec.Animation = pick(f, 0, 0, animation)
			}
			t := s.NewTile(spec)
			f.tiles[t] = spec
			choices = append(choices, t, t, t|pick(f, FlipX, FlipY, FlipX|FlipY))
			if !regular {
				choices = append(choices, t|Tile(f.IntN(8))*FlipDiagonal)
			}
		}
		for range l.Columns * l.Rows {
			l.Tiles = append(l.Tiles, pick(f, choices...))
		}
		layers = append(layers, l)
	}
	m := s.NewMap(layers...)
	f.maps, f.layers[m] = append(f.maps, m), layers
}

// builtinGlyphs returns the built-in font as a game would describe it.
func builtinGlyphs() map[rune]Glyph {
	glyphs := map[rune]Glyph{}
	for char := range rune(1 << 16) {
		if own, found := font.Of(char); found && own.Advance() > 0 {
			g := Glyph{Rune: char, Advance: own.Advance(), W: own.Advance() - 1, H: LineHeight}
			for i := range g.W * g.H {
				x, y := i%g.W, i/g.W
				g.Pix = append(g.Pix, own.Columns()[y/8*font.Stride+x]>>(y%8)&1)
			}
			glyphs[char] = g
		}
	}
	return glyphs
}

func (f *fixture) addFonts(s *Canvas) {
	f.glyphs[0] = builtinGlyphs()
	spec, own := FontSpec{LineHeight: testLineHeight, Ascent: testAscent}, map[rune]Glyph{}
	for _, char := range "語eaЖ" {
		g := Glyph{Rune: char, Advance: f.between(3, 20), X: f.between(-2, 2), Y: f.between(-2, 4), W: f.between(1, 19), H: f.between(1, 19)}
		for range g.W * g.H {
			g.Pix = append(g.Pix, flag(f.oneIn(3)))
		}
		spec.Glyphs, own[char] = append(spec.Glyphs, g), g
	}
	f.font = s.NewFont(spec)
	f.glyphs[f.font] = own
}

// A path is one way from a call to pixels.
type path struct {
	name string
	*Canvas
}

// paths returns a canvas of each instruction set, and one that queues, all with the fixture's things.
func (f *fixture) paths(w, h int) []path {
	var paths []path
	for set := range kernel.Best() + 1 {
		s := f.copyOfChip().Surface(w, h)
		s.blitter.kernels = set
		paths = append(paths, path{set.String(), s})
	}
	host := f.copyOfChip().Surface(w, h)
	queued := host.chip.QueuedCanvas(func() { host.RunQueue(nil) })
	queued.screen = host.screen
	return append(paths, path{"queued", queued})
}

func (f *fixture) copyOfChip() *Chip {
	c := new(Chip)
	*c = *f.chip
	return c
}

// render draws over a background from the default state, and returns the pixels.
func render(s *Canvas, background []Color, draw func(*Canvas)) (result []Color) {
	s.Chip().BeginTick(testTick)
	s.Pixels(func(pix []Color, _ int) {
		clear(pix)
		copy(pix, background)
	})
	draw(s)
	s.Pixels(func(pix []Color, _ int) { result = slices.Clone(pix) })
	return result
}
