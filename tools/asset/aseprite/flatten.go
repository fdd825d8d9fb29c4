package aseprite

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"vole/tools/asset"
)

// maxPainted is how many pixels a file may have blended, over all its frames.
const maxPainted = 16 * asset.MaxPixels

// A node is a layer that shows, in the tree of groups.
type node struct {
	Layer
	index    int
	children []*node
}

// A flattener blends the layers of one frame after another.
type flattener struct {
	unpacker
	unpacked map[*celImage]celImage
	painted  int // pixels

	frame  Frame
	colors [256]asset.Color
}

// Decode reads an Aseprite file, without the layers in omit.
func Decode(data []byte, omit asset.Choice) (*asset.Picture, error) {
	f, err := Parse(data)
	if err != nil {
		return nil, err
	}
	root, err := f.tree(omit)
	if err != nil {
		return nil, err
	}
	picture := &asset.Picture{Slices: f.slices}
	if w, h := f.header[34], f.header[35]; w != h && w != 0 && h != 0 {
		picture.Notes.Add("its pixels are %d:%d, and Vole's are square", w, h)
	}
	d := flattener{unpacker: unpacker{File: f}, unpacked: map[*celImage]celImage{}}
	for i, frame := range f.Frames {
		d.frame = frame
		for entry, c := range frame.palette {
			d.colors[entry] = asset.RGBA(c.R, c.G, c.B, c.A)
		}
		flat, err := d.flatten(root)
		if err != nil {
			return nil, fmt.Errorf("frame %d: %w", i+1, err)
		}
		picture.Frames = append(picture.Frames, asset.Frame{Image: flat, Duration: asset.Duration(frame.Milliseconds) * asset.Millisecond})
	}
	for _, tag := range f.Tags {
		picture.Clips = append(picture.Clips, asset.Clip{Name: tag.Name, Frames: tag.Frames(), Once: tag.Repeats > 0})
	}
	return picture, nil
}

// tree returns a group of the layers that show.
func (f *File) tree(omit asset.Choice) (*node, error) {
	open := []*node{{}} // the root, and the groups that the next layer may be in
	for i, l := range f.Layers {
		parent, n := open[l.depth], &node{Layer: l, index: i}
		n.Hidden = omit.Has(l.Name) || parent.Hidden || l.Hidden || l.reference
		open = append(open[:l.depth+1], n)
		if n.Hidden {
			continue
		}
		if l.kind > tilemapLayer || l.Mode > lastMode {
			return nil, fmt.Errorf("layer %q has a kind or a blend mode that Vole doesn't know; flatten it, or omit it in cart.toml", l.Name)
		}
		parent.children = append(parent.children, n)
	}
	return open[0], nil
}

// drawOrder lists the layers in a group that have something in the frame, from the back.
// Groups that blend as a whole are listed; others give their layers.
func (d *flattener) drawOrder(group *node) []*node {
	var order []*node
	for _, child := range group.children {
		d.painted++
		switch {
		case child.kind == groupLayer && d.flags&hasGroupBlend == 0:
			order = append(order, d.drawOrder(child)...)
		case child.kind == groupLayer || d.frame.Cels[child.index] != nil:
			order = append(order, child)
		}
	}
	z := func(n *node) int {
		if c := d.frame.Cels[n.index]; c != nil {
			return c.z
		}
		return 0
	}
	slices.SortStableFunc(order, func(a, b *node) int { return cmp.Or(a.index+z(a)-b.index-z(b), z(a)-z(b)) })
	return order
}

// flatten draws a group.
func (d *flattener) flatten(group *node) (*asset.Image, error) {
	canvas := asset.NewImage(d.Width, d.Height)
	if d.PixelSize == Indexed {
		canvas.Indices = bytes.Repeat([]byte{d.Transparent}, len(canvas.Pixels))
	}
	for _, n := range d.drawOrder(group) {
		paint := d.paintCel
		if n.kind == groupLayer {
			paint = d.paintGroup
		}
		if err := paint(canvas, n); err != nil {
			return nil, err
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

func (d *flattener) paintGroup(canvas *asset.Image, n *node) error {
	inner, err := d.flatten(n)
	if err != nil {
		return err
	}
	d.painted += len(inner.Pixels)
	Blend(canvas.Pixels, inner.Pixels, n.Mode, n.Opacity)
	for i, index := range inner.Indices {
		if inner.Pixels[i] != 0 {
			canvas.Indices[i] = index
		}
	}
	return nil
}

func (d *flattener) paintCel(canvas *asset.Image, n *node) (err error) {
	c := d.frame.Cels[n.index]
	raw, known := d.unpacked[c.celImage]
	if !known {
		raw, err = d.unpack(c.celImage, d.tilesets[n.tileset])
		if err != nil {
			return err
		}
		d.unpacked[c.celImage] = raw
	}
	area := image.Rect(0, 0, raw.width, raw.height).Add(c.At).Intersect(canvas.Bounds())
	d.painted += area.Dx() * area.Dy()
	row := make([]asset.Color, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := raw.body[((y-c.At.Y)*raw.width+area.Min.X-c.At.X)*d.PixelSize:], y*d.Width+area.Min.X
		for x := range row {
			switch p := from[x*d.PixelSize:]; {
			case d.PixelSize == RGBA:
				row[x] = asset.RGBA(p[0], p[1], p[2], p[3])
			case d.PixelSize == Grey:
				row[x] = asset.RGBA(p[0], p[0], p[0], p[1])
			case p[0] != d.Transparent || n.Background:
				row[x], canvas.Indices[to+x] = d.colors[p[0]], p[0]
			default:
				row[x] = 0
			}
		}
		Blend(canvas.Pixels[to:], row, n.Mode, asset.Multiply(c.Opacity, n.Opacity))
	}
	return nil
}
