// Package export turns a cart into something that plays without Vole.
//
// [Web] puts a .cart and the browser's player into one HTML file,
// alone or in a zip. A [Player] is a Vole binary for any platform, and
// [Player.Export] copies it with a game appended:
//
//	the Vole binary
//	zeros, to make the whole a multiple of 8 bytes
//	the game: a .cart file, or a built-in cart's name
//	the game's length, 8 bytes, little-endian
//	"VOLEGAM1"
//
// A Windows signature may follow. When such a program starts, [Attached] finds
// the game, and it plays that in place of reading a command line.
package export
