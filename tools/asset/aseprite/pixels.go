package aseprite

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zlib"

	"vole/tools/asset"
)

// maxInflated is how many bytes of pixels a file may ask for, over all its frames.
const maxInflated = 8 * asset.MaxPixels

var errDamaged = errors.New("its pixels are damaged")

// An unpacker gives the pixels of a file's cels, up to maxInflated.
type unpacker struct {
	*File
	inflated int
}

// Pixels unpacks a cel that is no tilemap: row by row, with PixelSize bytes to a pixel.
func (f *File) Pixels(c *Cel) ([]byte, error) {
	m, err := (&unpacker{File: f}).unpack(c.celImage, nil)
	return m.body, err
}

// unpack returns an image as a raw one. A tilemap takes its tiles from set.
func (u *unpacker) unpack(m *celImage, set *tileset) (raw celImage, err error) {
	raw = celImage{width: m.width, height: m.height}
	switch size := m.width * m.height * u.PixelSize; m.kind {
	case linkedCel:
		err = errors.New("a cel is linked to one that isn't there")
	case rawCel:
		if len(m.body) < size {
			return raw, errDamaged
		}
		raw.body = m.body[:size]
	case compressedCel:
		raw.body, err = u.inflate(m.body, size)
	case tilemapCel:
		return u.unpackTilemap(m, set)
	default:
		err = fmt.Errorf("a cel is of kind %d, which Vole doesn't know; flatten its layer", m.kind)
	}
	return raw, err
}

func (u *unpacker) reserve(size int) error {
	u.inflated += size
	if u.inflated > maxInflated {
		return fmt.Errorf("its layers claim more than %d MiB, which is all that Vole reads; flatten it or scale it down", maxInflated>>20)
	}
	return nil
}

func (u *unpacker) inflate(packed []byte, size int) ([]byte, error) {
	const bestDeflate = 1032 // bytes from one
	if err := u.reserve(size); err != nil {
		return nil, err
	}
	reader, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil || size/bestDeflate > len(packed) {
		return nil, errDamaged
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(reader, data); err != nil {
		return nil, errDamaged
	}
	// Reading on to the end checks the stream's sum.
	if more, err := io.CopyN(io.Discard, reader, 1); more != 0 || !errors.Is(err, io.EOF) {
		return nil, errDamaged
	}
	return data, nil
}

func (u *unpacker) unpackTilemap(m *celImage, set *tileset) (raw celImage, err error) {
	r := asset.Reader{Rest: m.body}
	columns, rows, bits := m.width, m.height, r.Uint16()
	idMask, masks, _ := r.Uint32(), [...]int{r.Uint32(), r.Uint32(), r.Uint32()}, r.Bytes(10)
	if set == nil || set.packed == nil {
		return raw, errors.New("a tilemap's tileset is missing or in another file, which Vole doesn't follow; convert the layer to a plain one")
	}
	if bits != 32 {
		return raw, fmt.Errorf("a tilemap has %d bits a tile, where Aseprite writes 32", bits)
	}
	if set.pixels == nil {
		set.pixels, err = u.inflate(set.packed, set.width*set.height*set.count*u.PixelSize)
	}
	raw.width, raw.height = columns*set.width, rows*set.height
	if err := cmp.Or(err, asset.CheckSize(max(raw.width, 1), max(raw.height, 1), 1), u.reserve(raw.width*raw.height*u.PixelSize)); err != nil {
		return raw, err
	}
	data, err := u.inflate(r.Rest, 4*columns*rows)
	if err != nil {
		return raw, err
	}
	raw.body = make([]byte, raw.width*raw.height*u.PixelSize)
	if u.PixelSize == Indexed {
		raw.body = bytes.Repeat([]byte{u.Transparent}, len(raw.body))
	}
	tiles := asset.Reader{Rest: data}
	for i := range columns * rows {
		value := tiles.Uint32()
		id := value & idMask
		if id >= set.count || id == 0 && set.firstIsEmpty {
			continue
		}
		var flip asset.Flip
		for bit, mask := range masks {
			if value&mask != 0 {
				flip |= 1 << bit
			}
		}
		size, start, stepX, stepY := flip.Walk(set.width, set.height)
		corner := i/columns*set.height*raw.width + i%columns*set.width
		for y := range min(size.Y, set.height) {
			for x := range min(size.X, set.width) {
				from := id*set.width*set.height + start + x*stepX + y*stepY
				copy(raw.body[(corner+y*raw.width+x)*u.PixelSize:], set.pixels[from*u.PixelSize:][:u.PixelSize])
			}
		}
	}
	return raw, nil
}
