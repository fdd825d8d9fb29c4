package tilemap

import (
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"vole/tools/asset"
	"vole/tools/asset/tiled"
	"vole/tools/studio/xmltree"
)

// editTiles makes the same edit to the <tile> element of each of some tiles. One that has none gets one
// if create is set, and is otherwise passed over. An element that is left saying nothing is removed.
func (t *Tileset) editTiles(ids []int, create bool, edit func(tile *xmltree.Node)) {
	described := t.Elements("tile")
	byID := make(map[int]*xmltree.Node, len(described))
	for _, n := range described {
		byID[n.Int("id")] = n
	}
	// Tiled lists tiles by id, ahead of the terrain sets.
	described = append(described, t.Element("wangsets"))
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	if !create { // elements are quickest to remove from the end
		slices.Reverse(ids)
	}
	var made *xmltree.Node // a new element that has had the edit, which is quicker to copy than to make again
	for _, id := range ids {
		tile := byID[id]
		if tile == nil && !create {
			continue
		}
		if tile == nil {
			for len(described) > 1 && (described[0].Parent() == nil || described[0].Int("id") < id) {
				described = described[1:]
			}
			tile = t.Document.New("tile", "id", strconv.Itoa(id))
			if made != nil && made.Attributes() == 1 && !made.Empty() {
				tile.CopyChildren(made)
				t.Insert(tile, described[0])
				continue
			}
			t.Insert(tile, described[0])
			made = tile
		}
		edit(tile)
		if tile.Empty() && tile.Attributes() == 1 {
			tile.Remove()
		}
	}
}

// SetFlag gives a flag to some tiles, or takes it from them. If a tile's class already does that, the tile's own property is
// removed; otherwise the tile gets a bool property. Inherited returns what a tile has from its class alone, and can be nil.
func (t *Tileset) SetFlag(ids []int, flag string, on bool, inherited func(id int) asset.Tile) {
	overruling := map[string][]int{} // by the property's name, as the class spells it
	var following []int
	for _, id := range ids {
		var class asset.Tile
		if inherited != nil {
			class = inherited(id)
		}
		if class.HasFlag(flag) == on {
			following = append(following, id)
		} else if member, found := class.Properties.Find(flag); found {
			overruling[member.Name] = append(overruling[member.Name], id)
		} else {
			overruling[flag] = append(overruling[flag], id)
		}
	}
	t.editTiles(following, false, func(tile *xmltree.Node) {
		for _, p := range Properties(tile) {
			if strings.EqualFold(p.Name(), flag) && p.Get("value") != strconv.FormatBool(on) {
				p.Delete()
			}
		}
	})
	for _, name := range slices.Sorted(maps.Keys(overruling)) {
		t.editTiles(overruling[name], true, func(tile *xmltree.Node) {
			SetProperty(tile, t.Document, name, strconv.FormatBool(on))
			for _, p := range Properties(tile) {
				if strings.EqualFold(p.Name(), flag) && p.Name() != name {
					p.Delete()
				}
			}
		})
	}
}

// A Shape is what a tile collides with, in pixels from its top left corner: a polygon if it has corners,
// and otherwise a box. The zero Shape is none, which stands for the whole cell.
type Shape struct {
	Box     image.Rectangle
	Corners []image.Point
}

// Slope returns the ground under a straight line across a cell, given its height at each side.
func Slope(cell image.Rectangle, left, right int) Shape {
	corners := []image.Point{{cell.Min.X, cell.Max.Y}, {cell.Min.X, cell.Max.Y - left}, {cell.Max.X, cell.Max.Y - right}, cell.Max}
	return Shape{Corners: slices.Compact(corners)}
}

// SetShape replaces the collision shapes of some tiles. The first keeps its name and properties.
func (t *Tileset) SetShape(ids []int, shape Shape) {
	none := shape.Corners == nil && shape.Box.Empty()
	var made *xmltree.Node // a new group, which is quicker to copy than to make again
	t.editTiles(ids, !none, func(tile *xmltree.Node) {
		group := tile.Element("objectgroup")
		if none {
			if group != nil {
				group.Remove()
			}
			return
		}
		if group == nil && made != nil {
			tile.Insert(made.Clone(), tile.Element("animation"))
			return
		}
		if group == nil {
			made = t.Document.New("objectgroup", "draworder", "index")
			group = made
			tile.Insert(group, tile.Element("animation"))
		}
		for i, other := range group.Elements("object") {
			if i > 0 {
				other.Remove()
			}
		}
		o := Object{group.Element("object")}
		if o.Node == nil {
			o.Node = group.Add("object", "id", "1")
		}
		o.setShape(shape)
	})
}

func (o Object) setShape(shape Shape) {
	for _, n := range o.Elements("") {
		if n.Name != "properties" && (n.Name != "polygon" || shape.Corners == nil) {
			n.Remove()
		}
	}
	o.Unset("rotation")
	o.SetNumber("x", float64(shape.Box.Min.X))
	o.SetNumber("y", float64(shape.Box.Min.Y))
	if shape.Corners == nil {
		o.SetSize(VectorOf(shape.Box.Size()))
		return
	}
	o.Unset("width")
	o.Unset("height")
	var corners []tiled.Vector
	for _, p := range shape.Corners {
		corners = append(corners, VectorOf(p))
	}
	o.SetCorners(corners, true)
}

// VectorOf converts a point to the importer's type.
func VectorOf(p image.Point) tiled.Vector { return tiled.Vector{X: float64(p.X), Y: float64(p.Y)} }

// A Frame is a step of a tile's animation: a tile of the same tileset, and how long it shows.
type Frame struct{ ID, Milliseconds int }

// SetFrames replaces a tile's animation. With no frames it has none.
func (t *Tileset) SetFrames(id int, frames []Frame) {
	t.editTiles([]int{id}, len(frames) > 0, func(tile *xmltree.Node) {
		animation := tile.Element("animation")
		if len(frames) == 0 {
			if animation != nil {
				animation.Remove()
			}
			return
		}
		if animation == nil {
			animation = tile.Add("animation")
		}
		nodes := animation.Elements("frame")
		for i, frame := range frames {
			if i == len(nodes) {
				nodes = append(nodes, animation.Add("frame"))
			}
			nodes[i].SetNumber("tileid", float64(frame.ID))
			nodes[i].SetNumber("duration", float64(frame.Milliseconds))
		}
		for _, spare := range nodes[len(frames):] {
			spare.Remove()
		}
	})
}
