package flappy

import (
	"vole/cart/kit"
	"vole/carts/flappy/assets"
	"vole/gfx"
)

// Places in assets/palette.hex. The colours from firstScenery up to ink follow
// the time of day: each file in assets/daylight lists them in the same order.
const (
	firstScenery gfx.Color = 32
	grass        gfx.Color = 65
	ink          gfx.Color = 79
	coat         gfx.Color = 80
	sheen        gfx.Color = 81
	red          gfx.Color = 84
	gold         gfx.Color = 85
	cream        gfx.Color = 86
	navy         gfx.Color = 89
)

const (
	lightTicks  = 900 // for each of day, dusk, night and dawn
	changeTicks = 400 // the end of each, in which it turns into the next
	dayTicks    = 4 * lightTicks

	horizonY    = 158
	grassHeight = 5 // how far the quay's picture reaches above the ground
)

// setDaylight repaints the whole scene by changing only the palette. That is
// also how the stars come out, the windows light up and the bird gets a pale rim.
func (g *game) setDaylight(s *gfx.Canvas) {
	lights := [...][]gfx.RGB{assets.DaylightDay, assets.DaylightDusk, assets.DaylightNight, assets.DaylightDawn}
	now, since := g.clock/lightTicks, g.clock%lightTicks
	from, to := lights[now%len(lights)], lights[(now+1)%len(lights)]

	s.UsePalette(g.palette)
	kit.MixColors(s, firstScenery, from, to, since-(lightTicks-changeTicks), changeTicks)
	if g.flash.Running() {
		s.UsePalette(s.Palette().Fade(g.palette[gfx.White], float64(g.flash)/(2*flashTicks)))
	}
}

// drawHarbour draws the distance from back to front. The nearer a strip, the
// faster it moves.
func (g *game) drawHarbour(s *gfx.Canvas) {
	distance := g.distance.Int()
	s.Sprite(assets.Sky, 0, 0)

	const noon, lowY, climb = 250, 88, 62
	height := (kit.Cos(g.clock-noon, dayTicks) * climb).Int()
	kit.Draw(s, assets.Sun, kit.At(284, lowY-height))
	kit.Draw(s, assets.Moon, kit.At(204, lowY+height))

	kit.Scroll(s, assets.Clouds, distance/6, 6)
	kit.Scroll(s, assets.Mountains, distance/10, horizonY-assets.Mountains.Height())
	drawGulls(s, distance)
	drawSea(s, distance)
	kit.Scroll(s, assets.Village, distance/3+20, horizonY-46)
}

func drawGulls(s *gfx.Canvas, distance int) {
	const lap = 2 * gfx.Width
	for i, gull := range [...]gfx.Point{{X: 290, Y: 104}, {X: 302, Y: 98}, {X: 311, Y: 108}} {
		x := kit.Wrap(gull.X-distance/2, lap) - 8
		s.Sprite(s.FrameAt(assets.Gull, distance+i*17), x, gull.Y+kit.Wave(distance+i*40, 150, 3))
	}
}

// drawSea cuts the sea into bands, so that it lies flat between mountains and quay.
func drawSea(s *gfx.Canvas, distance int) {
	const band = 4
	for y := 0; y < assets.Sea.Height(); y += band {
		kit.Scroll(s, assets.Sea.Part(0, y, assets.Sea.Width(), band), distance*(8+y)/64, horizonY+y)
	}
}
