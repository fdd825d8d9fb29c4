// Package gif imports GIF pictures and animations, as a browser shows them.
//
// The standard decoder allocates for every frame before the caller sees any,
// and refuses frames that overrun the canvas. So the file's blocks are measured
// first, and the decoder is given a canvas that holds them all.
package gif

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"io"

	"vole/tools/asset"
)

const headerSize = 10 // signature, width and height

// Decode reads a GIF file into whole frames.
func Decode(data []byte) (*asset.Picture, error) {
	size, err := measure(data)
	if err != nil {
		return nil, err
	}
	header := bytes.Clone(data[:headerSize])
	binary.LittleEndian.PutUint32(header[6:], 0xffffffff)
	file, err := gif.DecodeAll(io.MultiReader(bytes.NewReader(header), bytes.NewReader(data[headerSize:])))
	if err != nil {
		return nil, fmt.Errorf("the file is damaged (%w); save it again", err)
	}
	picture := &asset.Picture{Once: file.LoopCount < 0}
	if file.LoopCount > 0 && len(file.Image) > 1 {
		picture.Notes.Add("it is set to stop after some repeats, and in a cart it loops without end")
	}
	canvas := asset.NewImage(size.X, size.Y)
	canvas.Indices = make([]uint8, len(canvas.Pixels))
	for i, patch := range file.Image {
		frame := canvas.Crop(canvas.Bounds())
		paint(frame, patch)
		delay := file.Delay[i]
		if delay < 2 {
			delay = 10
		}
		picture.Frames = append(picture.Frames, asset.Frame{Image: frame, Duration: asset.Duration(delay) * 10 * asset.Millisecond})
		switch file.Disposal[i] {
		case gif.DisposalPrevious:
		case gif.DisposalBackground:
			canvas = frame.Crop(frame.Bounds())
			area := patch.Rect.Intersect(canvas.Bounds())
			for y := area.Min.Y; y < area.Max.Y; y++ {
				clear(canvas.Pixels[y*size.X:][area.Min.X:area.Max.X])
			}
		default:
			canvas = frame
		}
	}
	return picture, nil
}

func paint(frame *asset.Image, patch *image.Paletted) {
	var palette [256]asset.Color
	for i, c := range patch.Palette {
		r, g, b, a := c.RGBA()
		palette[i] = asset.RGBA(uint8(r), uint8(g), uint8(b), uint8(a))
	}
	area := patch.Rect.Intersect(frame.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if index := patch.ColorIndexAt(x, y); palette[index] != 0 {
				frame.Pixels[y*frame.Width+x], frame.Indices[y*frame.Width+x] = palette[index], index
			}
		}
	}
}

// The first bytes of blocks.
const (
	extension  = 0x21
	descriptor = 0x2c
	trailer    = 0x3b
)

// measure returns the size of the canvas, once it knows that the file is whole and within the limits.
func measure(data []byte) (image.Point, error) {
	if !bytes.HasPrefix(data, []byte("GIF8")) {
		return image.Point{}, errors.New("it is not a GIF file, whatever its name; export it as GIF or PNG")
	}
	r := asset.Reader{Rest: data}
	r.Bytes(6)
	size := image.Pt(r.Uint16(), r.Uint16())
	skipPalette := func(flags int) {
		if flags&0x80 != 0 {
			r.Bytes(3 << (flags&7 + 1))
		}
	}
	skipPalette(r.Uint8())
	r.Bytes(2)
	frames, largest := 0, size
	for {
		switch block := r.Uint8(); {
		case r.Short:
			return size, errors.New("the GIF file is cut short; save it again")
		case block == trailer:
			return size, cmp.Or(asset.CheckSize(size.X, size.Y, 1), asset.CheckSize(largest.X, largest.Y, frames))
		case block == descriptor:
			r.Bytes(4)
			largest = image.Pt(max(largest.X, r.Uint16()), max(largest.Y, r.Uint16()))
			skipPalette(r.Uint8())
			frames++
			if frames > asset.MaxFrames {
				return size, fmt.Errorf("it has more than %d frames; shorten it", asset.MaxFrames)
			}
		case block != extension:
			return size, errors.New("the GIF file is damaged; save it again")
		}
		r.Uint8() // an extension's label, or an image's code size
		for len(r.Bytes(r.Uint8())) > 0 {
		}
	}
}
