package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"vole/cart/level"
	"vole/gfx"
	"vole/tools/asset"
)

// Options are the choices for one import.
type Options struct {
	Layers  asset.Layers
	Project string // the path of a .tiled-project, whose classes give properties their defaults
}

type reader struct {
	path    string
	file    mapFile
	files   asset.Files
	options Options

	cells     gfx.LayerSpec // how they lie
	turnings  map[turning]int
	classes   classes
	tilesets  []*Set
	templates map[string]objectFile
	tints     map[tinting]*asset.Image
	patches   map[*asset.Layer][]patch
	decoded   asset.World     // counts the patches' cells
	margins   image.Rectangle // how far the layers' offsets reach

	world *asset.World
	level *asset.Level
	draft *Draft // nil unless the map is read for an editor
}

func newReader(path string, files asset.Files, options Options) *reader {
	r := &reader{
		path: path, files: files, options: options,
		templates: map[string]objectFile{}, tints: map[tinting]*asset.Image{}, patches: map[*asset.Layer][]patch{},
		turnings: map[turning]int{}, level: &asset.Level{}, classes: classes{files: files, project: options.Project},
	}
	r.world = &asset.World{Tiles: make([]asset.Tile, 1), Levels: []*asset.Level{r.level}}
	return r
}

// A patch is a rectangle of cells: a whole layer or a chunk.
type patch struct {
	area image.Rectangle
	gids []uint32
}

// Decode reads the map at path, whose bytes are data.
func Decode(path string, data []byte, files asset.Files, options Options) (*asset.World, error) {
	r := newReader(path, files, options)
	if err := decode(data, "map", &r.file); err != nil {
		return nil, err
	}
	if err := r.readMap(); err != nil {
		return nil, err
	}
	return r.world, nil
}

