package studio

import (
	"image"
	"slices"

	"vole/tools/asset/load"
	"vole/tools/studio/library"
	"vole/tools/studio/mapeditor"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

func (s *Studio) askMap() {
	columns, rows, side := ui.NumberField("Columns", 20), ui.NumberField("Rows", 15), ui.NumberField("Tile size", 16)
	sources := s.Library.TileSources()
	ground := ui.Action{Name: "New ground tiles", Hint: "a picture and a tileset to start from, with a terrain, slopes, a plank and water", Text: "New ground"}
	gallery := mapeditor.NewGallery(s.Library, sources, ground, library.StarterPicture())
	if i := slices.IndexFunc(sources, s.showsTileset); i >= 0 {
		gallery.Choose(sources[i])
	}
	dialog := s.askFile("map", ".tmx", []*ui.Field{columns, rows, side}, func(name string) (string, error) {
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
		return s.Library.NewMap(name, size, image.Pt(tile, tile), gallery.Chosen())
	})
	dialog.Text = "A screen is 20×15 tiles of 16 pixels. Choose the tiles below; a tileset brings its own tile size."
	if len(s.Library.Dirty()) > 0 {
		dialog.Text += " Taking tiles from a picture also saves your edits to it and to cart.toml."
	}
	dialog.BodyHeight, dialog.Body = gallery.Height(2), func(b ui.Box) { gallery.Layout(s.UI, b) }
}

// showsTileset reports whether a tileset is on the screen, by itself or in a map.
func (s *Studio) showsTileset(source string) bool {
	if s.current == nil || load.KindOf(source) != load.Part {
		return false
	}
	level, isMap := s.current.Document.(*tilemap.Map)
	return s.current.Path == library.Folder+source || isMap && slices.ContainsFunc(level.Uses(), func(use tilemap.Use) bool {
		return library.Beside(s.current.Path, use.Source) == library.Folder+source
	})
}
