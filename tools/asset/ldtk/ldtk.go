// Package ldtk imports LDtk projects: every level of every world, inside the
// project or beside it.
//
// Auto-layers are taken as LDtk baked them; their rules aren't run. A tile's enum
// tags become true properties, and its custom data the property "data". Entities
// are numbered from 1 through the project, which is how references name them.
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

type reader struct {
	path     string
	project  projectFile
	files    asset.Files
	layers   asset.Layers
	tilesets map[int]*tileset
	icons    map[icon]*asset.Image
	ids      map[string]int // of entities, by iid
	entities int
	touched  int // cells, by tiles
	world    *asset.World
}

// Decode reads the project at path, whose bytes are data.
func Decode(path string, data []byte, files asset.Files, layers asset.Layers) (*asset.World, error) {
	r := &reader{
		path: path, files: files, layers: layers,
		tilesets: map[int]*tileset{}, icons: map[icon]*asset.Image{}, ids: map[string]int{},
		world: &asset.World{Tiles: make([]asset.Tile, 1), Project: true},
	}
	if err := asset.DecodeJSON(data, &r.project); err != nil {
		return nil, err
	}
	if r.project.Version == "" {
		return nil, errors.New("it has no jsonVersion, so it is not a project from LDtk")
	}
	levels, err := r.gather()
	if err != nil {
		return nil, err
	}
	for _, file := range levels {
		if err := r.addLevel(file); err != nil {
			return nil, fmt.Errorf("level %q: %w", file.Identifier, err)
		}
	}
	return r.world, nil
}

// gather returns every level, whole, and numbers the entities so that a field can refer to a later one.
func (r *reader) gather() ([]levelFile, error) {
	levels := r.project.Levels
	for _, world := range r.project.Worlds {
		for _, file := range world.Levels {
			if len(r.project.Worlds) > 1 {
				file.Identifier = world.Identifier + "/" + file.Identifier
			}
			levels = append(levels, file)
		}
	}
	if len(levels) == 0 {
		return nil, errors.New("the project has no levels")
	}
	count := 0
	for i := range levels {
		file := &levels[i]
		if name, source := file.Identifier, file.ExternalRelPath; file.LayerInstances == nil && source != "" {
			data, err := r.files.Read(asset.Beside(r.path, source))
			if err == nil {
				err = asset.DecodeJSON(data, file)
			}
			if err != nil {
				return nil, fmt.Errorf("level %s: %w", source, err)
			}
			file.Identifier = name
		}
		file.LayerInstances = slices.DeleteFunc(file.LayerInstances, func(l layerFile) bool { return r.layers.Omit.Has(l.Identifier) })
		slices.Reverse(file.LayerInstances)
		for _, layer := range file.LayerInstances {
			for _, entity := range layer.EntityInstances {
				count++
				r.ids[entity.IID] = count
			}
		}
	}
	return levels, nil
}

func (r *reader) addLevel(file levelFile) (err error) {
	if file.PxWid < 1 || file.PxHei < 1 {
		return errors.New("it has no size")
	}
	out := &asset.Level{
		Name: file.Identifier, ID: file.IID, X: int(file.WorldX), Y: int(file.WorldY), Width: int(file.PxWid), Height: int(file.PxHei),
		View: image.Rect(0, 0, int(file.PxWid), int(file.PxHei)), Properties: r.fields(file.FieldInstances),
	}
	r.world.Levels = append(r.world.Levels, out)
	if out.Background, err = asset.ParseColor(cmp.Or(file.Background, "#000000")); err != nil {
		return err
	}
	if err := r.addBackground(file, out); err != nil {
		return fmt.Errorf("picture %s: %w", file.BgRelPath, err)
	}
	for _, layer := range file.LayerInstances {
		if err := r.addLayer(layer, out); err != nil {
			return fmt.Errorf("layer %q: %w", layer.Identifier, err)
		}
	}
	return nil
}

// BackgroundLayer names the image layer that a level's background picture becomes.
const BackgroundLayer = "Background image"

