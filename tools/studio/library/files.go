package library

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"vole/audio"
	"vole/audio/mml"
	"vole/tools/asset/load"
	"vole/tools/project"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/workspace"
	"vole/tools/studio/xmltree"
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
// that isn't below assets/, that a build would pass over, or whose Go name another asset than except has.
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
	for _, other := range l.Names() {
		if other == except {
			continue
		}
		if strings.EqualFold(other, name) {
			return "", fmt.Errorf("there is already a file called %s", path.Base(other))
		}
		if suffix != ".tsx" && load.KindOf(other) != load.Part && l.GoName(other) == l.GoName(name) {
			return "", fmt.Errorf("%s is already assets.%s in the game; choose another name", strings.TrimPrefix(other, Folder), l.GoName(name))
		}
	}
	return name, nil
}

// FreeName returns stem, or else stem with a number, that a new file can have.
func (l *Library) FreeName(stem, suffix string) string {
	name := stem
	for n := 2; n < 1000; n++ {
		if _, err := l.Path(name, suffix, ""); err == nil {
			break
		}
		name = fmt.Sprint(stem, n)
	}
	return name
}

func (l *Library) create(name, suffix string, data []byte) (string, error) {
	name, err := l.Path(name, suffix, "")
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

// NewSong makes a silent song of four bars, and returns its path.
func (l *Library) NewSong(name string) (string, error) {
	const song = `t120

tune:  @lead o5 l8 r1 | r1 | r1 | r1

bass:  @bass o2 l8 r1 | r1 | r1 | r1

drums: @kick l8 r1 | r1 | r1 | r1
`
	return l.create(name, ".mml", []byte(song))
}

// TileSources returns the tilesets, and the pictures that have none, by their paths below assets/.
func (l *Library) TileSources() []string {
	var tilesets, pictures []string
	for _, name := range l.Names() {
		if short := strings.TrimPrefix(name, Folder); extension(name) == ".tsx" {
			tilesets = append(tilesets, short)
		} else if extension(name) == ".png" && len(l.TilesetsOf(name)) == 0 {
			pictures = append(pictures, short)
		}
	}
	return append(tilesets, pictures...)
}

// tilesetFor returns the path of the tileset for one of TileSources, and the file to make if it is a picture.
func (l *Library) tilesetFor(source string, size, tile image.Point) (string, []workspace.NewFile, error) {
	if extension(source) == ".tsx" {
		return Folder + source, nil, nil
	}
	if size.X < tile.X || size.Y < tile.Y {
		return "", nil, fmt.Errorf("%s is %d×%d, which is smaller than a tile", source, size.X, size.Y)
	}
	name := Folder + l.FreeName(load.Stem(source), ".tsx") + ".tsx"
	data := tilemap.BlankTileset(path.Base(load.Stem(source)), From(name, Folder+source), size, tile)
	return name, []workspace.NewFile{{Path: name, Data: data}}, nil
}

func (l *Library) pictureSize(source string) (image.Point, error) {
	if extension(source) == ".tsx" {
		return image.Point{}, nil
	}
	p, err := l.Picture(Folder + source)
	if err != nil {
		return image.Point{}, err
	}
	return p.Bounds().Size(), nil
}

// keepName gives a picture that is about to become a tileset an entry in cart.toml.
// Without one it would lose its Go name, which the game may be using.
func (l *Library) keepName(source string) error {
	if _, own := l.Settings().Assets[source]; own || extension(source) == ".tsx" {
		return nil
	}
	return l.setValue(Folder+source, "kind", `"picture"`, func(i *project.Import) { i.Kind = "picture" })
}

// NewMap makes an empty map, and returns its path. Its tiles come from one of
// TileSources or, if source is "", from a new picture of 8×8 blank ones.
func (l *Library) NewMap(name string, size, tile image.Point, source string) (string, error) {
	name, err := l.Path(name, ".tmx", "")
	if err != nil {
		return "", err
	}
	var sheet []workspace.NewFile
	sheetSize := tile.Mul(8)
	if source == "" {
		source = l.FreeName(load.Stem(strings.TrimPrefix(name, Folder))+"-tiles", ".png") + ".png"
		sheet = append(sheet, workspace.NewFile{Path: Folder + source, Data: picture.Blank(sheetSize.X, sheetSize.Y, l.CartColors())})
	} else if sheetSize, err = l.pictureSize(source); err != nil {
		return "", err
	} else if tileset, err := l.Tileset(Folder + source); err == nil {
		tile = tileset.TileSize()
	}
	tileset, files, err := l.tilesetFor(source, sheetSize, tile)
	if err != nil {
		return "", err
	}
	level := workspace.NewFile{Path: name, Data: tilemap.Blank(size, tile, From(name, tileset))}
	return name, l.Together(func() error {
		if err := l.Create(slices.Concat([]workspace.NewFile{level}, files, sheet)...); err != nil || sheet != nil {
			return err
		}
		return l.keepName(source)
	})
}

// AddTileset has a map use one of TileSources, from the global id first on.
func (l *Library) AddTileset(f *workspace.File, source string, first uint32) error {
	level, _ := f.Document.(*tilemap.Map)
	size, err := l.pictureSize(source)
	if err != nil {
		return err
	}
	tileset, files, err := l.tilesetFor(source, size, level.TileSize())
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
	return l.keepName(source)
}

// TilesetsOf returns the tilesets that cut up a picture: those in files of their own, and those in open maps.
func (l *Library) TilesetsOf(name string) []*tilemap.Tileset {
	for _, other := range l.Assets() {
		if extension(other) == ".tsx" {
			l.File(other)
		}
	}
	var found []*tilemap.Tileset
	for _, f := range l.Workspace.Open() {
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
			if tileset != nil && Beside(f.Path, tileset.Element("image").Get("source")) == name {
				found = append(found, tileset)
			}
		}
	}
	return found
}

