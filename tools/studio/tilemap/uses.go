package tilemap

import (
	"slices"
	"strconv"

	"vole/tools/studio/xmltree"
)

// Use is a map's use of a tileset.
type Use struct {
	Node     *xmltree.Node
	First    uint32   // the global id of the tileset's tile 0
	Source   string   // the tileset's file, from the map's folder, or ""
	Embedded *Tileset // if Source is ""
}

// Uses returns the map's tilesets, by rising first id.
func (m *Map) Uses() []Use {
	var uses []Use
	for _, n := range m.Root.Elements("tileset") {
		use := Use{Node: n, First: uint32(n.Int("firstgid")), Source: n.Get("source")}
		if use.Source == "" {
			if m.embedded[n] == nil {
				m.embedded[n] = &Tileset{n, m.Document}
			}
			use.Embedded = m.embedded[n]
		}
		uses = append(uses, use)
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return int(a.First) - int(b.First) })
	return uses
}

// AddTileset makes the map use another tileset file, from the global id first on.
func (m *Map) AddTileset(source string, first uint32) {
	var before *xmltree.Node
	if layers := m.Layers(); len(layers) > 0 {
		before = layers[0].Node
	}
	m.Root.Insert(m.New("tileset", "firstgid", strconv.Itoa(int(first)), "source", source), before)
}

// A Usage is how much of a map shows the tiles of one tileset.
type Usage struct {
	Cells, Objects int
	Layers         []string // their names
}

// holds returns a test for the global ids that belong to one of the map's <tileset> elements.
func (m *Map) holds(tileset *xmltree.Node) func(cell uint32) bool {
	first, end := uint32(max(1, tileset.Int("firstgid"))), TileBits+1
	for _, use := range m.Uses() {
		if use.First > first {
			end = min(end, use.First)
		}
	}
	return func(cell uint32) bool { return cell&TileBits-first < end-first }
}

// Usage counts what RemoveTileset would erase. An object that gets its tile from a template isn't among it.
func (m *Map) Usage(tileset *xmltree.Node) (usage Usage) {
	holds := m.holds(tileset)
	for _, layer := range m.Layers() {
		before := usage.Cells + usage.Objects
		if layer.Cells != nil {
			for _, cell := range layer.Cells.Cells {
				if holds(cell) {
					usage.Cells++
				}
			}
		}
		for _, o := range layer.Objects() {
			if holds(o.ownCell()) {
				usage.Objects++
			}
		}
		if usage.Cells+usage.Objects > before {
			usage.Layers = append(usage.Layers, layer.Name())
		}
	}
	return usage
}

// RemoveTileset takes a <tileset> out of the map, with the cells and objects that show its tiles. Other tiles keep their numbers.
func (m *Map) RemoveTileset(tileset *xmltree.Node) {
	holds := m.holds(tileset)
	for _, layer := range m.Layers() {
		if layer.Cells != nil {
			layer.Cells.Renumber(func(cell uint32) uint32 {
				if holds(cell) {
					return 0
				}
				return cell
			})
		}
		for _, o := range slices.Backward(layer.Objects()) {
			if holds(o.ownCell()) {
				o.Remove()
			}
		}
	}
	tileset.Remove()
}

// MakeRoom gives the tileset that starts at the global id first room for count
// tiles. If the next starts too soon, the later tilesets and their tiles are numbered afresh.
func (m *Map) MakeRoom(first uint32, count int) {
	uses := m.Uses()
	i := slices.IndexFunc(uses, func(use Use) bool { return use.First > first })
	if i < 0 || uses[i].First >= first+uint32(count) {
		return
	}
	next := uses[i].First
	moved := func(cell uint32) uint32 {
		if cell&TileBits < next {
			return cell
		}
		return cell + first + uint32(count) - next
	}
	for _, n := range m.Root.Elements("tileset") {
		n.SetNumber("firstgid", float64(moved(uint32(n.Int("firstgid")))))
	}
	for _, layer := range m.Layers() {
		if layer.Cells != nil {
			layer.Cells.Renumber(moved)
		}
		for _, o := range layer.Objects() {
			if o.ownCell() != 0 {
				o.SetCell(moved(o.ownCell()))
			}
		}
	}
}
