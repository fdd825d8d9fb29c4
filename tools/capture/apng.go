//go:build !js

package capture

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"

	"github.com/klauspost/compress/zlib"

	"vole/cart/host/safefile"
	"vole/gfx"
	"vole/gfx/picture"
)

// errTooManyColors ends an indexed APNG, which has one palette for all frames.
var errTooManyColors = errors.New("the run shows more colours than one palette holds")

const apngCompression = 6

// apngEncoder writes a frame for every tick.
type apngEncoder struct {
	*pipeline[apngFrame]
	file      *safefile.File
	out       *bufio.Writer
	scale     int
	trueColor bool
	shown     picture.Frame // in true colour, this stands for viewer, latest and table
	viewer    viewer
	latest    still
	table     colorTable
	clear     byte // the transparent entry of the table, if hasClear
	hasClear  bool
	written   uint32 // frames
	sequence  uint32 // numbers the animation's chunks
}

type apngFrame struct {
	patch
	whole  picture.Frame // in true colour, this and the patch's area are all that is used
	places [256]byte
	masked bool // unchanged pixels may be written as clear
	clear  byte
	row    []byte
	zlib   *zlib.Writer
	data   bytes.Buffer
}

func newIndexedAPNG(_ context.Context, file *safefile.File, options Options) (encoder, error) {
	return newAPNG(file, options, false), nil
}

func newTrueColorAPNG(_ context.Context, file *safefile.File, options Options) (encoder, error) {
	return newAPNG(file, options, true), nil
}

func newAPNG(file *safefile.File, options Options, trueColor bool) *apngEncoder {
	a := &apngEncoder{file: file, out: bufio.NewWriterSize(file, bufferSize), scale: options.Scale, trueColor: trueColor}
	a.pipeline = newPipeline(options, a.compress, a.write)
	_, _ = a.out.Write(a.header()) // Flush reports an error
	return a
}

// header has the same length whenever it is made, so that finish can write it again.
func (a *apngEncoder) header() []byte {
	const depth, rgb, indexed, loopForever = 8, 2, 3, 0
	kind := byte(indexed)
	if a.trueColor {
		kind = rgb
	}
	data := []byte("\x89PNG\r\n\x1a\n")
	data = appendChunk(data, "IHDR", numbers(uint32(gfx.Width*a.scale), uint32(gfx.Height*a.scale)), []byte{depth, kind, 0, 0, 0})
	data = appendChunk(data, "acTL", numbers(a.written, loopForever))
	if a.trueColor {
		return data
	}
	opacity := bytes.Repeat([]byte{255}, 256)
	if a.hasClear {
		opacity[a.clear] = 0
	}
	return appendChunk(appendChunk(data, "PLTE", a.table.appendTo(nil, 256)), "tRNS", opacity)
}

func (a *apngEncoder) add(frame Tick) error {
	f, err := a.take()
	if err != nil {
		return err
	}
	if a.trueColor {
		f.area = changedColors(a.shown, frame.Frame)
		a.shown, f.whole = frame.CopyTo(a.shown), frame.CopyTo(f.whole)
		a.start()
		return nil
	}
	exact := a.latest.copyFrom(frame)
	a.viewer.show(&a.latest, &f.patch)
	if !exact || !a.table.admit(&f.patch, &f.places) {
		return errTooManyColors
	}
	if !a.hasClear {
		a.clear, a.hasClear = a.table.reserve()
	}
	f.masked, f.clear = a.hasClear, a.clear
	a.start()
	return nil
}

// changedColors is the smallest rectangle outside which two frames look the same, and at least one pixel.
func changedColors(before, after picture.Frame) (area image.Rectangle) {
	if before.Pixels == nil {
		return image.Rect(0, 0, after.Width, after.Height)
	}
	for y := range after.Height {
		old, oldColors := before.Row(y)
		row, colors := after.Row(y)
		left, right := 0, len(row)
		for left < right && oldColors[old[left]] == colors[row[left]] {
			left++
		}
		for left < right && oldColors[old[right-1]] == colors[row[right-1]] {
			right--
		}
		area = area.Union(image.Rect(left, y, right, y+1))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

func (a *apngEncoder) compress(f *apngFrame) {
	f.data.Reset()
	if f.zlib == nil {
		f.zlib, _ = zlib.NewWriterLevel(&f.data, apngCompression) // the level is valid
	}
	f.zlib.Reset(&f.data) // writing to a Buffer cannot fail
	if !a.trueColor {
		f.masked = f.masked && f.mask(&f.places, f.clear)
		for i, value := range f.pixels {
			f.pixels[i] = f.places[value]
		}
	}
	for y := range f.area.Dy() {
		const unfiltered, sameAsAbove = 0, 2
		f.row = append(f.row[:0], unfiltered)
		if a.trueColor {
			row, colors := f.whole.Row(f.area.Min.Y + y)
			f.row = appendColors(f.row, row[f.area.Min.X:f.area.Max.X], colors, a.scale)
		} else {
			f.row = appendStretched(f.row, f.pixels[y*f.area.Dx():][:f.area.Dx()], a.scale)
		}
		_, _ = f.zlib.Write(f.row)
		clear(f.row)
		f.row[0] = sameAsAbove
		for range a.scale - 1 {
			_, _ = f.zlib.Write(f.row)
		}
	}
	f.zlib.Close()
}

func (a *apngEncoder) write(f *apngFrame) error {
	const keepPicture, replace, blend = 0, 0, 1
	operation := byte(replace)
	if f.masked {
		operation = blend
	}
	corner, size := f.area.Min.Mul(a.scale), f.area.Size().Mul(a.scale)
	control := numbers(a.sequence, uint32(size.X), uint32(size.Y), uint32(corner.X), uint32(corner.Y))
	data := appendChunk(a.out.AvailableBuffer(), "fcTL", control, []byte{0, 1, 0, ticksPerSecond, keepPicture, operation})
	a.sequence++
	if a.written == 0 {
		data = appendChunk(data, "IDAT", f.data.Bytes())
	} else {
		data = appendChunk(data, "fdAT", numbers(a.sequence), f.data.Bytes())
		a.sequence++
	}
	a.written++
	_, err := a.out.Write(data)
	return err
}

func (a *apngEncoder) finish() error {
	if err := a.drain(); err != nil {
		return err
	}
	_, _ = a.out.Write(appendChunk(nil, "IEND")) // Flush reports an error
	if err := a.out.Flush(); err != nil {
		return err
	}
	_, err := a.file.WriteAt(a.header(), 0)
	return err
}

// appendChunk appends a PNG chunk whose content is the parts, end to end.
func appendChunk(data []byte, name string, parts ...[]byte) []byte {
	start := len(data)
	data = append(append(data, 0, 0, 0, 0), name...)
	for _, part := range parts {
		data = append(data, part...)
	}
	binary.BigEndian.PutUint32(data[start:], uint32(len(data)-start-8))
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data[start+4:]))
}

// numbers is PNG's spelling of some integers.
func numbers(values ...uint32) []byte {
	data := make([]byte, 0, 4*len(values))
	for _, value := range values {
		data = binary.BigEndian.AppendUint32(data, value)
	}
	return data
}
