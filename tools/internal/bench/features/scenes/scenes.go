package scenes

import (
	"slices"

	"vole/cart/kit"
	"vole/gfx"
)

// All returns the scenes.
func All() []Scene {
	return slices.Concat(shapes(), pictures(), mapsAndText(), rasterAndLight())
}

// many is the scene that draws count things, each at its own place.
func many(name string, count int, draw func(s *stage, i, x, y int)) Scene {
	return Scene{name, func(s *stage) {
		for i, p := range s.places[:count*s.times] {
			draw(s, i, p.X, p.Y)
		}
	}}
}

// filled is the scene that draws discs in a fill or a blend.
func filled(name string, set func(s *stage)) Scene {
	return Scene{name + ", discs of 700 px", func(s *stage) {
		set(s)
		for _, p := range s.places[:50] {
			s.FillCircle(p.X, p.Y, s.side(15), gfx.RampSky)
		}
	}}
}

func shapes() []Scene {
	return []Scene{
		many("5 clears", 5, func(s *stage, i, _, _ int) { s.Clear(gfx.Color(i)) }),
		many("1,000 pixels set", 1000, func(s *stage, i, x, y int) { s.SetPixel(x, y, gfx.Color(i)) }),
		many("200 pixels read between sprites", 200, func(s *stage, _, x, y int) { s.Sprite(s.sprite(int(s.Pixel(x, y))), x, y) }),
		many("1 screen of pixels in bulk", 1, func(s *stage, _, _, _ int) {
			s.Pixels(func(pix []gfx.Color, _ int) {
				for i := range pix {
					pix[i] += gfx.Color(i)
				}
			})
		}),
		many("200 lines", 200, func(s *stage, i, x, y int) { s.Line(x, y, x+i%61-30, y+i%47-23, gfx.Color(i)) }),
		many("100 wide lines", 100, func(s *stage, i, x, y int) {
			s.SetLineWidth(3)
			s.Line(x, y, x+i%61-30, y+i%47-23, gfx.Color(i))
		}),
		{"path of 100 points", func(s *stage) { s.Path(s.places[:100*s.times], gfx.Red) }},
		{"wide path of 20 points", func(s *stage) { s.SetLineWidth(5); s.Path(s.places[:20*s.times], gfx.Red) }},
		{"filled polygon of 20 points", func(s *stage) { s.FillPolygon(s.places[:20*s.times], gfx.Red) }},
		many("100 concave polygons", 100, func(s *stage, i, x, y int) {
			s.FillPolygon([]gfx.Point{{X: x, Y: y}, {X: x + 29, Y: y + 11}, {X: x + 3, Y: y + 27}, {X: x + 9, Y: y + 13}}, gfx.Color(i))
		}),
		many("200 rectangles, filled and not", 100, func(s *stage, i, x, y int) {
			s.FillRect(x, y, 5+i%37, 5+i%23, gfx.Color(i))
			s.Rect(x, y, 5+i%37, 5+i%23, gfx.White)
		}),
		many("100 round rectangles, filled and not", 50, func(s *stage, i, x, y int) {
			s.FillRoundRect(x, y, 15+i%37, 15+i%23, 5, gfx.Color(i))
			s.RoundRect(x, y, 15+i%37, 15+i%23, 5, gfx.White)
		}),
		many("200 filled circles", 200, func(s *stage, i, x, y int) { s.FillCircle(x, y, i%19, gfx.Color(i)) }),
		many("100 circles and ellipses", 100, func(s *stage, i, x, y int) { s.Ellipse(x, y, i%19, i%19+i&1*7, gfx.Color(i)) }),
		many("100 arcs, filled and not", 50, func(s *stage, i, x, y int) {
			s.FillArc(x, y, 17, float64(i), float64(i+i%6), gfx.Color(i))
			s.Arc(x, y, 19, float64(i), float64(i+i%6), gfx.White)
		}),
		many("200 filled triangles", 200, func(s *stage, i, x, y int) { s.FillTriangle(x, y, x+i%41, y+23, x-17, y+i%37, gfx.Color(i)) }),
		{"flood fill of 7,000 px", func(s *stage) {
			s.Clear(gfx.Black)
			s.Circle(160, 120, s.side(47), gfx.White)
			s.FloodFill(160, 120, gfx.Red)
		}},
		filled("dither", func(s *stage) { s.SetFill(gfx.Dither(0.4)) }),
		filled("gradient", func(s *stage) { s.SetFill(gfx.RampGradient(9, 9, 300, 200, gfx.RampSky+13)) }),
		filled("sprite fill", func(s *stage) { s.SetFill(gfx.Tiled(s.sprite(3), 1, 2)) }),
		filled("shade", func(s *stage) { s.SetBlend(s.shade) }),
		many("5 palette fades and cycles", 5, func(s *stage, i, _, _ int) {
			s.UsePalette(s.Palette().Fade(gfx.RGB{R: 90}, 0.1).Cycle(gfx.RampSky, 16, i))
		}),
	}
}

