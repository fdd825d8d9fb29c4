package workspace

import (
	"io/fs"
	"testing"

	"vole/tools/internal/assettest"
)

func TestOnlyACurrentListingReportsItsError(t *testing.T) {
	w := New(assettest.Dir(t, t.TempDir()), nil)
	overtaken := listing{err: fs.ErrNotExist, changes: w.changes}
	w.noteMove("assets/art/hero.png", "assets/hero.png")
	w.take(overtaken)
	if events := w.Events(); len(events) != 0 {
		t.Errorf("a listing that a move overtook gave %v", events)
	}
	w.take(listing{err: fs.ErrPermission, changes: w.changes})
	if events := w.Events(); len(events) != 1 || !events[0].Failed {
		t.Errorf("a current listing that failed gave %v", events)
	}
}
