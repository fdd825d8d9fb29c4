package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"

	"vole/cart/level"
	"vole/gfx"
	"vole/tools/asset"
)

// readLayout describes how the map's cells lie.
func (file *mapFile) readLayout() (gfx.LayerSpec, error) {
	cells := gfx.LayerSpec{Columns: file.Width, Rows: file.Height, TileWidth: file.TileWidth, TileHeight: file.TileHeight}
	switch file.Orientation {
	case "orthogonal":
	case "isometric":
		cells.Layout = gfx.Isometric
	case "hexagonal", "staggered":
		across := file.TileHeight
		cells.Layout = gfx.OddRows
		if file.StaggerAxis == "x" {
			cells.Layout, across = gfx.OddColumns, file.TileWidth
		}
		if file.StaggerIndex == "even" {
			cells.Layout++
		}
		if file.Orientation == "hexagonal" {
			cells.HexSide = file.HexSide
		}
		if cells.HexSide < 0 || cells.HexSide > across&^1 {
			return cells, fmt.Errorf("its hexagons have sides of %d pixels, which don't fit in their %d; change Tile Side Length", cells.HexSide, across&^1)
		}
	case "":
		return cells, errors.New("it has no orientation, so it is not a map from Tiled")
	default:
		return cells, fmt.Errorf("the map is %.20s; Vole draws orthogonal, isometric, staggered and hexagonal maps, so make one of those or export this as a picture", file.Orientation)
	}
	return cells, nil
}

// stride returns how far a cell is from the first.
func (r *reader) stride(column, row int) image.Point {
	from, to := r.cells.Box(0, 0), r.cells.Box(column, row)
	return image.Pt(to.X-from.X, to.Y-from.Y)
}

// Axes are what objects are measured along. On isometric ones a cell is its height long both ways.
type axes struct {
	Orientation string `xml:"orientation,attr" json:"orientation"`
	Width       int    `xml:"width,attr" json:"width"` // of a cell
	Height      int    `xml:"height,attr" json:"height"`
}

func (r *reader) axes() axes { return axes{r.file.Orientation, r.file.TileWidth, r.file.TileHeight} }

func (a axes) isometric() bool { return a.Orientation == "isometric" && min(a.Width, a.Height) > 0 }

// pixels takes a distance along the axes to the picture.
func (a axes) pixels(p Vector) Vector {
	if !a.isometric() {
		return p
	}
	return Vector{float64((p.X - p.Y) * float64(a.Width) / 2 / float64(a.Height)), float64((p.X + p.Y) / 2)}
}

// along is the reverse of pixels.
func (a axes) along(p Vector) Vector {
	if !a.isometric() {
		return p
	}
	across := p.X * float64(a.Height) / float64(a.Width)
	return Vector{p.Y + across, p.Y - across}
}

