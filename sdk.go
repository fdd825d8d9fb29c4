// Package vole carries the source of the packages that carts import, which the
// builder writes into a cart's folder. The command is vole/tools/vole.
package vole

import "embed"

// Source holds the folders that the SDK is taken from, and those that a page's player is built from.
//
//go:embed LICENSE gfx audio machine cart
//go:embed tools/player tools/capture tools/internal/plain
var Source embed.FS

// Version is the release that this source is, or leads up to.
const Version = "0.1.0"
