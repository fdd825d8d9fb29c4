package mapeditor

import (
	"image"
	"slices"

	"vole/cart/level"
	"vole/machine"
	"vole/tools/asset/tiled"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// An unfinishedPath is a path that is being drawn. It becomes the chosen object with its second point.
type unfinishedPath struct {
	begun  bool
	first  image.Point // on the map
	object tilemap.Object
}

// snapPoint returns the nearest corner, middle or side's middle of a cell, unless Ctrl is down.
func (e *Editor) snapPoint(u *ui.UI, p image.Point) image.Point {
	if u.Control() {
		return p
	}
	r := e.cellRect(e.cellOf(p))
	if e.square() {
		half := image.Pt(max(1, r.Dx()/2), max(1, r.Dy()/2))
		return r.Min.Add(times(over(p.Sub(r.Min).Add(half.Div(2)), half), half))
	}
	corners := e.cornersIn(r)
	distance := func(q image.Point) int { return (q.X-p.X)*(q.X-p.X) + (q.Y-p.Y)*(q.Y-p.Y) }
	return slices.MinFunc(append(corners[:], middleOf(r)), func(a, b image.Point) int { return distance(a) - distance(b) })
}

// cornerAt returns a pixel of the map as one of an object's corners.
func (e *Editor) cornerAt(o *tiled.DraftObject, p image.Point) tiled.Vector {
	return e.draft.Along(turned(tilemap.VectorOf(p.Sub(anchorOf(o))), -o.Rotation))
}

// near reports whether the pointer is on the handle at a point of the screen.
func near(u *ui.UI, p image.Point) bool { return u.Pointer.In(handleAt(p).Inset(-2)) }

// middles returns the middle of each of a path's sides on the screen. A side too short for a handle has none.
func middles(o *tiled.DraftObject, corners []image.Point) map[int]image.Point {
	found := map[int]image.Point{}
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		if long := around([]image.Point{from, to}).Size(); (i+1 < len(corners) || o.Drawn == level.Polygon) && max(long.X, long.Y) >= 20 {
			found[i] = from.Add(to).Div(2)
		}
	}
	return found
}

// grabPoint starts a drag of the chosen path's point under the pointer, or of a new one in the middle
// of a side. The right button removes the point. It reports whether the pointer was on either.
func (e *Editor) grabPoint(u *ui.UI, g ui.Gesture) bool {
	o := e.chosen()
	if !isPath(o) {
		return false
	}
	corners, closed := e.screenOutline(o), o.Drawn == level.Polygon
	at := slices.IndexFunc(corners, func(p image.Point) bool { return near(u, p) })
	s := stroke{object: *o, point: at + 1, live: true}
	if at >= 0 && g.Button == machine.RightClick {
		if len(corners) <= 2 || closed && len(corners) == 3 {
			u.Refuse("A path needs two points, and a polygon three. Delete removes all of it.")
		} else if e.editable(u) {
			u.Did = "Remove a point"
			e.object.SetCorners(slices.Delete(slices.Clone(o.Corners), at, at+1), closed)
		}
		e.stroke = stroke{}
		return true
	}
	sides := middles(o, corners)
	for side := range corners {
		if middle, has := sides[side]; has && s.point == 0 && near(u, middle) {
			s.point, s.object.Corners = side+2, slices.Insert(slices.Clone(o.Corners), side+1, e.cornerAt(o, e.view.At(middle)))
		}
	}
	if s.point == 0 || g.Button != machine.Click {
		return false
	}
	s.live = e.editable(u)
	if s.live && at < 0 {
		u.Did = "Add a point"
		e.object.SetCorners(s.object.Corners, closed)
	}
	e.stroke = s
	return true
}

// dragPoint moves the point that grabPoint took.
func (e *Editor) dragPoint(u *ui.UI) {
	o := &e.stroke.object
	corners := slices.Clone(o.Corners)
	corners[e.stroke.point-1] = e.cornerAt(o, e.snapPoint(u, e.view.At(u.Pointer)))
	if len(corners) == len(o.Points) {
		u.Did = "Move a point"
	}
	e.object.SetCorners(corners, o.Drawn == level.Polygon)
}

// drawingPath returns the unfinished path, or nil if it has only its first point or there is none.
// It ends the path if undoing has removed or closed it.
func (e *Editor) drawingPath() *tiled.DraftObject {
	if e.path.object.Node == nil {
		return nil
	}
	o := e.chosen()
	if e.object != e.path.object || !isPath(o) || o.Drawn != level.Polyline {
		e.path = unfinishedPath{}
		return nil
	}
	return o
}

// pressPath is a press with the path tool: it adds a point to the unfinished path, ends that, or starts one.
func (e *Editor) pressPath(u *ui.UI, g ui.Gesture) {
	o, at := e.drawingPath(), e.snapPoint(u, e.view.At(u.Pointer))
	if !e.path.begun && e.grabPoint(u, g) {
		return
	}
	e.stroke = stroke{}
	switch {
	case g.Button != machine.Click:
		e.path = unfinishedPath{}
	case !e.objectLayerReady(u):
	case !e.path.begun:
		e.path, e.object = unfinishedPath{begun: true, first: at}, tilemap.Object{}
	case o == nil && at == e.path.first:
	case o == nil:
		u.Did = "New path"
		e.place(e.level.AddObject(e.layer, image.Rectangle{}, 0), e.path.first)
		e.object.SetCorners([]tiled.Vector{{}, e.draft.Along(tilemap.VectorOf(at.Sub(e.path.first)))}, false)
		e.path.object = e.object
	case near(u, e.screenOutline(o)[0]) && len(o.Corners) > 2:
		u.Did, e.path = "Close the path", unfinishedPath{}
		e.object.SetCorners(o.Corners, true)
	case at == outlineOf(o)[len(o.Points)-1]:
		e.path = unfinishedPath{}
	default:
		u.Did = "Add a point"
		e.object.SetCorners(append(slices.Clone(o.Corners), e.cornerAt(o, at)), false)
	}
}

func (e *Editor) drawPathHandles(u *ui.UI, o *tiled.DraftObject) {
	corners := e.screenOutline(o)
	if !e.path.begun {
		for _, middle := range middles(o, corners) {
			u.Fill(handleAt(middle), ui.Line)
			u.Fill(handleAt(middle).Pad(1, 1), ui.Bright)
		}
	}
	for _, p := range corners {
		color := ui.Accent
		if near(u, p) {
			color = ui.Bright
		}
		drawHandle(u, p, color)
	}
}

// drawPathCursor shows where the next point would go, and the line to it.
func (e *Editor) drawPathCursor(u *ui.UI, at image.Point) {
	if e.path.begun {
		last := e.path.first
		if o := e.drawingPath(); o != nil {
			last = outlineOf(o)[len(o.Points)-1]
		}
		drawLine(u, []image.Point{e.view.Screen(last), e.view.Screen(at)}, ui.Bright)
		drawHandle(u, e.view.Screen(last), ui.Accent)
	}
	u.Frame(handleAt(e.view.Screen(at)), ui.Bright)
}
