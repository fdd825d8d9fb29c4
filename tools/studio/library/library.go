package library

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"vole/audio"
	"vole/tools/asset"
	"vole/tools/asset/dialect"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/colorlist"
	"vole/tools/studio/picture"
	"vole/tools/studio/score"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/workspace"
)

// Folder starts the path of every asset.
const Folder = project.AssetsDir + "/"

// Library is a workspace, and what its editors share.
type Library struct {
	*workspace.Workspace

	// The clipboards.
	Pixels picture.Clipping
	Tiles  tilemap.Clipping
	Music  score.Clip

	// PanelWidth is that of the panel beside every map, or 0 until its edge has been dragged.
	PanelWidth int
	// Wanted is the path of a file that an editor asks to have shown.
	Wanted string

	catalog  catalog
	palettes map[*workspace.File]importedPalette
	pictures map[*workspace.File]*importedPicture
}

// Open opens the cart in dir.
func Open(dir *project.Dir) *Library {
	l := &Library{catalog: catalog{goNames: map[string]string{}}, palettes: map[*workspace.File]importedPalette{}}
	l.Workspace = workspace.New(dir, l.open)
	l.Uses = l.uses
	return l
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func (l *Library) open(f *workspace.File, data []byte) (document workspace.Document, err error) {
	switch kind := extension(f.Path); {
	case f.Path == project.ConfigFile:
		return openSettings(data, f.Track)
	case data == nil:
		return nil, fs.ErrNotExist
	case kind == ".png":
		document, err = picture.Open(data, f.Track)
	case isAseprite(f.Path):
		document, err = picture.OpenAseprite(data, f.Track)
	case kind == ".tmx":
		document, err = tilemap.Open(data, f.Track)
	case kind == ".tsx":
		document, err = tilemap.OpenTileset(data, f.Track)
	case kind == ".mml":
		if foreign := dialect.Of(data); foreign != dialect.Vole {
			return &ReadOnly{library: l, file: f, data: data, Reason: "it is " + string(foreign) + "'s MML, and the studio edits only Vole's"}, nil
		}
		document, err = score.Open(data, f.Track)
	case kind == ".hex" || kind == ".gpl":
		document, err = colorlist.Open(data, kind, f.Track)
	default:
		return &ReadOnly{library: l, file: f, data: data, Reason: reasonFor(f.Path)}, nil
	}
	if err == nil {
		return document, nil
	}
	// The importer may read what the editor can't keep, and if not, its error is the one that a build gives.
	return &ReadOnly{library: l, file: f, data: data, Reason: err.Error()}, nil
}

// Short returns a path from the cart's folder as the user knows it: below assets/.
func Short(path string) string { return strings.TrimPrefix(path, Folder) }

// Listed names some files in a sentence.
func Listed(paths []string) string {
	const most = 6
	var names []string
	for _, path := range paths {
		names = append(names, Short(path))
	}
	if len(names) > most {
		names = append(names[:most-1], fmt.Sprint(len(names)-most+1, " more"))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return names[0]
}

// Beside returns the path of a file that another names.
func Beside(file, name string) string {
	return filepath.ToSlash(asset.Beside(filepath.FromSlash(file), name))
}

// From returns how the file at from names the one at to.
func From(from, to string) string {
	relative, err := filepath.Rel(filepath.Dir(filepath.FromSlash(from)), filepath.FromSlash(to))
	if err != nil {
		return to
	}
	return filepath.ToSlash(relative)
}

// Picture returns the picture in a file, or its first frame, as it is now.
func (l *Library) Picture(name string) (*picture.Picture, error) {
	f := l.File(name)
	err := f.Err
	switch document := f.Document.(type) {
	case *picture.Picture:
		return document.Still(), nil
	case *ReadOnly:
		return document.Picture(0)
	}
	if err == nil {
		err = errors.New("it is not a picture")
	}
	return nil, fmt.Errorf("%s: %w", name, err)
}

// Frames returns how cart.toml cuts the picture in a file.
func (l *Library) Frames(name string, p *picture.Picture) picture.Frames {
	settings, size := l.Import(name), image.Point{}
	if len(settings.Frame) == 2 {
		size = image.Pt(settings.Frame[0], settings.Frame[1])
	}
	return p.Frames(size, settings.Margin, settings.Spacing)
}

// Tileset returns the tileset in a file.
func (l *Library) Tileset(name string) (*tilemap.Tileset, error) {
	f := l.File(name)
	switch document := f.Document.(type) {
	case *tilemap.Tileset:
		return document, nil
	case *ReadOnly:
		return nil, fmt.Errorf("%s: %s", name, document.Reason)
	case nil:
		return nil, fmt.Errorf("%s: %w", name, f.Err)
	}
	return nil, fmt.Errorf("%s: it is not a tileset", name)
}

// Sample returns the recording that an instrument names.
func (l *Library) Sample(name string) (audio.Sample, error) {
	wanted := Folder + path.Clean(name)
	for _, other := range l.Names() {
		if load.KindOf(other) == load.Recording && (other == wanted || load.Stem(other) == wanted) {
			if document, ok := l.File(other).Document.(*ReadOnly); ok {
				return document.Sample()
			}
		}
	}
	return audio.Sample{}, errors.New("there is no such recording; paths start below assets/")
}
