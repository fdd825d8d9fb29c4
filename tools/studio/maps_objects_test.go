package studio_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/cart/level"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/asset/preview"
	"vole/tools/player/input"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// imported saves the cart, and returns one of its maps as a build reads it.
func (u user) imported(name string) *asset.World {
	u.Helper()
	u.do("key Ctrl+S\nwait")
	p, err := preview.Open(filepath.Join(u.dir, "assets", name), 0)
	u.must(err)
	return p.World
}

// expectObjects checks the shape, the corner and the points or the size of each object that the game gets.
func (u user) expectObjects(name, want string) {
	u.Helper()
	var got []string
	for _, o := range u.imported(name).Levels[0].Objects {
		text := fmt.Sprintf("%d,%d %dx%d", o.X, o.Y, o.Width, o.Height)
		if o.Points != nil {
			text = map[level.Shape]string{level.Polygon: "polygon", level.Polyline: "path"}[o.Shape]
			for _, p := range o.Points {
				text += fmt.Sprintf(" %d,%d", o.X+p.X, o.Y+p.Y)
			}
		}
		got = append(got, text)
	}
	if text := strings.Join(got, "; "); text != want {
		u.Fatalf("the game gets %q, want %q", text, want)
	}
}

func TestPathsAndPolygons(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/rock.png": tiles()})
	u.do(newMap + "key N\ncells 48 32")
	for _, step := range [][2]string{
		{"click Map 4 4\nkey Escape\nclick Map 9 7\nclick Map 23 8\nclick Map 24 20\nclick Map 24 20", "path 8,8 24,8 24,20"},
		{"drag Map 23.5 7.5 32 4", "path 8,8 32,4 24,20"},
		{"drag Map 27.5 11.5 40 16", "path 8,8 32,4 40,16 24,20"},
		{"key Ctrl+Z Ctrl+Y\nright Map 31.5 3.5", "path 8,8 40,16 24,20"},
		{"click \"Object's Shape\"\nright Map 7.5 7.5", "polygon 8,8 40,16 24,20"},
		{"key X", "polygon 40,8 8,16 24,20"},
		{"key O Escape\ndrag Map 24 14 24 22", "polygon 40,16 8,24 24,28"},
		{"key Delete N\nclick Map 4 4\nclick Map 12 4\nclick Map 12 12\nkey Ctrl+Z\nhold Ctrl+\nclick Map 5 13\nhold\nclick Map 3.5 3.5", "polygon 4,4 12,4 5,13"},
	} {
		u.do(step[0])
		u.expectObjects("cave.tmx", step[1])
	}
	u.expectBuilds()
}

func classyCart() map[string][]byte {
	return map[string][]byte{
		"assets/rock.png":    tiles(),
		"game.tiled-project": []byte(`{"propertyTypes": [{"name": "wall", "members": [{"name": "Solid", "type": "bool", "value": true}]}]}`),
		"assets/rock.tsx": []byte(`<tileset name="rock" tilewidth="8" tileheight="8" tilecount="16" columns="4"><image source="rock.png"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="solid"/>
</tileset>`),
		"assets/props.tsx": []byte(`<tileset name="props" tilewidth="8" tileheight="8" objectalignment="center"><image source="rock.png"/></tileset>`),
		"assets/bat.tx": []byte(`<template><tileset firstgid="1" source="props.tsx"/>
			<object name="bat" gid="3" width="8" height="8"><properties><property name="speed" type="int" value="2"/></properties></object></template>`),
		"assets/route.tx": []byte(`<template><object><polyline points="0,0 16,0"/></object></template>`),
		"assets/cave.tmx": []byte(`<map orientation="orthogonal" width="6" height="4" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="rock.tsx"/>
 <layer name="Ground" width="6" height="4"><data encoding="csv">1,2,3` + strings.Repeat(",0", 21) + `</data></layer>
 <objectgroup name="Things" offsetx="8">
  <object id="1" template="bat.tx" x="4" y="12"/>
  <object id="2" template="route.tx" x="0" y="28"/>
 </objectgroup>
</map>`),
	}
}

