package motion

import (
	"vole/cart/level"
	"vole/gfx"
)

// A Slope is a tile that is solid under a straight line. Flipped left to right it
// slopes the other way, and flipped upside down it is a ceiling. It must not also
// have a solid flag.
type Slope struct {
	Tile        gfx.Tile
	Left, Right int // the height of the ground at each side of the cell, in pixels from its bottom
}

// Slopes returns the slopes of a map's tilesets: the tiles to which Tiled's
// collision editor has given a polygon that stands on the bottom of the tile.
func Slopes(info *level.Info) []Slope {
	var slopes []Slope
	for _, tile := range info.Tiles {
		for _, shape := range tile.Shapes {
			if shape.Shape == level.Polygon && len(shape.Points) > 2 {
				slopes = append(slopes, slopeOf(tile.Tile, shape.Points))
				break
			}
		}
	}
	return slopes
}

func slopeOf(tile gfx.Tile, corners []level.Point) Slope {
	left, right, bottom := corners[0], corners[0], corners[0].Y
	for _, p := range corners {
		if p.X < left.X || p.X == left.X && p.Y < left.Y {
			left = p
		}
		if p.X > right.X || p.X == right.X && p.Y < right.Y {
			right = p
		}
		bottom = max(bottom, p.Y)
	}
	return Slope{Tile: tile, Left: bottom - left.Y, Right: bottom - right.Y}
}

// overlaps reports whether a box overlaps the slope, as it lies in a cell with the flips of a tile.
func (sl Slope) overlaps(box, cell gfx.Box, tile gfx.Tile) bool {
	if tile&gfx.FlipX != 0 {
		sl.Left, sl.Right = sl.Right, sl.Left
	}
	// The ground under a box is highest at one of the box's sides.
	x := min(box.X+box.W-cell.X, cell.W)
	if sl.Left > sl.Right {
		x = max(box.X-cell.X, 0)
	}
	height := (sl.Left*(cell.W-x) + sl.Right*x + cell.W - 1) / cell.W
	if tile&gfx.FlipY == 0 {
		cell.Y += cell.H - height
	}
	cell.H = height
	return box.Overlaps(cell)
}

// inSlope reports whether a box overlaps any slope of the map.
func (w *World) inSlope(s *gfx.Canvas, box gfx.Box) bool {
	if len(w.Slopes) == 0 {
		return false
	}
	for i := range w.Map.Len() {
		layer := w.Map.Layer(i)
		left, top := s.CellAt(layer, box.X, box.Y)
		right, bottom := s.CellAt(layer, box.X+box.W-1, box.Y+box.H-1)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				if w.slopeInCell(s, layer, column, row, box) {
					return true
				}
			}
		}
	}
	return false
}

func (w *World) slopeInCell(s *gfx.Canvas, layer gfx.Layer, column, row int, box gfx.Box) bool {
	tile := s.Tile(layer, column, row)
	for _, slope := range w.Slopes {
		if slope.Tile == tile.Unflipped() && tile != 0 {
			spec := s.LayerSpec(layer)
			cell := gfx.Box{X: column * spec.TileWidth, Y: row * spec.TileHeight, W: spec.TileWidth, H: spec.TileHeight}
			return spec.LagX == 0 && spec.LagY == 0 && slope.overlaps(box, cell.Moved(spec.OffsetX, spec.OffsetY), tile)
		}
	}
	return false
}
