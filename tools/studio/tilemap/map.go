package tilemap

import (
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"vole/gfx"
	"vole/tools/asset/tiled"
	"vole/tools/studio/history"
	"vole/tools/studio/xmltree"
)

// MaxSize is the most cells that the studio gives a map's side.
const MaxSize = 4096

// maxCells bounds the memory that a file can claim, over all its layers.
const maxCells = 16 << 20

// LimitError says why a valid file can't be edited without loss.
type LimitError string

func (e LimitError) Error() string { return string(e) }

// Map is a .tmx file.
type Map struct {
	*xmltree.Document
	track    *history.Track
	cells    map[*xmltree.Node]*cells // by <data> element
	embedded map[*xmltree.Node]*Tileset
}

// Open reads a map. Its edits are recorded on track.
func Open(data []byte, track *history.Track) (*Map, error) {
	document, err := xmltree.Parse(data, track)
	if err != nil {
		return nil, err
	}
	m := &Map{document, track, map[*xmltree.Node]*cells{}, map[*xmltree.Node]*Tileset{}}
	size, tile := m.Size(), m.TileSize()
	switch {
	case m.Root.Name != "map":
		return nil, errors.New("it is not a Tiled map")
	case !slices.Contains([]string{"orthogonal", "isometric", "staggered", "hexagonal"}, m.Root.Get("orientation")):
		return nil, LimitError("the studio edits orthogonal, isometric, staggered and hexagonal maps, so edit this one in Tiled")
	case m.Root.Int("infinite") != 0:
		return nil, LimitError("it is an infinite map, and the studio writes maps of a fixed size")
	case min(size.X, size.Y, tile.X, tile.Y) < 1 || max(size.X, size.Y) > maxCells || max(tile.X, tile.Y) > MaxSize:
		return nil, fmt.Errorf("it claims %dx%d cells of %dx%d pixels", size.X, size.Y, tile.X, tile.Y)
	}
	for _, use := range m.Uses() {
		if extension := strings.ToLower(path.Ext(use.Source)); extension == ".json" || extension == ".tsj" {
			return nil, LimitError("its tileset " + use.Source + " is in JSON, and the studio writes XML")
		}
	}
	total := 0
	for _, layer := range m.Layers() {
		if layer.Kind != Tiles {
			continue
		}
		total += size.X * size.Y
		if total > maxCells {
			return nil, fmt.Errorf("it has more than the %d million cells that the studio opens", maxCells>>20)
		}
		if layer.Int("width") != size.X || layer.Int("height") != size.Y || layer.Element("data") == nil {
			return nil, LimitError(fmt.Sprintf("its layer %q doesn't have the size of the map", layer.Name()))
		}
		if err := m.readCells(layer.Element("data")); err != nil {
			return nil, fmt.Errorf("layer %q: %w", layer.Name(), err)
		}
	}
	return m, nil
}

// Blank returns a new map, with a layer of tiles and one of objects, that uses the tileset file source.
func Blank(size, tile image.Point, source string) []byte {
	text := fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%d" tileheight="%d" infinite="0" nextlayerid="1" nextobjectid="1">
 <tileset firstgid="1" source="%s"/>
</map>
`, size.X, size.Y, tile.X, tile.Y, xmltree.Escape(source))
	m, err := Open([]byte(text), new(history.History).NewTrack())
	if err != nil {
		return []byte(text)
	}
	m.AddLayer(Tiles, "Ground", nil)
	m.AddLayer(Objects, "Objects", nil)
	return m.Snapshot()()
}

// Size returns the number of columns and rows.
func (m *Map) Size() image.Point { return image.Pt(m.Root.Int("width"), m.Root.Int("height")) }

// TileSize returns the size of a cell in pixels.
func (m *Map) TileSize() image.Point {
	return image.Pt(m.Root.Int("tilewidth"), m.Root.Int("tileheight"))
}

// A Shift is one distance, as each kind of layer measures it.
type Shift struct{ Cells, Objects, Images image.Point }

// Resize gives the map another size, and moves what is on it. Tiles that end up outside are cut off.
func (m *Map) Resize(size image.Point, shift Shift) {
	if size == m.Size() && shift == (Shift{}) {
		return
	}
	resize := func(n *xmltree.Node) {
		n.SetNumber("width", float64(size.X))
		n.SetNumber("height", float64(size.Y))
	}
	resize(m.Root)
	for _, layer := range m.Layers() {
		switch layer.Kind {
		case Tiles:
			resize(layer.Node)
			layer.Cells.Reset(layer.Cells.Crop(image.Rectangle{Max: size}.Sub(shift.Cells), 0))
		case Image:
			add(layer.Node, "offsetx", float64(shift.Images.X))
			add(layer.Node, "offsety", float64(shift.Images.Y))
		case Objects:
			for _, object := range layer.Objects() {
				object.Move(tiled.Vector{X: float64(shift.Objects.X), Y: float64(shift.Objects.Y)})
			}
		}
	}
}

// nextID takes a fresh id for a layer or an object, by the map's counter of them.
func (m *Map) nextID(counter string, elements ...string) string {
	id := max(1, m.Root.Int(counter))
	m.Root.Walk(func(n *xmltree.Node) {
		if slices.Contains(elements, n.Name) {
			id = max(id, n.Int("id")+1)
		}
	})
	m.Root.SetNumber(counter, float64(id+1))
	return strconv.Itoa(id)
}

// References calls visit with each path that a map or a tileset names, and puts what it returns in its place.
func References(d *xmltree.Document, visit func(source string) string) {
	d.Root.Walk(func(n *xmltree.Node) {
		attribute := "source"
		switch {
		case n.Name == "object":
			attribute = "template"
		case n.Name == "property" && n.Get("type") == "file":
			attribute = "value"
		case n.Name != "image" && n.Name != "tileset":
			return
		}
		if source := n.Get(attribute); source != "" {
			n.Set(attribute, visit(source))
		}
	})
}

// CheckSize refuses a size at which even one layer wouldn't fit in the console.
func CheckSize(size image.Point) error {
	if size.X*size.Y > gfx.MapRAMCells {
		return fmt.Errorf("that is %d cells a layer, and map RAM holds %d in all", size.X*size.Y, gfx.MapRAMCells)
	}
	return nil
}
