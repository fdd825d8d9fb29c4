package gfx_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"vole/gfx"
)

func TestSpritesPackTightlyAndNeverOverlap(t *testing.T) {
	s, random := new(gfx.Chip).PowerOn().Surface(1, 1), rand.New(rand.NewPCG(1, 1))
	var sizes []gfx.Point
	for area := 0; area < 1024*1024*95/100; {
		size := gfx.Point{X: 4 + random.IntN(90), Y: 4 + random.IntN(90)}
		sizes, area = append(sizes, size), area+size.X*size.Y
	}
	slices.SortStableFunc(sizes, func(a, b gfx.Point) int { return b.Y - a.Y })
	var sprites []gfx.Sprite
	for i, size := range sizes {
		sprites = append(sprites, s.NewSprite(size.X, size.Y, slices.Repeat([]gfx.Color{gfx.Color(i)}, size.X*size.Y)))
	}
	for i, sp := range sprites {
		if pix := s.SpritePixels(sp); slices.Min(pix) != gfx.Color(i) || slices.Max(pix) != gfx.Color(i) {
			t.Fatalf("sprite %d was overwritten", i)
		}
		s.FreeSprite(sp.Keyed(3))
	}
	if whole := s.NewSprite(1024, 1024, nil); slices.Max(s.SpritePixels(whole)) != 0 {
		t.Error("a blank sprite shows old pixels")
	}
}

func TestTilesFillSpriteRAMExactly(t *testing.T) {
	s := new(gfx.Chip).PowerOn().Surface(1, 1)
	for range 128 * 128 {
		s.NewSprite(8, 8, nil)
	}
	if gauge := s.Usage().SpritePixels; gauge.Used != gauge.Capacity {
		t.Errorf("usage is %v", gauge)
	}
}

func TestRefusals(t *testing.T) {
	layer := func(columns, rows, side int) gfx.LayerSpec {
		return gfx.LayerSpec{Columns: columns, Rows: rows, TileWidth: side, TileHeight: side}
	}
	keep := func(c gfx.Color) gfx.Color { return c }
	for _, test := range []struct {
		message string
		full    bool
		make    func(s *gfx.Canvas)
	}{
		{"no room for a 600×600 sprite: 360000 of its 1024×1024", true, func(s *gfx.Canvas) { s.NewSprite(600, 600, nil) }},
		{"a 1025×1 sprite is larger", true, func(s *gfx.Canvas) { s.NewSprite(1025, 1, nil) }},
		{"needs 4 pixels, and got 3", false, func(s *gfx.Canvas) { s.NewSprite(2, 2, make([]gfx.Color, 3)) }},
		{"can't be -1×2", false, func(s *gfx.Canvas) { s.NewSprite(-1, 2, nil) }},
		{"more cells: 524288 of 524288", true, func(s *gfx.Canvas) { s.NewMap(layer(512, 512, 8)) }},
		{"more layers: 1024 of 1024", true, func(s *gfx.Canvas) { s.NewMap(layer(1, 1, 8), layer(0, 0, 8)) }},
		{"cells can't be 3×3", false, func(s *gfx.Canvas) { s.NewMap(layer(1, 1, 8), layer(1, 1, 3)) }},
		{"larger than map RAM", true, func(s *gfx.Canvas) { s.NewMap(layer(1<<32, 1<<32, 8)) }},
		{"more tiles: 8191 of 8191", true, func(s *gfx.Canvas) { s.NewTile(gfx.TileSpec{}) }},
		{"5000 more animation frames", true, func(s *gfx.Canvas) { s.NewAnimation(make([]gfx.Frame, 5000)...) }},
		{"can't last -1 ticks", false, func(s *gfx.Canvas) { s.NewAnimation(gfx.Frame{Ticks: -1}) }},
		{"colour tables: 255 of 255", true, func(s *gfx.Canvas) { s.NewTable(keep) }},
		{"pairs of colours", false, func(s *gfx.Canvas) { s.NewSwap(slices.Repeat([]gfx.Color{gfx.Red}, 3)...) }},
		{"blends: 4 of 4", true, func(s *gfx.Canvas) { s.NewBlend(func(c, _ gfx.Color) gfx.Color { return c }) }},
		{"7000 more glyphs", true, func(s *gfx.Canvas) { s.NewFont(gfx.FontSpec{LineHeight: 9, Glyphs: make([]gfx.Glyph, 7000)}) }},
		{"needs 4 pixels, and got 0", false, func(s *gfx.Canvas) { s.NewFont(gfx.FontSpec{LineHeight: 9, Glyphs: []gfx.Glyph{{W: 2, H: 2}}}) }},
	} {
		s := new(gfx.Chip).PowerOn().Surface(1, 1)
		var refusal *gfx.Error
		for range 10000 {
			if errors.As(gfx.Try(func() { test.make(s) }), &refusal) {
				break
			}
		}
		if refusal == nil || !strings.Contains(refusal.Error(), test.message) || refusal.Full != test.full {
			t.Errorf("got %+v, want %q", refusal, test.message)
		}
		before := *s.Chip()
		if gfx.Try(func() { test.make(s) }) == nil || before != *s.Chip() {
			t.Errorf("%q: a refusal changes the chip", test.message)
		}
	}
}

