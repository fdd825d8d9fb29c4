// Features times every drawing feature linked in, as a .cart and in Chromium, at
// a usual size and at ten times that, and prints a Markdown table:
//
//	go run ./tools/internal/bench/features [-only TEXT] [-time 100ms] [-browser=false]
//
// A figure is the best time of a tick, less that of a tick that draws nothing.
// The program fails unless all three draw the same pixels.
package main

import (
	"context"
	"embed"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/linked"
	"vole/machine"
	"vole/tools/internal/bench"
	"vole/tools/internal/bench/features/scenes"
)

//go:embed scenes
var source embed.FS

// A road is one way to run the cart.
type road interface {
	// choose runs a tick in which a key is typed, and returns a hash of the screen.
	choose(key rune) (uint32, error)
	// run returns how long so many ticks take.
	run(ticks int) (time.Duration, error)
}

func main() {
	only := flag.String("only", "", "time only the features whose names contain this")
	duration := flag.Duration("time", 100*time.Millisecond, "how long to spend on each figure")
	browser := flag.Bool("browser", true, "time Chromium too")
	flag.Parse()
	log.SetFlags(0)
	if err := compare(context.Background(), *only, *duration, *browser); err != nil {
		log.Fatal(err)
	}
}

func compare(ctx context.Context, only string, duration time.Duration, withBrowser bool) error {
	dir := bench.Scratch()
	defer os.RemoveAll(dir)
	cart := bench.OpenCart(source, "scenes")
	var roads []road
	for _, boot := range []console.Boot{linked.Boot(scenes.New), cart.Boot} {
		running, err := boot(machine.Setup{}, os.Stderr)
		if err != nil {
			return err
		}
		defer running.Close()
		roads = append(roads, desktop{running})
	}
	if withBrowser {
		page, err := openPage(ctx, cart.File, filepath.Join(dir, "scenes.html"))
		if err != nil {
			return err
		}
		defer page.close()
		roads = append(roads, page)
	}
	return printTable(roads, only, duration)
}

func printTable(roads []road, only string, duration time.Duration) error {
	all := scenes.All()
	idle, err := measure(roads, scenes.Key(len(all), false), 5*duration)
	if err != nil {
		return err
	}
	names := []string{"Linked in", "`.cart`", "Browser"}[:len(roads)]
	fmt.Printf("| Feature, µs | %s | ×10 |\n|---|%s\n", strings.Join(names, " | ×10 | "), strings.Repeat("--:|", 2*len(roads)))
	for i, scene := range all {
		if !strings.Contains(scene.Name, only) {
			continue
		}
		var times [2][]time.Duration
		for size := range times {
			if times[size], err = measure(roads, scenes.Key(i, size == 1), duration); err != nil {
				return fmt.Errorf("%s: %w", scene.Name, err)
			}
		}
		fmt.Printf("| %s |", scene.Name)
		for r := range roads {
			fmt.Printf(" %.0f | %.0f |", max(times[0][r]-idle[r], 0).Seconds()*1e6, max(times[1][r]-idle[r], 0).Seconds()*1e6)
		}
		fmt.Println()
	}
	return nil
}

// measure returns each road's best time for a tick of a scene.
func measure(roads []road, key rune, duration time.Duration) ([]time.Duration, error) {
	// A browser's clock moves in steps of 0.1 ms, so a run must last many of those.
	const leastRun, leastRounds = 3 * time.Millisecond, 3
	best := make([]time.Duration, len(roads))
	var first uint32
	for i, r := range roads {
		hash, err := r.choose(key)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			first = hash
		} else if hash != first {
			return nil, fmt.Errorf("road %d draws other pixels than the cart linked in", i+1)
		}
		best[i] = math.MaxInt64
		for ticks, rounds, start := 1, 0, time.Now(); rounds < leastRounds || time.Since(start) < duration; {
			took, err := r.run(ticks)
			if err != nil {
				return nil, err
			}
			if took < leastRun {
				ticks *= 2
				continue
			}
			best[i], rounds = min(best[i], took/time.Duration(ticks)), rounds+1
		}
	}
	return best, nil
}

// desktop is a cart that is linked in or sandboxed.
type desktop struct{ console.Console }

func (d desktop) choose(key rune) (hash uint32, err error) {
	var input machine.Input
	input.Type(string(key))
	if err := d.Tick(input); err != nil {
		return 0, err
	}
	for _, c := range &d.Hardware().Graphics.Screen {
		hash = hash*31 + uint32(c)
	}
	return hash, nil
}

func (d desktop) run(ticks int) (time.Duration, error) {
	start := time.Now()
	for range ticks {
		if err := d.Tick(machine.Input{}); err != nil {
			return 0, err
		}
	}
	return time.Since(start), nil
}
