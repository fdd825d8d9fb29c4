package pack

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/audio"
	"vole/gfx"
	"vole/machine"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/load"
	. "vole/tools/internal/assettest"
)

const tileset = `<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="set.png"/></tileset>`

func TestATilesetThatIsASpriteTooIsStoredOnce(t *testing.T) {
	for _, settings := range []string{"", "frame = [8, 8]"} {
		c := Must(tryCart(t, map[string]string{
			"cart.toml": "[assets.\"set.png\"]\n" + settings, "assets/set.png": PNG(Enlarge(Art("rg.b bbgg"), 4)),
			"assets/a.tmx": tmx(2, tileset+layer("", "2,1")),
		}))
		Equal(t, "pixels", c.storedPixels(), 2*8*8)
		Equal(t, "the map", c.sketch(4, 2, 4, func(s *gfx.Canvas) { s.Map(gfx.Map(c.handle("A")), 0, 0) }), "wbrg ggbb")
	}
}

func TestAFolderCanHaveAPaletteOfItsOwn(t *testing.T) {
	art := map[string]*asset.Image{"hero": shades(20, 1), "cave/wall": shades(200, 2), "screens/a": shades(200, 3), "screens/b": shades(200, 4)}
	files := map[string]string{"cart.toml": `own_palettes = ["cave", "screens/*", "nowhere"]`, "assets/cave/dusk.hex": "102030\n405060\n"}
	for name, m := range art {
		files["assets/"+name+".png"] = PNG(m)
	}
	c := Must(tryCart(t, files))
	r := Must(rom.Open(c.Data))
	Equal(t, "notes", fmt.Sprint(c.Report.Notes), "[assets/nowhere: no file matches this pattern in cart.toml]")
	for owner, name := range map[string]string{"cave": "cave/wall", "screens/a.png": "screens/a", "screens/b.png": "screens/b"} {
		palette := rom.Slice[gfx.RGB](r, owner)
		for _, name := range []string{name, "hero"} {
			for i, index := range c.Screen().SpritePixels(gfx.Sprite(c.handle(load.GoName(name)))) {
				Equal(t, name+" in the palette of "+owner, palette[index], art[name].Pixels[i].RGB())
			}
		}
	}
	for _, name := range []string{"var CaveColors =", "var ScreensAColors =", `case "screens/b", "ScreensB", "screens/b.png":`} {
		Equal(t, name, bytes.Contains(c.Source, []byte(name)), true)
	}
}

// A whole build is the reference for one that paints some pictures over.
func TestRepaintingGivesTheBytesOfAWholeBuild(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ colors, leastRepaints int }{{12, 10}, {150, 20}, {900, 1}} {
		picture := func() string {
			m, first := asset.NewImage(16, 8), random.IntN(c.colors)
			for i := range m.Pixels[1:] {
				shade := (first + random.IntN(c.colors/4)) % c.colors
				m.Pixels[i+1] = asset.RGBA(uint8(shade), uint8(shade>>8*9), uint8(min(shade, 1)), 255) // the first is black
			}
			if random.IntN(20) == 0 {
				m.Pixels[0] = Red
			}
			return PNG(m)
		}
		names := []string{"a.png", "b.png", "sheet.png", "own/c.png", "own/d.png", "z.png"}
		files := map[string]string{
			"cart.toml":      "own_palettes = [\"own\"]\n[assets.\"sheet.png\"]\nframe = [2, 1]",
			"assets/set.png": picture(), "assets/m.tmx": tmx(2, tileset+layer("", "1,0")),
		}
		for _, name := range names {
			files["assets/"+name] = picture()
		}
		dir, repaints := Write(t, t.TempDir(), files), 0
		Must(Generate(dir))
		source := filepath.Join(dir, "assets", load.SourceFile)
		for step := range 40 {
			name := append(names, "set.png")[random.IntN(len(names)+1)]
			content := picture()
			if step%4 == 0 && name != "set.png" {
				content = files["assets/"+name] + strings.Repeat("\x00", step+1) // saved again, with the same pixels
			}
			files["assets/"+name] = content
			before := Must(os.ReadFile(source))
			what := fmt.Sprint(c.colors, " colours, step ", step, ", ", name)
			report, whole := generateAndCompare(t, what, Write(t, dir, map[string]string{"assets/" + name: content}))
			if report.repainted {
				Equal(t, what+": the source is as it was", bytes.Equal(before, whole.Source), true)
				repaints++
			}
		}
		if repaints < c.leastRepaints {
			t.Errorf("with %d colours only %d builds were repaints", c.colors, repaints)
		}
	}
}

