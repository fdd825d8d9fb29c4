package saves

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"vole/cart/host/safefile"
)

// Folder is the path of one cart's saves.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

func (f Folder) current() string { return f.path("game.save") }

// Load returns the save, which is empty if there is none. It moves a damaged
// file aside, and its error then says where.
func (f Folder) Load() ([]byte, error) {
	data, err := read(f.current())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case errors.Is(err, errDamaged):
		aside, moveErr := safefile.WriteNew(f.path("damaged.save"), nil) // claims a free name
		if moveErr == nil {
			moveErr = os.Rename(f.current(), aside)
		}
		if moveErr != nil {
			return nil, fmt.Errorf("%w, and can't be moved aside: %w", err, moveErr)
		}
		return nil, fmt.Errorf("%w; it is kept as %s", errDamaged, aside)
	}
	return data, err
}

// Store replaces the save with data, which follows from parent. It reports
// whether the disk had some other save, which it kept. It never replaces a file
// that it can't read.
func (f Folder) Store(parent, data []byte) (kept bool, err error) {
	old, err := f.Load()
	if err != nil {
		return false, err
	}
	if bytes.Equal(old, data) {
		return false, nil
	}
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return false, err
	}
	if kept = len(old) > 0 && !bytes.Equal(old, parent); kept {
		sum := sha256.Sum256(old)
		if err := safefile.Write(f.path(fmt.Sprintf("kept-%x.save", sum[:8])), encode(old)); err != nil {
			return false, err
		}
	}
	return kept, safefile.Write(f.current(), encode(data))
}

// Kept is a save that Store set aside.
type Kept struct {
	Path string
	Time time.Time
}

// Kept lists the saves that were set aside, the latest first.
func (f Folder) Kept() (list []Kept) {
	entries, _ := os.ReadDir(string(f)) // no folder, none kept
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), "kept-") {
			list = append(list, Kept{f.path(entry.Name()), info.ModTime()})
		}
	}
	slices.SortFunc(list, func(a, b Kept) int { return b.Time.Compare(a.Time) })
	return list
}

// Restore makes a kept save the current one, and keeps that in its turn.
func (f Folder) Restore(k Kept) error {
	data, err := read(k.Path)
	if err != nil {
		return err
	}
	if _, err := f.Store(nil, data); err != nil {
		return err
	}
	return os.Remove(k.Path)
}
