// Package spriteeditor is the studio's screen for a PNG or an Aseprite file:
// painting tools, layers, the palette, and a strip of frames with their times and animations.
//
// It edits a sprite.Sprite, which knows what goes into the file and what into cart.toml.
package spriteeditor
