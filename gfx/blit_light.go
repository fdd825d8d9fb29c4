package gfx

import (
	"math/bits"

	"vole/gfx/internal/kernel"
)

const (
	maxLampRadius = 1 << 14
	// fullLight is the light at which a pixel keeps its colour. Between two shades it is dithered.
	fullLight = darkShades * ditherLevels
	brightest = fullLight * 3 / 2
)

// A lamp is on the target. Its light is strength × (1 - distance²/radius²)².
type lamp struct {
	x, y, radius, strength int32
}

// darken carries out opDarken.
func (b *blitter) darken(first int, placed []lampOperands) {
	if first < 1 || first+darkShades-1 > MaxTables {
		return
	}
	var shades [darkShades + 1][256]byte
	for shade := range darkShades {
		shades[shade] = *b.colorTable(Table(first + shade))
	}
	for c := range shades[darkShades] {
		shades[darkShades][c] = byte(c)
	}
	lamps, pixel := b.lamps[:0], b.pen().pixel
	for _, l := range placed {
		x, y := b.chip.state.pixelAt(int(l.x), int(l.y))
		r := min(clamp(int(l.radius), 0, maxLampRadius)*pixel/sub, maxLampRadius)
		if l.strength > 0 && !(rect{x - r + 1, y - r + 1, x + r, y + r}).intersect(b.clip).empty() {
			lamps = append(lamps, lamp{int32(x), int32(y), int32(r), min(l.strength, wholeShare) * brightest / wholeShare})
		}
	}
	// The dither stays on the world as the camera moves.
	originX, originY := b.chip.state.pixelAt(0, 0)
	for y := b.clip.top; y < b.clip.bottom; y++ {
		row, lit := b.at(0, y)[:b.clip.right], b.mask.words[:b.clip.right/64+1]
		work := b.shine(lamps, y, lit)
		dark := b.clip.left
		dim := func(right int) {
			if dark < right {
				b.kernels.Shade(row[dark:], 0, row[dark:], 0, right-dark, 1, kernel.NoKey, &shades[0])
			}
		}
		for left, right := range runs(lit, true) {
			dim(left)
			shadeByLight(row[left:right], b.light[left:right], thresholdRow(left-originX, y-originY), &shades)
			dark = right
		}
		dim(len(row))
		clear(lit)
		if !b.spend(work) {
			return
		}
	}
}

// shine adds the lamps' light in a row to b.light, and sets the bits of the pixels that have any.
func (b *blitter) shine(lamps []lamp, y int, lit []uint64) (work int) {
	for _, l := range lamps {
		x, dy, whole := int(l.x), y-int(l.y), int(l.radius)*int(l.radius)
		if dy*dy >= whole {
			continue
		}
		reach := squareRoot(whole - dy*dy)
		left, right := max(x-reach, b.clip.left), min(x+reach+1, b.clip.right)
		if left < right {
			setBits(lit, left, right, true)
			addLight(b.light[left:right], left-x, whole-dy*dy, 1<<42/whole, int(l.strength))
			work += right - left
		}
	}
	return work + 4*len(lamps)
}

// addLight starts dx to the right of a lamp. Room is its radius² less the row's distance², and inverse is 2^42 / radius².
func addLight(light []uint32, dx, room, inverse, strength int) {
	near, step := (room-dx*dx)*inverse, (2*dx+1)*inverse
	for i := range light {
		share := near >> 32
		light[i] += uint32(share * share * strength >> 20)
		near, step = near-step, step+2*inverse
	}
}

// shadeByLight passes each pixel through the shade that its light calls for, and clears the light.
func shadeByLight(row []byte, light []uint32, thresholds uint64, shades *[darkShades + 1][256]byte) {
	for i, c := range row[:len(light)] {
		row[i] = shades[min((light[i]+uint32(thresholds&63))/ditherLevels, darkShades)][c]
		thresholds = bits.RotateLeft64(thresholds, -8)
	}
	clear(light)
}
