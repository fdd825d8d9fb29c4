package mapeditor

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// A sheet is a tileset with its pictures: one that is cut into tiles, or one for each tile.
type sheet struct {
	id      string // the same in every map that uses it
	first   uint32
	tileset *tilemap.Tileset // nil if err isn't
	err     error
	offset  image.Point
	flagged map[string][]int // see flags

	picturePath string
	source      ui.Source
	cut         picture.Cut
	singles     map[int]tile
	order       []int // of singles
}

// A tile is a part of a picture.
type tile struct {
	source *ui.Source
	from   image.Rectangle
}

func (e *Editor) readSheets() {
	e.sheets = e.sheets[:0]
	if tileset, ok := e.file.Document.(*tilemap.Tileset); ok {
		e.sheets = append(e.sheets, e.readSheet(&sheet{id: e.file.Path, first: 1, tileset: tileset}, e.file.Path))
		return
	}
	for _, use := range e.level.Uses() {
		s, path := &sheet{first: use.First, tileset: use.Embedded}, e.file.Path
		if use.Embedded != nil {
			s.id = fmt.Sprintf("%s (tileset %d)", path, len(e.sheets)+1)
		} else {
			path = library.Beside(path, use.Source)
			s.id = path
			s.tileset, s.err = e.library.Tileset(path)
		}
		e.sheets = append(e.sheets, e.readSheet(s, path))
	}
}

func (e *Editor) readSheet(s *sheet, path string) *sheet {
	if s.err != nil {
		return s
	}
	offset := s.tileset.Element("tileoffset")
	s.offset = image.Pt(offset.Int("x"), offset.Int("y"))
	if n := s.tileset.Element("image"); n != nil {
		s.picturePath = library.Beside(path, n.Get("source"))
		s.source, s.err = e.source(s.picturePath, n.Get("trans"))
		if s.err == nil {
			s.cut = s.tileset.Numbered(s.source.Bounds().Size())
		}
		return s
	}
	s.singles = map[int]tile{}
	for _, described := range s.tileset.Elements("tile") {
		n := described.Element("image")
		source, err := e.source(library.Beside(path, n.Get("source")), n.Get("trans"))
		if err != nil {
			continue
		}
		from := source.Bounds()
		if described.Has("width") {
			from = ui.At(described.Int("x"), described.Int("y"), described.Int("width"), described.Int("height")).Intersect(from)
		}
		s.singles[described.Int("id")] = tile{&source, from}
	}
	s.order = slices.Sorted(maps.Keys(s.singles))
	return s
}

func (e *Editor) source(path, key string) (ui.Source, error) {
	p, err := e.library.Picture(path)
	if err != nil {
		return ui.Source{}, err
	}
	return ui.NewSource(p, ui.ParseColor(key)), nil
}

// flags returns the tiles that have each flag.
func (s *sheet) flags() map[string][]int {
	if s.flagged == nil && s.tileset != nil {
		s.flagged = s.tileset.Flags()
	}
	return s.flagged
}

// tile returns a tile's picture, whose source is nil if there is none.
func (s *sheet) tile(id int) tile {
	if id < s.cut.Count() && s.cut.Rect(id).In(s.source.Bounds()) {
		return tile{&s.source, s.cut.Rect(id)}
	}
	return s.singles[id]
}

// size returns the columns and rows in which the tiles are offered.
func (s *sheet) size() image.Point {
	const columns = 4
	if s.singles != nil {
		return image.Pt(columns, (len(s.order)+columns-1)/columns)
	}
	return image.Pt(s.cut.Columns, s.cut.Rows)
}

// cell returns the size at which a tile is offered.
func (s *sheet) cell() image.Point {
	if s.singles != nil {
		return image.Pt(32, 32)
	}
	return s.cut.Size
}

// idAt returns the tile that is offered in a column and row, or -1.
func (s *sheet) idAt(p image.Point) int {
	i := p.Y*s.size().X + p.X
	switch {
	case !p.In(image.Rectangle{Max: s.size()}) || s.singles != nil && i >= len(s.order):
		return -1
	case s.singles != nil:
		return s.order[i]
	}
	return i
}

// place is the reverse of idAt.
func (s *sheet) place(id int) image.Point {
	if s.singles != nil {
		id = slices.Index(s.order, id)
	}
	columns := max(1, s.size().X)
	return image.Pt(id%columns, id/columns)
}

// end returns the id after the last tile's.
func (s *sheet) end() int {
	if len(s.order) > 0 {
		return s.order[len(s.order)-1] + 1
	}
	if s.tileset != nil {
		return max(s.cut.Count(), s.tileset.Int("tilecount"))
	}
	return 0
}

// sheetOf returns the index of the sheet that a cell's tile is from, or -1.
func (e *Editor) sheetOf(cell uint32) int {
	i := len(e.sheets) - 1
	for i >= 0 && e.sheets[i].first > cell&tilemap.TileBits {
		i--
	}
	return i
}

// tileOf returns a cell's picture, and how far its tileset shifts it.
func (e *Editor) tileOf(cell uint32) (tile, image.Point) {
	i := e.sheetOf(cell)
	if i < 0 {
		return tile{}, image.Point{}
	}
	s := e.sheets[i]
	return s.tile(int(cell&tilemap.TileBits - s.first)), s.offset
}

// average returns the colour that a tile has from afar.
func (t tile) average() picture.Color {
	if t.source == nil || t.from.Empty() {
		return 0
	}
	var r, g, b, n int
	for i := range 9 {
		p := t.from.Min.Add(image.Pt(t.from.Dx()*(1+i%3*2)/6, t.from.Dy()*(1+i/3*2)/6))
		if c := t.source.Look(p.Y*t.source.W + p.X).NRGBA(); c.A >= 128 {
			r, g, b, n = r+int(c.R), g+int(c.G), b+int(c.B), n+1
		}
	}
	if n == 0 {
		return 0
	}
	return picture.RGBA(uint8(r/n), uint8(g/n), uint8(b/n), 255)
}