// with is the scene that draws a hundred sprites with options.
func with(name string, options func(s *stage, i int) gfx.Options) Scene {
	return many("100 sprites, "+name, 100, func(s *stage, i, x, y int) { s.SpriteWith(s.sprite(i), x, y, options(s, i)) })
}

// textured is the scene that draws triangles with one corner at a depth.
func textured(name string, depth float64) Scene {
	return Scene{name + " triangles of 700 px", func(s *stage) {
		for i, p := range s.places[:10] {
			s.TexturedTriangle(s.sprite(i), gfx.Vertex{X: p.X, Y: p.Y, Z: 1},
				gfx.Vertex{X: p.X + s.side(41), Y: p.Y, U: 70, V: -9, Z: depth}, gfx.Vertex{X: p.X, Y: p.Y - s.side(34), V: 50, Z: 1})
		}
	}}
}

func pictures() []Scene {
	return []Scene{
		many("500 sprites", 500, func(s *stage, i, x, y int) { s.Sprite(s.sprite(i), x, y) }),
		many("500 animation frames", 500, func(s *stage, i, x, y int) { s.Sprite(s.FrameAt(s.walk, i), x, y) }),
		with("flipped", func(_ *stage, i int) gfx.Options { return gfx.Options{FlipX: true, FlipY: i&1 == 0} }),
		with("swapped", func(s *stage, i int) gfx.Options { return gfx.Options{Swap: s.swap, FlipX: i&1 == 0} }),
		with("silhouettes", func(_ *stage, i int) gfx.Options { return gfx.Options{Silhouette: true, Color: gfx.Color(i)} }),
		with("outlined", func(_ *stage, i int) gfx.Options { return gfx.Options{Outline: true, OutlineColor: gfx.Color(i)} }),
		with("scaled", func(_ *stage, i int) gfx.Options { return gfx.Options{Scale: 0.6 + float64(i%17)/10} }),
		with("turned", func(_ *stage, i int) gfx.Options { return gfx.Options{Angle: float64(i)} }),
		with("translucent", func(s *stage, _ int) gfx.Options { s.SetBlend(s.glass); return gfx.Options{} }),
		many("100 sprites, each with its own transform", 100, func(s *stage, i, x, y int) {
			s.Push()
			s.Clip(x-20, y-20, 41, 41)
			s.Translate(x, y)
			s.Rotate(float64(i))
			s.Sprite(s.sprite(i), -9, -9)
			s.Pop()
		}),
		many("20 nine-slices", 20, func(s *stage, i, x, y int) { s.NineSlice(s.sprite(i), x, y, 71, 43, 3) }),
		many("50 captures and drawings into a sprite", 50, func(s *stage, i, x, y int) {
			s.Capture(s.scratch, x, y)
			s.DrawInto(s.scratch, func() { s.Sprite(s.sprite(i), 3, 3) })
			s.Sprite(s.scratch, y, x)
		}),
		textured("textured", 1),
		textured("perspective", 3),
	}
}

// written is the scene that draws lines of text with options.
func written(name string, options func(s *stage) gfx.TextOptions) Scene {
	return many("20 texts, "+name, 20, func(s *stage, i, x, y int) { s.TextWith("Score: 1,234,567", x-40, y, gfx.Color(i), options(s)) })
}

