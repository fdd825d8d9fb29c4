package builder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"vole/tools/internal/project"
)

// settle is the quiet time that ends a save: an editor writes, renames and
// formats in several steps.
const settle = 25 * time.Millisecond

// Watcher tells when a cart's source has been saved. It watches folders and not
// files, so it follows editors that save by renaming.
type Watcher struct {
	dir    string
	events *fsnotify.Watcher
	files  []string // that assets refer to, outside dir too
}

// Watch starts watching a cart's folder.
func Watch(dir string) (*Watcher, error) {
	absolute, err := filepath.Abs(dir)
	if err == nil {
		absolute, err = filepath.EvalSymlinks(absolute)
	}
	if err != nil {
		return nil, err
	}
	w := &Watcher{dir: absolute}
	if w.events, err = fsnotify.NewWatcher(); err == nil {
		if err = w.addTree(absolute); err != nil {
			w.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: can't watch it for changes: %w", dir, err)
	}
	return w, nil
}

// Close stops watching.
func (w *Watcher) Close() { w.events.Close() }

func (w *Watcher) addTree(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil // what went away or can't be read has nothing to watch
		case path != w.dir && !w.matters(path):
			return fs.SkipDir
		}
		return w.events.Add(path)
	})
}

// Follow watches the files that a build read, wherever they are.
func (w *Watcher) Follow(f *Folder) {
	w.files = w.files[:0]
	for _, file := range f.Assets.Files {
		path, _ := filepath.Abs(file)
		if real, err := filepath.EvalSymlinks(path); err == nil && w.events.Add(filepath.Dir(real)) == nil {
			w.files = append(w.files, real)
		}
	}
}

// matters reports whether a change to a path can change the cart.
func (w *Watcher) matters(path string) bool {
	inside, err := filepath.Rel(w.dir, path)
	if err != nil || !filepath.IsLocal(inside) {
		return slices.Contains(w.files, path)
	}
	name := filepath.Base(path)
	switch filepath.ToSlash(inside) {
	case project.AssetsDir + "/assets.go", project.AssetsDir + "/assets.bin", "testdata":
		return false
	}
	return !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, "~") && !strings.HasSuffix(name, "_test.go") &&
		!slices.Contains([]string{".cart", ".replay", ".log", ".swp", ".tmp"}, filepath.Ext(name))
}

// Wait returns once something has been saved since it last returned, or ctx has ended.
func (w *Watcher) Wait(ctx context.Context) error {
	var quiet <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-quiet:
			return nil
		case err := <-w.events.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) { // lost events may have been a save
				continue
			}
			quiet = time.After(settle)
		case event := <-w.events.Events:
			if event.Op == fsnotify.Chmod || !w.matters(event.Name) {
				continue
			}
			if info, err := os.Stat(event.Name); err == nil && info.IsDir() {
				_ = w.addTree(event.Name) // the build that follows still sees its files
			}
			quiet = time.After(settle)
		}
	}
}
