package load

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"vole/tools/asset"
)

// MaxFileSize is the most bytes that are read from one file.
const MaxFileSize = 256 << 20

// Files reads files for importers, and remembers which. The zero value is
// ready, and safe for several goroutines.
type Files struct {
	// Overlay stands in for the disk, by clean path. A nil value is a file that isn't there.
	Overlay map[string][]byte

	mutex  sync.Mutex
	marks  map[string]string
	images map[string]func() (*asset.Image, error)
}

// Read returns a file's bytes. Its errors don't repeat the path.
func (f *Files) Read(path string) ([]byte, error) {
	path = filepath.Clean(path)
	data, mark, err := f.read(path, true)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.marks == nil {
		f.marks = map[string]string{}
	}
	if _, known := f.marks[path]; !known {
		f.marks[path] = mark
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errMissing{}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, cause.Err
	}
	return data, err
}

type errMissing struct{}

func (errMissing) Error() string {
	return "there is no such file; check its path, and the case of its letters"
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
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, "", err
	case !info.Mode().IsRegular():
		return nil, "", errors.New("it is a folder or a device, not a file")
	case info.Size() > MaxFileSize:
		return nil, "", fmt.Errorf("it has %d MiB, and Vole reads up to %d", info.Size()>>20, MaxFileSize>>20)
	case info.Size() > largestDigested:
		mark = fmt.Sprint(info.Size(), info.ModTime().UnixNano())
	}
	if wantData || mark == "" {
		data, err = os.ReadFile(path)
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

// Mark returns the mark of a file on the disk now. That of a missing file is empty.
func Mark(path string) string {
	_, mark, _ := new(Files).read(path, false)
	return mark
}

// Image returns a picture's first frame, decoding it once however often it is asked for.
func (f *Files) Image(path string) (*asset.Image, error) {
	path = filepath.Clean(path)
	f.mutex.Lock()
	if f.images == nil {
		f.images = map[string]func() (*asset.Image, error){}
	}
	if f.images[path] == nil {
		f.images[path] = sync.OnceValues(func() (*asset.Image, error) {
			data, err := f.Read(path)
			if err != nil {
				return nil, err
			}
			picture, err := decodePicture(path, data, asset.Choice{})
			if err != nil {
				return nil, err
			}
			return picture.Frames[0].Image, nil
		})
	}
	decode := f.images[path]
	f.mutex.Unlock()
	return decode()
}
