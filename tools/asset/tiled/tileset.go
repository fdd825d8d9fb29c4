package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"

	"vole/tools/asset"
)

// A Set is a tileset as a map uses it.
type Set struct {
	asset.Tileset
	Element Element // the map's <tileset>, in a draft; nil if only a template names the tileset
	Path    string  // of its own file, if it has one
	Picture string  // the path of the one that it cuts up, or "" if each tile has its own
	Columns int     // of tiles in that picture, as they are numbered
	Claimed int     // how many tiles its file says that it has
	Err     error   // why a draft lacks its tiles

	alignment string
}

// addTileset reads a tileset that the file at from names. Its tiles replace any from number first on.
func (r *reader) addTileset(from string, file tilesetFile, first int) error {
	set := &Set{Tileset: asset.Tileset{First: first}, Element: file.element}
	r.tilesets = append(r.tilesets, set)
	if source := file.Source; source != "" {
		set.Path = asset.Beside(from, source)
		from, file = set.Path, tilesetFile{}
		if err := r.readTileset(set.Path, &file); err != nil {
			set.Err = fmt.Errorf("tileset %s: %w", source, err)
			return set.Err
		}
	}
	set.Name, set.Claimed, set.alignment = file.Name, int(file.Count), file.Alignment
	if err := r.addTiles(from, file, set); err != nil {
		set.Err = fmt.Errorf("tileset %q: %w", file.Name, err)
	}
	return set.Err
}

