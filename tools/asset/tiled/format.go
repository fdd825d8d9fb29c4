package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"vole/tools/asset"
	"vole/tools/internal/plain"
)

// A pointer field below is one whose absence doesn't mean zero.

type mapFile struct {
	Orientation  string        `xml:"orientation,attr" json:"orientation"`
	StaggerAxis  string        `xml:"staggeraxis,attr" json:"staggeraxis"`
	StaggerIndex string        `xml:"staggerindex,attr" json:"staggerindex"`
	HexSide      int           `xml:"hexsidelength,attr" json:"hexsidelength"`
	RenderOrder  string        `xml:"renderorder,attr" json:"renderorder"`
	Width        int           `xml:"width,attr" json:"width"`
	Height       int           `xml:"height,attr" json:"height"`
	TileWidth    int           `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight   int           `xml:"tileheight,attr" json:"tileheight"`
	Infinite     bool          `xml:"infinite,attr" json:"infinite"`
	Background   string        `xml:"backgroundcolor,attr" json:"backgroundcolor"`
	OriginX      float64       `xml:"parallaxoriginx,attr" json:"parallaxoriginx"`
	OriginY      float64       `xml:"parallaxoriginy,attr" json:"parallaxoriginy"`
	Class        string        `xml:"class,attr" json:"class"`
	Properties   properties    `xml:"properties>property" json:"properties"`
	Tilesets     []tilesetFile `xml:"tileset" json:"tilesets"`
	Layers       []layerFile   `xml:",any" json:"layers"`
}

type layerFile struct {
	XMLName     xml.Name     `json:"-"`
	Type        string       `xml:"-" json:"type"`
	Name        string       `xml:"name,attr" json:"name"`
	Class       string       `xml:"class,attr" json:"class"`
	Column      float64      `xml:"x,attr" json:"x"`
	Row         float64      `xml:"y,attr" json:"y"`
	Width       int          `xml:"width,attr" json:"width"`
	Height      int          `xml:"height,attr" json:"height"`
	Visible     *bool        `xml:"visible,attr" json:"visible"`
	Opacity     *float64     `xml:"opacity,attr" json:"opacity"`
	Tint        string       `xml:"tintcolor,attr" json:"tintcolor"`
	Mode        string       `xml:"mode,attr" json:"mode"`
	OffsetX     float64      `xml:"offsetx,attr" json:"offsetx"`
	OffsetY     float64      `xml:"offsety,attr" json:"offsety"`
	ParallaxX   *float64     `xml:"parallaxx,attr" json:"parallaxx"`
	ParallaxY   *float64     `xml:"parallaxy,attr" json:"parallaxy"`
	RepeatX     bool         `xml:"repeatx,attr" json:"repeatx"`
	RepeatY     bool         `xml:"repeaty,attr" json:"repeaty"`
	Properties  properties   `xml:"properties>property" json:"properties"`
	Data        dataFile     `xml:"data" json:"data"`
	Compression string       `xml:"-" json:"compression"`
	Chunks      []chunkFile  `xml:"-" json:"chunks"`
	Image       imageFile    `xml:"image" json:"image"`
	Key         string       `xml:"-" json:"transparentcolor"`
	Objects     []objectFile `xml:"object" json:"objects"`
	Layers      []layerFile  `xml:",any" json:"layers"`

	element Element // in a draft
}

type dataFile struct {
	Encoding    string `xml:"encoding,attr"`
	Compression string `xml:"compression,attr"`
	Text        []byte `xml:",chardata"`
	Tiles       []struct {
		GID uint32 `xml:"gid,attr"`
	} `xml:"tile"`
	Chunks []chunkFile `xml:"chunk"`
}

// UnmarshalJSON takes a string of base64, or an array, whose text is CSV.
func (d *dataFile) UnmarshalJSON(text []byte) error {
	if text[0] == '[' {
		d.Encoding, d.Text = "csv", bytes.Clone(text[1:len(text)-1])
		return nil
	}
	var encoded string
	err := json.Unmarshal(text, &encoded)
	d.Encoding, d.Text = "base64", []byte(encoded)
	return err
}

type chunkFile struct {
	X      int32    `xml:"x,attr" json:"x"`
	Y      int32    `xml:"y,attr" json:"y"`
	Width  int      `xml:"width,attr" json:"width"`
	Height int      `xml:"height,attr" json:"height"`
	Data   dataFile `xml:"-" json:"data"`
}

// UnmarshalXML reads an element that is the chunk and its data in one.
func (c *chunkFile) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	type attributes chunkFile
	var element struct {
		attributes
		dataFile
	}
	err := decoder.DecodeElement(&element, &start)
	*c = chunkFile(element.attributes)
	c.Data = element.dataFile
	return err
}

type imageFile struct {
	Source   string    `xml:"source,attr"`
	Key      string    `xml:"trans,attr"`
	Width    float64   `xml:"width,attr"`
	Embedded *struct{} `xml:"data"`
}

// UnmarshalJSON takes a path.
func (i *imageFile) UnmarshalJSON(text []byte) error { return json.Unmarshal(text, &i.Source) }

type tilesetFile struct {
	FirstGID   int       `xml:"firstgid,attr" json:"firstgid"`
	Source     string    `xml:"source,attr" json:"source"`
	Name       string    `xml:"name,attr" json:"name"`
	TileWidth  int       `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight int       `xml:"tileheight,attr" json:"tileheight"`
	Margin     int32     `xml:"margin,attr" json:"margin"`
	Spacing    int32     `xml:"spacing,attr" json:"spacing"`
	Columns    int32     `xml:"columns,attr" json:"columns"`
	Count      int32     `xml:"tilecount,attr" json:"tilecount"`
	ImageWidth float64   `xml:"-" json:"imagewidth"`
	Alignment  string    `xml:"objectalignment,attr" json:"objectalignment"`
	RenderSize string    `xml:"tilerendersize,attr" json:"tilerendersize"`
	Image      imageFile `xml:"image" json:"image"`
	Key        string    `xml:"-" json:"transparentcolor"`
	Grid       axes      `xml:"grid" json:"grid"`
	Offset     Vector    `xml:"tileoffset" json:"tileoffset"`
	Tiles      tileFiles `xml:"tile" json:"tiles"`
	// Before Tiled 1.2, JSON kept the tiles' properties apart.
	TileProperties map[int]properties `xml:"-" json:"tileproperties"`

	element Element // in a draft
}

