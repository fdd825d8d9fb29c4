package builder

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedStartLeavesTheFolderAsItWas(t *testing.T) {
	broken := map[string][]byte{
		"game.go":         []byte("package old\n\nfunc New() {}\n"),
		"assets/hero.png": []byte("no picture"),
	}
	repository := t.TempDir()
	if err := os.Mkdir(filepath.Join(repository, ".git"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{repository, filepath.Join(repository, "game")} {
		if create(dir, broken) == nil {
			t.Fatal("a broken cart was started")
		}
		if left, err := os.ReadDir(repository); err != nil || len(left) != 1 || left[0].Name() != ".git" {
			t.Errorf("%s: left %v, %v", dir, left, err)
		}
	}
}
