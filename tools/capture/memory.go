package capture

import (
	"bytes"
	"context"
	"image/png"
	"io"

	"vole/gfx/picture"
)

// WritePNG writes a frame with each pixel made a square of side scale. A frame
// with one palette keeps its colours' numbers.
func WritePNG(w io.Writer, frame picture.Frame, scale int) error {
	return png.Encode(w, frame.Image(scale))
}

// GIF returns a run as a GIF file, for a shell that has no files.
func GIF(ctx context.Context, source Source, options Options) ([]byte, error) {
	options.Scale = max(options.Scale, 1)
	var file memoryFile
	out, err := newGIF(&file, options)
	if err == nil {
		err = encode(ctx, out, source)
	}
	return file.data, err
}

// file is what the GIF encoder needs of one.
type file interface {
	io.Writer
	io.ReaderAt
	io.WriterAt
	Truncate(size int64) error
}

// memoryFile is a file whose WriteAt and Truncate stay within what Write has written.
type memoryFile struct{ data []byte }

func (f *memoryFile) Write(data []byte) (int, error) {
	f.data = append(f.data, data...)
	return len(data), nil
}

func (f *memoryFile) ReadAt(data []byte, at int64) (int, error) {
	return bytes.NewReader(f.data).ReadAt(data, at)
}

func (f *memoryFile) WriteAt(data []byte, at int64) (int, error) { return copy(f.data[at:], data), nil }

func (f *memoryFile) Truncate(size int64) error {
	f.data = f.data[:size]
	return nil
}
