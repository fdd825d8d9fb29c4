package load

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/unicode/norm"

	"vole/tools/asset"
	"vole/tools/internal/project"
)

// Files reads files for importers, and remembers which. The zero value is
// ready, and safe for several goroutines.
type Files struct {
	// Dir keeps the reading inside a cart. [Open] sets it.
	Dir *project.Dir
	// Overlay stands in for the disk, by clean path. A nil value is a file that isn't there.
	Overlay map[string][]byte

	mutex    sync.Mutex
	marks    map[string]string
	images   memo[string, *asset.Image]
	listings memo[string, map[string][]string]
	cuts     memo[cutting, []*asset.Image]
	pixels   atomic.Int64
}

type cutting struct {
	path  string
	sheet asset.Sheet
}

// A memo makes the value for a key once, however many goroutines ask.
type memo[K comparable, V any] struct{ makers sync.Map }

func (m *memo[K, V]) get(key K, maker func() (V, error)) (V, error) {
	first, _ := m.makers.LoadOrStore(key, sync.OnceValues(maker))
	return first.(func() (V, error))()
}

// Read returns a file's bytes. Its errors don't repeat the path.
func (f *Files) Read(path string) ([]byte, error) {
	path = filepath.Clean(path)
	data, mark, err := f.read(path, true)
	f.remember(path, mark)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errMissing{}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, cause.Err
	}
	return data, err
}

// remember keeps the first mark that a path is seen with.
func (f *Files) remember(path, mark string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.marks == nil {
		f.marks = map[string]string{}
	}
	if _, known := f.marks[path]; !known {
		f.marks[path] = mark
	}
}

// respell returns a path as its folders list it, which may differ in the case of
// its letters. A map that was saved on Windows or macOS then imports everywhere.
func (f *Files) respell(path string) string {
	folder, name := filepath.Dir(path), filepath.Base(path)
	if _, given := f.Overlay[path]; given || folder == path || name == ".." || f.Dir != nil && path == filepath.Clean(f.Dir.Path) {
		return path
	}
	folder = f.respell(folder)
	spellings, _ := f.listings.get(folder, func() (map[string][]string, error) {
		entries, err := f.Dir.ReadDir(folder)
		spellings := map[string][]string{}
		for _, entry := range entries {
			spellings[fold(entry.Name())] = append(spellings[fold(entry.Name())], entry.Name())
		}
		return spellings, err
	})
	if found := spellings[fold(name)]; len(found) == 1 {
		name = found[0]
	}
	return filepath.Join(folder, name)
}

func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

type errMissing struct{}

func (errMissing) Error() string {
	return "there is no such file; check its path"
}
func (errMissing) Unwrap() error { return fs.ErrNotExist }

// read returns a file and a mark that changes when the file does: a digest or,
// where that would be slow, its size and time.
func (f *Files) read(path string, wantData bool) (data []byte, mark string, err error) {
	const largestDigested = 1 << 20
	if data, ok := f.Overlay[path]; ok {
		if data == nil {
			return nil, "", fs.ErrNotExist
		}
		return data, "overlay", nil
	}
	info, err := f.Dir.Stat(path)
	if err != nil {
		return nil, "", err
	}
	if info.Size() > largestDigested {
		mark = fmt.Sprint(info.Size(), info.ModTime().UnixNano())
	}
	if wantData || mark == "" {
		data, err = f.Dir.ReadFile(path)
	}
	if mark == "" && err == nil {
		mark = fmt.Sprintf("%x", sha256.Sum256(data))
	}
	return data, mark, err
}

// Marks returns, for each path that was asked for, a mark of what the file then was.
func (f *Files) Marks() map[string]string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return maps.Clone(f.marks)
}

// Mark returns the mark of a file as it is now. That of a missing file is empty.
func (f *Files) Mark(path string) string {
	_, mark, _ := f.read(path, false)
	return mark
}

// Image returns a picture's first frame, decoding it once however often it is asked for.
func (f *Files) Image(path string) (*asset.Image, error) {
	return f.images.get(filepath.Clean(path), func() (*asset.Image, error) {
		data, err := f.Read(path)
		if err != nil {
			return nil, err
		}
		picture, err := f.decodePicture(path, data, asset.Choice{})
		if err != nil {
			return nil, err
		}
		first := picture.Frames[0].Image
		first.Origin = asset.Origin{Path: filepath.Clean(path), Size: first.Bounds().Max}
		return first, nil
	})
}

// Cut returns the parts of a picture's first frame, so that maps with one tileset hold one copy of it.
func (f *Files) Cut(path string, sheet asset.Sheet) ([]*asset.Image, error) {
	return f.cuts.get(cutting{filepath.Clean(path), sheet}, func() ([]*asset.Image, error) {
		m, err := f.Image(path)
		if err == nil {
			err = f.spend(len(m.Pixels))
		}
		if err != nil {
			return nil, err
		}
		return sheet.Cut(m), nil
	})
}

// maxHeld bounds the memory that a folder of large pictures takes.
const maxHeld = 4 * asset.MaxPixels

var errTooMuch = fmt.Errorf("with it the cart's pictures pass %d megapixels, which is all that its ROM holds; move out what the cart doesn't use", maxHeld>>20)

// spend accounts for pixels that are held until the import ends.
func (f *Files) spend(pixels int) error {
	if f.pixels.Add(int64(pixels)) > maxHeld {
		return errTooMuch
	}
	return nil
}

// decodePicture stops decoding as soon as the pictures are too many.
func (f *Files) decodePicture(name string, data []byte, omit asset.Choice) (*asset.Picture, error) {
	if err := f.spend(0); err != nil {
		return nil, err
	}
	picture, err := decodePicture(name, data, omit)
	if err != nil {
		return nil, err
	}
	return picture, f.spend(picture.Pixels())
}