func (r *reader) addTiles(from string, file tilesetFile, set *Set) error {
	first := set.First
	if first < 1 || first >= asset.MaxTiles {
		return fmt.Errorf("its firstgid is %d; Vole reads 1 to %d", first, asset.MaxTiles-1)
	}
	r.makeWay(first)
	if err := r.cutSheet(from, file, set); err != nil {
		return err
	}
	for i := range file.Tiles {
		if err := r.describeTile(from, &file.Tiles[i], first, file.Grid); err != nil {
			if err := r.tolerateIn(err, "tile %d", file.Tiles[i].ID); err != nil {
				return err
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(file.TileProperties)) {
		tile, err := r.tile(first, id)
		if err != nil {
			return err
		}
		tile.Properties = r.classes.override(r.classes.convert(file.TileProperties[id], from))
	}
	set.Count = max(len(r.world.Tiles)-first, 0)
	r.world.Tilesets = append(r.world.Tilesets, set.Tileset)
	return r.finishTiles(file, first)
}

// makeWay ends the last tileset before number first. Its picture may have grown since the map was saved.
func (r *reader) makeWay(first int) {
	r.world.Tiles = append(r.world.Tiles, make([]asset.Tile, max(first-len(r.world.Tiles), 0))...)[:first]
	if sets := r.world.Tilesets; len(sets) > 0 {
		last := &sets[len(sets)-1]
		last.Count = min(last.Count, first-last.First)
		for _, set := range r.tilesets {
			set.Count = min(set.Count, max(0, first-set.First))
		}
		for i := range last.Count {
			tile := &r.world.Tiles[last.First+i]
			tile.Frames = slices.DeleteFunc(tile.Frames, func(f asset.TileFrame) bool { return f.Tile >= first })
		}
	}
}

// tile returns a tile of the set that starts at first, making room for it.
func (r *reader) tile(first, id int) (*asset.Tile, error) {
	if id < 0 || id >= asset.MaxTiles-first {
		return nil, fmt.Errorf("it has tile numbers over %d, which is all that Vole reads", asset.MaxTiles-1)
	}
	if more := first + id + 1 - len(r.world.Tiles); more > 0 {
		r.world.Tiles = append(r.world.Tiles, make([]asset.Tile, more)...)
	}
	return &r.world.Tiles[first+id], nil
}

func (r *reader) cutSheet(from string, file tilesetFile, set *Set) error {
	first := set.First
	if file.Image.Source != "" {
		set.Picture = asset.Beside(from, file.Image.Source)
	}
	whole, err := r.picture(from, file.Image)
	if err != nil || whole == nil {
		return err
	}
	if file.TileWidth < 1 || file.TileHeight < 1 || file.Margin < 0 || file.Spacing < 0 {
		return errors.New("its tile size, margin or spacing is missing or negative")
	}
	sheet := asset.Sheet{Width: file.TileWidth, Height: file.TileHeight, Margin: int(file.Margin), Spacing: int(file.Spacing)}
	sheet.Key, err = parseKey(file.Image, file.Key)
	if err != nil {
		return err
	}
	columns, rows := sheet.Count(whole)
	if columns*rows == 0 {
		return nil
	}
	saved := asset.SavedSheet{Width: asset.Round(cmp.Or(file.Image.Width, file.ImageWidth)), Columns: int(file.Columns), Tiles: int(file.Count)}
	perRow := sheet.Numbering(saved, columns)
	set.Columns = perRow
	if perRow != columns {
		r.world.Notes.Add("%s has %d columns of tiles, and had %d when tileset %q was saved, so it is cut as it was then; open the map in Tiled to adjust it", file.Image.Source, columns, perRow, file.Name)
	}
	if _, err := r.tile(first, perRow*rows-1); err != nil {
		return err
	}
	parts, err := r.files.Cut(set.Picture, sheet)
	for i, part := range parts {
		if column := i % columns; column < perRow {
			r.world.Tiles[first+i/columns*perRow+column].Image = part
		}
	}
	return err
}

func (r *reader) describeTile(from string, file *tileFile, first int, grid axes) error {
	tile, err := r.tile(first, file.ID)
	if err != nil {
		return err
	}
	own, err := r.image(from, file.Image, "")
	if err != nil {
		return err
	}
	if own != nil {
		part := image.Rect(0, 0, int(file.Width), int(file.Height)).Add(image.Pt(int(file.X), int(file.Y)))
		tile.Image, part = own, part.Intersect(own.Bounds())
		if !part.Empty() && part != own.Bounds() {
			tile.Image = own.Crop(part)
		}
	}
	tile.Class = cmp.Or(file.Class, file.Type)
	tile.Properties = r.classes.override(r.classes.defaults(tile.Class), r.classes.convert(file.Properties, from))
	for _, shape := range file.Collision.Objects {
		shape.from = from
		var origin Vector
		if grid.isometric() && tile.Image != nil { // it is the top corner of the cell that the tile stands on
			origin = Vector{float64(grid.Width / 2), float64(tile.Image.Height - grid.Height)}
		}
		object := r.shape(shape, objectFile{}, grid, origin)
		grid.layFlat(&object)
		tile.Shapes = append(tile.Shapes, object)
	}
	for _, frame := range file.Animation {
		tile.Frames = append(tile.Frames, asset.TileFrame{Tile: first + frame.Tile, Duration: asset.Duration(max(1, frame.Duration)) * asset.Millisecond})
	}
	return nil
}

var errScaled = errors.New(`its tiles are scaled to the grid, which Vole doesn't do; set its Tile Render Size to "Tile Size", or scale the picture`)

func (r *reader) finishTiles(file tilesetFile, first int) error {
	for number := first; number < len(r.world.Tiles); number++ {
		tile := &r.world.Tiles[number]
		if tile.Image == nil {
			*tile = asset.Tile{}
			continue
		}
		tile.Offset = image.Pt(asset.Round(file.Offset.X), asset.Round(file.Offset.Y))
		if file.RenderSize == "grid" && (tile.Image.Width != r.file.TileWidth || tile.Image.Height != r.file.TileHeight) {
			if err := r.tolerate(errScaled); err != nil {
				return err
			}
		}
		for _, frame := range tile.Frames {
			if frame.Tile < first || !r.world.Has(frame.Tile) {
				err := fmt.Errorf("the animation of tile %d shows tile %d, which isn't there", number-first, frame.Tile-first)
				if err := r.tolerate(err); err != nil {
					return err
				}
				tile.Frames = nil
			}
		}
	}
	return nil
}

// image returns a picture that a file names, with its transparent colour removed.
func (r *reader) image(from string, file imageFile, keyInJSON string) (*asset.Image, error) {
	picture, err := r.picture(from, file)
	if err != nil || picture == nil {
		return nil, err
	}
	key, err := parseKey(file, keyInJSON)
	if key != 0 {
		picture = picture.Without(key)
	}
	return picture, err
}

// parseKey returns a picture's transparent colour, or 0 if it has none.
func parseKey(file imageFile, keyInJSON string) (asset.Color, error) {
	text := cmp.Or(file.Key, keyInJSON)
	if text == "" {
		return 0, nil
	}
	key, err := asset.ParseColor(text)
	return key | asset.Opaque, err
}

// picture returns one that the file at from names, or nil if it names none.
func (r *reader) picture(from string, file imageFile) (*asset.Image, error) {
	if file.Embedded != nil {
		return nil, errors.New("its picture is embedded, which Vole doesn't read; save the picture as a file")
	}
	if file.Source == "" {
		return nil, nil
	}
	picture, err := r.files.Image(asset.Beside(from, file.Source))
	if err != nil {
		return nil, fmt.Errorf("picture %s: %w", file.Source, err)
	}
	return picture, r.world.CountPixels(picture.Width, picture.Height)
}

func read[T any](files asset.Files, path, root string, value *T) error {
	data, err := files.Read(path)
	if err != nil {
		return err
	}
	return decode(data, root, value)
}
