package site

import (
	"cmp"
	"context"
	"fmt"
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
	// A whole preview gets this many times the limit of one tick, or a cart could take just under that for each.
	previewPatience = 6
)

// recordPreview returns a GIF of the cart's preview replay or, without one, of its first seconds.
func recordPreview(ctx context.Context, cart *cartfile.Cart, program *sandbox.Program, tickLimit time.Duration) ([]byte, error) {
	log, err := replay.Parse("its preview.replay", cart.Preview)
	if err != nil {
		return nil, err
	}
	if tickLimit > 0 {
		limit := previewPatience * tickLimit
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, limit, fmt.Errorf("it hangs or is very slow, and was stopped after %v; --tick-limit gives it longer", limit))
		defer cancel()
	}
	start := func() (console.Console, int, error) {
		c, err := program.BootWith(console.Limit(ctx, tickLimit), log.Setup, nil)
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
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return os.ReadFile(path)
}
