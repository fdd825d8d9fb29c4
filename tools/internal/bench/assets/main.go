// Assets times the import of a full cart, and vole preview beside Tiled's tmxrasterizer:
//
//	go run ./tools/internal/bench/assets [MAP ...]
//
// The cart has 200 pictures and a tileset that fill sprite RAM with 200 colours of
// noise, and a 512×512 map of two layers. The previews are whole commands, from
// start to exit, on maps made here or on those given. Each time is the best of several.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"vole/tools/asset/pack"
	"vole/tools/internal/bench"
	"vole/tools/internal/project"
)

func main() {
	log.SetFlags(0)
	dir := bench.Scratch()
	defer os.RemoveAll(dir)
	timeImport(filepath.Join(dir, "cart"))
	timePreviews(dir, os.Args[1:])
}

// best returns the shortest time of each job, in milliseconds. They take turns, so that
// all meet the same load, for up to twenty rounds or three seconds a job.
func best(before func(), jobs ...func()) []float64 {
	shortest := slices.Repeat([]float64{math.Inf(1)}, len(jobs))
	for rounds, began := 0, time.Now(); rounds < 20 && time.Since(began).Seconds() < float64(3*len(jobs)); rounds++ {
		for i, job := range jobs {
			before()
			start := time.Now()
			job()
			shortest[i] = min(shortest[i], time.Since(start).Seconds()*1000)
		}
	}
	return shortest
}

func write(path string, data []byte) {
	bench.Check(os.MkdirAll(filepath.Dir(path), 0o777))
	bench.Check(os.WriteFile(path, data, 0o666))
}

// noise is a PNG file in which a colour lasts a number of pixels, and one in six is clear.
func noise(random *rand.Rand, w, h, run int) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	var shade int
	for i := range w * h {
		if i%run == 0 {
			shade = random.IntN(240)
		}
		if shade < 200 {
			copy(picture.Pix[4*i:], []byte{byte(shade), byte(shade * 7), byte(shade * 13), 255})
		}
	}
	var file bytes.Buffer
	bench.Check(png.Encode(&file, picture))
	return file.Bytes()
}

// tiledMap has a full layer and a sparse one, of the 256 tiles in tiles.png.
func tiledMap(random *rand.Rand, columns, rows int) []byte {
	text := fmt.Appendf(nil, `<map version="1.8" orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png" width="256" height="256"/></tileset>`, columns, rows)
	for _, oneIn := range []int{1, 5} {
		text = fmt.Appendf(text, `<layer name="one in %d" width="%d" height="%d"><data encoding="csv">`, oneIn, columns, rows)
		for range columns * rows {
			tile := 1 + random.IntN(256*oneIn)
			if tile > 256 {
				tile = 0
			}
			text = fmt.Append(text, tile, ",")
		}
		text = append(text[:len(text)-1], "</data></layer>\n"...)
	}
	return append(text, "</map>\n"...)
}

func timeImport(dir string) {
	random, assets := rand.New(rand.NewPCG(1, 1)), filepath.Join(dir, project.AssetsDir)
	for i := range 200 {
		w, h := 64, 64
		if i < 40 {
			w = 128
		}
		write(filepath.Join(assets, fmt.Sprintf("picture%d.png", i)), noise(random, w, h, 1))
	}
	write(filepath.Join(assets, "tiles.png"), noise(random, 256, 256, 1))
	write(filepath.Join(assets, "world.tmx"), tiledMap(random, 512, 512))
	var report pack.Report
	generate := func() {
		var err error
		report, err = pack.Generate(dir)
		bench.Check(err)
	}
	cold := best(func() {
		for _, made := range []string{filepath.Join(dir, project.WorkDir), filepath.Join(assets, "assets.go"), filepath.Join(assets, "assets.bin")} {
			bench.Check(os.RemoveAll(made))
		}
	}, generate)
	fmt.Printf("%vimport %.0f ms; with nothing changed %.1f ms\n\n", report, cold[0], best(func() {}, generate)[0])
}

func timePreviews(dir string, maps []string) {
	run := func(program string, args ...string) {
		command := exec.Command(program, args...)
		command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
		if output, err := command.CombinedOutput(); err != nil {
			log.Fatalf("%s: %v\n%s", program, err, output)
		}
	}
	vole := filepath.Join(dir, "vole.exe")
	run("go", "build", "-o", vole, "vole/tools/vole")
	if random := rand.New(rand.NewPCG(2, 2)); len(maps) == 0 {
		write(filepath.Join(dir, "tiles.png"), noise(random, 256, 256, 4))
		for _, size := range []image.Point{{2, 2}, {20, 15}, {100, 60}, {256, 256}} {
			maps = append(maps, filepath.Join(dir, fmt.Sprintf("%dx%d.tmx", size.X, size.Y)))
			write(maps[len(maps)-1], tiledMap(random, size.X, size.Y))
		}
	}
	fmt.Printf("%-36s %12s %16s %6s\n", "map", "vole preview", "tmxrasterizer", "times")
	for _, path := range maps {
		times := best(func() {},
			func() { run(vole, "preview", path, "-o", filepath.Join(dir, "ours.png")) },
			func() { run("tmxrasterizer", path, filepath.Join(dir, "theirs.png")) })
		ours, theirs := times[0], times[1]
		fmt.Printf("%-36s %9.1f ms %13.1f ms %6.1f\n", filepath.Base(path), ours, theirs, theirs/ours)
	}
}
