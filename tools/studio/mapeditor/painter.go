package mapeditor

import (
	"image"
	"math"
	"slices"
	"sync"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/tiled"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// missing is the colour of a cell whose tile no tileset has.
const missing asset.Color = 0xffff00ff

// A painter paints a map's layers on a scene.
type painter struct {
	*scene   // from begin until finish
	draft    *tiled.Draft
	tick     int  // of the console, for animations
	animated bool // a tile with an animation has been painted

	lookOf  func(gid uint32) look
	subject string // what lookOf shows; while that and the draft stay the same, so do the looks
	// The latest that lookOf has given, by a hash of the global id. The averages are apart, to be close together in memory.
	looks    [keptLooks]*look
	averages [keptLooks]struct {
		gid   uint32
		color asset.Color
	}
}

const keptLooks = 1 << 13

func hash(gid uint32) uint32 { return (gid + gid>>28*1021) % keptLooks }

// A look is what is painted for a cell.
type look struct {
	gid     uint32
	picture *asset.Image // or nil for nothing
	flip    asset.Flip
	corner  image.Point // of the picture, from the cell's
	average asset.Color // stands for it from afar

	animated bool
	tick     int // at which it looks so
}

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

// scenes spares each open map a screenful of memory.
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

// frameAt returns the picture that a tile shows at a tick of the console.
func frameAt(world *asset.World, tile, tick int) *asset.Image {
	frames := world.Tiles[tile].Frames
	if len(frames) == 0 {
		return world.Tiles[tile].Image
	}
	durations := make([]asset.Duration, len(frames))
	for i, frame := range frames {
		durations[i] = frame.Duration
	}
	ticks, length := asset.Ticks(durations), 0
	for _, count := range ticks {
		length += count
	}
	tick %= length
	for i, count := range ticks {
		tick -= count
		if tick < 0 {
			return world.Tiles[frames[i].Tile].Image
		}
	}
	return world.Tiles[tile].Image
}

// tileLook is how a cell looks in the game.
func (p *painter) tileLook(gid uint32) look {
	own := image.Rectangle{Max: boxOf(p.draft.Cells.Box(0, 0)).Size()}
	cell, known := p.draft.Cell(gid)
	switch {
	case gid&tilemap.TileBits == 0:
		return look{}
	case !known:
		size := image.Pt(min(own.Dx(), 64), min(own.Dy(), 64))
		return look{picture: &asset.Image{Width: size.X, Height: size.Y, Pixels: slices.Repeat([]asset.Color{missing}, size.X*size.Y)}, average: missing}
	}
	// Every frame of an animation stands on the bottom left corner of the tile's own picture.
	tile, m, place := &p.draft.Tiles[cell.Tile()], frameAt(p.draft.World, cell.Tile(), p.tick), p.draft.PlaceIn(cell, own)
	size, _, _, _ := cell.Flip().Walk(m.Width, m.Height)
	return look{picture: m, flip: cell.Flip(), corner: image.Pt(place.Min.X, place.Max.Y-size.Y), average: average(tile.Image), animated: len(tile.Frames) > 0}
}

func boxOf(b gfx.Box) image.Rectangle { return image.Rect(b.X, b.Y, b.X+b.W, b.Y+b.H) }

// average returns the colour that a picture has from afar.
func average(m *asset.Image) asset.Color {
	var red, green, blue, count int
	for i := range 9 {
		if c := m.Pixels[m.Height*(1+i/3*2)/6*m.Width+m.Width*(1+i%3*2)/6]; c.Shows() {
			r, g, b, _ := c.Channels()
			red, green, blue, count = red+r, green+g, blue+b, count+1
		}
	}
	if count == 0 {
		return 0
	}
	return asset.RGBA(uint8(red/count), uint8(green/count), uint8(blue/count), 255)
}

// reachOf returns how many pixels the map's tiles can stick out of their cells, up to a limit.
func reachOf(draft *tiled.Draft) (reach int) {
	cell := min(draft.Cells.TileWidth, draft.Cells.TileHeight)
	if draft.Cells.Layout > gfx.Isometric { // a hexagon that is turned grows
		cell /= 2
	}
	for i := range draft.Tiles {
		if t := &draft.Tiles[i]; t.Image != nil {
			reach = max(reach, max(t.Image.Width, t.Image.Height, cell)-cell+max(t.Offset.X, -t.Offset.X, t.Offset.Y, -t.Offset.Y))
		}
	}
	return min(reach, 64*max(1, cell))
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
	if m == p.draft.Tiles[o.Number].Image { // a tinted one stands still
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

// shows reports whether a layer is painted. One that only cart.toml hides or omits shows while it is being edited.
func (e *Editor) shows(l tilemap.Layer) bool {
	return !e.drafted(l).Hidden || l.Shown && l.Node == e.layer.Node
}

// paintMap paints a part of the map as the game has it.
func (e *Editor) paintMap(p *painter, area image.Rectangle, step int) {
	p.begin(e.draft, area, step, "", p.tileLook)
	var planes [][2]float64 // the parallax of each
	pictures := false       // an image layer has been painted
	for _, l := range e.layers {
		switch layer := e.drafted(l); {
		case !e.shows(l):
		case l.Cells != nil:
			parallax := [2]float64{layer.ParallaxX, layer.ParallaxY}
			with := ink{tint: layer.Tint, blends: layer.Tint != asset.Untinted || slices.Contains(planes, parallax), mixed: new([mixtures]mixture)}
			if !slices.Contains(planes, parallax) {
				planes = append(planes, parallax)
			}
			with.plane = uint8(slices.Index(planes, parallax) + 1)
			if background := e.draft.Level.Background; layer.Tint < asset.Opaque && background >= asset.Opaque && len(planes) == 1 && !pictures {
				with.background = background
			}
			p.paintCells(layer.Layer, l.Cells.Block, e.reach, &with)
		case layer.Image != nil:
			p.paintImage(layer.Layer)
			pictures = true
		default:
			e.paintObjects(p, layer.Objects)
		}
	}
}

// paintObjects paints tile objects. Another object whose class is the name of a picture
// gets that picture's first frame, standing on its bottom edge or on its first point.
func (e *Editor) paintObjects(p *painter, objects []tiled.DraftObject) {
	near := p.area.Inset(-256)
	for i := range objects {
		switch o := &objects[i]; {
		case o.Hidden:
		case o.Image != nil:
			p.paintObject(o)
		case o.Class != "" && image.Pt(o.X, o.Y).In(near):
			if m := e.likeness(o.Class); m != nil {
				foot := image.Pt(o.X+o.Width/2, o.Y+o.Height)
				if isPath(o) {
					foot = onMap(o, image.Point(o.Points[0]))
				}
				p.draw(m, 0, foot.Sub(image.Pt(m.Width/2, m.Height)), &plainInk)
			}
		}
	}
}

// seenIn returns the map's pixels that a part of the screen shows.
func seenIn(view *ui.View, clip image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: view.At(clip.Min), Max: view.At(clip.Max.Sub(image.Pt(1, 1))).Add(image.Pt(1, 1))}
}
