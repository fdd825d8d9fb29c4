package tilemap

import (
	"vole/tools/studio/grid"
)

// The top bits of a cell. The diagonal flip, which swaps x and y, is made first.
const (
	FlipX        uint32 = 1 << 31
	FlipY        uint32 = 1 << 30
	FlipDiagonal uint32 = 1 << 29
	TileBits     uint32 = 1<<28 - 1 // the rest: the global id
)

// Turned returns a stamp flipped or rotated as a whole: its tiles change places, and each is turned.
func Turned(stamp grid.Block, turn grid.Turn) grid.Block {
	out := stamp.Turned(turn)
	for i, cell := range out.Cells {
		switch {
		case cell&TileBits == 0:
		case turn == grid.FlipX:
			cell ^= FlipX
		case turn == grid.FlipY:
			cell ^= FlipY
		default: // a quarter turn is a diagonal flip and then one in x; the first exchanges the flips so far
			cell = cell&^(FlipX|FlipY) | cell&FlipX>>1 | cell&FlipY<<1
			cell ^= FlipDiagonal | FlipX
		}
		out.Cells[i] = cell
	}
	return out
}
