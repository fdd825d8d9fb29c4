// Kit times path-finding and overlaps, linked in and as a .cart, and prints a
// Markdown table. A figure is the best time of a tick, less that of an idle tick.
package main

import (
	"context"
	"embed"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/linked"
	"vole/machine"
	"vole/tools/builder/loader"
	"vole/tools/internal/bench/kit/work"
)

//go:embed work
var source embed.FS

func main() {
	if err := printTable(); err != nil {
		log.Fatal(err)
	}
}

func printTable() error {
	dir, err := os.MkdirTemp("", "vole-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, source); err != nil {
		return err
	}
	cart, err := loader.Open(context.Background(), filepath.Join(dir, "work"))
	if err != nil {
		return err
	}
	fmt.Println("| Job, µs | Linked in | `.cart` |\n|---|--:|--:|")
	var idle [2]time.Duration
	for i, job := range work.Jobs() {
		var times [2]time.Duration
		for road, boot := range []console.Boot{linked.Boot(work.New), cart.Boot} {
			times[road], err = bestTick(boot, job)
			if err != nil {
				return err
			}
		}
		if i == 0 {
			idle = times
			continue
		}
		fmt.Printf("| %s | %d | %d |\n", job, (times[0] - idle[0]).Microseconds(), (times[1] - idle[1]).Microseconds())
	}
	return nil
}

func bestTick(boot console.Boot, job string) (time.Duration, error) {
	running, err := boot(machine.Setup{Values: []string{"job=" + job}}, os.Stderr)
	if err != nil {
		return 0, err
	}
	defer running.Close()
	best := time.Hour
	for range 100 {
		start := time.Now()
		if err := running.Tick(machine.Input{}); err != nil {
			return 0, err
		}
		best = min(best, time.Since(start))
	}
	return best, nil
}
