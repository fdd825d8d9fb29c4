package tilemap

import (
	"image"
	"slices"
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
	kind := t.Set.Get("type")
	return !(kind == CornerSet && place%2 == 0 || kind == EdgeSet && place%2 == 1)
}

// Marks returns those of each tile that has any.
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
	if t.Set.Remove(); sets.Empty() {
		sets.Remove()
	}
	return true
}

// Brush paints one terrain.
type Brush struct {
	color   uint8
	corners bool
	used    []int // places of Marks
	marks   map[uint32]Marks
	tiles   []uint32 // the keys of marks, in order
	lone    uint32   // the tile for a cell without neighbours, or 0
	chance  map[uint32]float64
	best    map[wish][]uint32
}

// A wish is what a cell's tile should be like.
type wish struct {
	marks  Marks
	inside bool
}

// Brush returns the terrain's brush, for a map in which its tileset starts at the global id first.
func (t Terrain) Brush(first uint32) *Brush {
	b := &Brush{
		color: t.Color, corners: t.Set.Get("type") == CornerSet,
		marks: map[uint32]Marks{}, chance: map[uint32]float64{}, best: map[wish][]uint32{},
	}
	for place := range Directions {
		if t.Uses(place) {
			b.used = append(b.used, place)
		}
	}
	for tile, marks := range t.Marks() {
		b.marks[first+uint32(tile)] = marks
	}
	if tile := int(t.Node.Float("tile", -1)); tile >= 0 && !b.corners && b.marks[first+uint32(tile)] == (Marks{}) {
		b.lone = first + uint32(tile)
		b.marks[b.lone] = Marks{}
	}
	for tile := range b.marks {
		b.tiles, b.chance[tile] = append(b.tiles, tile), 1
	}
	slices.Sort(b.tiles)
	for _, n := range t.tileset.Elements("tile") {
		b.chance[first+uint32(n.Int("id"))] = max(1e-9, n.Float("probability", 1))
	}
	return b
}

// holds reports whether a cell is part of the terrain.
func (b *Brush) holds(cell uint32) bool {
	marks := b.marks[cell&TileBits]
	return slices.Contains(marks[:], b.color) || b.lone != 0 && cell&TileBits == b.lone
}

// Paint adds the cell at p to the terrain or, with erase, takes it out, and mends the cells around it.
func (b *Brush) Paint(g *grid.Grid, p image.Point, erase bool) {
	if !p.In(g.Area()) || len(b.tiles) == 0 {
		return
	}
	if b.corners {
		b.paintCorners(g, p, erase)
		return
	}
	// Beyond the map the terrain goes on, so ground that reaches a side has no border there.
	inside := func(q image.Point) bool {
		if q == p {
			return !erase
		}
		return !q.In(g.Bounds()) || b.holds(g.At(q))
	}
	for _, step := range append(Directions[:], image.Point{}) {
		q := p.Add(step)
		if !q.In(g.Bounds()) || !inside(q) && (q != p || !b.holds(g.At(q))) {
			continue
		}
		w := wish{b.marks[g.At(q)&TileBits], inside(q)}
		for _, place := range b.used {
			way := Directions[place]
			if w.inside && inside(q.Add(way)) && inside(q.Add(image.Pt(way.X, 0))) && inside(q.Add(image.Pt(0, way.Y))) {
				w.marks[place] = b.color
			} else if w.marks[place] == b.color {
				w.marks[place] = 0
			}
		}
		b.place(g, q, w)
	}
}

func (b *Brush) paintCorners(g *grid.Grid, p image.Point, erase bool) {
	for _, step := range append(Directions[:], image.Point{}) {
		q := p.Add(step)
		before := b.marks[g.At(q)&TileBits]
		w := wish{marks: before}
		for _, place := range b.used {
			// In half cells from p's centre, p's own corners are 1 away in x and in y.
			if corner := step.Mul(2).Add(Directions[place]); corner.In(image.Rect(-1, -1, 2, 2)) {
				if !erase {
					w.marks[place] = b.color
				} else if w.marks[place] == b.color {
					w.marks[place] = 0
				}
			}
		}
		if w.inside = slices.Contains(w.marks[:], b.color); w.marks != before {
			b.place(g, q, w)
		}
	}
}

// place gives a cell a tile that suits w. Equally good ones are chosen by
// their chances and the cell's position, and one that is there already stays.
func (b *Brush) place(g *grid.Grid, p image.Point, w wish) {
	best := b.choose(w)
	if len(best) == 0 {
		g.Set(p, 0)
		return
	}
	if slices.Contains(best, g.At(p)) {
		return
	}
	total := 0.0
	for _, tile := range best {
		total += b.chance[tile]
	}
	hash := (uint32(p.X)*0x9E3779B1 ^ uint32(p.Y)*0x85EBCA6B) * 0xC2B2AE35
	left := total * float64((hash^hash>>15)&0xFFFF) / 0x10000
	for i, tile := range best {
		if left -= b.chance[tile]; left < 0 || i == len(best)-1 {
			g.Set(p, tile)
			return
		}
	}
}

func (b *Brush) choose(w wish) []uint32 {
	best, known := b.best[w]
	if known || !w.inside && w.marks == (Marks{}) && !b.hasGround() {
		return best
	}
	least := 1 << 30
	for _, tile := range b.tiles {
		if b.holds(tile) != w.inside {
			continue
		}
		cost := 0
		for _, place := range b.used {
			// An edge shows more than a corner, and the top edge, which is walked on, most of all.
			switch has, wants := b.marks[tile][place], w.marks[place]; {
			case (has == b.color) != (wants == b.color):
				cost += [...]int{130, 20, 100, 20, 100, 20, 100, 20}[place]
			case has != wants:
				cost++
			}
		}
		if cost < least {
			best, least = nil, cost
		}
		if cost == least {
			best = append(best, tile)
		}
	}
	b.best[w] = best
	return best
}

// hasGround reports whether the terrain always borders on another, never on an empty cell.
func (b *Brush) hasGround() bool {
	for _, tile := range b.tiles {
		if b.holds(tile) && slices.ContainsFunc(b.used, func(place int) bool { return b.marks[tile][place] == 0 }) {
			return false
		}
	}
	return true
}
