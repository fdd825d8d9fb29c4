package library

import (
	"errors"
	"fmt"
	"image"
	"path"
	"slices"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/workspace"
	"vole/tools/studio/xmltree"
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

func xmlOf(f *workspace.File) *xmltree.Document {
	switch document := f.Document.(type) {
	case *tilemap.Map:
		return document.Document
	case *tilemap.Tileset:
		return document.Document
	}
	return nil
}

// Users returns the assets that name another. For those that the studio can't edit it goes by their text.
func (l *Library) Users(name string) (users []*workspace.File) {
	spellings := []string{path.Base(name), xmltree.Escape(path.Base(name))}
	for _, other := range l.Names() {
		if other == name || !workspace.MayName(other) {
			continue
		}
		f, uses := l.Peek(other), false
		if f == nil || xmlOf(f) == nil {
			// An instrument can leave the extension out.
			plays := load.KindOf(name) == load.Recording && load.KindOf(other) == load.Song && l.Quotes(other, path.Base(load.Stem(name)))
			uses = plays || l.Quotes(other, spellings...)
			if !uses {
				continue
			}
			f = l.File(other)
		}
		if document := xmlOf(f); document != nil {
			uses = false
			tilemap.References(document, func(source string) string {
				uses = uses || Beside(other, source) == name
				return source
			})
		}
		if uses {
			users = append(users, f)
		}
	}
	return users
}

// uses returns the open files that a map or a tileset names.
func (l *Library) uses(f *workspace.File) (used []*workspace.File) {
	if document := xmlOf(f); document != nil {
		tilemap.References(document, func(source string) string {
			used = append(used, l.Peek(Beside(f.Path, source)))
			return source
		})
	}
	return used
}

// Affected returns the files whose unsaved edits are saved when f is renamed or deleted.
func (l *Library) Affected(f *workspace.File) []*workspace.File {
	affected := l.Users(f.Path)
	if config := l.File(project.ConfigFile); config.Dirty() {
		_, named := l.options(f.Path)
		if !named { // it may be only the saved cart.toml that names the file
			saved, _ := l.Dir.Config() // one with a mistake names nothing
			_, named = load.OptionsFor(saved.Settings, Short(f.Path))
		}
		if named {
			affected = append(affected, config)
		}
	}
	if kind := load.KindOf(f.Path); kind == load.Map || kind == load.Part { // its own paths may change
		affected = append(affected, f)
	}
	return l.Whole(affected...)
}

// Move renames an asset to a name that the user typed. Maps, tilesets and cart.toml follow it.
func (l *Library) Move(f *workspace.File, name string) error {
	from := f.Path
	to, err := l.Path(name, path.Ext(from), from)
	if err != nil || to == from {
		return err
	}
	users := l.Users(from)
	for _, user := range users {
		if xmlOf(user) == nil {
			return fmt.Errorf("%s names it, and the studio can't change that; rename it in that file's own editor", Short(user.Path))
		}
	}
	if kind := load.KindOf(from); xmlOf(f) == nil && path.Dir(from) != path.Dir(to) && (kind == load.Map || kind == load.Part || kind == load.Layout) {
		return errors.New("in another folder it wouldn't find the files that it names; move it in its own editor")
	}
	return l.Together(l.Affected(f), func() error {
		if err := l.Rename(f, to); err != nil {
			return err
		}
		if document := xmlOf(f); document != nil && path.Dir(from) != path.Dir(to) {
			tilemap.References(document, func(source string) string { return From(to, Beside(from, source)) })
		}
		for _, user := range users {
			tilemap.References(xmlOf(user), func(source string) string {
				if Beside(user.Path, source) == from {
					return From(user.Path, to)
				}
				return source
			})
		}
		return l.MoveImport(from, to)
	})
}

// Remove deletes an asset, and what cart.toml says of it.
func (l *Library) Remove(f *workspace.File) error {
	return l.Together(l.Affected(f), func() error {
		if err := l.Delete(f); err != nil {
			return err
		}
		return l.MoveImport(f.Path, "")
	})
}
