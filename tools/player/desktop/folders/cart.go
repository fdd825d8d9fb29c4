package folders

import (
	"path/filepath"

	"vole/cart/host/cartfile"
	"vole/cart/host/sandbox"
	"vole/tools/player"
)

// OpenCart makes the .cart at a path ready to boot.
func OpenCart(path string) (*player.Cart, error) {
	file, err := cartfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Compile(path, file)
}

// Compile is OpenCart for a cart that has been read from a path, or built from it.
func Compile(path string, file *cartfile.Cart) (*player.Cart, error) {
	place, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return player.Load(path, place, file, sandbox.CacheDir())
}
