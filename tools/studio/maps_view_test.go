package studio_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"vole/tools/studio/ui"
)

const firstMap = "key Ctrl+N Right Enter Enter\n"

func (u user) find(name string) ui.Box {
	u.Helper()
	b, found := u.UI.Find(name)
	if !found {
		u.Fatalf("there is no %q among %q", name, u.UI.Names())
	}
	return b
}

func TestFlagsAreNamedBesideATileAndLeaveItsArtAlone(t *testing.T) {
	u := newUser(t, nil)
	u.do(firstMap + "cells 8 8\nclick Tiles 1 1\npoint Tiles 1 1")
	sheet := u.find("Tiles")
	tile := image.Rect(16, 16, 32, 32).Add(sheet.Min)
	if label := u.find("Label solid"); label.Overlaps(tile) || label.Dx() < u.UI.Width("solid") {
		t.Errorf("the label is at %v, and the tile at %v", label, tile)
	}
	shot := func(script string) (pixels string) {
		u.do(script + "\npoint Map")
		for screen, y := u.Draw(), tile.Min.Y; y < tile.Max.Y; y++ {
			pixels += string(screen.Pix[screen.PixOffset(tile.Min.X, y):][:4*tile.Dx()])
		}
		return pixels
	}
	flagged, lettered := shot(""), shot("key C")
	if plain := shot(`click "Flag solid"`); flagged != plain || lettered == plain {
		t.Error("a tile should show its flags while collision is shown, and only then")
	}
}

func TestEveryFlagIsListedOnTheSmallestScreen(t *testing.T) {
	u := newUser(t, nil)
	u.do(firstMap)
	for _, name := range strings.Fields("a b c d e") {
		u.do("click \"New flag\"\ntype " + name + "\nkey Enter")
	}
	for _, name := range strings.Fields("solid plank water a b c d e") {
		if b := u.find("Flag " + name); b.Dy() != ui.ListRow {
			t.Errorf("the flag %s is at %v", name, b)
		}
	}
}

func TestTheTilesKeepTheirSizeAsToolsChange(t *testing.T) {
	u := newUser(t, nil)
	u.do(firstMap)
	before := u.find("Tiles")
	for _, key := range []string{"O", "T", "N", "B"} {
		u.do("key " + key)
		if now := u.find("Tiles"); now != before {
			t.Errorf("after %s the tiles are at %v, and were at %v", key, now, before)
		}
	}
}

func TestALargerWindowShowsMoreOfAMapThatWasMoved(t *testing.T) {
	u := newUser(t, tree(t, "../../carts/platformer"))
	for _, along := range []string{"0", "99"} {
		u.do("size 640 400\nopen levels/2.tmx\nclick Minimap " + along + " 50\nsize 1280 720")
		level, left, right := u.find("Map"), u.find("Stamp").Max.X, u.find("Panel's edge").Min.X
		if level.Min.X > left+2*ui.Gap || level.Max.X < right-2*ui.Gap {
			t.Errorf("the map is at %v, and should fill %d to %d", level, left, right)
		}
	}
}

func TestAMapThatIsMadeLongerKeepsItsScale(t *testing.T) {
	u := newUser(t, nil)
	u.do(firstMap + "click \"Map size\"\ntype 60\nkey Enter")
	if b := u.find("Map"); b.Dx() != 60*16 {
		t.Errorf("the map is %d wide on the screen", b.Dx())
	}
}

func TestALargeMapOpensWhereItHasTiles(t *testing.T) {
	u := newUser(t, map[string][]byte{
		"assets/rock.png": tiles(),
		"assets/cave.tmx": []byte(`<map orientation="orthogonal" width="100" height="100" tilewidth="8" tileheight="8">
			<tileset firstgid="1" name="rock" tilewidth="8" tileheight="8"><image source="rock.png"/></tileset>
			<layer width="100" height="100"><data encoding="csv">` + strings.Repeat("0,", 99) + "1" + strings.Repeat(",0", 9900) + `</data></layer></map>`),
	})
	u.do("open cave.tmx\ncells 100 100\npoint Map 99 0")
	if u.UI.Place != "tile 1 at 99, 0" {
		t.Errorf("the only tile is out of sight: the pointer is on %q", u.UI.Place)
	}
}

func TestAnObjectsNameShowsWhileItsLayerIsChosen(t *testing.T) {
	u := newUser(t, nil)
	u.do(firstMap + "key O\ncells 20 15\ndrag Map 5 5 6 6\nkey Escape\npoint Map 0 0")
	above := func() (colors []color.RGBA) {
		shot := u.mapShot(320)
		for x := 80; x < 112; x++ {
			colors = append(colors, shot(image.Pt(x, 73)))
		}
		return colors
	}
	unnamed := above()
	u.do("click Map 5 5\nkey Enter\ntype door\nkey Enter Escape\npoint Map 0 0")
	if slices.Equal(above(), unnamed) {
		t.Error("there is no label above the object")
	}
}
