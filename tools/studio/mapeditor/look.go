package mapeditor

import (
	"image"
	"slices"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/tiled"
	"vole/tools/studio/tilemap"
)

// missing is the colour of a cell whose tile no tileset has.
const missing asset.Color = 0xffff00ff

// A look is what is painted for a cell.
type look struct {
	gid     uint32
	picture *asset.Image // or nil for nothing
	flip    asset.Flip
	corner  image.Point // of the picture, from the cell's
	average asset.Color // its colour when it is too small to see

	animated bool
	tick     int // the tick that an animated look is for
}

// frameAt returns the picture that a tile shows at a tick of the console.
func frameAt(world *asset.World, tile, tick int) *asset.Image {
	frames := world.Tiles[tile].Frames
	if len(frames) == 0 {
		return world.Tiles[tile].Image
	}
	durations := make([]asset.Duration, len(frames))
	for i, frame := range frames {
		durations[i] = frame.Duration
	}
	ticks, length := asset.Ticks(durations), 0
	for _, count := range ticks {
		length += count
	}
	tick %= length
	for i, count := range ticks {
		tick -= count
		if tick < 0 {
			return world.Tiles[frames[i].Tile].Image
		}
	}
	return world.Tiles[tile].Image
}

// tileLook is how a cell looks in the game.
func (p *painter) tileLook(gid uint32) look {
	own := image.Rectangle{Max: boxOf(p.draft.Cells.Box(0, 0)).Size()}
	cell, known := p.draft.Cell(gid)
	switch {
	case gid&tilemap.TileBits == 0:
		return look{}
	case !known:
		size := image.Pt(min(own.Dx(), 64), min(own.Dy(), 64))
		return look{picture: &asset.Image{Width: size.X, Height: size.Y, Pixels: slices.Repeat([]asset.Color{missing}, size.X*size.Y)}, average: missing}
	}
	// Every frame of an animation stands on the bottom left corner of the tile's own picture.
	tile, m, place := &p.draft.Tiles[cell.Tile()], frameAt(p.draft.World, cell.Tile(), p.tick), p.draft.PlaceIn(cell, own)
	size, _, _, _ := cell.Flip().Walk(m.Width, m.Height)
	return look{picture: m, flip: cell.Flip(), corner: image.Pt(place.Min.X, place.Max.Y-size.Y), average: average(tile.Image), animated: len(tile.Frames) > 0}
}

// average returns the colour that a picture has from afar.
func average(m *asset.Image) asset.Color {
	var red, green, blue, count int
	for i := range 9 {
		if c := m.Pixels[m.Height*(1+i/3*2)/6*m.Width+m.Width*(1+i%3*2)/6]; c.Shows() {
			r, g, b, _ := c.Channels()
			red, green, blue, count = red+r, green+g, blue+b, count+1
		}
	}
	if count == 0 {
		return 0
	}
	return asset.RGBA(uint8(red/count), uint8(green/count), uint8(blue/count), 255)
}

// reachOf returns how many pixels the map's tiles can stick out of their cells, up to a limit.
func reachOf(draft *tiled.Draft) (reach int) {
	cell := min(draft.Cells.TileWidth, draft.Cells.TileHeight)
	if draft.Cells.Layout > gfx.Isometric { // a hexagon that is turned grows
		cell /= 2
	}
	for i := range draft.Tiles {
		if t := &draft.Tiles[i]; t.Image != nil {
			reach = max(reach, max(t.Image.Width, t.Image.Height, cell)-cell+max(t.Offset.X, -t.Offset.X, t.Offset.Y, -t.Offset.Y))
		}
	}
	return min(reach, 64*max(1, cell))
}
