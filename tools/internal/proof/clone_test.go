package proof

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"vole/tools/builder"
	"vole/tools/internal/assettest"
	"vole/tools/internal/need"
)

func TestACloneWithAutoCRLFHasTheSameBytes(t *testing.T) {
	need.Program(t, "git")
	files := map[string]string{"setup.sh": "#!/bin/sh\ntrue\n", "a/testdata/a.txtar": "vole\n", "a/testdata/crlf.txt": "kept\r\n", "assets/assets.dat": "a\nb\n"}
	vole := assettest.Write(t, t.TempDir(), map[string]string{".gitattributes": string(assettest.Must(os.ReadFile(filepath.Join(root, ".gitattributes"))))})
	cart := filepath.Join(t.TempDir(), "game")
	must(t, builder.New(cart))
	for _, dir := range []string{vole, cart} {
		assettest.Write(t, dir, files)
		clone := t.TempDir()
		for _, arguments := range [][]string{{"init"}, {"add", "."}, {"checkout-index", "--all", "--prefix", clone + "/"}} {
			if output, err := exec.Command("git", append([]string{"-C", dir, "-c", "core.autocrlf=true"}, arguments...)...).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
		}
		for name, want := range files {
			assettest.Equal(t, name, string(assettest.Must(os.ReadFile(filepath.Join(clone, name)))), want)
		}
	}
}
