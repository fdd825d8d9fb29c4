//go:build !js

package cartfile

import (
	"archive/zip"
	"io"

	"github.com/klauspost/compress/flate"
)

// These use a faster Deflate than the standard library's.

func newZipWriter(w io.Writer) *zip.Writer {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, 7) })
	return archive
}

func newZipReader(file io.ReaderAt, size int64) (*zip.Reader, error) {
	archive, err := zip.NewReader(file, size)
	if err == nil {
		archive.RegisterDecompressor(zip.Deflate, flate.NewReader)
	}
	return archive, err
}

func newDeflater(level int) deflater {
	w, _ := flate.NewWriter(nil, level) // it fails only for a level that doesn't exist
	return w
}
