//go:build cgo && linux

package desktop_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/internal/windowtest"
)

func TestPromptsKnowTheLayoutBeforeAKeyIsPressed(t *testing.T) {
	desk := windowtest.Start(t)
	desk.Do("setxkbmap", "fr")
	w := &window{t: t, desk: desk, vole: windowtest.Build(t, "vole/tools/vole")}
	w.run("run", "tanks")
	w.Until("the replay names the French keys", func() bool {
		w.Key("F4")
		files, _ := filepath.Glob(filepath.Join(desk.Home, "Pictures", "Vole", "*.replay"))
		// On a busy machine the first replay can be saved before the first tick, and is then empty.
		return slices.ContainsFunc(files, func(file string) bool {
			text, _ := os.ReadFile(file)
			return strings.Contains(string(text), `0 device=keyboard labels="a=W" 2:device=keyboard 2:labels="up=Z left=Q l=A" 3:device=none`)
		})
	})
}
