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

// A tileset is a run of the world's tiles.
type tileset struct {
	first     int
	path      string // of its own file, if it has one
	alignment string
}

// addTileset reads a tileset that the file at from names. Its tiles replace any from number first on.
func (r *reader) addTileset(from string, file tilesetFile, first int) (err error) {
	set := tileset{first: first}
	if file.Source != "" {
		set.path = asset.Beside(from, file.Source)
		from = set.path
		source := file.Source
		file = tilesetFile{}
		if err := read(r.files, set.path, "tileset", &file); err != nil {
			return fmt.Errorf("tileset %s: %w", source, err)
		}
	}
	defer func() {
		if err != nil {
			err = fmt.Errorf("tileset %q: %w", file.Name, err)
		}
	}()
	if first < 1 || first >= asset.MaxTiles {
		return fmt.Errorf("its firstgid is %d; Vole reads 1 to %d", first, asset.MaxTiles-1)
	}
	set.alignment = file.Alignment
	r.tilesets = append(r.tilesets, set)
	r.makeWay(first)
	if err := r.cutSheet(from, file, first); err != nil {
		return err
	}
	for _, described := range file.Tiles {
		if err := r.describeTile(from, described, first, file.Grid); err != nil {
			return fmt.Errorf("tile %d: %w", described.ID, err)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(file.TileProperties)) {
		tile, err := r.tile(first, id)
		if err != nil {
			return err
		}
		tile.Properties = r.classes.override(r.classes.convert(file.TileProperties[id], from))
	}
	r.world.Tilesets = append(r.world.Tilesets, asset.Tileset{Name: file.Name, First: first, Count: max(len(r.world.Tiles)-first, 0)})
	return r.finishTiles(file, first)
}

// makeWay ends the last tileset before number first. Its picture may have grown since the map was saved.
func (r *reader) makeWay(first int) {
	r.world.Tiles = append(r.world.Tiles, make([]asset.Tile, max(first-len(r.world.Tiles), 0))...)[:first]
	if sets := r.world.Tilesets; len(sets) > 0 {
		last := &sets[len(sets)-1]
		last.Count = min(last.Count, first-last.First)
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

func (r *reader) cutSheet(from string, file tilesetFile, first int) error {
	whole, err := r.picture(from, file.Image)
	if err != nil || whole == nil {
		return err
	}
	if file.TileWidth < 1 || file.TileHeight < 1 || file.Margin < 0 || file.Spacing < 0 {
		return errors.New("its tile size, margin or spacing is missing or negative")
	}
	sheet := asset.Sheet{Width: file.TileWidth, Height: file.TileHeight, Margin: int(file.Margin), Spacing: int(file.Spacing)}
	if sheet.Key, err = parseKey(file.Image, file.Key); err != nil {
		return err
	}
	columns, rows := sheet.Count(whole)
	if columns*rows == 0 {
		return nil
	}
	saved := asset.SavedSheet{Width: asset.Round(cmp.Or(file.Image.Width, file.ImageWidth)), Columns: int(file.Columns), Tiles: int(file.Count)}
	perRow := sheet.Numbering(saved, columns)
	if perRow != columns {
		r.world.Notes.Add("%s has %d columns of tiles, and had %d when tileset %q was saved, so it is cut as it was then; open the map in Tiled to adjust it", file.Image.Source, columns, perRow, file.Name)
	}
	if _, err := r.tile(first, perRow*rows-1); err != nil {
		return err
	}
	parts, err := r.files.Cut(asset.Beside(from, file.Image.Source), sheet)
	for i, part := range parts {
		if column := i % columns; column < perRow {
			r.world.Tiles[first+i/columns*perRow+column].Image = part
		}
	}
	return err
}

func (r *reader) describeTile(from string, file tileFile, first int, grid axes) error {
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
		var origin point
		if grid.isometric() && tile.Image != nil { // it is the top corner of the cell that the tile stands on
			origin = point{float64(grid.Width / 2), float64(tile.Image.Height - grid.Height)}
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

func (r *reader) finishTiles(file tilesetFile, first int) error {
	for number := first; number < len(r.world.Tiles); number++ {
		tile := &r.world.Tiles[number]
		if tile.Image == nil {
			*tile = asset.Tile{}
			continue
		}
		tile.Offset = image.Pt(asset.Round(file.Offset.X), asset.Round(file.Offset.Y))
		if file.RenderSize == "grid" && (tile.Image.Width != r.file.TileWidth || tile.Image.Height != r.file.TileHeight) {
			return errors.New(`its tiles are scaled to the grid, which Vole doesn't do; set its Tile Render Size to "Tile Size", or scale the picture`)
		}
		for _, frame := range tile.Frames {
			if frame.Tile < first || !r.world.Has(frame.Tile) {
				return fmt.Errorf("the animation of tile %d shows tile %d, which isn't there", number-first, frame.Tile-first)
			}
		}
	}
	return nil
}

// image is picture, without its transparent colour.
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
