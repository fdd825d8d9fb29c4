package core

import "vole/gfx"

// Screen is a frame as libretro's XRGB8888, row by row.
type Screen [gfx.Width * gfx.Height]uint32

// draw flattens the app's scene, whose layers all fill the screen.
func (g *Game) draw(screen *Screen) {
	clear(screen[:])
	for depth, layer := range g.app.Scene().Layers {
		frame := layer.Frame
		// The flash limiter goes by the frames that are seen, which aren't the app's ticks if the front
		// end runs ahead. The others are still drawn, as RetroArch records them when it has no window.
		if depth == 0 && !g.frontend.Hidden() {
			g.shown++
			frame = g.filter.Apply(frame, g.shown, g.correction, g.limitFlashes)
		}
		for y := range gfx.Height {
			pixels, palette := frame.Row(y)
			row := screen[y*gfx.Width:][:len(pixels)]
			for x, color := range pixels {
				c := palette[color]
				if layer.Opacity != nil {
					c = blend(row[x], c, uint32(layer.Opacity[color]))
				}
				row[x] = uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
			}
		}
	}
}

// blend lays a colour over a pixel of the screen, with an opacity from 0 to 255.
func blend(under uint32, over gfx.RGB, opacity uint32) gfx.RGB {
	mix := func(under uint32, over uint8) uint8 {
		return uint8((under&255*(255-opacity) + uint32(over)*opacity) / 255)
	}
	return gfx.RGB{R: mix(under>>16, over.R), G: mix(under>>8, over.G), B: mix(under, over.B)}
}
