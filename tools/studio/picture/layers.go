package picture

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"vole/tools/asset/aseprite"
	"vole/tools/studio/grid"
)

// Layer is a layer's name and look.
type Layer = aseprite.Layer

// maxCelPixels bounds the memory that a picture's cels take together, if all of them are painted.
const maxCelPixels = 4 * maxPixels

// maxLayers is more than a sprite has use for.
const maxLayers = 256

// A structure is what a picture is made of. An edit replaces its lists, and never changes one in place.
type structure struct {
	size   image.Point
	layers []Layer // from the back
	pages  []page
	tags   []aseprite.Tag
	shift  image.Point // how far the art has moved as the canvas changed
}

type page struct {
	frame aseprite.Frame // its time, and what the file has besides
	cels  []*cel         // by layer; linked cels are one cel on several pages
}

// A cel is one layer's pixels on a page.
type cel struct {
	canvas *grid.Grid // nil until an empty cel is needed
	// beyond holds all the pixels that the file had, from corner on, if some lie outside the canvas.
	beyond *grid.Grid
	corner image.Point

	origin *aseprite.Cel // what it was read from, or nil
	frozen frozenCel
}

func (c *cel) opacity() int {
	if c.origin == nil {
		return 255
	}
	return c.origin.Opacity
}

func checkRoom(size image.Point, layers, pages int) error {
	if layers > maxLayers || pages > aseprite.MaxFrames || size.X*size.Y > maxCelPixels/max(1, layers*pages) {
		return fmt.Errorf("%d layers in %d frames of %d×%d are more than the studio holds, which is %d layers and %d megapixels",
			layers, pages, size.X, size.Y, maxLayers, maxCelPixels>>20)
	}
	return nil
}

// Layered reports whether the picture's file can hold layers, as a PNG can't.
func (p *Picture) Layered() bool { return p.layered != nil }

// Layers returns the layers, from the back. Don't change them.
func (p *Picture) Layers() []Layer { return p.layers }

// Chosen returns the layer that is painted.
func (p *Picture) Chosen() int { return p.layer }

// Choose makes Grid the pixels of a layer on a page, or of the nearest that there is.
func (p *Picture) Choose(layer, page int) {
	p.layer, p.page = max(0, min(layer, len(p.layers)-1)), max(0, min(page, len(p.pages)-1))
	p.Grid = p.canvas(p.pages[p.page].cels[p.layer])
}

// Linked reports whether the chosen layer has the same cel on another page, which painting changes too.
func (p *Picture) Linked() bool {
	for i, other := range p.pages {
		if i != p.page && other.cels[p.layer].canvas == p.Grid {
			return true
		}
	}
	return false
}

func (p *Picture) canvas(c *cel) *grid.Grid {
	if c.canvas == nil {
		c.canvas = grid.New(grid.NewBlock(p.size.X, p.size.Y, p.Blank()), p.track)
	}
	return c.canvas
}

// cels returns every cel, once.
func (p *Picture) cels() (cels []*cel) {
	seen := map[*cel]bool{}
	for _, page := range p.pages {
		for _, c := range page.cels {
			if !seen[c] {
				seen[c], cels = true, append(cels, c)
			}
		}
	}
	return cels
}

// grids returns the pixels of every cel that has any.
func (p *Picture) grids() (grids []*grid.Grid) {
	for _, c := range p.cels() {
		grids = append(grids, c.canvas, c.beyond)
	}
	return slices.DeleteFunc(grids, func(g *grid.Grid) bool { return g == nil })
}

// whole returns a copy of all a cel's pixels, with those outside the canvas, and where they are.
func (p *Picture) whole(c *cel) (grid.Block, image.Rectangle) {
	canvas := p.canvas(c)
	if c.beyond == nil {
		return canvas.Clone(), canvas.Bounds()
	}
	r := c.beyond.Bounds().Add(c.corner).Union(canvas.Bounds())
	all := c.beyond.Crop(r.Sub(c.corner), p.Blank())
	all.Put(canvas.Block, r.Min.Mul(-1))
	return all, r
}

// newCel returns a cel, for a canvas of a size, of pixels that lie at r. It owns them.
func (p *Picture) newCel(pixels grid.Block, r image.Rectangle, size image.Point, origin *aseprite.Cel) *cel {
	c, canvas := &cel{origin: origin}, image.Rectangle{Max: size}
	if !r.In(canvas) && !pixels.Used(p.Blank()).Add(r.Min).In(canvas) {
		c.beyond, c.corner = grid.New(pixels, p.track), r.Min
	}
	if r != canvas {
		pixels = pixels.Crop(canvas.Sub(r.Min), p.Blank())
	}
	c.canvas = grid.New(pixels, p.track)
	return c
}

// movedOrigin returns a moved copy of the cel's origin. Cels with the same origin are saved as linked, and one with the copy isn't.
func (c *cel) movedOrigin(by image.Point) *aseprite.Cel {
	if c.origin == nil {
		return nil
	}
	moved := *c.origin
	moved.At = moved.At.Add(by)
	return &moved
}

