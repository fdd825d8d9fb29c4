package mapeditor

import (
	"image"

	"vole/gfx"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// times multiplies two points, axis by axis.
func times(a, b image.Point) image.Point { return image.Pt(a.X*b.X, a.Y*b.Y) }

// over divides a point by another, axis by axis, and rounds down.
func over(a, b image.Point) image.Point { return image.Pt(grid.Div(a.X, b.X), grid.Div(a.Y, b.Y)) }

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// square reports whether the map's cells are rectangles, and not diamonds or hexagons.
func (e *Editor) square() bool { return e.draft.Cells.Layout == gfx.Orthogonal }

// staggered reports whether every other row or column of the map is shifted.
func (e *Editor) staggered() bool { return e.draft.Cells.Layout > gfx.Isometric }

func (e *Editor) tileSize() image.Point {
	return image.Pt(e.draft.Cells.TileWidth, e.draft.Cells.TileHeight)
}

// origin returns where the current layer's corner is on the map.
func (e *Editor) origin() image.Point {
	layer := e.drafted(e.layer)
	return image.Pt(layer.X, layer.Y)
}

// cellOf returns the current layer's cell at a pixel of the map.
func (e *Editor) cellOf(p image.Point) image.Point {
	p = p.Sub(e.origin())
	return image.Pt(e.draft.Cells.CellAt(p.X, p.Y))
}

// cellAt returns the current layer's cell at a point of the screen.
func (e *Editor) cellAt(p image.Point) image.Point { return e.cellOf(e.view.At(p)) }

// cellRect returns the map's pixels around a cell of the current layer.
func (e *Editor) cellRect(cell image.Point) image.Rectangle {
	return boxOf(e.draft.Cells.Box(cell.X, cell.Y)).Add(e.origin())
}

// cornersIn returns the corners of the diamond or hexagon in a cell's rectangle, clockwise. A diamond has two of them twice.
func (e *Editor) cornersIn(r image.Rectangle) [6]image.Point {
	middle, side := middleOf(r), e.draft.Cells.HexSide
	if e.draft.Cells.Layout >= gfx.OddColumns {
		left := r.Min.X + (r.Dx()-side)/2
		return [...]image.Point{{left, r.Min.Y}, {left + side, r.Min.Y}, {r.Max.X, middle.Y}, {left + side, r.Max.Y}, {left, r.Max.Y}, {r.Min.X, middle.Y}}
	}
	top := r.Min.Y + (r.Dy()-side)/2
	return [...]image.Point{{middle.X, r.Min.Y}, {r.Max.X, top}, {r.Max.X, top + side}, {middle.X, r.Max.Y}, {r.Min.X, top + side}, {r.Min.X, top}}
}

// outlineCells draws around some cells of the current layer. A selection of square ones has dashes that march.
func (e *Editor) outlineCells(u *ui.UI, cells image.Rectangle, selection bool) {
	if e.square() {
		b := e.view.ScreenBox(e.cellRect(cells.Min).Union(e.cellRect(cells.Max.Sub(image.Pt(1, 1)))))
		if selection {
			u.Ants(b)
		} else {
			u.Frame(b.Pad(-1, -1), ui.Bright)
		}
		return
	}
	// A side is on the outline if the cell across it is outside.
	outline := func(cell image.Point) {
		r := e.cellRect(cell)
		if !r.Overlaps(e.view.Seen()) {
			return
		}
		corners := e.cornersIn(r)
		for i, from := range corners {
			to := corners[(i+1)%len(corners)]
			if across := e.cellOf(from.Add(to).Sub(middleOf(r))); from != to && !across.In(cells) {
				u.Segment(e.view.Screen(from), e.view.Screen(to), ui.Bright)
			}
		}
	}
	// In a staggered map a cell also touches those two rows or columns away.
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if x >= cells.Min.X+2 && x < cells.Max.X-2 && y >= cells.Min.Y+2 && y < cells.Max.Y-2 {
				x = cells.Max.X - 2
			}
			outline(image.Pt(x, y))
		}
	}
}

// drawGrid rules the lines between the current layer's cells, unless they would crowd.
func (e *Editor) drawGrid(art ui.Art) {
	c := picture.RGBA(0, 0, 0, 40)
	if e.square() {
		e.view.Grid(art, e.origin(), e.tileSize(), c)
		return
	}
	spec, origin := e.draft.Cells, e.origin()
	if e.view.Scaled(min(spec.TileWidth, spec.TileHeight)) < 12 {
		return
	}
	seen := e.view.Seen().Sub(origin)
	for i := range spec.Touched(gfx.Box{X: seen.Min.X, Y: seen.Min.Y, W: seen.Dx(), H: seen.Dy()}) {
		corners := e.cornersIn(boxOf(spec.Box(i%spec.Columns, i/spec.Columns)).Add(origin))
		for side, from := range corners {
			// Each line is drawn from both of its cells.
			grid.Walk(e.view.Screen(from), e.view.Screen(corners[(side+1)%len(corners)]), func(p image.Point) {
				if p.In(art.Clip) {
					pixel := &art.Row(p.Y)[p.X-art.Clip.Min.X]
					*pixel = ui.Blend(c, *pixel, 28)
				}
			})
		}
	}
}

// drawGuides divides the map into screens of the console, from its top left corner, with dashes that show on any artwork.
func (e *Editor) drawGuides(art ui.Art) {
	if e.view.Scaled(gfx.Height) < 24 || art.Clip.Empty() {
		return
	}
	const dash = 4
	shades := [...]picture.Color{picture.RGBA(255, 255, 255, 170), picture.RGBA(0, 0, 0, 130)}
	seen, corner := e.view.Seen().Intersect(e.bounds()), e.view.Screen(image.Point{})
	guides := func(from, to, step int) (places []int) {
		for at := max(1, (from+step-1)/step) * step; at < to; at += step {
			places = append(places, at)
		}
		return places
	}
	for _, at := range guides(seen.Min.X, seen.Max.X, gfx.Width) {
		x := e.view.Screen(image.Pt(at, 0)).X
		for y := art.Clip.Min.Y; y < art.Clip.Max.Y; y++ {
			art.Fill(image.Rect(x, y, x+1, y+1), shades[(y-corner.Y)/dash&1])
		}
	}
	for _, at := range guides(seen.Min.Y, seen.Max.Y, gfx.Height) {
		y := e.view.Screen(image.Pt(0, at)).Y
		for x := art.Clip.Min.X; x < art.Clip.Max.X; x++ {
			art.Fill(image.Rect(x, y, x+1, y+1), shades[(x-corner.X)/dash&1])
		}
	}
}

func boxOf(b gfx.Box) image.Rectangle { return image.Rect(b.X, b.Y, b.X+b.W, b.Y+b.H) }

// cellSize returns the size of the rectangle around one of the map's cells.
func (e *Editor) cellSize() image.Point { return boxOf(e.draft.Cells.Box(0, 0)).Size() }
