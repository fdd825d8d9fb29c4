// Package spriteeditor is the studio's screen for a PNG: painting tools, the
// palette, and frames with onion skin and a running preview.
//
// The pixels are a picture.Picture. The frame size and speed are the picture's
// settings in cart.toml, which is where the build reads them.
package spriteeditor
