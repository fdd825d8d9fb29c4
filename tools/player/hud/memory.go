package hud

import (
	"fmt"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/gfx/picture"
	"vole/machine"
	"vole/tools/player/ui"
)

// The layout of the page of memory, in the console's pixels.
const (
	sheetWidth, sheetHeight = 256, 220
	sideX, sideWidth        = 266, 48
	lensPixels              = 24 // of sprite RAM, across the lens
)

// drawMemory draws the page with sprite RAM and the palette, and a closer look at what is pointed at.
func (o *Overlay) drawMemory(chip *gfx.Chip, pointer machine.Pointer) []scene.Layer {
	s := o.screen
	s.Clear(ui.Veil + 13)
	layer := func(title string, pixels []gfx.Color, width int, place scene.Rect) scene.Layer {
		s.TextWith(title, fine*place.X, fine*place.Y-15, ui.Highlight, gfx.TextOptions{Bold: true})
		s.Rect(fine*place.X-1, fine*place.Y-1, fine*place.Width+2, fine*place.Height+2, ui.Edge)
		return scene.Layer{Frame: picture.Of(pixels, width, &chip.Palette), Place: place}
	}
	under := func(l scene.Layer) (x, y int) {
		return (pointer.X - l.Place.X) * l.Width / l.Place.Width, (pointer.Y - l.Place.Y) * l.Height / l.Place.Height
	}

	width, height := extent(chip)
	zoom := min(float64(sheetWidth)/float64(width), float64(sheetHeight)/float64(height), 2)
	o.sprites = crop(o.sprites, chip, scene.Rect{Width: width, Height: height})
	sheet := layer(fmt.Sprintf("Sprite RAM: the %d×%d in use", width, height), o.sprites, width,
		scene.Rect{X: 4, Y: 12, Width: int(zoom * float64(width)), Height: int(zoom * float64(height))})
	for i := range o.swatches {
		o.swatches[i] = gfx.Color(i)
	}
	palette := layer("Palette", o.swatches[:], 16, scene.Rect{X: sideX, Y: 30, Width: sideWidth, Height: sideWidth})
	layers := []scene.Layer{sheet, palette}

	for i, l := range layers[:2] {
		if !l.Place.Contains(pointer.X, pointer.Y) {
			continue
		}
		x, y := under(l)
		index := l.Pixels[y*l.Width+x]
		c := chip.Palette[index]
		s.Text(fmt.Sprintf("%d  #%02x%02x%02x", index, c.R, c.G, c.B), fine*sideX, fine*(30+sideWidth)+4, ui.Plain)
		if i == 0 {
			corner := func(at int) int { return min(max(at-lensPixels/2, 0), gfx.SpriteRAMSide-lensPixels) }
			o.lens = crop(o.lens, chip, scene.Rect{X: corner(x), Y: corner(y), Width: lensPixels, Height: lensPixels})
			layers = append(layers, layer(fmt.Sprintf("%d, %d", x, y), o.lens, lensPixels, scene.Rect{X: sideX, Y: 100, Width: sideWidth, Height: sideWidth}))
		}
	}
	return append([]scene.Layer{s.Layer()}, layers...)
}

// crop copies a part of sprite RAM over buffer.
func crop(buffer []gfx.Color, chip *gfx.Chip, part scene.Rect) []gfx.Color {
	buffer = buffer[:0]
	for y := part.Y; y < part.Y+part.Height; y++ {
		buffer = append(buffer, chip.SpriteRAM[y*gfx.SpriteRAMSide+part.X:][:part.Width]...)
	}
	return buffer
}

// extent returns the size of the corner of sprite RAM that isn't blank, in multiples of 16.
func extent(chip *gfx.Chip) (width, height int) {
	const step = 16
	width, height = step, step
	for at := 0; at < len(chip.SpriteRAM); at += step {
		if [step]gfx.Color(chip.SpriteRAM[at:]) != [step]gfx.Color{} {
			width, height = max(width, at%gfx.SpriteRAMSide+step), at/gfx.SpriteRAMSide/step*step+step
		}
	}
	return width, height
}
