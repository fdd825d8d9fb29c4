package studio_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strconv"
	"testing"

	"vole/tools/studio/history"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
)

// BenchmarkMapActions edits a 512×512 map of two layers and 500 objects, its isometric twin,
// a map of that size with a tile in every cell, and a tileset of 4,096 tiles.
func BenchmarkMapActions(b *testing.B) {
	u, random := user{TB: b}, rand.New(rand.NewPCG(1, 2))
	level, err := tilemap.Open(tilemap.Blank(image.Pt(512, 512), image.Pt(8, 8), "rock.tsx"), new(history.History).NewTrack())
	u.must(err)
	level.AddLayer(tilemap.Tiles, "Front", nil)
	for _, layer := range level.Layers() {
		if layer.Cells != nil {
			speckle(random, layer.Cells.Block, func() uint32 { return 1 + random.Uint32N(16) })
			continue
		}
		for range 500 {
			level.AddObject(layer, image.Rect(0, 0, 8, 8).Add(image.Pt(random.IntN(4096), random.IntN(4096))), 0).SetClass("sprite1")
		}
	}
	files := map[string][]byte{
		"assets/rock.png": tiles(), "assets/rock.tsx": tilemap.BlankTileset("rock", "rock.png", image.Pt(32, 32), image.Pt(8, 8)),
		"assets/world.tmx": level.Snapshot()(), "assets/sprite1.png": picture.Blank(8, 8, nil),
		"assets/large.png": largeSheet(u).Snapshot()(), "assets/large.tsx": tilemap.BlankTileset("large", "large.png", image.Pt(1024, 1024), image.Pt(16, 16)),
	}
	files["assets/dense.tmx"], files["assets/dense.tsx"] = denseMap(u, random)
	files["assets/isometric.tmx"] = bytes.Replace(files["assets/world.tmx"], []byte("orthogonal"), []byte("isometric"), 1)
	timeActions(b, files, "world.tmx", "cells 4 4\ndrag Tiles 0 0 3 3\nkey T\nclick \"New terrain\"\nkey Enter Home B\nclick \"Flag solid\"\ncells 100 100", [][2]string{
		{"look", "point Map 10 10"},
		{"stamp", "key B\ndrag Map 0 0 99 99"},
		{"fill", "key G\nclick Map"},
		{"rectangle", "key U\ndrag Map 0 0 99 99 98 98"},
		{"terrain", "key T\ndrag Map 0 0 99 99"},
		{"terrain box", "key T\nhold Shift+\ndrag Map 0 0 99 99\nhold"},
		{"rotate", "key Ctrl+A Z Escape"},
		{"move", "key Ctrl+A\ndrag Map 50 50 55 55 60 60\nkey Escape"},
		{"flag", "key B\nclick \"Flag solid\""},
		{"object", "key O\ndrag Map 10 10 20 20 30 30\nkey B"},
		{"new layer", "click \"New layer\"\nkey Enter"},
		{"resize", "click \"Map size\"\ntype 500\nclick Right\nkey Enter"},
		{"path", "key N\nclick Map 10 10\nclick Map 30 10\nclick Map 30 30\nkey Enter\ndrag Map 30 30 40 40 50 50\nkey Escape B"},
		{"minimap", "key + + +\ndrag Minimap 10 10 50 50 90 90\nkey Home"},
		{"collision", "key C\npoint Map\nkey + + + + + Home C"},
		{"remove tileset", "click \"Remove the tileset\"\nkey Enter"},
		{"zoom", "point Map\nkey + + + + + + Home"},
		{"save", "key G\nclick Map\nkey Ctrl+S"},
	})
	timeOpening(b, files, "world.tmx")
	timeActions(b, files, "dense.tmx", "key Home", [][2]string{
		{"stamp", "drag Map 0 0 99 99"},
		{"zoom", "point Map\nkey + + + + + + Home"},
		{"collision", "key C\npoint Map\nkey + + + + + + Home C"},
		{"object", "key O\ndrag Map 10 10 20 20 30 30\nkey B"},
	})
	timeOpening(b, files, "dense.tmx")
	timeActions(b, files, "isometric.tmx", "key Home", [][2]string{{"stamp", "drag Map 50 10 50 90"}, {"zoom", "point Map\nkey + + + + + + Home"}})
	timeActions(b, files, "large.tsx", "key Home\ndrag Tiles 0 0 99 99", [][2]string{
		{"flag 4096 tiles", "click \"Flag solid\"\nclick \"Flag solid\""},
		{"shape 4096 tiles", "key 2\nclick \"Slope up\""},
		{"shape", "key 2\nclick Tiles 0 0\ndrag Shape 10 10 50 50 90 90"},
		{"animate", "key 3\ndrag Tiles 0 0 20 0\nclick Animate\ndrag \"Time of every frame\" 10 50 50 50"},
	})
}

// denseMap returns a map with two full layers, of which the front one is translucent, and 5,000 objects.
// Its tileset has 4,096 tiles: a quarter are solid, and some are slopes or animated.
func denseMap(u user, random *rand.Rand) (tmx, tsx []byte) {
	track := new(history.History).NewTrack()
	tileset, err := tilemap.OpenTileset(tilemap.BlankTileset("dense", "large.png", image.Pt(1024, 1024), image.Pt(16, 16)), track)
	u.must(err)
	ids := random.Perm(4096)
	tileset.SetFlag(ids[:1024], "solid", true, nil)
	tileset.SetShape(ids[1024:1088], tilemap.Slope(image.Rect(0, 0, 16, 16), 0, 16))
	for _, id := range ids[1088:1152] {
		tileset.SetFrames(id, []tilemap.Frame{{ID: id, Milliseconds: 100}, {ID: 0, Milliseconds: 100}})
	}
	level, err := tilemap.Open(tilemap.Blank(image.Pt(512, 512), image.Pt(16, 16), "dense.tsx"), track)
	u.must(err)
	level.AddLayer(tilemap.Tiles, "Front", nil).Set("opacity", "0.5")
	for _, layer := range level.Layers() {
		if layer.Cells != nil {
			for i := range layer.Cells.Cells {
				layer.Cells.Cells[i] = 1 + random.Uint32N(4096)
			}
			continue
		}
		for id := range 5000 {
			layer.Add("object", "id", strconv.Itoa(id+1), "type", "sprite1", "x", strconv.Itoa(random.IntN(8192)), "y", strconv.Itoa(random.IntN(8192)))
		}
	}
	return level.Snapshot()(), tileset.Snapshot()()
}
