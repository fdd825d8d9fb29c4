package tiled

import (
	"cmp"
	"encoding/xml"
	"io"
	"slices"
	"strconv"
)

// An Element is an XML element that an editor holds. Equal values are the same element.
type Element interface {
	// Children returns the child elements that have one of some names.
	Children(names ...string) []Element
	// AppendTokens adds the element to a list, without the children that have one of some names.
	AppendTokens(list []xml.Token, without ...string) []xml.Token
	// Memo returns a variable that is set to nil whenever the element, or anything in it, changes.
	Memo() *any
}

// decoding is what a draft keeps from one element to the next.
type decoding struct {
	tokens []xml.Token // of the element that is being decoded

	// Many tiles are set up at once, so a tile is often the last one again with another id.
	lastTile       *tileFile
	lastTileTokens []xml.Token
}

type tokenReader []xml.Token

// Token takes the first token off the list.
func (t *tokenReader) Token() (xml.Token, error) {
	if len(*t) == 0 {
		return nil, io.EOF
	}
	first := (*t)[0]
	*t = (*t)[1:]
	return first, nil
}

// decode reads an element without some of its children, and reports whether it had no fault.
func (d *Draft) decode(element Element, file any, without ...string) bool {
	d.tokens = element.AppendTokens(d.tokens[:0], without...)
	list := tokenReader(d.tokens)
	err := xml.NewTokenDecoder(&list).Decode(file)
	d.Problem = cmp.Or(d.Problem, err)
	return err == nil
}

// object decodes an object, unless its element remembers it. One with a fault isn't remembered, so that each draft notes the fault.
func (d *Draft) object(element Element) *objectFile {
	file, known := (*element.Memo()).(*objectFile)
	if !known {
		file = new(objectFile)
		if d.decode(element, file) {
			*element.Memo() = file
		}
	}
	return file
}

// tile decodes a tile, unless its element remembers it.
func (d *Draft) tile(element Element) *tileFile {
	file, known := (*element.Memo()).(*tileFile)
	if known {
		return file
	}
	file = new(tileFile)
	d.tokens = element.AppendTokens(d.tokens[:0])
	if id, alike := idIfAlike(d.tokens, d.lastTileTokens); alike {
		*file = *d.lastTile
		file.ID = id
	} else if !d.decode(element, file) {
		return file
	}
	d.lastTile, d.lastTileTokens, d.tokens = file, d.tokens, d.lastTileTokens
	*element.Memo() = file
	return file
}

// idIfAlike returns an element's id, if that is its only attribute and all that tells it from another element.
func idIfAlike(tokens, other []xml.Token) (int, bool) {
	if len(tokens) != len(other) {
		return 0, false
	}
	own, others := tokens[0].(xml.StartElement).Attr, other[0].(xml.StartElement).Attr
	if len(own) != 1 || len(others) != 1 || own[0].Name != (xml.Name{Local: "id"}) || others[0].Name != own[0].Name {
		return 0, false
	}
	id, err := strconv.Atoi(own[0].Value)
	return id, err == nil && slices.EqualFunc(tokens[1:], other[1:], sameToken)
}

func sameToken(a, b xml.Token) bool {
	switch a := a.(type) {
	case xml.StartElement:
		b, is := b.(xml.StartElement)
		return is && a.Name == b.Name && slices.Equal(a.Attr, b.Attr)
	case xml.EndElement:
		_, is := b.(xml.EndElement)
		return is
	}
	return false
}

func (d *Draft) layersIn(parent Element) []layerFile {
	elements := parent.Children("layer", "objectgroup", "imagelayer", "group")
	files := make([]layerFile, len(elements))
	for i, element := range elements {
		file := &files[i]
		d.decode(element, file, "data", "object", "layer", "objectgroup", "imagelayer", "group")
		file.element, file.Layers = element, d.layersIn(element)
		objects := element.Children("object")
		file.Objects = make([]objectFile, len(objects))
		for i, object := range objects {
			file.Objects[i] = *d.object(object)
			file.Objects[i].element = object
		}
	}
	return files
}

func (d *Draft) tileset(element Element) (file tilesetFile) {
	d.decode(element, &file, "tile", "wangsets")
	tiles := element.Children("tile")
	file.Tiles = make(tileFiles, len(tiles))
	for i, tile := range tiles {
		file.Tiles[i] = *d.tile(tile)
	}
	return file
}
