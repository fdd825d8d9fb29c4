package studio_test

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"vole/cart/kit"
	"vole/cart/kit/motion"
	"vole/cart/level"
	"vole/gfx"
	"vole/machine"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/pack"
	"vole/tools/asset/preview"
	"vole/tools/internal/assettest"
	"vole/tools/studio/grid"
	"vole/tools/studio/tilemap"
)

// plainMap opens a map on a screen that holds all of it, with nothing drawn over it.
func (u user) plainMap(name string, size image.Point) {
	u.UI.Resize(size.X*4/3+600, size.Y+120)
	u.do("open " + name + "\nkey Ctrl+G W Home")
}

// mapShot returns the colour that the screen now has for each pixel of a map of some width.
func (u user) mapShot(width int) func(image.Point) color.RGBA {
	u.Helper()
	screen := *u.Draw()
	screen.Pix = slices.Clone(screen.Pix)
	b, _ := u.UI.Find("Map")
	if b.Dx() < width {
		u.Fatalf("the map is %d wide on the screen, and has %d pixels", b.Dx(), width)
	}
	return func(p image.Point) color.RGBA {
		p = p.Mul(b.Dx() / width).Add(b.Min)
		return screen.RGBAAt(p.X, p.Y)
	}
}

// oddMap has what the public samples lack: tints and opacity over a background, offsets, an order of drawing, and tiles that overlap.
func oddMap() map[string][]byte {
	layer := func(attributes, cells string) string {
		return `<layer width="3" height="2" ` + attributes + `><data encoding="csv">` + cells + `</data></layer>`
	}
	return map[string][]byte{
		"assets/art.png": []byte(assettest.PNG(assettest.Enlarge(assettest.Art("rg.bwm b.gmmr"), 4))),
		"assets/odd.tmx": []byte(`<map orientation="orthogonal" renderorder="left-up" width="3" height="2" tilewidth="8" tileheight="8" backgroundcolor="#204060">
			<tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="ART.png"/></tileset>
			<tileset firstgid="4" name="b" tilewidth="12" tileheight="8"><tileoffset x="-2" y="0"/><image source="art.png" trans="00ff00"/></tileset>` +
			layer(`name="plain"`, "1,0,3,4,4,0") + `<group tintcolor="#ff8040" offsetx="2" offsety="-1">` + layer(`name="tinted"`, "0,2,0,0,0,3221225473") + `</group>` +
			layer(`name="faint" opacity="0.4"`, "2,536870913,0,0,1,3") + layer(`name="hidden" visible="0"`, "1,1,1,1,1,1") + layer(`name="sketch"`, "2,2,2,2,2,2") + layer(`name="last"`, "3,0,0,0,3,0") + `</map>`),
		"cart.toml": []byte("[assets.\"odd.tmx\"]\nomit = [\"sketch\"]\n"),
	}
}

func TestTheEditorShowsWhatAPreviewDoes(t *testing.T) {
	t.Run("odd", func(t *testing.T) { compareWithPreview(t, oddMap(), 1) })
	for _, game := range []string{"adventure", "demo", "platformer", "tanks"} {
		t.Run(game, func(t *testing.T) { compareWithPreview(t, tree(t, "../../carts/"+game), 2) })
	}
	t.Run("samples", func(t *testing.T) {
		files, samples := map[string][]byte{}, os.DirFS(filepath.Join(assettest.Samples(t), "tiled"))
		user{TB: t}.must(fs.WalkDir(samples, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasSuffix(name, ".ref.png") {
				files["assets/"+name], err = fs.ReadFile(samples, name)
			}
			return err
		}))
		layered, err := filepath.Glob(filepath.Join(assettest.Samples(t), "aseprite", "*", "*layers*.ase*"))
		if err != nil || len(layered) == 0 {
			t.Fatalf("there is no sample with layers: %v", err)
		}
		files["assets/layered.aseprite"] = assettest.Must(os.ReadFile(layered[0]))
		files["assets/layered.tmx"] = []byte(`<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
			<tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="layered.aseprite"/></tileset>
			<layer name="Ground" width="2" height="1"><data encoding="csv">4,1</data></layer></map>`)
		compareWithPreview(t, files, 25)
	})
}

