package mapeditor

import (
	"cmp"
	"fmt"
	"image"
	"path"
	"slices"

	"vole/tools/asset"
	"vole/tools/asset/tiled"
	"vole/tools/studio/tilemap"
)

// A sheet is a tileset as it is offered: in the rows of its picture or, if each tile has its own, four to a row.
type sheet struct {
	*tiled.Set
	world   *asset.World
	id      string           // the same in every map that uses it
	tileset *tilemap.Tileset // to write to; nil if its file can't be edited
	singles []int            // the ids of the tiles, if each has its own picture
	cell    image.Point      // the size at which a tile is offered
}

func (e *Editor) readSheets() {
	earlier := e.sheets
	e.sheets = nil
	for _, set := range e.draft.Sets {
		if set.Element != nil {
			e.sheets = append(e.sheets, e.newSheet(set))
		}
	}
	// A stamp's numbers mean other tiles, or none, once a tileset has come, gone, changed its size or been numbered anew.
	alike := func(a, b *sheet) bool { return a.id == b.id && a.First == b.First && a.size() == b.size() }
	gone := func(cell uint32) bool { return cell != 0 && !e.draft.Has(int(cell&tilemap.TileBits)) }
	if !slices.EqualFunc(earlier, e.sheets, alike) || slices.ContainsFunc(e.stamp.Cells, gone) {
		if e.tiles.chosen.Empty() { // the stamp came from the map
			e.tiles.chosen = image.Rect(0, 0, 1, 1)
		}
		e.pickTiles(e.tiles.chosen)
		e.copied = clippedObject{}
	}
}

func (e *Editor) newSheet(set *tiled.Set) *sheet {
	s := &sheet{Set: set, world: e.draft.World, cell: image.Pt(32, 32)}
	if set.Path == "" {
		s.id = fmt.Sprintf("%s (tileset %d)", e.file.Path, len(e.sheets)+1)
		s.tileset = &tilemap.Tileset{Node: tilemap.NodeOf(set.Element), Document: e.level.Document}
	} else {
		s.id = e.reading.Locate(set.Path)
		s.tileset, _ = e.library.Tileset(s.id) // set.Err has the importer's words for it
	}
	for id := range set.Count {
		if m := s.tile(id).Image; m != nil && set.Columns > 0 {
			s.cell = m.Bounds().Size()
			break
		} else if m != nil {
			s.singles = append(s.singles, id)
		}
	}
	return s
}

func (s *sheet) name() string { return cmp.Or(s.Name, path.Base(s.id)) }

// tile returns a tile of the sheet, whose Image is nil if there is none.
func (s *sheet) tile(id int) *asset.Tile {
	if id < 0 || id >= s.Count {
		return &asset.Tile{}
	}
	return &s.world.Tiles[s.First+id]
}

// size returns the columns and rows in which the tiles are offered.
func (s *sheet) size() image.Point {
	columns, count := s.Columns, s.Count
	if columns == 0 {
		columns, count = 4, len(s.singles)
	}
	return image.Pt(columns, (count+columns-1)/columns)
}

// idAt returns the tile that is offered in a column and row, or -1.
func (s *sheet) idAt(p image.Point) int {
	i := p.Y*s.size().X + p.X
	switch {
	case !p.In(image.Rectangle{Max: s.size()}):
	case s.Columns == 0 && i < len(s.singles):
		return s.singles[i]
	case s.Columns > 0 && s.tile(i).Image != nil:
		return i
	}
	return -1
}

// place is the reverse of idAt.
func (s *sheet) place(id int) image.Point {
	if s.Columns == 0 {
		id, _ = slices.BinarySearch(s.singles, id)
	}
	return image.Pt(id%s.size().X, id/s.size().X)
}

// hasHeadroom reports whether most of the first tiles are empty at the top, as trees and props are.
func (s *sheet) hasHeadroom() bool {
	votes := 0
	for id := range min(s.Count, 256) {
		switch tile := s.tile(id); {
		case tile.Image == nil || average(tile.Image) == 0:
		case tile.Image.Pixels[tile.Image.Height/6*tile.Image.Width+tile.Image.Width/2].Shows():
			votes--
		default:
			votes++
		}
	}
	return votes > 0
}

// sheetOf returns the index of the sheet that a cell's tile is from, or -1.
func (e *Editor) sheetOf(cell uint32) int {
	i := len(e.sheets) - 1
	for i >= 0 && e.sheets[i].First > int(cell&tilemap.TileBits) {
		i--
	}
	return i
}
