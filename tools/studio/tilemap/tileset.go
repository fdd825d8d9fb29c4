package tilemap

import (
	"errors"
	"fmt"
	"image"

	"vole/tools/asset"
	"vole/tools/studio/history"
	"vole/tools/studio/picture"
	"vole/tools/studio/xmltree"
)

// Tileset is a .tsx file, or a tileset inside a map.
type Tileset struct {
	*xmltree.Node
	Document *xmltree.Document
}

// OpenTileset reads a .tsx file. Its edits are recorded on track.
func OpenTileset(data []byte, track *history.Track) (*Tileset, error) {
	document, err := xmltree.Parse(data, track)
	if err != nil {
		return nil, err
	}
	if document.Root.Name != "tileset" {
		return nil, errors.New("it is not a Tiled tileset")
	}
	return &Tileset{document.Root, document}, nil
}

// BlankTileset returns a new tileset that cuts the picture file source, of the given size, into tiles.
func BlankTileset(name, source string, size, tile image.Point) []byte {
	return fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="%s" tilewidth="%d" tileheight="%d" tilecount="%d" columns="%d">
 <image source="%s" width="%d" height="%d"/>
</tileset>
`, xmltree.Escape(name), tile.X, tile.Y, size.X/tile.X*(size.Y/tile.Y), size.X/tile.X, xmltree.Escape(source), size.X, size.Y)
}

// Snapshot returns a function that gives the .tsx file as it is now.
func (t *Tileset) Snapshot() func() []byte {
	data := t.Document.Bytes()
	return func() []byte { return data }
}

// TileSize returns the size of a tile in pixels.
func (t *Tileset) TileSize() image.Point {
	return image.Pt(max(1, t.Int("tilewidth")), max(1, t.Int("tileheight")))
}

// Cut returns how the tileset divides its picture, which has the given size.
func (t *Tileset) Cut(size image.Point) picture.Cut {
	return picture.NewCut(size, t.TileSize(), t.Int("margin"), t.Int("spacing"))
}

// Numbered is Cut with the columns that maps number the tiles by, which differ
// if another program has changed the picture's width.
func (t *Tileset) Numbered(size image.Point) picture.Cut {
	cut := t.Cut(size)
	sheet := asset.Sheet{Width: cut.Size.X, Height: cut.Size.Y, Margin: cut.Margin, Spacing: cut.Spacing}
	saved := asset.SavedSheet{Width: t.Element("image").Int("width"), Columns: t.Int("columns"), Tiles: t.Int("tilecount")}
	cut.Columns = sheet.Numbering(saved, cut.Columns)
	return cut
}

// Fit records a new size of the tileset's picture.
func (t *Tileset) Fit(size image.Point) {
	c := t.Cut(size)
	t.SetNumber("tilecount", float64(c.Count()))
	t.SetNumber("columns", float64(c.Columns))
	t.Element("image").SetNumber("width", float64(size.X))
	t.Element("image").SetNumber("height", float64(size.Y))
}
