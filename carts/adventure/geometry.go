package adventure

import (
	"iter"
	"math"

	"vole/cart/kit"
	"vole/cart/kit/grid"
	"vole/cart/level"
	"vole/gfx"
)

const radiansPerDegree = math.Pi / 180

// A facing is one of four directions. Sheets have a row for each of the first
// three, and west is east flipped.
type facing uint8

const (
	south facing = iota
	north
	east
	west
)

func (f facing) step() (dx, dy int) { return [...]int{0, 0, 1, -1}[f], [...]int{1, -1, 0, 0}[f] }

func (f facing) times(length kit.Fixed) kit.Vec { return kit.At(f.step()).Scale(length) }

func (f facing) row() int { return int(min(f, east)) }

// facingOf returns the direction that is nearest to a way.
func facingOf(way kit.Vec) facing {
	switch {
	case kit.Abs(way.X) > kit.Abs(way.Y) && way.X > 0:
		return east
	case kit.Abs(way.X) > kit.Abs(way.Y):
		return west
	case way.Y < 0:
		return north
	}
	return south
}

func boxOf(object level.Object) gfx.Box {
	return gfx.Box{X: object.X, Y: object.Y, W: object.Width, H: object.Height}
}

func middleOf(box gfx.Box) kit.Vec { return kit.At(box.X+box.W/2, box.Y+box.H/2) }

// inside returns the nearest place that is at least a margin inside a box.
func inside(place kit.Vec, box gfx.Box, margin int) kit.Vec {
	return kit.Vec{
		X: kit.Clamp(place.X, kit.Fix(box.X+margin), kit.Fix(box.X+box.W-margin)),
		Y: kit.Clamp(place.Y, kit.Fix(box.Y+margin), kit.Fix(box.Y+box.H-margin)),
	}
}

func near(a, b kit.Vec, pixels int) bool { return a.Sub(b).Length() < kit.Fix(pixels) }

func cellBox(cell grid.Cell) gfx.Box {
	return gfx.Box{X: cell.Column * tileSize, Y: cell.Row * tileSize, W: tileSize, H: tileSize}
}

// cellsIn gives the cells that a box touches, row by row.
func cellsIn(box gfx.Box) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for row := max(box.Y, 0) / tileSize; row*tileSize < box.Y+box.H; row++ {
			for column := max(box.X, 0) / tileSize; column*tileSize < box.X+box.W; column++ {
				if !yield(grid.Cell{Column: column, Row: row}) {
					return
				}
			}
		}
	}
}
