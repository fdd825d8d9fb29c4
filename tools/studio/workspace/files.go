package workspace

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"vole/tools/studio/history"
)

// trash returns a free place in the trash for a file.
func (w *Workspace) trash(name string) string {
	return w.work("trash", time.Now().Format("2006-01-02-150405-")+rand.Text()[:6], path.Base(name))
}

func (w *Workspace) discard(name string, data []byte) error { return write(w.trash(name), data) }

// move renames a file, and never over another.
func move(from, to string) error {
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
	if source.Mode()&fs.ModeSymlink != 0 && filepath.Dir(from) != filepath.Dir(to) {
		err = relink(from, to)
	} else if err = os.Rename(from, to); err == nil {
		return nil
	} else if source.Mode().IsRegular() && filepath.Dir(from) != filepath.Dir(to) { // a linked folder can be on another disk
		err = duplicate(from, to)
	}
	if err != nil {
		return err
	}
	if err = os.Remove(from); err != nil {
		os.Remove(to)
	}
	return err
}

func duplicate(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return write(to, data)
}

// relink makes a symbolic link that leads where one in another folder does.
func relink(from, to string) error {
	target, err := os.Readlink(from)
	if err == nil && !filepath.IsAbs(target) {
		target, err = filepath.Rel(realFolder(to), filepath.Join(realFolder(from), target))
	}
	if err != nil {
		return err
	}
	return os.Symlink(target, to)
}

// realFolder returns the absolute path, without links, of the folder that a file is in.
func realFolder(path string) string {
	folder, _ := filepath.Abs(filepath.Dir(path))
	folder, _ = filepath.EvalSymlinks(folder) // it is known to exist
	return folder
}

// A passage is a file's way between two places on the disk. A place in the trash has no path in the workspace.
type passage struct {
	file             *File
	from, to         string
	fromPath, toPath string
}

func (w *Workspace) pass(passages []passage) error {
	w.Wait()
	for i, p := range passages {
		if other := w.files[p.toPath]; other != nil && other != p.file && other.Dirty() {
			return errors.Join(fmt.Errorf("%s has unsaved edits", p.toPath), w.pass(reversed(passages[:i])))
		}
		if err := move(p.from, p.to); err != nil {
			err = fmt.Errorf("%s: %w", path.Base(p.file.Path), cause(err))
			return errors.Join(err, w.pass(reversed(passages[:i])))
		}
		w.unprotect(p.file)
		delete(w.files, p.fromPath)
		if p.toPath != "" {
			p.file.Path, w.files[p.toPath] = p.toPath, p.file
			w.protect(p.file)
		}
	}
	w.list()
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
}

// Create writes new files, all or none, as the start of a step. It overwrites nothing.
func (w *Workspace) Create(files ...NewFile) error {
	var passages []passage
	for _, n := range files {
		if _, err := os.Lstat(w.Abs(n.Path)); err == nil {
			return fmt.Errorf("there is already a file called %s", path.Base(n.Path))
		}
		f := &File{Path: n.Path, Track: w.History.NewTrack(), base: n.Data}
		f.Contents = w.parse(f, n.Data)
		f.origin = f.Document
		p := passage{file: f, from: w.trash(n.Path), to: w.Abs(n.Path), toPath: n.Path}
		if err := write(p.from, n.Data); err != nil {
			return fmt.Errorf("can't make %s: %w", n.Path, cause(err))
		}
		defer os.Remove(filepath.Dir(p.from))
		passages = append(passages, p)
	}
	return w.act(passages...)
}

// Rename moves a file, with any unsaved edits, as the start of a step.
func (w *Workspace) Rename(f *File, to string) error {
	w.putBack(f)
	return w.act(passage{f, w.Abs(f.Path), w.Abs(to), f.Path, to})
}

// putBack saves a file that is only in memory, since another program has deleted it.
func (w *Workspace) putBack(f *File) {
	if f.stamp == nil {
		w.Save(f)
	}
}

// Delete moves a file to the trash, as the start of a step. Undoing it brings back unsaved edits too.
func (w *Workspace) Delete(f *File) error {
	w.putBack(f)
	return w.act(passage{file: f, from: w.Abs(f.Path), to: w.trash(f.Path), fromPath: f.Path})
}

// Together runs something that moves files and edits those that name them, as
// one step that is taken back if it fails. The edited files that had nothing
// else unsaved are then saved, so that the cart on the disk stays whole.
func (w *Workspace) Together(action func() error) error {
	w.History.Commit("edit")
	w.Wait()
	dirty := w.Dirty()
	if err := action(); err != nil {
		return errors.Join(err, w.History.Abandon())
	}
	for _, f := range w.Dirty() {
		if !slices.Contains(dirty, f) {
			w.save(f)
		}
	}
	return nil
}

// Undo takes back the latest step and returns it, or nil.
func (w *Workspace) Undo() (*history.Step, error) { return w.travel(w.History.Undo) }

// Redo makes the latest undone step again and returns it, or nil.
func (w *Workspace) Redo() (*history.Step, error) { return w.travel(w.History.Redo) }

// travel keeps the cart on the disk whole. When a step moves files, those that
// name them are saved, if the disk has them as they were on the step's other side.
func (w *Workspace) travel(move func() (*history.Step, error)) (*history.Step, error) {
	before := map[*File]int{}
	for _, f := range w.files {
		before[f] = f.Track.Revision()
	}
	step, err := move()
	if step == nil || !step.Acts() {
		return step, err
	}
	for _, f := range w.Open() {
		// Revisions rise with time, so a file that was saved later has the undone step in it too.
		was, present := before[f]
		if now := f.Track.Revision(); present && (now != was && f.saved == was || now < was && f.saved > was) {
			w.Save(f)
		}
	}
	return step, err
}
