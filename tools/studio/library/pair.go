package library

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"vole/tools/studio/picture"
	"vole/tools/studio/workspace"
)

// A Pair is an Aseprite file and the PNG of the same name that is exported from it, for what can't read Aseprite files.
// The game gets only one of the two, and the studio renames them together. Its fields are paths.
type Pair struct {
	Source, Export string
	// Asset is the one that has a name in the game. As in a build that is Source, unless cart.toml skips it.
	Asset string
}

// Other returns the file of the pair that isn't the one with a path.
func (p Pair) Other(name string) string {
	if name == p.Source {
		return p.Export
	}
	return p.Source
}

// WithExtension returns a path with another extension.
func WithExtension(name, extension string) string {
	return strings.TrimSuffix(name, path.Ext(name)) + extension
}

func isAseprite(name string) bool { return extension(name) == ".aseprite" || extension(name) == ".ase" }

// namesakes finds the Aseprite files that have a PNG of the same name, and lists the two under the path of each.
func namesakes(names []string) map[string]Pair {
	pairs := map[string]Pair{}
	for _, name := range names {
		if !isAseprite(name) {
			continue
		}
		for _, extension := range []string{".PNG", ".png"} {
			png := WithExtension(name, extension)
			if _, found := slices.BinarySearch(names, png); found {
				pair := Pair{Source: name, Export: png}
				pairs[name], pairs[png] = pair, pair
			}
		}
	}
	return pairs
}

// PairOf returns the pair that a file is part of, if there is one.
func (l *Library) PairOf(name string) (Pair, bool) { return l.paired(l.catalogued().namesakes[name]) }

// paired says which of two namesakes the game gets. They are no pair if cart.toml gives it both.
func (l *Library) paired(p Pair) (Pair, bool) {
	if p.Source == "" {
		return Pair{}, false
	}
	source := l.Import(p.Source)
	export, named := l.options(p.Export)
	switch {
	case source.Skip:
		p.Asset = p.Export
	case export.Skip || !named && export.Kind == "" && (source.Name == "" || len(l.TilesetsOf(p.Export)) > 0):
		p.Asset = p.Source
	default:
		return Pair{}, false
	}
	return p, true
}

// asset returns the file that the game gets for f: f itself, or the other of its pair.
func (l *Library) asset(f *workspace.File) *workspace.File {
	if pair, ok := l.PairOf(f.Path); ok {
		return l.File(pair.Asset)
	}
	return f
}

// withPartner returns a file, and after it the other of its pair if it has one.
func (l *Library) withPartner(f *workspace.File) []*workspace.File {
	if pair, ok := l.PairOf(f.Path); ok {
		return []*workspace.File{f, l.File(pair.Other(f.Path))}
	}
	return []*workspace.File{f}
}

// newExport returns the PNG to make for an Aseprite file that is to be cut into tiles, since not every Tiled opens Aseprite files.
func (l *Library) newExport(name string) (png workspace.NewFile, size image.Point, err error) {
	png.Path = WithExtension(name, ".png")
	if slices.ContainsFunc(l.Names(), func(other string) bool { return strings.EqualFold(other, png.Path) }) {
		return png, size, fmt.Errorf("a tileset needs a PNG, and %s is another picture; rename one of the two", Short(png.Path))
	}
	p, editable := l.File(name).Document.(*picture.Picture)
	if !editable {
		return png, size, fmt.Errorf("a tileset needs a PNG, and %s is read-only; open it, and make a copy", Short(name))
	}
	export, err := p.NewExport(l.Import(name).Omit)
	if err != nil {
		return png, size, err
	}
	png.Data = export.Snapshot()()
	return png, export.Bounds().Size(), nil
}
