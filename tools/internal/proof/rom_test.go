package proof

import (
	"path/filepath"
	"strings"
	"testing"

	"vole/cart/host/sandbox"
	"vole/machine"
	"vole/tools/builder"
	. "vole/tools/internal/assettest"
)

// checksItsAssets uses the ROM in each way that a cart's own code can, and panics if anything is amiss.
// It calls assets.Load only in its third tick, after it has made things of its own.
const checksItsAssets = `package game

import (
	"slices"

	"game/assets"

	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type game struct {
	own  gfx.Sprite
	tile gfx.Tile
}

var red, green, blue = gfx.RGB{R: 255}, gfx.RGB{G: 255}, gfx.RGB{B: 255}

func want(what string, ok bool) {
	if !ok {
		panic("wrong: " + what)
	}
}

func New(m *machine.Machine) cart.Game {
	own := m.Screen().NewSprite(1, 1, []gfx.Color{gfx.Cyan})
	return &game{own, m.Screen().NewTile(gfx.TileSpec{Sprite: own, Flags: gfx.Solid})}
}

func (g *game) Update(m *machine.Machine) {
	s, ground := m.Screen(), assets.LongInfo.Layer("Ground")
	shows := func(x, y int) gfx.RGB { return s.Palette()[s.Pixel(x, y)] }
	if m.Frame() == 2 {
		assets.Load(m)
	}
	dot, _ := assets.FindSprite("dot.png")
	s.Sprite(dot, 0, 0)
	s.Sprite(g.own, 2, 0)
	want("a sprite", shows(0, 0) == red && shows(1, 0) == green && s.Pixel(2, 0) == gfx.Cyan)
	want("its pixels", slices.Equal(s.SpritePixels(dot), []gfx.Color{s.Pixel(0, 0), s.Pixel(1, 0)}))
	s.DrawInto(dot.Part(1, 0, 1, 1), func() { s.Clear(gfx.Pink) })
	s.Sprite(dot, 0, 0)
	want("a sprite that was drawn on", shows(0, 0) == red && s.Pixel(1, 0) == gfx.Pink)
	s.FreeSprite(dot)

	for column := range 40000 {
		want("a cell", s.Tile(ground, column, 0) == assets.LongInfo.TileIn("set", column%3%2))
	}
	s.Map(assets.Long, -8*39999, 0)
	want("a map", shows(0, 7) == red)
	s.SetTile(ground, 39999, 0, g.tile)
	s.Map(assets.Long, -8*39999, 0)
	_, hit := s.Move(assets.Long, gfx.Box{W: 4, H: 4}, 1000000, 0, gfx.Solid)
	want("a changed map", s.Pixel(0, 7) == gfx.Cyan && hit.Right)
	s.RestoreMap(assets.Long)

	want("an animation", s.Duration(assets.Walk) == 12 && s.FrameAt(assets.Walk, 6) == s.Frame(assets.Walk, 1))
	w, _ := s.TextSize("語語", gfx.TextOptions{Font: assets.Kanji})
	want("a font", w == 34)
	want("a data file", assets.Lines == "one two")
	want("an IntGrid", assets.WorldOneInfo.Grid("walls").At(1, 0) == 300)
	want("a folder's palette", assets.CaveColors[s.SpritePixels(assets.CaveWall)[0]] == blue)
	m.Music(assets.Tune)
	want("a song", m.Audio().Frames(assets.Tune) == 24000 && (m.Frame() == 0 || m.Audio().Level(0) > 0))

	var level gfx.Map
	m.Save(assets.Long)
	want("a save", m.Load(&level) && level == assets.Long)
}

func (g *game) Draw(*gfx.Canvas) {}
`

func TestACartReadsItsROMInTheSandboxAndLinkedIn(t *testing.T) {
	t.Parallel()
	dir := Write(t, filepath.Join(t.TempDir(), "game"), map[string]string{
		"game.go":      checksItsAssets,
		"game_test.go": "package game\n\nimport (\n\t\"testing\"\n\n\t\"vole/cart/carttest\"\n)\n\nfunc TestIt(t *testing.T) { carttest.New(t, New).Step(4) }\n",
		"go.mod":       "module game\n\ngo 1.26\n\nrequire vole v0.0.0\n\nreplace vole => ./.vole/sdk\n",
		"cart.toml":    "own_palettes = [\"cave\"]\n[assets.\"walk.png\"]\nframe = [1, 1]\n",

		"assets/dot.png": PNG(Art("rg")), "assets/walk.png": PNG(Art("rg")), "assets/cave/wall.png": PNG(Art("b")), "assets/set.png": PNG(Enlarge(Art("rg"), 8)),
		"assets/lines.txt": "one two", "assets/tune.mml": "t120 c",
		"assets/kanji.bdf": "STARTFONT 2.1\nFONTBOUNDINGBOX 1 1 0 0\nCHARS 1\nSTARTCHAR x\nENCODING 35486\nDWIDTH 17 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\nENDFONT\n",
		"assets/long.tmx": `<map orientation="orthogonal" width="40000" height="1" tilewidth="8" tileheight="8">
			<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="set.png"/></tileset>
			<layer name="ground"><data encoding="csv">` + strings.Repeat("1,2,1,", 13333) + `1</data></layer></map>`,
		"assets/world.ldtk": `{"jsonVersion": "1", "levels": [{"identifier": "one", "pxWid": 16, "pxHei": 8,
			"layerInstances": [{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "__gridSize": 8, "intGridCsv": [2, 300]}]}]}`,
	})
	folder := Must(builder.Prepare(dir))
	c := Must(Must(sandbox.Compile(Must(folder.Build(t.Context())), "")).Boot(machine.Setup{}, nil))
	defer c.Close()
	start := c.Snapshot(nil)
	for range 2 {
		for range 4 {
			must(t, c.Tick(machine.Input{}))
		}
		must(t, c.Restore(start))
	}
	if output, err := Must(folder.Go(t.Context(), "test", "-trimpath", "-vet=off", ".")).CombinedOutput(); err != nil {
		t.Errorf("linked in: %s", output)
	}
}
