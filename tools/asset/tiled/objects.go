package tiled

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"vole/cart/level"
	"vole/gfx"
	"vole/tools/asset"
)

func (r *reader) addObjects(file layerFile, layer *asset.Layer, offset Vector) error {
	for _, instance := range file.Objects {
		object, err := r.object(instance, offset)
		if err != nil {
			if err := r.tolerateIn(err, "object %d", instance.ID); err != nil {
				return err
			}
		}
		// A template's points and text are repeated in each instance, as its properties are.
		r.classes.spent += len(object.Points) + (len(object.Name)+len(object.Class)+len(object.Text))/bytesPerProperty
		if err := r.classes.check(); err != nil {
			return err
		}
		object.Layer = layer.Name
		if object.Image != nil {
			object.Image, err = r.tinted(object.Image, layer)
			if err != nil {
				return err
			}
		}
		if r.draft != nil {
			r.draft.addObject(file, instance, object)
		} else {
			r.level.Objects = append(r.level.Objects, object)
		}
	}
	return nil
}

// object reads an instance. With an error it still gives what is known of its place and shape.
func (r *reader) object(instance objectFile, offset Vector) (asset.Object, error) {
	template, err := r.template(instance.Template)
	if err != nil {
		err = fmt.Errorf("template %s: %w", instance.Template, err)
	}
	along := r.axes()
	if along.isometric() { // its origin is the top corner of the first cell
		offset.X += float64(r.file.Height * r.file.TileWidth / 2)
	}
	object := asset.Object{Object: r.shape(instance, template, along, offset)}
	number, flip := splitGID(cmp.Or(instance.GID, template.GID))
	if number == 0 || err != nil {
		along.layFlat(&object.Object)
		return object, err
	}
	if !r.world.Has(number) {
		return object, fmt.Errorf("it shows tile %d, which no tileset has", number)
	}
	tile := r.world.Tiles[number]
	object.Number, object.Image = number, tile.Image
	object.FlipX, object.FlipY = flip&asset.FlipX != 0, flip&asset.FlipY != 0
	if flip&asset.FlipDiagonal != 0 {
		r.world.Notes.Add("object %d is flipped diagonally, which a cart can't see; rotate it instead", object.ID)
	}
	if or(1, instance.Opacity, template.Opacity) < 1 {
		r.world.Notes.Add("translucent objects are drawn solid")
	}
	object.Class = cmp.Or(object.Class, tile.Class)
	object.Properties = r.classes.override(r.classes.defaults(object.Class), tile.Properties, r.propertiesOf(template), r.propertiesOf(instance))
	object.Width, object.Height = cmp.Or(object.Width, tile.Image.Width), cmp.Or(object.Height, tile.Image.Height)
	halvesX, halvesY := r.anchor(r.alignmentOf(number))
	object.PivotX, object.PivotY = object.Width*halvesX/2-tile.Offset.X, object.Height*halvesY/2-tile.Offset.Y
	object.X, object.Y = object.X-object.PivotX, object.Y-object.PivotY
	return object, nil
}

func (r *reader) propertiesOf(file objectFile) level.Properties {
	return r.classes.convert(file.Properties, cmp.Or(file.from, r.path))
}

// anchor returns where a tile object's position is on it, in halves of its width and height.
func (r *reader) anchor(alignment string) (x, y int) {
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
		if r.cells.Layout == gfx.Isometric {
			alignment = "bottom"
		}
	}
	side := func(low, high string) int {
		switch {
		case strings.Contains(alignment, low):
			return 0
		case strings.Contains(alignment, high):
			return 2
		}
		return 1
	}
	return side("left", "right"), side("top", "bottom")
}

// alignmentOf returns the object alignment of a tile's tileset.
func (r *reader) alignmentOf(tile int) (alignment string) {
	for _, set := range r.tilesets {
		if set.First <= tile {
			alignment = set.alignment
		}
	}
	return alignment
}

// shape returns all of an object but its tile.
func (r *reader) shape(instance, template objectFile, along axes, offset Vector) level.Object {
	at := along.pixels(Vector{instance.X, instance.Y})
	object := level.Object{
		ID:       int(instance.ID),
		Name:     or("", instance.Name, template.Name),
		Class:    cmp.Or(instance.Class, instance.Type, template.Class, template.Type),
		X:        asset.Round(at.X + offset.X),
		Y:        asset.Round(at.Y + offset.Y),
		Width:    asset.Round(or(0, instance.Width, template.Width)),
		Height:   asset.Round(or(0, instance.Height, template.Height)),
		Rotation: asset.Finite(or(0, instance.Rotation, template.Rotation)),
		Hidden:   !or(true, instance.Visible, template.Visible),
	}
	object.Properties = r.classes.override(r.classes.defaults(object.Class), r.propertiesOf(template), r.propertiesOf(instance))
	var corners points
	object.Shape, corners, object.Text = outline(&instance, &template)
	object.Points = along.corners(corners)
	return object
}

// outline returns an object's shape, with its corners or its text.
func outline(instance, template *objectFile) (shape level.Shape, corners points, text string) {
	for _, file := range [...]*objectFile{template, instance} {
		switch {
		case bool(file.Point):
			shape = level.Spot
		case bool(file.Ellipse):
			shape = level.Ellipse
		case bool(file.Capsule):
			shape = level.Capsule
		case file.Polygon != nil:
			shape, corners = level.Polygon, file.Polygon.Points
		case file.Polyline != nil:
			shape, corners = level.Polyline, file.Polyline.Points
		case file.Text != nil:
			shape, text = level.Text, file.Text.Text
		}
	}
	return shape, corners, text
}

// template returns a template's object, with its tile numbered as in the map.
func (r *reader) template(name string) (objectFile, error) {
	if object, ok := r.templates[name]; ok || name == "" {
		return object, nil
	}
	path := asset.Beside(r.path, name)
	var file templateFile
	if err := read(r.files, path, "template", &file); err != nil {
		return objectFile{}, err
	}
	if number, _ := splitGID(file.Object.GID); number != 0 {
		source := asset.Beside(path, file.Tileset.Source)
		index := slices.IndexFunc(r.tilesets, func(set *Set) bool { return set.Path == source })
		if index < 0 {
			index = len(r.tilesets)
			if err := r.addTileset(path, file.Tileset, len(r.world.Tiles)); err != nil {
				return objectFile{}, err
			}
		}
		file.Object.GID += uint32(r.tilesets[index].First - file.Tileset.FirstGID)
	}
	file.Object.from = path
	r.templates[name] = file.Object
	return file.Object, nil
}

type tinting struct {
	image *asset.Image
	tint  asset.Color
}

// tinted colours the picture of an object or an image layer. A sprite has no opacity, so the layer's is left out.
func (r *reader) tinted(picture *asset.Image, layer *asset.Layer) (*asset.Image, error) {
	if layer.Tint < asset.Opaque {
		r.world.Notes.Add("layer %q is translucent, and its pictures are drawn solid", layer.Name)
	}
	key := tinting{picture, layer.Tint | asset.Opaque}
	if key.tint == asset.Untinted {
		return picture, nil
	}
	if r.tints[key] == nil {
		if err := r.world.CountPixels(picture.Width, picture.Height); err != nil {
			return nil, err
		}
		if r.draft != nil && r.draft.earlierTints[key] != nil {
			r.tints[key] = r.draft.earlierTints[key]
			return r.tints[key], nil
		}
		r.tints[key] = asset.NewImage(picture.Width, picture.Height)
		r.tints[key].Draw(picture, picture.Bounds().Min, 0, key.tint)
	}
	return r.tints[key], nil
}