func TestAFlagThatComesFromAClass(t *testing.T) {
	files := classyCart()
	u := newUser(t, files)
	u.do("open cave.tmx\ncells 6 4\npoint Map 0 0")
	if !strings.HasPrefix(u.UI.Place, "tile 1 (solid)") {
		t.Errorf("the first cell is %q", u.UI.Place)
	}
	u.do("cells 4 4\ndrag Tiles 0 0 1 0\nclick \"Flag solid\"")
	if m, _ := u.console("Cave"); m.Screen().TileFlags(1)|m.Screen().TileFlags(2) != 0 {
		t.Errorf("the tiles are still solid:\n%s", u.read("assets/rock.tsx"))
	}
	u.do(`click "Flag solid"`)
	if m, _ := u.console("Cave"); m.Screen().TileFlags(1)&m.Screen().TileFlags(2) != 1 || strings.Contains(u.read("assets/rock.tsx"), "propert") {
		t.Errorf("the tiles should be solid by their classes alone:\n%s", u.read("assets/rock.tsx"))
	}
	u.write("game.tiled-project", []byte("{}"))
	u.do("wait\ncells 6 4\npoint Map 0 0")
	if !strings.HasPrefix(u.UI.Place, "tile 1 at") {
		t.Errorf("without the class the first cell is %q", u.UI.Place)
	}
}

func TestObjectsFromTemplates(t *testing.T) {
	files := classyCart()
	u := newUser(t, files)
	u.do("open cave.tmx\nkey O\ncells 48 32")
	for _, step := range [][2]string{
		{"drag Map 12 12 20 12", "16,8 8x8; path 8,28 24,28"},
		{"drag Map 23.5 15.5 32 24", "16,8 16x16; path 8,28 24,28"},
		{"key X\nclick \"Object's speed\"\ntype 5\nkey Enter", "16,8 16x16; path 8,28 24,28"},
		{"click Map 12 27.5\ndrag Map 23.5 27.5 40 28", "16,8 16x16; path 8,28 40,28"},
	} {
		u.do(step[0])
		u.expectObjects("cave.tmx", step[1])
	}
	bat := func() asset.Object { return u.imported("cave.tmx").Levels[0].Objects[0] }
	if o := bat(); !o.FlipX || o.Name != "bat" || o.Properties.Int("speed") != 5 || o.Number != 19 {
		t.Errorf("the bat is %+v", o)
	}
	u.do("click Map 20 12\nclick \"Object's speed\"\nclick Remove")
	if o := bat(); o.Properties.Int("speed") != 2 || u.read("assets/bat.tx") != string(files["assets/bat.tx"]) {
		t.Errorf("the bat should have its template's speed again: %+v", o)
	}
	u.expectBuilds()
}

func TestRemovingATilesetSaysWhatGoesWithIt(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/rock.png": tiles(), "assets/sand.png": tiles()})
	u.do(newMap + `cells 6 4
		drag Map 0 0 2 0
		key O
		hold Shift+
		click Map 3 3
		hold
		key B
		click "Add tiles"
		click "Tiles from sand.png"
		key Enter
		click Map 0 1
		click "Add tiles"
		key Enter
		click "Remove the tileset"`)
	u.expectDialog("") // nothing uses the new tiles
	u.do("key Ctrl+S\nclick \"Tileset rock\"\nclick \"Remove the tileset\"")
	before := u.read("assets/cave.tmx")
	if text := u.UI.Asking().Text; !strings.Contains(text, "3 cells and 1 object") || !strings.Contains(text, "Ground, Objects") {
		t.Errorf("it says %q", text)
	}
	u.do("key Enter\nclick Map 1 1")
	u.expectObjects("cave.tmx", "")
	u.expect("assets/cave.tmx", "\n0,0,0,0,0,0,\n17,17,0,")
	u.expect("assets/rock.tsx", "rock.png")
	u.expect("assets/cave-tiles.tsx", `tilecount="64"`)
	u.expectBuilds()
	u.do("key Ctrl+Z Ctrl+Z Ctrl+S")
	if got := u.read("assets/cave.tmx"); got != before || strings.Contains(got, "cave-tiles") {
		t.Errorf("undoing gave\n%s", got)
	}
}

func TestAMapThatWontBuildSaysWhyAndCanBeMended(t *testing.T) {
	files := classyCart()
	delete(files, "assets/route.tx")
	files["assets/cave.tmx"] = []byte(strings.Replace(string(files["assets/cave.tmx"]), "<layer", `<tileset firstgid="3" source="gone.tsx"/><layer`, 1))
	u := newUser(t, files)
	for _, step := range [][2]string{
		{"open cave.tmx", "tileset gone.tsx: there is no such file"},
		{"click \"Tileset gone.tsx\"\nclick \"Remove the tileset\"\nkey Enter", "object 2: template route.tx"},
	} {
		u.do(step[0] + "\npoint Problem")
		if !strings.Contains(u.UI.Hint, step[1]) {
			t.Errorf("it says %q, want %q", u.UI.Hint, step[1])
		}
	}
	u.do("key O\ncells 48 32\nclick Map 7.5 27.5\nkey Delete Ctrl+S")
	if _, shown := u.UI.Find("Problem"); shown {
		t.Error("there is still a problem")
	}
	u.expectBuilds()
}