func TestPartsOfASheet(t *testing.T) {
	s := new(gfx.Chip).PowerOn().Surface(1, 1)
	s.NewSprite(3, 3, nil)
	sheet := s.NewSprite(5, 2, []gfx.Color{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}).Keyed(6)
	for _, test := range []struct {
		part gfx.Sprite
		want []gfx.Color
	}{
		{sheet.Part(3, -1, 9, 2), []gfx.Color{3, 4}}, {sheet.Part(5, 0, 1, 1), nil}, {sheet.Part(1, 0, 2, 2).Part(1, 1, 9, 9), []gfx.Color{7}},
		{sheet.Cell(3, 2, 1), []gfx.Color{7, 8}}, {sheet.Cell(4, 2, 1), nil}, {sheet.Cell(0, 0, 1), nil}, {sheet.Cut(2, 2)[1], []gfx.Color{2, 3, 7, 8}},
	} {
		key, keyed := test.part.Key()
		if got := s.SpritePixels(test.part); !slices.Equal(got, test.want) || test.want != nil && (key != 6 || !keyed) {
			t.Errorf("got %v keyed by %d, want %v", got, key, test.want)
		}
	}
}

func TestASpriteScrollsOnItself(t *testing.T) {
	s := new(gfx.Chip).PowerOn().Surface(1, 1)
	for by, want := range map[gfx.Point][]gfx.Color{
		{X: 1}: {1, 1, 2, 4, 4, 5, 7, 7, 8}, {Y: 1}: {1, 2, 3, 1, 2, 3, 4, 5, 6}, {X: -1, Y: -1}: {5, 6, 3, 8, 9, 6, 7, 8, 9},
	} {
		sp := s.NewSprite(3, 3, []gfx.Color{1, 2, 3, 4, 5, 6, 7, 8, 9})
		s.DrawInto(sp, func() { s.Sprite(sp, by.X, by.Y) })
		if got := s.SpritePixels(sp); !slices.Equal(got, want) {
			t.Errorf("by %v: %v", by, got)
		}
	}
}

func TestAnimation(t *testing.T) {
	s := new(gfx.Chip).PowerOn().Surface(1, 1)
	s.NewAnimation(gfx.Frames(1, 8, 9)...)
	a := s.NewAnimation(gfx.Frame{Sprite: 1, Ticks: 2}, gfx.Frame{Sprite: 2}, gfx.Frame{Sprite: 3, Ticks: 1})
	for animation, want := range map[gfx.Animation][]gfx.Sprite{a: {3, 1, 1, 3, 1, 1, 3}, a.Once(): {1, 1, 1, 3, 3, 3, 3}} {
		for i, sp := range want {
			if got := s.FrameAt(animation, i-1); got != sp {
				t.Errorf("at tick %d: frame %d, not %d", i-1, got, sp)
			}
		}
	}
	if a.Once().Len() != 3 || s.Duration(a) != 3 || s.Frame(a, 4) != 2 || a.Once().Looped() != a {
		t.Error("wrong length, duration or frame")
	}
}

