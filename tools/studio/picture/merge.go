package picture

import (
	"errors"
	"image"
	"slices"

	"vole/tools/asset"
	"vole/tools/studio/grid"
)

// MergeDown paints the chosen layer into the one behind it, on every page. The pixels take on both layers' opacities.
func (p *Picture) MergeDown() error {
	at := p.layer
	switch {
	case at == 0:
		return errors.New("there is no layer behind this one")
	case p.layers[at].Hidden || p.layers[at-1].Hidden:
		return errors.New("show both layers before you merge them")
	case p.layers[at-1].Locked:
		return errors.New("the layer behind this one is locked")
	}
	p.Choose(at-1, p.page) // colours get the values that they have in that layer
	merged := map[[2]*cel]*cel{}
	next := p.withCels(func(cels []*cel) []*cel {
		pair := [2]*cel(cels[at-1:])
		if merged[pair] == nil {
			merged[pair] = p.merge(pair, [2]Layer(p.layers[at-1:]))
		}
		return slices.Replace(cels, at-1, at+1, merged[pair])
	})
	next.layers = slices.Delete(slices.Clone(p.layers), at, at+1)
	next.layers[at-1].Opacity = 255
	p.Choose(at, p.page)
	p.restructure(next, at-1)
	return nil
}

func (p *Picture) merge(cels [2]*cel, layers [2]Layer) *cel {
	empty := func(c *cel) bool { return c.canvas == nil || c.beyond == nil && c.canvas.Used(p.Blank()).Empty() }
	if empty(cels[1]) && (layers[0].Opacity == 255 || empty(cels[0])) {
		return cels[0]
	}
	if merged := p.cover(cels, layers); merged != nil {
		return merged
	}
	var blocks [2]grid.Block
	var places [2]image.Rectangle
	for i, c := range cels {
		blocks[i], places[i] = p.whole(c)
	}
	r, stack := places[0].Union(places[1]), Stack{}
	for i, c := range cels {
		if places[i] != r {
			blocks[i] = blocks[i].Crop(r.Sub(places[i].Min), p.Blank())
		}
		stack.add(blocks[i], p.lookup(layers[i].Background), layers[i].Mode, asset.Multiply(layers[i].Opacity, c.opacity()))
	}
	pixels := stack.flatten(r.Size())
	if p.Indexed() {
		p.index(pixels, blocks[1], blocks[0])
	}
	p.addSwatches(pixels.Cells)
	origin := cels[0].movedOrigin(image.Point{})
	if origin != nil {
		origin.Opacity = 255
	}
	return p.newCel(pixels, r, p.size, origin)
}

// cover is the quick way to merge two cels, for when each pixel of the front one is solid or blank. Otherwise it returns nil.
func (p *Picture) cover(cels [2]*cel, layers [2]Layer) *cel {
	for i, c := range cels {
		if c.beyond != nil || asset.Multiply(c.opacity(), layers[i].Opacity) != 255 || layers[1].Mode != 0 {
			return nil
		}
	}
	pixels, blank, palette := p.canvas(cels[0]).Clone(), p.Blank(), p.lookup(false)
	for i, value := range p.canvas(cels[1]).Cells {
		if value == blank {
			continue
		}
		if palette == nil && value>>24 != 255 || palette != nil && palette[uint8(value)] < asset.Opaque {
			return nil
		}
		pixels.Cells[i] = value
	}
	return &cel{canvas: grid.New(pixels, p.track), origin: cels[0].movedOrigin(image.Point{})}
}
