// Package aseprite imports Aseprite's own files, flattened as Aseprite exports them.
//
// Each frame is its visible layers, blended. Each tag is a clip, with its
// direction and its repeats spelt out as a list of frames.
package aseprite

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"vole/cart/level"
	"vole/tools/asset"
)

// Flags of the header.
const (
	hasLayerOpacity = 1
	hasGroupBlend   = 2
)

// Kinds of chunk.
const (
	oldPaletteChunk = 0x0004
	vgaPaletteChunk = 0x0011
	layerChunk      = 0x2004
	celChunk        = 0x2005
	tagsChunk       = 0x2018
	paletteChunk    = 0x2019
	userDataChunk   = 0x2020
	sliceChunk      = 0x2022
	tilesetChunk    = 0x2023
)

var errShort = errors.New("the Aseprite file is cut short; save it again")

type document struct {
	width, height int
	pixelSize     int // bytes: 1 indexed, 2 grey, 4 RGBA
	flags         int
	transparent   uint8
	omit          asset.Choice

	palette       [256]asset.Color
	hasNewPalette bool
	layers        []*layer
	open          []*layer // the root, and the groups that the next layer may be in
	tilesets      map[int]*tileset
	cels          []map[int]*cel // by frame and layer
	lastSlices    []level.Slice  // the keys of the chunk just read, if it was a slice
	inflated      int            // bytes
	painted       int            // pixels

	picture asset.Picture
}

// Decode reads an Aseprite file, without the layers in omit.
func Decode(data []byte, omit asset.Choice) (*asset.Picture, error) {
	if bytes.HasPrefix(data, []byte("ASEF")) {
		return nil, errors.New("it is an Adobe swatch file, not an Aseprite sprite; export the palette as .gpl or .hex")
	}
	file := asset.Reader{Rest: data}
	header := asset.Reader{Rest: file.Bytes(128)}
	if len(data) >= 6 && string(data[4:6]) != "\xe0\xa5" {
		return nil, errors.New("it is not an Aseprite file, whatever its name")
	}
	if file.Short {
		return nil, errShort
	}
	header.Bytes(6)
	frames := header.Uint16()
	d := &document{width: header.Uint16(), height: header.Uint16(), omit: omit, tilesets: map[int]*tileset{}, open: []*layer{{}}}
	depth := header.Uint16()
	d.pixelSize, d.flags = depth/8, header.Uint32()
	speed := header.Uint16()
	header.Bytes(8)
	d.transparent = uint8(header.Uint8())
	header.Bytes(5)
	if w, h := header.Uint8(), header.Uint8(); w != h && w != 0 && h != 0 {
		d.picture.Notes.Add("its pixels are %d:%d, and Vole's are square", w, h)
	}
	if depth != 8 && depth != 16 && depth != 32 {
		return nil, fmt.Errorf("it has %d bits a pixel, where Aseprite writes 8, 16 or 32", depth)
	}
	if err := asset.CheckSize(d.width, d.height, frames); err != nil {
		return nil, err
	}
	for frame := range frames {
		body := file.Bytes(file.Uint32() - 4)
		if file.Short {
			return nil, errShort
		}
		if err := d.readFrame(body, speed); err != nil {
			return nil, fmt.Errorf("frame %d: %w", frame+1, err)
		}
	}
	for _, clip := range d.picture.Clips {
		if slices.Max(clip.Frames) >= frames {
			return nil, fmt.Errorf("tag %q runs past the last frame", clip.Name)
		}
	}
	return &d.picture, nil
}

func (d *document) readFrame(body []byte, speed int) error {
	r := asset.Reader{Rest: body}
	if r.Uint16() != 0xf1fa {
		return errors.New("it is damaged")
	}
	oldCount, duration := r.Uint16(), r.Uint16()
	r.Bytes(2)
	d.cels = append(d.cels, map[int]*cel{})
	for range cmp.Or(r.Uint32(), oldCount) {
		chunk := asset.Reader{Rest: r.Bytes(r.Uint32() - 4)}
		err := d.readChunk(chunk.Uint16(), &chunk)
		if chunk.Short {
			return errors.New("a chunk is cut short")
		}
		if err != nil {
			return err
		}
	}
	flat, err := d.flatten(d.open[0])
	d.picture.Frames = append(d.picture.Frames, asset.Frame{Image: flat, Duration: asset.Duration(cmp.Or(duration, speed, 100)) * asset.Millisecond})
	return err
}

