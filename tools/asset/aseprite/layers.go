package aseprite

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"

	"vole/tools/asset"
)

// What a file may ask for, over all its frames.
const (
	maxInflated = 8 * asset.MaxPixels
	maxPainted  = 16 * asset.MaxPixels
	maxNesting  = 64
)

// Flags of a layer.
const (
	visibleLayer    = 1
	backgroundLayer = 8
	referenceLayer  = 64
)

// Kinds of layer, and of cel.
const (
	groupLayer   = 1
	tilemapLayer = 2

	rawCel        = 0
	linkedCel     = 1
	compressedCel = 2
	tilemapCel    = 3
)

type layer struct {
	index         int
	hidden        bool // or in a hidden group
	background    bool
	group         bool
	mode, opacity int
	tileset       int
	children      []*layer
}

type cel struct {
	at            image.Point
	opacity, z    int
	width, height int
	pixels        []byte
}

type tileset struct {
	width, height, count int
	firstIsEmpty         bool
	pixels               []byte // one tall strip; nil if it is in another file
}

func (d *document) readLayer(r *asset.Reader) error {
	flags, kind, depth, _, mode, opacity, _, name := r.Uint16(), r.Uint16(), r.Uint16(), r.Bytes(4), r.Uint16(), r.Uint8(), r.Bytes(3), readString(r)
	if depth >= len(d.open) || depth > maxNesting {
		return fmt.Errorf("layer %q is nested too deep", name)
	}
	parent := d.open[depth]
	l := &layer{index: len(d.layers), background: flags&backgroundLayer != 0, group: kind == groupLayer, mode: mode, opacity: 255}
	l.hidden = d.omit.Has(name) || parent.hidden || flags&visibleLayer == 0 || flags&referenceLayer != 0
	if d.flags&hasLayerOpacity != 0 && !l.background {
		l.opacity = opacity
	}
	if kind == tilemapLayer {
		l.tileset = r.Uint32()
	}
	if !l.hidden && (kind > tilemapLayer || mode > lastMode) {
		return fmt.Errorf("layer %q has a kind or a blend mode that Vole doesn't know; flatten it, or omit it in cart.toml", name)
	}
	d.layers, parent.children, d.open = append(d.layers, l), append(parent.children, l), d.open[:depth+1]
	if l.group {
		d.open = append(d.open, l)
	}
	return nil
}

func (d *document) readCel(r *asset.Reader) (err error) {
	index := r.Uint16()
	c := &cel{at: image.Pt(r.Int16(), r.Int16()), opacity: r.Uint8()}
	kind := r.Uint16()
	c.z, _ = r.Int16(), r.Bytes(5)
	if index >= len(d.layers) {
		return fmt.Errorf("a cel is on layer %d, which isn't there", index)
	}
	if d.layers[index].hidden {
		return nil
	}
	switch kind {
	case linkedCel:
		frame := r.Uint16()
		if frame >= len(d.cels) || d.cels[frame][index] == nil {
			return errors.New("a cel is linked to one that isn't there")
		}
		original := d.cels[frame][index]
		c.width, c.height, c.pixels = original.width, original.height, original.pixels
	case rawCel:
		c.width, c.height = r.Uint16(), r.Uint16()
		c.pixels = r.Bytes(c.width * c.height * d.pixelSize)
	case compressedCel:
		c.width, c.height = r.Uint16(), r.Uint16()
		c.pixels, err = d.inflate(r.Rest, c.width*c.height*d.pixelSize)
	case tilemapCel:
		err = d.readTilemap(r, c, d.tilesets[d.layers[index].tileset])
	default:
		err = fmt.Errorf("a cel is of kind %d, which Vole doesn't know; flatten its layer", kind)
	}
	d.cels[len(d.cels)-1][index] = c
	return err
}

func (d *document) reserve(size int) error {
	d.inflated += size
	if d.inflated > maxInflated {
		return fmt.Errorf("its layers claim more than %d MiB, which is all that Vole reads; flatten it or scale it down", maxInflated>>20)
	}
	return nil
}

func (d *document) inflate(packed []byte, size int) ([]byte, error) {
	if err := d.reserve(size); err != nil {
		return nil, err
	}
	reader, err := zlib.NewReader(bytes.NewReader(packed))
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(reader, int64(size)+1))
	}
	if err != nil || len(data) != size {
		return nil, errors.New("its pixels are damaged")
	}
	return data, nil
}

func (d *document) readTileset(r *asset.Reader) (err error) {
	const linksFile, holdsTiles, firstIsEmpty = 1, 2, 4
	id, flags := r.Uint32(), r.Uint32()
	set := &tileset{count: r.Uint32(), width: r.Uint16(), height: r.Uint16(), firstIsEmpty: flags&firstIsEmpty != 0}
	_, _ = r.Bytes(16), readString(r)
	if flags&linksFile != 0 {
		r.Bytes(8)
	}
	d.tilesets[id] = set
	if err := asset.CheckSize(set.width, set.height, max(set.count, 1)); err != nil || flags&holdsTiles == 0 {
		return err
	}
	set.pixels, err = d.inflate(r.Bytes(r.Uint32()), set.width*set.height*set.count*d.pixelSize)
	return err
}

