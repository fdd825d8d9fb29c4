package gfx

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"vole/gfx/internal/kernel"
	"vole/machine/rom"
)

// newBurner returns a canvas that makes a ROM.
func newBurner() *Canvas {
	s := new(Chip).PowerOn().Canvas()
	s.ReadROM(new(rom.ROM))
	return s
}

// burnPictures adds opaque pictures whose pixel x, y is pixel(i, x, y).
func burnPictures(s *Canvas, sizes []Point, pixel func(i, x, y int) Color) []Sprite {
	sprites := s.BurnSprites(sizes, func(_ int, opaque Sprite) Sprite { return opaque })
	for i, sp := range sprites {
		for y := range sp.Height() {
			for x := range sp.Width() {
				sp.Row(s.rom, y)[x] = byte(pixel(i, x, y))
			}
		}
	}
	return sprites
}

// inserted returns a fresh chip with the burner's ROM, read back from its bytes.
func inserted(t testing.TB, burner *Canvas) *Canvas {
	burner.BurnTilesAndPalette()
	r, err := rom.Open(burner.rom.Encode())
	s := new(Chip).PowerOn().Canvas()
	if err != nil || !s.Insert(r) {
		t.Fatal("the ROM can't be inserted: ", err)
	}
	return s
}

// inROM returns a fixture with the same things as f, but in a ROM, where all its
// sprites are parts of one picture of some width.
func (f *fixture) inROM(t testing.TB, width int) (*fixture, *rom.ROM) {
	s := newBurner()
	const margin = 3 // which puts the picture off the start of its shelf
	sheet := burnPictures(s, []Point{{margin, SpriteRAMSide + 1}, {width, SpriteRAMSide}}, func(_, x, y int) Color {
		return f.chip.SpriteRAM[y%SpriteRAMSide*SpriteRAMSide+x%SpriteRAMSide]
	})[1]
	convert := func(sp Sprite) Sprite {
		x, y := sp.Corner()
		return sheet.Part(x, y, sp.Width(), sp.Height()).keyedLike(sp)
	}
	twin := *f
	twin.sprites = nil
	for _, sp := range f.sprites {
		twin.sprites = append(twin.sprites, convert(sp))
	}
	frames := slices.Clone(f.frames)
	for i := range frames {
		frames[i].Sprite = convert(frames[i].Sprite)
	}
	s.BurnAnimation(frames...)
	for _, tile := range slices.Sorted(maps.Keys(f.tiles)) {
		spec := f.tiles[tile]
		spec.Sprite = convert(spec.Sprite)
		s.NewTile(spec)
	}
	for _, m := range f.maps {
		s.BurnMap(f.layers[m]...)
	}
	s.BurnFont(FontSpec{LineHeight: testLineHeight, Ascent: testAscent, Glyphs: slices.Collect(maps.Values(f.glyphs[f.font]))})
	loaded := inserted(t, s)
	twin.chip = loaded.chip
	twin.chip.tables, twin.chip.blends = f.chip.tables, f.chip.blends
	return &twin, loaded.rom
}

// pathsFrom is paths, with a ROM.
func (f *fixture) pathsFrom(r *rom.ROM) []path {
	paths := f.paths(testWidth, testHeight)
	queued := &paths[len(paths)-1]
	host := queued.chip.Surface(testWidth, testHeight)
	queued.Canvas = queued.chip.QueuedCanvas(func() { host.RunQueue(nil) })
	queued.screen = host.screen
	host.ReadROM(r)
	for _, p := range paths {
		p.ReadROM(r)
	}
	return paths
}