func TestRedrawingATilesetOrAnAtlasGivesTheBytesOfAWholeBuild(t *testing.T) {
	const atlas = `<TextureAtlas imagePath="page.png"><SubTexture name="a" x="0" y="0" width="8" height="8"/><SubTexture name="b" x="8" y="0" width="9" height="8"/></TextureAtlas>`
	other := strings.ReplaceAll(tileset, "set.png", "other.png")
	for name, extra := range map[string]map[string]string{
		"plain":         {},
		"also a sprite": {"cart.toml": `[assets."set.png"]`},
		"also frames":   {"cart.toml": "[assets.\"set.png\"]\nframe = [8, 8]"},
		"own palette":   {"cart.toml": `own_palettes = ["n.tmx"]`},
		"keyed":         {"assets/k.tmx": tmx(1, strings.Replace(tileset, "<image", `<image trans="0a0001"`, 1)+layer("", "2"))},
		"animated":      {"assets/a.tmx": tmx(1, strings.Replace(tileset, "</tileset>", `<tile id="1"><animation><frame tileid="0" duration="99"/></animation></tile></tileset>`, 1)+layer("", "2"))},
		"an object":     {"assets/o.tmx": tmx(1, tileset+`<objectgroup><object gid="1"/></objectgroup>`)},
		"tinted":        {"assets/t.tmx": tmx(1, other+layer(`tintcolor="#808080"`, "1"))},
		"backdrop":      {"assets/b.tmx": tmx(1, `<imagelayer><image source="page.png"/></imagelayer>`)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(3, 4))
			// Now and then a sheet has a tile that is clear, solid, translucent or like the next, or is like the last sheet.
			var last string
			sheet := func(oddities int) string {
				m := asset.NewImage(24, 8)
				for i := range m.Pixels {
					m.Pixels[i] = asset.RGBA(uint8(random.IntN(12)*10), 0, 1, uint8(min(i%5, 1)*255))
				}
				oddity := random.IntN(20)
				if oddity >= oddities {
					oddity = -1
				}
				for i := range 64 {
					at := i/8*24 + i%8
					switch oddity {
					case 0:
						m.Pixels[at] = 0
					case 1, 5, 6, 7:
						m.Pixels[at] = Red
					case 2:
						m.Pixels[at] &^= 0x40000000
					case 3:
						m.Pixels[at] = m.Pixels[at+8]
					case 4:
						return last
					}
				}
				last = PNG(m)
				return last
			}
			dir := Write(t, t.TempDir(), map[string]string{
				"assets/set.png": sheet(0), "assets/other.png": sheet(0), "assets/page.png": sheet(0), "assets/hero.png": sheet(0), "assets/page.xml": atlas,
				"assets/m.tmx": tmx(2, tileset+layer("", "2,2")+layer("", "1,0")), "assets/n.tmx": tmx(2, other+layer("", "1,2")),
			})
			Must(Generate(Write(t, dir, extra)))
			repaints := map[string]int{}
			for step := range 24 {
				file := []string{"set.png", "other.png", "page.png"}[step%3]
				report, _ := generateAndCompare(t, fmt.Sprint("step ", step), Write(t, dir, map[string]string{"assets/" + file: sheet(8)}))
				if report.repainted {
					repaints[file]++
				}
			}
			if repaints["set.png"] < 2 || repaints["page.png"] < 2 {
				t.Errorf("the repaints were %v", repaints)
			}
		})
	}
}

