// Package golden compares the screen with a picture of how it should look.
package golden

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"vole/cart/host/safefile"
	"vole/gfx"
	"vole/gfx/picture"
)

// ErrMissing is the cause when there is no golden picture yet.
var ErrMissing = errors.New("there is no such picture yet")

// Check compares the colours on the screen with the PNG file at path. If they
// differ, it writes NAME.diff.png beside it: what was wanted, what is on the
// screen, and their differences in red.
func Check(chip *gfx.Chip, path string) error {
	want, err := read(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	diff, count := compare(want, picture.Screen(chip).Image(1))
	if count == 0 {
		return removeDiff(path)
	}
	if err := write(diffPath(path), diff); err != nil {
		return err
	}
	return fmt.Errorf("%s: %d pixels differ; %s shows what was wanted, what was drawn, and where", path, count, diffPath(path))
}

// Update makes the screen the golden picture at path, and reports whether that changed it.
func Update(chip *gfx.Chip, path string) (changed bool, err error) {
	got := picture.Screen(chip).Image(1)
	if want, err := read(path); err == nil {
		if _, count := compare(want, got); count == 0 {
			return false, removeDiff(path)
		}
	}
	return true, errors.Join(write(path, got), removeDiff(path))
}

func diffPath(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) + ".diff.png" }

func removeDiff(path string) error {
	if _, err := os.Lstat(diffPath(path)); err != nil {
		return nil
	}
	return os.Remove(diffPath(path))
}

func read(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrMissing
	}
	if err != nil {
		return nil, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if size.Width != gfx.Width || size.Height != gfx.Height {
		return nil, fmt.Errorf("it is %d×%d, and the screen is %d×%d", size.Width, size.Height, gfx.Width, gfx.Height)
	}
	return png.Decode(bytes.NewReader(data))
}

func compare(want, got image.Image) (diff *image.NRGBA, count int) {
	diff = image.NewNRGBA(image.Rect(0, 0, 3*gfx.Width, gfx.Height))
	for y := range gfx.Height {
		for x := range gfx.Width {
			wanted, drawn := color.NRGBAModel.Convert(want.At(x, y)), color.NRGBAModel.Convert(got.At(x, y))
			var mark color.Color = color.Gray{color.GrayModel.Convert(drawn).(color.Gray).Y / 3}
			if wanted != drawn {
				mark = color.NRGBA{R: 0xFF, A: 0xFF}
				count++
			}
			diff.Set(x, y, wanted)
			diff.Set(x+gfx.Width, y, drawn)
			diff.Set(x+2*gfx.Width, y, mark)
		}
	}
	return diff, count
}

func write(path string, picture image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	return safefile.Refresh(path, data.Bytes())
}
