package studio_test

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset/aseprite"
	"vole/tools/internal/assettest"
	"vole/tools/studio/tilemap"
)

// pairs are the two ways for a sprite to have both layers and a tileset.
var pairs = map[string]func(u user){
	"tiles first": func(u user) {
		assettest.Must(u.Library.NewMap("cave", image.Pt(4, 1), image.Pt(4, 4), "hero.png"))
		u.do("key Shift+N Enter")
	},
	"layers first": func(u user) {
		u.do("key Shift+N Enter\nkey Ctrl+N\nclick Map\ntype cave\nkey Tab 4 Tab 1 Tab 4\nclick \"Tiles from hero.aseprite\"\nkey Enter")
	},
}

// pairedUser has a sprite of four frames as a pair, a map that shows them in a row, and code that names the sprite.
func pairedUser(t *testing.T, pair func(user)) user {
	u := newUser(t, map[string][]byte{"game.go": []byte("package game\n\nimport \"game/assets\"\n\nvar _ = assets.Hero\n")})
	u.do(fourFrames)
	pair(u)
	u.expectDialog("")
	u.do("wait")
	level, _ := u.Library.File("assets/cave.tmx").Document.(*tilemap.Map)
	for x := range 4 {
		level.Layers()[0].Cells.Set(image.Pt(x, 0), uint32(x+1))
	}
	u.do("key Ctrl+S\nwait")
	return u
}

func (u user) assets() string {
	u.do("wait")
	return strings.ReplaceAll(fmt.Sprint(u.Library.Names()), "assets/", "")
}

func TestTiledShowsEachEditOfASpriteWithLayers(t *testing.T) {
	for name, pair := range pairs {
		t.Run(name, func(t *testing.T) {
			u := pairedUser(t, pair)
			assettest.Equal(t, "offered", fmt.Sprint(u.Library.TileSources()), "[hero.tsx]")
			u.do("open hero.aseprite\nclick \"Frame 3\"\nclick \"Colour 5\"\nclick Picture 0 0\nclick \"Frame 1\"\nkey Shift+Delete Enter\nclick \"Frame 3\"\nclick Picture 99 0")
			assettest.Equal(t, "frames", u.inGame(map[string]string{"tiles first": "hero.png", "layers first": "hero.aseprite"}[name]), "4x4 a0:6 c0:6 f0:6 f3:6")
			u.expect("assets/hero.tsx", `source="hero.png"`)
			drawn := rasterize(t, filepath.Join(u.dir, "assets/cave.tmx"))
			for x, index := range map[int]int{0: 0, 4: 2, 8: 5, 15: 5} {
				r, g, b, a := drawn.At(x, 0).RGBA()
				assettest.Equal(t, fmt.Sprint("column ", x), r>>8|g>>8<<8|b>>8<<16|a>>8<<24, uint32(u.Library.CartColors()[index]))
			}
		})
	}
}

func TestAPairIsRenamedTogether(t *testing.T) {
	for name, pair := range pairs {
		for _, file := range []string{"hero.png", "hero.aseprite"} {
			t.Run(name+"/"+file, func(t *testing.T) {
				u := pairedUser(t, pair)
				before := tree(t, u.dir)
				u.do("open " + file + "\nkey F2\ntype art/knight\nkey Enter")
				u.expectDialog("Rename in the code too?")
				u.do("key Enter")
				assettest.Equal(t, "files", u.assets(), "[art/knight.aseprite art/knight.png cave.tmx hero.tsx]")
				u.expect("game.go", "assets.ArtKnight")
				u.expectBuilds()

				png := u.read("assets/art/knight.png")
				u.do("open art/knight.aseprite\nclick Picture 99 99\nkey Ctrl+S")
				assettest.Equal(t, "the edit is exported", u.read("assets/art/knight.png") != png, true)
				u.do("key Ctrl+Z Ctrl+Z Ctrl+S\nwait")
				assettest.Equal(t, "undone", maps.EqualFunc(tree(t, u.dir), before, slices.Equal), true)
			})
		}
	}
}

func TestDeletingOneOfAPairAsksAboutBoth(t *testing.T) {
	for _, test := range [][4]string{
		{"tiles first", "hero.png", "Delete both", "[cave.tmx hero.tsx]"},
		{"tiles first", "hero.aseprite", "Delete both", "[cave.tmx hero.tsx]"},
		{"tiles first", "hero.aseprite", "Only this one", "[cave.tmx hero.png hero.tsx]"},
		{"layers first", "hero.aseprite", "Delete both", "[cave.tmx hero.tsx]"},
		{"layers first", "hero.png", "Only this one", "[cave.tmx hero.aseprite hero.tsx]"},
	} {
		u := pairedUser(t, pairs[test[0]])
		before := tree(t, u.dir)
		u.do("open " + test[1] + "\nclick \"Delete the file\"\nclick \"" + test[2] + "\"")
		assettest.Equal(t, fmt.Sprint(test), u.assets(), test[3])
		if config, _ := u.Library.Bytes("cart.toml"); strings.Contains(string(config), "skip") {
			t.Errorf("%v left\n%s", test, config)
		}
		u.do("key Ctrl+Z\nwait")
		assettest.Equal(t, "undone", maps.EqualFunc(tree(t, u.dir), before, slices.Equal), true)
	}
}

func TestARecoveredPairIsUndoneTogether(t *testing.T) {
	for name, pair := range pairs {
		u := pairedUser(t, pair)
		before := tree(t, u.dir)
		u.do("open hero.aseprite\nclick \"Frame 3\"\nkey N .\nwait")
		u = u.start()
		u.do("click Restore\nkey Ctrl+Z Ctrl+S\nwait")
		assettest.Equal(t, name, maps.EqualFunc(tree(t, u.dir), before, slices.Equal), true)
	}
}

func TestAddingAnAsepriteFileToAMapMakesItsPNG(t *testing.T) {
	grey := aseprite.File{Width: 4, Height: 4, PixelSize: aseprite.Grey, Layers: []aseprite.Layer{{}}, Frames: make([]aseprite.Frame, 1), Palette: []color.NRGBA{{}}}
	u := newUser(t, map[string][]byte{"assets/grey.aseprite": grey.Encode()})
	u.do(fourFrames + "key Shift+N Enter")
	level := u.Library.File(assettest.Must(u.Library.NewMap("cave", image.Pt(2, 2), image.Pt(4, 4), "")))
	assettest.Refused(t, u.Library.AddTileset(level, "grey.aseprite", 100), "read-only", "make a copy")
	u.must(u.Library.AddTileset(level, "hero.aseprite", 100))
	assettest.Equal(t, "frames", u.inGame("hero.aseprite"), "4x4 a0:6 b0:6 c0:6 d0:6")
	u.expect("assets/hero.tsx", `tilecount="4"`, `source="hero.png"`)
}
