package aseprite

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"vole/cart/level"
	"vole/tools/asset"
)

const (
	headerSize = 128
	fileMagic  = 0xa5e0
	frameMagic = 0xf1fa
	maxNesting = 64
	// maxSteps bounds the frames that all the tags play together.
	maxSteps = 64 * asset.MaxFrames
)

var errShort = errors.New("the Aseprite file is cut short; save it again")

// A parser is a File that is being read.
type parser struct {
	*File
	colors        []color.NRGBA // the palette so far
	hasNewPalette bool
	openGroups    int        // how many the next layer may be in
	owners        []*[]chunk // where the next chunks of user data go
	lastSlices    []level.Slice
	steps         int
	outlined      map[int]bool
}

// Parse reads an Aseprite file. It leaves the pixels packed: see [File.Pixels].
func Parse(data []byte) (*File, error) {
	if bytes.HasPrefix(data, []byte("ASEF")) {
		return nil, errors.New("it is an Adobe swatch file, not an Aseprite sprite; export the palette as .gpl or .hex")
	}
	if len(data) >= 6 && string(data[4:6]) != "\xe0\xa5" {
		return nil, errors.New("it is not an Aseprite file, whatever its name")
	}
	if len(data) < headerSize {
		return nil, errShort
	}
	header, file := asset.Reader{Rest: data[6:headerSize]}, asset.Reader{Rest: data[headerSize:]}
	frames := header.Uint16()
	f := &File{Width: header.Uint16(), Height: header.Uint16(), header: data[:headerSize], tilesets: map[int]*tileset{}}
	depth := header.Uint16()
	f.PixelSize, f.flags = depth/8, header.Uint32()
	speed := header.Uint16()
	header.Bytes(8)
	f.Transparent = uint8(header.Uint8())
	if depth != 8 && depth != 16 && depth != 32 {
		return nil, fmt.Errorf("it has %d bits a pixel, where Aseprite writes 8, 16 or 32", depth)
	}
	if err := asset.CheckSize(f.Width, f.Height, frames); err != nil {
		return nil, err
	}
	p := parser{File: f, outlined: map[int]bool{}}
	for frame := range frames {
		body := file.Bytes(file.Uint32() - 4)
		if file.Short {
			return nil, errShort
		}
		if err := p.readFrame(body, speed); err != nil {
			return nil, fmt.Errorf("frame %d: %w", frame+1, err)
		}
	}
	for _, tag := range f.Tags {
		if tag.To >= frames {
			return nil, fmt.Errorf("tag %q runs past the last frame", tag.Name)
		}
	}
	f.Palette, f.palette, f.tags, f.trailer = f.Frames[0].palette, f.Frames[0].palette, f.Tags, file.Rest
	return f, nil
}

func (p *parser) frame() *Frame { return &p.Frames[len(p.Frames)-1] }

func (p *parser) readFrame(body []byte, speed int) error {
	r := asset.Reader{Rest: body}
	if r.Uint16() != frameMagic {
		return errors.New("it is damaged")
	}
	oldCount, duration := r.Uint16(), r.Uint16()
	r.Bytes(2)
	count := cmp.Or(r.Uint32(), oldCount)
	p.Frames = append(p.Frames, Frame{Milliseconds: cmp.Or(duration, speed, 100), Cels: map[int]*Cel{}, header: body[:len(body)-len(r.Rest)]})
	for range count {
		fields := asset.Reader{Rest: r.Bytes(r.Uint32() - 4)}
		kind := fields.Uint16()
		err := p.readChunk(chunk{kind, fields.Rest}, &fields)
		if fields.Short {
			return errors.New("a chunk is cut short")
		}
		if err != nil {
			return err
		}
	}
	p.frame().palette = p.colors
	return nil
}

