package hud

import (
	"fmt"
	"image"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/gfx/picture"
	"vole/machine"
	"vole/machine/rom"
	"vole/tools/internal/plain"
	"vole/tools/player/ui"
)

// The layout of the page of memory, in the console's pixels.
const (
	paneX, paneY, paneWidth, paneHeight = 4, 12, 256, 224
	ramHeight, titleHeight              = 72, 10 // of sprite RAM, when it is beneath the ROM's pictures
	sideX, sideWidth                    = 266, 48
	paletteY, lensY                     = 30, 100
	lensPixels                          = 24 // across the lens
)

// album is the page that shows the ROM's pictures, sprite RAM and the palette.
type album struct {
	rom    *rom.ROM
	place  scene.Rect // of the ROM's pane
	firsts []int      // the first picture of each leaf, up to the one that is showing
	next   int        // that of the leaf after it, or 0 if there is none

	pictures, ram, lens pane
	swatches            [256]gfx.Color
}

// point lets the wheel turn the leaves. It reports whether the wheel is the album's.
func (a *album) point(pointer machine.Pointer) bool {
	if !a.place.Contains(pointer.X, pointer.Y) || a.next == 0 && len(a.firsts) < 2 {
		return false
	}
	if pointer.Wheel < 0 && a.next > 0 {
		a.firsts, a.next = append(a.firsts, a.next), 0
	} else if pointer.Wheel > 0 && len(a.firsts) > 1 {
		a.firsts = a.firsts[:len(a.firsts)-1]
	}
	return true
}

func (a *album) draw(s *ui.Screen, chip *gfx.Chip, r *rom.ROM, pointer machine.Pointer) []scene.Layer {
	s.Clear(ui.Veil + 13)
	var layers []scene.Layer
	add := func(title string, layer scene.Layer, place scene.Rect) {
		s.TextWith(title, fine*place.X, fine*place.Y-15, ui.Highlight, gfx.TextOptions{Bold: true})
		s.Rect(fine*place.X-1, fine*place.Y-1, fine*place.Width+2, fine*place.Height+2, ui.Edge)
		layer.Place = place
		layers = append(layers, layer)
	}
	tellColor := func(index gfx.Color) {
		c := chip.Palette[index]
		s.Text(fmt.Sprintf("%d  #%02x%02x%02x", index, c.R, c.G, c.B), fine*sideX, fine*(paletteY+sideWidth)+4, ui.Plain)
	}
	addPane := func(title string, p *pane, place scene.Rect) {
		add(title, p.paint(&chip.Palette), place)
		shown, at, found := p.under(image.Pt(pointer.X-place.X, pointer.Y-place.Y).Mul(fine))
		if !found {
			return
		}
		if index, shows := shown.at(at.X, at.Y); shows {
			tellColor(index)
		}
		a.lens.reset(lensPixels, lensPixels)
		a.lens.add(shown.sheet, image.Pt(lensPixels/2, lensPixels/2).Sub(at), shown.size)
		add(fmt.Sprintf("%d, %d", at.X, at.Y), a.lens.paint(&chip.Palette), scene.Rect{X: sideX, Y: lensY, Width: sideWidth, Height: sideWidth})
		name, _ := r.NameOf(rom.Sprite, uint64(shown.sprite))
		s.Text(fmt.Sprintf("%d×%d", shown.size.X, shown.size.Y), fine*sideX, fine*(lensY+sideWidth)+4, ui.Plain)
		s.Paragraph(plain.Line(name[:min(len(name), 200)]), fine*sideX, fine*(lensY+sideWidth)+4+gfx.LineHeight, fine*sideWidth, 6, ui.Plain)
	}

	used, count := extent(chip), rom.Count[gfx.Sprite](r.Section(rom.Pictures))
	top := scene.Rect{X: paneX, Y: paneY, Width: paneWidth, Height: paneHeight}
	bottom, showsRAM := top, count == 0 || used != image.Point{}
	if count == 0 {
		top = scene.Rect{}
	} else if showsRAM {
		top.Height -= ramHeight + titleHeight
		bottom.Y, bottom.Height = paneY+paneHeight-ramHeight, ramHeight
	}
	a.open(r, top)
	if count > 0 {
		addPane(a.title(count), &a.pictures, top)
	}
	if showsRAM {
		a.ram.reset(fine*bottom.Width, fine*bottom.Height)
		a.ram.add(sheet{pixels: rom.Bytes(chip.SpriteRAM[:]), stride: gfx.SpriteRAMSide, size: used}, image.Point{}, fitted(used, a.ram.size(), 2*fine))
		addPane(fmt.Sprintf("Sprite RAM: the %d×%d in use", used.X, used.Y), &a.ram, bottom)
	}

	for i := range a.swatches {
		a.swatches[i] = gfx.Color(i)
	}
	palette := scene.Rect{X: sideX, Y: paletteY, Width: sideWidth, Height: sideWidth}
	add("Palette", scene.Layer{Frame: picture.Of(a.swatches[:], 16, &chip.Palette)}, palette)
	if palette.Contains(pointer.X, pointer.Y) {
		tellColor(gfx.Color((pointer.Y-paletteY)*16/sideWidth*16 + (pointer.X-sideX)*16/sideWidth))
	}
	return append([]scene.Layer{s.Layer()}, layers...)
}