// A Vector is a position or a size as a file has it, with any fraction.
type Vector struct {
	X float64 `xml:"x,attr" json:"x"`
	Y float64 `xml:"y,attr" json:"y"`
}

type tileFile struct {
	ID         int        `xml:"id,attr" json:"id"`
	Type       string     `xml:"type,attr" json:"type"`
	Class      string     `xml:"class,attr" json:"class"`
	Image      imageFile  `xml:"image" json:"image"`
	X          int32      `xml:"x,attr" json:"x"`
	Y          int32      `xml:"y,attr" json:"y"`
	Width      int32      `xml:"width,attr" json:"width"`
	Height     int32      `xml:"height,attr" json:"height"`
	Properties properties `xml:"properties>property" json:"properties"`
	Collision  struct {
		Objects []objectFile `xml:"object" json:"objects"`
	} `xml:"objectgroup" json:"objectgroup"`
	Animation []struct {
		Tile     int   `xml:"tileid,attr" json:"tileid"`
		Duration int32 `xml:"duration,attr" json:"duration"`
	} `xml:"animation>frame" json:"animation"`
}

type tileFiles []tileFile

// UnmarshalJSON takes an array or, from before Tiled 1.2, an object keyed by id.
func (t *tileFiles) UnmarshalJSON(text []byte) error {
	if text[0] != '{' {
		return json.Unmarshal(text, (*[]tileFile)(t))
	}
	var byID map[int]tileFile
	err := json.Unmarshal(text, &byID)
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		tile := byID[id]
		tile.ID = id
		*t = append(*t, tile)
	}
	return err
}

