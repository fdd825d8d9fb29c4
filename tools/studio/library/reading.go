package library

import (
	"errors"
	"image"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"vole/tools/asset"
	"vole/tools/asset/load"
	"vole/tools/asset/tiled"
	"vole/tools/internal/project"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/workspace"
	"vole/tools/studio/xmltree"
)

// A Reading is what the importer makes of a map or a tileset, with every unsaved edit to it and to the files that it names.
type Reading struct {
	Draft *tiled.Draft // nil if Err isn't
	Err   error

	library  *Library
	file     *workspace.File
	project  string             // the path of the cart's .tiled-project, or ""
	cell     image.Point        // for a tileset, the size of a cell in a map that uses it
	versions map[string]version // of the files that Draft was read from
	located  map[string]string  // for each path where there is no file, the one that a build takes
}

// A version tells one state of a file from another.
type version struct {
	document workspace.Document
	changes  int
}

// versionOf doesn't count changes to a map's cells, which a draft doesn't hold.
func versionOf(f *workspace.File) version {
	if f == nil {
		return version{}
	}
	if document := xmlOf(f); document != nil {
		return version{f.Document, document.Changes()}
	}
	return version{f.Document, f.Track.Changes()}
}

// Read returns the reading of a file whose document is a map or a tileset. Call Update before using it.
func (l *Library) Read(f *workspace.File) *Reading {
	return &Reading{library: l, file: f, project: l.tiledProject(), located: map[string]string{}}
}

// BorrowCell has a tileset read with the cell size of a map that uses it. That may open the map, which is too slow for a thumbnail.
func (r *Reading) BorrowCell() { r.cell, r.versions = r.library.cellFor(r.file.Path), nil }

// cellFor returns the size of a cell in the first map that uses a tileset, or nothing. What collides of a tile depends on it.
func (l *Library) cellFor(tileset string) image.Point {
	for _, name := range l.Names() {
		if extension(name) != ".tmx" || !l.Quotes(name, xmltree.Escape(path.Base(tileset))) {
			continue
		}
		level, isMap := l.File(name).Document.(*tilemap.Map)
		if isMap && slices.ContainsFunc(level.Uses(), func(use tilemap.Use) bool { return Beside(name, use.Source) == tileset }) {
			return level.TileSize()
		}
	}
	return image.Point{}
}

// tiledProject returns the path of the project whose classes a build uses: the first in assets/, or else beside it.
func (l *Library) tiledProject() string {
	names := l.Names()
	if i := slices.IndexFunc(names, load.IsTiledProject); i >= 0 {
		return names[i]
	}
	entries, _ := l.Dir.ReadDir(l.Dir.Path) // a folder that can't be listed has none
	if i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return load.IsTiledProject(e.Name()) }); i >= 0 {
		return entries[i].Name()
	}
	return ""
}

// LookForProject notices a Tiled project that has come or gone. It lists the cart's folder, so don't call it in every frame.
func (r *Reading) LookForProject() {
	if found := r.library.tiledProject(); found != r.project {
		r.project, r.versions = found, nil
	}
}

// Update reads the file again if anything that it was read from has changed, and reports whether it did.
func (r *Reading) Update() bool {
	fresh := r.versions != nil
	for name, known := range r.versions {
		fresh = fresh && versionOf(r.library.Peek(name)) == known
	}
	if fresh {
		return false
	}
	r.versions = map[string]version{}
	r.use(r.file.Path)
	r.use(project.ConfigFile)
	settings := r.library.Import(r.file.Path)
	options := tiled.Options{Project: r.project, Layers: asset.Layers{Omit: asset.Choose(settings.Omit), Hide: asset.Choose(settings.Hide)}}
	path := filepath.FromSlash(r.file.Path)
	switch document := r.file.Document.(type) {
	case *tilemap.Map:
		r.Draft, r.Err = tiled.ReadDraft(path, tilemap.Element(document.Root), sources{r}, options, r.Draft)
	case *tilemap.Tileset:
		r.Draft, r.Err = tiled.ReadTilesetDraft(path, tilemap.Element(document.Node), r.cell, sources{r}, options)
	}
	return true
}