// compareWithPreview checks every pixel of each map that the studio edits, of which there are at least so many.
func compareWithPreview(t *testing.T, files map[string][]byte, least int) {
	u, compared := newUser(t, files), 0
	for _, name := range u.Library.Names() {
		if filepath.Ext(name) != ".tmx" {
			continue
		}
		document, editable := u.Library.File(name).Document.(*tilemap.Map)
		if !editable {
			continue
		}
		for _, layer := range document.Layers() {
			if layer.Kind == tilemap.Objects || layer.Kind == tilemap.Image { // a preview has only the tiles
				layer.SetVisible(false)
			}
		}
		u.do("key Ctrl+S\nwait")
		p := assettest.Must(preview.Open(filepath.Join(u.dir, name), 0))
		want, whole := assettest.FromImage(assettest.Must(p.Draw(0))), p.World.Levels[0]
		u.plainMap(strings.TrimPrefix(name, "assets/"), whole.View.Size())
		u.do("key A")
		got := u.mapShot(whole.Width)
		for _, layer := range document.Layers() {
			layer.SetVisible(false)
		}
		empty, wrong := u.mapShot(whole.Width), 0
		for i, c := range want.Pixels {
			at := image.Pt(i%want.Width, i/want.Width).Add(whole.View.Min)
			expected := color.RGBA{c.RGB().R, c.RGB().G, c.RGB().B, 255}
			if c == 0 {
				expected = empty(at)
			}
			if got(at) != expected {
				wrong++
				if wrong == 1 {
					t.Errorf("%s: at %v the editor has %v, and a preview %v", name, at, got(at), expected)
				}
			}
		}
		compared++
	}
	if compared < least {
		t.Errorf("only %d maps were compared", compared)
	}
}

// console builds the cart, and returns a machine that has its assets, and one of its maps.
func (u user) console(name string) (*machine.Machine, gfx.Map) {
	u.do("key Ctrl+S\nwait")
	output, m := assettest.Must(pack.Build(u.dir)), machine.New(0)
	m.Insert(assettest.Must(rom.Open(output.Data)))
	handle := regexp.MustCompile(`const ` + name + ` gfx.Map = (\w+)`).FindSubmatch(output.Source)[1]
	return m, gfx.Map(assettest.Must(strconv.ParseUint(string(handle), 0, 64)))
}

func TestTheEditorPlaysAnimationsAndImageLayersAsTheConsoleDoes(t *testing.T) {
	u := newUser(t, map[string][]byte{
		"assets/art.png": []byte(assettest.PNG(assettest.Enlarge(assettest.Art("rg.bw. b.gwwr"), 4))),
		"assets/sky.png": []byte(assettest.PNG(assettest.Enlarge(assettest.Art("wb gw"), 4))),
		"assets/pond.tmx": []byte(`<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
			<tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="art.png"/></tileset>
			<imagelayer name="sky" repeatx="1" repeaty="1" offsetx="3" tintcolor="#80ff80"><image source="sky.png"/></imagelayer>
			<layer name="water" width="3" height="1"><data encoding="csv">1,2147483649,3</data></layer></map>`),
	})
	u.plainMap("pond.tmx", image.Pt(24, 8))
	u.do(`key K 3
		cells 3 1
		drag Tiles 0 0 1 0
		click Animate
		click "Add frames"
		click Tiles 2 0
		key Escape
		point "Time of this frame"
		wheel -1
		click "Play the frame sooner"
		key K`)
	m, pond := u.console("Pond")
	u.expect("assets/pond.tmx", `<frame tileid="0" duration="150"/>`, `<frame tileid="2" duration="133"/>`)
	s, seen := m.Screen(), map[color.RGBA]bool{}
	u.do(`point "Map size"`)
	for tick := range 60 {
		u.UI.Now = time.Duration(tick)*time.Second/machine.TicksPerSecond + time.Millisecond
		got := u.mapShot(24)
		s.Chip().BeginTick(tick)
		s.Map(pond, 0, 0)
		for at := range grid.Points(image.Rect(0, 0, 24, 8)) {
			if c := s.Palette()[s.Pixel(at.X, at.Y)]; got(at) != (color.RGBA{c.R, c.G, c.B, 255}) {
				t.Fatalf("at tick %d, %v is %v in the editor and %v in the game", tick, at, got(at), c)
			}
		}
		seen[got(image.Point{})] = true
	}
	if len(seen) != 3 || !u.UI.Moving {
		t.Errorf("the corner had %d colours in three frames", len(seen))
	}
}

