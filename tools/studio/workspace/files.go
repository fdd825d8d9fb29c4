package workspace

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"vole/cart/host/safefile"
	"vole/tools/internal/project"
	"vole/tools/studio/history"
)

// trash returns a free place in the trash for a file.
func (w *Workspace) trash(name string) (string, error) {
	return w.Dir.Own(path.Join(trashDir, time.Now().Format("2006-01-02-150405-")+rand.Text()[:6], path.Base(name)))
}

// discard writes a file into the trash, and returns where.
func (w *Workspace) discard(name string, data []byte) (string, error) {
	place, err := w.trash(name)
	if err != nil {
		return "", err
	}
	return place, w.Dir.WriteFile(place, data)
}

// move renames a file, and never over another.
func (w *Workspace) move(from, to string) error {
	from, fromError := w.Dir.Entry(from)
	to, toError := w.Dir.Entry(to)
	if err := cmp.Or(fromError, toError); err != nil {
		return err
	}
	source, err := os.Lstat(from)
	if err != nil {
		return err
	}
	// Where letter case doesn't count, a file's new name can find the file itself.
	if existing, err := os.Lstat(to); err == nil && !os.SameFile(source, existing) {
		return fmt.Errorf("another file called %s is in the way", filepath.Base(to))
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	elsewhere := filepath.Dir(from) != filepath.Dir(to)
	if source.Mode()&fs.ModeSymlink != 0 && elsewhere {
		err = relink(from, to)
	} else {
		err = safefile.Rename(from, to)
		if err == nil || !elsewhere {
			return err
		}
		err = w.duplicate(from, to) // a linked folder can be on another disk
	}
	if err != nil {
		return err
	}
	err = os.Remove(from)
	if err != nil {
		os.Remove(to)
	}
	return err
}

// remove deletes a file, if it is there.
func (w *Workspace) remove(name string) error {
	entry, err := w.Dir.Entry(w.Abs(name))
	if err == nil {
		err = os.Remove(entry)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// prune deletes the folders below assets/ that a file has left empty. The list of files wouldn't show them.
func (w *Workspace) prune(name string) {
	for folder := path.Dir(name); strings.HasPrefix(folder, project.AssetsDir+"/"); folder = path.Dir(folder) {
		if info, err := os.Lstat(w.Abs(folder)); err != nil || !info.IsDir() || w.remove(folder) != nil {
			return
		}
	}
}

func (w *Workspace) duplicate(from, to string) error {
	data, err := w.Dir.ReadFile(from)
	if err != nil {
		return err
	}
	return w.Dir.WriteFile(to, data)
}

// relink makes a symbolic link that leads where one in another folder does. Neither path has a link before its end.
func relink(from, to string) error {
	target, err := os.Readlink(from)
	if err == nil && !filepath.IsAbs(target) {
		target, err = filepath.Rel(filepath.Dir(to), filepath.Join(filepath.Dir(from), target))
	}
	if err != nil {
		return err
	}
	return os.Symlink(target, to)
}

// A passage is the move of one file between two places on the disk. A place in the trash has no path in the workspace.
type passage struct {
	file             *File
	from, to         string
	fromPath, toPath string
}

func (w *Workspace) pass(passages []passage) error {
	w.finishWriting()
	for i, p := range passages {
		if other := w.files[p.toPath]; other != nil && other != p.file && other.Dirty() {
			return errors.Join(fmt.Errorf("%s has unsaved edits", p.toPath), w.pass(reversed(passages[:i])))
		}
		if err := w.move(p.from, p.to); err != nil {
			err = fmt.Errorf("%s: %w", path.Base(p.file.Path), project.Cause(err))
			return errors.Join(err, w.pass(reversed(passages[:i])))
		}
		w.prune(p.fromPath)
		w.unprotect(p.file)
		w.moved = append(w.moved, filepath.Base(p.from))
		w.noteMove(p.fromPath, p.toPath)
		delete(w.files, p.fromPath)
		w.sorted = nil
		if p.toPath != "" {
			p.file.Path, w.files[p.toPath] = p.toPath, p.file
			w.protect(p.file)
		}
	}
	return nil
}

func reversed(passages []passage) []passage {
	var back []passage
	for _, p := range slices.Backward(passages) {
		back = append(back, passage{p.file, p.to, p.from, p.toPath, p.fromPath})
	}
	return back
}

func (w *Workspace) act(passages ...passage) error {
	return passages[0].file.Track.Act(
		func() error { return w.pass(passages) },
		func() error { return w.pass(reversed(passages)) })
}

// NewFile is a file to create.
type NewFile struct {
	Path string
	Data []byte

	opened *File // if that was done ahead
}

// Draft makes and opens a new file on another goroutine, as while a dialog asks whether to create it. It writes nothing.
// The function that it returns waits for the result.
func (w *Workspace) Draft(path string, encode func() []byte) func() NewFile {
	n := NewFile{Path: path}
	w.start(func() func() {
		n.Data = encode()
		n.opened = w.openNew(n)
		return func() {}
	})
	return func() NewFile {
		w.finishWriting()
		return n
	}
}

func (w *Workspace) openNew(n NewFile) *File {
	if n.opened != nil {
		return n.opened
	}
	f := &File{Path: n.Path, Track: w.History.NewTrack(), base: n.Data}
	f.Contents = w.parse(f, n.Data)
	f.origin = f.Document
	return f
}

// Create writes new files, all or none, as the start of a step. It overwrites nothing.
func (w *Workspace) Create(files ...NewFile) error { return w.create(files, nil) }

// Replace writes a new file and moves an old one to the trash, both or neither, as the start of a step.
func (w *Workspace) Replace(old *File, file NewFile) error {
	removal, err := w.removal(old)
	if err != nil {
		return err
	}
	return w.create([]NewFile{file}, []passage{removal})
}

func (w *Workspace) create(files []NewFile, afterwards []passage) error {
	var passages []passage
	for _, n := range files {
		entry, err := w.Dir.Entry(w.Abs(n.Path))
		if err != nil {
			return fmt.Errorf("can't make %s: %w", n.Path, project.Cause(err))
		}
		if _, err := os.Lstat(entry); err == nil {
			return fmt.Errorf("there is already a file called %s", path.Base(n.Path))
		}
		p := passage{file: w.openNew(n), to: w.Abs(n.Path), toPath: n.Path}
		p.from, err = w.discard(n.Path, n.Data)
		if err != nil {
			return fmt.Errorf("can't make %s: %w", n.Path, project.Cause(err))
		}
		defer os.Remove(filepath.Dir(p.from))
		passages = append(passages, p)
	}
	return w.act(append(passages, afterwards...)...)
}

// Renaming is a file and the path that it is to have.
type Renaming struct {
	File *File
	To   string
}

// Rename moves files with any unsaved edits, all or none, as the start of a step.
func (w *Workspace) Rename(renamings ...Renaming) error {
	var passages []passage
	for _, r := range renamings {
		w.putBack(r.File)
		passages = append(passages, passage{r.File, w.Abs(r.File.Path), w.Abs(r.To), r.File.Path, r.To})
	}
	return w.act(passages...)
}

// putBack saves a file that is only in memory, since another program has deleted it.
func (w *Workspace) putBack(f *File) {
	if f.stamp == nil {
		w.Save(f)
	}
}

// Delete moves files to the trash, all or none, as the start of a step. Undoing it brings back unsaved edits too.
func (w *Workspace) Delete(files ...*File) error {
	var removals []passage
	for _, f := range files {
		removal, err := w.removal(f)
		if err != nil {
			return err
		}
		removals = append(removals, removal)
	}
	return w.act(removals...)
}

func (w *Workspace) removal(f *File) (passage, error) {
	w.putBack(f)
	place, err := w.trash(f.Path)
	return passage{file: f, from: w.Abs(f.Path), to: place, fromPath: f.Path}, err
}

// Together runs something that moves files and edits those that name them, as
// one step that is taken back if it fails. So that the cart on the disk stays
// whole, it first saves the files that the step builds on, and afterwards those that it edited.
func (w *Workspace) Together(needs []*File, action func() error) error {
	w.Save(needs...)
	w.finishWriting()
	if i := slices.IndexFunc(needs, (*File).Dirty); i >= 0 {
		return fmt.Errorf("%s has to be saved first, and can't be", needs[i].Path)
	}
	before := w.revisions()
	if err := action(); err != nil {
		return errors.Join(err, w.History.Abandon())
	}
	w.save(w.editedSince(before))
	return nil
}

func (w *Workspace) revisions() map[*File]int {
	revisions := map[*File]int{}
	for _, f := range w.files {
		revisions[f] = f.Track.Revision()
	}
	return revisions
}

func (w *Workspace) editedSince(before map[*File]int) []*File {
	return slices.DeleteFunc(w.Dirty(), func(f *File) bool { return f.Track.Revision() == before[f] })
}

// Undo takes back the latest step and returns it, or nil.
func (w *Workspace) Undo() (*history.Step, error) { return w.travel(w.History.Undo) }

// Redo makes the latest undone step again and returns it, or nil.
func (w *Workspace) Redo() (*history.Step, error) { return w.travel(w.History.Redo) }

// travel undoes or redoes a step. If that moves files, the cart on the disk must still build, so it
// saves the files that the step edited, and those whose saved version names a file that has moved.
func (w *Workspace) travel(move func() (*history.Step, error)) (*history.Step, error) {
	if w.Saving() { // a recovery file that is being written needn't hold an undo up
		w.finishWriting()
	}
	before := w.revisions()
	w.moved = nil
	step, err := move()
	if step == nil || !step.Acts() {
		return step, err
	}
	w.Save(slices.DeleteFunc(w.Dirty(), func(f *File) bool {
		names := slices.ContainsFunc(w.moved, func(name string) bool { return bytes.Contains(f.base, []byte(name)) })
		was, present := before[f]
		edited, savedLater := f.Track.Revision() != was, f.saved > was // revisions rise with time
		stale := edited || savedLater && names
		return !present || !stale
	})...)
	return step, err
}