// use opens a file, and notes that the draft depends on it.
func (r *Reading) use(name string) *workspace.File {
	f := r.library.File(name)
	r.versions[name] = versionOf(f)
	return f
}

// Locate returns the path from the cart's folder of the file that a build takes for one of the draft's paths.
func (r *Reading) Locate(path string) string {
	l, name := r.library, filepath.ToSlash(path)
	if !filepath.IsAbs(path) && !errors.Is(r.use(name).Err, fs.ErrNotExist) {
		return name
	}
	if r.located[name] == "" {
		r.located[name] = name
		if folder, err := load.Open(l.Dir.Path, &load.Files{Dir: l.Dir}); err == nil {
			if relative, err := filepath.Rel(l.Dir.Path, folder.Locate(l.Abs(name))); err == nil {
				r.located[name] = filepath.ToSlash(relative)
			}
		}
	}
	return r.located[name]
}

// sources gives the importer the studio's open files.
type sources struct{ *Reading }

func (s sources) file(path string) (*workspace.File, error) {
	f := s.use(s.Locate(path))
	if errors.Is(f.Err, fs.ErrNotExist) {
		return f, errors.New("there is no such file; check its path")
	}
	return f, f.Err
}

func (s sources) Read(path string) ([]byte, error) {
	f, err := s.file(path)
	if err != nil {
		return nil, err
	}
	return f.Document.Snapshot()(), nil
}

func (s sources) Tileset(path string) tiled.Element {
	f, _ := s.file(path) // Read reports the error
	if tileset, ok := f.Document.(*tilemap.Tileset); ok {
		return tilemap.Element(tileset.Node)
	}
	return nil
}

func (s sources) Link(path string) (string, bool) {
	return strings.CutPrefix(filepath.ToSlash(path), Folder)
}

func (s sources) Image(path string) (*asset.Image, error) {
	m, err := s.imported(path)
	if err != nil {
		return nil, err
	}
	return m.whole, nil
}

func (s sources) Cut(path string, sheet asset.Sheet) ([]*asset.Image, error) {
	m, err := s.imported(path)
	if err != nil {
		return nil, err
	}
	if m.cuts[sheet] == nil {
		m.cuts[sheet] = sheet.Cut(m.whole)
	}
	return m.cuts[sheet], nil
}

// An importedPicture is a picture in the importer's form, which all the maps that use it share.
type importedPicture struct {
	version version
	whole   *asset.Image
	cuts    map[asset.Sheet][]*asset.Image
}

func (s sources) imported(path string) (*importedPicture, error) {
	f, err := s.file(path)
	if err != nil {
		return nil, err
	}
	l := s.library
	if known := l.pictures[f]; known != nil && known.version == versionOf(f) {
		return known, nil
	}
	p, err := l.Picture(f.Path)
	if err != nil {
		return nil, err
	}
	whole := asset.NewImage(p.W, p.H)
	for i, value := range p.Cells {
		whole.Pixels[i] = importedColor(p.Color(value))
	}
	if l.pictures == nil {
		l.pictures = map[*workspace.File]*importedPicture{}
	}
	l.pictures[f] = &importedPicture{versionOf(f), whole, map[asset.Sheet][]*asset.Image{}}
	return l.pictures[f], nil
}

func importedColor(c picture.Color) asset.Color {
	return asset.RGBA(uint8(c), uint8(c>>8), uint8(c>>16), uint8(c>>24))
}

// FirstFrame returns the first frame of a sprite, as cart.toml cuts it, or nil if it has none. Update tells when it may have changed.
func (r *Reading) FirstFrame(name string) *asset.Image {
	whole, err := sources{r}.Image(filepath.FromSlash(name))
	if err != nil {
		return nil
	}
	p, err := r.library.Picture(name)
	if err != nil {
		return nil
	}
	frame := whole.Crop(r.library.Frames(name, p).Rect(0))
	if key, err := asset.ParseColor(r.library.Import(name).Key); err == nil {
		return frame.Without(key)
	}
	return frame
}