func TestTheROMDrawsAsRAMDoes(t *testing.T) {
	f := newFixture(t)
	ram, background := f.chip.Surface(testWidth, testHeight), f.background(256)
	for _, form := range []struct {
		width int
		moved bool
	}{{1024, false}, {1024, true}, {1500, false}, {5000, false}} {
		twin, r := f.inROM(t, form.width)
		paths := twin.pathsFrom(r)
		for _, p := range paths {
			if form.moved {
				p.DrawInto(twin.sprites[0], func() {})
			}
		}
		for _, name := range f.callNames() {
			for seed := range uint64(*trials / 5) {
				draw := func(f *fixture, s *Canvas) []Color {
					f.Rand = rand.New(rand.NewPCG(seed, 8))
					k, st := f.calls()[name](), f.setting(f.oneIn(3))
					return render(s, background, func(s *Canvas) { st.apply(s); k.draw(s) })
				}
				if p := paths[seed%uint64(len(paths))]; !slices.Equal(draw(twin, p.Canvas), draw(f, ram)) {
					t.Fatalf("%s, seed %d: %s differs with a sheet of %+v", name, seed, p.name, form)
				}
			}
		}
	}
}

func TestTheLargestPicture(t *testing.T) {
	pixel := func(_, x, y int) Color { return Color(x*7 + y*13 + x>>8 + y>>8) }
	for _, size := range []Point{{MaxSpriteSide, 300}, {300, MaxSpriteSide}} {
		burner := newBurner()
		sp := burnPictures(burner, []Point{size}, pixel)[0]
		s := inserted(t, burner)
		for name, c := range map[string]struct {
			draw func()
			at   func(x, y int) (int, int)
		}{
			"its far corner": {func() { s.Sprite(sp, 200-size.X, 200-size.Y) }, func(x, y int) (int, int) { return size.X - 200 + x, size.Y - 200 + y }},
			"flipped":        {func() { s.SpriteWith(sp, 0, 0, Options{FlipX: true, FlipY: true}) }, func(x, y int) (int, int) { return size.X - 1 - x, size.Y - 1 - y }},
			"shrunk": {
				func() { s.SpriteWith(sp, 0, 0, Options{Width: 200, Height: 200}) },
				func(x, y int) (int, int) { return (2*x + 1) * size.X / 400, (2*y + 1) * size.Y / 400 },
			},
		} {
			c.draw()
			for i := range 200 * 200 {
				if x, y := c.at(i%200, i/200); s.Pixel(i%200, i/200) != pixel(0, x, y) {
					t.Fatalf("%v, %s: pixel %d, %d is wrong", size, name, i%200, i/200)
				}
			}
		}
		if err := Try(func() { s.DrawInto(sp, func() {}) }); err == nil || !strings.Contains(err.Error(), "copied to sprite RAM") {
			t.Errorf("drawing on it gives %v", err)
		}
	}
}

func TestDrawingOnAnAssetChangesItAndNoOther(t *testing.T) {
	random, burner := rand.New(rand.NewPCG(1, 2)), newBurner()
	var sizes []Point
	for range 400 {
		sizes = append(sizes, Point{2 + random.IntN(60), 2 + random.IntN(30)})
	}
	sprites := burnPictures(burner, sizes, func(i, _, _ int) Color { return Color(i % 200) })
	tile := burner.NewTile(TileSpec{Sprite: sprites[0].Part(0, 0, 2, 2)})
	level := burner.BurnMap(LayerSpec{Columns: 1, Rows: 1, TileWidth: 4, TileHeight: 4, Tiles: []Tile{tile}})
	s := inserted(t, burner)
	pristine, changed := bytes.Clone(s.rom.Section(rom.Pixels).Bytes()), map[int]bool{}
	for range 600 {
		switch i := random.IntN(len(sprites)); random.IntN(3) {
		case 0:
			s.DrawInto(sprites[i].Part(1, 1, 1, 1).Keyed(9), func() { s.Clear(255) })
			changed[i] = true
		case 1:
			s.Clear(255)
			s.Capture(sprites[i].Part(1, 1, 1, 1), 0, 0)
			changed[i] = true
		default:
			s.FreeSprite(sprites[i])
			delete(changed, i)
		}
	}
	used := 0
	for i, sp := range sprites {
		want := slices.Repeat([]Color{Color(i % 200)}, sp.Width()*sp.Height())
		if changed[i] {
			want[sp.Width()+1], used = 255, used+len(want)
		}
		s.Sprite(sp.Part(1, 1, 9, 9), 5, 5)
		if !slices.Equal(s.SpritePixels(sp), want) || s.Pixel(5, 5) != want[sp.Width()+1] {
			t.Fatalf("sprite %d is wrong; changed is %v", i, changed[i])
		}
	}
	s.DrawInto(sprites[0], func() { s.Clear(254) })
	s.Map(level, 0, 0)
	if !changed[0] {
		used += sprites[0].Width() * sprites[0].Height()
	}
	if s.Pixel(0, 3) != 254 || s.Usage().SpritePixels.Used != used || !bytes.Equal(s.rom.Section(rom.Pixels).Bytes(), pristine) {
		t.Errorf("the tile shows %d, and %d pixels are in use for %d, or the ROM has changed", s.Pixel(0, 3), s.Usage().SpritePixels.Used, used)
	}
}

