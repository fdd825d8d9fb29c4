package demo

import (
	"vole/cart/kit"
	"vole/carts/demo/assets"
	"vole/gfx"
)

func (d *demo) drawRaster(s *gfx.Canvas) {
	const shore, sunY = 150, 104
	// The sky is one colour and the sun another. Each row says how they look.
	s.FillRect(0, top, gfx.Width, shore-top, gfx.Sky)
	s.FillCircle(206, sunY, 34, gfx.Yellow)
	night, rose, gold := gfx.RGB{R: 28, G: 22, B: 84}, gfx.RGB{R: 226, G: 84, B: 124}, gfx.RGB{R: 255, G: 206, B: 110}
	skyAt := func(y int) gfx.RGB {
		return night.Mix(rose, float64(y-top)/90).Mix(gold, float64(y-top-80)/70)
	}
	s.ScrollRows(sunY-4, shore-sunY+4, gfx.StretchEdges, func(y int) int { return kit.Wave(2*y+d.age/2, 19, 1) }) // heat haze

	for cloud := range 7 {
		s.FillRoundRect(cloud*97%250, 24+cloud*6, 34+cloud*5, 3, 1, gfx.Magenta)
	}
	s.ScrollRows(24, 44, gfx.WrapEdges, func(y int) int { return -d.age * (y / 6) / 32 })
	s.FillPolygon([]gfx.Point{{X: 0, Y: 96}, {X: 40, Y: 112}, {X: 66, Y: 104}, {X: 150, Y: shore}, {X: 0, Y: shore}}, gfx.Purple)
	s.FillTriangle(236, shore, 300, 118, 380, shore, gfx.Purple)

	// The banner is drawn straight, and then its columns are moved.
	s.Push()
	s.Clip(42, 68, 46, 30)
	s.FillRect(42, 74, 46, 17, gfx.Red)
	s.TextWith("VOLE", 51, 77, gfx.Cream, gfx.TextOptions{Bold: true})
	s.ScrollColumns(42, 46, gfx.StretchEdges, func(x int) int { return kit.Wave(x-d.age/2, 36, min((x-38)/6, 3)) })
	s.Pop()
	s.FillRect(40, 72, 2, 41, gfx.Ink)
	s.Sprite(s.FrameAt(assets.Vole, d.age/2), 150, shore-22)
	s.FillPolygon([]gfx.Point{{X: 138, Y: shore - 9}, {X: 180, Y: shore - 9}, {X: 172, Y: shore}, {X: 144, Y: shore}}, gfx.Umber)

	// The water is the picture upside down, rippled and tinted.
	s.Pixels(func(pix []gfx.Color, stride int) {
		for depth := range bottom - shore {
			copy(pix[(shore+depth)*stride:][:stride], pix[(shore-1-depth)*stride:])
		}
	})
	s.ScrollRows(shore, bottom-shore, gfx.StretchEdges, func(y int) int { return kit.Wave(3*y-d.age, 40, 1+(y-shore)/16) })
	for y := top; y < bottom; y++ {
		mirrored := min(y, 2*shore-1-y)
		s.SetRowColor(y, gfx.Sky, skyAt(mirrored))
		s.SetRowColor(y, gfx.Magenta, skyAt(mirrored).Mix(gold, 0.3))
		s.SetRowColor(y, gfx.Yellow, gfx.RGB{R: 255, G: 250, B: 200}.Mix(gfx.RGB{R: 255, G: 110, B: 70}, float64(mirrored-sunY+34)/68))
		if y >= shore {
			s.TintRows(y, 1, gfx.RGB{R: 8, G: 40, B: 96}, 0.3+float64(y-shore)/160)
		}
	}
}

func (d *demo) drawLamps(s *gfx.Canvas) {
	s.Map(d.world.island, 32, top-4)
	lamps := []gfx.Lamp{{X: d.probe.X, Y: d.probe.Y, Radius: 84}}
	for i, torch := range [...]gfx.Point{{X: 104, Y: 82}, {X: 216, Y: 162}, {X: 78, Y: 170}} {
		s.FillRect(torch.X-1, torch.Y, 3, 10, gfx.Umber)
		lamps = append(lamps, gfx.Lamp{X: torch.X, Y: torch.Y, Radius: 58 + kit.Wave(d.age+i*9, 31, 2)})
	}
	for i := range 5 {
		fly := around(250, 70, d.age+i*72, 22+kit.Wave(d.age+i*50, 170, 16))
		lamps = append(lamps, gfx.Lamp{X: fly.X, Y: fly.Y, Radius: 20, Dim: 0.5})
	}
	s.Darken(d.looks.dark, lamps...)

	for _, l := range lamps[1:] {
		if l.Dim > 0 {
			s.FillRect(l.X, l.Y, 2, 2, gfx.Yellow)
			continue
		}
		s.FillEllipse(l.X, l.Y-3, 3, l.Radius-54, gfx.Orange)
		s.FillEllipse(l.X, l.Y-2, 1, 2, gfx.Cream)
	}
	s.SpriteWith(s.FrameAt(assets.Vole, d.age), d.probe.X, d.probe.Y, gfx.Options{Centered: true, Scale: 2, Outline: true, OutlineColor: gfx.Cream})
}

func (d *demo) drawLayouts(s *gfx.Canvas) {
	backdrop(s, gfx.RampBlue+2, gfx.RampBlue)
	if asked := d.asked; asked.Info != nil {
		d.drawBoard(s, asked.Info.Map, middleX-asked.Hero.X, middleY-asked.Hero.Y)
	} else {
		caption(s, "Isometric", 268, 56)
		caption(s, "Hexagonal", 70, 172)
		d.drawBoard(s, assets.Farm, 8, top+16)
		d.drawBoard(s, assets.Realm, 146, 128)
	}
	s.FillCircle(d.probe.X, d.probe.Y, 1, gfx.Red)
}

// drawBoard draws a map, and outlines the tile under the probe.
func (d *demo) drawBoard(s *gfx.Canvas, board gfx.Map, x, y int) {
	s.Map(board, x, y)
	ground := board.Layer(0)
	if column, row := s.CellAt(ground, d.probe.X-x, d.probe.Y-y); s.Tile(ground, column, row) != 0 {
		cell, picture := s.CellBox(ground, column, row).Moved(x, y), s.TileSprite(s.Tile(ground, column, row))
		s.SpriteWith(picture, cell.X, cell.Y+cell.H-picture.Height(), gfx.Options{Outline: true, OutlineColor: gfx.White})
		s.Text(kit.Number(column)+", "+kit.Number(row), 8, bottom-14, gfx.Amber)
	}
}
