package level

import "vole/gfx"

// Info describes one map. Positions are in pixels from the map's corner.
type Info struct {
	Name          string // the level's name in LDtk, or the file's path below assets/, without its suffix
	ID            string // LDtk's iid
	Map           gfx.Map
	X, Y          int // where the map's corner is in the editor's world
	Width, Height int
	Background    gfx.RGB
	Properties    Properties
	Layers        []Layer  // of every kind, from the back
	Objects       []Object // of every layer, from the back
	Tilesets      []Tileset
	Tiles         []Tile // those that have a class, properties or shapes, in order
}

// A Layer is one of the editor's layers. What its groups pass down is included.
type Layer struct {
	Name, Class          string
	Layer                gfx.Layer // in Info.Map; zero unless it has tiles or an image
	Hidden               bool
	X, Y                 int
	ParallaxX, ParallaxY float64 // 1 moves with the map, 0 stays put
	RepeatX, RepeatY     bool
	Sprite               gfx.Sprite // of an image layer
	Grid                 Grid       // of an IntGrid layer
	Properties           Properties
}

// A Grid holds a number for each cell of an LDtk IntGrid layer. 0 is empty.
type Grid struct {
	Columns, Rows int
	CellSize      int        // in pixels
	Values        []uint16   // row by row
	Names         Properties // the Number of each value that has a Name
}

// At returns the value of a cell, or 0 outside the grid.
func (g Grid) At(column, row int) int {
	if column < 0 || row < 0 || column >= g.Columns || row >= g.Rows {
		return 0
	}
	return int(g.Values[row*g.Columns+column])
}

// An Object is a Tiled object or an LDtk entity.
type Object struct {
	ID                 int
	Name, Class, Layer string
	Shape              Shape
	// X and Y are the top left corner, before rotation, whatever the editor anchors it by.
	// For a polygon or a polyline they are where its Points count from.
	X, Y, Width, Height int
	PivotX, PivotY      int     // the editor's anchor, from X and Y
	Rotation            float64 // about the pivot, in degrees clockwise
	Hidden              bool
	Tile                gfx.Tile // of a tile object
	FlipX, FlipY        bool
	Sprite              gfx.Sprite // the picture of a tile object or an entity
	Points              []Point
	Text                string
	Tags                []string
	Properties          Properties
}

// A Point is a corner of a polygon or a polyline.
type Point struct{ X, Y int }

// Shape is the form of an object.
type Shape uint8

// The shapes.
const (
	Rectangle Shape = iota
	Spot            // a point
	Ellipse
	Capsule
	Polygon
	Polyline
	Text
)

// A Tileset is a run of tiles.
type Tileset struct {
	Name  string
	First gfx.Tile // the tile whose ID in the editor is 0
	Count int
}

// A Tile is what a tileset says of one of its tiles.
type Tile struct {
	Tile       gfx.Tile
	Class      string
	Properties Properties
	Shapes     []Object // its collision shapes, from its top left corner
}

// FindLayer returns the first layer of a name, and whether there is one.
func (i *Info) FindLayer(name string) (Layer, bool) {
	return find(i.Layers, name, func(l *Layer) (string, bool) { return l.Name, true })
}

// Layer returns the named layer of Map, or the zero Layer.
func (i *Info) Layer(name string) gfx.Layer {
	layer, _ := find(i.Layers, name, func(l *Layer) (string, bool) { return l.Name, l.Layer != 0 })
	return layer.Layer
}

// Grid returns the named IntGrid layer's values, or an empty grid.
func (i *Info) Grid(name string) Grid {
	layer, _ := find(i.Layers, name, func(l *Layer) (string, bool) { return l.Name, l.Grid.Columns > 0 })
	return layer.Grid
}

// FindObject returns the first object with a name or, failing that, of such a class, and whether there is one.
func (i *Info) FindObject(name string) (Object, bool) {
	named, hasName := find(i.Objects, name, func(o *Object) (string, bool) { return o.Name, true })
	if hasName && named.Name == name {
		return named, true
	}
	// A class that is spelt exactly comes before a name in another letter case.
	classed, hasClass := find(i.Objects, name, func(o *Object) (string, bool) { return o.Class, true })
	if hasName && classed.Class != name {
		return named, true
	}
	return classed, hasClass
}

// Object returns the object with an ID, such as a property refers to, and whether there is one.
func (i *Info) Object(id int) (Object, bool) {
	for _, object := range i.Objects {
		if object.ID == id {
			return object, true
		}
	}
	return Object{}, false
}

// TileIn returns the tile that has an ID in the named tileset, or the empty tile.
func (i *Info) TileIn(tileset string, id int) gfx.Tile {
	set, found := find(i.Tilesets, tileset, func(set *Tileset) (string, bool) { return set.Name, id >= 0 && id < set.Count })
	if !found {
		return 0
	}
	return set.First + gfx.Tile(id)
}

// Tile returns what the tileset says of a tile, which for most is nothing.
func (i *Info) Tile(tile gfx.Tile) Tile {
	tile = tile.Unflipped()
	low, high := 0, len(i.Tiles)
	for low < high {
		if middle := (low + high) / 2; i.Tiles[middle].Tile < tile {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low < len(i.Tiles) && i.Tiles[low].Tile == tile {
		return i.Tiles[low]
	}
	return Tile{Tile: tile}
}
