package library

import (
	"image"

	"vole/gfx"
	"vole/tools/studio/grid"
	"vole/tools/studio/history"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// starterSide is the number of tiles each way in the picture that a new map can start with.
const starterSide = 8

// starterTiles draws a picture of tiles whose top left 4×4 are solid ground,
// and makes them a terrain of a blank tileset. It returns the two files.
func (l *Library) starterTiles(tile image.Point, blankTileset []byte) (png, tsx []byte, err error) {
	track := new(history.History).NewTrack()
	p, err := picture.Open(picture.Blank(tile.X*starterSide, tile.Y*starterSide, l.CartColors()), track)
	if err != nil {
		return nil, nil, err
	}
	tileset, err := tilemap.OpenTileset(blankTileset, track)
	if err != nil {
		return nil, nil, err
	}
	console := gfx.DefaultPalette()
	ink := func(c gfx.Color) grid.Ink { return grid.Color(p.Value(ui.FromRGB(console[c]))) }
	blank := p.Blank()
	// The patch, the pillar, the ledge and the lone block of tilemap.Tileset.AddTerrain.
	for _, tiles := range []image.Rectangle{image.Rect(0, 0, 3, 3), image.Rect(3, 0, 4, 3), image.Rect(0, 3, 3, 4), image.Rect(3, 3, 4, 4)} {
		r := image.Rect(tiles.Min.X*tile.X, tiles.Min.Y*tile.Y, tiles.Max.X*tile.X, tiles.Max.Y*tile.Y)
		p.FillRect(r, ink(gfx.Brown))
		for at := range grid.Points(r) {
			// Each tile has the same specks, so that any two join.
			switch x, y := at.X%tile.X, at.Y%tile.Y; {
			case at.Y == r.Min.Y:
				p.FillRect(grid.Span(at, at), ink(gfx.Lime))
			case at.Y-r.Min.Y < tile.Y/4+x/2%2:
				p.FillRect(grid.Span(at, at), ink(gfx.Green))
			case at.Y-r.Min.Y == tile.Y/4+x/2%2 || !at.In(r.Inset(1)):
				p.FillRect(grid.Span(at, at), ink(gfx.Umber))
			case (x/2*5+y*y*3+y)%23 == 7:
				p.FillRect(grid.Span(at, at), ink(gfx.Tan))
			}
		}
		for corner := range grid.Points(image.Rect(0, 0, 2, 2)) {
			p.Set(r.Min.Add(image.Pt(corner.X*(r.Dx()-1), corner.Y*(r.Dy()-1))), blank)
		}
	}
	patch := grid.Block{W: 4, H: 4}
	var ids []int
	for at := range grid.Points(patch.Bounds()) {
		id := at.Y*starterSide + at.X
		patch.Cells, ids = append(patch.Cells, uint32(id)), append(ids, id)
	}
	tileset.SetFlag(ids, "solid", true)
	tileset.AddTerrain("Ground", tilemap.EdgeSet, patch)
	return p.Snapshot()(), tileset.Snapshot()(), nil
}
