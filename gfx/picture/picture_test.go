package picture

import (
	"image/color"
	"testing"

	"vole/gfx"
)

func TestEachRowHasItsPalette(t *testing.T) {
	for rows, exact := range map[int]bool{128: true, 129: false} {
		f := Frame{Width: 2, Height: rows, Palettes: make([]gfx.Palette, rows)}
		for y := range rows {
			f.Pixels = append(f.Pixels, 7, 9)
			f.Palettes[y][7], f.Palettes[y][9] = gfx.RGB{R: uint8(y)}, gfx.RGB{G: 200, B: uint8(y)}
		}
		want := color.RGBA{G: 200, B: uint8(rows - 1), A: 0xFF}
		if got := f.CopyTo(Frame{}).Image(2).At(3, 2*rows-1); got != want {
			t.Errorf("%d rows: the last pixel is %v", rows, got)
		}
		flat := color.RGBAModel.Convert(f.Paletted(1).At(1, rows-1))
		if f.Flatten(make([]gfx.Color, 2*rows), new(gfx.Palette)) != exact || exact && flat != want || flat.(color.RGBA).G != 200 {
			t.Errorf("%d rows: with one palette it is %v", rows, flat)
		}
	}
}
