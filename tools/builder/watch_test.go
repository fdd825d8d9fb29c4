package builder

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"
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
	write := func(name string) error { return refresh(filepath.Join(dir, name), []byte(time.Now().String())) }
	// refresh saves by renaming, as many editors do.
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

func TestABuildWritesThroughNoLink(t *testing.T) {
	dir, outside := filepath.Join(t.TempDir(), "game"), t.TempDir()
	if err := New(dir); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{sdkDir + "/gfx", sdkDir, ".vole"} {
		path := filepath.Join(dir, name)
		if os.RemoveAll(path) != nil || os.Symlink(outside, path) != nil {
			t.Skip("no links here")
		}
		_, _ = Prepare(dir) // mending and refusing are both right
		if entries, _ := os.ReadDir(outside); len(entries) > 0 {
			t.Fatalf("through %s it wrote %v", name, entries)
		}
	}
}
