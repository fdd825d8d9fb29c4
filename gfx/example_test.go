package gfx_test

import (
	"fmt"

	"vole/gfx"
)

func ExampleCanvas_Move() {
	s := new(gfx.Chip).PowerOn().Surface(gfx.Width, gfx.Height)
	wall := s.NewTile(gfx.TileSpec{Flags: gfx.Solid})
	level := s.NewMap(gfx.LayerSpec{Columns: 3, Rows: 2, TileWidth: 16, TileHeight: 16, Tiles: []gfx.Tile{
		0, 0, 0,
		wall, wall, wall,
	}})

	hero, hit := s.Move(level, gfx.Box{X: 2, Y: 0, W: 8, H: 12}, 5, 100, gfx.Solid)
	fmt.Println(hero, hit.Down)
	// Output: {7 4 8 12} true
}

func ExampleTry() {
	s := new(gfx.Chip).PowerOn().Surface(gfx.Width, gfx.Height)
	fmt.Println(gfx.Try(func() { s.NewSprite(2000, 10, nil) }))
	// Output: a 2000×10 sprite is larger than sprite RAM, which is 1024×1024
}