func (d *document) readChunk(kind int, r *asset.Reader) error {
	described := d.lastSlices
	d.lastSlices = nil
	switch kind {
	case oldPaletteChunk, vgaPaletteChunk:
		d.readOldPalette(r, kind == vgaPaletteChunk)
	case paletteChunk:
		d.readPalette(r)
	case layerChunk:
		return d.readLayer(r)
	case celChunk:
		return d.readCel(r)
	case tilesetChunk:
		return d.readTileset(r)
	case tagsChunk:
		return d.readTags(r)
	case sliceChunk:
		d.readSlice(r)
	case userDataChunk:
		if r.Uint32()&1 != 0 {
			text := readString(r)
			for i := range described {
				described[i].Data = text
			}
		}
	}
	return nil
}

func readString(r *asset.Reader) string { return string(r.Bytes(r.Uint16())) }

func (d *document) readOldPalette(r *asset.Reader, sixBits bool) {
	if d.hasNewPalette {
		return
	}
	channel := func() uint8 {
		value := uint8(r.Uint8())
		if sixBits {
			return value<<2 | value>>4
		}
		return value
	}
	entry := 0
	for packets := r.Uint16(); packets > 0 && !r.Short; packets-- {
		entry += r.Uint8()
		for range cmp.Or(r.Uint8(), 256) {
			if color := asset.RGBA(channel(), channel(), channel(), 255); entry < len(d.palette) {
				d.palette[entry] = color
			}
			entry++
		}
	}
}

func (d *document) readPalette(r *asset.Reader) {
	d.hasNewPalette = true
	_, first, last, _ := r.Uint32(), r.Uint32(), r.Uint32(), r.Bytes(8)
	for entry := first; entry <= min(last, len(d.palette)-1); entry++ {
		named := r.Uint16()&1 != 0
		d.palette[entry] = asset.RGBA(uint8(r.Uint8()), uint8(r.Uint8()), uint8(r.Uint8()), uint8(r.Uint8()))
		if named {
			readString(r)
		}
	}
}

func (d *document) readTags(r *asset.Reader) error {
	count, _ := r.Uint16(), r.Bytes(8)
	for ; count > 0 && !r.Short; count-- {
		from, to, direction, repeats, _, name := r.Uint16(), r.Uint16(), r.Uint8(), r.Uint16(), r.Bytes(10), readString(r)
		steps := (to - from + 1) * max(repeats, 2)
		d.painted += steps * 256
		if from > to || steps > asset.MaxFrames || d.painted > maxPainted {
			return fmt.Errorf("tag %q runs backwards, or repeats to more than %d frames", name, asset.MaxFrames)
		}
		d.picture.Clips = append(d.picture.Clips, asset.Clip{Name: name, Frames: PlayOrder(from, to, direction, repeats), Once: repeats > 0})
	}
	return nil
}

// PlayOrder lists the frames of a tag. Bit 0 of direction reverses it, and bit 1 makes it a
// ping-pong. With no repeats the list loops; in a ping-pong, each way is one repeat.
func PlayOrder(from, to, direction, repeats int) []int {
	var pass []int
	for frame := from; frame <= to; frame++ {
		pass = append(pass, frame)
	}
	if reversed := direction&1 != 0; reversed {
		slices.Reverse(pass)
	}
	if pingPong := direction&2 != 0; !pingPong || from == to {
		return slices.Repeat(pass, max(repeats, 1))
	}
	order := slices.Clone(pass)
	for range cmp.Or(repeats, 2) - 1 {
		slices.Reverse(pass)
		order = append(order, pass[1:]...)
	}
	if repeats == 0 {
		return order[:len(order)-1]
	}
	return order
}

func (d *document) readSlice(r *asset.Reader) {
	keys, flags, _, name := r.Uint32(), r.Uint32(), r.Uint32(), readString(r)
	first := len(d.picture.Slices)
	for ; keys > 0 && !r.Short; keys-- {
		slice := level.Slice{Name: name, Frame: r.Int32(), X: r.Int32(), Y: r.Int32(), Width: r.Int32(), Height: r.Int32()}
		if flags&1 != 0 {
			slice.CenterX, slice.CenterY, slice.CenterWidth, slice.CenterHeight = r.Int32(), r.Int32(), r.Int32(), r.Int32()
		}
		if flags&2 != 0 {
			slice.PivotX, slice.PivotY = r.Int32(), r.Int32()
		}
		d.picture.Slices = append(d.picture.Slices, slice)
	}
	d.lastSlices = d.picture.Slices[first:]
}
