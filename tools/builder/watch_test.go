package builder

import (
	"context"
	"maps"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"vole/cart/host/safefile"
	"vole/tools/internal/assettest"
)

func TestWatch(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	if err := New(dir); err != nil {
		t.Fatal(err)
	}
	w, err := Watch(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	write := func(name string) error {
		return safefile.Refresh(filepath.Join(dir, name), []byte(time.Now().String()))
	}
	// Refresh saves by renaming, as many editors do.
	for _, name := range []string{"game.go", "game.go", "assets/new/a.txt", "assets/new/a.txt", "cart.toml"} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		if write(name) != nil || w.Wait(ctx) != nil {
			t.Errorf("saving %s went unseen", name)
		}
		cancel()
	}
	for _, name := range []string{"assets/assets.go", ".game.go.swp", "game.go~", "game.cart", "game_test.go"} {
		if w.matters(filepath.Join(w.dir, name)) {
			t.Errorf("%s would start a build", name)
		}
	}
}

// On Windows, adding a folder waits until the events before it have been taken.
func TestEventsAreTakenWhileNobodyWaits(t *testing.T) {
	dir := t.TempDir()
	w := assettest.Must(Watch(dir))
	defer w.Close()
	const files = 100
	for i := range files {
		assettest.Write(t, dir, map[string]string{strconv.Itoa(i) + ".png": ""})
	}
	for seen := map[string]bool{}; len(seen) < files; maps.Copy(seen, w.takeChanged()) {
		select {
		case <-w.wake:
		case <-time.After(time.Minute):
			t.Fatalf("only %d files were seen", len(seen))
		}
	}
}
