// Rom makes a cart with as many assets as a large game has, and times building, starting and playing it:
//
//	go run ./tools/internal/bench/rom [DIR]
//
// It has 200 screens, a picture of 8192×8192, 20,000 sprites, 500 levels of 200×30
// tiles in three layers, a font of 7,000 glyphs and 30 minutes of stereo music. With
// DIR the cart is made there and kept. Builds and the start are whole commands.
package main

import (
	_ "embed"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/cart/host/sandbox"
	"vole/machine"
	"vole/tools/internal/bench"
	"vole/tools/internal/project"
)

//go:embed game.go.txt
var gameSource []byte

func main() {
	log.SetFlags(0)
	scratch := bench.Scratch()
	defer os.RemoveAll(scratch)
	large, small := filepath.Join(scratch, "large"), filepath.Join(scratch, "small")
	if len(os.Args) > 1 {
		large = os.Args[1]
	}
	vole := filepath.Join(scratch, "vole.exe")
	bench.Run("go", "build", "-o", vole, "vole/tools/vole")
	for _, dir := range []string{small, large} {
		write(filepath.Join(dir, "game.go"), gameSource)
		write(filepath.Join(dir, "go.mod"), []byte("module game\n\ngo 1.26\n\nrequire vole v0.0.0\n\nreplace vole => ./.vole/sdk\n"))
		writeAssets(filepath.Join(dir, project.AssetsDir), dir == large)
	}
	bench.Run(vole, "build", small, "-o", small+".cart") // which leaves the SDK in Go's cache
	fmt.Println("| Job | Takes |\n|---|--:|")
	timeBuilds(vole, large)
	start := func() bench.Usage {
		return bench.Run(vole, "shot", large+".cart", "-o", filepath.Join(scratch, "shot.png"))
	}
	row("Start, the first time", start())
	row("Start again", best(start))
	program := load(large + ".cart")
	tour(program, load(small+".cart"))
	compareWithRAM(program)
}

func best(job func() bench.Usage) bench.Usage {
	return slices.MinFunc([]bench.Usage{job(), job(), job()}, func(a, b bench.Usage) int { return int(a.Wall - b.Wall) })
}

func row(job string, t bench.Usage) {
	fmt.Printf("| %s | %.2f s, with %.2f s of processor time |\n", job, t.Wall.Seconds(), t.CPU.Seconds())
}

func timeBuilds(vole, dir string) {
	build := func() bench.Usage { return bench.Run(vole, "build", dir, "-o", dir+".cart") }
	bench.Check(os.RemoveAll(filepath.Join(dir, project.WorkDir)))
	row("The first build", build())
	random := rand.New(rand.NewPCG(2, 2))
	after := func(name string, content func() []byte) func() bench.Usage {
		return func() bench.Usage {
			bench.Check(os.WriteFile(filepath.Join(dir, project.AssetsDir, name), content(), 0o666))
			return build()
		}
	}
	row("Build after a sprite is redrawn", best(after("sprites/00007.png", func() []byte { return art(random, 24, 24, 0, 8, true) })))
	colors := paletteColors
	row("Build after a screen is redrawn with a new colour", best(after("screens/00000.png", func() []byte {
		colors++
		return art(random, 320, 240, 0, colors, false)
	})))
	row("Build after the tileset is redrawn", best(after("tiles.png", func() []byte { return art(random, 256, 256, 0, paletteColors, true) })))
	row("Build after a level's tiles are edited", best(after("levels/00000.tmx", func() []byte { return level(random, 16) })))
	tiles, blank := art(random, 256, 256, 0, paletteColors, true), 4
	drawTile := after("tiles.png", func() []byte {
		blank--
		return withBlankTiles(tiles, blank)
	})
	drawTile()
	row("Build after a tile is drawn into an empty slot", best(drawTile))
	// The place differs from run to run, or Go would find the program in its cache.
	row("Build after an object is moved, which compiles", best(after("levels/00000.tmx", func() []byte { return level(random, rand.IntN(3200)) })))
	info, err := os.Stat(dir + ".cart")
	bench.Check(err)
	fmt.Printf("| The `.cart` | %d MiB |\n", info.Size()>>20)
}

func load(path string) *sandbox.Program {
	file, err := cartfile.Read(path)
	bench.Check(err)
	program, err := sandbox.Compile(file, "")
	bench.Check(err)
	return program
}

// play starts a cart with some start values, and returns it and the times of some ticks.
func play(program *sandbox.Program, ticks int, values ...string) (c console.Console, times []time.Duration) {
	c, err := program.Boot(machine.Setup{Values: values}, nil)
	bench.Check(err)
	for range ticks {
		bench.Check(c.Tick(machine.Input{}))
		times = append(times, c.Times().Total())
	}
	return c, times
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

// tour has a cart use each of its assets for the first time, beside one with the same code and few assets.
func tour(large, small *sandbox.Program) {
	var sizes []float64
	for _, program := range []*sandbox.Program{large, small} {
		c, times := play(program, levels, "mode=tour")
		if program == large {
			slices.Sort(times)
			fmt.Printf("| A tick that uses a screen, a level, 40 sprites and 14 glyphs for the first time | %s, and %s at worst |\n",
				milliseconds(times[len(times)/2]), milliseconds(times[len(times)-1]))
		}
		sizes = append(sizes, float64(c.Snapshot(nil).Size(nil))/(1<<20))
		c.Close()
	}
	fmt.Printf("| A whole snapshot after every asset has been used | %.1f MiB; with one asset of each kind, %.1f MiB |\n", sizes[0], sizes[1])
}

func compareWithRAM(program *sandbox.Program) {
	fmt.Println("\n| In a tick | From ROM | From RAM |\n|---|--:|--:|")
	for _, job := range [][2]string{
		{"sprites", "5,000 sprites of 24×24"}, {"flipped", "the same, flipped"}, {"turned", "the same, turned"},
		{"maps", "100 screens of a level"}, {"moves", "2,000 calls of `Move`"},
	} {
		fmt.Printf("| %s |", job[1])
		for _, ram := range []string{"ram=", "ram=yes"} {
			c, times := play(program, 60, "mode="+job[0], ram)
			fmt.Printf(" %s |", milliseconds(slices.Min(times)))
			c.Close()
		}
		fmt.Println()
	}
}
