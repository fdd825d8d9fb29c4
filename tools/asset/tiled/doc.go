// Package tiled imports maps from Tiled, as XML or JSON, with the
// tilesets, templates and classes that they refer to.
//
// Both spellings decode into the one set of types in format.go. A tile's number
// is its global id. An infinite map is cut to the 16×16 chunks that have tiles,
// and moved, with its objects, so that its corner is at 0, 0.
//
// [Decode] reads a file for a build. [ReadDraft] runs the same code on a map that
// an editor holds, so that the editor shows what the game will get.
package tiled
