package ldtk

import (
	"fmt"
	"strings"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

const project = `{"jsonVersion": "1.5.3", "defs": {
	"tilesets": [{"uid": 7, "identifier": "Set", "relPath": "art.png", "tileGridSize": 2, "spacing": 1, "enumTags": [{"enumValueId": "Solid", "tileIds": [0]}]}],
	"layers": [{"uid": 1, "parallaxFactorX": 0.25, "intGridValues": [{"value": 2, "identifier": "water"}]}]},
	"worlds": [{"identifier": "Up", "levels": [{"identifier": "One", "externalRelPath": "p/One.ldtkl", "layerInstances": null}]},
	{"identifier": "Down", "levels": [{"identifier": "One", "pxWid": 2, "pxHei": 2, "layerInstances": [
	{"__type": "Entities", "entityInstances": [{"__identifier": "Door", "iid": "d"}]}]}]}]}`

const external = `{"identifier": "One", "worldX": 64, "pxWid": 6, "pxHei": 2, "fieldInstances": [{"__identifier": "dark", "__value": true}], "layerInstances": [
	{"__identifier": "Things", "__type": "Entities", "__pxTotalOffsetX": 1, "entityInstances": [
	{"__identifier": "Key", "iid": "k", "px": [4, 8], "width": 4, "height": 2, "__pivot": [0.5, 1], "__tile": {"tilesetUid": 7, "x": 3, "y": 0, "w": 2, "h": 1}, "fieldInstances": [
	{"__identifier": "opens", "__value": {"entityIid": "d"}}, {"__identifier": "path", "__value": [{"cx": 1, "cy": 2}]}, {"__identifier": "unset", "__value": null}]}]},
	{"__identifier": "Ground", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 2, "__tilesetDefUid": 7, "layerDefUid": 1, "intGridCsv": [1, 0, 2], "autoLayerTiles": [
	{"px": [0, 0], "src": [0, 0]}, {"px": [0, 0], "src": [3, 0], "f": 1}, {"px": [3, 0], "src": [3, 0]}, {"px": [4, 0], "src": [3, 0], "f": 2}, {"px": [-9, 0], "src": [0, 0]}]}]}`

func decode(project, external string) (*asset.World, error) {
	return Decode("p.ldtk", []byte(project), Disk{"art.png": "rr.gb rr...", "p/One.ldtkl": external}, asset.Layers{})
}

func TestLevelsGridsAndEntities(t *testing.T) {
	w := Must(decode(project, external))
	one := w.Levels[0]
	Equal(t, "levels", fmt.Sprintln(one.Name, w.Levels[1].Name, one.X, one.Properties.Bool("dark")), "Up/One Down/One 64 true\n")
	ground := one.Layers[0]
	Equal(t, "ground", fmt.Sprintln(ground.Name, ground.ParallaxX, ground.Grid.At(2, 0), ground.Grid.Names.Int("water")), "Ground 0.75 2 2\n")
	Equal(t, "tag", w.Tiles[1].Properties.Bool("Solid"), true)
	key := one.Objects[0]
	Equal(t, "key", fmt.Sprintln(key.Class, key.X, key.Y, Sketch(key.Image), len(key.Properties), key.Properties.Items("path")[0].Items.Int("cy")), "Key 3 6 gb 2 2\n")
	Equal(t, "reference", key.Properties.Int("opens"), w.Levels[1].Objects[0].ID)
}

func TestStackedAndOffGridTilesAreBaked(t *testing.T) {
	w := Must(Must(decode(project, external)).Baked(true))
	var got []string
	for _, cell := range w.Levels[0].Layers[0].Cells {
		got = append(got, Sketch(w.Tiles[cell.Tile()].Image))
	}
	Equal(t, "cells", strings.Join(got, ", "), "bg rr, .g .., b. gb")
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{`"__cWid": 3`, `"__cWid": 4`, "3 values"},
		{`"__cWid": 3`, `"__cWid": 4000000000`, "claims"},
		{`"src": [3, 0]`, `"src": [30, 0]`, "30, 0"},
		{`"art.png"`, `null`, "built-in icons"},
		{`"art.png"`, `"lost.png"`, "lost.png"},
		{`p/One`, `p/Two`, "Two.ldtkl"},
		{`"IntGrid"`, `"Voxels"`, "Voxels"},
		{`"jsonVersion"`, `"other"`, "not a project"},
	} {
		_, err := decode(strings.Replace(project, c[0], c[1], 1), strings.Replace(external, c[0], c[1], 1))
		Refused(t, err, c[2])
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(project, external)
	f.Fuzz(func(t *testing.T, project, external string) {
		if w, err := decode(project, external); err == nil {
			CheckWorld(t, w)
		}
	})
}

func TestRepeatingBackgroundsAndScaledParallax(t *testing.T) {
	background := `"bgRelPath": "art.png", "bgPos": "Repeat", "__bgPos": {"topLeftPx": [1, 0], "scale": [1, 1], "cropRect": [0, 0, 5, 2]}, "worldX"`
	w := Must(decode(project, strings.Replace(external, `"worldX"`, background, 1)))
	layer := w.Levels[0].Layers[0]
	Equal(t, "background", fmt.Sprintln(Sketch(layer.Image), layer.X, layer.RepeatX, layer.RepeatY), "rr.gb rr... 1 true true\n")
	Equal(t, "note", len(w.Notes) == 1 && strings.Contains(w.Notes[0], `"Ground" scrolls`), true)
	w = Must(decode(strings.Replace(project, `"parallaxFactorX"`, `"parallaxScaling": false, "parallaxFactorX"`, 1), external))
	Equal(t, "notes without scaling", len(w.Notes), 0)
}

func TestTagsStayOnTheirTilesWhenThePictureIsWidened(t *testing.T) {
	saved := strings.NewReplacer(`"tileGridSize"`, `"pxWid": 5, "tileGridSize"`, `"tileIds": [0]`, `"tileIds": [2]`).Replace(project)
	wide := Disk{"art.png": "rr.gb.ww rr....ww ........ bb.gg.ww bb.gg.ww", "p/One.ldtkl": external}
	w := Must(Decode("p.ldtk", []byte(saved), wide, asset.Layers{}))
	Equal(t, "tile 2", fmt.Sprintln(Sketch(w.Tiles[3].Image), w.Tiles[3].Properties.Bool("Solid")), "bb bb true\n")
}

func TestAFilePathIsFromTheProject(t *testing.T) {
	fields := `{"__identifier": "tunes", "__type": "Array<FilePath>", "__value": ["a/../music/cave.ogg", null]}, {"__identifier": "dark"`
	w := Must(decode(project, strings.Replace(external, `{"__identifier": "dark"`, fields, 1)))
	Equal(t, "path", w.Levels[0].Properties.Items("tunes")[0].Text, "music/cave.ogg")
}
