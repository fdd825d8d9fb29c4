// Package mapeditor is the studio's screen for a Tiled map: layers, stamps, the
// terrain brush, objects and paths. A second screen sets up a tileset's flags,
// collision shapes, animations and terrains; with no map it is the only one.
//
// The editor writes through package tilemap, and reads through the importer: all
// that it shows comes from a tiled.Draft of the files with their unsaved edits.
// Cells aren't part of a draft, so painting them doesn't read the map again.
package mapeditor