func TestTheMinimapMovesTheView(t *testing.T) {
	u := newUser(t, tree(t, "../../carts/platformer"))
	u.do("open levels/2.tmx\ndrag Minimap 10 50 75 50")
	b, _ := u.UI.Find("Map")
	tool, _ := u.UI.Find("Stamp")
	panel, _ := u.UI.Find("Panel's edge")
	if middle := ((tool.Max.X+panel.Min.X)/2 - b.Min.X) * 100 / b.Dx(); middle < 73 || middle > 77 {
		t.Errorf("the view is %d%% along the map", middle)
	}
}

func TestALargeTilesetScrollsAndShowsTheTileThatIsPicked(t *testing.T) {
	u := newUser(t, tree(t, "../../carts/adventure"))
	top := func() int {
		b, _ := u.UI.Find("Tiles")
		return b.Min.Y
	}
	u.do("open maps/village.tmx")
	start := top()
	picker, _ := u.UI.Find("Tileset")
	for _, kind := range []input.Kind{input.PointerDown, input.PointerUp} {
		u.Handle(input.Event{Kind: kind, X: picker.Max.X + 2, Y: picker.Max.Y - 1, Button: machine.Click})
	}
	u.Draw()
	if sheet, _ := u.UI.Find("Tiles"); top() >= start || sheet.Max.Y > picker.Max.Y {
		t.Fatalf("the tiles are at %v, and should end in %v", sheet, picker)
	}
	u.do("key K K")
	if top() != start {
		t.Errorf("the first tile is chosen, and is at %d in place of %d", top(), start)
	}
}

func TestNewMapOffersTheGround(t *testing.T) {
	u := newUser(t, tree(t, "../../carts/platformer"))
	for _, c := range [][2]string{{"coin.png", "canyon"}, {"tiles/common.png", "canyon"}, {"levels/2.tmx", "meadow"}} {
		u.do("open " + c[0] + "\nkey Ctrl+N\nclick Map\nkey Enter")
		u.expect("assets/map.tmx", "tiles/"+c[1]+".tsx")
		u.do("key Ctrl+Z")
	}
	u = newUser(t, map[string][]byte{"assets/hero.png": tiles()})
	u.do("key Ctrl+N\nclick Map\nkey Enter")
	u.expect("assets/map.tmx", "map-tiles.tsx")
}

func TestSlantedMapsAreEditedWhereThePointerIs(t *testing.T) {
	for _, layout := range []string{
		`orientation="isometric"`, `orientation="staggered" staggeraxis="y" staggerindex="odd"`,
		`orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="8"`,
	} {
		u := newUser(t, map[string][]byte{
			"assets/rock.png": tiles(),
			"assets/cave.tmx": []byte(`<map ` + layout + ` width="4" height="4" tilewidth="16" tileheight="8">
				<tileset firstgid="1" name="rock" tilewidth="16" tileheight="8"><image source="rock.png"/></tileset>
				<layer name="Ground" width="4" height="4"><data encoding="csv">` + strings.Repeat("0,", 15) + `0</data></layer></map>`),
		})
		u.do("open cave.tmx")
		// middle returns that of the only cell that has a tile, and checks that the only object is there.
		middle := func() image.Point {
			world := u.imported("cave.tmx")
			ground, objects := world.Levels[0].Layers[0], world.Levels[0].Objects
			for i := range ground.Drawn() {
				place := world.Place(ground, i)
				at := place.Min.Add(place.Size().Div(2))
				if len(objects) > 0 && image.Pt(objects[0].X, objects[0].Y) != at {
					t.Errorf("%s: the point is at %d, %d, and the cell at %v", layout, objects[0].X, objects[0].Y, at)
				}
				return at
			}
			return image.Point{}
		}
		whole := u.imported("cave.tmx").Levels[0]
		spec := whole.Layers[0].Spec()
		box := spec.Box(2, 1)
		u.do(fmt.Sprintf("cells %d %d\nclick Map %d %d\nkey O\ndouble Map %[3]d %[4]d", whole.Width, whole.Height, box.X+10, box.Y+4))
		if at := middle(); at != image.Pt(box.X+8, box.Y+4) {
			t.Errorf("%s: the tile is at %v, want it in %v", layout, at, box)
		}
		u.do("click \"Map size\"\nkey 7 Tab 7\nclick Right\nclick Bottom\nkey Enter")
		if at := middle(); at == image.Pt(box.X+8, box.Y+4) {
			t.Errorf("%s: the tile hasn't moved", layout)
		}
		u.expectBuilds()
	}
}

