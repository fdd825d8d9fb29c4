package history_test

import (
	"errors"
	"testing"

	"vole/tools/studio/history"
)

func TestUndoRedoAndRevisions(t *testing.T) {
	var h history.History
	track, value := h.NewTrack(), 0
	var revisions []int
	for i := 1; i <= 10_000; i++ {
		revisions = append(revisions, track.Revision())
		history.Set(track, &value, -1)
		history.Set(track, &value, i)
		h.Commit("set")
	}
	for i := 9_999; i >= 0; i-- {
		if _, err := h.Undo(); err != nil || value != i || track.Revision() != revisions[i] {
			t.Fatalf("undo to %d gave %d, revision %d, %v", i, value, track.Revision(), err)
		}
	}
	if step, _ := h.Redo(); step.Label != "set" || value != 1 {
		t.Fatalf("redo gave %d", value)
	}
	history.Set(track, &value, 7)
	h.Rollback()
	if value != 1 || !h.CanRedo() {
		t.Fatalf("a rollback left %d, and redo %v", value, h.CanRedo())
	}
	history.Set(track, &value, 7)
	h.Commit("other")
	if h.CanRedo() || track.Revision() == revisions[2] {
		t.Fatal("a new step kept the old future")
	}
}

func TestAFailedUndoChangesNothing(t *testing.T) {
	var h history.History
	track, value, failure := h.NewTrack(), 0, errors.New("in the way")
	if err := track.Act(func() error { return nil }, func() error { return failure }); err != nil {
		t.Fatal(err)
	}
	history.Set(track, &value, 1)
	if _, err := h.Undo(); !errors.Is(err, failure) || value != 1 {
		t.Fatalf("got %v and %d", err, value)
	}
	failure = nil
	if _, err := h.Undo(); err != nil || value != 0 {
		t.Fatalf("got %v and %d", err, value)
	}
}
