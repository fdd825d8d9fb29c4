package tilemap

import (
	"fmt"
	"maps"

	"vole/tools/studio/grid"
)

// Clipping is tiles on their way from one map to another.
type Clipping struct {
	grid.Block
	Firsts map[string]uint32 // the first global id of each tileset, by a name that is the same in every map
}

// Renumbered returns the tiles for a map whose tilesets start at firsts.
func (c Clipping) Renumbered(firsts map[string]uint32) (grid.Block, error) {
	if maps.Equal(firsts, c.Firsts) {
		return c.Block, nil
	}
	out, known := c.Clone(), map[uint32]uint32{0: 0}
	for i, cell := range out.Cells {
		tile := cell & TileBits
		if _, ok := known[tile]; !ok {
			name, start := "", uint32(0)
			for tileset, first := range c.Firsts {
				if first <= tile && first > start {
					name, start = tileset, first
				}
			}
			if firsts[name] == 0 {
				return grid.Block{}, fmt.Errorf("those tiles are from %s, which this map doesn't use; add it with the + beside Tiles", name)
			}
			known[tile] = tile - start + firsts[name]
		}
		out.Cells[i] = cell&^TileBits | known[tile]
	}
	return out, nil
}
