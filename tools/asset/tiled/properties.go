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
			if typed.Type == "file" {
				item.Type = typed.Type
			}
			p.Items = append(p.Items, item)
		}
	case value[0] == '"':
		return p, json.Unmarshal(text, &p.Lines)
	default:
		p.Value = &value
	}
	return p, nil
}

// Classes and templates multiply what a file says, so what they come to is bounded.
const (
	maxProperties    = 1 << 21
	bytesPerProperty = 64 // longer text counts as several
)

// classes holds those of a Tiled project, and counts the properties that are made.
// Past the limit it makes no more, and check fails.
type classes struct {
	files    asset.Files
	project  string // its path
	members  map[string]properties
	resolved map[string]level.Properties
	depth    int
	spent    int
}

func (c *classes) read(data []byte) error {
	var project struct {
		PropertyTypes []struct {
			Name    string
			Members properties
		}
	}
	err := asset.DecodeJSON(data, &project)
	c.members, c.resolved = map[string]properties{}, map[string]level.Properties{}
	for _, class := range project.PropertyTypes {
		c.members[class.Name] = class.Members
	}
	return err
}

func (c *classes) check() error {
	if c.spent > maxProperties {
		return fmt.Errorf("with its templates and classes it comes to more than %d million properties; split the map", maxProperties>>20)
	}
	return nil
}

// defaults returns the members of a class. A class that holds itself is empty there.
func (c *classes) defaults(class string) level.Properties {
	if _, known := c.resolved[class]; !known && c.members[class] != nil && c.depth < maxNesting {
		c.resolved[class] = nil
		c.depth++
		c.resolved[class] = c.convert(c.members[class], c.project)
		c.depth--
	}
	return c.resolved[class]
}

// convert takes properties from the file at a path.
func (c *classes) convert(list properties, from string) level.Properties {
	var out level.Properties
	for _, p := range list {
		converted := level.Property{Name: p.Name}
		switch p.Type {
		case "class":
			converted.Items = c.fill(c.defaults(p.Class), c.convert(c.typed(p), from))
		case "list":
			converted.Items = c.convert(p.Items, from)
		case "file":
			converted.Text = asset.Link(c.files, from, or(p.Lines, p.Value))
		default:
			converted.Text = or(p.Lines, p.Value)
			converted.Number = number(converted.Text)
		}
		out = append(out, converted)
	}
	return out
}

// typed returns the members that a class's value sets. JSON gives them no types,
// so the class has to say which are files, and which are classes that may hold some.
func (c *classes) typed(value property) properties {
	members := slices.Clone(value.Members)
	for _, declared := range c.members[value.Class] {
		c.spent += len(members) / bytesPerProperty
		for i, member := range members {
			if member.Name == declared.Name && declared.Type == "file" && member.Type == "" {
				members[i].Type = declared.Type
			}
			if member.Name == declared.Name && member.Class == "" && member.Members != nil {
				member.Class = declared.Class
				members[i].Members = c.typed(member)
			}
		}
		if c.spent > maxProperties {
			break
		}
	}
	return members
}

// fill gives a class's value the members that it doesn't set, at every depth: JSON names only the outermost class.
func (c *classes) fill(defaults, set level.Properties) level.Properties {
	for i, member := range set {
		if isClass := len(member.Items) > 0 && member.Items[0].Name != ""; isClass && c.spent <= maxProperties {
			c.spent += len(defaults) / bytesPerProperty
			set[i].Items = c.fill(defaults.Items(member.Name), slices.Clone(member.Items))
		}
	}
	return c.override(defaults, set)
}

func weigh(list level.Properties) int {
	weight := 0
	for _, p := range list {
		weight += 1 + (len(p.Name)+len(p.Text))/bytesPerProperty + weigh(p.Items)
	}
	return weight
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
func (c *classes) override(lists ...level.Properties) level.Properties {
	if c.spent > maxProperties {
		return nil
	}
	merged := slices.Concat(lists...)
	c.spent += weigh(merged)
	slices.Reverse(merged)
	slices.SortStableFunc(merged, func(a, b level.Property) int { return cmp.Compare(a.Name, b.Name) })
	return slices.CompactFunc(merged, func(a, b level.Property) bool { return a.Name == b.Name })
}
