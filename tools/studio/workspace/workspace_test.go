package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/internal/assettest"
	"vole/tools/studio/history"
)

type note struct{ text string }

func (n *note) Snapshot() func() []byte {
	text := n.text
	return func() []byte { return []byte(text) }
}

func openNote(_ *File, data []byte) (Document, error) {
	if len(data) == 0 {
		return nil, errors.New("it is empty")
	}
	return &note{string(data)}, nil
}

type desk struct {
	*testing.T
	*Workspace
}

const a, b = "assets/a.txt", "assets/more/b.txt"

func newDesk(t *testing.T) desk {
	d := desk{t, New(assettest.Dir(t, t.TempDir()), openNote)}
	d.outside(a, "first")
	return d.again()
}

// again starts another studio on the same folder, as after a kill.
func (d desk) again() desk {
	d.Wait()
	d.unlock()
	return d.beside()
}

// beside starts another studio on the same folder, while this one runs.
func (d desk) beside() desk {
	next := desk{d.T, New(d.Dir, openNote)}
	d.Cleanup(func() { next.Wait(); next.unlock() })
	return next
}

func (d desk) unlock() {
	if d.lock != nil {
		d.must(d.lock.Unlock())
	}
}

func (d desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d desk) outside(path, text string) { d.must(d.Dir.WriteFile(d.Abs(path), []byte(text))) }

func (d desk) edit(path, text string) {
	f := d.File(path)
	history.Set(f.Track, &f.Document.(*note).text, text)
	d.History.Commit("typing")
}

func (d desk) settle() { d.Wait(); d.Poll(true); d.Wait() }

func (d desk) undo() {
	d.Helper()
	_, err := d.Undo()
	d.must(err)
}

func (d desk) expect(path, inStudio, onDisk string) {
	d.Helper()
	d.settle()
	held := ""
	if n, ok := d.File(path).Document.(*note); ok {
		held = n.text
	}
	if data, _ := os.ReadFile(d.Abs(path)); held != inStudio || string(data) != onDisk {
		d.Fatalf("%s is %q in the studio and %q on the disk; want %q and %q", path, held, data, inStudio, onDisk)
	}
}

func (d desk) expectInTrash(text string) {
	d.Helper()
	paths, _ := filepath.Glob(d.Dir.Join(trashDir, "*", "*"))
	if !slices.ContainsFunc(paths, func(path string) bool { data, _ := os.ReadFile(path); return string(data) == text }) {
		d.Fatalf("%q isn't in the trash", text)
	}
}

func TestLookingChangesNothing(t *testing.T) {
	d := newDesk(t)
	before, _ := os.Stat(d.Abs(a))
	d.Save(d.File(a))
	d.settle()
	d.must(d.Close(true))
	after, _ := os.Stat(d.Abs(a))
	if entries, _ := os.ReadDir(d.Dir.Path); !os.SameFile(before, after) || !before.ModTime().Equal(after.ModTime()) || len(entries) != 1 {
		t.Errorf("the folder changed: %v", entries)
	}
}

func TestSaveAndUndoPastIt(t *testing.T) {
	d := newDesk(t)
	d.edit(a, "second")
	d.expect(a, "second", "first")
	d.Save(d.Dirty()...)
	d.edit(a, "third") // while the save is under way
	d.expect(a, "third", "second")
	d.undo()
	if len(d.Dirty()) != 0 {
		t.Error("back at the saved state, the file is dirty")
	}
	d.undo()
	d.Save(d.Dirty()...)
	d.expect(a, "first", "first")
	if left := d.again().Recoveries(); len(left) != 0 {
		t.Errorf("saving left %d recovery files", len(left))
	}
}

func TestEditsSurviveKills(t *testing.T) {
	d := newDesk(t)
	d.edit(a, "second")
	d.settle()
	for range 2 {
		d = d.again()
		found := d.Recoveries()
		if len(found) != 1 {
			t.Fatalf("found %d recovery files", len(found))
		}
		d.must(d.Restore(found[0]))
		d.History.Commit("restoring")
		d.expect(a, "second", "first")
	}
	d.outside(a, "other")
	d = d.again()
	d.must(d.Restore(d.Recoveries()[0]))
	d.History.Commit("restoring")
	if !d.File(a).Conflict {
		t.Error("restoring over a changed file is no conflict")
	}
	d = d.again()
	d.must(d.Discard(d.Recoveries()[0]))
	d.expectInTrash("second")
	if len(d.Recoveries()) != 0 {
		t.Error("discarded edits are still offered")
	}
}

