// Package sprite is a picture as the game gets it: frames, with their times and their named animations.
//
// An Aseprite file holds those itself. For a sheet they are in cart.toml, which
// can also override a file's own. A [Sprite] hides the difference: each of its
// edits changes the picture, cart.toml and the picture's tilesets together, or none of them.
//
// A PNG that gains a layer becomes an Aseprite file: see [Conversion]. Where
// something needs a PNG, as Tiled does, that is kept as the Aseprite file's export.
package sprite