// newLevels returns a chip with levels of 200×30 in three layers, in which cell i of layer l holds firstTile(l, i).
func newLevels(t testing.TB, count int) (s *Canvas, levels []Map) {
	burner := newBurner()
	for range 8 {
		burner.NewTile(TileSpec{Flags: Solid})
	}
	for level := range count {
		specs := make([]LayerSpec, 3)
		for i := range specs {
			specs[i] = LayerSpec{Columns: 200, Rows: 30, TileWidth: 8, TileHeight: 8, Tiles: make([]Tile, 6000)}
			for at := range specs[i].Tiles {
				specs[i].Tiles[at] = firstTile(Layer(3*level+i+1), at)
			}
		}
		levels = append(levels, burner.BurnMap(specs...))
	}
	return inserted(t, burner), levels
}

func firstTile(l Layer, at int) Tile { return Tile((int(l) + at) % 5) }

func TestAnyOfManyLevelsCanBeChangedAndRestored(t *testing.T) {
	s, levels := newLevels(t, 500)
	own := s.NewMap(LayerSpec{Columns: 9, Rows: 9, TileWidth: 8, TileHeight: 8})
	s.SetTile(own.Layer(0), 1, 1, 7)
	type cell struct {
		layer Layer
		at    int
	}
	random, changes := rand.New(rand.NewPCG(1, 2)), map[Map]map[cell]Tile{}
	for step := range 30000 {
		level := levels[random.IntN(len(levels))]
		if step%12 == 11 {
			s.RestoreMap(level)
			delete(changes, level)
			continue
		}
		c, tile := cell{level.Layer(random.IntN(3)), random.IntN(6000)}, Tile(random.IntN(9))
		s.SetTile(c.layer, c.at%200, c.at/200, tile)
		if changes[level] == nil {
			changes[level] = map[cell]Tile{}
		}
		changes[level][c] = tile
	}
	for _, level := range levels {
		s.SetLayerOptions(level.Layer(1), LayerOptions{Hidden: true, OffsetX: int(level)})
	}
	for _, level := range levels {
		for i := range 3 * 6000 {
			c := cell{level.Layer(i / 6000), i % 6000}
			want, changed := changes[level][c]
			if !changed {
				want = firstTile(c.layer, c.at)
			}
			if got := s.Tile(c.layer, c.at%200, c.at/200); got != want {
				t.Fatalf("%+v holds %d, not %d", c, got, want)
			}
		}
		s.RestoreMap(level)
		if s.LayerOptions(level.Layer(1)).OffsetX != int(level) || s.LayerOptions(level.Layer(0)).Hidden {
			t.Fatalf("the options of %#x are wrong", level)
		}
	}
	if used := s.Usage().MapCells.Used; used != (2+len(levels))*pageCells || s.Tile(own.Layer(0), 1, 1) != 7 {
		t.Errorf("%d cells are still in use, or the game's own map has changed", used)
	}
}

