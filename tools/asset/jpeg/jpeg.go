// Package jpeg imports JPEG pictures: baseline or progressive; grey, colour or CMYK.
//
// As with PNG, colour profiles are ignored.
package jpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"

	"vole/tools/asset"
)

// maxScans bounds the passes of a progressive file, each of which goes over every pixel. Encoders write about ten.
const maxScans = 200

// Is reports whether a file begins as a JPEG does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte("\xff\xd8\xff")) }

// Decode reads a JPEG file's pixels as they are stored. See [Orientation].
func Decode(data []byte) (*asset.Image, error) {
	if !Is(data) {
		return nil, errors.New("it is not a JPEG file, whatever its name; export it as PNG")
	}
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	if err := asset.CheckSize(config.Width, config.Height, 1); err != nil {
		return nil, err
	}
	const mostPixelsPerByte = 8 * 8 * 8 // a block of 8×8 takes at least a bit
	if config.Width*config.Height/mostPixelsPerByte > len(data) {
		return nil, errors.New("the JPEG file is cut short; save it again")
	}
	if bytes.Count(data, []byte("\xff\xda")) > maxScans {
		return nil, fmt.Errorf("it has more than %d scans, which is all that Vole reads; save it again", maxScans)
	}
	decoded, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	plain := image.NewRGBA(decoded.Bounds())
	draw.Draw(plain, plain.Rect, decoded, plain.Rect.Min, draw.Src)
	out := asset.NewImage(plain.Rect.Dx(), plain.Rect.Dy())
	for i := range out.Pixels {
		out.Pixels[i] = asset.RGBA(plain.Pix[4*i], plain.Pix[4*i+1], plain.Pix[4*i+2], 255)
	}
	return out, nil
}

func damaged(err error) error {
	if kind, ok := errors.AsType[jpeg.UnsupportedError](err); ok {
		return fmt.Errorf("it is a rare kind of JPEG (%s), which Vole doesn't read; export it as PNG", string(kind))
	}
	return fmt.Errorf("the file is damaged or cut short (%w); save it again", err)
}

// Orientation returns the flip that stands a photograph upright, as its camera recorded in the Exif data.
func Orientation(data []byte) asset.Flip {
	const x, y, diagonal = asset.FlipX, asset.FlipY, asset.FlipDiagonal
	flips := [...]asset.Flip{2: x, 3: x | y, 4: y, 5: diagonal, 6: diagonal | x, 7: diagonal | x | y, 8: diagonal | y}
	tiff := exif(data)
	if len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.LittleEndian
	if tiff[0] == 'M' {
		order = binary.BigEndian
	}
	// The first directory has a count, and then entries: a tag, a type, a count and a value.
	const entrySize, orientationTag = 12, 0x112
	directory := tiff[min(uint64(order.Uint32(tiff[4:])), uint64(len(tiff)-2)):]
	entries := directory[2:]
	for count := order.Uint16(directory); count > 0 && len(entries) >= entrySize; count-- {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == orientationTag && value < len(flips) {
			return flips[value]
		}
		entries = entries[entrySize:]
	}
	return 0
}

// exif returns the Exif data among the segments that come before the pixels, or nil.
func exif(data []byte) []byte {
	const exifMarker, scanMarker = 0xe1, 0xda
	for rest := data[min(2, len(data)):]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != scanMarker; {
		end := min(max(2+int(binary.BigEndian.Uint16(rest[2:])), 4), len(rest))
		if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == exifMarker {
			return tiff
		}
		rest = rest[end:]
	}
	return nil
}
