package site

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/cart/host/sandbox"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/capture"
)

const (
	previewTicks = 5 * machine.TicksPerSecond
	// A replay often opens on a title screen, so a preview skips up to this much of a long one.
	previewSkip = 5 * machine.TicksPerSecond
	previewRate = 15 // pictures a second
)

// recordPreview returns a GIF of the cart's preview replay or, without one, of its first seconds.
func recordPreview(ctx context.Context, cart *cartfile.Cart, program *sandbox.Program, tickLimit time.Duration) ([]byte, error) {
	log, err := replay.Parse("its preview.replay", cart.Preview)
	if err != nil {
		return nil, err
	}
	start := func() (console.Console, int, error) {
		c, err := program.BootWith(sharedLimit(ctx, tickLimit), log.Setup, nil)
		return c, 0, err
	}
	from := min(max(log.Len()-previewTicks, 0), previewSkip)

	scratch, err := os.MkdirTemp("", "vole-preview-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	source, options := capture.Play(start, log, from, from+previewTicks), capture.Options{GIFRate: previewRate, Background: true}
	path, err := capture.Record(ctx, filepath.Join(scratch, "preview.gif"), source, options)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// sharedLimit is [console.Limit] with one allowance for all of a run's slow ticks.
// Otherwise a cart could hold up a site by taking just under the limit in each.
func sharedLimit(ctx context.Context, limit time.Duration) console.Supervisor {
	stop := console.Limit(ctx, limit)
	var earlier time.Duration
	var last console.Delay
	return func(d console.Delay) bool {
		if d.Tick != last.Tick && last.Tick != console.Starting {
			earlier += last.Spent
		}
		last = d
		d.Spent += earlier
		return stop(d)
	}
}
