// Package demo is a tour of the console, with a page for each thing that it can draw, and one for sound.
//
// This file turns the pages. Each page is a function that can be read alone.
// vole run demo --set page=Floor opens at a page, and F5 in the studio at a map.
package demo

import (
	"vole/cart"
	"vole/cart/kit"
	"vole/cart/level"
	"vole/carts/demo/assets"
	"vole/gfx"
	"vole/machine"
)

// A page has the screen between two bars.
const (
	barHeight   = 15
	top, bottom = barHeight, gfx.Height - barHeight
	middleX     = gfx.Width / 2
	middleY     = gfx.Height / 2
)

type page struct {
	name, caption string
	draw          func(*demo, *gfx.Canvas)
	update        func(*demo, *machine.Machine) // nil if the page only follows the clock
}

var pages = [...]page{
	{"Welcome", "← → or the ends of a bar turn the page", (*demo).drawWelcome, nil},
	{"Shapes", "Outlined at any width, or filled", (*demo).drawShapes, nil},
	{"Fills", "SetFill: gradients, dithers, patterns and sprites", (*demo).drawFills, nil},
	{"Sprites", "SpriteWith and its Options, and NineSlice", (*demo).drawSprites, nil},
	{"Maps", "Layers, parallax, animated tiles, Move and SetTile", (*demo).drawMaps, (*demo).updateMaps},
	{"Layouts", "Isometric and hexagonal maps, CellAt and CellBox", (*demo).drawLayouts, nil},
	{"Floor", "Floor lays a map flat, in perspective", (*demo).drawFloor, nil},
	{"Textures", "TexturedTriangle, with perspective", (*demo).drawTextures, nil},
	{"Light", "SetBlend: shadow, light and translucency", (*demo).drawLight, nil},
	{"Lamps", "Darken with nine lamps, and a sprite's Outline", (*demo).drawLamps, nil},
	{"Raster", "Each row has its own colours and its own scroll", (*demo).drawRaster, nil},
	{"Palette", "Cycle and Fade move colours, not pixels. Hold " + gfx.ButtonA + " to fade", (*demo).drawPalette, (*demo).updatePalette},
	{"Transforms", "Push, Translate, Rotate, Scale, Clip and Pop", (*demo).drawTransforms, nil},
	{"Sprite RAM", "DrawInto paints a sprite; Capture copies the screen", (*demo).drawSpriteRAM, nil},
	{"Pixels", "Pixels gives the whole screen as a slice", (*demo).drawPixels, nil},
	{"Text", "TextWith and its TextOptions", (*demo).drawText, nil},
	{"Languages", "Four scripts, Markup, and lines that break by the rules", (*demo).drawLanguages, nil},
	{"Overlaps", "Box and Disc, and FloodFill under the probe", (*demo).drawOverlaps, nil},
	{"Stampede", "↑ or " + gfx.ButtonA + " doubles the voles and ↓ halves them", (*demo).drawStampede, (*demo).updateStampede},
	{"Sound", "↑ ↓ choose, " + gfx.ButtonA + " plays, " + gfx.ButtonB + " plays a variation", (*demo).drawSound, (*demo).updateSound},
}

var theme = kit.Theme{Panel: gfx.Ink, Edge: gfx.Slate, Text: gfx.White, Accent: gfx.Amber}

type demo struct {
	pad    machine.Pad // kept to name the buttons in captions
	page   int
	age    int // ticks on this page
	nudge  kit.Nudge
	scroll int // -1 or 1 in the tick that up or down is pressed
	// probe is where the pointer is or, until it moves on this page, a place that wanders.
	probe    gfx.Point
	pointing bool
	asked    level.Start // the map that start values asked for, until the page is turned

	palette gfx.Palette
	fade    int
	looks   looks
	world   world
	herd    []runner
	jukebox jukebox
}