func (r *reader) readMap() error {
	if err := r.readHeader(); err != nil {
		return err
	}
	slices.SortStableFunc(r.file.Tilesets, func(a, b tilesetFile) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	for _, set := range r.file.Tilesets {
		if err := r.tolerate(r.addTileset(r.path, set, set.FirstGID)); err != nil {
			return err
		}
	}
	if err := r.addLayers(r.file.Layers, group{tint: asset.Untinted, opacity: 1, parallax: Vector{1, 1}}); err != nil {
		return err
	}
	return cmp.Or(r.classes.check(), r.place())
}

func (r *reader) readHeader() (err error) {
	file := &r.file
	r.cells, err = file.readLayout()
	if err != nil {
		return err
	}
	if min(file.TileWidth, file.TileHeight) < 1 || max(file.TileWidth, file.TileHeight) > asset.MaxTileSize {
		return fmt.Errorf("its tiles are %d×%d pixels; Vole reads 1 to %d", file.TileWidth, file.TileHeight, asset.MaxTileSize)
	}
	if !file.Infinite && (min(file.Width, file.Height) < 1 || file.Width > asset.MaxCells/file.Height) {
		return fmt.Errorf("it claims %d×%d cells, and Vole reads 1 to %d million", file.Width, file.Height, asset.MaxCells>>20)
	}
	if r.options.Project != "" {
		project, err := r.files.Read(r.options.Project)
		if err == nil {
			err = r.classes.read(project)
		}
		if err := r.tolerateIn(err, "project %s", r.options.Project); err != nil {
			return err
		}
	}
	r.level.Properties = r.classes.override(r.classes.defaults(file.Class), r.classes.convert(file.Properties, r.path))
	if file.Background != "" {
		r.level.Background, err = asset.ParseColor(file.Background)
	}
	return r.tolerate(err)
}

var errTooDeep = fmt.Errorf("its groups are nested more than %d deep", maxNesting)

// A group is what layers inherit from those around them.
type group struct {
	depth            int
	hidden, omitted  bool
	tint             asset.Color
	opacity          float64
	offset, parallax Vector
	properties       level.Properties
}

func (r *reader) addLayers(files []layerFile, parent group) error {
	for _, file := range files {
		if r.options.Layers.Omit.Has(file.Name) {
			if r.draft != nil { // it can still be edited, and no fault in it stops a build
				problem := r.draft.Problem
				_ = r.addLayer(file, parent)
				r.draft.Problem = problem
			}
			continue
		}
		err := r.addLayer(file, parent)
		if errors.Is(err, errTooDeep) {
			return err
		}
		if err := r.tolerateIn(err, "layer %q", file.Name); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) inherit(file layerFile, parent group) (group, error) {
	tint, err := asset.ParseColor(cmp.Or(file.Tint, "#ffffff"))
	omitted := parent.omitted || r.options.Layers.Omit.Has(file.Name)
	own := group{
		omitted:    omitted,
		depth:      parent.depth + 1,
		hidden:     r.options.Layers.Hide.Has(file.Name) || omitted || parent.hidden || !or(true, file.Visible),
		tint:       parent.tint.Times(tint),
		opacity:    parent.opacity * or(1, file.Opacity),
		offset:     Vector{parent.offset.X + file.OffsetX, parent.offset.Y + file.OffsetY},
		parallax:   Vector{asset.Finite(parent.parallax.X * or(1, file.ParallaxX)), asset.Finite(parent.parallax.Y * or(1, file.ParallaxY))},
		properties: r.classes.override(parent.properties, r.classes.defaults(file.Class), r.classes.convert(file.Properties, r.path)),
	}
	switch {
	case own.depth > maxNesting:
		return own, errTooDeep
	case file.Mode != "" && file.Mode != "normal" && !own.hidden:
		err = fmt.Errorf("its blend mode is %.20s, and Vole draws Normal only; change it, or omit the layer in cart.toml", file.Mode)
	}
	if err != nil && r.draft != nil {
		return own, r.tolerateIn(err, "layer %q", file.Name)
	}
	return own, err
}

func (r *reader) addLayer(file layerFile, parent group) error {
	kind := cmp.Or(file.Type, file.XMLName.Local)
	if kind == "editorsettings" {
		return nil
	}
	own, err := r.inherit(file, parent)
	if err != nil {
		return err
	}
	layer := &asset.Layer{Tint: own.tint.Times(asset.RGBA(255, 255, 255, asset.Alpha(own.opacity))), Layer: level.Layer{
		Name: file.Name, Class: file.Class, Hidden: own.hidden, Properties: own.properties,
		X: asset.Round(own.offset.X), Y: asset.Round(own.offset.Y),
		ParallaxX: own.parallax.X, ParallaxY: own.parallax.Y, RepeatX: file.RepeatX, RepeatY: file.RepeatY,
	}}
	if r.draft != nil {
		r.draft.Layers[file.element] = &DraftLayer{Layer: layer, Omitted: own.omitted}
	}
	switch kind {
	case "group":
		return r.addLayers(file.Layers, own)
	case "layer", "tilelayer":
		// Today's Tiled doesn't set these, but it keeps and obeys them.
		shift := r.stride(asset.Round(file.Column), asset.Round(file.Row))
		layer.X, layer.Y = layer.X+shift.X, layer.Y+shift.Y
		err = r.readPatches(file, layer)
	case "objectgroup":
		err = r.addObjects(file, layer, own.offset)
	case "imagelayer":
		layer.Image, err = r.image(r.path, file.Image, file.Key)
		if err == nil && layer.Image != nil {
			layer.Image, err = r.tinted(layer.Image, layer)
		}
	default:
		r.world.Notes.Add("left out a %.20q, which is not a kind of layer that Vole knows", kind)
		return nil
	}
	r.margins.Min.X = min(r.margins.Min.X, asset.Round(math.Floor(own.offset.X)))
	r.margins.Min.Y = min(r.margins.Min.Y, asset.Round(math.Floor(own.offset.Y)))
	r.margins.Max.X = max(r.margins.Max.X, asset.Round(math.Ceil(own.offset.X)))
	r.margins.Max.Y = max(r.margins.Max.Y, asset.Round(math.Ceil(own.offset.Y)))
	r.level.Layers = append(r.level.Layers, layer)
	return err
}

func (r *reader) readPatches(file layerFile, layer *asset.Layer) error {
	chunks := slices.Concat(file.Chunks, file.Data.Chunks)
	if len(chunks) == 0 && (!r.file.Infinite || len(file.Data.Tiles) > 0 || strings.TrimSpace(string(file.Data.Text)) != "") {
		chunks = []chunkFile{{Width: cmp.Or(file.Width, r.file.Width), Height: cmp.Or(file.Height, r.file.Height), Data: file.Data}}
	}
	r.patches[layer] = nil
	if r.draft != nil { // the editor has the cells
		return nil
	}
	for _, chunk := range chunks {
		if err := r.decoded.CountCells(chunk.Width, chunk.Height); err != nil {
			return err
		}
		gids, err := chunk.Data.decode(cmp.Or(chunk.Data.Encoding, file.Data.Encoding), cmp.Or(file.Data.Compression, file.Compression), chunk.Width*chunk.Height)
		if err != nil {
			return err
		}
		area := image.Rect(0, 0, chunk.Width, chunk.Height).Add(image.Pt(int(chunk.X), int(chunk.Y)))
		r.patches[layer] = append(r.patches[layer], patch{area, gids})
	}
	return nil
}

// bounds returns the cells that the map spans.
func (r *reader) bounds() image.Rectangle {
	if !r.file.Infinite {
		return image.Rect(0, 0, r.file.Width, r.file.Height)
	}
	const chunk = 16
	var bounds image.Rectangle
	for _, patches := range r.patches {
		for _, patch := range patches {
			for i, gid := range patch.gids {
				if gid&idMask != 0 {
					x, y := (patch.area.Min.X+i%patch.area.Dx())&-chunk, (patch.area.Min.Y+i/patch.area.Dx())&-chunk
					bounds = bounds.Union(image.Rect(x, y, x+chunk, y+chunk))
				}
			}
		}
	}
	return cmp.Or(bounds, image.Rect(0, 0, 1, 1))
}

// place puts the map's corner at 0, 0 and fills its layers.
func (r *reader) place() error {
	bounds, out := r.bounds(), r.level
	first := r.cells.Box(bounds.Min.X, bounds.Min.Y)
	r.cells.Columns, r.cells.Rows = bounds.Dx(), bounds.Dy()
	out.X, out.Y = first.X-r.cells.Box(0, 0).X, first.Y-r.cells.Box(0, 0).Y
	out.Width, out.Height = r.cells.Size()
	out.View = image.Rectangle{Min: r.margins.Min, Max: r.margins.Max.Add(image.Pt(out.Width, out.Height))}
	if r.file.OriginX != 0 || r.file.OriginY != 0 {
		out.Origin = &image.Point{X: asset.Round(r.file.OriginX) - out.X, Y: asset.Round(r.file.OriginY) - out.Y}
	}
	for i := range out.Objects {
		out.Objects[i].X -= out.X
		out.Objects[i].Y -= out.Y
	}
	for _, layer := range out.Layers {
		if layer.Image != nil {
			layer.X, layer.Y = layer.X-out.X, layer.Y-out.Y
		}
		if patches, ok := r.patches[layer]; ok {
			if err := r.fill(layer, patches, bounds); err != nil {
				return fmt.Errorf("layer %q: %w", layer.Name, err)
			}
		}
	}
	return nil
}

// inTileset reports whether a cell can show a tile: one that was made from another has no number in the file.
func (r *reader) inTileset(tile int) bool { return r.world.Has(tile) && r.world.Tiles[tile].Base == 0 }

func (r *reader) fill(layer *asset.Layer, patches []patch, bounds image.Rectangle) error {
	layer.TileWidth, layer.TileHeight = r.file.TileWidth, r.file.TileHeight
	layer.Layout, layer.HexSide = r.cells.Layout, r.cells.HexSide
	layer.Columns, layer.Rows = bounds.Dx(), bounds.Dy()
	if layer.Layout == gfx.Orthogonal && strings.HasPrefix(r.file.RenderOrder, "left") {
		layer.Order |= asset.FlipX
	}
	if layer.Layout == gfx.Orthogonal && strings.HasSuffix(r.file.RenderOrder, "up") {
		layer.Order |= asset.FlipY
	}
	if r.draft != nil {
		return nil
	}
	if err := r.world.CountCells(bounds.Dx(), bounds.Dy()); err != nil {
		return err
	}
	layer.Cells = make([]asset.Cell, layer.Columns*layer.Rows)
	for _, patch := range patches {
		area := patch.area.Intersect(bounds)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				gid := patch.gids[(y-patch.area.Min.Y)*patch.area.Dx()+x-patch.area.Min.X]
				tile := int(gid & idMask)
				if tile == 0 {
					continue
				}
				if !r.inTileset(tile) {
					return fmt.Errorf("column %d, row %d shows tile %d, which no tileset has; erase it, or mend the tileset", x, y, tile)
				}
				cell, err := r.cell(gid)
				if err != nil {
					return err
				}
				layer.Cells[(y-bounds.Min.Y)*layer.Columns+x-bounds.Min.X] = cell
			}
		}
	}
	return nil
}