func TestRecoveryFilesThatCannotBeUsedAreLeft(t *testing.T) {
	for text, want := range map[string]string{
		`{"format":2,"path":7}`: "update Vole",
		`{"format":1}`:          "names no file",
		`{"format":1,"pa`:       "unexpected end",
	} {
		d := newDesk(t)
		d.outside(".vole/studio/recovery/x.json", text)
		if found, events := d.Recoveries(), d.Events(); len(found) != 0 || len(events) != 1 || !strings.Contains(events[0].Text, want) {
			t.Errorf("%s: got %v, %v", text, found, events)
		}
		d.expect(".vole/studio/recovery/x.json", text, text)
	}
}

func TestOutsideChanges(t *testing.T) {
	d := newDesk(t)
	d.expect(a, "first", "first")
	d.outside(a, "theirs")
	d.expect(a, "theirs", "theirs")

	d.edit(a, "mine")
	d.outside(a, "theirs 2")
	d.Save(d.File(a)) // before any poll has seen the change
	d.expect(a, "mine", "theirs 2")
	if !d.File(a).Conflict {
		t.Fatal("no conflict")
	}
	d.must(d.Resolve(d.File(a), false))
	d.expect(a, "theirs 2", "theirs 2")
	d.undo()
	d.expect(a, "mine", "theirs 2")

	d.outside(a, "theirs 3")
	d.settle()
	if !d.File(a).Conflict {
		t.Fatal("no conflict")
	}
	d.must(d.Resolve(d.File(a), true))
	d.expect(a, "mine", "mine")
	d.expectInTrash("theirs 3")

	d.edit(a, "kept")
	d.must(os.Remove(d.Abs(a)))
	d.settle()
	if !slices.Equal(d.Names(), []string{a}) {
		t.Fatalf("unsaved edits to a deleted file aren't listed: %v", d.Names())
	}
	d.Save(d.Dirty()...)
	d.expect(a, "kept", "kept")
}

func TestNewRenameAndDeleteCanBeUndone(t *testing.T) {
	d := newDesk(t)
	if d.Create(NewFile{Path: b, Data: []byte("x")}, NewFile{Path: a, Data: []byte("x")}) == nil {
		t.Fatal("a new file took an old one's name")
	}
	d.must(d.Create(NewFile{Path: "assets/c.txt", Data: []byte("new")}))
	if d.Rename(Renaming{File: d.File("assets/c.txt"), To: a}) == nil {
		t.Fatal("a rename took another file's name")
	}
	d.edit(a, "unsaved")
	d.must(d.Rename(Renaming{File: d.File(a), To: b}))
	d.expect(b, "unsaved", "first")
	d.must(d.Delete(d.File(b)))
	d.expect(b, "", "")
	d.expectInTrash("first")

	d.outside(b, "in the way")
	if _, err := d.Undo(); err == nil {
		t.Fatal("an undo overwrote a file")
	}
	d.must(os.Remove(d.Abs(b)))
	d.undo()
	d.expect(b, "unsaved", "first")
	for d.History.CanUndo() {
		d.undo()
	}
	d.expect(a, "first", "first")
	if !slices.Equal(d.Names(), []string{a}) {
		t.Fatalf("got %v", d.Names())
	}
	_, err := d.Redo()
	d.must(err)
	d.expect("assets/c.txt", "new", "new")
}

func TestAFailedSaveKeepsTheEdits(t *testing.T) {
	d := newDesk(t)
	d.edit(a, "second")
	d.must(os.Chmod(d.Abs(a), 0o444))
	d.Save(d.Dirty()...)
	d.expect(a, "second", "first")
	if events := d.Events(); len(d.Dirty()) != 1 || len(events) != 1 || !events[0].Failed {
		t.Errorf("got %v", events)
	}
}
