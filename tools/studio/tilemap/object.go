package tilemap

import (
	"image"
	"math"
	"strconv"
	"strings"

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

// Cell returns the tile that the object shows, or 0.
func (o Object) Cell() uint32 { return uint32(o.Float("gid", 0)) }

// Position returns the object's anchor: a shape's top left corner, and usually a tile's bottom left.
func (o Object) Position() image.Point { return point(o.Node, "x", "y") }

// Size returns the object's width and height.
func (o Object) Size() image.Point { return point(o.Node, "width", "height") }

// Move moves the object, and keeps any fraction of a pixel that it had.
func (o Object) Move(by image.Point) { o.add("x", by.X); o.add("y", by.Y) }

// Grow moves the object's right and bottom sides.
func (o Object) Grow(by image.Point) {
	o.add("width", by.X)
	o.add("height", by.Y)
	if o.Cell() != 0 {
		o.add("y", by.Y)
	}
}

func (o Object) add(attribute string, by int) {
	if by != 0 {
		o.SetNumber(attribute, math.Round((o.Float(attribute, 0)+float64(by))*1e6)/1e6)
	}
}

// Points returns the corners of a polygon or polyline, from the object's position. A polygon's first comes again last.
func (o Object) Points() []image.Point {
	polygon := o.Element("polygon")
	var points []image.Point
	for pair := range strings.FieldsSeq(polygon.Get("points") + o.Element("polyline").Get("points")) {
		xText, yText, _ := strings.Cut(pair, ",")
		x, _ := strconv.ParseFloat(xText, 32)
		y, _ := strconv.ParseFloat(yText, 32)
		points = append(points, image.Pt(int(int32(x)), int(int32(y))))
	}
	if polygon != nil && len(points) > 0 {
		points = append(points, points[0])
	}
	return points
}

// classAttribute is "type", except in the files of Tiled 1.9.
func (o Object) classAttribute() string {
	if o.Has("class") {
		return "class"
	}
	return "type"
}

// Class returns what kind of thing the object is.
func (o Object) Class() string { return o.Get(o.classAttribute()) }

// SetClass changes the class.
func (o Object) SetClass(class string) { o.setText(o.classAttribute(), class) }

// SetName changes the name.
func (o Object) SetName(name string) { o.setText("name", name) }

func (o Object) setText(attribute, text string) {
	if text == "" && !o.Has("template") {
		o.Unset(attribute)
	} else {
		o.Set(attribute, text)
	}
}

// Property is a named value on an object or a tile.
type Property struct{ *xmltree.Node }

// Properties returns those of an element.
func Properties(owner *xmltree.Node) []Property {
	var properties []Property
	for _, n := range owner.Element("properties").Elements("property") {
		properties = append(properties, Property{n})
	}
	return properties
}

// Name returns the property's name.
func (p Property) Name() string { return p.Get("name") }

// Simple reports whether the value is one line of text, and not a class, a list or several lines.
func (p Property) Simple() bool { return p.Has("value") }

// Delete removes the property, and its list if that leaves it empty.
func (p Property) Delete() {
	list := p.Parent()
	p.Remove()
	if list.Empty() {
		list.Remove()
	}
}

// SetProperty gives an element a property. A new one is a bool, an int or a
// float if the value reads as one; an old one keeps its type while the value suits it.
func SetProperty(owner *xmltree.Node, d *xmltree.Document, name, value string) {
	kind := ""
	if _, err := strconv.ParseInt(value, 10, 32); err == nil {
		kind = "int"
	} else if _, err := strconv.ParseFloat(value, 64); err == nil && strings.Trim(value, "+-.0123456789") == "" {
		kind = "float"
	} else if value == "true" || value == "false" {
		kind = "bool"
	}
	for _, p := range Properties(owner) {
		if p.Name() != name {
			continue
		}
		old := p.Get("type")
		checked := old == "int" || old == "float" || old == "bool" || old == "object"
		if suits := old == kind || kind == "int" && old != "bool"; checked && !suits {
			p.Unset("propertytype")
			if kind == "" {
				p.Unset("type")
			} else {
				p.Set("type", kind)
			}
		}
		p.Set("value", value)
		return
	}
	list := owner.Element("properties")
	if list == nil {
		list = d.New("properties")
		owner.Insert(list, append(owner.Elements(""), nil)[0])
	}
	if kind == "" {
		list.Add("property", "name", name, "value", value)
	} else {
		list.Add("property", "name", name, "type", kind, "value", value)
	}
}