// layFlat makes a rectangle or an ellipse on isometric axes the polygon that Tiled shows for it.
// X, Y, Width and Height become the box around that.
func (a axes) layFlat(object *level.Object) {
	w, h := float64(object.Width), float64(object.Height)
	corners := points{{0, 0}, {w, 0}, {w, h}, {0, h}}
	switch {
	case !a.isometric() || w == 0 && h == 0:
		return
	case object.Shape == level.Ellipse || object.Shape == level.Capsule:
		const sides = 16
		rx, ry := w/2, h/2
		if object.Shape == level.Capsule {
			rx, ry = min(rx, ry), min(rx, ry)
		}
		corners = nil
		for i := range sides {
			sin, cos := math.Sincos((float64(i) + 0.5) * 2 * math.Pi / sides)
			corners = append(corners, Vector{w/2 + math.Copysign(w/2-rx, cos) + float64(rx*cos), h/2 + math.Copysign(h/2-ry, sin) + float64(ry*sin)})
		}
	case object.Shape != level.Rectangle:
		return
	}
	object.Shape, object.Points = level.Polygon, a.corners(corners)
	low, high := object.Points[0], object.Points[0]
	for _, p := range object.Points {
		low, high = level.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, level.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	for i, p := range object.Points {
		object.Points[i] = level.Point{X: p.X - low.X, Y: p.Y - low.Y}
	}
	object.X, object.Y, object.PivotX, object.PivotY = object.X+low.X, object.Y+low.Y, -low.X, -low.Y
	object.Width, object.Height = high.X-low.X, high.Y-low.Y
}

func (a axes) corners(of points) (corners []level.Point) {
	for _, corner := range of {
		corner = a.pixels(corner)
		corners = append(corners, level.Point{X: asset.Round(corner.X), Y: asset.Round(corner.Y)})
	}
	return corners
}

// A turning is a tile that is flipped, and then turned clockwise by sixths of a turn.
type turning struct {
	cell   asset.Cell
	sixths int
}

// cell returns what a global id shows. On a hexagonal map two of its bits turn the
// tile by 60° and 120°, which takes a new picture.
func (r *reader) cell(gid uint32) (asset.Cell, error) {
	tile, flip := splitGID(gid)
	if r.file.Orientation != "hexagonal" {
		return asset.NewCell(tile, flip), nil
	}
	flip &^= asset.FlipDiagonal
	switch gid & (flippedDiagonal | turned120) {
	case 0:
		return asset.NewCell(tile, flip), nil
	case flippedDiagonal | turned120:
		return asset.NewCell(tile, flip^(asset.FlipX|asset.FlipY)), nil
	}
	key := turning{asset.NewCell(tile, flip), 1}
	if gid&turned120 != 0 {
		key.sixths = 2
	}
	if r.turnings[key] == 0 {
		var frames []asset.TileFrame
		for _, frame := range r.world.Tiles[tile].Frames {
			number, err := r.addTurned(frame.Tile, key)
			if err != nil {
				return 0, err
			}
			frames = append(frames, asset.TileFrame{Tile: number, Duration: frame.Duration})
		}
		number, err := r.addTurned(tile, key)
		if err != nil {
			return 0, err
		}
		r.turnings[key], r.world.Tiles[number].Frames = number, frames
	}
	return asset.NewCell(r.turnings[key], 0), nil
}

// addTurned adds a tile that shows another's picture turned about its middle, and returns its number.
func (r *reader) addTurned(number int, how turning) (int, error) {
	tile := r.world.Tiles[number]
	from := tile.Image.Flipped(how.cell.Flip())
	w, h := float64(from.Width), float64(from.Height)
	sin, cos := math.Sqrt(3)/2, 1.5-float64(how.sixths)
	// It grows by the same on both sides, so that its middle stays.
	grow := image.Pt(int(math.Ceil((float64(h*sin)-w/2)/2)), int(math.Ceil((float64(w*sin)-h/2)/2)))
	size := from.Bounds().Size().Add(grow.Mul(2))
	if err := cmp.Or(r.world.CountPixels(size.X, size.Y), checkTileNumber(len(r.world.Tiles))); err != nil {
		return 0, err
	}
	to := asset.NewImage(size.X, size.Y)
	for i := range to.Pixels {
		x, y := float64(i%size.X-grow.X)+0.5-w/2, float64(i/size.X-grow.Y)+0.5-h/2
		u, v := float64(x*cos)+float64(y*sin)+w/2, float64(y*cos)-float64(x*sin)+h/2
		if u >= 0 && u < w && v >= 0 && v < h {
			to.Pixels[i] = from.Pixels[int(v)*from.Width+int(u)]
		}
	}
	r.world.Tiles = append(r.world.Tiles, asset.Tile{Image: to, Offset: tile.Offset.Add(image.Pt(-grow.X, grow.Y)), Base: number})
	return len(r.world.Tiles) - 1, nil
}

func checkTileNumber(number int) error {
	if number >= asset.MaxTiles {
		return fmt.Errorf("with those that are turned it has more than %d tiles, which is all that Vole reads", asset.MaxTiles)
	}
	return nil
}