func TestChangesToTheAssetsMapsCanFillMapRAM(t *testing.T) {
	s, levels := newLevels(t, 30)
	pages := 0
	err := Try(func() {
		for _, level := range levels {
			for at := 0; at < 3*6016; at += pageCells {
				s.SetTile(level.Layer(at/6016), at%6016%200, at%6016/200, 8)
				pages++
			}
		}
	})
	if pages != mapPages || err == nil || !strings.Contains(err.Error(), "call RestoreMap") {
		t.Errorf("after %d pages: %v", pages, err)
	}
	s.RestoreMap(levels[0])
	s.SetTile(levels[29].Layer(2), 0, 0, 0)
	s.SetTile(levels[29].Layer(1), 0, 0, 0)
	s.SetTile(levels[29].Layer(0), 0, 0, 0)
	if flags := s.FlagsIn(levels[29], Box{W: 8, H: 8}); flags != 0 {
		t.Errorf("an emptied cell has the flags %d", flags)
	}
}

func TestWhatAGameMakesIsNumberedAfterTheAssets(t *testing.T) {
	f := newFixture(t)
	twin, r := f.inROM(t, 1024)
	s := twin.chip.Canvas()
	s.ReadROM(r)
	dot := s.NewSprite(1, 1, []Color{Red})
	animation, font := s.NewAnimation(Frame{dot, 7}), s.NewFont(FontSpec{LineHeight: 33})
	own := s.NewMap(LayerSpec{Name: "own", Columns: 1, Rows: 1, TileWidth: 4, TileHeight: 4, Tiles: []Tile{s.NewTile(TileSpec{Animation: animation})}})
	s.Map(own, 0, 0)
	height := func(font Font) int { _, h := s.TextSize("a", TextOptions{Font: font}); return h }
	if s.Pixel(0, 3) != Red || s.Duration(animation) != 7 || height(font) != 33 || height(f.font) != testLineHeight || s.FindLayer(own, "own") != own.Layer(0) {
		t.Error("one of them is taken for an asset, or an asset for one of them")
	}
	if s.Insert(r) {
		t.Error("a ROM was inserted under handles that are in use")
	}
}

// A romGarbler spoils a ROM, and the tables that say what has moved to RAM, and then draws from it.
type romGarbler struct {
	*fixture
	pristine []byte
	guarded  *guardedChip
}

func newROMGarbler(t testing.TB) *romGarbler {
	twin, r := newFixture(t).inROM(t, 1024)
	return &romGarbler{twin, r.Encode(), new(guardedChip)}
}

