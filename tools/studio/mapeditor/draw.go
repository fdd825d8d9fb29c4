package mapeditor

import (
	"image"
	"path"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/studio/grid"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// missing is the colour of a cell whose tile has no picture.
const missing picture.Color = 0xa0ff00ff

func times(a, b image.Point) image.Point { return image.Pt(a.X*b.X, a.Y*b.Y) }

func over(a, b image.Point) image.Point { return image.Pt(grid.Div(a.X, b.X), grid.Div(a.Y, b.Y)) }

// cellAt returns the current layer's cell at a point of the screen.
func (e *Editor) cellAt(p image.Point) image.Point {
	return over(e.view.At(p).Sub(e.layer.Offset), e.level.TileSize())
}

// cellBox returns where some cells of the current layer are on the screen.
func (e *Editor) cellBox(cells image.Rectangle) ui.Box {
	size := e.level.TileSize()
	return e.view.ScreenBox(image.Rectangle{Min: times(cells.Min, size), Max: times(cells.Max, size)}.Add(e.layer.Offset))
}

func (e *Editor) drawMap(u *ui.UI) ui.Art {
	art := e.view.Backdrop(u)
	art.Fill(art.Clip, ui.ParseColor(e.level.Root.Get("backgroundcolor")))
	for _, layer := range e.layers {
		style := ui.Style{Fade: uint8(255 * (1 - layer.Opacity))}
		switch {
		case !layer.Shown:
		case layer.Kind == tilemap.Tiles:
			e.drawCells(art, layer.Cells.Block, layer.Offset, style)
		case layer.Kind == tilemap.Image:
			e.drawImage(art, layer, style)
		case layer.Kind == tilemap.Objects:
			e.drawObjectArt(art, layer, style)
		}
	}
	e.drawFlag(art)
	if e.grid {
		e.view.Grid(art, e.layer.Offset, e.level.TileSize(), picture.RGBA(0, 0, 0, 40))
	}
	return art
}

// drawObjectArt draws tile objects. Another object whose class is the name of a picture
// gets that picture's first frame, standing on its bottom edge.
func (e *Editor) drawObjectArt(art ui.Art, layer tilemap.Layer, style ui.Style) {
	likenesses, seen := map[string]tile{"": {}}, e.view.Seen().Inset(-64)
	for _, o := range layer.Objects() {
		r := e.bounds(o).Add(layer.Offset)
		t, _ := e.tileOf(o.Cell())
		if class := o.Class(); t.source == nil && r.Inset(-1).Overlaps(seen) {
			if _, known := likenesses[class]; !known {
				likenesses[class] = e.likeness(class)
			}
			t = likenesses[class]
			r = image.Rectangle{Max: t.from.Size()}.Add(image.Pt((r.Min.X+r.Max.X-t.from.Dx())/2, r.Max.Y-t.from.Dy()))
		}
		if t.source != nil {
			art.Draw(e.view.ScreenBox(r).Rectangle, t.source, t.from, flipped(style, o.Cell()))
		}
	}
}

func (e *Editor) likeness(class string) tile {
	for _, name := range e.library.Names() {
		if load.KindOf(name) != load.Picture || !strings.EqualFold(path.Base(load.Stem(name)), class) {
			continue
		}
		if source, err := e.source(name, e.library.Import(name).Key); err == nil {
			return tile{&source, e.library.Frames(name, source.Picture).Rect(0)}
		}
	}
	return tile{}
}

func flipped(style ui.Style, cell uint32) ui.Style {
	style.FlipX, style.FlipY, style.Diagonal = cell&tilemap.FlipX != 0, cell&tilemap.FlipY != 0, cell&tilemap.FlipDiagonal != 0
	return style
}

func (e *Editor) drawImage(art ui.Art, layer tilemap.Layer, style ui.Style) {
	n := layer.Element("image")
	source, err := e.source(library.Beside(e.file.Path, n.Get("source")), n.Get("trans"))
	if err != nil {
		return
	}
	size, copies := source.Bounds().Size(), image.Rect(0, 0, 1, 1)
	seen := e.seenCells(layer.Offset, size)
	if layer.Int("repeatx") != 0 && e.view.Scaled(size.X) > 3 {
		copies.Min.X, copies.Max.X = seen.Min.X, seen.Max.X
	}
	if layer.Int("repeaty") != 0 && e.view.Scaled(size.Y) > 3 {
		copies.Min.Y, copies.Max.Y = seen.Min.Y, seen.Max.Y
	}
	for p := range grid.Points(copies) {
		art.Draw(e.view.ScreenBox(source.Bounds().Add(times(p, size)).Add(layer.Offset)).Rectangle, &source, source.Bounds(), style)
	}
}

// seenCells returns which cells of a size, counted from the pixel origin, are in view.
func (e *Editor) seenCells(origin, size image.Point) image.Rectangle {
	seen := e.view.Seen().Sub(origin)
	return image.Rectangle{Min: over(seen.Min, size), Max: over(seen.Max, size).Add(image.Pt(1, 1))}
}

// drawCells draws tiles with their top left corner at a pixel of the map.
func (e *Editor) drawCells(art ui.Art, cells grid.Block, origin image.Point, style ui.Style) {
	size := e.level.TileSize()
	if e.view.Scaled(min(size.X, size.Y)) < 4 {
		e.drawDistant(art, cells, origin, style)
		return
	}
	// A tile that is larger than its cell reaches up and to the right.
	seen, reach := e.seenCells(origin, size), 0
	for _, s := range e.sheets {
		if s.tileset != nil {
			tile := s.tileset.TileSize()
			reach = max(reach, (max(tile.X, tile.Y)+max(s.offset.X, -s.offset.X, s.offset.Y, -s.offset.Y)-1)/min(size.X, size.Y))
		}
	}
	for p := range grid.Points(seen.Inset(-min(reach, 32)).Intersect(cells.Bounds())) {
		cell := cells.Cells[p.Y*cells.W+p.X]
		if cell&tilemap.TileBits == 0 {
			continue
		}
		corner := times(p, size).Add(origin)
		t, shift := e.tileOf(cell)
		if t.source == nil {
			art.Fill(e.view.ScreenBox(image.Rectangle{Max: size}.Add(corner)).Rectangle, missing)
			continue
		}
		w, h := t.from.Dx(), t.from.Dy()
		if cell&tilemap.FlipDiagonal != 0 {
			w, h = h, w
		}
		art.Draw(e.view.ScreenBox(image.Rect(0, size.Y-h, w, size.Y).Add(corner).Add(shift)).Rectangle, t.source, t.from, flipped(style, cell))
	}
}

// drawDistant draws tiles that are too small to see, as a colour each.
func (e *Editor) drawDistant(art ui.Art, cells grid.Block, origin image.Point, style ui.Style) {
	var known [1 << 13]struct {
		tile  uint32
		color picture.Color
	}
	e.shade(art, cells, origin, 256-uint32(style.Fade), func(tile uint32) picture.Color {
		k := &known[tile%uint32(len(known))]
		if k.tile != tile {
			t, _ := e.tileOf(tile)
			k.tile, k.color = tile, t.average()
		}
		return k.color
	})
}

// shade blends a colour for each tile, or 0 for none, over its cell.
func (e *Editor) shade(art ui.Art, cells grid.Block, origin image.Point, alpha uint32, color func(tile uint32) picture.Color) {
	size := e.level.TileSize()
	art = art.Within(e.view.ScreenBox(image.Rectangle{Max: times(cells.Bounds().Size(), size)}.Add(origin)).Rectangle)
	cellAt := func(x, y int) image.Point {
		return ui.Clamp(over(e.view.At(image.Pt(x, y)).Sub(origin), size), cells.Bounds())
	}
	columns := make([]int, art.Clip.Dx())
	for i := range columns {
		columns[i] = cellAt(art.Clip.Min.X+i, 0).X
	}
	var last uint32
	var c picture.Color
	for y := art.Clip.Min.Y; y < art.Clip.Max.Y; y++ {
		pixels, row := art.Row(y), cells.Row(cellAt(0, y).Y)
		for i, column := range columns {
			if tile := row[column] & tilemap.TileBits; tile != last {
				last, c = tile, color(tile)
			}
			if c != 0 {
				pixels[i] = ui.Blend(c, pixels[i], alpha)
			}
		}
	}
}

// drawFlag lights up the cells that have the flag under the pointer.
func (e *Editor) drawFlag(art ui.Art) {
	if e.flag == "" {
		return
	}
	lit := map[uint32]picture.Color{}
	for _, s := range e.sheets {
		for _, id := range s.flags()[e.flag] {
			lit[s.first+uint32(id)] = picture.RGBA(255, 60, 90, 255)
		}
	}
	for _, layer := range e.layers {
		if layer.Cells != nil {
			e.shade(art, layer.Cells.Block, layer.Offset, 140, func(tile uint32) picture.Color { return lit[tile] })
		}
	}
}
