package tilemap

import (
	"slices"

	"vole/tools/asset/tiled"
	"vole/tools/studio/xmltree"
)

type element struct{ *xmltree.Node }

// Element returns an element as the importer reads it.
func Element(n *xmltree.Node) tiled.Element { return element{n} }

// NodeOf is the reverse of Element. It gives nil for nil.
func NodeOf(e tiled.Element) *xmltree.Node {
	own, _ := e.(element)
	return own.Node
}

// Children returns the child elements that have one of some names.
func (e element) Children(names ...string) []tiled.Element {
	var children []tiled.Element
	for _, child := range e.Elements("") {
		if slices.Contains(names, child.Name) {
			children = append(children, element{child})
		}
	}
	return children
}
