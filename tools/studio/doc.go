// Package studio is the editors behind vole edit: sprites, maps and sound, on
// the ordinary files in a cart's assets folder. docs/studio.md is its manual.
//
// A [Studio] takes events and gives a picture, so it runs without a window:
//
//	s := studio.Open(dir) // from project.Open
//	s.Handle(event)
//	picture := s.Draw()
//
// The packages below it, from the files up:
//
//	history       undo and redo, for all the files together
//	grid          pixels or tiles, and the tools that paint them
//	xmltree       XML that keeps its bytes
//	tomltext      edits of TOML that keep its layout
//	picture       a PNG or an Aseprite file being edited
//	tilemap       a Tiled map or tileset being edited
//	score         an MML file being edited
//	colorlist     a palette file being edited
//	workspace     saving, recovery, outside changes, the trash
//	preferences   the user's own choices
//	code          the user's editor, errors' lines, renaming in Go, assets.go
//	library       which file is what; new, rename and copy; cart.toml
//	sprite        a picture with its frames, times and animations
//	ui            the widget kit
//	spriteeditor, mapeditor, soundeditor, paletteeditor, viewer   one screen each
//	shell         the window and the speaker: the only one that needs cgo
//	studiotest    drives a Studio from a script, for tests and pictures
package studio
