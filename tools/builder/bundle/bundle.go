// Package bundle packs a cart's source files into the zip archive that a .cart
// carries, and unpacks them again.
//
// A bundle is untrusted. It holds only ordinary files, whose names can be written
// side by side on every system and are neither hidden nor outside the folder.
// Packing and unpacking hold it to the same rules, so what packs also unpacks.
package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/klauspost/compress/flate"
)

// Limits of a bundle.
const (
	MaxFiles = 60000
	MaxSize  = 512 << 20 // bytes of all its files, unpacked
)

var errTooLarge = fmt.Errorf("it is over the limit of %d files or %d MiB", MaxFiles, MaxSize>>20)

// Pack returns a bundle of files, which are keyed by their paths with slashes. Equal files give equal bytes.
func Pack(files map[string][]byte) ([]byte, error) {
	names, size := slices.Sorted(maps.Keys(files)), 0
	for _, data := range files {
		size += len(data)
	}
	if len(files) > MaxFiles || size > MaxSize {
		return nil, errTooLarge
	}
	if err := checkNames(names); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	// This Deflate is quick to give up on pictures and music, which are compressed already.
	deflater, _ := flate.NewWriter(nil, flate.DefaultCompression) // it fails only for a level that doesn't exist
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		deflater.Reset(w)
		return deflater, nil
	})
	for _, name := range names {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// Unpack returns a bundle's files. It checks every name and size before it unpacks any.
func Unpack(packed []byte) (map[string][]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // checkNames says which path
		return nil, fmt.Errorf("it is damaged (%w); get another copy", err)
	}
	var names []string
	room := uint64(MaxSize)
	for _, file := range archive.File {
		if len(names) == MaxFiles || file.UncompressedSize64 > room {
			return nil, errTooLarge
		}
		if !file.Mode().IsRegular() {
			return nil, fmt.Errorf("%q isn't an ordinary file", file.Name)
		}
		names, room = append(names, file.Name), room-file.UncompressedSize64
	}
	if err := checkNames(names); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, file := range archive.File {
		// Package zip stops at the stated size, and checks the checksum at the end.
		r, err := file.Open()
		if err == nil {
			files[file.Name], err = io.ReadAll(r)
		}
		if err != nil {
			return nil, fmt.Errorf("%q is damaged (%w); get another copy", file.Name, err)
		}
	}
	return files, nil
}