func TestTilesThatLookAlikeShareANumberWhenTooManyAreInUse(t *testing.T) {
	const side = 96 // tiles, so there are 9,216
	var cells []string
	for i := range side * side {
		cells = append(cells, fmt.Sprint(i+1))
	}
	solid := strings.Replace(tileset, "</tileset>", `<tile id="1" type="solid"/></tileset>`, 1)
	c := Must(tryCart(t, map[string]string{
		"assets/set.png": PNG(Enlarge(Art("rg bb"), side*4)), "assets/a.tmx": tmx(side*side, solid+layer("", strings.Join(cells, ","))),
	}))
	s, level := c.Screen(), gfx.Map(c.handle("A"))
	Equal(t, "the map", c.sketch(2, 1, 8, func(s *gfx.Canvas) { s.Map(level, -8*(side/2-1), 0) }), "rg")
	tile := func(x int) gfx.Tile { return s.Tile(level.Layer(0), x, 0) }
	Equal(t, "only the plain ones are shared", tile(0) == tile(2) && tile(0) != tile(1), true)
}

func TestWidePicturesShareLongRowsWhenShortOnesWouldWasteMuch(t *testing.T) {
	sizes := append(slices.Repeat([]gfx.Point{{X: 520, Y: 800}}, 60), gfx.Point{X: 16, Y: 16})
	canvas := new(gfx.Chip).PowerOn().Canvas()
	canvas.ReadROM(new(rom.ROM))
	for _, sprite := range canvas.BurnSprites(sizes, func(_ int, opaque gfx.Sprite) gfx.Sprite { return opaque }) {
		whole, x, y := canvas.Whole(sprite.Part(9, 15, 2, 1))
		Equal(t, "the picture of a part", whole == sprite && x == 9 && y == 15, true)
	}
	Equal(t, "under a tenth is unused", canvas.ROMUsage().SpritePixels.Used < 60*520*800*11/10, true)
}

// kept has a handle of every kind, and some that are derived from them.
type kept struct {
	hero, part, rekeyed, frame, own gfx.Sprite
	walk, once                      gfx.Animation
	level                           gfx.Map
	layer                           gfx.Layer
	tiles                           []gfx.Tile
	fonts                           []gfx.Font
	played                          map[audio.Sound]bool
}

func (c cart) kept() kept {
	hero, walk, level := gfx.Sprite(c.handle("Hero")), gfx.Animation(c.handle("Walk")), gfx.Map(c.handle("Level"))
	s := c.Screen()
	tile := s.Tile(s.FindLayer(level, "ground"), 0, 0)
	return kept{
		hero, hero.Part(1, 0, 1, 2), hero.Opaque(), s.Frame(walk, 1), s.NewSprite(2, 2, nil), walk, walk.Once(), level, s.FindLayer(level, "ground"),
		[]gfx.Tile{0, tile, tile | gfx.FlipX}, []gfx.Font{0, gfx.Font(c.handle("Tiny"))}, map[audio.Sound]bool{audio.Sound(c.handle("Tune")): true, audio.Coin: true},
	}
}

const tinyFont = "STARTFONT 2.1\nFONTBOUNDINGBOX 1 1 0 0\nCHARS 1\nSTARTCHAR a\nENCODING 97\nDWIDTH 2 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\nENDFONT\n"

func savedAssets() map[string]string {
	return map[string]string{
		"cart.toml": "[assets.\"*alk.png\"]\nframe = [1, 2]", "assets/hero.png": PNG(Art("r. gb")), "assets/walk.png": PNG(Art("rgr bbg")),
		"assets/set.png": PNG(Enlarge(Art("rg bb"), 8)), "assets/level.tmx": tmx(1, tileset+layer(`name="sky"`, "1")+layer(`name="ground"`, "2")),
		"assets/tiny.bdf": tinyFont, "assets/tune.mml": "c",
	}
}

