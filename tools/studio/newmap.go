package studio

import (
	"image"
	"slices"
	"strings"

	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

func (s *Studio) askMap() {
	const starter = "new starter tiles"
	columns, rows, side := ui.NumberField("Columns", 20), ui.NumberField("Rows", 15), ui.NumberField("Tile size", 16)
	from := &ui.Field{Label: "Tiles from", Options: append([]string{starter}, s.Library.TileSources()...), Value: starter}
	if len(from.Options) > 1 && strings.HasSuffix(from.Options[1], ".tsx") {
		from.Value = from.Options[1]
	}
	// What is on the screen is probably meant, if it could be tiles.
	if f := s.current; f != nil && slices.Contains(from.Options, library.Short(f.Path)) && len(s.Library.Import(f.Path).Frame) == 0 {
		if p, isPicture := f.Document.(*picture.Picture); !isPicture || p.W%16 == 0 && p.H%16 == 0 {
			from.Value = library.Short(f.Path)
		}
	}
	dialog := s.askFile("map", ".tmx", []*ui.Field{from, columns, rows, side}, func(name string) (string, error) {
		size, err := ui.Size(columns, rows, tilemap.MaxSize)
		if err != nil {
			return "", err
		}
		if err := tilemap.CheckSize(size); err != nil {
			return "", err
		}
		tile, err := side.Int(4, 128)
		if err != nil {
			return "", err
		}
		return s.Library.NewMap(name, size, image.Pt(tile, tile), strings.TrimSuffix(from.Value, starter))
	})
	if len(s.Library.Dirty()) > 0 {
		dialog.Text = "Taking tiles from a picture also saves your edits to it and to cart.toml."
	}
}
