package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/studio/history"
)

func (d desk) expectRecoveries(count int) []Recovery {
	d.Helper()
	found := d.Recoveries()
	if len(found) != count {
		d.Fatalf("found %d recovery files, want %d", len(found), count)
	}
	return found
}

func (d desk) link(target, path string) {
	if err := os.Symlink(target, d.Abs(path)); err != nil {
		d.Skip("there are no symbolic links here")
	}
}

func TestTwoStudiosOnOneFolder(t *testing.T) {
	first := newDesk(t)
	first.edit(a, "one")
	first.settle()
	second := first.beside()
	second.expectRecoveries(0) // the first studio still needs it
	second.edit(a, "two")
	second.Save(second.Dirty()...)
	second.must(second.Close(false))
	first.expect(a, "one", "two")
	if !first.File(a).Conflict {
		t.Error("no conflict")
	}
	first.again().expectRecoveries(1)
	if locks, _ := filepath.Glob(first.Dir.Join(recoveryDir, ".*.lock")); len(locks) != 0 {
		t.Errorf("%v are left", locks)
	}
}

func TestTwoRecoveriesOfOneFileBothSurvive(t *testing.T) {
	d := newDesk(t)
	for _, text := range []string{"older", "newer"} {
		d.edit(a, text)
		d.settle()
		d = d.again()
	}
	found := d.expectRecoveries(2)
	for _, r := range found {
		d.must(d.Restore(r))
	}
	d.Save(d.Dirty()...)
	d.expect(a, string(found[1].Data), string(found[1].Data))
	d.expectInTrash(string(found[0].Data))
}

func TestARecoveryFileThatGoesIsWrittenAgain(t *testing.T) {
	d := newDesk(t)
	d.edit(a, "second")
	d.settle()
	d.must(os.RemoveAll(d.File(a).recovery))
	d.settle()
	d.again().expectRecoveries(1)
}

func TestWithNowhereToKeepEditsItSaysSoOnceAndKeepsTrying(t *testing.T) {
	d := newDesk(t)
	d.outside(".vole", "in the way")
	for _, text := range []string{"second", "third"} {
		d.edit(a, text)
		d.settle()
	}
	if events := d.Events(); len(events) != 1 || !events[0].Failed {
		t.Errorf("got %v", events)
	}
	if d.Close(true) == nil {
		t.Error("it closed without the edits")
	}
	d.must(os.Remove(d.Abs(".vole")))
	d.settle()
	d.again().expectRecoveries(1)
}

func TestTheVersionThatLosesGoesToTheTrash(t *testing.T) {
	d := newDesk(t)
	d.edit(a, "mine")
	d.outside(a, "theirs")
	d.must(d.Resolve(d.File(a), false))
	d.expectInTrash("mine")
	d.undo()
	d.Save(d.Dirty()...)
	d.expect(a, "mine", "mine")
	d.expectInTrash("theirs")

	trash, _ := os.ReadDir(d.Abs(trashDir))
	d.edit(a, "more")
	d.Save(d.Dirty()...)
	d.settle()
	if now, _ := os.ReadDir(d.Abs(trashDir)); len(now) != len(trash) {
		t.Error("a plain save filled the trash")
	}
}

func TestAFileMovedAwayWhileItHasEdits(t *testing.T) {
	d := newDesk(t)
	d.edit(a, "second")
	d.must(os.Rename(d.Abs(a), d.Abs("assets/moved.txt")))
	d.settle()
	if events := d.Events(); len(events) != 1 || !strings.Contains(events[0].Text, "deleted or moved") {
		t.Errorf("got %v", events)
	}
	d.must(d.Rename(Renaming{File: d.File(a), To: b}))
	d.expect(b, "second", "second")
	d.expect("assets/moved.txt", "first", "first")
}

func TestUndoingARenamePastASaveKeepsTheDiskWhole(t *testing.T) {
	const user = "assets/user.txt"
	d := newDesk(t)
	d.outside(user, "names a")
	d.must(d.Together(nil, func() error {
		f, err := d.File(user), d.Rename(Renaming{File: d.File(a), To: b})
		history.Set(f.Track, &f.Document.(*note).text, "names b")
		return err
	}))
	d.History.Commit("rename")
	d.edit(user, "names b, and more")
	d.Save(d.Dirty()...)
	d.undo()
	d.undo()
	d.expect(a, "first", "first")
	d.expect(user, "names a", "names a")
	_, err := d.Redo()
	d.must(err)
	d.expect(user, "names b", "names b")
}

func TestALinkedFileStaysLinked(t *testing.T) {
	const linked, target = "assets/linked.txt", "art/source.txt"
	d := newDesk(t)
	d.outside(target, "first")
	d.link("../art/source.txt", linked)
	d.must(d.Rename(Renaming{File: d.File(linked), To: b}))
	d.edit(b, "second")
	d.Save(d.Dirty()...)
	d.expect(target, "second", "second")
	d.must(d.Delete(d.File(b)))
	d.expect(target, "second", "second")
	for d.History.CanUndo() {
		d.undo()
	}
	if now, _ := os.Readlink(d.Abs(linked)); filepath.ToSlash(now) != "../art/source.txt" {
		t.Errorf("the link leads to %q", now)
	}
}

func TestALinkedFolderOnAnotherDisk(t *testing.T) {
	elsewhere, err := os.MkdirTemp("/dev/shm", "vole") //nolint:usetesting // it must not be on the same disk
	if err != nil {
		elsewhere = t.TempDir()
	}
	defer os.RemoveAll(elsewhere)
	d := newDesk(t)
	d.Dir = d.Dir.With(elsewhere)
	d.link(elsewhere, "assets/more")
	d.link(".", "assets/loop")
	d.must(d.Create(NewFile{Path: b, Data: []byte("new")}))
	d.expect(b, "new", "new")
	if !slices.Equal(d.Names(), []string{a, b}) {
		t.Errorf("got %v", d.Names())
	}
	d.must(d.Delete(d.File(b)))
	d.expectInTrash("new")
	d.undo()
	d.expect(b, "new", "new")
}
