package tilemap

import (
	"image"
	"strconv"
	"strings"

	"vole/tools/studio/grid"
	"vole/tools/studio/xmltree"
)

// Marks is the terrain colour at eight places of a tile, clockwise from its top
// edge: edges are even and corners odd. Colours count from 1, and 0 is none.
type Marks [8]uint8

// Directions holds the way to the neighbour at each place of Marks.
var Directions = [8]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// The types of terrain set, by which places they use.
const (
	CornerSet = "corner"
	EdgeSet   = "edge"
	MixedSet  = "mixed"
)

// Terrain is one colour of a terrain set.
type Terrain struct {
	Set, Node *xmltree.Node // <wangset> and <wangcolor>
	Color     uint8
	tileset   *Tileset
}

// Terrains returns all the tileset's terrains.
func (t *Tileset) Terrains() []Terrain {
	var terrains []Terrain
	for _, set := range t.Element("wangsets").Elements("wangset") {
		for i, color := range set.Elements("wangcolor") {
			if i < 254 {
				terrains = append(terrains, Terrain{set, color, uint8(i + 1), t})
			}
		}
	}
	return terrains
}

// Name returns the terrain's name, or else its set's.
func (t Terrain) Name() string {
	if name := t.Node.Get("name"); name != "" {
		return name
	}
	return t.Set.Get("name")
}

// Uses reports whether the terrain's set uses a place of Marks.
func (t Terrain) Uses(place int) bool {
	return t.Set.Get("type") != [...]string{CornerSet, EdgeSet}[place%2]
}

// Marks returns the marks of each tile that has any, by its id.
func (t Terrain) Marks() map[int]Marks {
	all := map[int]Marks{}
	for _, n := range t.Set.Elements("wangtile") {
		var marks Marks
		for i, text := range strings.SplitN(n.Get("wangid"), ",", len(marks)) {
			color, _ := strconv.ParseUint(strings.TrimSpace(text), 10, 8)
			marks[i] = uint8(color)
		}
		all[n.Int("tileid")] = marks
	}
	return all
}

// SetMarks changes a tile's marks.
func (t Terrain) SetMarks(tile int, marks Marks) {
	var texts []string
	for _, color := range marks {
		texts = append(texts, strconv.Itoa(int(color)))
	}
	var before *xmltree.Node
	for _, n := range t.Set.Elements("wangtile") {
		switch id := n.Int("tileid"); {
		case id == tile && marks == Marks{}:
			n.Remove()
			return
		case id == tile:
			n.Set("wangid", strings.Join(texts, ","))
			return
		case id > tile && before == nil:
			before = n
		}
	}
	if marks != (Marks{}) {
		t.Set.Insert(t.tileset.Document.New("wangtile", "tileid", strconv.Itoa(tile), "wangid", strings.Join(texts, ",")), before)
	}
}

// AddTerrain adds a terrain, in a set of its own of the given type. If tiles
// is 3×3 or 4×4 they are marked too. The 3×3 is a patch of the terrain with its
// edges and corners; a 4×4 has a pillar to the right of that, a ledge below it
// and a lone block in the last corner.
func (t *Tileset) AddTerrain(name, kind string, tiles grid.Block) Terrain {
	sets := t.Element("wangsets")
	if sets == nil {
		sets = t.Add("wangsets")
	}
	set := sets.Add("wangset", "name", name, "type", kind, "tile", "-1")
	terrain := Terrain{set, set.Add("wangcolor", "name", name, "color", "#3db34f", "tile", "-1", "probability", "1"), 1, t}
	if tiles.W != tiles.H || tiles.W != 3 && tiles.W != 4 {
		return terrain
	}
	for i, tile := range tiles.Cells {
		at := image.Pt(i%tiles.W, i/tiles.W)
		var marks Marks
		for place, direction := range Directions {
			next := at.Add(direction)
			if terrain.Uses(place) && next.In(tiles.Bounds()) && next.Div(3) == at.Div(3) {
				marks[place] = 1
			}
		}
		terrain.SetMarks(int(tile), marks)
	}
	if tiles.W == 4 {
		terrain.Node.SetNumber("tile", float64(tiles.Cells[15]))
	}
	return terrain
}

// Delete removes a terrain that is alone in its set. One of several is left to Tiled.
func (t Terrain) Delete() bool {
	if len(t.Set.Elements("wangcolor")) > 1 {
		return false
	}
	sets := t.Set.Parent()
	t.Set.Remove()
	if sets.Empty() {
		sets.Remove()
	}
	return true
}

// Admit gives a tile marks and a probability of 0. The brush then joins the ground to it, and never paints it.
func (t Terrain) Admit(id int, marks Marks) {
	t.SetMarks(id, marks)
	t.tileset.editTiles([]int{id}, true, func(tile *xmltree.Node) { tile.Set("probability", "0") })
}
