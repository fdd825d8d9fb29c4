package studio_test

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"vole/tools/asset/preview"
	"vole/tools/internal/assettest"
	"vole/tools/internal/need"
	"vole/tools/player/input"
	"vole/tools/studio/picture"
)

// tiles returns a picture of 4×4 tiles of 8 pixels, none like another and none symmetric.
func tiles() []byte {
	sheet := image.NewNRGBA(image.Rect(0, 0, 32, 32))
	random := rand.New(rand.NewPCG(1, 1))
	for i := range sheet.Pix {
		sheet.Pix[i] = uint8(random.IntN(4)*85) | uint8(i%4/3*255)
	}
	return picture.View(sheet).Snapshot()()
}

const newMap = `key Ctrl+N
click Map
type cave
click "Tiles from rock.png"
key Tab 6 Tab 4 Tab 8 Enter
`

func TestMapping(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/rock.png": tiles()})
	u.do(newMap)
	for _, step := range [][2]string{
		{"cells 4 4\ndrag Tiles 0 0 1 1\ncells 6 4\ndrag Map 0 0 2 0", "1,2,1,2,0,0,\n5,6,5,6,0,0,\n0,"},
		{"rightdrag Map 0 0 1 0\nkey X\nclick Map 4 0", "1,2,1,2,2147483650,2147483649,\n5"},
		{"cells 4 4\nclick Tiles 2 0\ncells 6 4\nkey Z G\nclick Map 0 3", "\n5,6,5,6,2684354563,2684354563,\n2684354563,"},
		{"key Ctrl+A Delete T\ncells 4 4\ndrag Tiles 0 0 3 3\nclick \"New terrain\"\nkey Enter\ncells 6 4\ndrag Map 1 1 4 1", "0,\n0,13,14,14,15,0,\n0,"},
		{"hold Shift+\ndrag Map 1 1 2 2\nhold\nright Map 4 1", "\n0,1,2,15,0,0,\n0,9,11,0,0,0,\n"},
		{"key O\ndrag Map 4 2 5 3\nkey Enter\ntype exit\nkey Tab\ntype door\nkey Enter", `x="32" y="16" width="16" height="16" name="exit" type="door"`},
		{"drag Map 4 2 3 2\nclick \"New property\"\ntype to\nkey Tab 2 Enter", `x="24" y="16" width="16" height="16" name="exit" type="door">` + "\n   <properties>\n    <property name=\"to\" type=\"int\" value=\"2\"/>"},
		{"double Map 0 0", "<object id=\"2\" x=\"4\" y=\"4\">\n   <point/>"},
		{"click \"Map size\"\nkey 7\nclick Right\nkey Enter", "\n0,0,1,2,15,0,0,\n"},
		{"click \"New layer\"\ntype Front\nkey Enter\ncells 4 4\nclick Tiles 3 1\nclick \"Flag solid\"\ncells 7 4\nkey Z\nclick Map 0 0\nkey X\nclick Map 1 0", `name="Front"`},
	} {
		u.do(step[0] + "\nkey Ctrl+S")
		u.expect("assets/cave.tmx", step[1])
	}
	u.expect("assets/rock.tsx", "<tile id=\"7\">\n  <properties>\n   <property name=\"solid\" type=\"bool\" value=\"true\"/>", `<wangtile tileid="5" wangid="1,0,1,0,1,0,1,0"/>`)

	u.do("open rock.png\nkey F2\ntype art/stone\nkey Enter\nopen cave.tmx\nkey F2\ntype levels/cave\nkey Enter")
	u.expect("assets/rock.tsx", `source="art/stone.png"`)
	u.expect("assets/levels/cave.tmx", `source="../rock.tsx"`)
	u.expect("cart.toml", `[assets."art/stone.png"]`)
	u.expectBuilds()
	t.Run("Tiled draws it as Vole does", func(t *testing.T) { compareWithTiled(t, filepath.Join(u.dir, "assets/levels/cave.tmx")) })

	u.do("key Ctrl+Z Ctrl+Z")
	u.expect("assets/rock.tsx", `source="rock.png"`)
	u.expectBuilds()
}