// ResizePicture changes a picture's size, and tells its tilesets. It refuses a width that would renumber their tiles.
func (l *Library) ResizePicture(f *workspace.File, size image.Point) error {
	p, _ := f.Document.(*picture.Picture)
	l.Users(f.Path) // opens the maps that may hold a tileset of it
	tilesets := l.TilesetsOf(f.Path)
	for _, tileset := range tilesets {
		if old := tileset.Cut(p.Bounds().Size()); tileset.Cut(size).Columns != old.Columns && old.Count() > 1 && (old.Rows > 1 || tileset.Cut(size).Columns < old.Columns) {
			return fmt.Errorf("the tileset %s numbers these tiles row by row, so another width would scramble its maps; change the height", tileset.Get("name"))
		}
	}
	p.Resize(size.X, size.Y)
	for _, tileset := range tilesets {
		tileset.Fit(size)
	}
	return nil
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
	for _, other := range l.Names() {
		if kind := load.KindOf(other); other == name || kind != load.Map && kind != load.Part && kind != load.Song && extension(other) != ".json" {
			continue
		}
		f, uses := l.Peek(other), false
		if f == nil || xmlOf(f) == nil {
			data, _ := l.Bytes(other) // one that can't be read names nothing
			base := path.Base(name)
			if uses = slices.ContainsFunc([]string{base, xmltree.Escape(base)}, func(base string) bool {
				return bytes.Contains(data, []byte(`"`+base+`"`)) || bytes.Contains(data, []byte(`/`+base+`"`))
			}); !uses {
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
			return fmt.Errorf("%s names it, and the studio can't change that; rename it in that file's own editor", strings.TrimPrefix(user.Path, Folder))
		}
	}
	if kind := load.KindOf(from); xmlOf(f) == nil && path.Dir(from) != path.Dir(to) && (kind == load.Map || kind == load.Part) {
		return errors.New("in another folder it wouldn't find its tiles; move it in its own editor")
	}
	return l.Together(func() error {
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
		return l.moveSettings(from, to)
	})
}

// Remove deletes an asset, and what cart.toml says of it.
func (l *Library) Remove(f *workspace.File) error {
	return l.Together(func() error {
		if err := l.Delete(f); err != nil {
			return err
		}
		return l.moveSettings(f.Path, "")
	})
}
