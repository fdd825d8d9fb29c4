package safefile

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q, want %q (%v)", path, got, want, err)
	}
}

func TestNothingChangesBeforeCommit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	if err := Write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	f, err := Create(path)
	if err != nil {
		t.Fatal(err)
	}
	_, _ = f.Write([]byte("new"))
	f.Discard()
	holds(t, path, "old")
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("left %v", entries)
	}
}

func TestWriteNewNumbersATakenName(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a.png", "a-2.png", "a-3.png"} {
		if path, err := WriteNew(filepath.Join(dir, "a.png"), []byte(name)); err != nil || filepath.Base(path) != name {
			t.Errorf("wrote %s, want %s (%v)", path, name, err)
		}
	}
	holds(t, filepath.Join(dir, "a.png"), "a.png")
}

func TestLinks(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := os.WriteFile(target, nil, 0o600); err != nil || os.Symlink(target, link) != nil {
		t.Skip("no links here")
	}
	if CheckOutput(link, "missing", target) == nil || CheckOutput(link+"2", target) != nil {
		t.Error("an output is its input by any name, and only then")
	}
	if err := Write(link, []byte("through")); err != nil {
		t.Fatal(err)
	}
	holds(t, target, "through")
	if info, _ := os.Stat(target); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode became %v", info.Mode())
	}
}

func TestACopyThatFailsNamesTheDestination(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game")
	f, err := Create(path)
	if err != nil {
		t.Fatal(err)
	}
	f.Discard()
	if _, err := io.CopyN(f, strings.NewReader("data"), 4); err == nil || !strings.HasPrefix(err.Error(), path+": ") {
		t.Errorf("got %v", err)
	}
}

func TestErrorsNameTheDestination(t *testing.T) {
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "missing", "a.png")} {
		if err := Write(path, nil); err == nil || !strings.HasPrefix(err.Error(), path+": ") || strings.Contains(err.Error(), ".vole-") {
			t.Errorf("got %v", err)
		}
	}
}