func (r *reader) addBackground(file levelFile, out *asset.Level) error {
	if file.BgRelPath == "" || file.BgPos == nil || r.layers.Omit.Has(BackgroundLayer) {
		return nil
	}
	source, err := r.files.Image(asset.Beside(r.path, file.BgRelPath))
	if err != nil {
		return err
	}
	position := file.BgPos
	crop := image.Rect(0, 0, asset.Round(position.CropRect[2]), asset.Round(position.CropRect[3])).Add(image.Pt(asset.Round(position.CropRect[0]), asset.Round(position.CropRect[1])))
	w, h := asset.Round(float64(position.CropRect[2]*position.Scale[0])), asset.Round(float64(position.CropRect[3]*position.Scale[1]))
	if err := cmp.Or(asset.CheckSize(w, h, 1), r.world.CountPixels(w, h)); err != nil {
		return err
	}
	scaled := asset.NewImage(w, h)
	for i := range scaled.Pixels {
		if from := crop.Min.Add(image.Pt(i%w*crop.Dx()/w, i/w*crop.Dy()/h)); from.In(source.Bounds()) {
			scaled.Pixels[i] = source.Pixels[from.Y*source.Width+from.X]
		}
	}
	out.Layers = append(out.Layers, &asset.Layer{Image: scaled, Layer: level.Layer{
		Name: BackgroundLayer, Hidden: r.layers.Hide.Has(BackgroundLayer),
		X: asset.Round(position.TopLeftPx[0]), Y: asset.Round(position.TopLeftPx[1]), ParallaxX: 1, ParallaxY: 1,
		RepeatX: file.BgMode == "Repeat", RepeatY: file.BgMode == "Repeat",
	}})
	return nil
}

func (r *reader) addLayer(file layerFile, out *asset.Level) error {
	var def layerDef
	if i := slices.IndexFunc(r.project.Defs.Layers, func(d layerDef) bool { return d.UID == file.LayerDefUID }); i >= 0 {
		def = r.project.Defs.Layers[i]
	}
	layer := &asset.Layer{
		Layer: level.Layer{
			Name: file.Identifier, Hidden: r.layers.Hide.Has(file.Identifier) || file.Visible != nil && !*file.Visible,
			X: int(file.OffsetX), Y: int(file.OffsetY), ParallaxX: 1 - def.ParallaxFactorX, ParallaxY: 1 - def.ParallaxFactorY,
		},
		Tint: asset.RGBA(255, 255, 255, alpha(file.Opacity)), Columns: file.Columns, Rows: file.Rows, TileWidth: file.GridSize, TileHeight: file.GridSize,
	}
	out.Layers = append(out.Layers, layer)
	if def.ParallaxFactorX != 0 && (def.ParallaxScaling == nil || *def.ParallaxScaling) {
		r.world.Notes.Add("layer %q scrolls with its parallax, but isn't scaled by it as LDtk shows; turn off the layer's scaling there to see what the game will", file.Identifier)
	}
	if file.Type == "Entities" {
		return r.addEntities(file, layer, out)
	}
	if file.GridSize < 1 || file.GridSize > asset.MaxTileSize {
		return fmt.Errorf("its grid is %d pixels; Vole reads 1 to %d", file.GridSize, asset.MaxTileSize)
	}
	if err := r.world.CountCells(file.Columns, file.Rows); err != nil {
		return err
	}
	switch file.Type {
	case "IntGrid":
		if err := readGrid(file, def, &layer.Grid); err != nil {
			return err
		}
	case "Tiles", "AutoLayer":
	default:
		return fmt.Errorf("its type is %.20q, which Vole doesn't know; omit it in cart.toml", file.Type)
	}
	return r.placeTiles(file, layer)
}

func alpha(opacity *float64) uint8 {
	if opacity == nil {
		return 255
	}
	return asset.Alpha(*opacity)
}

func readGrid(file layerFile, def layerDef, grid *level.Grid) error {
	*grid = level.Grid{Columns: file.Columns, Rows: file.Rows, CellSize: file.GridSize, Values: file.IntGridCSV}
	if grid.Values == nil {
		grid.Values = make([]uint16, file.Columns*file.Rows)
		for _, cell := range file.IntGrid {
			if cell.CoordID < 0 || cell.CoordID >= len(grid.Values) {
				return errors.New("it has a value outside its grid")
			}
			grid.Values[cell.CoordID] = uint16(cell.V + 1)
		}
	}
	if len(grid.Values) != file.Columns*file.Rows {
		return fmt.Errorf("it has %d values where its size needs %d", len(grid.Values), file.Columns*file.Rows)
	}
	for i, value := range def.IntGridValues {
		number := i + 1
		if value.Value != nil {
			number = *value.Value
		}
		if value.Identifier != "" {
			grid.Names = append(grid.Names, level.Property{Name: value.Identifier, Number: float64(number)})
		}
	}
	return nil
}
