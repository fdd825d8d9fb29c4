package tiled

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"

	"vole/cart/level"
	"vole/gfx"
	"vole/tools/asset"
)

// A Draft is a map as a build would read it now, while it is being edited. It differs from an import in three ways.
// It has no cells, since the editor holds those and asks [Draft.Cell] what each means. It says which element of the
// file everything came from. And it reads on past a fault, so that the editor can be used to mend it.
type Draft struct {
	*asset.World
	Level   *asset.Level  // its objects are in Layers
	Cells   gfx.LayerSpec // how they lie
	Sets    []*Set        // the map's by rising first tile, and then any that only templates name
	Layers  map[Element]*DraftLayer
	Problem error // the first fault that would stop a build, other than in a cell

	reader       *reader
	sources      Sources
	earlierTints map[tinting]*asset.Image
	decoding
}

// A DraftLayer is a layer or a group.
type DraftLayer struct {
	*asset.Layer
	Objects []DraftObject
	Omitted bool // by cart.toml; it is also Hidden
}

// A DraftObject is an object, and the values that an edit of it starts from, which may be its template's.
type DraftObject struct {
	asset.Object
	Element Element
	GID     uint32      // its tile, with the flips, or 0
	Drawn   level.Shape // Shape, except that an isometric map makes polygons of rectangles and ellipses
	Size    Vector      // along the map's axes
	Corners []Vector    // of a polygon or a polyline, along the map's axes; don't change them
}

// Sources gives a draft the files that a map refers to, with their unsaved edits.
type Sources interface {
	asset.Files
	// Tileset returns the root of a tileset's file, or nil if it isn't held as elements.
	Tileset(path string) Element
}

// ReadDraft reads the map at path, given its root element. Only the elements that have changed since they were
// last read are decoded again. An earlier draft of the map, if there is one, lends its tinted pictures.
func ReadDraft(path string, root Element, sources Sources, options Options, earlier *Draft) (*Draft, error) {
	d := newDraft(path, sources, options)
	if earlier != nil {
		d.earlierTints = earlier.reader.tints
	}
	r := d.reader
	d.decode(root, &r.file, "tileset", "layer", "objectgroup", "imagelayer", "group")
	r.file.Layers = d.layersIn(root)
	for _, element := range root.Children("tileset") {
		file := d.tileset(element)
		file.element = element
		r.file.Tilesets = append(r.file.Tilesets, file)
	}
	return d.finish()
}

// ReadTilesetDraft reads the tileset at path, as the only one of a map of one cell. That has the size of a tile, unless one is given.
func ReadTilesetDraft(path string, root Element, cell image.Point, sources Sources, options Options) (*Draft, error) {
	d := newDraft(path, sources, options)
	var file tilesetFile
	d.decode(root, &file, "tile", "wangsets")
	side := func(pixels int) int { return max(1, min(pixels, asset.MaxTileSize)) }
	d.reader.file = mapFile{
		Orientation: "orthogonal", Width: 1, Height: 1, TileWidth: side(cmp.Or(cell.X, file.TileWidth)), TileHeight: side(cmp.Or(cell.Y, file.TileHeight)),
		Tilesets: []tilesetFile{{FirstGID: 1, Source: filepath.Base(path), element: root}},
	}
	return d.finish()
}

func newDraft(path string, sources Sources, options Options) *Draft {
	r := newReader(path, sources, options)
	r.draft = &Draft{World: r.world, Level: r.level, Layers: map[Element]*DraftLayer{}, reader: r, sources: sources}
	return r.draft
}

func (d *Draft) finish() (*Draft, error) {
	if err := d.reader.readMap(); err != nil {
		return nil, err
	}
	d.Cells, d.Sets, d.earlierTints = d.reader.cells, d.reader.tilesets, nil
	return d, nil
}

// tolerate returns a fault to an import, which stops at it. A draft notes it, and gets nil.
func (r *reader) tolerate(err error) error {
	if r.draft == nil {
		return err
	}
	r.draft.Problem = cmp.Or(r.draft.Problem, err)
	return nil
}

// tolerateIn is tolerate for a fault, or nil, in a part of the map. The format and the name say which.
func (r *reader) tolerateIn(err error, format string, name any) error {
	if err == nil {
		return nil
	}
	return r.tolerate(fmt.Errorf(format+": %w", name, err))
}

// readTileset reads a tileset's own file.
func (r *reader) readTileset(path string, file *tilesetFile) error {
	if r.draft != nil {
		if root := r.draft.sources.Tileset(path); root != nil {
			*file = r.draft.tileset(root)
			return nil
		}
	}
	return read(r.files, path, "tileset", file)
}

func (d *Draft) addObject(file layerFile, instance objectFile, object asset.Object) {
	template := d.reader.templates[instance.Template]
	added := DraftObject{
		Object: object, Element: instance.element, GID: cmp.Or(instance.GID, template.GID),
		Size: Vector{or(0, instance.Width, template.Width), or(0, instance.Height, template.Height)},
	}
	added.Drawn, added.Corners, _ = outline(&instance, &template)
	if object.Image != nil { // it may have the size of its picture
		added.Size = Vector{cmp.Or(added.Size.X, float64(object.Width)), cmp.Or(added.Size.Y, float64(object.Height))}
	}
	layer := d.Layers[file.element]
	if layer.Objects == nil {
		layer.Objects = make([]DraftObject, 0, len(file.Objects))
	}
	layer.Objects = append(layer.Objects, added)
}

// Cell returns what a global id in a layer of tiles shows, or false if no tileset has its tile.
func (d *Draft) Cell(gid uint32) (asset.Cell, bool) {
	if !d.reader.inTileset(int(gid & idMask)) {
		return 0, false
	}
	cell, err := d.reader.cell(gid)
	return cell, err == nil
}

// Along returns a distance in pixels as the map's objects measure it, which on an isometric map is along its slanted axes.
func (d *Draft) Along(pixels Vector) Vector { return d.reader.axes().along(pixels) }

// Pixels is the reverse of Along.
func (d *Draft) Pixels(along Vector) Vector { return d.reader.axes().pixels(along) }

// ClassDefaults returns the properties that the Tiled project gives everything of a class.
func (d *Draft) ClassDefaults(class string) level.Properties {
	return d.reader.classes.override(d.reader.classes.defaults(class))
}
