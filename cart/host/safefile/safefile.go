// Package safefile writes files whole or not at all.
//
// Bytes go to a hidden file beside the destination, which takes its name only
// once they are all on the disk. A kill, a full disk or an error leaves what
// was there before. The hidden file that a kill leaves behind is removed when
// Vole next writes into that folder.
package safefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// File is a file being written. Name returns its temporary name, which ends
// in the destination's extension so that another program can write to it.
type File struct {
	*os.File
	path string
}

// Create starts a file that Commit will put at path. Follow it with a
// deferred Discard. Through a symbolic link it replaces the link's target, and
// a file that is replaced keeps its permissions.
func Create(path string) (*File, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	replacing := err == nil
	if replacing && !old.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: it is a folder or a device; give the name of a file", path)
	}
	f, err := start(path)
	if err == nil && replacing {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return f, err
}

// Write is os.File's, with errors that name the destination.
func (f *File) Write(data []byte) (int, error) {
	n, err := f.File.Write(data)
	return n, named(f.path, err)
}

// ReadFrom keeps io.Copy from going round Write.
func (f *File) ReadFrom(r io.Reader) (int64, error) { return io.Copy(struct{ io.Writer }{f}, r) }

// Commit gives the file its name, in place of any file that had it.
func (f *File) Commit() error {
	if err := f.Sync(); err != nil {
		return named(f.path, err)
	}
	return f.rename()
}

func (f *File) rename() error { return named(f.path, closeAs(f.File, f.path)) }

// CommitNew gives the file its name or, if that is taken, the first free one
// of name-2.ext, name-3.ext and so on. It returns the path.
func (f *File) CommitNew() (string, error) {
	if err := f.Sync(); err != nil {
		return "", named(f.path, err)
	}
	extension := filepath.Ext(f.path)
	path := f.path
	for n := 2; ; n++ {
		// Creating the name exclusively keeps two writers from choosing the same one.
		claim, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(f.path, extension), n, extension)
			continue
		}
		if err != nil {
			return "", named(path, err)
		}
		claim.Close()
		if err := closeAs(f.File, path); err != nil {
			os.Remove(path)
			return "", named(path, err)
		}
		return path, nil
	}
}

// Discard removes the file unless it has been committed.
func (f *File) Discard() {
	f.Close()
	os.Remove(f.Name())
}

// Write puts data at path, in place of any file that is there.
func Write(path string, data []byte) error {
	return write(path, data, Create, (*File).Commit)
}

// WriteNew puts data at path or, if that is taken, under a numbered name
// beside it. It follows no link, and returns the path.
func WriteNew(path string, data []byte) (written string, err error) {
	err = write(path, data, start, func(f *File) (err error) {
		written, err = f.CommitNew()
		return err
	})
	return written, err
}

// Refresh writes a generated file if it differs, and makes its folder if need
// be. It replaces a link at path rather than following it. It doesn't wait for
// the disk, since what a power cut takes can be generated again.
func Refresh(path string, data []byte) error {
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && info.Size() == int64(len(data)) && startsWith(path, data) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return named(path, err)
	}
	return write(path, data, start, (*File).rename)
}

// startsWith reads no further than the first difference, as the file may be large.
func startsWith(path string, data []byte) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	buffer := make([]byte, min(len(data), 256<<10)+1)
	for piece := range slices.Chunk(data, len(buffer)) {
		if _, err := io.ReadFull(file, buffer[:len(piece)]); err != nil || !bytes.Equal(buffer[:len(piece)], piece) {
			return false
		}
	}
	return true
}

func write(path string, data []byte, create func(string) (*File, error), commit func(*File) error) error {
	f, err := create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if _, err := f.Write(data); err != nil {
		return err
	}
	return commit(f)
}

// CheckOutput refuses an output that is one of the inputs, by any name or link.
func CheckOutput(output string, inputs ...string) error {
	existing, err := os.Stat(output)
	if err != nil {
		return nil
	}
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(existing, info) {
			return fmt.Errorf("%s: the output would overwrite the input %s; give another name", output, input)
		}
	}
	return nil
}

// named puts the destination's name on an error about the temporary file.
func named(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("%s: can't write it: %w", path, err)
}
