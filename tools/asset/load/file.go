package load

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/atlas"
	"vole/tools/asset/bmfont"
	"vole/tools/asset/ldtk"
	"vole/tools/asset/palette"
	"vole/tools/asset/sound"
	"vole/tools/asset/tiled"
	"vole/tools/internal/plain"
	"vole/tools/internal/project"
)

// An Asset is one file, imported. Its Kind says which of the fields are set.
type Asset struct {
	Path     string // on the disk
	Relative string // below assets/, with slashes
	Stem     string // what it is called: see [Stem] and [GoName]
	Kind     Kind
	Notes    asset.Notes
	Refers   []string // the paths of the files that a map or an atlas needs
	Links    []string // the files below assets/ that a map's properties name
	Exports  []string // the files below assets/ that it stands in for, whose paths find it too

	Picture *asset.Picture // also of a Palette that is a PNG strip
	World   *asset.World
	Places  []Place // of a Layout
	Palette []gfx.RGB
	Font    *asset.Font
	Song    *asset.Song // unless the song is in Vole's own MML
	// Data is the file's bytes. Sounds are slow to decode, so they wait: see [Asset.Recording].
	Data []byte
}

// Options steer the import of one file.
type Options struct {
	project.Import
	// Own is the part of Import that names this very file, and so must all apply to it.
	Own          project.Import
	TiledProject string // the path of the .tiled-project that maps belong to

	folder *Folder // nil for a file that is imported by itself
}

// A SkipError says why a file is of no use by itself. A build lists such a file and goes on.
type SkipError struct{ Reason string }

// Error returns the reason.
func (e *SkipError) Error() string { return e.Reason }

// File imports the file at path. Its errors start with the path.
func File(files *Files, path string, options Options) (*Asset, error) {
	a := &Asset{Path: path, Relative: filepath.Base(path), Stem: Stem(filepath.Base(path))}
	if err := a.load(files, options); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return a, nil
}

func (a *Asset) load(files *Files, options Options) (err error) {
	a.Kind = KindOf(a.Relative)
	if options.Kind == "" && a.Kind == Unsupported {
		return &SkipError{fmt.Sprintf("Vole doesn't read %s files; %s", extension(a.Relative), wayOut(a.Relative))}
	}
	if a.Data, err = files.Read(a.Path); err != nil {
		return err
	}
	if a.Kind, err = a.classify(options.Kind); err != nil {
		return err
	}
	if len(a.Data) == 0 && a.Kind != Data && a.Kind != Song {
		return errors.New("the file is empty")
	}
	layers := asset.Layers{Omit: asset.Choose(options.Omit), Hide: asset.Choose(options.Hide)}
	parts := referrer{files, a, options.folder}
	switch suffix := extension(a.Relative); {
	case a.Kind == Layout:
		err = a.loadWorld(files)
	case a.Kind == Picture || a.Kind == Palette && KindOf(suffix) == Picture:
		err = a.loadPicture(parts, options.Import, layers.Omit)
	case a.Kind == Palette:
		a.Palette, err = palette.Decode(a.Data, suffix)
	case a.Kind == Map && suffix == ".ldtk":
		a.World, err = ldtk.Decode(a.Path, a.Data, parts, layers)
	case a.Kind == Map:
		if a.World, err = tiled.Decode(a.Path, a.Data, parts, tiled.Options{Layers: layers, Project: options.TiledProject}); err == nil {
			a.World.Levels[0].Name = a.Stem
		}
	case a.Kind == Song:
		err = a.loadSong()
	case a.Kind == Font:
		err = a.loadFont(parts, options.Import)
	case a.Kind == Data && options.Kind == "": // text, which is the same however it was saved or checked out
		a.Data = bytes.ReplaceAll(plain.Decode(a.Data), []byte("\r\n"), []byte("\n"))
	}
	if err != nil {
		return err
	}
	for _, name := range slices.Concat(layers.Omit.Missing(), layers.Hide.Missing()) {
		if slices.Contains(options.Own.Omit, name) || slices.Contains(options.Own.Hide, name) {
			return fmt.Errorf("%s names its layer %q, and it has none of that name", project.ConfigFile, name)
		}
	}
	return a.checkKeys(options.Own)
}

func (a *Asset) classify(setting string) (Kind, error) {
	kind, suffix := a.Kind, extension(a.Relative)
	switch setting {
	case "picture":
		return Picture, nil
	case "palette":
		return Palette, nil
	case "font":
		return Font, nil
	case "data":
		return Data, nil
	}
	if suffix == ".json" {
		if isMap, isPart := tiled.Sniff(a.Data); isMap {
			kind = Map
		} else if isPart {
			kind = Part
		}
	}
	switch {
	case kind != Map && MayRefer(a.Relative) && atlas.Is(suffix, a.Data):
		return Picture, nil
	case (suffix == ".xml" || suffix == ".fnt") && bmfont.Is(a.Data):
		return Font, nil
	case suffix == ".fnt":
		return kind, &SkipError{"it is not BMFont, the only kind of .fnt file that Vole reads; convert it to BDF or TTF"}
	case sound.IsModule(suffix) && bytes.IndexByte(a.Data, 0) < 0: // such as go.mod, or an Italian translation
		return kind, &SkipError{`it is text, not a tracker's module; for its bytes, set kind = "data" in ` + project.ConfigFile}
	case suffix == ".txt" && palette.IsPaintNET(a.Data):
		return Palette, nil
	case kind == Part:
		return kind, &SkipError{"it is a part of a map, and no map here uses it"}
	case kind != Unknown:
		return kind, nil
	}
	if text := plain.Decode(a.Data); !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return kind, &SkipError{`Vole doesn't know this kind of file; for its bytes, set kind = "data" in ` + project.ConfigFile}
	}
	return Data, nil
}

// checkKeys refuses a setting that means nothing for this kind of file.
func (a *Asset) checkKeys(settings project.Import) error {
	isGrid := a.Kind == Font && KindOf(a.Relative) == Picture
	for _, key := range []struct {
		name       string
		set, suits bool
	}{
		{"frame", settings.Frame != nil, a.Kind == Picture || isGrid},
		{"margin or spacing", settings.Margin|settings.Spacing != 0, a.Kind == Picture && a.Picture.Sheet || isGrid},
		{"ticks", settings.Ticks != 0, a.Kind == Picture},
		{"frame_ticks", settings.FrameTicks != nil, a.Kind == Picture},
		{"key", settings.Key != "", a.Kind == Picture || isGrid},
		{"animations", settings.Animations != nil, a.Kind == Picture},
		{"hide", settings.Hide != nil, a.Kind == Map},
		{"size", settings.Size != 0, a.Kind == Font && isOutline(a.Relative)},
		{"letters or gap", settings.Letters != "" || settings.Gap != 0, isGrid},
		{"characters", settings.Characters != "", a.Kind == Font},
	} {
		if key.set && !key.suits {
			return fmt.Errorf("%s sets %s for it, which does nothing here; remove that", project.ConfigFile, key.name)
		}
	}
	return nil
}
