// Package tilemap is a Tiled map (.tmx) or tileset (.tsx) being edited.
//
// It writes the file's XML. An edit changes the attribute or element that
// it is about and nothing else, so properties, comments, templates and elements
// of later versions of Tiled stay as they are. A layer keeps its encoding and
// compression; in CSV and XML only the cells that changed are written again.
//
// What the XML means to a game is for the importer to say: [Element] hands it to
// tiled.ReadDraft. This package reads only what the importer has no use for,
// such as terrains, locks and the tree of layers.
//
// A cell is Tiled's global tile id, with the flips in its top bits.
//
// Infinite maps, oblique ones and those with a tileset in JSON are refused with a [LimitError].
//
// # Terrain
//
// A terrain is a colour of one of Tiled's terrain sets ("wang sets"). In a
// corner set the brush gives the terrain to a cell's four corners, and the
// cells around become its border. In an edge or mixed set the brush makes a
// cell part of the terrain, and joins it to the neighbours that are. Where the
// set lacks the tile that is called for, the nearest one is used.
package tilemap
