// Package mapeditor is the studio's screen for a Tiled map: layers, stamps,
// the terrain brush, tile flags and objects. With no map it edits a tileset's
// flags and terrains.
//
// The map is drawn from the pictures as the sprite editor has them, unsaved
// edits included. Parallax, tints and the rotation of tile objects are kept in
// the file, and show only in the game.
package mapeditor
