package library

import (
	"fmt"
	"image"
	"slices"

	"vole/tools/studio/tilemap"
)

// TilesetsOf returns the tilesets that cut up a picture: those in files of their own, and those in open maps.
func (l *Library) TilesetsOf(name string) []*tilemap.Tileset { return l.tilesetsByPicture()[name] }

func (l *Library) tilesetsByPicture() map[string][]*tilemap.Tileset {
	for _, other := range l.catalogued().tilesets {
		l.File(other)
	}
	found := map[string][]*tilemap.Tileset{}
	for _, f := range l.Open() {
		var tilesets []*tilemap.Tileset
		switch document := f.Document.(type) {
		case *tilemap.Tileset:
			tilesets = append(tilesets, document)
		case *tilemap.Map:
			for _, use := range document.Uses() {
				tilesets = append(tilesets, use.Embedded)
			}
		}
		for _, tileset := range tilesets {
			if tileset != nil {
				name := Beside(f.Path, tileset.Element("image").Get("source"))
				found[name] = append(found[name], tileset)
			}
		}
	}
	return found
}

// FitTilesets tells a picture's tilesets that it has gone from one size to another. It refuses a width that would renumber their tiles.
func (l *Library) FitTilesets(name string, was, size image.Point) error {
	l.Users(name) // opens the maps that may hold a tileset of it
	tilesets := l.TilesetsOf(name)
	for _, tileset := range tilesets {
		if old := tileset.Numbered(was); tileset.Cut(size).Columns != old.Columns && old.Count() > 1 && (old.Rows > 1 || tileset.Cut(size).Columns < old.Columns) {
			return fmt.Errorf("the tileset %s numbers these tiles row by row, so another width would scramble its maps; change the height", tileset.Get("name"))
		}
	}
	for _, tileset := range tilesets {
		tileset.Fit(size)
	}
	l.makeRoom(name, tilesets)
	return nil
}

// makeRoom keeps the tilesets of a picture that has grown from running into the next ones of their maps.
func (l *Library) makeRoom(name string, tilesets []*tilemap.Tileset) {
	for _, user := range l.Users(name) {
		for _, f := range append(l.Users(user.Path), user) {
			level, isMap := f.Document.(*tilemap.Map)
			for i := 0; isMap && i < len(level.Uses()); i++ {
				use := level.Uses()[i]
				if use.Source != "" {
					use.Embedded, _ = l.Tileset(Beside(f.Path, use.Source))
				}
				if slices.Contains(tilesets, use.Embedded) {
					level.MakeRoom(use.First, use.Embedded.Int("tilecount"))
				}
			}
		}
	}
}
