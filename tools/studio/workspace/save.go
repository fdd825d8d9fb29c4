package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"vole/tools/internal/project"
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

// Collect takes note of the writes and the listing that have ended.
func (w *Workspace) Collect() {
	if len(w.lister) > 0 {
		w.take(<-w.lister)
	}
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

// Wait returns when all work in the background has ended.
func (w *Workspace) Wait() {
	w.finishWriting()
	if w.lister != nil {
		w.take(<-w.lister)
	}
}

func (w *Workspace) finishWriting() {
	for w.Busy() {
		<-w.jobs[0].done
		w.Collect()
	}
}

// Save starts to write those of files that have unsaved edits, and with them
// the other halves of those edits. How it went shows in Dirty, Conflict and Events.
func (w *Workspace) Save(files ...*File) {
	w.History.Commit("edit")
	if w.Saving() {
		w.finishWriting()
	}
	w.save(files)
}

// Saving reports whether a save has begun and not ended.
func (w *Workspace) Saving() bool {
	return slices.ContainsFunc(w.Open(), func(f *File) bool { return f.saving })
}

// Whole returns those of files that have unsaved edits, and every other such
// file without which they would be half an edit: a picture that has gained a
// frame needs cart.toml with the frame's size, and the reverse.
func (w *Workspace) Whole(files ...*File) (whole []*File) {
	for queue := slices.Clone(files); len(queue) > 0; queue = queue[1:] {
		f := queue[0]
		if f == nil || !f.Dirty() || slices.Contains(whole, f) {
			continue
		}
		whole = append(whole, f)
		for _, track := range f.Track.Ties() {
			queue = append(queue, w.Owner(track))
		}
		if w.Uses != nil {
			queue = append(queue, w.Uses(f)...)
		}
	}
	return whole
}

// A writing is one file's part of a save.
type writing struct {
	file       *File
	name       string
	document   Document
	encode     func() []byte
	revision   int
	base, data []byte
	needs      []*writing // itself, and what it must not be saved without
	// After an undo of a reload, or a conflict, the disk holds another program's work.
	foreign bool
	absent  bool // see File

	disk              []byte
	info              fs.FileInfo
	conflict, written bool
	err               error
}

func (w *Workspace) save(files []*File) {
	var writings []*writing
	of := map[*File]*writing{}
	for _, f := range w.Whole(files...) {
		f.saving = true
		of[f] = &writing{
			file: f, name: f.Path, document: f.Document, encode: f.Document.Snapshot(), revision: f.Track.Revision(),
			base: f.base, foreign: f.Document != f.origin, absent: f.absent, conflict: f.Conflict,
		}
		writings = append(writings, of[f])
	}
	if len(writings) == 0 {
		return
	}
	for _, one := range writings {
		for _, f := range w.Whole(one.file) {
			one.needs = append(one.needs, of[f])
		}
	}
	w.start(func() func() {
		// Every file is looked at before any is written, so that one that can't be saved holds back its other halves.
		for _, one := range writings {
			w.prepare(one)
		}
		for _, one := range writings {
			if !slices.ContainsFunc(one.needs, func(n *writing) bool { return n.conflict || n.err != nil }) {
				one.err = w.write(one)
				one.written = one.err == nil
			}
		}
		return func() {
			for _, one := range writings {
				w.finish(one)
			}
		}
	})
}

func (one *writing) same() bool { return one.disk != nil && bytes.Equal(one.disk, one.data) }

func (w *Workspace) prepare(one *writing) {
	one.data = one.encode()
	one.disk, one.info, one.err = w.read(w.Abs(one.name))
	if one.disk == nil || one.same() {
		return
	}
	one.conflict = one.conflict || !bytes.Equal(one.disk, one.base)
	if !one.conflict && one.info.Mode().Perm()&0o200 == 0 {
		one.err = errors.New("the file is write-protected")
	}
}

func (w *Workspace) write(one *writing) (err error) {
	if one.same() {
		return nil
	}
	if one.foreign && one.disk != nil {
		if _, err := w.discard(one.name, one.disk); err != nil {
			return err
		}
	}
	if one.absent && len(one.data) == 0 {
		one.data, one.info = nil, nil
		return w.remove(one.name)
	}
	if err := w.Dir.WriteFile(w.Abs(one.name), one.data); err != nil {
		return err
	}
	one.info, err = w.Dir.Stat(w.Abs(one.name))
	return err
}

func (w *Workspace) finish(one *writing) {
	f := one.file
	f.saving, f.Conflict = false, one.conflict
	if one.err != nil {
		w.fail(fmt.Errorf("can't save %s: %w. Your edits are still here", f.Path, project.Cause(one.err)))
	}
	if !one.written {
		return
	}
	w.changes++
	f.base, f.origin, f.stamp, f.saved = one.data, one.document, one.info, one.revision
	if !f.Dirty() {
		f.Track.Untie()
	}
	w.events = append(w.events, Event{Text: "Saved"})
	w.protect(f)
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
	w.finishWriting()
	for _, f := range w.Open() {
		if keep {
			w.protect(f)
		} else {
			w.unprotect(f)
		}
	}
	w.finishWriting()
	if keep && slices.ContainsFunc(w.Dirty(), func(f *File) bool { return f.recovered != f.Track.Revision() }) {
		return fmt.Errorf("the unsaved edits can't be kept in %s", w.Abs(recoveryDir))
	}
	if w.lock != nil {
		release(w.lock)
	}
	return nil
}
