package capture

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"
	"unsafe"

	"vole/gfx"
)

const screenSize = gfx.Width * gfx.Height

// still is a copy of a frame's picture.
type still struct {
	pixels  [screenSize]byte
	palette gfx.Palette
}

// copyFrom reports whether one palette holds all the frame's colours.
func (s *still) copyFrom(frame Tick) (exact bool) {
	return frame.Flatten(unsafe.Slice((*gfx.Color)(&s.pixels[0]), screenSize), &s.palette)
}

// patch is the rectangle of a picture that differs from the picture before.
// Its rows are packed, and its width is area.Dx().
type patch struct {
	area    image.Rectangle
	pixels  []byte
	before  []byte // equals pixels wherever the viewer already shows the right colour
	palette gfx.Palette
	used    [256]bool // the values in pixels
}

// viewer follows what a player of the animation is showing.
type viewer struct {
	shown   still
	started bool
}

// show cuts out what changes when next is shown, and reports whether anything
// does. If nothing does, the patch is one pixel.
func (v *viewer) show(next *still, p *patch) bool {
	if !v.started || v.shown.palette != next.palette {
		v.translate(next)
	}
	v.started = true
	area := changedArea(&v.shown.pixels, &next.pixels)
	changed := !area.Empty()
	if !changed {
		area = image.Rect(0, 0, 1, 1)
	}
	p.area, p.palette = area, next.palette
	p.pixels, p.before = p.pixels[:0], p.before[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := y*gfx.Width+area.Min.X, y*gfx.Width+area.Max.X
		p.pixels = append(p.pixels, next.pixels[from:to]...)
		p.before = append(p.before, v.shown.pixels[from:to]...)
		copy(v.shown.pixels[from:to], next.pixels[from:to])
	}
	p.findUsed()
	return changed
}

// translate restates the shown picture in next's palette, so that two pixels
// are equal just when their colours are.
func (v *viewer) translate(next *still) {
	for i, index := range &next.pixels {
		if !v.started || v.shown.palette[v.shown.pixels[i]] != next.palette[index] {
			index = ^index
		}
		v.shown.pixels[i] = index
	}
	v.shown.palette = next.palette
}

// changedArea is the smallest rectangle outside which a and b are equal.
func changedArea(a, b *[screenSize]byte) image.Rectangle {
	area := image.Rectangle{Min: image.Pt(gfx.Width, gfx.Height)}
	for y := range gfx.Height {
		rowA, rowB := a[y*gfx.Width:][:gfx.Width], b[y*gfx.Width:][:gfx.Width]
		if bytes.Equal(rowA, rowB) {
			continue
		}
		area.Min.Y, area.Max.Y = min(area.Min.Y, y), y+1
		for x := 0; x < area.Min.X; x += 8 {
			if differ := word(rowA, x) ^ word(rowB, x); differ != 0 {
				area.Min.X = min(area.Min.X, x+bits.TrailingZeros64(differ)/8)
			}
		}
		for x := gfx.Width; x > area.Max.X; x -= 8 {
			if differ := word(rowA, x-8) ^ word(rowB, x-8); differ != 0 {
				area.Max.X = max(area.Max.X, x-bits.LeadingZeros64(differ)/8)
			}
		}
	}
	return area
}

func (p *patch) findUsed() {
	p.used = [256]bool{}
	for _, pixel := range p.pixels {
		p.used[pixel] = true
	}
}

// word reads eight pixels at once, the leftmost in the lowest byte.
func word(pixels []byte, i int) uint64 { return binary.LittleEndian.Uint64(pixels[i:]) }