// run also writes patch over the ROM, in groups of a region, an offset and a value.
func (g *romGarbler) run(t *testing.T, seed uint64, patch []byte) {
	g.Rand = rand.New(rand.NewPCG(seed, 5))
	data, c := bytes.Clone(g.pristine), &g.guarded.Chip
	intact, _ := rom.Open(data)
	regions := [][]byte{data[len(rom.Magic):rom.HeaderSize]}
	for _, part := range []rom.Part{rom.Pictures, rom.Frames, rom.Tiles, rom.Layers, rom.Cells, rom.Fonts, rom.Glyphs} {
		regions = append(regions, intact.Section(part).Bytes())
	}
	scribble := func(regions [][]byte, count int) {
		for range count {
			region, value, size := pick(g.fixture, regions...), g.wild(), 1<<g.IntN(4)
			copy(region[g.IntN(len(region))&-size:], unsafe.Slice((*byte)(unsafe.Pointer(&value)), size))
		}
	}
	scribble(regions[1:], g.IntN(60))
	scribble(regions[:1], g.IntN(3))
	for group := range slices.Chunk(patch, 3) {
		if region := regions[int(group[0])%len(regions)]; len(group) == 3 {
			region[int(group[1])%len(region)] = group[2]
		}
	}
	r, err := rom.Open(data)
	if err != nil {
		return
	}
	sealed := bytes.Clone(data)
	*c = Chip{}
	host := c.PowerOn().Canvas()
	polls := 0
	cart := c.QueuedCanvas(func() { polls = 0; host.RunQueue(func() bool { polls++; return polls > 2 }) })
	host.ReadROM(r)
	cart.Insert(r)
	for range 40 {
		_ = Try(func() { g.wildCall()(cart) }) // what is drawn on may not fit in RAM
		cart.Flush()
	}
	// From here on only the host reads the chip, as a cart that has spoilt its own tables may well fail.
	for range 20 {
		cart.Reset()
		g.calls()[pick(g.fixture, "map", "floor", "sprite", "sprite with", "text", "textured", "nine slice")]().draw(cart)
	}
	counts := rom.Bytes(unsafe.Slice(&c.movedCount, 2))
	scribble([][]byte{counts, rom.Bytes(c.movedBands[:2]), rom.Bytes(c.moved[:4]), rom.Bytes(c.movedTo[:4])}, g.IntN(12))
	for slot := range c.shadows[:g.IntN(2)*shadowSlots] {
		c.shadows[slot] = shadow(g.IntN(2)*firstCellsKey+g.IntN(64))*mapPages + shadow(g.IntN(mapPages))
	}
	cart.Flush()
	if g.guarded.before != [1 << 16]byte{} || g.guarded.after != [1 << 16]byte{} || !bytes.Equal(data, sealed) {
		t.Fatalf("seed %d: the chip wrote outside itself, or to the ROM", seed)
	}
}

func TestGarbledROM(t *testing.T) {
	g := newROMGarbler(t)
	for seed := range uint64(*trials) {
		g.run(t, seed, nil)
	}
}

func FuzzGarbledROM(f *testing.F) {
	g := newROMGarbler(f)
	f.Add(uint64(1), []byte{4, 40, 0, 0, 48, 0xff})
	f.Fuzz(g.run)
}

// Runs of tiny sprites, and large ones that are drawn often, each have a faster way.
func TestManySpritesOfTheROMDrawAsRAMDoes(t *testing.T) {
	f := newFixture(t)
	sizes := []Point{{5, 7}, {16, 3}, {1, 1}, {17, 9}, {49, 20}, {64, 30}, {97, 41}}
	pixel := func(i, x, y int) Color { return Color((x + 3*y + i) % 61 / 9 * (x + y)) }
	burner := newBurner()
	inROM := burnPictures(burner, sizes, pixel)
	for set := range kernel.Best() + 1 {
		s, want := inserted(t, burner), new(Chip).PowerOn().Canvas()
		s.blitter.kernels = set
		s.Batch()
		var inRAM []Sprite
		for _, sp := range inROM {
			inRAM = append(inRAM, want.NewSprite(sp.Width(), sp.Height(), s.SpritePixels(sp)))
		}
		for step := range 6000 {
			i, x, y, key := pick(f, f.IntN(3), f.IntN(len(sizes))), f.between(-20, Width), f.between(-20, Height), f.oneIn(9)
			for canvas, sp := range map[*Canvas]Sprite{s: inROM[i], want: inRAM[i]} {
				if !key {
					sp = sp.Keyed(0)
				}
				canvas.Sprite(sp, x, y)
				switch {
				case step%97 == 0:
					canvas.Camera(x%9, y%9)
					canvas.Clip(x%30, y%30, 290, 200)
				case step == 5000:
					canvas.DrawInto(sp, func() { canvas.SetPixel(0, 0, 9) })
				}
			}
			if step%100 == 0 && s.Chip().Screen != want.Chip().Screen {
				t.Fatalf("%v: the screens differ by step %d", set, step)
			}
		}
	}
}
