package mapeditor

import (
	"image"
	"math"
	"slices"

	"vole/cart/level"
	"vole/gfx"
	"vole/machine"
	"vole/tools/asset/tiled"
	"vole/tools/studio/grid"
	"vole/tools/studio/library"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// objectLayerReady reports whether objects can be changed, and says why not. A map without a layer for them gets one.
func (e *Editor) objectLayerReady(u *ui.UI) bool {
	if !slices.ContainsFunc(e.layers, func(l tilemap.Layer) bool { return l.Kind == tilemap.Objects }) {
		e.addLayer(tilemap.Objects, "Objects")
		e.library.History.Commit("New layer")
	}
	return e.editable(u)
}

// moveObject moves the chosen object by some pixels.
func (e *Editor) moveObject(by image.Point) { e.object.Move(e.draft.Along(tilemap.VectorOf(by))) }

// place chooses an object, and moves it so that the game has its top left corner at a pixel.
// Where that corner is depends on its layer, its template and its tileset, so it asks the importer.
func (e *Editor) place(o tilemap.Object, corner image.Point) {
	e.object = o
	e.refresh()
	if o := e.chosen(); o != nil {
		e.moveObject(corner.Sub(onMap(o, image.Point{})))
	}
}

// snapStep returns a drag between two pixels in whole cells, unless Ctrl is down.
func (e *Editor) snapStep(u *ui.UI, from, to image.Point) image.Point {
	if u.Control() {
		return to.Sub(from)
	}
	first := e.cellRect(e.cellOf(from))
	return e.cellRect(e.cellOf(middleOf(first).Add(to.Sub(from)))).Min.Sub(first.Min)
}

// dragObject follows a press with the object tool or the path tool.
func (e *Editor) dragObject(u *ui.UI, g ui.Gesture) {
	s, at := &e.stroke, e.view.At(u.Pointer)
	switch travel := u.Pointer.Sub(g.Start); {
	case !g.Moved:
		return
	case g.Began && e.tool == pathTool:
		e.pressPath(u, g)
		return
	case g.Began:
		e.pressObject(u, g, at)
		return
	case !s.live || !s.dragged && max(travel.X, -travel.X, travel.Y, -travel.Y) < 3:
		return
	}
	s.dragged = true
	e.library.History.Rollback()
	switch {
	case s.point > 0:
		e.dragPoint(u)
	case s.growing:
		u.Did = "Resize the object"
		e.grow(u, e.snapStep(u, s.start, at))
	case s.moving:
		u.Did = "Move the object"
		e.moveObject(e.snapStep(u, s.start, at))
	default:
		e.addBox(u, s.start, at)
	}
}

func (e *Editor) pressObject(u *ui.UI, g ui.Gesture, at image.Point) {
	if e.grabPoint(u, g) {
		return
	}
	e.stroke = stroke{start: at, live: g.Button == machine.Click && e.objectLayerReady(u)}
	s := &e.stroke
	if !s.live {
		return
	}
	if corner, has := growCorner(e.draft, e.chosen()); has && near(u, e.view.Screen(corner)) {
		s.growing, s.object = true, *e.chosen()
		return
	}
	e.object, u.Did = tilemap.Object{}, "New object"
	if o := e.objectAt(u.Pointer); o != nil {
		e.object, s.moving = tilemap.Object{Node: tilemap.NodeOf(o.Element)}, true
	}
	cell := e.cellRect(e.cellOf(at))
	if u.Control() {
		cell = image.Rectangle{Min: at, Max: at}
	}
	gid := e.stamp.Cells[0] &^ tilemap.FlipDiagonal
	if tile := int(gid & tilemap.TileBits); u.Shift() && e.draft.Has(tile) {
		picture := e.draft.Tiles[tile].Image.Bounds()
		e.place(e.level.AddObject(e.layer, picture, gid), image.Pt(cell.Min.X, cell.Max.Y-picture.Dy()))
		s.live = false
	} else if g.Double && !s.moving {
		e.place(e.level.AddObject(e.layer, image.Rectangle{}, 0), middleOf(cell))
		s.live = false
	}
}

// addBox adds a rectangle over the cells between two pixels. On an isometric map it lies flat.
func (e *Editor) addBox(u *ui.UI, from, to image.Point) {
	r := e.cellRect(e.cellOf(from)).Union(e.cellRect(e.cellOf(to))).Sub(e.origin())
	if side := e.tileSize().Y; e.draft.Cells.Layout == gfx.Isometric {
		cells := grid.Span(e.cellOf(from), e.cellOf(to))
		r = image.Rectangle{Min: cells.Min.Mul(side), Max: cells.Max.Mul(side)}
	} else if u.Control() {
		r = grid.Span(from, to).Sub(e.origin())
	}
	e.object = e.level.AddObject(e.layer, r, 0)
}

// grow moves the far corner of the object that is being dragged, and keeps the opposite one where it is.
func (e *Editor) grow(u *ui.UI, by image.Point) {
	o, least := &e.stroke.object, tilemap.VectorOf(e.tileSize())
	change := turned(tilemap.VectorOf(by), -o.Rotation)
	if o.Shape != o.Drawn { // it lies flat on an isometric map
		change, least.X = e.draft.Along(change), least.Y
	}
	if u.Control() {
		least = tiled.Vector{X: 1, Y: 1}
	}
	size := tiled.Vector{X: max(o.Size.X+math.Round(change.X), min(o.Size.X, least.X)), Y: max(o.Size.Y+math.Round(change.Y), min(o.Size.Y, least.Y))}
	if size == o.Size {
		return
	}
	e.object.SetSize(size)
	if o.Image != nil {
		e.place(e.object, onMap(o, image.Point{}))
	}
}

// turnObject flips the chosen tile object, or turns any object a quarter.
func (e *Editor) turnObject(u *ui.UI, o *tiled.DraftObject, turn grid.Turn) {
	switch {
	case !e.editable(u):
	case turn == grid.Clockwise:
		e.rotateObject(o, math.Mod(o.Rotation+90, 360))
	case isPath(o):
		// It is mirrored within its own box, along the map's axes.
		corners := slices.Clone(o.Corners)
		coordinate := func(p *tiled.Vector) *float64 { return [...]*float64{grid.FlipX: &p.X, grid.FlipY: &p.Y}[turn] }
		low, high := math.Inf(1), math.Inf(-1)
		for i := range corners {
			low, high = min(low, *coordinate(&corners[i])), max(high, *coordinate(&corners[i]))
		}
		for i := range corners {
			*coordinate(&corners[i]) = low + high - *coordinate(&corners[i])
		}
		e.object.SetCorners(corners, o.Drawn == level.Polygon)
	case o.Image != nil:
		// The object now names its tile itself, so the map needs the tileset that only its template had.
		for _, set := range e.draft.Sets {
			if set.Element == nil && o.Number >= set.First && o.Number < set.First+set.Count {
				e.level.AddTileset(library.From(e.file.Path, e.reading.Locate(set.Path)), uint32(set.First))
			}
		}
		e.object.SetCell(tilemap.Turned(grid.Solid(o.GID), turn).Cells[0])
	}
}

// rotateObject turns the chosen object to an angle, and keeps its middle where it is.
func (e *Editor) rotateObject(o *tiled.DraftObject, degrees float64) {
	before := middleOf(around(outlineOf(o)))
	e.object.SetRotation(degrees)
	e.refresh()
	if o := e.chosen(); o != nil {
		e.moveObject(before.Sub(middleOf(around(outlineOf(o)))))
	}
}
