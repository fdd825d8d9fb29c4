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
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"vole/cart/host/cartfile"
	"vole/tools/asset/load"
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
	// Outside dir, these matter: all in a replaced module, Go source in a linked package, and the files that assets refer to.
	modules, packages, files []string

	mutex   sync.Mutex
	changed map[string]bool // paths that Wait hasn't looked at yet
	wake    chan struct{}
}

// Watch starts watching a cart's folder.
func Watch(dir string) (*Watcher, error) {
	files, err := project.Open(dir)
	if err != nil {
		return nil, err
	}
	w := &Watcher{dir: files.Real, changed: map[string]bool{}, wake: make(chan struct{}, 1)}
	w.events, err = fsnotify.NewWatcher()
	if err == nil {
		go w.drain()
		err = w.addTree(w.dir)
		if err != nil {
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

// drain takes events as they come, also during a build, until the watcher is
// closed. It must never call Add: on Windows that waits for the goroutine that
// sends the events, which may be waiting for drain.
func (w *Watcher) drain() {
	for {
		select {
		case err, open := <-w.events.Errors:
			if !open {
				return
			}
			if errors.Is(err, fsnotify.ErrEventOverflow) { // lost events may have been a save
				w.note(w.dir)
			}
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod {
				w.note(event.Name)
			}
		}
	}
}

func (w *Watcher) note(path string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.changed[path] = true
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *Watcher) takeChanged() map[string]bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	changed := w.changed
	w.changed = map[string]bool{}
	return changed
}

// addTree watches a folder and those in it. It follows no link.
func (w *Watcher) addTree(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil // what went away or can't be read has nothing to watch
		case !w.matters(path):
			return fs.SkipDir
		}
		return w.events.Add(path)
	})
}

// Follow also watches what a build has used from the folders that the user
// allowed. Call it whether or not the build compiled.
func (w *Watcher) Follow(f *Folder) {
	outside := func(path string) (string, bool) {
		real, _, err := f.Files.Resolve(path)
		_, inside := within(w.dir, real)
		return real, err == nil && !inside
	}
	// What can't be watched is still read by the next build.
	for _, m := range f.modules {
		if dir, ok := outside(m.dir); ok && !slices.Contains(w.modules, dir) {
			w.modules = append(w.modules, dir)
			_ = w.addTree(dir)
		}
	}
	w.packages, w.files = nil, nil
	for _, path := range f.packages {
		if dir, ok := outside(path); ok && w.events.Add(dir) == nil {
			w.packages = append(w.packages, dir)
		}
	}
	for _, path := range f.Assets.Files {
		if file, ok := outside(path); ok && w.events.Add(filepath.Dir(file)) == nil {
			w.files = append(w.files, file)
		}
	}
}

// within returns the path from root to something at or beneath it.
func within(root, path string) (string, bool) {
	inside, err := filepath.Rel(root, path)
	return filepath.ToSlash(inside), err == nil && filepath.IsLocal(inside)
}

// matters reports whether a change to a path can change the cart.
func (w *Watcher) matters(path string) bool {
	name := filepath.Base(path)
	for _, root := range append([]string{w.dir}, w.modules...) {
		switch inside, ok := within(root, path); {
		case !ok:
			continue
		case inside == ".":
			return true
		case inside == "testdata", inside == project.AssetsDir+"/"+name && slices.Contains([]string{load.SourceFile, load.OtherSourceFile, load.DataFile}, name):
			return false
		}
		return !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, "~") && !strings.HasSuffix(name, "_test.go") &&
			!cartfile.HasExtension(name) && !slices.Contains([]string{".replay", ".log", ".swp", ".tmp"}, filepath.Ext(name))
	}
	return slices.Contains(w.files, path) || slices.Contains(w.packages, filepath.Dir(path)) && isGoSource(name)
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
		case <-w.wake:
			for path := range w.takeChanged() {
				if !w.matters(path) {
					continue
				}
				if info, err := os.Lstat(path); err == nil && info.IsDir() {
					_ = w.addTree(path) // the build that follows still sees its files
				}
				quiet = time.After(settle)
			}
		}
	}
}
