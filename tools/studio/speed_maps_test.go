package studio_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"vole/tools/studio/history"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
)

// BenchmarkMapActions edits a 512×512 map of two layers and 500 objects, and a tileset of 4,096 tiles.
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
	timeActions(b, files, "world.tmx", "cells 4 4\ndrag Tiles 0 0 3 3\nkey T\nclick \"New terrain\"\nkey Enter Home\ncells 100 100", [][2]string{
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
		{"zoom", "point Map\nkey + + + + + + Home"},
		{"save", "key G\nclick Map\nkey Ctrl+S"},
	})
	timeOpening(b, files, "world.tmx")
	timeActions(b, files, "large.tsx", "key Home\ndrag Tiles 0 0 99 99", [][2]string{{"flag 4096 tiles", "click \"Flag solid\"\nclick \"Flag solid\""}})
}