func TestRestoreAndFreeMap(t *testing.T) {
	s := new(gfx.Chip).PowerOn().Surface(1, 1)
	spec := gfx.LayerSpec{Name: "ground", Columns: 512, Rows: 512, TileWidth: 8, TileHeight: 16, Tiles: slices.Repeat([]gfx.Tile{1}, 512*512)}
	blank := spec
	blank.Name, blank.Tiles = "blank", nil
	m := s.NewMap(spec, blank)
	ground, above := s.FindLayer(m, "ground"), s.FindLayer(m, "blank")
	change := func(l gfx.Layer, rows int) {
		for i := range 512 * rows {
			s.SetTile(l, i%512, i/512, 2|gfx.FlipX)
		}
	}
	for range 2 {
		change(ground, 256)
		change(above, 512)
		if s.Tile(ground, 511, 255) != 2|gfx.FlipX || s.Tile(ground, 512, 0) != 0 {
			t.Fatal("SetTile didn't take")
		}
		s.RestoreMap(m)
		for i := range 512 * 512 {
			if s.Tile(ground, i%512, i/512) != 1 || s.Tile(above, i%512, i/512) != 0 {
				t.Fatalf("cell %d isn't restored", i)
			}
		}
	}
	change(ground, 257)
	if gfx.Try(func() { s.RestoreMap(m) }) == nil || s.Tile(ground, 0, 0) == 1 {
		t.Error("a map that can't be restored was, in whole or in part")
	}
	if w, h := s.MapSize(m); w != 4096 || h != 8192 || s.FindLayer(m, "none") != 0 || s.LayerSpec(above).Name != "blank" {
		t.Error("wrong size or names")
	}
	s.FreeMap(m)
	if s.Usage().MapCells.Used+s.Usage().Layers.Used != 0 || s.Tile(s.NewMap(blank).Layer(0), 0, 0) != 0 {
		t.Error("FreeMap leaves something")
	}
}

func TestPaletteEffects(t *testing.T) {
	p := gfx.DefaultPalette()
	if p.Fade(gfx.RGB{}, 0) != p || p.Fade(gfx.RGB{}, 7) != (gfx.Palette{}) || p.Mix(gfx.Palette{}, 0.5)[gfx.White] != (gfx.RGB{R: 128, G: 128, B: 128}) {
		t.Error("wrong fade")
	}
	if cycled := p.Cycle(10, 3, -2); cycled[9] != p[9] || cycled[10] != p[12] || cycled[11] != p[10] || cycled[13] != p[13] || p.Cycle(250, 99, 6) != p {
		t.Error("wrong cycle")
	}
	for c, rgb := range p {
		if p.Nearest(rgb) != gfx.Color(c) {
			t.Errorf("the default palette has colour %d twice", c)
		}
	}
}

func TestLookingAtTiles(t *testing.T) {
	s := new(gfx.Chip).PowerOn().Surface(1, 1)
	tile := s.NewTile(gfx.TileSpec{Animation: s.NewAnimation(gfx.Frames(2, 7, 8)...), Flags: 4})
	s.Chip().BeginTick(3)
	s.SetTileFlags(tile|gfx.FlipY, s.TileFlags(tile)|1)
	if s.TileFlags(tile|gfx.FlipX) != 5 || s.TileSprite(tile) != 8 {
		t.Error("wrong flags or picture")
	}
	l := s.NewMap(gfx.LayerSpec{Columns: 1, Rows: 1, TileWidth: 8, TileHeight: 4, LayerOptions: gfx.LayerOptions{OffsetX: 1}}).Layer(0)
	if column, row := s.CellAt(l, 0, 9); column != -1 || row != 2 {
		t.Errorf("the pixel is in cell %d, %d", column, row)
	}
}
