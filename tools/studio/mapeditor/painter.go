package mapeditor

import (
	"image"
	"math"
	"sync"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/tiled"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// A painter paints a map's layers on a scene.
type painter struct {
	*scene   // from begin until finish
	draft    *tiled.Draft
	tick     int  // of the console, for animations
	animated bool // a tile with an animation has been painted

	lookOf  func(gid uint32) look
	subject string // what lookOf shows; while that and the draft stay the same, so do the looks
	// Caches of lookOf's results, by a hash of the global id. The averages have their own, which is small enough for the CPU's cache.
	looks    [keptLooks]*look
	averages [keptLooks]struct {
		gid   uint32
		color asset.Color
	}
}

const keptLooks = 1 << 13

func hash(gid uint32) uint32 { return (gid + gid>>28*1021) % keptLooks }

// begin starts a picture of a part of the map, in which cells look as lookOf says.
func (p *painter) begin(draft *tiled.Draft, area image.Rectangle, step int, subject string, lookOf func(gid uint32) look) {
	p.scene = scenes.Get().(*scene)
	p.reset(area, step)
	if draft != p.draft || subject != p.subject {
		clear(p.looks[:])
		clear(p.averages[:])
	}
	p.draft, p.subject, p.lookOf, p.animated = draft, subject, lookOf, false
}

// finish shows the picture, as scene.show does, and lets go of it.
func (p *painter) finish(art ui.Art, at func(image.Point) image.Point, overlay bool) {
	p.show(art, at, overlay)
	scenes.Put(p.scene)
	p.scene = nil
}

// scenes lets all the open maps share the memory for a screenful of pixels.
var scenes = sync.Pool{New: func() any { return new(scene) }}

func (p *painter) look(gid uint32) *look {
	known := &p.looks[hash(gid)]
	if *known == nil || (*known).gid != gid || (*known).animated && (*known).tick != p.tick {
		l := p.lookOf(gid)
		l.gid, l.tick, *known = gid, p.tick, &l
	}
	p.animated = p.animated || (*known).animated
	return *known
}

// average returns the colour that stands for a cell from afar, where nothing is animated.
func (p *painter) average(gid uint32) asset.Color {
	known := &p.averages[hash(gid)]
	if known.gid != gid {
		known.gid, known.color = gid, p.lookOf(gid).average
	}
	return known.color
}

// paintCells paints a layer of tiles, which stick out of their cells by up to reach pixels.
func (p *painter) paintCells(layer *asset.Layer, cells grid.Block, reach int, with *ink) {
	spec, origin := layer.Spec(), image.Pt(layer.X, layer.Y)
	if cells.W != spec.Columns || cells.H != spec.Rows {
		return
	}
	paint := func(gid uint32, corner image.Point) {
		if l := p.look(gid); l.picture != nil {
			p.draw(l.picture, l.flip, corner.Add(origin).Add(l.corner), with)
		}
	}
	near, size := p.area.Sub(origin).Inset(-reach), image.Pt(spec.TileWidth, spec.TileHeight)
	switch side := min(size.X, size.Y); {
	case spec.Layout != gfx.Orthogonal && p.step > side:
		p.paintSlantedFromAfar(&spec, origin, cells, with)
	case spec.Layout != gfx.Orthogonal:
		for i := range layer.Touched(near) {
			if gid := cells.Cells[i]; gid != 0 {
				paint(gid, boxOf(spec.Box(i%cells.W, i/cells.W)).Min)
			}
		}
	case p.step > 1 && 4*p.step > side:
		p.paintFromAfar(size, origin, cells, with)
	default:
		seen := image.Rectangle{Min: over(near.Min, size), Max: over(near.Max, size).Add(image.Pt(1, 1))}.Intersect(cells.Bounds())
		for at := range grid.Points(seen) {
			if layer.Order&asset.FlipX != 0 {
				at.X = seen.Min.X + seen.Max.X - 1 - at.X
			}
			if layer.Order&asset.FlipY != 0 {
				at.Y = seen.Min.Y + seen.Max.Y - 1 - at.Y
			}
			if gid := cells.Cells[at.Y*cells.W+at.X]; gid != 0 {
				paint(gid, times(at, size))
			}
		}
	}
}

// paintFromAfar paints square tiles that are too small to see, as a colour each.
func (p *painter) paintFromAfar(size, origin image.Point, cells grid.Block, with *ink) {
	r := p.covered(image.Rectangle{Max: times(cells.Bounds().Size(), size)}.Add(origin))
	columns := make([]int, r.Dx())
	for i := range columns {
		columns[i] = (p.at(r.Min.X+i, 0).X - origin.X) / size.X
	}
	// A colour that stands for a whole tile needn't be mixed to the last bit as a build does it, which is slow.
	plain, faded, opacity := with.tint == asset.Untinted, with.blends && with.tint|asset.Opaque == asset.Untinted, uint32(with.tint>>24)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, line := cells.Row((p.at(0, y).Y-origin.Y)/size.Y), y*p.size.X+r.Min.X
		pixels, planes := p.pixels[line:][:len(columns)], p.planes[line:][:len(columns)]
		for i, column := range columns {
			gid := row[column]
			known := &p.averages[hash(gid)]
			if known.gid != gid {
				p.average(gid)
			}
			switch c := known.color; {
			case c == 0:
			case plain && (c >= asset.Opaque || pixels[i] == 0 && !with.blends):
				pixels[i], planes[i] = c, with.plane
			case faded && c&pixels[i] >= asset.Opaque && planes[i] == with.plane:
				pixels[i] = asset.Color(ui.Blend(picture.Color(c), picture.Color(pixels[i]), opacity))
			default:
				p.put(line+i, c, with)
			}
		}
	}
}

