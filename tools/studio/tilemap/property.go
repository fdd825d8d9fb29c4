package tilemap

import (
	"strconv"
	"strings"

	"vole/tools/studio/xmltree"
)

// Property is a named value on an object or a tile.
type Property struct{ *xmltree.Node }

// Properties returns an element's own properties.
func Properties(owner *xmltree.Node) []Property {
	var properties []Property
	for _, n := range owner.Element("properties").Elements("property") {
		properties = append(properties, Property{n})
	}
	return properties
}

// FindProperty returns an element's own property of a name, whose Node is nil if there is none.
func FindProperty(owner *xmltree.Node, name string) Property {
	for _, p := range Properties(owner) {
		if p.Name() == name {
			return p
		}
	}
	return Property{}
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
	if p := FindProperty(owner, name); p.Node != nil {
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
