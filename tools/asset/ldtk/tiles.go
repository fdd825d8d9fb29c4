package ldtk

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"vole/cart/level"
	"vole/tools/asset"
)

type tileset struct {
	tilesetDef
	sheet   *asset.Image        // nil for LDtk's own icons
	numbers map[image.Point]int // of its tiles, by their corner in the sheet; nil until a layer needs them
}

func (r *reader) tileset(uid int) (*tileset, error) {
	if set := r.tilesets[uid]; set != nil {
		return set, nil
	}
	index := slices.IndexFunc(r.project.Defs.Tilesets, func(d tilesetDef) bool { return d.UID == uid })
	if index < 0 {
		return nil, fmt.Errorf("it uses tileset %d, which the project doesn't define", uid)
	}
	set := &tileset{tilesetDef: r.project.Defs.Tilesets[index]}
	if set.RelPath != "" {
		var err error
		if set.sheet, err = r.files.Image(asset.Beside(r.path, set.RelPath)); err != nil {
			return nil, fmt.Errorf("tileset %s: %w", set.RelPath, err)
		}
	}
	r.tilesets[uid] = set
	return set, nil
}

// cut adds a tileset's tiles to the world, in the order of their ids. As in LDtk, a part of a tile at the edge counts.
func (r *reader) cut(set *tileset) error {
	size, padding, first := int(set.TileGridSize), int(set.Padding), len(r.world.Tiles)
	step := size + int(set.Spacing)
	if size < 1 || size > asset.MaxTileSize || step < size || padding < 0 {
		return fmt.Errorf("tileset %q has a tile size, spacing or padding that is out of range", set.Identifier)
	}
	// Tags and custom data go by ids, which count along rows of the width that the picture had.
	width := cmp.Or(int(set.PxWid), set.sheet.Width)
	if width != set.sheet.Width {
		r.world.Notes.Add("%s is %d pixels wide, and was %d when the project was saved, so it is cut as it was then; save the project in LDtk to adjust it", set.RelPath, set.sheet.Width, width)
	}
	set.numbers = map[image.Point]int{}
	for y := padding; y < set.sheet.Height-padding; y += step {
		for x := padding; x < width-padding; x += step {
			if len(r.world.Tiles) == asset.MaxTiles {
				return fmt.Errorf("the tilesets have more than %d tiles, which is all that Vole reads", asset.MaxTiles)
			}
			if err := r.world.CountPixels(size, size); err != nil {
				return err
			}
			if x < set.sheet.Width-padding {
				set.numbers[image.Pt(x, y)] = len(r.world.Tiles)
			}
			r.world.Tiles = append(r.world.Tiles, asset.Tile{Image: set.sheet.Crop(image.Rect(x, y, x+size, y+size))})
		}
	}
	tiles := r.world.Tiles[first:]
	r.world.Tilesets = append(r.world.Tilesets, asset.Tileset{Name: set.Identifier, First: first, Count: len(tiles)})
	describe := func(id int, property level.Property) {
		if id >= 0 && id < len(tiles) {
			tiles[id].Properties = append(tiles[id].Properties, property)
		}
	}
	for _, tag := range set.EnumTags {
		for _, id := range tag.TileIDs {
			describe(id, level.Property{Name: tag.EnumValueID, Text: "true", Number: 1})
		}
	}
	for _, custom := range set.CustomData {
		describe(custom.TileID, level.Property{Name: "data", Text: custom.Data})
	}
	return nil
}

func (r *reader) placeTiles(file layerFile, layer *asset.Layer) error {
	tiles := slices.Concat(file.AutoLayerTiles, file.GridTiles)
	if file.Tileset == nil {
		if len(tiles) > 0 {
			return errors.New("it has tiles and no tileset")
		}
		return nil
	}
	set, err := r.tileset(*file.Tileset)
	switch {
	case err != nil:
		return err
	case set.sheet == nil && len(tiles) == 0:
		return nil
	case set.sheet == nil:
		return fmt.Errorf("its tileset %q has no picture in the project (LDtk keeps its built-in icons to itself); give it one, or omit the layer in cart.toml", set.Identifier)
	case set.numbers == nil:
		if err := r.cut(set); err != nil {
			return err
		}
	}
	layer.Cells = make([]asset.Cell, layer.Columns*layer.Rows)
	covered, grid, size := make([]bool, len(layer.Cells)), file.GridSize, int(set.TileGridSize)
	for _, tile := range tiles {
		number := set.numbers[image.Pt(int(tile.Src[0]), int(tile.Src[1]))]
		if number == 0 {
			return fmt.Errorf("it shows a tile at %d, %d of %s, where there is none; open the project in LDtk and save it", tile.Src[0], tile.Src[1], set.RelPath)
		}
		stamp := asset.Stamp{Cell: asset.NewCell(number, asset.Flip(tile.F&3)), At: image.Pt(int(tile.Px[0]), int(tile.Px[1])), Alpha: alpha(tile.A)}
		plain := size == grid && stamp.At.X%grid == 0 && stamp.At.Y%grid == 0 && stamp.Alpha == 255
		placed := false
		for i := range layer.Touched(image.Rect(0, 0, size, size).Add(stamp.At)) {
			placed = plain && !covered[i]
			if placed {
				layer.Cells[i] = stamp.Cell
			}
			covered[i] = true
			r.touched++
			if r.touched > asset.MaxCells {
				return errors.New("it has too many overlapping tiles; split the project")
			}
		}
		if !placed {
			layer.Stamps = append(layer.Stamps, stamp)
		}
	}
	return nil
}