type objectFile struct {
	ID         int32       `xml:"id,attr" json:"id"`
	Template   string      `xml:"template,attr" json:"template"`
	Name       *string     `xml:"name,attr" json:"name"`
	Type       string      `xml:"type,attr" json:"type"`
	Class      string      `xml:"class,attr" json:"class"`
	X          float64     `xml:"x,attr" json:"x"`
	Y          float64     `xml:"y,attr" json:"y"`
	Width      *float64    `xml:"width,attr" json:"width"`
	Height     *float64    `xml:"height,attr" json:"height"`
	Rotation   *float64    `xml:"rotation,attr" json:"rotation"`
	Opacity    *float64    `xml:"opacity,attr" json:"opacity"`
	Visible    *bool       `xml:"visible,attr" json:"visible"`
	GID        uint32      `xml:"gid,attr" json:"gid"`
	Point      present     `xml:"point" json:"point"`
	Ellipse    present     `xml:"ellipse" json:"ellipse"`
	Capsule    present     `xml:"capsule" json:"capsule"`
	Polygon    *pointsFile `xml:"polygon" json:"polygon"`
	Polyline   *pointsFile `xml:"polyline" json:"polyline"`
	Text       *textFile   `xml:"text" json:"text"`
	Properties properties  `xml:"properties>property" json:"properties"`

	from    string  // the path of the file that it is in, unless that is the map
	element Element // in a draft
}

// present is an empty element in XML, and true in JSON.
type present bool

// UnmarshalXML notes the element.
func (p *present) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	*p = true
	return decoder.Skip()
}

type pointsFile struct {
	Points points `xml:"points,attr"`
}

// UnmarshalJSON takes an array of points.
func (p *pointsFile) UnmarshalJSON(text []byte) error { return json.Unmarshal(text, &p.Points) }

type points []Vector

// UnmarshalXMLAttr takes "x,y x,y".
func (p *points) UnmarshalXMLAttr(attribute xml.Attr) error {
	for pair := range strings.FieldsSeq(attribute.Value) {
		xText, yText, _ := strings.Cut(pair, ",")
		x, xError := strconv.ParseFloat(xText, 64)
		y, yError := strconv.ParseFloat(yText, 64)
		if xError != nil || yError != nil {
			return fmt.Errorf("%.20q is not a point", pair)
		}
		*p = append(*p, Vector{x, y})
	}
	return nil
}

type textFile struct {
	Text string `xml:",chardata" json:"text"`
}

type templateFile struct {
	Tileset tilesetFile `xml:"tileset" json:"tileset"`
	Object  objectFile  `xml:"object" json:"object"`
}

// decode reads either spelling of a file whose XML root has the given name.
func decode[T any](data []byte, root string, value *T) error {
	text := plain.Decode(data)
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		return asset.DecodeJSON(text, value)
	}
	return asset.DecodeXML(data, root, value)
}

// or returns the first value that is present.
func or[T any](fallback T, values ...*T) T {
	for _, value := range values {
		if value != nil {
			return *value
		}
	}
	return fallback
}

// Sniff says whether a JSON file is a map from Tiled, or a part of one: a tileset or a template.
func Sniff(data []byte) (isMap, isPart bool) {
	var keys map[string]json.RawMessage
	if asset.DecodeJSON(data, &keys) != nil {
		// A damaged map should be reported, not taken for data.
		return bytes.Contains(data, []byte(`"tiledversion"`)) || bytes.Contains(data, []byte(`"nextobjectid"`)) || bytes.Contains(data, []byte(`"compressionlevel"`)), false
	}
	kind := string(keys["type"])
	isMap = keys["layers"] != nil && keys["tilewidth"] != nil && (keys["orientation"] != nil || kind == `"map"`)
	return isMap, kind == `"tileset"` && keys["tilewidth"] != nil || kind == `"template"` && keys["object"] != nil
}
