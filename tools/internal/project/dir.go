package project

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

	"vole/cart/host/safefile"
)

// MaxFileSize is the most bytes that are read from one file.
const MaxFileSize = 256 << 20

// Dir is a cart's folder on the disk, and the one way to its files. The folder
// may be a stranger's, so Dir reaches only ordinary files and folders that lie
// inside it, or inside a folder that the user has allowed for it, once every
// link is followed.
//
// Its methods take paths as package os does, and return a [fs.PathError]. A nil
// Dir belongs to no cart: it is for files that the user names, wherever they are.
//
// It is not an [os.Root], which follows neither an absolute link nor one into a
// second folder, and can't check the files that the go command will open.
type Dir struct {
	Path string // as the user gave it
	Real string // absolute, and without links

	allowed []string
}

// Open returns the cart's folder at path, with what the user has allowed for it.
func Open(path string) (*Dir, error) {
	real, err := realFolder(path)
	if err != nil {
		return nil, fmt.Errorf("%s: can't read it as a cart's folder: %w", path, Cause(err))
	}
	grants, err := readGrants()
	return &Dir{Path: path, Real: real, allowed: grants.Carts[real]}, err
}

// With returns a Dir that reaches some more folders, which the caller vouches for.
func (d *Dir) With(folders ...string) *Dir {
	wider := &Dir{d.Path, d.Real, slices.Clone(d.allowed)}
	for _, folder := range folders {
		if real, err := realFolder(folder); err == nil {
			wider.allowed = append(wider.allowed, real)
		}
	}
	return wider
}

// Join returns the path of a file, given its path from the cart's folder.
func (d *Dir) Join(names ...string) string { return filepath.Join(d.Path, filepath.Join(names...)) }

// Resolve returns where a path leads and what is there, or refuses it. If
// nothing is there yet, info is nil.
func (d *Dir) Resolve(path string) (real string, info fs.FileInfo, err error) {
	real, info, err = d.follow(path)
	if err == nil {
		err = d.admit(real, info)
	}
	if err != nil {
		return "", nil, &fs.PathError{Op: "open", Path: path, Err: Cause(err)}
	}
	return real, info, nil
}

func (d *Dir) admit(real string, info fs.FileInfo) error {
	if info != nil && !info.Mode().IsRegular() && !info.IsDir() {
		return errors.New("it is a device or a pipe, not an ordinary file")
	}
	if d == nil {
		return nil
	}
	for _, root := range append([]string{d.Real}, d.allowed...) {
		inside, ok := below(root, real)
		if ok && slices.Contains(strings.Split(strings.ToLower(inside), separator), ".git") {
			return fmt.Errorf("it leads to %s, which is git's own and no part of a cart", real)
		}
		if ok {
			return nil
		}
	}
	return errOutside(real, info)
}

func errOutside(real string, info fs.FileInfo) error {
	folder := real
	if info == nil || !info.IsDir() {
		folder = filepath.Dir(real)
	}
	return &outsideError{real, folder, info != nil}
}

type outsideError struct {
	real, folder string
	exists       bool
}

func (e *outsideError) Error() string {
	if !e.exists {
		return fmt.Sprintf("it leads outside the cart's folder, to %s, where there is no such file; to use that folder, give --allow %s", e.real, e.folder)
	}
	return fmt.Sprintf("it leads outside the cart's folder, to %s; if the cart may use what is there, give --allow %s", e.real, e.folder)
}

// Missing reports whether nothing is known to be at a path, whether or not the path is refused.
func (d *Dir) Missing(path string) bool {
	_, info, err := d.Resolve(path)
	if outside, ok := errors.AsType[*outsideError](err); ok {
		return !outside.exists
	}
	return err == nil && info == nil
}

// Entry is Resolve for renaming or removing: it follows no link at the path's very end.
func (d *Dir) Entry(path string) (string, error) {
	folder, _, err := d.Resolve(filepath.Dir(path))
	return filepath.Join(folder, filepath.Base(path)), err
}

// Own is Resolve for a file or folder that Vole itself makes and replaces, given
// by its path from the cart's folder. It refuses any link on the way, since
// even one that stays inside could aim a write at the maker's work.
func (d *Dir) Own(name string) (string, error) {
	for part := filepath.Clean(name); part != filepath.Dir(part); part = filepath.Dir(part) {
		if info, err := os.Lstat(filepath.Join(d.Real, part)); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			return "", &fs.PathError{Op: "open", Path: d.Join(part), Err: errors.New("it is a link or a device, where Vole keeps files of its own; remove it")}
		}
	}
	real, _, err := d.Resolve(d.Join(name))
	return real, err
}

// Refresh writes a generated file, given by its path from the cart's folder, if it differs.
func (d *Dir) Refresh(name string, data []byte) error {
	real, err := d.Own(name)
	if err != nil {
		return err
	}
	return safefile.Refresh(real, data)
}

// Stat describes a file or a folder.
func (d *Dir) Stat(path string) (fs.FileInfo, error) {
	_, info, err := d.existing(path)
	return info, err
}

func (d *Dir) existing(path string) (string, fs.FileInfo, error) {
	real, info, err := d.Resolve(path)
	if err == nil && info == nil {
		err = &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return real, info, err
}

// ReadDir lists a folder, in order.
func (d *Dir) ReadDir(path string) ([]fs.DirEntry, error) {
	real, _, err := d.existing(path)
	if err != nil {
		return nil, err
	}
	return os.ReadDir(real)
}

// ReadFile returns the bytes of a file of up to MaxFileSize.
func (d *Dir) ReadFile(path string) ([]byte, error) {
	real, info, err := d.existing(path)
	if err != nil {
		return nil, err
	}
	data, err := read(real, info)
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: path, Err: Cause(err)}
	}
	return data, nil
}

func read(real string, info fs.FileInfo) ([]byte, error) {
	if info.IsDir() {
		return nil, errors.New("it is a folder, not a file")
	}
	if info.Size() > MaxFileSize {
		return nil, fmt.Errorf("it has %d MiB, and Vole reads up to %d", info.Size()>>20, MaxFileSize>>20)
	}
	file, err := os.Open(real)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The size may be out of date, since another program can be writing the file.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, MaxFileSize))
	return data.Bytes(), err
}

// WriteFile replaces one of the maker's files whole or not at all, and makes its folder if need be.
func (d *Dir) WriteFile(path string, data []byte) error {
	real, _, err := d.Resolve(path)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(real), 0o777)
	}
	if err != nil {
		return err
	}
	return safefile.Write(real, data)
}

// Cause returns the innermost of an error, such as "permission denied", for a message that names the file itself.
func Cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