func TestTheCollisionThatShowsIsWhatTheGameMeets(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/rock.png": tiles()})
	u.do(strings.Replace(newMap, "6 Tab 4", "6 4 Tab 3", 1) + "key K 2\ncells 4 4")
	presets := []string{
		"Whole cell", "Bottom half", "Top half", "Plank", "Left half", "Right half", "Slope up", "Slope down",
		"Gentle slope up, its foot", "Gentle slope up, its top", "Gentle slope down, its top", "Gentle slope down, its foot", "Slope up", "Whole cell",
	}
	for id, preset := range presets {
		// Each starts out solid, which a slope must not stay.
		u.do(fmt.Sprintf("click Tiles %d %d\nclick \"Whole cell\"\nclick %q", id%4, id/4, preset))
	}
	u.do("cells 8 8\ndrag Shape 1 2 3 6\ncells 4 4\nclick Tiles 0 3\ncells 8 8\ndrag Shape 1 7 1 4.7\nkey K")
	cells := u.Library.File("assets/cave.tmx").Document.(*tilemap.Map).Layers()[0].Cells
	for x := range 64 {
		cells.Set(image.Pt(x, 1), uint32(1+x%16)|[]uint32{0, tilemap.FlipX, tilemap.FlipY, tilemap.FlipDiagonal | tilemap.FlipX}[x/16])
	}
	m, cave := u.console("Cave")
	u.expect("assets/rock.tsx", `<object id="1" x="1" y="2" width="3" height="5"/>`, `<polygon points="0,8 0,5 8,0 8,8"/>`)
	info := &level.Info{}
	for number, tile := range assettest.Must(preview.Open(filepath.Join(u.dir, "assets/cave.tmx"), 0)).World.Tiles {
		info.Tiles = append(info.Tiles, level.Tile{Tile: gfx.Tile(number), Shapes: tile.Shapes})
	}
	world := motion.World{Map: cave, Solid: gfx.Solid, Slopes: motion.Slopes(info)}

	u.plainMap("cave.tmx", image.Pt(512, 24))
	u.do(`point "Map size"`)
	plain := u.mapShot(512)
	u.do("key C")
	overlaid, stops := u.mapShot(512), 0
	// A body of one pixel goes down each column, and then up it.
	for x := range 512 {
		for _, way := range []int{1, -1} {
			start := 11 - way*11
			body := motion.Body{Box: gfx.Box{X: x, Y: start, W: 1, H: 1}, Speed: kit.At(0, way*22)}
			world.Walk(m.Screen(), &body)
			shown := start
			for shown != start+way*22 && plain(image.Pt(x, shown+way)) == overlaid(image.Pt(x, shown+way)) {
				shown += way
			}
			if body.Box.Y != shown {
				t.Fatalf("in column %d, going %d, the game stops at %d and the editor shows %d", x, way, body.Box.Y, shown)
			}
			if shown != start+way*22 {
				stops++
			}
		}
	}
	if len(world.Slopes) != 7 || stops < 700 {
		t.Errorf("there are %d slopes, and %d stops", len(world.Slopes), stops)
	}
}

