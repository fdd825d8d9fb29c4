package library

import (
	"errors"
	"fmt"
	"path"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/workspace"
	"vole/tools/studio/xmltree"
)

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
	var affected []*workspace.File
	for _, f := range l.withPartner(f) {
		affected = append(affected, l.Users(f.Path)...)
		if config := l.File(project.ConfigFile); config.Dirty() && l.hasEntry(f.Path) {
			affected = append(affected, config)
		}
	}
	if kind := load.KindOf(f.Path); kind == load.Map || kind == load.Part { // its own paths may change
		affected = append(affected, f)
	}
	return l.Whole(affected...)
}

// hasEntry reports whether cart.toml names a file, either as it is now or as it is saved.
func (l *Library) hasEntry(name string) bool {
	if _, named := l.options(name); named {
		return true
	}
	saved, _ := l.Dir.Config() // one with a mistake names nothing
	_, named := load.OptionsFor(saved.Settings, Short(name))
	return named
}

// Move renames an asset to a name that the user typed. Maps, tilesets, cart.toml and the other of its [Pair] follow it.
func (l *Library) Move(f *workspace.File, name string) error {
	to, err := l.Path(name, path.Ext(f.Path), f.Path)
	if err != nil || to == f.Path {
		return err
	}
	var renamings []workspace.Renaming
	var follows []func() error
	for i, f := range l.withPartner(f) {
		if i > 0 {
			to = WithExtension(to, path.Ext(f.Path))
		}
		follow, err := l.prepareMove(f, to)
		if err != nil {
			return err
		}
		renamings, follows = append(renamings, workspace.Renaming{File: f, To: to}), append(follows, follow)
	}
	return l.Together(l.Affected(f), func() error {
		err := l.Rename(renamings...)
		for _, follow := range follows {
			if err == nil {
				err = follow()
			}
		}
		return err
	})
}

// prepareMove checks that everything which names a file can follow it to another path. It returns a function that makes them follow.
func (l *Library) prepareMove(f *workspace.File, to string) (follow func() error, err error) {
	from, users := f.Path, l.Users(f.Path)
	for _, user := range users {
		if xmlOf(user) == nil {
			return nil, fmt.Errorf("%s names it, and the studio can't change that; rename it in that file's own editor", Short(user.Path))
		}
	}
	if kind := load.KindOf(from); xmlOf(f) == nil && path.Dir(from) != path.Dir(to) && (kind == load.Map || kind == load.Part || kind == load.Layout) {
		return nil, errors.New("in another folder it wouldn't find the files that it names; move it in its own editor")
	}
	return func() error {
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
	}, nil
}

// Remove deletes an asset, and what cart.toml says of it. The file of a [Pair] that the game gets takes the other with it.
func (l *Library) Remove(f *workspace.File) error {
	files := []*workspace.File{f}
	if l.asset(f) == f {
		files = l.withPartner(f)
	}
	return l.Together(l.Affected(f), func() error {
		err := l.Delete(files...)
		for _, f := range files {
			if err == nil {
				err = l.MoveImport(f.Path, "")
			}
		}
		return err
	})
}
