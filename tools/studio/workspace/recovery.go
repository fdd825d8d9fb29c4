package workspace

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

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

func (w *Workspace) recoveryFile(f *File) string {
	return w.work("recovery", fmt.Sprintf("%s-%x.json", w.session, digest([]byte(f.Path))[:8]))
}

// protect makes the file's recovery file match its unsaved edits.
func (w *Workspace) protect(f *File) {
	if !f.Dirty() {
		w.unprotect(f)
		return
	}
	if f.recovery != "" && f.recovered == f.Track.Revision() {
		return
	}
	f.recovery = w.recoveryFile(f)
	f.recovered = f.Track.Revision()
	encode, base, path, file := f.Document.Snapshot(), f.base, f.Path, f.recovery
	w.start(func() func() {
		data, err := json.Marshal(Recovery{Format: recoveryFormat, Path: path, Base: digest(base), Data: encode()})
		if err == nil {
			err = write(file, data)
		}
		return func() {
			if err != nil {
				w.fail(fmt.Errorf("can't keep a recovery file, so save often: %w", err))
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
	entries, _ := os.ReadDir(w.work("recovery")) // there is none until it is needed
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), w.session) {
			continue
		}
		r := Recovery{file: w.work("recovery", entry.Name())}
		data, info, err := read(r.file)
		if err == nil {
			err = r.parse(data, info)
		}
		if err != nil {
			w.fail(fmt.Errorf("%s: %w", r.file, err))
		} else if now, _, _ := read(w.Abs(r.Path)); now != nil && bytes.Equal(now, r.Data) {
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

// Restore brings back the edits, still unsaved, as a step to undo. If the file has changed since, that is a conflict.
func (w *Workspace) Restore(r Recovery) error {
	f := w.File(r.Path)
	contents := w.parse(f, r.Data)
	if _, readOnly := contents.Document.(ReadOnly); readOnly {
		contents.Err = errors.New("the studio doesn't edit such a file")
	}
	if contents.Err != nil {
		return fmt.Errorf("can't restore %s from %s: %w", r.Path, r.file, contents.Err)
	}
	history.Set(f.Track, &f.Contents, contents)
	w.History.Commit("restoring")
	f.Conflict = f.base != nil && !bytes.Equal(digest(f.base), r.Base)
	// The old file becomes this studio's own, so the edits are never without one.
	w.Wait()
	own := w.recoveryFile(f)
	if err := os.Rename(r.file, own); err != nil {
		return err
	}
	f.recovery, f.recovered = own, f.Track.Revision()
	return nil
}

// Discard moves the edits to the trash, as the file that they would have made.
func (w *Workspace) Discard(r Recovery) error {
	if err := w.discard(r.Path, r.Data); err != nil {
		return err
	}
	return os.Remove(r.file)
}