func TestShapesOfATileThatIsLargerThanItsCell(t *testing.T) {
	u := newUser(t, map[string][]byte{
		"assets/tree.png": tiles(),
		"assets/tree.tsx": []byte(`<tileset name="tree" tilewidth="32" tileheight="32"><tileoffset x="-12" y="0"/><image source="tree.png"/></tileset>`),
		"assets/wood.tmx": []byte(`<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="tree.tsx"/>
			<layer name="Trees" width="1" height="1"><data encoding="csv">1</data></layer></map>`),
	})
	u.do("open wood.tmx\nkey K 2\ncells 32 32")
	for _, c := range []struct {
		script string
		want   image.Rectangle
	}{
		{`click "Whole cell"`, image.Rect(0, 0, 8, 8)}, {`click "Bottom half"`, image.Rect(0, 4, 8, 8)},
		{"drag Shape 10 20 13 25", image.Rect(-2, -4, 2, 2)},
		{"open tree.tsx\nkey 2\nclick \"Left half\"", image.Rect(0, 0, 4, 8)},
	} {
		u.do(c.script)
		m, wood := u.console("Wood")
		var met image.Rectangle
		for at := range grid.Points(image.Rect(-32, -32, 32, 32)) {
			if m.Screen().FlagsIn(wood, gfx.Box{X: at.X, Y: at.Y, W: 1, H: 1}) == gfx.Solid {
				met = met.Union(grid.Span(at, at))
			}
		}
		if met != c.want {
			t.Errorf("after %s the game meets %v, want %v", c.script, met, c.want)
		}
	}
}

func TestTileObjectsLieWhereTiledPutsThem(t *testing.T) {
	var objects strings.Builder
	for i, attributes := range []string{`gid="1"`, `gid="2147483649" rotation="90"`, `gid="2" width="16" height="24"`, `gid="1073741826" rotation="180"`, `template="rock.tx"`, `template="rock.tx" rotation="-90"`} {
		fmt.Fprintf(&objects, `<object id="%d" x="%d" y="32" %s/>`, i+1, 24+32*i, attributes)
	}
	for _, alignment := range []string{"unspecified", "center", "topright"} {
		u := newUser(t, map[string][]byte{
			"assets/rock.png": tiles(),
			"assets/rock.tsx": []byte(`<tileset name="rock" tilewidth="8" tileheight="8" tilecount="16" columns="4" objectalignment="` + alignment + `"><image source="rock.png" width="32" height="32"/></tileset>`),
			"assets/rock.tx":  []byte(`<template><tileset firstgid="1" source="rock.tsx"/><object gid="7" width="16" height="8"/></template>`),
			"assets/cave.tmx": []byte(`<map orientation="orthogonal" width="28" height="8" tilewidth="8" tileheight="8"><tileset firstgid="1" source="rock.tsx"/>
				<layer name="Ground" width="28" height="8"><data encoding="csv">` + strings.Repeat("0,", 223) + `0</data></layer><objectgroup name="Things">` + objects.String() + `</objectgroup></map>`),
		})
		// Tiled's rasterizer doesn't read templates, so it gets a map that says the same without one.
		u.write("assets/plain.tmx", []byte(strings.ReplaceAll(u.read("assets/cave.tmx"), `template="rock.tx"`, `gid="7" width="16" height="8"`)))
		want := rasterize(t, filepath.Join(u.dir, "assets/plain.tmx"))
		u.plainMap("cave.tmx", image.Pt(224, 64))
		got := u.mapShot(224)
		u.do(`click "Hide Things"`)
		empty, shown := u.mapShot(224), 0
		for i, c := range assettest.FromImage(want).Pixels {
			at, expected := image.Pt(i%224, i/224), color.RGBA{c.RGB().R, c.RGB().G, c.RGB().B, 255}
			if c < asset.Opaque {
				expected = empty(at)
			} else {
				shown++
			}
			if got(at) != expected {
				t.Fatalf("aligned %s, %v is %v in the editor and %v in Tiled", alignment, at, got(at), expected)
			}
		}
		if shown != 64*3+16*24+2*128 {
			t.Errorf("aligned %s, Tiled drew %d pixels", alignment, shown)
		}
	}
}
