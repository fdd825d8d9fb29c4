package capture

import (
	"image"
	"image/png"

	"vole/cart/host/safefile"
)

// SavePNG writes a picture with its palette indices intact, and returns the
// path that it got.
func SavePNG(path string, picture *image.Paletted, options Options) (string, error) {
	return save(path, options, func(file *safefile.File, options Options) error {
		size := picture.Rect.Size()
		large := image.NewPaletted(image.Rectangle{Max: size.Mul(options.Scale)}, picture.Palette)
		enlarge(large.Pix, picture.Pix, size, picture.Stride, options.Scale)
		return png.Encode(file, large)
	})
}
