package loader

import (
	"context"
	"fmt"

	"vole/tools/builder"
	"vole/tools/player"
)

// Watch builds a source folder now and after every save, until ctx ends and the
// channel closes. A save that leaves the cart as it was sends nothing.
func Watch(ctx context.Context, dir string) (*player.Source, error) {
	return watch(ctx, dir, noEdits, nil)
}

func noEdits() map[string][]byte { return nil }

// WatchWith is Watch with some files replaced, as in [builder.PrepareWith]. It
// asks for them once, on another goroutine.
func WatchWith(ctx context.Context, dir string, replaced func() map[string][]byte) (*player.Source, error) {
	return watch(ctx, dir, replaced, nil)
}

// watch is WatchWith for a caller that may have an earlier build already, which isn't sent again.
func watch(ctx context.Context, dir string, replaced func() map[string][]byte, earlier *player.Cart) (*player.Source, error) {
	watcher, err := builder.Watch(dir)
	if err != nil {
		return nil, err
	}
	reloads := make(chan player.Reload)
	source := &player.Source{Dir: dir, Reloads: reloads}
	go func() {
		defer close(reloads)
		defer watcher.Close()
		prepare := builder.Prepare
		if edits := replaced(); len(edits) > 0 {
			prepare = func(dir string) (*builder.Folder, error) { return builder.PrepareWith(dir, edits) }
		}
		for last := outcomeOf(earlier); ctx.Err() == nil; {
			source.Building.Store(true)
			var reload player.Reload
			outcome := ""
			folder, err := prepare(dir)
			if err == nil {
				var c *Cart
				c, err = build(ctx, folder, earlier)
				if err == nil {
					earlier = c.Cart
					reload.Cart, outcome = c.Cart, outcomeOf(c.Cart)
				}
			}
			reload.Err = err
			if err != nil || outcome != last {
				select {
				case reloads <- reload:
				case <-ctx.Done():
				}
			}
			if folder != nil {
				watcher.Follow(folder) // after the reload has gone, as it takes a while for many assets
			}
			last = outcome
			source.Building.Store(false)
			_ = watcher.Wait(ctx) // the loop's condition sees the end of ctx
		}
	}()
	return source, nil
}

// outcomeOf tells a build from the others, and is "" for none.
func outcomeOf(c *player.Cart) string {
	if c == nil {
		return ""
	}
	return fmt.Sprint(c.Digest, c.Manifest, c.Notes)
}