func TestAFirstMapComesWithGroundToPaint(t *testing.T) {
	u := newUser(t, nil)
	u.do("key Ctrl+N Right Enter Enter T\ncells 20 15\ndrag Map 1 1 3 1\nkey Ctrl+S")
	u.expect("assets/map.tmx", "\n0,25,26,27,0,")
	u.expect("assets/map-tiles.tsx", `name="solid"`)
	u.expectBuilds()

	// The tiles can grow downward, and the tileset follows. Sideways would renumber them.
	u.do("click \"Draw the tiles\"\nclick \"Picture size\"\ntype 144\nkey Enter")
	u.expectDialog("Picture size")
	u.do("key Ctrl+A\ntype 128\nkey Tab\ntype 144\nkey Enter Ctrl+S")
	u.expect("assets/map-tiles.tsx", `tilecount="72"`, `height="144"`)
}

func TestTilesThatGrowDontRunIntoTheNextTileset(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/rock.png": tiles(), "assets/sand.png": tiles()})
	u.do(newMap + "cells 6 4\nclick Map 0 0\nclick \"Add tiles\"\nkey Right Enter X\nclick Map 1 0\nkey O\nhold Shift+\nclick Map 3 3\nkey Ctrl+S")
	u.expect("assets/cave.tmx", `firstgid="17"`, "\n1,2147483665,0,", `gid="2147483665"`)
	u = u.start()
	u.do("open rock.png\nclick \"Picture size\"\nkey Tab 4 0 Enter Ctrl+S")
	u.expect("assets/cave.tmx", `firstgid="21"`, "\n1,2147483669,0,", `gid="2147483669"`)
	u.expectBuilds()
}

// rasterize has Tiled draw a map, without any layer called Objects.
func rasterize(t *testing.T, path string) image.Image {
	need.Program(t, "tmxrasterizer")
	u := user{TB: t}
	out := filepath.Join(t.TempDir(), "map.png")
	command := exec.Command("tmxrasterizer", "--no-smoothing", "--hide-layer", "Objects", path, out)
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	if text, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, text)
	}
	data, err := os.ReadFile(out)
	u.must(err)
	want, err := png.Decode(bytes.NewReader(data))
	u.must(err)
	return want
}

func compareWithTiled(t *testing.T, path string) {
	u, want := user{TB: t}, rasterize(t, path)
	ours, err := preview.Open(path, 0)
	u.must(err)
	got, err := ours.Draw(0)
	u.must(err)
	a, b := picture.View(got), picture.View(want)
	if a.W != b.W || !slices.EqualFunc(a.Cells, b.Cells, func(x, y uint32) bool { return a.Color(x) == b.Color(y) || a.Color(x).Clear() && b.Color(y).Clear() }) {
		t.Error("the pictures differ")
	}
}

func TestEveryScreenOfTheMapEditorHasHints(t *testing.T) {
	u := newUser(t, tree(t, "../../carts/platformer"))
	for _, script := range []string{
		"open levels/2.tmx\nkey N\nclick Map 2 50\nclick Map 6 50\nkey Enter", "key K", "key 2", "key 3", "key 4\nclick \"Tileset meadow\"",
		`click "Mark the tiles"`, `click "Add tiles"`,
	} {
		u.do(script)
		for _, widget := range u.UI.Names() {
			b, _ := u.UI.Find(widget)
			u.Handle(input.Event{Kind: input.PointerMove, X: b.Min.X + b.Dx()/2, Y: b.Min.Y + 1})
			u.Draw()
			if u.UI.Hint == "" && widget != "Map" && !strings.HasPrefix(widget, "Tiles from") {
				t.Errorf("after %q, %s has no hint", script, widget)
			}
		}
	}
}

func TestTheTerrainBrushJoinsUpToSlopesAndLeavesThem(t *testing.T) {
	u := newUser(t, nil)
	u.do(`key Ctrl+N Right Enter Enter T
		cells 20 15
		drag Map 0 14 5 14
		drag Map 2 13 3 13
		cells 8 8
		click Tiles 4 0
		cells 20 15
		click Map 2 13
		key T
		drag Map 3 13 4 13
		key Ctrl+S`)
	u.expect("assets/map.tmx", "\n0,0,5,2,3,0,", "\n2,2,10,10,10,3,0,")
}

