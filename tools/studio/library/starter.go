package library

import (
	"image"
	"sync"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/studio/grid"
	"vole/tools/studio/history"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// starterSide is the number of tiles each way in the picture that a new map can start with.
// Its top left 4×4 are a terrain. Beside them are a row of steep slopes and a plank, a row of gentle slopes,
// the four frames of water's surface, and deep water. The rest is left to draw in.
const starterSide = 8

// The ids of the starter's other tiles.
const (
	starterPlank   = 6
	starterSurface = 2*starterSide + 4
	starterDeep    = 3*starterSide + 4
	starterFrames  = 4
)

// A starterSlope is one of the starter's sloped tiles.
type starterSlope struct {
	id          int
	left, right int // the ground's height at each side, in half tiles
	like        int // the ground tile whose terrain marks it has
}

func starterSlopes() []starterSlope {
	return []starterSlope{{4, 0, 2, 0}, {5, 2, 0, 2}, {12, 0, 1, 0}, {13, 1, 2, 1}, {14, 2, 1, 1}, {15, 1, 0, 2}}
}

// StarterPicture returns a sample of the tiles that a new map can start with.
var StarterPicture = sync.OnceValue(func() *picture.Picture {
	tile := image.Pt(16, 16)
	p, _ := drawStarter(tile, nil) // a blank picture can be opened
	p.Resize(starterSide*tile.X, 4*tile.Y)
	return p
})

// starterTiles draws the starter's picture, and sets its tiles up in a blank tileset. It returns the two files.
func (l *Library) starterTiles(tile image.Point, blankTileset []byte) (png, tsx []byte, err error) {
	p, err := drawStarter(tile, l.CartColors())
	if err != nil {
		return nil, nil, err
	}
	tileset, err := tilemap.OpenTileset(blankTileset, new(history.History).NewTrack())
	if err != nil {
		return nil, nil, err
	}
	patch := grid.Block{W: 4, H: 4}
	var ids []int
	for at := range grid.Points(patch.Bounds()) {
		id := at.Y*starterSide + at.X
		patch.Cells, ids = append(patch.Cells, uint32(id)), append(ids, id)
	}
	tileset.SetFlag(ids, asset.Solid, true, nil)
	ground := tileset.AddTerrain("Ground", tilemap.EdgeSet, patch)
	for _, slope := range starterSlopes() {
		tileset.SetShape([]int{slope.id}, tilemap.Slope(image.Rectangle{Max: tile}, slope.left*tile.Y/2, slope.right*tile.Y/2))
		ground.Admit(slope.id, ground.Marks()[slope.like])
	}
	tileset.SetFlag([]int{starterPlank}, "plank", true, nil)
	tileset.SetShape([]int{starterPlank}, tilemap.Shape{Box: image.Rect(0, 0, tile.X, tile.Y/4)})
	var frames []tilemap.Frame
	for i := range starterFrames {
		frames = append(frames, tilemap.Frame{ID: starterSurface + i, Milliseconds: 150})
	}
	tileset.SetFlag([]int{starterSurface, starterDeep}, "water", true, nil)
	tileset.SetFrames(starterSurface, frames)
	return p.Snapshot()(), tileset.Snapshot()(), nil
}

func drawStarter(tile image.Point, colors []picture.Color) (*picture.Picture, error) {
	p, err := picture.Open(picture.Blank(tile.X*starterSide, tile.Y*starterSide, colors), new(history.History).NewTrack())
	if err != nil {
		return nil, err
	}
	console, values := gfx.DefaultPalette(), map[gfx.Color]uint32{}
	// paint gives each pixel of some tiles the colour that shade returns for its place among them, unless that is black.
	paint := func(id, columns, rows int, shade func(at, size image.Point) gfx.Color) {
		corner, size := image.Pt(id%starterSide*tile.X, id/starterSide*tile.Y), image.Pt(columns*tile.X, rows*tile.Y)
		for at := range grid.Points(image.Rectangle{Max: size}) {
			c := shade(at, size)
			if c == gfx.Black {
				continue
			}
			if _, known := values[c]; !known {
				values[c] = p.Value(ui.FromRGB(console[c]))
			}
			p.Set(corner.Add(at), values[c])
		}
	}
	block := func(at, size image.Point) gfx.Color {
		if (at.X == 0 || at.X == size.X-1) && (at.Y == 0 || at.Y == size.Y-1) {
			return gfx.Black
		}
		return groundColor(at, tile, at.Y, !at.In(image.Rectangle{Max: size}.Inset(1)))
	}
	// The patch, the pillar, the ledge and the lone block of tilemap.Tileset.AddTerrain.
	paint(0, 3, 3, block)
	paint(3, 1, 3, block)
	paint(3*starterSide, 3, 1, block)
	paint(3*starterSide+3, 1, 1, block)
	for _, slope := range starterSlopes() {
		paint(slope.id, 1, 1, func(at, _ image.Point) gfx.Color {
			x := at.X
			if slope.left < slope.right {
				x++
			}
			height := ((slope.left*(tile.X-x)+slope.right*x)*tile.Y + 2*tile.X - 1) / (2 * tile.X)
			return groundColor(at, tile, at.Y-(tile.Y-height), false)
		})
	}
	paint(starterPlank, 1, 1, plankColor)
	paint(starterSurface, starterFrames, 1, func(at, _ image.Point) gfx.Color {
		return waterColor(image.Pt(at.X%tile.X+at.X/tile.X*tile.X/starterFrames, at.Y), tile)
	})
	paint(starterDeep, 1, 1, func(at, _ image.Point) gfx.Color { return waterColor(at.Add(image.Pt(0, tile.Y)), tile) })
	return p, nil
}

// groundColor returns the colour of a pixel at a depth below the grass. Each tile has the same specks, so that any two join.
func groundColor(at, tile image.Point, depth int, edge bool) gfx.Color {
	switch x, y := at.X%tile.X, at.Y%tile.Y; {
	case depth < 0:
		return gfx.Black
	case depth == 0:
		return gfx.Lime
	case depth < tile.Y/4+x/2%2:
		return gfx.Green
	case depth == tile.Y/4+x/2%2 || edge:
		return gfx.Umber
	case (x/2*5+y*y*3+y)%23 == 7:
		return gfx.Tan
	}
	return gfx.Brown
}

func plankColor(at, tile image.Point) gfx.Color {
	switch thickness := tile.Y / 4; {
	case at.Y > thickness:
		return gfx.Black
	case at.Y == thickness || at.X == tile.X-1:
		return gfx.Umber
	case at.Y == 0:
		return gfx.Peach
	}
	return gfx.Tan
}

// waterColor returns the colour of a pixel of water whose surface has one wave to a tile.
func waterColor(at, tile image.Point) gfx.Color {
	across := at.X % tile.X
	switch depth := at.Y - tile.Y/8 - max(2*across-tile.X, tile.X-2*across)*tile.Y/(6*tile.X); {
	case depth < 0:
		return gfx.Black
	case depth == 0:
		return gfx.White
	case depth <= tile.Y/8:
		return gfx.Sky
	}
	return gfx.Blue
}
