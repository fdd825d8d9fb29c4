package tiled

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"vole/cart/level"
	"vole/tools/asset"
)

type property struct {
	Name    string     `xml:"name,attr"`
	Type    string     `xml:"type,attr"`
	Class   string     `xml:"propertytype,attr"`
	Value   *string    `xml:"value,attr"`
	Lines   string     `xml:",chardata"`
	Members properties `xml:"properties>property"`
	Items   properties `xml:"item"`
}

type properties []property

// maxNesting bounds classes in classes, lists in lists and groups in groups.
const maxNesting = 64

// UnmarshalJSON takes an array of typed properties or, from before Tiled 1.2, an object of bare values.
func (p *properties) UnmarshalJSON(text []byte) error {
	whole, err := fromJSON(text, 0)
	*p = append(whole.Members, whole.Items...)
	return err
}

func fromJSON(text json.RawMessage, depth int) (property, error) {
	var p property
	if depth > maxNesting {
		return p, fmt.Errorf("properties are nested more than %d deep", maxNesting)
	}
	value := string(text)
	switch {
	case value == "" || value == "null":
	case value[0] == '{':
		var members map[string]json.RawMessage
		if err := json.Unmarshal(text, &members); err != nil {
			return p, err
		}
		p.Type = "class"
		for _, name := range slices.Sorted(maps.Keys(members)) {
			member, err := fromJSON(members[name], depth+1)
			if err != nil {
				return p, err
			}
			member.Name = name
			p.Members = append(p.Members, member)
		}
	case value[0] == '[':
		var items []struct {
			Name, Type, PropertyType string
			Value                    json.RawMessage
		}
		if err := json.Unmarshal(text, &items); err != nil {
			return p, err
		}
		p.Type = "list"
		for _, typed := range items {
			item, err := fromJSON(typed.Value, depth+1)
			if err != nil {
				return p, err
			}
			item.Name, item.Class = typed.Name, typed.PropertyType
			p.Items = append(p.Items, item)
		}
	case value[0] == '"':
		return p, json.Unmarshal(text, &p.Lines)
	default:
		p.Value = &value
	}
	return p, nil
}

// classes are the members, with their defaults, of each class in a Tiled project.
type classes map[string]level.Properties

func readClasses(data []byte) (classes, error) {
	var project struct {
		PropertyTypes []struct {
			Name    string
			Members properties
		}
	}
	if err := asset.DecodeJSON(data, &project); err != nil {
		return nil, err
	}
	found := classes{}
	for _, class := range project.PropertyTypes {
		found[class.Name] = classes(nil).convert(class.Members)
	}
	return found, nil
}

func (c classes) convert(list properties) level.Properties {
	var out level.Properties
	for _, p := range list {
		converted := level.Property{Name: p.Name}
		switch p.Type {
		case "class":
			converted.Items = override(c[p.Class], c.convert(p.Members))
		case "list":
			converted.Items = c.convert(p.Items)
		default:
			converted.Text = or(p.Lines, p.Value)
			converted.Number = number(converted.Text)
		}
		out = append(out, converted)
	}
	return out
}

// number also reads a string that holds one, since a new property in Tiled is a string until its type is changed.
func number(text string) float64 {
	if text == "true" {
		return 1
	}
	value, _ := strconv.ParseFloat(text, 64)
	return asset.Finite(value)
}

// override merges lists of properties, in order of name; of two with one name, the later wins.
func override(lists ...level.Properties) level.Properties {
	merged := slices.Concat(lists...)
	slices.Reverse(merged)
	slices.SortStableFunc(merged, func(a, b level.Property) int { return cmp.Compare(a.Name, b.Name) })
	return slices.CompactFunc(merged, func(a, b level.Property) bool { return a.Name == b.Name })
}