func (p *parser) readChunk(c chunk, r *asset.Reader) error {
	described := p.lastSlices
	p.lastSlices = nil
	switch c.kind {
	case layerChunk:
		p.mark(c.kind)
		return p.readLayer(r)
	case celChunk:
		p.mark(c.kind)
		return p.readCel(r)
	case tagsChunk:
		p.mark(c.kind)
		return p.readTags(r)
	case oldPaletteChunk, vgaPaletteChunk, paletteChunk:
		p.readPalette(c.kind, r)
		if len(p.Frames) > 1 {
			if !slices.Equal(p.colors, p.Frames[0].palette) {
				p.oddities.Add("a palette that changes from frame to frame")
			}
			return nil
		}
	case tilesetChunk:
		p.owners = nil
		return p.readTileset(r)
	case oldSlicesChunk:
		p.oddities.Add("slices of an early beta")
	case sliceChunk:
		p.owners = []*[]chunk{&p.outline}
		p.readSlice(r)
		p.outline = append(p.outline, c)
		return nil
	case celExtraChunk, userDataChunk:
		if c.kind == userDataChunk && r.Uint32()&1 != 0 {
			text := readString(r)
			for i := range described {
				described[i].Data = text
			}
		}
		if len(p.owners) > 0 {
			*p.owners[0] = append(*p.owners[0], c)
			if len(p.owners) > 1 {
				p.owners = p.owners[1:]
			}
			return nil
		}
	}
	if len(p.Frames) == 1 {
		p.outline = append(p.outline, c)
	} else {
		p.frame().other = append(p.frame().other, c)
	}
	return nil
}

// mark notes where the chunks of a kind start.
func (p *parser) mark(kind int) {
	if !p.outlined[kind] {
		p.outlined[kind], p.outline = true, append(p.outline, chunk{kind: kind})
	}
}

func readString(r *asset.Reader) string { return string(r.Bytes(r.Uint16())) }

// readPalette takes the first 256 colours, which are all that a pixel can name.
func (p *parser) readPalette(kind int, r *asset.Reader) {
	if kind != paletteChunk && p.hasNewPalette {
		return
	}
	p.colors = slices.Clone(p.colors)
	set := func(entry int, c color.NRGBA) {
		if entry < 256 {
			p.colors = append(p.colors, make([]color.NRGBA, max(0, entry+1-len(p.colors)))...)
			p.colors[entry] = c
		}
	}
	channel := func() uint8 {
		value := uint8(r.Uint8())
		if kind == vgaPaletteChunk {
			return value<<2 | value>>4
		}
		return value
	}
	if kind != paletteChunk {
		entry := 0
		for packets := r.Uint16(); packets > 0 && !r.Short; packets-- {
			entry += r.Uint8()
			for range cmp.Or(r.Uint8(), 256) {
				set(entry, color.NRGBA{channel(), channel(), channel(), 255})
				entry++
			}
		}
		return
	}
	size, first, last, _ := r.Uint32(), r.Uint32(), r.Uint32(), r.Bytes(8)
	p.hasNewPalette = true
	if size > 256 && p.PixelSize == Indexed {
		p.oddities.Add("a palette of more than 256 colours")
	}
	for entry := first; entry <= min(last, 255); entry++ {
		named := r.Uint16()&1 != 0
		set(entry, color.NRGBA{channel(), channel(), channel(), channel()})
		if named && readString(r) != "" && p.PixelSize == Indexed {
			p.oddities.Add("names for its colours")
		}
	}
}

func (p *parser) readLayer(r *asset.Reader) error {
	l := Layer{head: r.Bytes(16), Name: readString(r), Opacity: 255}
	l.tail = r.Rest
	head := asset.Reader{Rest: l.head}
	flags := head.Uint16()
	l.kind, l.depth, _, l.Mode = head.Uint16(), head.Uint16(), head.Bytes(4), head.Uint16()
	l.Hidden, l.Locked = flags&visibleLayer == 0, flags&editableLayer == 0
	l.Background, l.reference = flags&backgroundLayer != 0, flags&referenceLayer != 0
	if p.flags&hasLayerOpacity != 0 && !l.Background {
		l.Opacity = head.Uint8()
	}
	if l.depth > p.openGroups || l.depth > maxNesting {
		return fmt.Errorf("layer %q is nested too deep", l.Name)
	}
	p.openGroups = l.depth
	switch l.kind {
	case groupLayer:
		p.openGroups++
	case tilemapLayer:
		l.tileset = r.Uint32()
	}
	p.Layers = append(p.Layers, l)
	p.owners = []*[]chunk{&p.Layers[len(p.Layers)-1].attached}
	return nil
}

