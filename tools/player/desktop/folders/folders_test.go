package folders

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestEachIDHasItsOwnFolderInSaves(t *testing.T) {
	f := Folders{Data: "data"}
	seen := map[string]bool{}
	for _, id := range []string{"", ".", "..", "../../x", "/x", `C:\x`, "x", "X", "x\x00", "con", strings.Repeat("語", 999)} {
		folder := f.Saves(id)
		if filepath.Dir(folder) != filepath.Join("data", "saves") || len(filepath.Base(folder)) > 200 || seen[strings.ToLower(folder)] {
			t.Errorf("%q gives %s", id, folder)
		}
		seen[strings.ToLower(folder)] = true
	}
}
