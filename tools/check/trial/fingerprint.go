package trial

import (
	"context"

	"vole/cart/host/console"
	"vole/machine/replay"
)

// Fingerprints plays a log and returns the [console.Fingerprint] of each tick.
func Fingerprints(ctx context.Context, boot console.Boot, log *replay.Log) (sums []uint32, err error) {
	err = console.Play(ctx, boot, log, log.Len(), nil, func(c console.Console, ticks int) error {
		if ticks > 0 {
			sums = append(sums, console.Fingerprint(c.Hardware(), c.Sound()))
		}
		return nil
	})
	return sums, err
}
