package ldtk

import (
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"

	"vole/cart/level"
	"vole/tools/asset"
)

// An icon is the part of a tileset that stands for an entity.
type icon struct {
	tileset int
	area    image.Rectangle
}

func (r *reader) addEntities(file layerFile, layer *asset.Layer, out *asset.Level) error {
	for _, entity := range file.EntityInstances {
		r.entities++
		object := level.Object{
			ID: r.entities, Name: entity.Identifier, Class: entity.Identifier, Layer: layer.Name, Tags: entity.Tags,
			Width: int(entity.Width), Height: int(entity.Height), Properties: r.fields(entity.FieldInstances),
			PivotX: asset.Round(float64(entity.Pivot[0] * float64(entity.Width))), PivotY: asset.Round(float64(entity.Pivot[1] * float64(entity.Height))),
		}
		object.X, object.Y = layer.X+int(entity.Px[0])-object.PivotX, layer.Y+int(entity.Px[1])-object.PivotY
		picture, err := r.icon(entity.Tile)
		if err != nil {
			return fmt.Errorf("entity %q: %w", entity.Identifier, err)
		}
		out.Objects = append(out.Objects, asset.Object{Object: object, Image: picture})
	}
	return nil
}

func (r *reader) icon(tile *tileRect) (*asset.Image, error) {
	if tile == nil {
		return nil, nil
	}
	if old := tile.SrcRect; old != nil {
		tile.X, tile.Y, tile.W, tile.H = old[0], old[1], old[2], old[3]
	}
	set, err := r.tileset(tile.TilesetUID)
	if err != nil {
		return nil, err
	}
	if set.sheet == nil {
		r.world.Notes.Add("entities that show LDtk's built-in icons have no Sprite, as the project doesn't hold those")
		return nil, nil
	}
	key := icon{tile.TilesetUID, image.Rect(0, 0, int(tile.W), int(tile.H)).Add(image.Pt(int(tile.X), int(tile.Y))).Intersect(set.sheet.Bounds())}
	if r.icons[key] == nil && !key.area.Empty() {
		if err := r.world.CountPixels(key.area.Dx(), key.area.Dy()); err != nil {
			return nil, err
		}
		r.icons[key] = set.sheet.Crop(key.area)
	}
	return r.icons[key], nil
}

// fields leaves out those that are null, so that Properties.Find tells whether one is set.
func (r *reader) fields(files []fieldFile) level.Properties {
	var properties level.Properties
	for _, field := range files {
		if len(field.Value) == 0 || string(field.Value) == "null" {
			continue
		}
		property := r.value(field.Identifier, field.Value, 0)
		if field.Type == "FilePath" || field.Type == "Array<FilePath>" {
			property.Text = asset.Link(r.files, r.path, property.Text)
			for i, item := range property.Items {
				property.Items[i].Text = asset.Link(r.files, r.path, item.Text)
			}
		}
		properties = append(properties, property)
	}
	return properties
}

// value converts JSON, which is known to be well formed, by its shape.
func (r *reader) value(name string, text json.RawMessage, depth int) level.Property {
	const deepest = 2 // a member of a point in an array
	property := level.Property{Name: name}
	switch text[0] {
	case 'n':
	case 't':
		property.Text, property.Number = "true", 1
	case '"':
		_ = json.Unmarshal(text, &property.Text)
	case '[':
		var items []json.RawMessage
		if depth < deepest && json.Unmarshal(text, &items) == nil {
			for _, item := range items {
				property.Items = append(property.Items, r.value("", item, depth+1))
			}
		}
	case '{':
		var members map[string]json.RawMessage
		if depth < deepest && json.Unmarshal(text, &members) == nil {
			for _, member := range slices.Sorted(maps.Keys(members)) {
				property.Items = append(property.Items, r.value(member, members[member], depth+1))
			}
		}
		if target := property.Items.String("entityIid"); target != "" {
			property.Text, property.Number = target, float64(r.ids[target])
		}
	default:
		number, _ := strconv.ParseFloat(string(text), 64)
		property.Text, property.Number = string(text), asset.Finite(number)
	}
	return property
}
