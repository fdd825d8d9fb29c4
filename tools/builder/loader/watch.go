package loader

import (
	"cmp"
	"context"
	"sync/atomic"

	"vole/tools/builder"
)

// Reload is the outcome of one build of a watched folder: a cart or an error.
type Reload struct {
	Cart *Cart
	Err  error
}

// Watch builds a source folder now and after every save, until ctx ends and the
// channel closes. A save that leaves the cart as it was sends nothing. While a
// build runs it sets building, unless that is nil.
func Watch(ctx context.Context, dir string, building *atomic.Bool) (<-chan Reload, error) {
	watcher, err := builder.Watch(dir)
	if err != nil {
		return nil, err
	}
	reloads, building := make(chan Reload), cmp.Or(building, new(atomic.Bool))
	go func() {
		defer close(reloads)
		defer watcher.Close()
		// Only the first build is cached: the later ones would push every other cart out.
		for cache, last := cacheDir(), ""; ctx.Err() == nil; cache = "" {
			building.Store(true)
			var c *Cart
			folder, err := builder.Prepare(dir)
			if err == nil {
				c, err = build(ctx, folder, cache)
				watcher.Follow(folder)
			}
			digest := ""
			if err == nil {
				digest = c.Digest
			}
			if err != nil || digest != last {
				select {
				case reloads <- Reload{c, err}:
				case <-ctx.Done():
				}
			}
			last = digest
			building.Store(false)
			_ = watcher.Wait(ctx) // the loop's condition sees the end of ctx
		}
	}()
	return reloads, nil
}