// TestAMonkeyInTheMapEditor keeps to the controls that the monkey of all the editors seldom gets to, on maps of each layout.
// With VOLE_LONG set it does so forty times as long.
func TestAMonkeyInTheMapEditor(t *testing.T) {
	keys := strings.Fields("B T O O N N N M K K 1 2 2 3 3 4 C A X Y Z Enter Enter Escape Delete Left Down + - Home Ctrl+D Ctrl+C Ctrl+V Ctrl+Z Ctrl+Y")
	layouts := []string{`"orthogonal"`, `"isometric"`, `"orthogonal"`, `"hexagonal" staggeraxis="x" hexsidelength="4"`}
	seeds := len(layouts)
	if os.Getenv("VOLE_LONG") != "" {
		seeds *= 40
	}
	for seed := range seeds {
		files := classyCart()
		files["cart.toml"] = []byte("title = \"Cave\"\n")
		files["assets/cave.tmx"] = bytes.Replace(files["assets/cave.tmx"], []byte(`"orthogonal"`), []byte(layouts[seed%len(layouts)]), 1)
		u, random := newUser(t, files), rand.New(rand.NewPCG(uint64(seed), 3))
		u.do("key Ctrl+B\nopen cave.tmx")
		for range 400 {
			u.Show("assets/cave.tmx")
			u.Tick(u.UI.Now + 150e6)
			u.Draw()
			names := slices.DeleteFunc(u.UI.Names(), func(name string) bool {
				return name == "List of assets" || strings.HasPrefix(name, "Play") && !strings.Contains(name, "frame")
			})
			b, _ := u.UI.Find(names[random.IntN(len(names))])
			switch choice := random.IntN(10); {
			case choice < 3:
				shortcut := keys[random.IntN(len(keys))]
				u.Handle(ui.ParseKey(shortcut))
				continue
			case choice < 6:
				b = u.UI.Screen().Centered(330, 280)
			}
			e := input.Event{Button: machine.Click << (random.IntN(10) / 9), Modifiers: input.Modifiers(random.IntN(12) / 10)}
			for i, kind := range []input.Kind{input.PointerDown, input.PointerMove, input.PointerUp} {
				if i == 0 || i == 1 && random.IntN(2) == 0 {
					e.X, e.Y = b.Min.X+random.IntN(b.Dx()+1), b.Min.Y+random.IntN(b.Dy()+1)
				}
				e.Kind = kind
				u.Handle(e)
			}
		}
		for u.UI.Asking() != nil {
			u.UI.Dismiss(u.UI.Asking())
		}
		u.do("key Ctrl+S\nwait")
		u.expectBuilds()
		for u.Library.History.CanUndo() {
			_, err := u.Library.Undo()
			u.must(err)
		}
		u.do("key Ctrl+S\nwait")
		now := tree(t, u.dir)
		for name := range now {
			if !bytes.Equal(now[name], files[name]) || files[name] == nil {
				t.Fatalf("seed %d: after undoing everything %s is\n%s", seed, name, now[name])
			}
		}
	}
}

func TestDuplicatingAnObjectKeepsWhatWasCopied(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/rock.png": tiles()})
	u.do(newMap + "key O\ncells 6 4\ndrag Map 0 0 1 1\nkey Ctrl+C\ndouble Map 3 0\nkey Ctrl+D\npoint Map 2 2\nkey Ctrl+V")
	u.expectObjects("cave.tmx", "0,0 16x16; 28,4 0x0; 36,4 0x0; 16,16 16x16")
}

func TestAMapFollowsWhatOtherProgramsDoToItsFiles(t *testing.T) {
	files := classyCart()
	u := newUser(t, files)
	replace := func(name, old, with string) {
		u.write(name, []byte(strings.Replace(u.read(name), old, with, 1)))
		u.do("wait\nwait")
	}
	expectCell := func(want string) {
		t.Helper()
		u.do("key B\ncells 6 4\npoint Map 2 0")
		if u.UI.Place != want+" at 2, 0" {
			t.Errorf("the cell is %q, want %q", u.UI.Place, want)
		}
	}
	u.do("open cave.tmx\nkey O\ncells 48 32\nclick Map 12 12")
	replace("assets/bat.tx", `"speed"`, `"wings"`)
	u.find("Object's wings")
	replace("assets/cave.tmx", "1,2,3", "1,2,16")
	expectCell("tile 16")
	replace("assets/rock.tsx", `<tile id="1"`, `<tile id="15"`)
	expectCell("tile 16 (solid)")

	// The chosen tile goes with the picture's last row. Painting with it must neither erase nor leave a tile that isn't there.
	u.do("cells 4 4\nclick Tiles 3 3")
	u.write("assets/rock.png", picture.Blank(32, 24, nil))
	u.do("wait\nwait\ncells 6 4\nclick Map 0 0\nkey Ctrl+S")
	expectCell("tile 16 (which no tileset has)")
	u.expect("assets/cave.tmx", "1,2,16")
}
