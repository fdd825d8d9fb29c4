package load

import (
	"fmt"
	"strings"
	"testing"

	. "vole/tools/internal/assettest"
)

const (
	emptyMap     = `<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">%s</map>`
	emptyJSONMap = `{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": []}`
	dotAtlas     = `{"frames": [{"filename": "dot", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]}`
)

// dotAseprite is a file of one clear pixel.
func dotAseprite() string {
	header := Fields(4, 144, 2, 0xa5e0, 2, 1, 2, 1, 2, 1, 2, 32)
	return header + strings.Repeat("\x00", 128-len(header)) + Fields(4, 16, 2, 0xf1fa, 2, 0, 2, 100, 2, 0, 4, 0)
}

func relatives(assets []*Asset) string {
	var names []string
	for _, a := range assets {
		names = append(names, a.Relative)
	}
	return strings.Join(names, " ")
}

func TestASourceWinsOverItsExports(t *testing.T) {
	dot := PNG(Art("r"))
	_, assets, skips, err := loadAll(t, map[string]string{
		"cart.toml":            "[assets.\"kept.png\"]\n[assets.\"old.ase\"]\nskip = true\n[assets.\"moved.ase\"]\nname = \"source\"",
		"assets/Crab.aseprite": dotAseprite(), "assets/crab.png": dot, "assets/crab.json": dotAtlas,
		"assets/bat.ase": dotAseprite(), "assets/bat.json": `{"speed": 3}`,
		"assets/kept.ase": dotAseprite(), "assets/kept.png": dot, "assets/old.ase": "", "assets/old.png": dot, "assets/moved.ase": dotAseprite(), "assets/moved.png": dot,
		"assets/pond.tmx": fmt.Sprintf(emptyMap, ""), "assets/pond.lua": "return {}", "assets/pond.json": emptyJSONMap, "assets/pond.tmj": emptyJSONMap,
		"assets/sky.png": dot, "assets/sky.jpg": "", "assets/sheet.json": dotAtlas, "assets/sheet.png": dot,
		"assets/w.ldtk":      `{"jsonVersion": "1", "levels": [{"identifier": "One", "pxWid": 1, "pxHei": 1}]}`,
		"assets/w/png/a.png": dot, "assets/w/simplified/One/data.json": "{}", "assets/w/mine.png": dot,
	})
	Equal(t, "error", err, nil)
	Equal(t, "assets", relatives(assets), "Crab.aseprite bat.ase bat.json kept.ase kept.png moved.ase moved.png old.png pond.tmx sheet.json sky.png w.ldtk w/mine.png")
	Equal(t, "notes", len(skips), 8)
	Equal(t, "note", skips[1], Skip{"crab.png", `it is an export of "Crab.aseprite", which is used in its place`})
}

func TestEveryProblemIsListed(t *testing.T) {
	_, assets, _, err := loadAll(t, map[string]string{
		"cart.toml": "[assets.\"x.png\"]\n[assets.\"y.png\"]", "assets/a.png": "?", "assets/b.tmx": "<map/>", "assets/c.json": dotAtlas[:60], "assets/good.txt": "",
	})
	Refused(t, err, `"x.png"`, `"y.png"`, "a.png:", "b.tmx:", "c.json:")
	Equal(t, "assets", relatives(assets), "good.txt")
}

func TestAMapFindsItsFilesInAnyLetterCase(t *testing.T) {
	body := `<properties><property name="a" type="file" value="../art/SHOWN.png"/><property name="b" type="file" value="gone.ogg"/></properties>
		<imagelayer><image source="..\art\SKY.png"/></imagelayer><imagelayer><image source="../Art/shown.png"/></imagelayer>`
	_, assets, _, err := loadAll(t, map[string]string{"assets/maps/a.tmx": fmt.Sprintf(emptyMap, body), "assets/Art/sky.png": PNG(Art("r")), "assets/Art/shown.png": PNG(Art("g"))})
	Equal(t, "error", err, nil)
	Equal(t, "a picture that a property names keeps its name", relatives(assets), "Art/shown.png maps/a.tmx")
	Equal(t, "property", assets[1].World.Levels[0].Properties.String("a"), "Art/shown.png")
	Equal(t, "notes", fmt.Sprint(assets[1].Notes), `[a property names "maps/gone.ogg", which is no asset; check its path]`)
}

func TestAMapThatHasMovedFindsItsFilesByName(t *testing.T) {
	showing := func(path string) string {
		return fmt.Sprintf(emptyMap, `<imagelayer><image source="`+path+`"/></imagelayer>`)
	}
	_, assets, skips, err := loadAll(t, map[string]string{
		"assets/old/a.tmx": showing("sets/Sky.png"), "assets/b.tmx": showing("../../../nowhere/far/sky.png"), "assets/c.tmx": showing("sky.png"),
		"assets/sets/sky.png": PNG(Art("r")), "assets/far/sky.png": PNG(Art("g")), "assets/orphan.json": dotAtlas,
	})
	Equal(t, "assets", relatives(assets), "b.tmx old/a.tmx")
	Equal(t, "pictures", Sketch(assets[0].World.Levels[0].Layers[0].Image)+Sketch(assets[1].World.Levels[0].Layers[0].Image), "gr")
	Equal(t, "note", fmt.Sprint(assets[1].Notes), `[it names "old/sets/Sky.png", which isn't there, so "sets/sky.png" is used; save the map with the right path]`)
	Refused(t, err, "c.tmx", "no such file") // either could be meant
	Equal(t, "an atlas without its picture", strings.Contains(skips[0].Reason, "orphan.png"), true)
}
