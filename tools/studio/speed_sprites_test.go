package studio_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"vole/tools/studio/picture"
)

func BenchmarkSpriteActions(b *testing.B) {
	u, random := user{TB: b}, rand.New(rand.NewPCG(1, 2))
	indexed := largeSheet(u)
	rgba := picture.View(image.NewNRGBA(indexed.Bounds()))
	speckle(random, rgba.Block, func() uint32 { return uint32(indexed.Palette()[1+random.IntN(200)]) })
	files := map[string][]byte{
		"assets/indexed.png": indexed.Snapshot()(), "assets/rgba.png": rgba.Snapshot()(), "assets/frames.png": indexed.Snapshot()(),
		"cart.toml": []byte("[assets.\"frames.png\"]\nframe = [16, 16]\n"),
	}
	sheet := [][2]string{
		{"look", "point Picture 10 10"},
		{"pencil", "key B\ndrag Picture 0 0 99 99 99 0"},
		{"eraser", "key E\ndrag Picture 0 0 99 99"},
		{"fill", "key G\nclick Picture"},
		{"replace", "key G\nhold Shift+\nclick Picture\nhold"},
		{"rectangle", "key U\ndrag Picture 0 0 99 99 98 98"},
		{"ellipse", "key O\ndrag Picture 0 0 99 99 98 98"},
		{"flip", "key X"},
		{"rotate", "key Z"},
		{"move", "key Ctrl+A\ndrag Picture 50 50 55 55 60 60\nkey Escape"},
		{"cut and paste", "key Ctrl+X Ctrl+V Escape"},
		{"palette", "click \"Colour 3\"\ndrag Red 10 50 90 50"},
		{"remove a colour", "click \"Colour 3\"\nclick \"Remove the colour\""},
		{"resize", "click \"Picture size\"\ntype 1000\nkey Enter"},
		{"zoom", "point Picture\nwheel 3\nwheel -3\nkey Home"},
		{"save", "key X Ctrl+S"},
	}
	for _, file := range []string{"indexed.png", "rgba.png"} {
		timeActions(b, files, file, "click \"Colour 3\"\nkey U Shift+F", sheet)
		timeOpening(b, files, file)
	}
	timeActions(b, files, "rgba.png", "open indexed.png\nkey Ctrl+C\nopen rgba.png", [][2]string{{"paste indexed", "key Ctrl+V Escape"}})
	timeActions(b, files, "frames.png", "key K", [][2]string{{"delete frame", `click "Delete the frame"`}, {"sheet", "key Tab Tab"}})
}
