package tilemap

import (
	"slices"
	"strconv"

	"vole/tools/studio/grid"
	"vole/tools/studio/xmltree"
)

// Kind is what a layer holds. Its value is the name of the layer's element.
type Kind string

// The kinds of layer.
const (
	Tiles   Kind = "layer"
	Objects Kind = "objectgroup"
	Image   Kind = "imagelayer"
	Group   Kind = "group"
)

var layerElements = []string{string(Tiles), string(Objects), string(Image), string(Group)}

// Layer is a layer as the list of layers has it, with the eye and the lock that its groups pass down.
type Layer struct {
	*xmltree.Node
	Kind   Kind
	Cells  *grid.Grid // of a tile layer
	Depth  int        // the number of groups around it
	Shown  bool
	Locked bool
}

// Layers returns every layer, from the back. A group comes before what it holds.
func (m *Map) Layers() []Layer {
	return m.appendLayers(nil, Layer{Node: m.Root, Depth: -1, Shown: true})
}

func (m *Map) appendLayers(layers []Layer, group Layer) []Layer {
	for _, n := range layerNodes(group.Node) {
		layer := Layer{
			Node: n, Kind: Kind(n.Name), Depth: group.Depth + 1,
			Shown:  group.Shown && n.Float("visible", 1) != 0,
			Locked: group.Locked || n.Int("locked") != 0,
		}
		if layer.Kind == Tiles {
			if c := m.cells[n.Element("data")]; c != nil {
				layer.Cells = c.Grid
			}
		}
		layers = append(layers, layer)
		if layer.Kind == Group {
			layers = m.appendLayers(layers, layer)
		}
	}
	return layers
}

func layerNodes(parent *xmltree.Node) []*xmltree.Node {
	return slices.DeleteFunc(parent.Elements(""), func(n *xmltree.Node) bool { return !slices.Contains(layerElements, n.Name) })
}

// Name returns the layer's name.
func (l Layer) Name() string { return l.Get("name") }

// Visible reports whether the layer itself is visible, whatever its groups are.
func (l Layer) Visible() bool { return l.Float("visible", 1) != 0 }

// SetVisible shows or hides the layer.
func (l Layer) SetVisible(visible bool) {
	if visible {
		l.Unset("visible")
	} else {
		l.Set("visible", "0")
	}
}

// AddLayer adds a layer of tiles or objects just over another or, if that is nil, on top.
func (m *Map) AddLayer(kind Kind, name string, over *xmltree.Node) *xmltree.Node {
	size := m.Size()
	attributes := []string{"id", m.nextID("nextlayerid", layerElements...), "name", name}
	if kind == Tiles {
		attributes = append(attributes, "width", strconv.Itoa(size.X), "height", strconv.Itoa(size.Y))
	}
	n := m.New(string(kind), attributes...)
	if over == nil {
		m.Root.Insert(n, nil)
	} else {
		over.Parent().Insert(n, neighbour(over, 1))
	}
	if kind == Tiles {
		m.cells[n.Add("data", "encoding", "csv")] = &cells{
			grid.New(grid.NewBlock(size.X, size.Y, 0), m.track),
			stored{encoding: "csv", newline: m.Newline},
		}
	}
	return n
}

// neighbour returns the layer that is step places further up in the same group, or nil.
func neighbour(n *xmltree.Node, step int) *xmltree.Node {
	siblings := layerNodes(n.Parent())
	if i := slices.Index(siblings, n) + step; i >= 0 && i < len(siblings) {
		return siblings[i]
	}
	return nil
}

// Raise moves the layer one place toward the front of its group or, with up false, the back.
func (l Layer) Raise(up bool) {
	lower, upper := neighbour(l.Node, -1), l.Node
	if up {
		lower, upper = l.Node, neighbour(l.Node, 1)
	}
	if lower != nil && upper != nil {
		upper.Remove()
		lower.Parent().Insert(upper, lower)
	}
}