func mapsAndText() []Scene {
	return []Scene{
		many("1 map layer", 1, func(s *stage, _, x, y int) { s.Map(s.plain, x, y) }),
		many("1 layer of flipped and turned tiles", 1, func(s *stage, _, x, y int) { s.Map(s.mixed, x, y) }),
		many("1 layer, zoomed", 1, func(s *stage, _, x, y int) { s.Reset(); s.Scale(1.7, 1.7); s.Map(s.plain, x, y) }),
		many("1 layer, rotated", 1, func(s *stage, _, x, y int) { s.Reset(); s.Rotate(0.4); s.Map(s.plain, x, y) }),
		many("1 layer, shrunk to a fifth", 1, func(s *stage, _, x, y int) { s.Reset(); s.Scale(0.2, 0.2); s.Map(s.plain, x, y) }),
		many("1 isometric layer", 1, func(s *stage, _, x, y int) { s.Map(s.slanted, x-900, y-400) }),
		many("1 floor", 1, func(s *stage, i, x, y int) {
			s.Floor(s.plain, gfx.Eye{X: float64(x), Y: float64(y), Height: 19, Angle: float64(i) + 0.3, Horizon: 90})
		}),
		many("200 moves and reads between sprites", 200, func(s *stage, i, x, y int) {
			box, _ := s.Move(s.plain, gfx.Box{X: x, Y: y, W: 11, H: 14}, i%7-3, i%9-4, gfx.Solid)
			s.Sprite(s.TileSprite(s.Tile(s.plain.Layer(0), x, y)), box.X+int(s.FlagsIn(s.plain, box)), box.Y)
		}),
		{"200 tiles set between sprites, and restored", func(s *stage) {
			for i, p := range s.places[:200*s.times] {
				s.SetTile(s.board.Layer(0), p.X, p.Y, gfx.Tile(i&15))
				s.Sprite(s.sprite(i), p.X, p.Y)
			}
			s.RestoreMap(s.board)
		}},
		many("50 texts, measured", 50, func(s *stage, i, x, y int) {
			s.Text(s.story[:21+i%20], x-s.TextWidth(s.story[:21+i%20])/2, y, gfx.Color(i))
		}),
		written("bold and outlined", func(*stage) gfx.TextOptions { return gfx.TextOptions{Bold: true, Outline: true} }),
		written("three times the size", func(*stage) gfx.TextOptions { return gfx.TextOptions{Scale: 3, Shadow: true} }),
		written("in a cart's font", func(s *stage) gfx.TextOptions { return gfx.TextOptions{Font: s.font} }),
		many("1 text of 60 kana in two colours, wrapped", 1, func(s *stage, _, _, y int) {
			s.TextWith(s.kana, 9, y, gfx.White, gfx.TextOptions{Wrap: 290})
		}),
		{"480 bytes of text, wrapped and centred", func(s *stage) {
			s.TextWith(s.story[:480*s.times], 160, 3, gfx.White, gfx.TextOptions{Wrap: 290, Align: gfx.AlignCenter})
		}},
	}
}

func rasterAndLight() []Scene {
	dusk, sea := gfx.RGB{R: 250, G: 120, B: 60}, gfx.RGB{G: 60, B: 140}
	return []Scene{
		many("1 sky: a colour for each row", 1, func(s *stage, _, _, _ int) {
			for y := range gfx.Height {
				s.SetRowColor(y, gfx.Sky, gfx.RGB{R: uint8(y), G: 90, B: 200})
			}
		}),
		many("1 water line: 120 rows tinted", 1, func(s *stage, _, _, _ int) { s.TintRows(120, 120, sea, 0.5) }),
		many("1 split screen: two palettes", 1, func(s *stage, _, _, _ int) {
			s.UseRowPalette(0, 120, s.Palette())
			s.UseRowPalette(120, 120, s.Palette())
		}),
		many("1 haze: a tint for each row", 1, func(s *stage, _, _, _ int) {
			for y := range gfx.Height {
				s.TintRows(y, 1, dusk, float64(y)/gfx.Height)
			}
		}),
		many("1 wave in all rows", 1, func(s *stage, _, x, _ int) {
			s.ScrollRows(0, gfx.Height, gfx.StretchEdges, func(y int) int { return kit.Wave(x+y, 40, 4) })
		}),
		many("1 wave in all columns", 1, func(s *stage, _, _, y int) {
			s.ScrollColumns(0, gfx.Width, gfx.WrapEdges, func(x int) int { return kit.Wave(x+y, 80, 4) })
		}),
		{"darkness with 4 lamps of radius 60", func(s *stage) {
			var lamps [40]gfx.Lamp
			for i := range lamps {
				lamps[i] = gfx.Lamp{X: s.places[i].X, Y: s.places[i].Y, Radius: 60}
			}
			s.Darken(s.dark, lamps[:4*s.times]...)
		}},
	}
}
