// Carts times the built-in games linked in and as .cart files: ticks, the first
// frame of vole shot, seeking an hour into play, and a reload. Run it from the
// project's root, after make build.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/timeline"
	"vole/carts"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/builder"
	"vole/tools/builder/loader"
	"vole/tools/check/monkey"
	"vole/tools/check/trial"
	"vole/tools/internal/bench"
)

const minute = 60 * machine.TicksPerSecond

func main() {
	minutes := flag.Int("minutes", 60, "of play before seeking")
	flag.Parse()
	ctx := context.Background()
	scratch := bench.Scratch()
	defer os.RemoveAll(scratch)

	fmt.Println("| Game | Run | Tick: mean, 99th percentile | First frame: new, seen | Slowest seek | History | Slowest tick with history |")
	fmt.Println("|---|---|--:|--:|--:|--:|--:|")
	for _, game := range carts.All() {
		win, err := replay.Read(filepath.Join("carts", game.Name, "testdata", "win.replay"))
		if err != nil {
			continue // not a game
		}
		file := filepath.Join(scratch, game.Name+".cart")
		bench.Must(exec.Command("bin/vole", "build", filepath.Join("carts", game.Name), "-o", file).Output())
		for i, argument := range []string{game.Name, file} {
			boot := bench.Must(loader.Open(ctx, argument)).Boot
			timing := bench.Must(trial.Time(ctx, boot, win, win.Len()))
			fresh, seen := firstFrame(scratch, argument)
			seek, history, tick := rewind(ctx, boot, *minutes*minute)
			fmt.Printf("| %s | %s | %d, %d µs | %d, %d ms | %.1f ms | %d MiB | %.1f ms |\n", game.Name, []string{"linked in", "`.cart`"}[i],
				timing.Total.Total().Microseconds()/int64(timing.Ticks), timing.P99.Microseconds(),
				fresh.Milliseconds(), seen.Milliseconds(), seek.Seconds()*1000, history>>20, tick.Seconds()*1000)
		}
	}
	fmt.Printf("\nFrom saving a file of platformer to the same tick, a minute in: %d ms\n", reload(ctx, filepath.Join(scratch, "edited")).Milliseconds())
}

func median(runs int, run func() time.Duration) time.Duration {
	times := make([]time.Duration, runs)
	for i := range times {
		times[i] = run()
	}
	slices.Sort(times)
	return times[runs/2]
}

// firstFrame times the whole of vole shot, with an empty cache and a warm one.
func firstFrame(scratch, argument string) (fresh, seen time.Duration) {
	var home string
	shot := func() time.Duration {
		command := exec.Command("bin/vole", "shot", argument, "--frame", "1", "-o", filepath.Join(scratch, "shot.png"))
		command.Env = []string{"HOME=" + home, "LocalAppData=" + home}
		start := time.Now()
		bench.Must(command.Output())
		return time.Since(start)
	}
	fresh = median(3, func() time.Duration {
		home = bench.Must(os.MkdirTemp(scratch, "home"))
		return shot()
	})
	return fresh, median(9, shot)
}

// rewind plays at random, and then seeks all over the last minute.
func rewind(ctx context.Context, boot console.Boot, ticks int) (slowestSeek time.Duration, history int, slowestTick time.Duration) {
	line := bench.Must(timeline.New(boot, monkey.Log(1, ticks), nil))
	defer line.Close()
	for range ticks {
		start := time.Now()
		bench.Check(line.Step())
		slowestTick = max(slowestTick, time.Since(start))
	}
	history = line.HistorySize()
	random := machine.Random{State: 1}
	for range 200 {
		start := time.Now()
		bench.Check(line.Seek(ctx, ticks-random.Int(minute)))
		slowestSeek = max(slowestSeek, time.Since(start))
	}
	return slowestSeek, history, slowestTick
}

// reload times what vole run does on a save: watch, build, compile and replay.
func reload(ctx context.Context, dir string) time.Duration {
	game, _ := carts.Find("platformer")
	bench.Check(builder.NewFrom(dir, game))
	win := bench.Must(replay.Read(filepath.Join(dir, "testdata", "win.replay")))
	reloads := bench.Must(loader.Watch(ctx, dir)).Reloads
	bench.Check((<-reloads).Err)
	return median(5, func() time.Duration {
		start := time.Now()
		edit := fmt.Sprintf("package edited\n\nfunc init() { println(%d) }\n", start.UnixNano())
		bench.Check(os.WriteFile(filepath.Join(dir, "edit.go"), []byte(edit), 0o666))
		built := <-reloads
		bench.Check(built.Err)
		line := bench.Must(timeline.New(built.Cart.Boot, win, nil))
		defer line.Close()
		bench.Check(line.Seek(ctx, minute))
		return time.Since(start)
	})
}
