package aseprite

import (
	"image"
	"image/color"

	"vole/cart/level"
	"vole/tools/asset"
)

// Flags of the header.
const (
	hasLayerOpacity = 1
	hasGroupBlend   = 2
	hasLayerIDs     = 4
)

// Kinds of chunk.
const (
	oldPaletteChunk = 0x0004
	vgaPaletteChunk = 0x0011
	layerChunk      = 0x2004
	celChunk        = 0x2005
	celExtraChunk   = 0x2006
	tagsChunk       = 0x2018
	paletteChunk    = 0x2019
	userDataChunk   = 0x2020
	oldSlicesChunk  = 0x2021
	sliceChunk      = 0x2022
	tilesetChunk    = 0x2023
)

// Flags of a layer.
const (
	visibleLayer    = 1
	editableLayer   = 2
	backgroundLayer = 8
	referenceLayer  = 64
)

// Kinds of layer, and of cel.
const (
	groupLayer   = 1
	tilemapLayer = 2

	rawCel        = 0
	linkedCel     = 1
	compressedCel = 2
	tilemapCel    = 3
)

// The sizes of a pixel, in bytes.
const (
	Indexed = 1
	Grey    = 2
	RGBA    = 4
)

// The most that the format has room for.
const (
	MaxFrames       = 0xffff
	MaxMilliseconds = 0xffff
)

// A File is what an Aseprite file holds. Its unexported parts are what Encode writes back as it was.
// Copies of a File share their lists, so replace a list and don't change it in place.
type File struct {
	Width, Height int
	PixelSize     int
	Transparent   uint8         // the index that is clear in every layer but the background
	Palette       []color.NRGBA // that of the first frame
	Layers        []Layer       // from the back
	Frames        []Frame
	Tags          []Tag
	// Shift is how far the picture has moved on the canvas since it was read. The slices move with it.
	Shift image.Point

	header, trailer []byte
	flags           int
	outline         []chunk       // the first frame's; one without a body stands for all the layers, tags or cels
	palette         []color.NRGBA // as it was read
	tags            []Tag         // as they were read
	slices          []level.Slice
	tilesets        map[int]*tileset
	oddities        asset.Notes // what Parse met that Encode couldn't write
}

// A Layer has a cel in some of the frames.
type Layer struct {
	Name       string
	Hidden     bool
	Locked     bool
	Background bool // it is at the back, and has no transparency
	Mode       int  // 0 is the normal blend mode
	Opacity    int  // up to 255

	kind, depth, tileset int
	reference            bool
	head, tail           []byte // its chunk, before and after the name
	attached             []chunk
}

// A Frame is one step of the animation.
type Frame struct {
	Milliseconds int
	Cels         map[int]*Cel // by layer; linked cels are the same Cel in several frames

	palette []color.NRGBA
	other   []chunk
	header  []byte
}

// A Cel is a layer's picture in a frame.
type Cel struct {
	At      image.Point
	Opacity int

	*celImage
	z        int
	head     []byte // of its chunk
	attached []chunk
}

// A celImage is a cel's pixels as the file stores them.
type celImage struct {
	width, height int // in tiles, for a tilemap
	kind          int
	body          []byte // what follows the width and the height
}

// Bounds returns where the cel is on the canvas.
func (c *Cel) Bounds() image.Rectangle { return image.Rect(0, 0, c.width, c.height).Add(c.At) }

type chunk struct {
	kind int
	body []byte
}

type tileset struct {
	width, height, count int
	firstIsEmpty         bool
	packed               []byte // one tall strip; nil if it is in another file
	pixels               []byte // once they are needed
}