// withSave returns the cart on a machine that has some saved data.
func (c cart) withSave(save []byte) cart {
	c.Machine = machine.Setup{Save: save}.Boot()
	c.Insert(Must(rom.Open(c.Data)))
	return c
}

func TestASavedHandleMeansTheSameAssetInALaterBuild(t *testing.T) {
	files := savedAssets()
	first := Must(tryCart(t, files))
	saved := first.kept()
	first.Save(saved)
	for name, content := range map[string]string{
		"assets/a.png": PNG(Art("rrr rrr rrr")), "assets/a walk.png": PNG(Art("rg gg")), "assets/a.bdf": tinyFont, "assets/b.mml": "d", "assets/hero.png": PNG(Art("r.g gbb")),
		"assets/a/set.png": PNG(Enlarge(Art("b"), 8)), "assets/a/first.tmx": tmx(1, strings.Replace(tileset, `"set"`, `"other"`, 1)+layer("", "1")),
		"assets/level.tmx": tmx(1, tileset+layer(`name="far"`, "1")+layer(`name="sky"`, "1")+layer(`name="ground"`, "2")),
	} {
		files[name] = content
	}
	later := Must(tryCart(t, files)).withSave(first.Hardware().Saved())
	var got kept
	want := later.kept()
	want.rekeyed = want.rekeyed.Part(0, 0, 2, 2)
	Equal(t, "loaded", later.Load(&got), true)
	Equal(t, "handles", fmt.Sprint(got), fmt.Sprint(want))
	Equal(t, "they have all moved", saved.hero != want.hero && saved.walk != want.walk && saved.level != want.level && saved.tiles[1] != want.tiles[1], true)

	delete(files, "assets/level.tmx")
	got.level = 7
	Must(tryCart(t, files)).withSave(first.Hardware().Saved()).Load(&got)
	Equal(t, "a map that is gone", got.level, 7)
}

func TestAWholeMapOfTilesStillFitsInASave(t *testing.T) {
	c := Must(tryCart(t, savedAssets()))
	tiles, got := make([]gfx.Tile, 20000), []gfx.Tile(nil)
	for i := range tiles {
		tiles[i] = gfx.Tile(1 + i%2)
	}
	c.Save(tiles)
	Equal(t, "loaded", c.Load(&got) && fmt.Sprint(got) == fmt.Sprint(tiles), true)
}

func TestTheHandlesInASaveOfFormatOneKeepTheirMeaning(t *testing.T) {
	// These are the constants that the first release generated from savedAssets.
	const save = "v1 {hero:1125904203907096 walk:196608 level:131073 layer:2 tiles:[0 2 32770] fonts:#2:\x00\x01 played:{1:true}}"
	c := Must(tryCart(t, savedAssets())).withSave([]byte(save))
	var got kept
	now := c.kept()
	c.Load(&got)
	Equal(t, "handles", fmt.Sprint(got), fmt.Sprint(kept{
		hero: now.hero, walk: now.walk, level: now.level, layer: now.layer, tiles: now.tiles, fonts: now.fonts, played: map[audio.Sound]bool{audio.Sound(c.handle("Tune")): true},
	}))
}

func TestAMachineOfATestsOwnTakesTheAssetsLate(t *testing.T) {
	c, m := Must(tryCart(t, savedAssets())), machine.New(0)
	r, own := Must(rom.Open(c.Data)), m.Screen().NewSprite(1, 1, []gfx.Color{gfx.Cyan})
	m.Insert(r)
	m.Insert(r)
	Equal(t, "the game's sprite", m.Screen().SpritePixels(own)[0], gfx.Cyan)
	c.Machine = m
	Equal(t, "an asset", c.sketch(2, 2, 1, func(s *gfx.Canvas) { s.Sprite(gfx.Sprite(c.handle("Hero")), 0, 0) }), "rw gb")

	defer func() {
		Equal(t, "the cause", strings.Contains(fmt.Sprint(recover()), "call it before making any tile"), true)
	}()
	m = machine.New(0)
	m.Screen().NewTile(gfx.TileSpec{})
	m.Insert(r)
}
