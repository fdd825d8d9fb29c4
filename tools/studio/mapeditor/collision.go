package mapeditor

import (
	"image"
	"math/bits"

	"vole/cart/kit/motion"
	"vole/cart/level"
	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/studio/grid"
)

// A mask describes the pixels that the game meets of a tile in a cell.
type mask struct {
	cell image.Point     // its size
	box  image.Rectangle // what s.Move and s.FlagsIn meet, from the cell's corner; empty for a tile without flags
	bit  int             // of the flag that gives it its colour

	// A tile without a box of its own, in a diamond or a hexagon, is met only inside that.
	layout  gfx.Layout
	hexSide int

	sloped      bool // package motion meets what is under a line
	left, right int  // the line's height at each side
	ceiling     bool // it is upside down
}

// slopeOf returns the slope that package motion makes of a tile, and whether it makes one.
func slopeOf(tile *asset.Tile) (motion.Slope, bool) {
	if len(tile.Shapes) > 0 {
		if slopes := motion.Slopes(&level.Info{Tiles: []level.Tile{{Shapes: tile.Shapes}}}); len(slopes) > 0 {
			return slopes[0], true
		}
	}
	return motion.Slope{}, false
}

// maskOf returns the mask of a cell. If only isn't "", nothing but that flag counts.
func (e *Editor) maskOf(cell asset.Cell, only string) mask {
	tile, described := &e.draft.Tiles[cell.Tile()], e.draft.Described(cell.Tile())
	m, cells := mask{cell: e.cellSize()}, &e.draft.Cells
	flags := described.Flags(e.flags)
	if only != "" {
		flags &= 1 << max(0, flagBit(e.flags, only))
	}
	if flags != 0 {
		spec := gfx.TileSpec{OffsetX: tile.Offset.X, OffsetY: tile.Offset.Y, Box: tile.Box()}
		m.box = boxOf(spec.HitBox(cell.Flip().ChipFlips(), gfx.Point{X: tile.Image.Width, Y: tile.Image.Height}, gfx.Point(m.cell)))
		m.bit = bits.TrailingZeros8(uint8(flags))
		if spec.Box.W <= 0 || spec.Box.H <= 0 {
			m.layout, m.hexSide = cells.Layout, cells.HexSide
		}
	}
	if slope, sloped := slopeOf(described); sloped && only == "" && cells.Layout == gfx.Orthogonal {
		m.sloped, m.left, m.right, m.ceiling = true, slope.Left, slope.Right, cell.Flip()&asset.FlipY != 0
		if cell.Flip()&asset.FlipX != 0 {
			m.left, m.right = m.right, m.left
		}
	}
	return m
}

// bounds returns the pixels around the mask, from its cell's corner. Of a vast one it is the part near the cell.
func (m mask) bounds() image.Rectangle {
	r := m.box
	if m.sloped {
		r = r.Union(image.Rectangle{Max: m.cell})
	}
	return r.Intersect(image.Rect(-512, -512, 1024, 1024))
}

// has reports whether the game meets a pixel, which counts from the cell's corner.
func (m mask) has(p image.Point) bool {
	if p.In(m.box) {
		if m.layout == gfx.Orthogonal {
			return true
		}
		cells := gfx.LayerSpec{Columns: 1, Rows: 1, TileWidth: m.cell.X, TileHeight: m.cell.Y, Layout: m.layout, HexSide: m.hexSide}
		first := cells.Box(0, 0)
		return image.Pt(cells.CellAt(first.X+p.X, first.Y+p.Y)) == image.Point{}
	}
	if !m.sloped || p.X < 0 || p.X >= m.cell.X {
		return false
	}
	// The ground in a column of pixels is as high as the line gets there.
	x := p.X
	if m.left <= m.right {
		x++
	}
	height, above := (m.left*(m.cell.X-x)+m.right*x+m.cell.X-1)/m.cell.X, m.cell.Y-1-p.Y
	if m.ceiling {
		above = p.Y
	}
	return above >= 0 && above < height
}

// maskPicture returns the mask's bounds in its flag's colour, faint but for its edge, or nil if it is empty.
func (e *Editor) maskPicture(m mask) *asset.Image {
	r := m.bounds()
	if r.Empty() || e.masks[m] != nil {
		return e.masks[m]
	}
	out := asset.NewImage(r.Dx(), r.Dy())
	for p := range grid.Points(r) {
		if !m.has(p) {
			continue
		}
		alpha := uint8(84)
		for _, way := range [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
			if !m.has(p.Add(way)) {
				alpha = 216
			}
		}
		out.Pixels[(p.Y-r.Min.Y)*out.Width+p.X-r.Min.X] = importedColor(flagColor(m.bit), alpha)
	}
	const most = 4096 // dragging out a box makes a new mask at every step
	if e.masks == nil || len(e.masks) > most {
		e.masks = map[mask]*asset.Image{}
	}
	e.masks[m] = out
	return out
}

// paintCollision paints what the game's bodies meet or, while a flag is pointed at, what has that flag.
// Hidden layers count, and those with parallax don't.
func (e *Editor) paintCollision(p *painter, area image.Rectangle, step int) {
	p.begin(e.draft, area, step, e.flag, func(gid uint32) look {
		cell, known := e.draft.Cell(gid)
		if !known {
			return look{}
		}
		m := e.maskOf(cell, e.flag)
		if m.bounds().Empty() {
			return look{}
		}
		return look{picture: e.maskPicture(m), corner: m.bounds().Min, average: importedColor(flagColor(m.bit), 150)}
	})
	for _, l := range e.layers {
		if layer := e.drafted(l); l.Cells != nil && !layer.Omitted && layer.ParallaxX == 1 && layer.ParallaxY == 1 {
			p.paintCells(layer.Layer, l.Cells.Block, e.reach, &plainInk)
		}
	}
}

// importedColor returns one of the console's named colours as the importer's kind.
func importedColor(c gfx.Color, alpha uint8) asset.Color {
	rgb := namedColors[c]
	return asset.RGBA(rgb.R, rgb.G, rgb.B, alpha)
}

var namedColors = gfx.DefaultPalette()
