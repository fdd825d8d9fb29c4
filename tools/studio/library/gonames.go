package library

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"vole/tools/asset/load"
	"vole/tools/asset/pack"
	"vole/tools/studio/code"
	"vole/tools/studio/picture"
	"vole/tools/studio/score"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/workspace"
)

// GoName returns what the game calls an asset, unless another wants the same name.
func (l *Library) GoName(name string) string {
	if given := l.Import(name).Name; given != "" {
		return load.GoName(given)
	}
	if l.catalog.goNames[name] == "" {
		l.catalog.goNames[name] = load.GoName(load.Stem(Short(name)))
	}
	return l.catalog.goNames[name]
}

// isNamed reports whether a file can have a name in the game. A tileset and its picture have none.
func (l *Library) isNamed(name string) bool {
	options, own := l.options(name)
	return strings.HasPrefix(name, Folder) && !options.Skip && load.KindOf(name) != load.Part && (own || len(l.TilesetsOf(name)) == 0)
}

// InCode returns what a cart's code calls a file, and an example of its use. Both are
// empty for a file that has no name, or shares it with another: a build then picks one.
func (l *Library) InCode(f *workspace.File) (name, use string) {
	f = l.asset(f)
	options := l.Import(f.Path)
	if !l.isNamed(f.Path) || options.Name == "" && l.sharesName(f.Path) {
		return "", ""
	}
	name, use = "assets."+l.GoName(f.Path), "%s"
	switch document := f.Document.(type) {
	case *picture.Picture:
		use = "s.Sprite(%s, x, y)"
		if len(options.Frame) > 0 || document.Pages().Count() > 1 {
			use = "s.Animate(%s, x, y)"
		}
	case *tilemap.Map:
		use = "s.Map(%s, x, y); its objects are in %[1]sInfo"
	case *score.Score:
		use = "m.Play(%s) or m.Music(%[1]s)"
	}
	return name, fmt.Sprintf(use, name)
}

func (l *Library) sharesName(name string) bool {
	stem := WithExtension(name, "")
	pair, _ := l.PairOf(name)
	return slices.ContainsFunc(l.Names(), func(other string) bool {
		isNamesake := other != name && other != pair.Export && strings.HasPrefix(other, stem) && WithExtension(other, "") == stem
		return isNamesake && load.KindOf(other) != load.Unsupported && l.isNamed(other)
	})
}

// renaming returns what becomes of the names in the code if a file is moved to another path. That includes
// those of any file that it has shared a name with. It refuses a path that would cost anything its plain name.
func (l *Library) renaming(f *workspace.File, to string) (code.Renaming, error) {
	r := code.NewRenaming()
	if asset := l.asset(f); asset != f {
		f, to = asset, WithExtension(to, path.Ext(asset.Path))
	}
	if !l.isNamed(f.Path) {
		return r, nil
	}
	// The names of a file's parts are known only once it is imported, and other files may want those too.
	var group []string
	var before, after []pack.Name
	wanted := []string{l.GoName(f.Path), load.GoName(load.Stem(Short(to)))}
	for rivals := l.rivals(wanted); len(rivals) > len(group); rivals = l.rivals(wanted) {
		group = rivals
		before, after = l.namesAround(group, f, to)
		for _, name := range slices.Concat(before, after) {
			wanted = append(wanted, name.Plain)
		}
	}
	for i, old := range before {
		next := after[i]
		if next.Go != next.Plain && (old.Go == old.Plain || old.Plain != next.Plain) {
			return r, errTaken(next.Plain)
		}
		if old.Go != next.Go {
			r.Names[old.Go] = next.Go
		}
		for k, key := range old.Keys {
			if key != next.Keys[k] {
				r.Keys[code.Key{Finder: old.Finder, Text: key}] = next.Keys[k]
			}
		}
	}
	return r, nil
}

// rivals returns the files that may want one of some Go names, for themselves or for a part.
func (l *Library) rivals(names []string) []string {
	starts := map[string]bool{}
	for _, name := range names {
		starts[name] = true
		for i, char := range name {
			starts[name[:i]] = starts[name[:i]] || unicode.IsUpper(char)
		}
	}
	return slices.DeleteFunc(l.Names(), func(name string) bool { return !starts[l.GoName(name)] || !l.isNamed(name) })
}

// newPath is [Library.Path] for a file that is to be made. It also refuses the Go name of another asset's part, such as an animation.
func (l *Library) newPath(name, suffix string) (string, error) {
	name, err := l.Path(name, suffix, "")
	if err != nil {
		return "", err
	}
	goName := l.GoName(name)
	assets, _, _ := l.folderOf(l.rivals([]string{goName})).LoadAll() // one that doesn't import has no parts
	if slices.ContainsFunc(pack.NamesOf(assets, nil), func(n pack.Name) bool { return n.Go == goName }) {
		return "", errTaken(goName)
	}
	return name, nil
}

func errTaken(goName string) error {
	return fmt.Errorf("two things in the game would be assets.%s; choose another name", goName)
}

// folderOf returns the cart's folder as a build would see it if it had only some files, with their unsaved edits.
func (l *Library) folderOf(group []string) *load.Folder {
	files := &load.Files{Dir: l.Dir, Overlay: map[string][]byte{}}
	var names []string
	for _, name := range group {
		names = append(names, Short(name))
		for _, unsaved := range l.Whole(l.Peek(name)) {
			files.Overlay[l.Abs(unsaved.Path)] = unsaved.Document.Snapshot()()
		}
	}
	return load.Some(files, l.Settings(), names)
}

// namesAround imports some files, and returns their names before and after one of them moves.
func (l *Library) namesAround(group []string, f *workspace.File, to string) (before, after []pack.Name) {
	pair, paired := l.PairOf(f.Path)
	folder, from := l.folderOf(group), Short(f.Path)
	assets, skips, _ := folder.LoadAll()
	i := slices.IndexFunc(assets, func(a *load.Asset) bool { return a.Relative == from })
	if i < 0 && slices.ContainsFunc(skips, func(s load.Skip) bool { return s.Relative == from }) {
		return nil, nil
	}
	stem := func(name string) string { return cmp.Or(l.Import(f.Path).Name, load.Stem(name)) }
	if i < 0 { // one that doesn't import still has a name of its own
		i, assets = len(assets), append(assets, &load.Asset{Kind: load.Unsupported, Relative: from, Stem: stem(from)})
	}
	moved := assets[i]
	var ownPalette *load.Asset
	if folder.PaletteOwner(from) == from {
		ownPalette = moved
	}
	namesAt := func(name string) []pack.Name {
		moved.Relative, moved.Stem, moved.Exports = name, stem(name), nil
		if paired && pair.Asset == pair.Source {
			moved.Exports = []string{WithExtension(name, path.Ext(pair.Export))}
		}
		return pack.NamesOf(assets, ownPalette)
	}
	return namesAt(from), namesAt(Short(to))
}
