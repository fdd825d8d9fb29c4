package export

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"

	"vole/cart/host/cartfile"
	"vole/cart/host/safefile"
)

// IsPicture reports whether a file of that name is a cart as a picture.
func IsPicture(path string) bool {
	return strings.HasSuffix(strings.ToLower(path), cartfile.PictureExtension)
}

// Picture writes a picture of a cartridge, with the whole cart in it.
func Picture(cart *cartfile.Cart, path string) error {
	data, err := encodePicture(cart)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return safefile.Write(path, data)
}

func encodePicture(cart *cartfile.Cart) ([]byte, error) {
	var label image.Image
	if len(cart.Label) > 0 {
		var err error
		label, err = png.Decode(bytes.NewReader(cart.Label))
		if err != nil {
			return nil, fmt.Errorf("the cart's label.png is damaged: %w", err)
		}
	}
	var shown bytes.Buffer
	if err := png.Encode(&shown, drawCartridge(cart, label)); err != nil {
		return nil, err
	}
	return cart.EncodePicture(shown.Bytes())
}