func TestALargeMapShowsItsTilesFromAfar(t *testing.T) {
	for _, orientation := range []string{"orthogonal", "isometric"} {
		u := newUser(t, map[string][]byte{
			"assets/art.png": []byte(assettest.PNG(assettest.Enlarge(assettest.Art("rb"), 4))),
			"assets/wide.tmx": []byte(`<map orientation="` + orientation + `" width="400" height="400" tilewidth="4" tileheight="4">
				<tileset firstgid="1" name="a" tilewidth="4" tileheight="4"><image source="art.png"/></tileset>
				<layer name="Ground" width="400" height="400"><data encoding="csv">` + strings.Repeat("1,", 80_000) + strings.Repeat("2,", 79_999) + `2</data></layer></map>`),
		})
		u.do("open wide.tmx\nkey Home W")
		screen := u.Draw()
		for _, name := range []string{"Map", "Minimap"} {
			b, _ := u.UI.Find(name)
			x := b.Min.X + b.Dx()/2
			if top, bottom := screen.RGBAAt(x, b.Min.Y+b.Dy()/4), screen.RGBAAt(x, b.Max.Y-b.Dy()/4); top.R != 255 || top.B != 0 || bottom.B != 255 || bottom.R != 0 {
				t.Errorf("%s: the %s is %v above and %v below, want red and blue", orientation, name, top, bottom)
			}
		}
	}
}

func TestAStampErasesOnlyIfItWasPickedFromEmptyCells(t *testing.T) {
	collection := ""
	for id := range 5 { // they are offered four to a row
		collection += `<tile id="` + strconv.Itoa(id) + `"><image source="dot.png"/></tile>`
	}
	u := newUser(t, map[string][]byte{
		"assets/rock.png": tiles(), "assets/dot.png": picture.Blank(8, 8, nil),
		"assets/cave.tmx": []byte(`<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
			<tileset firstgid="1" name="dots" tilewidth="8" tileheight="8">` + collection + `</tileset>
			<layer width="3" height="2"><data encoding="csv">3,3,3,3,3,0</data></layer></map>`),
	})
	const holed = "cells 4 2\ndrag Tiles 0 0 1 1\ncells 3 2\n"
	u.do("open cave.tmx")
	for _, c := range [][2]string{
		{holed + "key B\nclick Map 0 0", "1,2,3,5,3,0"},
		{holed + "key U\ndrag Map 0 0 2 1", "1,2,1,5,3,5"},
		{holed + "key G\nclick Map 0 0", "1,2,1,5,3,0"},
		{"cells 4 2\nclick Tiles 3 1\ncells 3 2\nkey B\nclick Map 0 0", "3,3,3,3,3,0"},
		{"right Map 2 1\nclick Map 0 0", "0,3,3,3,3,0"},
		{"click \"Add tiles\"\nclick \"Tiles from rock.png\"\nkey Enter\nrightdrag Map 0 0 1 0\nkey Ctrl+Z\nclick Map 0 0", "1,3,3,3,3,0"},
	} {
		u.do(c[0] + "\nkey Ctrl+S")
		if _, cells, _ := strings.Cut(strings.ReplaceAll(u.read("assets/cave.tmx"), "\n", ""), `"csv">`); !strings.HasPrefix(cells, c[1]) {
			t.Errorf("after %q the cells are %s, want %s", c[0], cells, c[1])
		}
		u.do("key Ctrl+Z")
	}
}

func TestTheTerrainBrushLeavesAFlippedTileThatFits(t *testing.T) {
	u := newUser(t, nil)
	u.do(`key Ctrl+N Right Enter Enter T
		cells 20 15
		drag Map 0 14 5 14
		drag Map 2 13 3 13
		cells 8 8
		click Tiles 4 0
		cells 20 15
		key X
		click Map 3 13
		key T
		click Map 1 13
		click Map 2 13
		key Ctrl+S`)
	u.expect("assets/map.tmx", "\n0,1,2,2147483653,0,")
	u.do("click Map 4 13\nkey Ctrl+S")
	u.expect("assets/map.tmx", "\n0,1,2,2,3,0,")
}
