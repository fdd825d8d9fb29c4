package hud

import (
	"fmt"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/player/ui"
)

// drawMemory draws the page with the palette and sprite RAM.
func (o *Overlay) drawMemory(h *machine.Hardware) []scene.Layer {
	const side, half, tallest, swatches = gfx.SpriteRAMSide, gfx.SpriteRAMSide / 2, 440, 96
	s, chip := o.screen, &h.Graphics
	s.Clear(ui.Veil + 13)
	heading := gfx.TextOptions{Bold: true}

	// The rows in use are shown as their left half over their right, which is
	// twice as large as the whole width could be.
	rows := rowsInUse(chip)
	sprites := scene.Layer{Place: scene.Rect{X: 4, Y: 12, Width: half / fine, Height: 2 * rows / fine}}
	sprites.Picture = scene.Picture{Width: half, Height: 2 * rows, Palette: &chip.Palette}
	title := fmt.Sprintf("Sprite RAM, rows 0 to %d: the left half, then the right", rows-1)
	if 2*rows <= tallest {
		o.sprites = o.sprites[:0]
		for n := range 2 * rows {
			o.sprites = append(o.sprites, chip.SpriteRAM[n%rows*side+n/rows*half:][:half]...)
		}
		sprites.Pixels = o.sprites
	} else {
		title = fmt.Sprintf("Sprite RAM, rows 0 to %d", rows-1)
		sprites.Pixels, sprites.Width, sprites.Height = chip.SpriteRAM[:], side, rows
		sprites.Place.Height = min(rows/2, tallest) / fine
		sprites.Place.Width = sprites.Place.Height * side / rows
	}
	s.TextWith(title, 8, 8, ui.Highlight, heading)

	for i := range o.swatches {
		o.swatches[i] = gfx.Color(i)
	}
	palette := scene.Layer{
		Picture: scene.Picture{Pixels: o.swatches[:], Width: 16, Height: 16, Palette: &chip.Palette},
		Place:   scene.Rect{X: gfx.Width - 6 - swatches/fine, Y: 12, Width: swatches / fine, Height: swatches / fine},
	}
	s.TextWith("Palette", fine*palette.Place.X, 8, ui.Highlight, heading)
	if x, y := int(h.Input.Pointer.X), int(h.Input.Pointer.Y); palette.Place.Contains(x, y) {
		index := (y-palette.Place.Y)*16/palette.Place.Height*16 + (x-palette.Place.X)*16/palette.Place.Width
		c := chip.Palette[index]
		s.Text(fmt.Sprintf("%d  #%02x%02x%02x", index, c.R, c.G, c.B), fine*palette.Place.X, 28+swatches, ui.Plain)
	}
	for _, r := range []scene.Rect{sprites.Place, palette.Place} {
		s.Rect(fine*r.X-1, fine*r.Y-1, fine*r.Width+2, fine*r.Height+2, ui.Edge)
	}
	return []scene.Layer{s.Layer(), sprites, palette}
}

// rowsInUse returns the height of what sprite RAM holds, as a multiple of 8.
func rowsInUse(chip *gfx.Chip) int {
	type band = [8 * gfx.SpriteRAMSide]gfx.Color
	rows := gfx.SpriteRAMSide
	for rows > 8 && band(chip.SpriteRAM[(rows-8)*gfx.SpriteRAMSide:]) == (band{}) {
		rows -= 8
	}
	return rows
}