// restructure changes the structure as one edit, and chooses a layer of the new one.
func (p *Picture) restructure(next structure, layer int) {
	swap := func() {
		chosen := p.layer
		p.structure, next = next, p.structure
		p.Choose(layer, p.page)
		layer = chosen
	}
	swap()
	p.track.Record(swap)
}

// withCels returns the structure with each page's cels changed. change gets a copy of the list.
func (s structure) withCels(change func(cels []*cel) []*cel) structure {
	s.pages = slices.Clone(s.pages)
	for i := range s.pages {
		s.pages[i].cels = change(slices.Clone(s.pages[i].cels))
	}
	return s
}

// SetLayer changes a layer's name or look.
func (p *Picture) SetLayer(index int, change func(*Layer)) {
	next, old := p.structure, p.layers[index]
	next.layers = slices.Clone(p.layers)
	l := &next.layers[index]
	change(l)
	if l.Name != old.Name || l.Hidden != old.Hidden || l.Locked != old.Locked || l.Opacity != old.Opacity {
		p.restructure(next, p.layer)
	}
}

// FreeLayerName returns a name that no layer has.
func (p *Picture) FreeLayerName() string {
	for n := len(p.layers) + 1; ; n++ {
		if name := fmt.Sprint("Layer ", n); !slices.ContainsFunc(p.layers, func(l Layer) bool { return l.Name == name }) {
			return name
		}
	}
}

// AddLayer puts an empty layer in front of the chosen one of a Layered picture, and chooses it.
func (p *Picture) AddLayer(name string) error {
	if err := checkRoom(p.size, len(p.layers)+1, len(p.pages)); err != nil {
		return err
	}
	at := p.layer + 1
	next := p.withCels(func(cels []*cel) []*cel { return slices.Insert(cels, at, &cel{}) })
	next.layers = slices.Insert(slices.Clone(p.layers), at, Layer{Name: name, Opacity: 255})
	p.restructure(next, at)
	return nil
}

// DeleteLayer removes the chosen layer, unless it is the only one.
func (p *Picture) DeleteLayer() {
	if at := p.layer; len(p.layers) > 1 {
		next := p.withCels(func(cels []*cel) []*cel { return slices.Delete(cels, at, at+1) })
		next.layers = slices.Delete(slices.Clone(p.layers), at, at+1)
		p.restructure(next, at-1)
	}
}

// Moved returns a copy of a list in which one item has gone to another index.
func Moved[T any](list []T, from, to int) []T {
	return slices.Insert(slices.Delete(slices.Clone(list), from, from+1), to, list[from])
}

// MoveLayer gives the chosen layer another index.
func (p *Picture) MoveLayer(to int) error {
	from := p.layer
	switch {
	case to == from:
	case p.layers[min(from, to)].Background:
		return errors.New("a background layer stays at the back")
	default:
		next := p.withCels(func(cels []*cel) []*cel { return Moved(cels, from, to) })
		next.layers = Moved(p.layers, from, to)
		p.restructure(next, to)
	}
	return nil
}

// redraw gives the picture another size, and each cel that has pixels those that change returns for it.
func (p *Picture) redraw(size, shift image.Point, change func(*cel) *cel) {
	changed := map[*cel]*cel{}
	next := p.withCels(func(cels []*cel) []*cel {
		for i, c := range cels {
			if changed[c] == nil && c.canvas == nil {
				changed[c] = &cel{}
			} else if changed[c] == nil {
				changed[c] = change(c)
			}
			cels[i] = changed[c]
		}
		return cels
	})
	next.size, next.shift = size, p.shift.Add(shift)
	p.restructure(next, p.layer)
}

// Resize changes the size and keeps the top left corner.
func (p *Picture) Resize(w, h int) { p.place(image.Pt(w, h), image.Point{}) }

// place changes the size, and puts the old top left corner at a point.
func (p *Picture) place(size, corner image.Point) {
	if size == p.size && corner == (image.Point{}) {
		return
	}
	var blank uint32
	seen := image.Rectangle{Max: size}.Sub(corner)
	if !seen.In(p.Bounds()) { // Blank may add a colour to the palette, so it is called only if there is new room
		blank = p.Blank()
	}
	p.redraw(size, corner, func(c *cel) *cel {
		if c.beyond != nil {
			pixels, r := p.whole(c)
			return p.newCel(pixels, r.Add(corner), size, c.movedOrigin(corner))
		}
		return &cel{canvas: grid.New(c.canvas.Crop(seen, blank), p.track), origin: c.movedOrigin(corner)}
	})
}

// Rotate turns every layer and page a quarter turn clockwise, with the canvas.
func (p *Picture) Rotate() {
	size := image.Pt(p.H, p.W)
	p.redraw(size, image.Point{}, func(c *cel) *cel {
		pixels, r := p.whole(c)
		return p.newCel(pixels.Turned(grid.Clockwise), image.Rect(size.X-r.Max.Y, r.Min.X, size.X-r.Min.Y, r.Max.X), size, c.origin)
	})
}

// CheckSize refuses a size at which the layers and pages would take too much memory.
func (p *Picture) CheckSize(size image.Point) error {
	return checkRoom(size, len(p.layers), len(p.pages))
}
