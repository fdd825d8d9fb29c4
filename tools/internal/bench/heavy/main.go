// Heavy plays a .cart with a large heap, rewinds it, and prints a Markdown table.
// Then it times a rollback of a small game.
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/timeline"
	"vole/carts"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/builder"
	"vole/tools/builder/loader"
	"vole/tools/internal/bench"
)

//go:embed game
var source embed.FS

var ticks = flag.Int("ticks", 70*machine.TicksPerSecond, "play so many ticks before rewinding")

func main() {
	flag.Parse()
	if err := printTable(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// printTable has a row for each size of heap, in MiB.
func printTable(heaps []string) error {
	if len(heaps) == 0 {
		heaps = []string{"35", "64", "150", "200"}
	}
	cart := bench.OpenCart(source, "game")
	fmt.Println("| Live heap, MiB | The cart's tick, ms | A snapshot, ms | A step back, ms | History, MiB |\n|--:|--:|--:|--:|--:|")
	for _, mib := range heaps {
		if err := printRow(cart.Boot, mib); err != nil {
			return err
		}
	}
	return printRollbacks()
}

// printRollbacks times a snapshot and a restore of platformer, four ticks apart.
func printRollbacks() error {
	scratch := bench.Scratch()
	defer os.RemoveAll(scratch)
	dir := filepath.Join(scratch, "platformer")
	platformer, _ := carts.Find("platformer")
	if err := builder.NewFrom(dir, platformer); err != nil {
		return err
	}
	fmt.Println("\n| platformer | A snapshot, ms | A restore, ms |\n|---|--:|--:|")
	for _, way := range [][2]string{{"linked in", "platformer"}, {"`.cart`", dir}} {
		cart, err := loader.Open(context.Background(), way[1])
		if err != nil {
			return err
		}
		c, err := cart.Boot(machine.Setup{Values: []string{"level=1"}}, nil)
		if err != nil {
			return err
		}
		var snapshots, restores []time.Duration
		var last *console.Snapshot
		for round := range 600 {
			start := time.Now()
			if round%2 == 0 {
				last = c.Snapshot(last)
				snapshots = append(snapshots, time.Since(start))
			} else {
				err = errors.Join(err, c.Restore(last))
				restores = append(restores, time.Since(start))
			}
			for range 4 {
				err = errors.Join(err, c.Tick(machine.Input{}))
			}
		}
		c.Close()
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %s | %s |\n", way[0], summary(snapshots[1:]), summary(restores))
	}
	return nil
}

// timed notes how long each snapshot takes.
type timed struct {
	console.Console
	snapshots []time.Duration
}

func (t *timed) Snapshot(base *console.Snapshot) *console.Snapshot {
	defer func(start time.Time) { t.snapshots = append(t.snapshots, time.Since(start)) }(time.Now())
	return t.Console.Snapshot(base)
}

func printRow(boot console.Boot, mib string) error {
	run := &replay.Log{Setup: machine.Setup{Values: []string{"mib=" + mib, "kib=64"}}}
	c := new(timed)
	line, err := timeline.New(func(setup machine.Setup, _ io.Writer) (_ console.Console, err error) {
		c.Console, err = boot(setup, nil)
		return c, err
	}, run, nil)
	if err != nil {
		return err
	}
	defer line.Close()
	var own, steps []time.Duration
	c.snapshots = nil // the first is taken before there is anything to show
	for range *ticks {
		if err := line.Step(); err != nil {
			return err
		}
		own = append(own, c.Times().Total())
	}
	snapshots, history := summary(c.snapshots), line.HistorySize()
	// This is the key held for 30 s of play, at its greatest speed.
	for range 30 * machine.TicksPerSecond / 8 {
		start := time.Now()
		if err := line.Seek(context.Background(), line.Now()-8); err != nil {
			return err
		}
		steps = append(steps, time.Since(start))
	}
	fmt.Printf("| %s | %s | %s | %s | %d |\n", mib, summary(own), snapshots, summary(steps), history>>20)
	return nil
}

// summary gives the median and the worst of some times.
func summary(times []time.Duration) string {
	slices.Sort(times)
	milli := func(d time.Duration) string { return strconv.FormatFloat(d.Seconds()*1000, 'f', 2, 64) }
	return milli(times[len(times)/2]) + " / " + milli(times[len(times)-1])
}
