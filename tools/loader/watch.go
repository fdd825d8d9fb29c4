package loader

import (
	"context"

	"vole/tools/builder"
)

// Reload is the outcome of one build of a watched folder: a cart or an error.
type Reload struct {
	Cart *Cart
	Err  error
}

// Watch builds a source folder now and after every save, until ctx ends and the
// channel closes. A save that leaves the cart as it was sends nothing.
func Watch(ctx context.Context, dir string) (<-chan Reload, error) {
	watcher, err := builder.Watch(dir)
	if err != nil {
		return nil, err
	}
	reloads := make(chan Reload)
	go func() {
		defer close(reloads)
		defer watcher.Close()
		// Only the first build is cached: the later ones would push every other cart out.
		for cache, last := cacheDir(), ""; ctx.Err() == nil; cache = "" {
			c, err := build(ctx, dir, cache)
			digest := ""
			if err == nil {
				digest = c.Digest
				watcher.Follow(c.Folder)
			}
			if err != nil || digest != last {
				select {
				case reloads <- Reload{c, err}:
				case <-ctx.Done():
				}
			}
			last = digest
			_ = watcher.Wait(ctx) // the loop's condition sees the end of ctx
		}
	}()
	return reloads, nil
}
