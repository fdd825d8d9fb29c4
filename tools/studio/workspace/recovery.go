package workspace

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"vole/cart/host/safefile"
	"vole/tools/internal/project"
	"vole/tools/studio/history"
)

// recoveryFormat is the version of the recovery files that this release writes, and the newest that it reads.
const recoveryFormat = 1

// Recovery is the unsaved edits to one file that an earlier studio left behind.
type Recovery struct {
	Format int    `json:"format"`
	Path   string `json:"path"`
	Base   []byte `json:"base"`
	Data   []byte `json:"data"`

	file string
	time time.Time
}

func digest(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}

// recoveryFile returns where a file's unsaved edits are kept, and makes that place ready.
func (w *Workspace) recoveryFile(f *File) (string, error) {
	w.claim()
	return w.Dir.Own(fmt.Sprintf("%s/%s-%x.json", recoveryDir, w.session, digest([]byte(f.Path))[:8]))
}

// lockFile returns the file that a studio keeps locked while it runs, so that
// another doesn't take its recovery files for those of one that was killed.
func (w *Workspace) lockFile(session string) (string, error) {
	return w.Dir.Own(recoveryDir + "/." + session + ".lock")
}

// claim locks this studio's file. Where the file system has no locks, it goes without.
func (w *Workspace) claim() {
	path, err := w.lockFile(w.session)
	if err != nil {
		return
	}
	if w.lock == nil {
		w.lock = flock.New(path)
	}
	if _, err := os.Stat(path); err != nil && os.MkdirAll(filepath.Dir(path), 0o777) == nil {
		_ = w.lock.Unlock()
		_, _ = w.lock.TryLock()
	}
}

func release(lock *flock.Flock) {
	_ = lock.Unlock()
	os.Remove(lock.Path())
}

// running returns the sessions of the studios that have the cart open, and clears away the locks of the others.
func (w *Workspace) running(entries []fs.DirEntry) map[string]bool {
	sessions := map[string]bool{w.session: true}
	for _, entry := range entries {
		if session, isLock := strings.CutSuffix(entry.Name()[1:], ".lock"); isLock && !sessions[session] {
			path, err := w.lockFile(session)
			if err != nil {
				continue
			}
			lock := flock.New(path)
			if free, err := lock.TryLock(); free {
				release(lock)
			} else {
				sessions[session] = err == nil
			}
		}
	}
	return sessions
}

// protect makes the file's recovery file match its unsaved edits.
func (w *Workspace) protect(f *File) {
	if !f.Dirty() {
		w.unprotect(f)
		return
	}
	// The file can have gone, with all of .vole, as by git clean.
	if _, err := os.Stat(f.recovery); err == nil && f.recovered == f.Track.Revision() {
		return
	}
	file, refusal := w.recoveryFile(f)
	f.recovery, f.recovered = file, f.Track.Revision()
	encode, base, path := f.Document.Snapshot(), f.base, f.Path
	w.start(func() func() {
		data, err := json.Marshal(Recovery{Format: recoveryFormat, Path: path, Base: digest(base), Data: encode()})
		err = cmp.Or(refusal, err)
		if err == nil {
			err = w.Dir.WriteFile(file, data)
		}
		return func() {
			if err != nil && !w.unprotected {
				w.fail(fmt.Errorf("can't keep a recovery file in .vole/studio: %w. Edits are safe only once they are saved", project.Cause(err)))
			}
			if err != nil {
				f.recovered, w.unprotected = -1, true // the next poll tries again
			}
		}
	})
}

func (w *Workspace) unprotect(f *File) {
	if file := f.recovery; file != "" {
		f.recovery = ""
		w.start(func() func() {
			os.Remove(file)
			return func() {}
		})
	}
}

// Recoveries returns the edits that earlier studios left unsaved, oldest
// first. A recovery file that can't be read is left alone, with an event.
func (w *Workspace) Recoveries() []Recovery {
	var found []Recovery
	folder, err := w.Dir.Own(recoveryDir)
	if err != nil {
		w.fail(fmt.Errorf("can't look for unsaved edits in .vole/studio: %w", project.Cause(err)))
		return nil
	}
	entries, _ := w.Dir.ReadDir(folder) // there is none until it is needed
	running := w.running(entries)
	for _, entry := range entries {
		if session, _, _ := strings.Cut(entry.Name(), "-"); strings.HasPrefix(session, ".") || running[session] {
			continue
		}
		r := Recovery{file: filepath.Join(folder, entry.Name())}
		data, info, err := w.read(r.file)
		if err == nil {
			err = r.parse(data, info)
		}
		if err != nil {
			w.fail(fmt.Errorf("%s: %w", r.file, err))
		} else if now, _, _ := w.read(w.Abs(r.Path)); now != nil && bytes.Equal(now, r.Data) {
			os.Remove(r.file)
		} else {
			found = append(found, r)
		}
	}
	slices.SortFunc(found, func(a, b Recovery) int { return a.time.Compare(b.time) })
	return found
}

func (r *Recovery) parse(data []byte, info fs.FileInfo) error {
	err := json.Unmarshal(data, r)
	switch {
	case r.Format > recoveryFormat:
		return fmt.Errorf("it has format %d and this Vole reads up to %d; update Vole", r.Format, recoveryFormat)
	case err != nil:
		return err
	case r.Path == "":
		return errors.New("it names no file")
	}
	r.time = info.ModTime()
	return nil
}

// Restore brings back the edits, still unsaved, as part of the open step: files that are restored together may hold
// the halves of one edit, and so are undone together. If the file has changed since, that is a conflict.
// Unsaved edits that they take the place of, such as those of an older recovery, go to the trash.
func (w *Workspace) Restore(r Recovery) error {
	if _, _, err := w.Dir.Resolve(w.Abs(r.Path)); err != nil {
		return fmt.Errorf("can't restore %s: %w", r.Path, project.Cause(err))
	}
	f := w.File(r.Path)
	contents := w.parse(f, r.Data)
	if _, readOnly := contents.Document.(ReadOnly); readOnly {
		contents.Err = errors.New("the studio doesn't edit such a file")
	}
	if contents.Err != nil {
		return fmt.Errorf("can't restore %s from %s: %w", r.Path, r.file, contents.Err)
	}
	if f.Dirty() {
		if _, err := w.discard(f.Path, f.Document.Snapshot()()); err != nil {
			return err
		}
		w.events = append(w.events, Event{Text: "There were two sets of edits to " + f.Path + ". The older is in .vole/studio/trash."})
	}
	history.Set(f.Track, &f.Contents, contents)
	// Nothing says which of the restored files are halves of one edit, so any of them may be.
	w.restored = append(w.restored, f.Track)
	history.Tie(w.restored...)
	f.Conflict = f.base != nil && !bytes.Equal(digest(f.base), r.Base)
	if !f.Conflict {
		f.origin = f.Document
	}
	// The old file becomes this studio's own, so the edits are never without one.
	w.finishWriting()
	own, err := w.recoveryFile(f)
	if err == nil {
		err = safefile.Rename(r.file, own)
	}
	if err != nil {
		return err
	}
	f.recovery, f.recovered = own, f.Track.Revision()
	return nil
}

// Discard moves the edits to the trash, as the file that they would have made.
func (w *Workspace) Discard(r Recovery) error {
	if _, err := w.discard(r.Path, r.Data); err != nil {
		return err
	}
	return os.Remove(r.file)
}
