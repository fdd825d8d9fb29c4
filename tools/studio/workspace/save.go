package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"vole/cart/host/safefile"
)

// A job is slow work on another goroutine. It starts when the one before it has ended.
type job struct {
	done   chan struct{}
	finish func() // what is left to do on the workspace's own goroutine
}

func (w *Workspace) start(work func() (finish func())) {
	j := &job{done: make(chan struct{})}
	var previous *job
	if len(w.jobs) > 0 {
		previous = w.jobs[len(w.jobs)-1]
	}
	w.jobs = append(w.jobs, j)
	go func() {
		if previous != nil {
			<-previous.done
		}
		j.finish = work()
		close(j.done)
	}()
}

// Busy reports whether files are being written.
func (w *Workspace) Busy() bool { return len(w.jobs) > 0 }

// Collect takes note of the writes that have ended.
func (w *Workspace) Collect() {
	for w.Busy() {
		select {
		case <-w.jobs[0].done:
			finish := w.jobs[0].finish
			w.jobs = w.jobs[1:]
			finish()
		default:
			return
		}
	}
}

// Wait returns when all writes have ended.
func (w *Workspace) Wait() {
	for w.Busy() {
		<-w.jobs[0].done
		w.Collect()
	}
}

// Save starts to write those of files that have unsaved edits. How it went shows in Dirty, Conflict and Events.
func (w *Workspace) Save(files ...*File) {
	w.History.Commit("edit")
	for _, f := range files {
		if f.saving {
			w.Wait()
		}
		if f.Dirty() && !f.Conflict {
			w.save(f)
		}
	}
}

func (w *Workspace) save(f *File) {
	encode, revision, base, path := f.Document.Snapshot(), f.Track.Revision(), f.base, w.Abs(f.Path)
	// After an undo of a reload, or a conflict, the disk holds another program's work.
	document, name, foreign := f.Document, f.Path, f.Document != f.origin
	f.saving = true
	w.start(func() func() {
		data := encode()
		now, info, err := read(path)
		same := now != nil && bytes.Equal(now, data)
		conflict := now != nil && !same && !bytes.Equal(now, base)
		if err == nil && !conflict && !same && foreign && now != nil {
			err = w.discard(name, now)
		}
		if err == nil && !conflict && !same {
			info, err = replace(path, data, info)
		}
		return func() {
			f.saving, f.Conflict = false, conflict
			if err != nil {
				w.fail(fmt.Errorf("can't save %s: %w. Your edits are still here", f.Path, cause(err)))
			} else if !conflict {
				f.base, f.origin, f.stamp, f.saved = data, document, info, revision
				w.events = append(w.events, Event{Text: "Saved"})
				w.protect(f)
			}
		}
	})
}

func replace(path string, data []byte, old fs.FileInfo) (fs.FileInfo, error) {
	if old != nil && old.Mode().Perm()&0o200 == 0 {
		return nil, errors.New("the file is write-protected")
	}
	if err := write(path, data); err != nil {
		return nil, err
	}
	return os.Stat(path)
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return safefile.Write(path, data)
}

// Unsaved copies the files that have unsaved edits, and returns a function
// that gives their bytes by path, on any goroutine.
func (w *Workspace) Unsaved() func() map[string][]byte {
	snapshots := map[string]func() []byte{}
	for _, f := range w.Dirty() {
		snapshots[f.Path] = f.Document.Snapshot()
	}
	return func() map[string][]byte {
		files := map[string][]byte{}
		for path, encode := range snapshots {
			files[path] = encode()
		}
		return files
	}
}

// Close ends the work. With keep, unsaved edits stay in recovery files; without, they
// are dropped. If they can't be kept it says so, and the workspace is still open.
func (w *Workspace) Close(keep bool) error {
	w.History.Commit("edit")
	w.Wait()
	for _, f := range w.Open() {
		if keep {
			w.protect(f)
		} else {
			w.unprotect(f)
		}
	}
	w.Wait()
	if keep && slices.ContainsFunc(w.Dirty(), func(f *File) bool { return f.recovered != f.Track.Revision() }) {
		return fmt.Errorf("the unsaved edits can't be kept in %s", w.work("recovery"))
	}
	release(w.lock)
	return nil
}
