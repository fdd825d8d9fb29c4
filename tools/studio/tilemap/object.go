package tilemap

import (
	"image"
	"math"
	"strconv"
	"strings"

	"vole/tools/asset/tiled"
	"vole/tools/studio/xmltree"
)

// Object is a thing placed on an object layer.
type Object struct{ *xmltree.Node }

// Objects returns the layer's objects, in the file's order.
func (l Layer) Objects() []Object {
	var objects []Object
	for _, n := range l.Elements("object") {
		objects = append(objects, Object{n})
	}
	return objects
}

// AddObject adds a rectangle, a point if r has no size, or a tile if cell isn't 0.
func (m *Map) AddObject(layer Layer, r image.Rectangle, cell uint32) Object {
	o := Object{layer.Add("object", "id", m.nextID("nextobjectid", "object"))}
	y := r.Min.Y
	if cell != 0 {
		o.SetNumber("gid", float64(cell))
		y = r.Max.Y
	}
	o.SetNumber("x", float64(r.Min.X))
	o.SetNumber("y", float64(y))
	if r.Empty() {
		o.Add("point")
	} else {
		o.SetNumber("width", float64(r.Dx()))
		o.SetNumber("height", float64(r.Dy()))
	}
	return o
}

// Duplicate adds a copy of one of this map's objects to a layer.
func (m *Map) Duplicate(layer Layer, o Object) Object {
	clone := o.Clone()
	clone.Set("id", m.nextID("nextobjectid", "object"))
	layer.Insert(clone, nil)
	return Object{clone}
}

// ownCell returns the tile that the object itself names, or 0. Its template may name one too.
func (o Object) ownCell() uint32 { return uint32(o.Float("gid", 0)) }

// SetCell changes the object's tile, or its flips.
func (o Object) SetCell(cell uint32) { o.SetNumber("gid", float64(cell)) }

// Move moves the object along the map's axes, and keeps any fraction of a pixel that it had.
func (o Object) Move(by tiled.Vector) {
	add(o.Node, "x", by.X)
	add(o.Node, "y", by.Y)
}

// SetSize changes the object's width and height.
func (o Object) SetSize(size tiled.Vector) {
	o.SetNumber("width", tidy(size.X))
	o.SetNumber("height", tidy(size.Y))
}

// SetRotation turns the object to an angle, in degrees clockwise.
func (o Object) SetRotation(degrees float64) {
	if degrees == 0 && !o.Has("template") {
		o.Unset("rotation")
	} else {
		o.SetNumber("rotation", tidy(degrees))
	}
}

// SetCorners makes the object a polygon or, if it isn't closed, a polyline. The corners count from its position.
func (o Object) SetCorners(corners []tiled.Vector, closed bool) {
	name := "polyline"
	if closed {
		name = "polygon"
	}
	pairs := make([]string, len(corners))
	for i, p := range corners {
		pairs[i] = strconv.FormatFloat(tidy(p.X), 'f', -1, 64) + "," + strconv.FormatFloat(tidy(p.Y), 'f', -1, 64)
	}
	for _, other := range [...]string{"point", "polygon", "polyline"} {
		if n := o.Element(other); n != nil && other != name {
			n.Remove()
		}
	}
	n := o.Element(name)
	if n == nil {
		n = o.Add(name)
	}
	n.Set("points", strings.Join(pairs, " "))
}

// tidy rounds away the digits that arithmetic leaves in a fraction, and the sign of a zero.
func tidy(value float64) float64 {
	if math.Abs(value) < 1e-6 {
		return 0
	}
	return math.Round(value*1e6) / 1e6
}

func add(n *xmltree.Node, attribute string, by float64) {
	if tidy(by) != 0 {
		n.SetNumber(attribute, tidy(n.Float(attribute, 0)+by))
	}
}

// classAttribute is "type", except in the files of Tiled 1.9.
func (o Object) classAttribute() string {
	if o.Has("class") {
		return "class"
	}
	return "type"
}

// SetClass changes what kind of thing the object is. With none, it has its template's or its tile's.
func (o Object) SetClass(class string) {
	if class == "" {
		o.Unset(o.classAttribute())
	} else {
		o.Set(o.classAttribute(), class)
	}
}

// SetName changes the name. An empty one is written only where it overrules a template's.
func (o Object) SetName(name string) {
	if name == "" && !o.Has("template") {
		o.Unset("name")
	} else {
		o.Set("name", name)
	}
}
