package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"vole/cart/host/safefile"
	"vole/tools/player/catalog"
)

// A folder is where a site goes. It replaces or removes a file only if the ledger
// shows that it wrote the very bytes that are there. Any goroutine may use it.
type folder struct {
	dir     string
	earlier map[string][]record // by path; it doesn't change

	mutex   sync.Mutex
	current map[string]record // the files of the new site that the folder wrote, now or earlier
	ledger  *os.File          // nil until something is written
}

func openFolder(dir string) (*folder, error) {
	f := &folder{dir: dir, earlier: map[string][]record{}, current: map[string]record{}}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s: it is a file, and a site needs a folder", dir)
	}
	data, err := os.ReadFile(f.join(ledgerFile))
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	if err != nil {
		return nil, err
	}
	records, err := parseLedger(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.join(ledgerFile), err)
	}
	for _, r := range records {
		f.earlier[r.Path] = append(f.earlier[r.Path], r)
	}
	return f, nil
}

func (f *folder) join(path string) string { return filepath.Join(f.dir, filepath.FromSlash(path)) }

// own returns a file's record, if an earlier run wrote it and it hasn't changed.
func (f *folder) own(path string) (r record, data []byte, ok bool) {
	if len(f.earlier[path]) == 0 {
		return r, nil, false
	}
	data, err := os.ReadFile(f.join(path))
	digest := catalog.Digest(data)
	i := slices.IndexFunc(f.earlier[path], func(r record) bool { return r.SHA256 == digest })
	if err != nil || i < 0 {
		return r, nil, false
	}
	return f.earlier[path][i], data, true
}

// keep makes a file of an earlier run part of the new site, and reports whether there was one.
func (f *folder) keep(path string) bool {
	r, _, ok := f.own(path)
	if ok {
		f.include(r)
	}
	return ok
}

func (f *folder) include(r record) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.current[r.Path] = r
}

// checkFree refuses a path that has somebody else's file.
func (f *folder) checkFree(path string) error {
	if _, err := os.Lstat(f.join(path)); err != nil {
		return nil // if it can't be looked at, writing it says why
	}
	if _, _, ok := f.own(path); !ok {
		return fmt.Errorf("%s: vole site didn't write this file, or it has changed since; move it away, or give another folder", f.join(path))
	}
	return nil
}

func (f *folder) write(path string, data []byte) error {
	return f.writeRecord(record{Path: path, SHA256: catalog.Digest(data)}, data)
}

func (f *folder) writeRecord(r record, data []byte) error {
	if old, err := os.ReadFile(f.join(r.Path)); err == nil && bytes.Equal(old, data) {
		// The user's own copy of a cart serves the site, and stays the user's.
		if slices.ContainsFunc(f.earlier[r.Path], func(e record) bool { return e.SHA256 == r.SHA256 }) {
			f.include(r)
		}
		return nil
	}
	if err := f.checkFree(r.Path); err != nil {
		return err
	}
	if err := f.note(r); err != nil {
		return err
	}
	return safefile.Refresh(f.join(r.Path), data)
}

// note adds a record to the ledger on the disk.
func (f *folder) note(r record) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.ledger == nil {
		// Writing it afresh drops any line that was cut short.
		err := safefile.Refresh(f.join(ledgerFile), encodeLedger(slices.Concat(sortedValues(f.earlier)...)))
		if err != nil {
			return err
		}
		f.ledger, err = os.OpenFile(f.join(ledgerFile), os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return err
		}
	}
	f.current[r.Path] = r
	_, err := f.ledger.Write(r.line())
	return err
}

func (f *folder) close() {
	if f.ledger != nil {
		_ = f.ledger.Close() // each write has been checked
		f.ledger = nil
	}
}

// finish removes what earlier runs wrote and the new site doesn't have.
func (f *folder) finish() error {
	f.close()
	for path := range f.earlier {
		if _, wanted := f.current[path]; wanted {
			continue
		}
		if _, _, ok := f.own(path); ok {
			if err := os.Remove(f.join(path)); err != nil {
				return err
			}
		}
	}
	return safefile.Refresh(f.join(ledgerFile), encodeLedger(sortedValues(f.current)))
}

func sortedValues[V any](byPath map[string]V) (values []V) {
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		values = append(values, byPath[path])
	}
	return values
}
