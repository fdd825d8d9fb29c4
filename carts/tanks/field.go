package tanks

import (
	"vole/cart/kit"
	"vole/gfx"
)

const (
	cellSize   = 16
	fieldCells = 13
	fieldSize  = fieldCells * cellSize
)

// The tile layers of every stage, from the back.
const (
	groundLayer = iota
	waterLayer  // also rubble and scorch marks
	wallLayer
	coverLayer // drawn over the tanks
)

// Tiles of assets/stages/tiles.png. A brick tile's number has a bit for each
// quarter that still stands, so with none left it is 0, the empty cell.
const (
	topLeft gfx.Tile = 1 << iota
	topRight
	bottomLeft
	bottomRight

	wholeBrick          = topLeft | topRight | bottomLeft | bottomRight
	scorchTile gfx.Tile = 199
	rubbleTile gfx.Tile = 200
)

type heading int

const (
	up heading = iota
	right
	down
	left
	headings
)

func (h heading) step() (dx, dy int) {
	return [...]int{0, 1, 0, -1}[h], [...]int{-1, 0, 1, 0}[h]
}

// times returns a Vec of a length that points this way.
func (h heading) times(length kit.Fixed) kit.Vec { return kit.At(h.step()).Scale(length) }

func (h heading) opposite() heading { return (h + 2) % headings }

// headingOf returns the heading that is nearest to dx, dy.
func headingOf(dx, dy int) heading {
	switch {
	case kit.Abs(dx) > kit.Abs(dy) && dx > 0:
		return right
	case kit.Abs(dx) > kit.Abs(dy):
		return left
	case dy > 0:
		return down
	}
	return up
}

type cell struct{ column, row int }

// cellAt returns the cell of a pixel on the field.
func cellAt(x, y int) cell { return cell{x / cellSize, y / cellSize} }

func (c cell) next(h heading) cell {
	dx, dy := h.step()
	return cell{c.column + dx, c.row + dy}
}

func (c cell) onField() bool {
	return c.column >= 0 && c.column < fieldCells && c.row >= 0 && c.row < fieldCells
}

func (c cell) box() gfx.Box {
	return gfx.Box{X: c.column * cellSize, Y: c.row * cellSize, W: cellSize, H: cellSize}
}

func (c cell) middle() kit.Vec {
	return kit.At(c.column*cellSize+cellSize/2, c.row*cellSize+cellSize/2)
}

// A field is a stage's tile map. The game changes it as walls fall.
type field struct{ tiles gfx.Map }

func (f field) flags(s *gfx.Canvas, c cell) gfx.Flags { return s.FlagsIn(f.tiles, c.box()) }

func (f field) tile(s *gfx.Canvas, layer int, c cell) gfx.Tile {
	return s.Tile(f.tiles.Layer(layer), c.column, c.row).Unflipped()
}

func (f field) setTile(s *gfx.Canvas, layer int, c cell, t gfx.Tile) {
	s.SetTile(f.tiles.Layer(layer), c.column, c.row, t)
}

func (f field) covered(s *gfx.Canvas, c cell) bool { return f.tile(s, coverLayer, c) != 0 }

// chip knocks out the first half of a brick cell that a shell meets.
func (f field) chip(s *gfx.Canvas, c cell, flight heading) {
	nearHalf := [...]gfx.Tile{
		up: bottomLeft | bottomRight, right: topLeft | bottomLeft, down: topLeft | topRight, left: topRight | bottomRight,
	}[flight]
	quarters := f.tile(s, wallLayer, c)
	if quarters&nearHalf != 0 {
		quarters &^= nearHalf
	} else {
		quarters = 0
	}
	f.setTile(s, wallLayer, c, quarters)
	f.mark(s, c, rubbleTile)
}

// mark leaves rubble or a scorch mark on dry ground.
func (f field) mark(s *gfx.Canvas, c cell, t gfx.Tile) {
	if f.tile(s, waterLayer, c) == 0 {
		f.setTile(s, waterLayer, c, t)
	}
}

func (f field) draw(s *gfx.Canvas, layers ...int) {
	for _, layer := range layers {
		s.Layer(f.tiles.Layer(layer), 0, 0)
	}
}