// paintSlantedFromAfar is paintFromAfar for diamonds and hexagons, where there are more of them than pixels.
func (p *painter) paintSlantedFromAfar(spec *gfx.LayerSpec, origin image.Point, cells grid.Block, with *ink) {
	for i := range p.pixels {
		at := p.at(i%p.size.X, i/p.size.X).Sub(origin)
		if c := p.average(cells.At(image.Pt(spec.CellAt(at.X, at.Y)))); c != 0 {
			p.put(i, c, with)
		}
	}
}

// paintImage paints an image layer, and its repeats.
func (p *painter) paintImage(layer *asset.Layer) {
	origin, size := image.Pt(layer.X, layer.Y), layer.Image.Bounds().Size()
	area := image.Rectangle{Max: size}.Add(origin)
	if layer.RepeatX {
		area.Min.X, area.Max.X = p.area.Min.X, p.area.Max.X
	}
	if layer.RepeatY {
		area.Min.Y, area.Max.Y = p.area.Min.Y, p.area.Max.Y
	}
	r := p.covered(area)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		first := p.at(r.Min.X, y).Sub(origin)
		row, column := layer.Image.Pixels[grid.Mod(first.Y, size.Y)*size.X:], grid.Mod(first.X, size.X)
		for i := y*p.size.X + r.Min.X; i < y*p.size.X+r.Max.X; i++ {
			if c := row[column]; c.Shows() {
				p.pixels[i], p.planes[i] = c|asset.Opaque, 0
			}
			column += p.step
			if column >= size.X {
				column %= size.X
			}
		}
	}
}

// paintObject paints a tile object: stretched to its size, flipped, and turned about its pivot.
func (p *painter) paintObject(o *tiled.DraftObject) {
	r := p.covered(around(outlineOf(o)).Inset(-1))
	if r.Empty() || o.Width <= 0 || o.Height <= 0 {
		return
	}
	m := o.Image
	if m == p.draft.Tiles[o.Number].Image { // a tinted tile isn't animated
		m = frameAt(p.draft.World, o.Number, p.tick)
		p.animated = p.animated || len(p.draft.Tiles[o.Number].Frames) > 0
	}
	sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
	scaleX, scaleY := float64(m.Width)/float64(o.Width), float64(m.Height)/float64(o.Height)
	for at := range grid.Points(r) {
		from := p.at(at.X, at.Y).Sub(anchorOf(o))
		x, y := float64(from.X)+0.5, float64(from.Y)+0.5
		across, down := (x*cos+y*sin+float64(o.PivotX))*scaleX, (y*cos-x*sin+float64(o.PivotY))*scaleY
		if across < 0 || down < 0 || across >= float64(m.Width) || down >= float64(m.Height) {
			continue
		}
		column, row := int(across), int(down)
		if o.FlipX {
			column = m.Width - 1 - column
		}
		if o.FlipY {
			row = m.Height - 1 - row
		}
		if c := m.Pixels[row*m.Width+column]; c.Shows() {
			p.pixels[at.Y*p.size.X+at.X] = c | asset.Opaque
		}
	}
}
