package capture

import (
	"image"
	"slices"

	"vole/gfx"
)

// enlarge fills large, whose rows are packed, with each byte of small as a
// square of scale×scale.
func enlarge(large, small []byte, size image.Point, stride, scale int) {
	width := size.X * scale
	for y := range size.Y {
		rows := large[y*scale*width:][:scale*width]
		appendStretched(rows[:0], small[y*stride:][:size.X], scale)
		for filled := width; filled < len(rows); filled *= 2 {
			copy(rows[filled:], rows[:filled])
		}
	}
}

// appendStretched appends each pixel of a row scale times.
func appendStretched(data, row []byte, scale int) []byte {
	if scale == 1 {
		return append(data, row...)
	}
	start := len(data)
	data = resize(data, start+len(row)*scale)
	for offset := start; offset < start+scale; offset++ {
		for x, pixel := range row {
			data[offset+x*scale] = pixel
		}
	}
	return data
}

// appendColors appends each pixel of a row scale times, as red, green and blue.
func appendColors(data []byte, row []gfx.Color, palette *gfx.Palette, scale int) []byte {
	for _, value := range row {
		color := palette[value]
		for range scale {
			data = append(data, color.R, color.G, color.B)
		}
	}
	return data
}

// resize returns data with length n. Bytes past its old length can be anything.
func resize(data []byte, n int) []byte { return slices.Grow(data, max(0, n-len(data)))[:n] }
