package library

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"vole/audio"
	"vole/audio/mml"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/history"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/workspace"
)

// Preset is a kind of ready-made effect.
type Preset struct {
	Name  string
	Sound audio.Sound
}

// Presets returns them all.
func Presets() []Preset {
	return []Preset{
		{"Coin", audio.Coin}, {"Jump", audio.Jump}, {"Laser", audio.Laser}, {"Explosion", audio.Explosion},
		{"Hit", audio.Hit}, {"Power-up", audio.PowerUp}, {"Blip", audio.Blip}, {"Lose", audio.Lose},
	}
}

// Path returns the path for a name that the user typed, with or without its extension. It refuses one
// that isn't below assets/, that a build would pass over, or whose Go name an asset has, other than except and the other of its [Pair].
func (l *Library) Path(name, suffix, except string) (string, error) {
	name = strings.TrimSpace(strings.ReplaceAll(name, `\`, "/"))
	if !strings.EqualFold(path.Ext(name), suffix) {
		name += suffix
	}
	if strings.TrimSuffix(path.Base(name), suffix) == "" {
		return "", errors.New("give it a name")
	}
	if !filepath.IsLocal(name) || strings.ContainsAny(name, `<>:"|?*`) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", errors.New(`a name stays inside assets/, and has none of < > : " | ? *`)
	}
	name = path.Clean(name)
	if strings.HasPrefix(name, ".") || strings.Contains(name, "/.") || load.Ignored(name) {
		return "", errors.New("a build passes over a file with such a name; choose another")
	}
	name = Folder + name
	goName := l.GoName(name)
	pair, _ := l.PairOf(except)
	for _, other := range l.Names() {
		if other == except || other == pair.Other(except) {
			continue
		}
		if strings.EqualFold(other, name) {
			return "", fmt.Errorf("there is already a file called %s", path.Base(other))
		}
		if l.GoName(other) == goName && load.KindOf(name) != load.Part && load.KindOf(other) != load.Part {
			return "", fmt.Errorf("%s is already assets.%s in the game; choose another name", Short(other), goName)
		}
	}
	return name, nil
}

// FreeName returns stem, or else stem with a number, that a new file can have.
func (l *Library) FreeName(stem, suffix string) string {
	name, names := stem, l.Names()
	for n := 2; n < 1000; n++ {
		// Looking for the very file first is quick, where hundreds are numbered so.
		if _, taken := slices.BinarySearch(names, Folder+name+suffix); !taken {
			if _, err := l.Path(name, suffix, ""); err == nil {
				break
			}
		}
		name = fmt.Sprint(stem, n)
	}
	return name
}

func (l *Library) create(name, suffix string, data []byte) (string, error) {
	name, err := l.newPath(name, suffix)
	if err != nil {
		return "", err
	}
	return name, l.Create(workspace.NewFile{Path: name, Data: data})
}

// NewSprite makes a transparent picture with the cart's colours, and returns its path.
func (l *Library) NewSprite(name string, size image.Point) (string, error) {
	return l.create(name, ".png", picture.Blank(size.X, size.Y, l.CartColors()))
}

// NewEffect makes a sound effect, and returns its path.
func (l *Library) NewEffect(name string) (string, error) {
	return l.create(name, ".mml", []byte(mml.ReadyMade(audio.Coin)))
}

// NewSong makes a silent song of eight bars in empty patterns, and returns its path.
func (l *Library) NewSong(name string) (string, error) {
	const song = `t120 m4/4

; Patterns. Changing one changes it wherever it is played.
*tune1 = l8 o5 r1 | r1 | r1 | r1
*tune2 = l8 o5 r1 | r1 | r1 | r1
*bass1 = l8 o2 r1 | r1 | r1 | r1
*beat1 = l8 @kick o4 r1

; The order in which each voice plays them.
tune:  @lead *tune1 *tune2
bass:  @bass *bass1 *bass1
drums: [*beat1]8
`
	return l.create(name, ".mml", []byte(song))
}

// TileSources returns the tilesets, and the pictures that have none, by their paths below assets/.
// Those most like ground come first: tilesets with a terrain, other tilesets, still pictures, and last animations.
func (l *Library) TileSources() []string {
	var ground, tilesets, pictures, animations []string
	cut, namesakes := l.tilesetsByPicture(), l.catalogued().namesakes
	for _, name := range l.Names() {
		pair, _ := l.paired(namesakes[name])
		switch kind := extension(name); {
		case kind == ".tsx" && l.hasTerrain(name):
			ground = append(ground, Short(name))
		case kind == ".tsx":
			tilesets = append(tilesets, Short(name))
		case kind != ".png" && !isAseprite(name) || len(cut[name]) > 0 || name == pair.Source:
		case len(l.Import(name).Frame) == 0:
			pictures = append(pictures, Short(name))
		default:
			animations = append(animations, Short(name))
		}
	}
	return slices.Concat(ground, tilesets, pictures, animations)
}

func (l *Library) hasTerrain(name string) bool {
	tileset, err := l.Tileset(name)
	return err == nil && len(tileset.Terrains()) > 0
}

// tilesetFor returns the path of the tileset for one of TileSources, and the files to make if that is a picture.
func (l *Library) tilesetFor(source string, tile image.Point) (string, []workspace.NewFile, error) {
	if extension(source) == ".tsx" {
		return Folder + source, nil, nil
	}
	p, err := l.Picture(Folder + source)
	if err != nil {
		return "", nil, err
	}
	png, size, exports := Folder+source, p.Bounds().Size(), []workspace.NewFile(nil)
	if isAseprite(source) {
		export, exportSize, err := l.newExport(Folder + source)
		if err != nil {
			return "", nil, err
		}
		png, size, exports = export.Path, exportSize, append(exports, export)
	}
	if size.X < tile.X || size.Y < tile.Y {
		return "", nil, fmt.Errorf("%s is %d×%d, which is smaller than a tile", source, size.X, size.Y)
	}
	tileset := l.newTileset(png, size, tile)
	return tileset.Path, append([]workspace.NewFile{tileset}, exports...), nil
}

// newTileset returns a tileset that cuts a PNG of a size into tiles.
func (l *Library) newTileset(png string, size, tile image.Point) workspace.NewFile {
	stem := load.Stem(Short(png))
	name := Folder + l.FreeName(stem, ".tsx") + ".tsx"
	return workspace.NewFile{Path: name, Data: tilemap.BlankTileset(path.Base(stem), From(name, png), size, tile)}
}

// newTiles returns an empty picture to draw a map's tiles in, and its tileset.
func (l *Library) newTiles(level string, tile image.Point) (png, tileset workspace.NewFile) {
	size := image.Pt(min(tile.X*starterSide, picture.MaxSize), min(tile.Y*starterSide, picture.MaxSize))
	png.Path = Folder + l.FreeName(load.Stem(Short(level))+"-tiles", ".png") + ".png"
	png.Data = picture.Blank(size.X, size.Y, l.CartColors())
	return png, l.newTileset(png.Path, size, tile)
}

// keepName gives a picture that is about to become a tileset an entry in cart.toml.
// Without one it would lose its Go name, which the game may be using.
func (l *Library) keepName(source string) error {
	_, own := l.Settings().Assets[source]
	if pair, _ := l.PairOf(Folder + source); own || extension(source) != ".png" || isAseprite(pair.Asset) {
		return nil
	}
	return l.SetImport(Folder+source, func(i *project.Import) { i.Kind = "picture" })
}

// NewMap makes an empty map, and returns its path. Its tiles come from one of
// TileSources or, if source is "", from a new picture with a terrain to start from.
func (l *Library) NewMap(name string, size, tile image.Point, source string) (string, error) {
	name, err := l.newPath(name, ".tmx")
	if err != nil {
		return "", err
	}
	if source == "" {
		png, tileset := l.newTiles(name, tile)
		png.Data, tileset.Data, err = l.starterTiles(tile, tileset.Data)
		if err != nil {
			return "", err
		}
		return name, l.Create(workspace.NewFile{Path: name, Data: tilemap.Blank(size, tile, From(name, tileset.Path))}, tileset, png)
	}
	if tileset, err := l.Tileset(Folder + source); err == nil {
		tile = tileset.TileSize()
	}
	tileset, files, err := l.tilesetFor(source, tile)
	if err != nil {
		return "", err
	}
	level := workspace.NewFile{Path: name, Data: tilemap.Blank(size, tile, From(name, tileset))}
	var needs []*workspace.File
	if files != nil { // the new tileset has the picture's size, and the picture's entry in cart.toml keeps its name
		needs = []*workspace.File{l.File(Folder + source), l.File(project.ConfigFile)}
	}
	return name, l.Together(needs, func() error {
		if err := l.Create(append([]workspace.NewFile{level}, files...)...); err != nil {
			return err
		}
		return l.keepName(source)
	})
}

// AddTileset has a map use one of TileSources or, if source is "", a new and empty picture, from the global id first on.
func (l *Library) AddTileset(f *workspace.File, source string, first uint32) error {
	level, _ := f.Document.(*tilemap.Map)
	if source == "" {
		png, tileset := l.newTiles(f.Path, level.TileSize())
		if err := l.Create(tileset, png); err != nil {
			return err
		}
		level.AddTileset(From(f.Path, tileset.Path), first)
		return nil
	}
	tileset, files, err := l.tilesetFor(source, level.TileSize())
	if err != nil {
		return err
	}
	if slices.ContainsFunc(level.Uses(), func(use tilemap.Use) bool { return Beside(f.Path, use.Source) == tileset }) {
		return fmt.Errorf("the map already uses %s", source)
	}
	if files != nil {
		if err := l.Create(files...); err != nil {
			return err
		}
	}
	level.AddTileset(From(f.Path, tileset), first)
	history.Tie(f.Track, l.File(project.ConfigFile).Track) // the entry may be there already, unsaved
	return l.keepName(source)
}

// maxAdopted bounds the files in one drop, which may be of the wrong folder.
const maxAdopted = 1000

// Adopt copies files and folders from elsewhere into the assets, all or none, and returns the path of the first file.
func (l *Library) Adopt(paths []string) (string, error) {
	var files []workspace.NewFile
	adopt := func(dropped *project.Dir, from, name string) error {
		if len(files) == maxAdopted {
			return fmt.Errorf("there are more than %d files", maxAdopted)
		}
		to, err := l.Path(name, path.Ext(name), "")
		var data []byte
		if err == nil {
			data, err = dropped.ReadFile(from)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, project.Cause(err))
		}
		files = append(files, workspace.NewFile{Path: to, Data: data})
		return nil
	}
	for _, from := range paths {
		var err error
		if info, _ := os.Stat(from); info == nil || !info.IsDir() {
			err = adopt(nil, from, filepath.Base(from))
		} else {
			// The user has chosen the folder, but not whatever its links lead to.
			dropped := l.Dir.With(from)
			err = fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
				switch ignored := name != "." && load.Ignored(name); {
				case err != nil:
					return err
				case ignored && entry.IsDir():
					return fs.SkipDir
				case ignored || entry.IsDir():
					return nil
				}
				return adopt(dropped, filepath.Join(from, name), filepath.Base(from)+"/"+name)
			})
		}
		if err != nil {
			return "", err
		}
	}
	if len(files) == 0 {
		return "", errors.New("there were none")
	}
	return files[0].Path, l.Create(files...)
}
