package mapeditor

import (
	"cmp"
	"image"
	"math"

	"vole/cart/level"
	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/tiled"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// anchorOf returns the pixel of the map that an object turns about.
func anchorOf(o *tiled.DraftObject) image.Point { return image.Pt(o.X+o.PivotX, o.Y+o.PivotY) }

// turned returns a distance rotated clockwise.
func turned(p tiled.Vector, degrees float64) tiled.Vector {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return tiled.Vector{X: p.X*cos - p.Y*sin, Y: p.X*sin + p.Y*cos}
}

// onMap returns where a point of an object is, given from its X and Y before it is rotated.
func onMap(o *tiled.DraftObject, p image.Point) image.Point {
	if o.Rotation == 0 {
		return p.Add(image.Pt(o.X, o.Y))
	}
	from := turned(tilemap.VectorOf(p.Sub(image.Pt(o.PivotX, o.PivotY))), o.Rotation)
	return anchorOf(o).Add(image.Pt(asset.Round(from.X), asset.Round(from.Y)))
}

// outlineOf returns the corners of an object on the map. An ellipse gets many.
func outlineOf(o *tiled.DraftObject) []image.Point {
	corners := make([]image.Point, 0, 4)
	switch {
	case len(o.Points) > 0:
		for _, p := range o.Points {
			corners = append(corners, image.Point(p))
		}
	case o.Shape == level.Ellipse:
		const sides = 32
		for i := range sides {
			sin, cos := math.Sincos(float64(i) * 2 * math.Pi / sides)
			corners = append(corners, image.Pt(asset.Round((1+cos)*float64(o.Width)/2), asset.Round((1+sin)*float64(o.Height)/2)))
		}
	default:
		corners = append(corners, image.Point{}, image.Pt(o.Width, 0), image.Pt(o.Width, o.Height), image.Pt(0, o.Height))
	}
	for i, p := range corners {
		corners[i] = onMap(o, p)
	}
	return corners
}

// around returns the rectangle that has some corners on or inside its sides.
func around(corners []image.Point) image.Rectangle {
	r := image.Rectangle{Min: corners[0], Max: corners[0]}
	for _, p := range corners {
		r = image.Rect(min(r.Min.X, p.X), min(r.Min.Y, p.Y), max(r.Max.X, p.X), max(r.Max.Y, p.Y))
	}
	return r
}

// screenOutline returns the corners of an object on the screen.
func (e *Editor) screenOutline(o *tiled.DraftObject) []image.Point {
	corners := outlineOf(o)
	for i, p := range corners {
		corners[i] = e.view.Screen(p)
	}
	return corners
}

// clickable returns the box around some corners on the screen, made large enough to click.
func clickable(corners []image.Point) ui.Box {
	b := ui.Box{Rectangle: around(corners)}
	return b.Centered(max(b.Dx(), 7), max(b.Dy(), 7))
}

// isPath reports whether an object has points of its own to edit.
func isPath(o *tiled.DraftObject) bool { return o != nil && len(o.Corners) > 0 && o.Image == nil }

// growCorner returns the corner by which an object is resized, on the map, or false if it has none.
func growCorner(draft *tiled.Draft, o *tiled.DraftObject) (image.Point, bool) {
	switch {
	case o == nil || isPath(o) || o.Size == tiled.Vector{}:
		return image.Point{}, false
	case o.Shape != o.Drawn: // it lies flat on an isometric map
		far := draft.Pixels(o.Size)
		return onMap(o, image.Pt(o.PivotX+asset.Round(far.X), o.PivotY+asset.Round(far.Y))), true
	}
	return onMap(o, image.Pt(o.Width, o.Height)), true
}

// objectAt returns the smallest of the current layer's objects under a point of the screen, or nil. A path is only its line.
func (e *Editor) objectAt(p image.Point) (found *tiled.DraftObject) {
	least, objects := math.MaxInt, e.drafted(e.layer).Objects
	for i := range objects {
		corners := e.screenOutline(&objects[i])
		b := clickable(corners)
		hit, area := p.In(b.Rectangle), b.Dx()*b.Dy()
		if objects[i].Shape == level.Polyline {
			hit, area = onLine(corners, p), 100
		}
		if hit && area <= least {
			found, least = &objects[i], area
		}
	}
	return found
}

// onLine reports whether a point is within a few pixels of the line through some corners.
func onLine(corners []image.Point, p image.Point) bool {
	for i, to := range corners {
		from := corners[max(0, i-1)]
		line, own := tilemap.VectorOf(to.Sub(from)), tilemap.VectorOf(p.Sub(from))
		share := max(0, min(1, (own.X*line.X+own.Y*line.Y)/max(1, line.X*line.X+line.Y*line.Y)))
		if math.Hypot(own.X-share*line.X, own.Y-share*line.Y) <= 4 {
			return true
		}
	}
	return false
}

func (e *Editor) drawObjects(u *ui.UI) {
	for _, layer := range e.layers {
		if !e.shows(layer) {
			continue
		}
		current, objects := layer.Node == e.layer.Node, e.drafted(layer).Objects
		for i := range objects {
			o := &objects[i]
			corners := e.screenOutline(o)
			b, chosen := clickable(corners), tilemap.NodeOf(o.Element) == e.object.Node
			if !b.Overlaps(e.view.Box.Rectangle) {
				continue
			}
			color := gfx.Silver
			if chosen {
				color = ui.Accent
			} else if current {
				color = gfx.Cyan
			}
			if o.Image == nil || o.Hidden || current {
				drawOutline(u, o, corners, color)
			}
			// At the map's own size, an object that has a picture and no name needs no label.
			scale := e.view.Scaled(1)
			labelled := scale > 1 || scale == 1 && (o.Name != "" || o.Image == nil && e.likeness(o.Class) == nil)
			if chosen || current && (labelled || u.Pointer.In(b.Rectangle)) {
				u.Tag(b.Min.Sub(image.Pt(0, 2)), cmp.Or(o.Name, o.Class), color)
			}
		}
	}
	if o := e.chosen(); isPath(o) {
		e.drawPathHandles(u, o)
	} else if corner, has := growCorner(e.draft, o); has {
		drawHandle(u, e.view.Screen(corner), ui.Accent)
	}
}

func drawOutline(u *ui.UI, o *tiled.DraftObject, corners []image.Point, color gfx.Color) {
	b := clickable(corners)
	switch {
	case len(o.Points) == 0 && o.Width == 0 && o.Height == 0:
		u.Round(b, ui.Line)
		u.Round(b.Pad(1, 1), color)
	case len(o.Points) == 0 && o.Shape != level.Ellipse && o.Rotation == 0:
		u.Frame(b, color)
	case o.Shape == level.Polyline:
		drawLine(u, corners, color)
		if last := len(corners) - 1; last > 0 {
			drawArrowhead(u, corners[last-1], corners[last], color)
		}
	default:
		drawLine(u, append(corners, corners[0]), color)
	}
}

// drawLine joins some points of the screen, with a shadow so that the line shows on any artwork.
func drawLine(u *ui.UI, corners []image.Point, color gfx.Color) {
	for _, shift := range [...]image.Point{{1, 1}, {}} {
		for i := 1; i < len(corners); i++ {
			c := color
			if shift != (image.Point{}) {
				c = ui.Line
			}
			u.Segment(corners[i-1].Add(shift), corners[i].Add(shift), c)
		}
	}
}

// drawArrowhead shows which way a path goes, at its end.
func drawArrowhead(u *ui.UI, from, to image.Point, color gfx.Color) {
	back := tilemap.VectorOf(from.Sub(to))
	length := math.Hypot(back.X, back.Y)
	if length < 16 {
		return
	}
	barb := func(degrees float64) image.Point {
		p := turned(back, degrees)
		return to.Add(image.Pt(asset.Round(p.X*9/length), asset.Round(p.Y*9/length)))
	}
	drawLine(u, []image.Point{barb(-28), to, barb(28)}, color)
}
