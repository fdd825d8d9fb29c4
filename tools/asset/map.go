package asset

import (
	"fmt"
	"image"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"vole/cart/level"
	"vole/gfx"
)

// MaxCells is the most cells that one file may hold, over all its layers.
const MaxCells = 16 << 20

// MaxTiles is one more than the highest tile number that a file may use.
const MaxTiles = 1 << 18

// MaxTileSize is the widest and tallest grid cell that a file may have.
const MaxTileSize = 4096

// A World is what a map file holds: one level or, in a project, several that share their tiles.
type World struct {
	Tiles    []Tile    // by number; tile 0 is empty
	Tilesets []Tileset // in order; tiles after the last were made from others
	Levels   []*Level
	Project  bool // the format has named levels
	Notes    Notes

	cells, pixels int
}

// Has reports whether there is a tile of this number.
func (w *World) Has(tile int) bool {
	return tile < len(w.Tiles) && tile > 0 && w.Tiles[tile].Image != nil
}

// CountPixels accounts for a picture that the world is about to hold, or refuses to pass MaxPixels.
func (w *World) CountPixels(width, height int) error {
	w.pixels += width * height
	if w.pixels > MaxPixels {
		return fmt.Errorf("its pictures come to more than %d megapixels, which is all that Vole reads for a map", MaxPixels>>20)
	}
	return nil
}

// CountCells accounts for a layer that the world is about to hold, or refuses to pass MaxCells.
func (w *World) CountCells(columns, rows int) error {
	if columns < 0 || rows < 0 || columns > MaxCells || rows > MaxCells || columns*rows > MaxCells-w.cells {
		return fmt.Errorf("it claims %d×%d cells, and Vole reads up to %d million in a file; split the map", columns, rows, MaxCells>>20)
	}
	w.cells += columns * rows
	return nil
}

// A Tileset is a run of a world's tiles.
type Tileset struct {
	Name         string
	First, Count int
}

// A Tile is a picture that cells can show.
type Tile struct {
	Class      string
	Properties level.Properties
	Shapes     []level.Object
	Image      *Image      // nil where no tile has this number
	Offset     image.Point // from where it would be with its bottom left corner on its cell's
	Frames     []TileFrame
	Base       int // for a tile that was made from another, the one whose flags and data it has
}

// A TileFrame is a step of a tile's animation.
type TileFrame struct {
	Tile     int
	Duration Duration
}

// A Cell is a tile's number and its flips.
type Cell uint32

// NewCell makes a cell.
func NewCell(tile int, flip Flip) Cell { return Cell(tile)<<3 | Cell(flip) }

// Tile returns the cell's tile number.
func (c Cell) Tile() int { return int(c >> 3) }

// Flip returns the cell's flips.
func (c Cell) Flip() Flip { return Flip(c & 7) }

// A Level is one map.
type Level struct {
	Name, ID      string
	X, Y          int // of its corner, in the editor's world
	Width, Height int
	View          image.Rectangle // what the editor's own export shows
	Background    Color
	Origin        *image.Point // layers with parallax line up when this is mid-screen; if nil, when the corner is at the screen's
	Properties    level.Properties
	Layers        []*Layer // from the back
	Objects       []Object
}

// A Layer holds tiles, values, an image, or only the name that its objects go by.
type Layer struct {
	level.Layer
	Image *Image

	TileWidth, TileHeight int
	Columns, Rows         int
	Layout                gfx.Layout
	HexSide               int
	Cells                 []Cell  // nil unless it is a tile layer
	Stamps                []Stamp // drawn over the cells, in order
	Tint                  Color   // its alpha is the layer's opacity
	Order                 Flip    // FlipX draws overlapping tiles from the right, FlipY from the bottom
}

// Spec describes the layer's cells to the chip, without what they hold.
func (l *Layer) Spec() gfx.LayerSpec {
	return gfx.LayerSpec{Columns: l.Columns, Rows: l.Rows, TileWidth: l.TileWidth, TileHeight: l.TileHeight, Layout: l.Layout, HexSide: l.HexSide}
}

func (l *Layer) cellRectangle(index int) image.Rectangle {
	spec := l.Spec()
	box := spec.Box(index%l.Columns, index/l.Columns)
	return image.Rect(box.X, box.Y, box.X+box.W, box.Y+box.H)
}

// Touched yields the index of each cell whose rectangle overlaps one of the layer's pixels, in the order of drawing.
func (l *Layer) Touched(area image.Rectangle) iter.Seq[int] {
	spec := l.Spec()
	return spec.Touched(gfx.Box{X: area.Min.X, Y: area.Min.Y, W: area.Dx(), H: area.Dy()})
}

// Drawn yields the index of each cell that has a tile, from the back.
func (l *Layer) Drawn() iter.Seq[int] {
	return func(yield func(int) bool) {
		if l.Cells != nil {
			l.Touched(image.Rect(-1<<36, -1<<36, 1<<36, 1<<36))(func(i int) bool { return l.Cells[i] == 0 || yield(i) })
		}
	}
}

// Described returns the tile whose class, properties and shapes a tile has.
func (w *World) Described(tile int) *Tile {
	for w.Tiles[tile].Base != 0 {
		tile = w.Tiles[tile].Base
	}
	return &w.Tiles[tile]
}

// A Stamp is a tile that no cell can hold: it is off the grid, translucent or on top of another.
type Stamp struct {
	Cell  Cell
	At    image.Point // its top left corner, in the layer
	Alpha uint8
}

// An Object is a thing placed on a map.
type Object struct {
	level.Object
	Number int // of its tile, if it is a tile object
	Image  *Image
}

// Place returns where the tile in a cell of a layer is drawn, from the layer's corner.
func (w *World) Place(layer *Layer, index int) image.Rectangle {
	return w.PlaceIn(layer.Cells[index], layer.cellRectangle(index))
}

// PlaceIn returns where a cell's tile is drawn, given the cell's own rectangle.
func (w *World) PlaceIn(cell Cell, own image.Rectangle) image.Rectangle {
	size := w.size(cell)
	corner := image.Pt(own.Min.X, own.Max.Y-size.Y).Add(w.Tiles[cell.Tile()].Offset)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func (w *World) size(cell Cell) image.Point {
	picture := w.Tiles[cell.Tile()].Image
	size, _, _, _ := cell.Flip().Walk(picture.Width, picture.Height)
	return size
}

// Used says, for each tile, whether it shows in the cells of the layers that are wanted, or in such a tile's animation.
func (w *World) Used(wanted func(*Level, *Layer) bool) []bool {
	placed := make([]bool, len(w.Tiles))
	for _, level := range w.Levels {
		for _, layer := range level.Layers {
			if wanted(level, layer) {
				for _, cell := range layer.Cells {
					placed[cell.Tile()] = cell != 0
				}
			}
		}
	}
	used := slices.Clone(placed)
	for number, tile := range w.Tiles {
		for _, frame := range tile.Frames {
			used[frame.Tile] = used[frame.Tile] || placed[number]
		}
	}
	return used
}

// Beside returns the path of a file that another names, whichever system saved the name.
func Beside(file, name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(file), name)
}

// Link returns the text of a file property in the file at from: the path below
// assets/ that finds the asset, or the editor's own text if it leads elsewhere.
func Link(files Files, from, text string) string {
	if text == "" {
		return ""
	}
	if name, ok := files.Link(Beside(from, text)); ok {
		return name
	}
	return text
}
