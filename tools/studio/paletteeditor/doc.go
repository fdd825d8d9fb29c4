// Package paletteeditor is the studio's screen for a palette file: it changes,
// adds, moves and removes colours. The file is a colorlist.List.
package paletteeditor