// readTilemap turns a cel of tiles into one of pixels.
func (d *document) readTilemap(r *asset.Reader, c *cel, set *tileset) error {
	columns, rows, bits := r.Uint16(), r.Uint16(), r.Uint16()
	idMask, masks, _ := r.Uint32(), [...]int{r.Uint32(), r.Uint32(), r.Uint32()}, r.Bytes(10)
	if set == nil || set.pixels == nil {
		return errors.New("a tilemap's tileset is missing or in another file, which Vole doesn't follow; convert the layer to a plain one")
	}
	if bits != 32 {
		return fmt.Errorf("a tilemap has %d bits a tile, where Aseprite writes 32", bits)
	}
	c.width, c.height = columns*set.width, rows*set.height
	if err := cmp.Or(asset.CheckSize(max(c.width, 1), max(c.height, 1), 1), d.reserve(c.width*c.height*d.pixelSize)); err != nil {
		return err
	}
	data, err := d.inflate(r.Rest, 4*columns*rows)
	if err != nil {
		return err
	}
	c.pixels = make([]byte, c.width*c.height*d.pixelSize)
	if d.pixelSize == 1 {
		c.pixels = bytes.Repeat([]byte{d.transparent}, len(c.pixels))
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
		corner := i/columns*set.height*c.width + i%columns*set.width
		for y := range min(size.Y, set.height) {
			for x := range min(size.X, set.width) {
				from := id*set.width*set.height + start + x*stepX + y*stepY
				copy(c.pixels[(corner+y*c.width+x)*d.pixelSize:], set.pixels[from*d.pixelSize:][:d.pixelSize])
			}
		}
	}
	return nil
}

// drawOrder lists the layers in a group that show in the latest frame, from the back.
// Groups that blend as a whole are listed; others give their layers.
func (d *document) drawOrder(group *layer) []*layer {
	cels := d.cels[len(d.cels)-1]
	var order []*layer
	for _, child := range group.children {
		d.painted++
		switch {
		case child.hidden:
		case child.group && d.flags&hasGroupBlend == 0:
			order = append(order, d.drawOrder(child)...)
		case child.group || cels[child.index] != nil:
			order = append(order, child)
		}
	}
	z := func(l *layer) int {
		if c := cels[l.index]; c != nil {
			return c.z
		}
		return 0
	}
	slices.SortStableFunc(order, func(a, b *layer) int { return cmp.Or(a.index+z(a)-b.index-z(b), z(a)-z(b)) })
	return order
}

// flatten draws a group in the latest frame.
func (d *document) flatten(group *layer) (*asset.Image, error) {
	canvas := asset.NewImage(d.width, d.height)
	if d.pixelSize == 1 {
		canvas.Indices = bytes.Repeat([]byte{d.transparent}, len(canvas.Pixels))
	}
	for _, l := range d.drawOrder(group) {
		if !l.group {
			d.paint(canvas, l, d.cels[len(d.cels)-1][l.index])
		} else if inner, err := d.flatten(l); err != nil {
			return nil, err
		} else {
			d.paintGroup(canvas, l, inner)
		}
		if d.painted > maxPainted {
			break
		}
	}
	if d.painted > maxPainted {
		return nil, errors.New("it has too many layers and frames of its size to blend; flatten it")
	}
	return canvas, nil
}

func (d *document) paintGroup(canvas *asset.Image, l *layer, inner *asset.Image) {
	d.painted += len(inner.Pixels)
	for i, color := range inner.Pixels {
		if color == 0 {
			continue
		}
		canvas.Pixels[i] = blend(canvas.Pixels[i], color, l.mode, l.opacity)
		if canvas.Indices != nil {
			canvas.Indices[i] = inner.Indices[i]
		}
	}
}

func (d *document) paint(canvas *asset.Image, l *layer, c *cel) {
	opacity := asset.Multiply(c.opacity, l.opacity)
	area := image.Rect(0, 0, c.width, c.height).Add(c.at).Intersect(canvas.Bounds())
	d.painted += area.Dx() * area.Dy()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p, to := c.pixels[((y-c.at.Y)*c.width+x-c.at.X)*d.pixelSize:], y*d.width+x
			var color asset.Color
			switch {
			case d.pixelSize == 4:
				color = asset.RGBA(p[0], p[1], p[2], p[3])
			case d.pixelSize == 2:
				color = asset.RGBA(p[0], p[0], p[0], p[1])
			case p[0] != d.transparent || l.background:
				color, canvas.Indices[to] = d.palette[p[0]], p[0]
			}
			if color != 0 {
				canvas.Pixels[to] = blend(canvas.Pixels[to], color, l.mode, opacity)
			}
		}
	}
}
