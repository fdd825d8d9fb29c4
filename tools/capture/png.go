package capture

import (
	"fmt"
	"image"
	"image/png"

	"vole/tools/internal/safefile"
)

// MaxScale is the largest enlargement: the screen is then 5120×3840.
const MaxScale = 16

// Options are the rare choices of a picture or a recording. The zero value
// writes at the console's own size, in place of any file of the same name.
type Options struct {
	// Scale makes each pixel a square of this side, up to MaxScale. Zero means 1.
	Scale int
	// KeepExisting never overwrites: a name that is taken gets a number.
	KeepExisting bool
}

// CheckScale refuses an enlargement that a user asked for and can't have.
func CheckScale(scale int) error {
	if scale < 1 || scale > MaxScale {
		return fmt.Errorf("the scale is %d; give a whole number from 1 to %d", scale, MaxScale)
	}
	return nil
}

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

// save runs write on a hidden file, which takes its name only if all went well.
func save(path string, options Options, write func(*safefile.File, Options) error) (string, error) {
	if options.Scale == 0 {
		options.Scale = 1
	}
	if err := CheckScale(options.Scale); err != nil {
		return "", err
	}
	file, err := safefile.Create(path)
	if err != nil {
		return "", err
	}
	defer file.Discard()
	if err := write(file, options); err != nil {
		return "", err
	}
	if options.KeepExisting {
		return file.CommitNew()
	}
	return path, file.Commit()
}

// enlarge fills large, whose rows are packed, with each byte of small as a
// square of scale×scale.
func enlarge(large, small []byte, size image.Point, stride, scale int) {
	width := size.X * scale
	for y := range size.Y {
		rows := large[y*scale*width:][:scale*width]
		for x, pixel := range small[y*stride:][:size.X] {
			square := rows[x*scale:][:scale]
			for i := range square {
				square[i] = pixel
			}
		}
		for filled := width; filled < len(rows); filled *= 2 {
			copy(rows[filled:], rows[:filled])
		}
	}
}