func (p *parser) readCel(r *asset.Reader) error {
	c := &Cel{head: r.Bytes(16)}
	head := asset.Reader{Rest: c.head}
	layer := head.Uint16()
	c.At, c.Opacity = image.Pt(head.Int16(), head.Int16()), head.Uint8()
	kind := head.Uint16()
	c.z = head.Int16()
	if layer >= len(p.Layers) {
		return fmt.Errorf("a cel is on layer %d, which isn't there", layer)
	}
	// A cel that is of no use is refused only when its pixels are needed, which those of a hidden layer never are.
	c.celImage = &celImage{kind: kind}
	switch kind {
	case linkedCel:
		if frame := r.Uint16(); frame < len(p.Frames) && p.Frames[frame].Cels[layer] != nil {
			original := p.Frames[frame].Cels[layer]
			c.celImage = original.celImage
			if c.At == original.At && c.Opacity == original.Opacity && c.z == original.z {
				c = original
			}
		}
	case rawCel, compressedCel, tilemapCel:
		c.width, c.height = r.Uint16(), r.Uint16()
		c.body = r.Rest
	}
	p.frame().Cels[layer], p.owners = c, []*[]chunk{&c.attached}
	return nil
}

func (p *parser) readTileset(r *asset.Reader) error {
	const linksFile, holdsTiles, firstIsEmpty = 1, 2, 4
	id, flags := r.Uint32(), r.Uint32()
	set := &tileset{count: r.Uint32(), width: r.Uint16(), height: r.Uint16(), firstIsEmpty: flags&firstIsEmpty != 0}
	_, _ = r.Bytes(16), readString(r)
	if flags&linksFile != 0 {
		r.Bytes(8)
	}
	if flags&holdsTiles != 0 {
		set.packed = r.Bytes(r.Uint32())
	}
	p.tilesets[id] = set
	return asset.CheckSize(set.width, set.height, max(set.count, 1))
}

func (p *parser) readTags(r *asset.Reader) error {
	first := len(p.Tags)
	count, _ := r.Uint16(), r.Bytes(8)
	for ; count > 0 && !r.Short; count-- {
		t := Tag{From: r.Uint16(), To: r.Uint16(), Direction: r.Uint8(), Repeats: r.Uint16(), rest: r.Bytes(10), Name: readString(r)}
		steps := (t.To - t.From + 1) * max(t.Repeats, 2)
		p.steps += steps
		if t.From > t.To || steps > asset.MaxFrames || p.steps > maxSteps {
			return fmt.Errorf("tag %q runs backwards, or repeats to more than %d frames", t.Name, asset.MaxFrames)
		}
		p.Tags = append(p.Tags, t)
	}
	p.owners = nil
	for i := first; i < len(p.Tags); i++ {
		p.owners = append(p.owners, &p.Tags[i].attached)
	}
	return nil
}

func (p *parser) readSlice(r *asset.Reader) {
	keys, flags, _, name := r.Uint32(), r.Uint32(), r.Uint32(), readString(r)
	first := len(p.slices)
	for ; keys > 0 && !r.Short; keys-- {
		slice := level.Slice{Name: name, Frame: r.Int32(), X: r.Int32(), Y: r.Int32(), Width: r.Int32(), Height: r.Int32()}
		if flags&1 != 0 {
			slice.CenterX, slice.CenterY, slice.CenterWidth, slice.CenterHeight = r.Int32(), r.Int32(), r.Int32(), r.Int32()
		}
		if flags&2 != 0 {
			slice.PivotX, slice.PivotY = r.Int32(), r.Int32()
		}
		p.slices = append(p.slices, slice)
	}
	p.lastSlices = p.slices[first:]
	if len(p.lastSlices) != 1 || p.lastSlices[0].Frame != 0 {
		p.oddities.Add("slices that change from frame to frame")
	}
}