// New starts the tour.
func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	s := m.Screen()
	d := &demo{palette: s.Palette(), looks: newLooks(s), world: newWorld(s), jukebox: jukebox{played: "m.Music(assets.Tour)"}}
	first := m.StartValue("page")
	if start, found := level.FindStart(m, assets.FindInfo, gfx.Box{}, 0); found {
		d.asked, first = start, "Layouts"
	}
	for i, p := range pages {
		if p.name == first {
			d.page = i
		}
	}
	m.Music(assets.Tour)
	return d
}

func (d *demo) Update(m *machine.Machine) {
	var turn int
	d.pad = m.Pad(0)
	turn, d.scroll = d.nudge.Update(d.pad)
	pointer := m.Pointer()
	if pointer.Pressed(machine.Click) && (pointer.Y < top || pointer.Y >= bottom) {
		turn = 1
		if pointer.X < gfx.Width/3 {
			turn = -1
		}
	}
	d.age++
	if turn != 0 {
		d.page, d.age, d.pointing = kit.Wrap(d.page+turn, len(pages)), 0, false
		d.herd, d.fade, d.asked = nil, 0, level.Start{}
	}

	d.probe = gfx.Point{X: middleX + kit.Wave(d.age, 500, 110), Y: middleY + kit.Wave(d.age+60, 330, 60)}
	if d.asked.Info != nil {
		d.probe = gfx.Point{X: middleX, Y: middleY}
	}
	d.pointing = (d.pointing || pointer.Moved) && pointer.Y >= top && pointer.Y < bottom
	if d.pointing {
		d.probe = gfx.Point{X: pointer.X, Y: pointer.Y}
	}
	if update := pages[d.page].update; update != nil {
		update(d, m)
	}
}

func (d *demo) Draw(s *gfx.Canvas) {
	p := &pages[d.page]
	s.UsePalette(d.palette)
	s.Push()
	s.Clip(0, top, gfx.Width, bottom-top)
	p.draw(d, s)
	s.Pop()

	s.FillRect(0, 0, gfx.Width, barHeight, gfx.Ink)
	s.FillRect(0, bottom, gfx.Width, barHeight, gfx.Ink)
	s.Text("←", 5, 2, gfx.Silver)
	s.TextWith(p.name, 18, 2, gfx.Amber, gfx.TextOptions{Bold: true})
	s.TextWith("→", gfx.Width-4, 2, gfx.Silver, gfx.TextOptions{Align: gfx.AlignRight})
	for i := range pages {
		c := gfx.Slate
		if i == d.page {
			c = gfx.Amber
		}
		s.FillRoundRect(gfx.Width-16-(len(pages)-i)*7, 5, 5, 5, 1, c)
	}
	caption(s, d.pad.Prompt(p.caption), middleX, bottom+2)
}

// caption centres quiet words on x.
func caption(s *gfx.Canvas, text string, x, y int) {
	s.TextWith(text, x, y, gfx.Silver, gfx.TextOptions{Align: gfx.AlignCenter})
}

// backdrop fills the page with a gradient between two shades of a ramp.
func backdrop(s *gfx.Canvas, from, to gfx.Color) {
	s.SetFill(gfx.RampGradient(0, top, 0, bottom, to))
	s.FillRect(0, top, gfx.Width, bottom-top, from)
	s.SetFill(gfx.Fill{})
}

// card draws cell i of a grid of four by three, and returns the middle of its picture.
func card(s *gfx.Canvas, i int, name string) (x, y int) {
	x, y = 43+i%4*78, top+30+i/4*68
	s.FillRoundRect(x-37, y-25, 74, 64, 4, gfx.Ink)
	caption(s, name, x, y+26)
	return x, y
}

func radians(degrees int) float64 { return float64(degrees) * (3.141592653589793 / 180) }

// around returns the point at an angle and a distance from x, y.
func around(x, y, degrees, distance int) gfx.Point {
	v := kit.Polar(degrees, kit.Fix(distance))
	return gfx.Point{X: x + v.X.Round(), Y: y + v.Y.Round()}
}
