package adventure

import (
	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
)

// A sky is its colours from the top of the screen to the bottom, evenly spaced.
type sky [5]gfx.RGB

var (
	dawnSky  = sky{{R: 26, G: 20, B: 66}, {R: 74, G: 46, B: 124}, {R: 226, G: 116, B: 136}, {R: 255, G: 196, B: 130}, {R: 255, G: 228, B: 176}}
	nightSky = sky{{R: 20, G: 16, B: 40}, {R: 26, G: 20, B: 52}, {R: 36, G: 31, B: 58}, {R: 36, G: 31, B: 58}, {R: 26, G: 20, B: 52}}
	daySky   = sky{{R: 40, G: 112, B: 210}, {R: 92, G: 176, B: 240}, {R: 196, G: 234, B: 250}, {R: 255, G: 240, B: 200}, {R: 255, G: 240, B: 200}}
)

// skyColor is one that no art uses, and that looks different in every row.
const skyColor = gfx.Indigo

func (colors sky) draw(s *gfx.Canvas, clock int) {
	const band = gfx.Height / (len(colors) - 1)
	for y := range gfx.Height {
		from, to := colors[y/band], colors[y/band+1]
		mix := func(a, b uint8) uint8 { return uint8(kit.Lerp(int(a), int(b), y%band, band)) }
		s.SetRowColor(y, skyColor, gfx.RGB{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B)})
	}
	s.Clear(skyColor)
	if colors == daySky {
		return
	}
	for star := range 46 {
		if kit.Blink(clock+star*37, 150+star) {
			s.SetPixel(star*star*29%gfx.Width, star*star*star*7%89, [...]gfx.Color{gfx.White, gfx.Silver, gfx.Violet}[star%3])
		}
	}
}

// drawHaze lays the mist of the endless dawn over the top of the village. Each chime thins it.
func (w *world) drawHaze(s *gfx.Canvas) {
	const band, depth = 4, 180 // rows
	thickest := kit.Lerp(kit.One/4, kit.One/12, w.progress.chimes(), len(chimes))
	for y := 0; y < depth; y += band {
		s.TintRows(y, band, dawnSky[1], kit.Lerp(thickest, 0, y, depth).Float())
	}
}

// drawDarkness leaves light only round what glows, and round the hero and the echo.
func (w *world) drawDarkness(s *gfx.Canvas, view gfx.Box, l *looks) {
	lamps := w.lamps[:0]
	light := func(place kit.Vec, radius int) {
		x, y := place.Pixel()
		lamps = append(lamps, gfx.Lamp{X: x, Y: y - 6, Radius: radius})
	}
	light(w.hero.place(), 92+kit.Wave(w.clock, 50, 2))
	if w.echo.present {
		light(w.loudest(), 68)
	}
	for cell := range cellsIn(around(view)) {
		if s.TileFlags(s.Tile(w.props, cell.Column, cell.Row))&assets.FlagGlow != 0 {
			light(w.grid.Middle(cell), 46+kit.Wave(w.clock+9*cell.Column, 90, 3))
		}
	}
	for i := range w.devices {
		if d := &w.devices[i]; !d.hidden && d.box.Overlaps(view) {
			for cell := range cellsIn(d.box) {
				light(w.grid.Middle(cell).Add(kit.At(0, 4)), d.glow())
			}
		}
	}
	for _, k := range w.marks {
		light(middleOf(k.box), 30)
	}
	// What can hurt is never quite unseen.
	for i := range w.foes {
		light(w.foes[i].place(), 18)
	}
	for _, sh := range w.shots {
		light(sh.place, 14)
	}
	if h := &w.hush; h.state != absent {
		light(h.place.Add(kit.At(0, -28-h.height)), 44)
	}
	s.Darken(l.night, lamps...)
	w.lamps = lamps
}

// glow returns how far a device lights the dark.
func (d *device) glow() int {
	switch d.class {
	case crystal:
		return kit.Lerp(30, 90, int(d.on), crystalTicks)
	case bridge:
		return kit.Lerp(11, 26, d.way, travelTicks)
	}
	return 24
}
