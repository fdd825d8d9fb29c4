package playtest_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/builder"
	"vole/tools/studio/playtest"
)

func TestEditsReachTheCartAndNotTheFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mygame")
	if err := builder.New(dir); err != nil {
		t.Fatal(err)
	}
	read := func() (all []byte) {
		for _, name := range []string{"go.mod", "cart.toml", "assets/assets.go", "assets/assets.bin"} {
			data, _ := os.ReadFile(filepath.Join(dir, name))
			all = append(all, data...)
		}
		return all
	}
	before := read()

	// With frames the acorn is no longer a sprite, so the code that draws it shows that the edit arrived.
	config, _ := os.ReadFile(filepath.Join(dir, "cart.toml"))
	edits := map[string][]byte{"cart.toml": append(config, "\n[assets.\"acorn.png\"]\nframe = [6, 6]\n"...)}
	_, err := playtest.Build(t.Context(), dir, edits)
	if err == nil || !strings.Contains(err.Error(), "game.go:") || !strings.Contains(err.Error(), "gfx.Animation") || strings.Contains(err.Error(), "play-") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(read(), before) {
		t.Error("the folder changed")
	}
	if left, err := os.ReadDir(filepath.Join(dir, ".vole", "studio")); len(left) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("it left %v, %v", left, err)
	}
}
