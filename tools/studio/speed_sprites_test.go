package studio_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"vole/tools/asset/aseprite"
	"vole/tools/studio/grid"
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
		{"dither", "key D\ndrag Picture 0 0 99 99\nhold Ctrl+\nclick Picture\nhold"},
		{"shade", "key A\ndrag Picture 0 0 99 99 99 0"},
		{"mirror", "key B Shift+X Shift+Y\ndrag Picture 0 0 99 40\nkey G\nclick Picture\nkey Shift+X Shift+Y"},
		{"lasso", "key Q\ndrag Picture 0 0 99 0 99 99 50 80 0 99\ndrag Picture 50 50 55 55 60 60\nkey Escape"},
		{"shift", "key W\ndrag Picture 50 50 55 55 60 60"},
		{"replace", "key G\nhold Shift+\nclick Picture\nhold"},
		{"rectangle", "key U\ndrag Picture 0 0 99 99 98 98"},
		{"ellipse", "key O\ndrag Picture 0 0 99 99 98 98"},
		{"flip", "key X"},
		{"rotate", "key Z"},
		{"move", "key Ctrl+A\ndrag Picture 50 50 55 55 60 60\nkey Escape"},
		{"cut and paste", "key Ctrl+X Ctrl+V Escape"},
		{"palette", "click \"Colour 3\"\ndrag Hue 10 50 90 50"},
		{"remove a colour", "click \"Colour 3\"\nclick \"Remove the colour\""},
		{"resize", "click \"Picture size\"\ntype 1000\nkey Enter"},
		{"zoom", "point Picture\nwheel 3\nwheel -3\nkey Home"},
		{"save", "key X Ctrl+S"},
	}
	layers := [][2]string{
		{"add layer", "key Shift+N"},
		{"delete layer", `click "Delete the layer"`},
		{"move layer", "key Alt+Down Alt+Up"},
		{"hide layer", "click \"Hide Layer 1\"\nclick \"Show Layer 1\""},
		{"opacity", "drag Opacity 90 50 60 50 70 50"},
		{"merge down", "key Ctrl+E"},
	}
	frames := [][2]string{
		{"new frame", "key N"},
		{"delete frame", `click "Delete the frame"`},
		{"drag frame", "click \"Frame 0\"\ndrag \"Frame 0\" 50 50 350 50 950 50"},
		{"time frame", "key . ,"},
		{"name animation", "key T\ntype run\nkey Enter\ndouble \"Animation run\"\nclick Delete"},
		{"enlarge frames", "click \"Frame size\"\nkey Right Backspace 8 Enter"},
	}
	for _, file := range []string{"indexed.png", "rgba.png"} {
		timeActions(b, files, file, "click \"Colour 3\"\nkey U Shift+F", sheet)
		timeOpening(b, files, file)
	}
	timeActions(b, files, "rgba.png", "open indexed.png\nkey Ctrl+C\nopen rgba.png", [][2]string{{"paste indexed", "key Ctrl+V Escape"}})
	timeActions(b, files, "frames.png", "key K", append(frames, [2]string{"sheet", "key Tab Tab"}))
	for _, file := range []string{"indexed.png", "rgba.png"} {
		// The wait stands for reading the dialog, while the new file is made in the background.
		timeActions(b, files, file, "", [][2]string{{"first layer", "key Shift+N\nwait\ntype hat\nkey Enter\nwait\nkey Ctrl+Z"}})
	}

	// One page of 1024×1024 in three layers, 64 frames of 256×256 in four, and the layers of a tileset that is exported after each edit.
	files = map[string][]byte{
		"assets/layers.aseprite": layered(random, indexed, 1024, 3, 1), "assets/film.aseprite": layered(random, indexed, 256, 4, 64),
		"assets/tiles.aseprite": layered(random, indexed, 512, 3, 1), "assets/tiles.png": indexed.Snapshot()(),
		"cart.toml": []byte("[assets.\"tiles.aseprite\"]\nskip = true\n"),
	}
	timeActions(b, files, "layers.aseprite", "click \"Colour 3\"\nkey U Shift+F", slices.Concat(sheet[:9], layers))
	timeOpening(b, files, "layers.aseprite")
	timeActions(b, files, "film.aseprite", "key K", slices.Concat(sheet[:2], frames, layers))
	timeActions(b, files, "tiles.aseprite", "click Export", sheet[1:4])
}

// layered returns an Aseprite file in another picture's colours, with specks in every cel.
func layered(random *rand.Rand, colors *picture.Picture, side, layers, frames int) []byte {
	f := aseprite.File{Width: side, Height: side, PixelSize: aseprite.Indexed, Transparent: 255}
	for _, c := range colors.Palette() {
		f.Palette = append(f.Palette, c.NRGBA())
	}
	for i := range layers {
		f.Layers = append(f.Layers, aseprite.Layer{Name: fmt.Sprint("Layer ", i+1), Opacity: 255})
	}
	for range frames {
		frame := aseprite.Frame{Milliseconds: 100, Cels: map[int]*aseprite.Cel{}}
		for layer := range layers {
			cells, pixels := grid.NewBlock(side, side, 255), make([]byte, side*side)
			speckle(random, cells, func() uint32 { return random.Uint32N(255) })
			for i, index := range cells.Cells {
				pixels[i] = byte(index)
			}
			frame.Cels[layer] = aseprite.NewCel(cells.Bounds(), pixels, nil)
		}
		f.Frames = append(f.Frames, frame)
	}
	return f.Encode()
}