func (a *album) title(count int) string {
	first, last := a.firsts[len(a.firsts)-1], count
	if first == 0 && a.next == 0 {
		return fmt.Sprintf("Pictures in the ROM: %d", count)
	}
	if a.next > 0 {
		last = a.next
	}
	return fmt.Sprintf("Pictures in the ROM: %d to %d of %d. The wheel shows more.", first+1, last, count)
}

// open lays out the leaf that is showing. A cart with few pictures has them enlarged.
func (a *album) open(r *rom.ROM, place scene.Rect) {
	if r != a.rom || place != a.place {
		a.rom, a.place, a.firsts = r, place, []int{0}
	}
	first := a.firsts[len(a.firsts)-1]
	a.layOut(first, fine)
	if first > 0 || a.next > 0 {
		a.layOut(first, 1)
	}
}

// layOut puts pictures in rows for as long as they fit. One that would take much of the pane is shrunk.
func (a *album) layOut(first, zoom int) {
	const gap = 2
	a.pictures.reset(fine*a.place.Width, fine*a.place.Height)
	list, room := a.rom.Section(rom.Pictures), a.pictures.size()
	corner, nextRow := image.Pt(gap, gap), gap
	a.next = 0
	for i := first; i < rom.Count[gfx.Sprite](list); i++ {
		sh := sheetOf(a.rom, *rom.Record[gfx.Sprite](list, i))
		size := fitted(sh.size, room.Div(2).Sub(image.Pt(2*gap, 2*gap)), zoom)
		if corner.X+size.X > room.X {
			corner = image.Pt(gap, nextRow)
		}
		if corner.Y+size.Y > room.Y {
			a.next = i
			return
		}
		a.pictures.add(sh, corner, size)
		corner.X, nextRow = corner.X+size.X+gap, max(nextRow, corner.Y+size.Y+gap)
	}
}

// fitted returns a size enlarged by a whole number up to zoom or, if that can't fit in the room, shrunk.
func fitted(size, room image.Point, zoom int) image.Point {
	scale := min(float64(room.X)/float64(max(size.X, 1)), float64(room.Y)/float64(max(size.Y, 1)))
	if scale >= 1 {
		return size.Mul(min(int(scale), zoom))
	}
	return image.Pt(max(int(scale*float64(size.X)), 1), max(int(scale*float64(size.Y)), 1))
}

// extent returns the size of the corner of sprite RAM that isn't blank, in multiples of 16.
func extent(chip *gfx.Chip) (size image.Point) {
	const step = 16
	for at := 0; at < len(chip.SpriteRAM); at += step {
		if [step]gfx.Color(chip.SpriteRAM[at:]) != [step]gfx.Color{} {
			size = image.Pt(max(size.X, at%gfx.SpriteRAMSide+step), at/gfx.SpriteRAMSide/step*step+step)
		}
	}
	return size
}
