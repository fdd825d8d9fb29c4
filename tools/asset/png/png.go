// Package png imports PNG pictures of every colour type and depth.
//
// Colours are taken as they are stored: gamma and colour profiles are ignored,
// so that art matches its palette. Of 16 bits the high 8 are kept.
package png

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math/bits"
	"unsafe"

	"vole/tools/asset"
)

const signature = "\x89PNG\r\n\x1a\n"

// Decode reads a PNG file.
func Decode(data []byte) (*asset.Image, error) {
	if !bytes.HasPrefix(data, []byte(signature)) {
		return nil, errors.New("it is not a PNG file, whatever its name; export it as PNG")
	}
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	if err := asset.CheckSize(config.Width, config.Height, 1); err != nil {
		return nil, err
	}
	if err := checkChunks(data, config); err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	return convert(decoded), nil
}

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the PNG file is cut short; save it again")
	}
	return fmt.Errorf("the file is damaged (%w); save it again", err)
}

// checkChunks refuses, before any pixels are allocated, a file that is animated or too short for them.
func checkChunks(data []byte, config image.Config) error {
	const bestDeflate = 1032 // bytes from one
	if config.Width*config.Height/8/bestDeflate > len(data) {
		return damaged(io.ErrUnexpectedEOF)
	}
	for rest := data[len(signature):]; len(rest) >= 12; {
		size, kind := int(binary.BigEndian.Uint32(rest)), string(rest[4:8])
		switch {
		case kind == "IEND":
			return nil
		case size > len(rest)-12:
			return damaged(io.ErrUnexpectedEOF)
		case kind == "acTL" && size >= 4 && binary.BigEndian.Uint32(rest[8:]) > 1:
			return errors.New("it is an animated PNG, which Vole doesn't read; export a GIF or a sprite sheet")
		}
		rest = rest[12+size:]
	}
	return damaged(io.ErrUnexpectedEOF)
}

func convert(decoded image.Image) *asset.Image {
	size := decoded.Bounds().Size()
	switch decoded := decoded.(type) {
	case *image.NRGBA:
		return inPlace(decoded.Pix, size)
	case *image.RGBA: // always opaque
		return inPlace(decoded.Pix, size)
	}
	out := asset.NewImage(size.X, size.Y)
	switch decoded := decoded.(type) {
	case *image.Paletted:
		var palette [256]asset.Color
		for i, c := range decoded.Palette {
			palette[i] = straight(c)
		}
		out.Indices = decoded.Pix
		for i, index := range decoded.Pix {
			out.Pixels[i] = palette[index]
		}
	default:
		for i := range out.Pixels {
			out.Pixels[i] = straight(decoded.At(i%out.Width, i/out.Width))
		}
	}
	return out
}

// inPlace turns red, green, blue and alpha bytes into an image in the same memory,
// since fresh pages cost more than the conversion does.
func inPlace(pix []uint8, size image.Point) *asset.Image {
	pixels := unsafe.Slice((*asset.Color)(unsafe.Pointer(unsafe.SliceData(pix))), len(pix)/4)
	for i := range pixels {
		c := asset.Color(bits.RotateLeft32(binary.BigEndian.Uint32(pix[4*i:]), -8))
		if c>>24 == 0 {
			c = 0
		}
		pixels[i] = c
	}
	return &asset.Image{Width: size.X, Height: size.Y, Pixels: pixels}
}

// straight converts a colour without premultiplying it, which would alter a translucent one.
func straight(c color.Color) asset.Color {
	if wide, ok := c.(color.NRGBA64); ok {
		return asset.RGBA(uint8(wide.R>>8), uint8(wide.G>>8), uint8(wide.B>>8), uint8(wide.A>>8))
	}
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return asset.RGBA(n.R, n.G, n.B, n.A)
}
