// Kit times path-finding and overlaps, linked in and as a .cart, and prints a
// Markdown table. A figure is the best time of a tick, less that of an idle tick.
package main

import (
	"embed"
	"fmt"
	"os"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/linked"
	"vole/machine"
	"vole/tools/internal/bench"
	"vole/tools/internal/bench/kit/work"
)

//go:embed work
var source embed.FS

func main() {
	cart := bench.OpenCart(source, "work")
	fmt.Println("| Job, µs | Linked in | `.cart` |\n|---|--:|--:|")
	var idle [2]time.Duration
	for i, job := range work.Jobs() {
		var times [2]time.Duration
		for road, boot := range []console.Boot{linked.Boot(work.New), cart.Boot} {
			times[road] = bestTick(boot, job)
		}
		if i == 0 {
			idle = times
			continue
		}
		fmt.Printf("| %s | %d | %d |\n", job, (times[0] - idle[0]).Microseconds(), (times[1] - idle[1]).Microseconds())
	}
}

func bestTick(boot console.Boot, job string) time.Duration {
	running := bench.Must(boot(machine.Setup{Values: []string{"job=" + job}}, os.Stderr))
	defer running.Close()
	best := time.Hour
	for range 100 {
		start := time.Now()
		bench.Check(running.Tick(machine.Input{}))
		best = min(best, time.Since(start))
	}
	return best
}
