package demo

import (
	"vole/cart/kit"
	"vole/carts/demo/assets"
	"vole/gfx"
)

func (d *demo) drawWelcome(s *gfx.Canvas) {
	const sunY = 150
	s.Clear(gfx.RampViolet + 3)
	for ray := 0; ray < 360; ray += 30 {
		a, b := around(middleX, sunY, ray+d.age/6, 300), around(middleX, sunY, ray+15+d.age/6, 300)
		s.FillTriangle(middleX, sunY, a.X, a.Y, b.X, b.Y, gfx.RampViolet+4)
	}
	s.SetFill(gfx.RampGradient(0, 98, 0, 190, gfx.RampFire+7))
	s.FillCircle(middleX, sunY+4, 56, gfx.RampFire+14)
	s.SetFill(gfx.Fill{})

	style := gfx.TextOptions{Scale: 5, Bold: true, Outline: true, OutlineColor: gfx.Ink}
	width, _ := s.TextSize("VOLE", style)
	x := middleX - width/2
	for i, letter := range [...]string{"V", "O", "L", "E"} {
		s.TextWith(letter, x, 20+kit.Wave(d.age-i*10, 90, 3), [...]gfx.Color{gfx.Coral, gfx.Amber, gfx.Lime, gfx.Sky}[i], style)
		width, _ = s.TextSize(letter, style)
		x += width
	}
	theme.Label(s, "A tour of the console", middleX, 78, gfx.Cream, gfx.AlignCenter)

	for i := range 11 {
		x := i*32 - d.age%32
		s.SpriteWith(tile(grassTile), x, bottom-32, gfx.Options{Scale: 2})
		if which := (i + d.age/32) % 5; which < 2 {
			s.SpriteWith(tile(flowersTile+which), x, bottom-64, gfx.Options{Scale: 2})
		}
	}
	s.SpriteWith(s.FrameAt(assets.Vole, d.age), middleX-32, bottom-94, gfx.Options{Scale: 4})
}

func (d *demo) drawShapes(s *gfx.Canvas) {
	backdrop(s, gfx.RampBlue+4, gfx.RampBlue+2)
	turn, swell, width := d.age, kit.Wave(d.age, 120, 5), 3+kit.Wave(d.age, 180, 2)

	x, y := card(s, 0, "Line")
	for i := range 12 {
		from, to := around(x, y, turn+i*30, 6), around(x, y, turn*2+i*30, 21)
		s.Line(from.X, from.Y, to.X, to.Y, gfx.RampSky+4+gfx.Color(i))
	}
	x, y = card(s, 1, "Path")
	var wave [15]gfx.Point
	for i := range wave {
		wave[i] = gfx.Point{X: x - 28 + 4*i, Y: y + kit.Wave(turn+i*9, 80, 14)}
	}
	s.SetLineWidth(width)
	s.Path(wave[:], gfx.Mint)

	x, y = card(s, 2, "Rect")
	s.FillRect(x-24, y-17, 30+swell, 24, gfx.Red)
	s.Rect(x-8-swell, y-7, 32+swell, 25, gfx.Peach)
	x, y = card(s, 3, "RoundRect")
	s.FillRoundRect(x-24, y-17, 34, 26, 7+swell, gfx.Orange)
	s.RoundRect(x-10, y-8, 34, 26, 7-swell, gfx.Yellow)
	x, y = card(s, 4, "Circle")
	s.FillCircle(x-8, y, 14+swell, gfx.Green)
	s.Circle(x+9, y, 14-swell, gfx.Lime)
	x, y = card(s, 5, "Ellipse")
	s.FillEllipse(x, y, 20+swell, 10, gfx.Purple)
	s.Ellipse(x, y, 12-swell, 20, gfx.Pink)
	x, y = card(s, 6, "Arc")
	for i, c := range [...]gfx.Color{gfx.Coral, gfx.Amber, gfx.Cyan} {
		s.Arc(x, y, 21-i*7, radians(turn*(i+2)), radians(turn*(i+2)+240), c)
	}
	x, y = card(s, 7, "FillArc")
	edges := [...]int{0, 130 + swell*6, 230 - swell*4, 360}
	for i, c := range [...]gfx.Color{gfx.Blue, gfx.Sky, gfx.Cream} {
		s.FillArc(x, y, 20, radians(turn+edges[i]), radians(turn+edges[i+1]), c)
	}

	x, y = card(s, 8, "Triangle")
	a, b, c := around(x, y, turn, 21), around(x, y, turn+120, 21), around(x, y, turn+240, 21)
	s.FillTriangle(a.X, a.Y, b.X, b.Y, c.X, c.Y, gfx.Teal)
	a, b, c = around(x, y, -turn, 19), around(x, y, 120-turn, 19), around(x, y, 240-turn, 19)
	s.Triangle(a.X, a.Y, b.X, b.Y, c.X, c.Y, gfx.Mint)
	x, y = card(s, 9, "Polygon")
	var hexagon [6]gfx.Point
	for i := range hexagon {
		hexagon[i] = around(x, y, turn+i*60, 19)
	}
	s.Polygon(hexagon[:], gfx.Violet)
	x, y = card(s, 10, "FillPolygon")
	var star [10]gfx.Point
	for i := range star {
		star[i] = around(x, y, i*36-turn, 22-i%2*(12+swell/2))
	}
	s.FillPolygon(star[:], gfx.Yellow)
	x, y = card(s, 11, "SetPixel")
	for i := range 150 { // a sunflower's spiral
		p := around(x, y, i*275/2+turn, 2+i*20/150)
		s.SetPixel(p.X, p.Y, gfx.RampFire+15-gfx.Color(i/18))
	}
}

func (d *demo) drawFills(s *gfx.Canvas) {
	const horizon = 140
	s.SetFill(gfx.RampGradient(0, top, 0, horizon, gfx.RampPink+11))
	s.FillRect(0, top, gfx.Width, horizon-top, gfx.RampPink+2)
	sunY := 104 + kit.Wave(d.age, 600, 12)
	for ring, share := range [...]float64{0.06, 0.2} {
		s.SetFill(gfx.Dither(share))
		s.FillCircle(middleX, sunY, 62-ring*12, gfx.Amber)
	}
	s.SetFill(gfx.Gradient(0, sunY-30, 0, sunY+40, gfx.Coral))
	s.FillCircle(middleX, sunY, 38, gfx.Yellow)
	s.SetFill(gfx.Dither(0.5))
	for cloud := range 5 {
		x := (cloud*97+d.age*(2+cloud%3)/12)%440 - 60
		s.FillEllipse(x, 38+cloud*15, 44, 4, gfx.Peach)
		s.FillEllipse(x+10, 33+cloud*15, 22, 5, gfx.Peach)
	}

	s.SetFill(gfx.RampGradient(0, 80, 0, horizon, gfx.RampViolet+7))
	s.FillPolygon([]gfx.Point{{X: 0, Y: 100}, {X: 30, Y: 78}, {X: 58, Y: 112}, {X: 78, Y: 100}, {X: 126, Y: horizon}, {X: 0, Y: horizon}}, gfx.RampViolet+2)
	s.FillPolygon([]gfx.Point{{X: 204, Y: horizon}, {X: 250, Y: 108}, {X: 268, Y: 116}, {X: 300, Y: 86}, {X: 320, Y: 104}, {X: 320, Y: horizon}}, gfx.RampViolet+2)
	s.SetFill(gfx.RampGradient(0, horizon, 0, bottom, gfx.RampBlue+1))
	s.FillRect(0, horizon, gfx.Width, bottom-horizon, gfx.RampBlue+6)
	s.SetFill(gfx.Pattern(0xff00fc003f00e700))
	for row := range 7 {
		s.FillEllipse(middleX+kit.Wave(d.age+row*20, 130, 4), horizon+4+row*8, 40-row*5, 3, gfx.RampFire+13-gfx.Color(row))
	}

	boatY := 178 + kit.Wave(d.age, 150, 2)
	s.SetFill(gfx.Pattern(0xffffffff00000000).Over(gfx.Cream))
	s.FillTriangle(68, boatY-52, 68, boatY-4, 98, boatY-4, gfx.Red)
	s.SetFill(gfx.Fill{})
	s.FillTriangle(65, boatY-44, 65, boatY-4, 44, boatY-4, gfx.Peach)
	s.FillPolygon([]gfx.Point{{X: 40, Y: boatY - 2}, {X: 102, Y: boatY - 2}, {X: 90, Y: boatY + 8}, {X: 48, Y: boatY + 8}}, gfx.Brown)
	s.SetFill(gfx.Tiled(tile(brickTile), 0, 2))
	s.FillRoundRect(216, 194, 120, 50, 12, 0)
	s.SetFill(gfx.Fill{})
	s.SpriteWith(s.Frame(assets.Vole, 0), 240, 163, gfx.Options{FlipX: true, Scale: 2})
}

func (d *demo) drawTransforms(s *gfx.Canvas) {
	backdrop(s, gfx.RampTeal+2, gfx.RampTeal+9)
	d.drawTree(s)
	// The same tree again, larger, in a window.
	const x, y, side = 228, top + 8, 84
	s.Push()
	s.Clip(x, y, side, side)
	s.Clear(gfx.RampTeal + 1)
	s.Translate(x+side/2, y+side/2)
	s.Scale(2, 2)
	s.Translate(-d.probe.X*2/3-30, -d.probe.Y*2/3)
	d.drawTree(s)
	s.Pop()
	s.Rect(x-1, y-1, side+2, side+2, gfx.Cream)
	s.Rect(d.probe.X*2/3+30-side/4, d.probe.Y*2/3-side/4, side/2, side/2, gfx.Cream)
}

func (d *demo) drawTree(s *gfx.Canvas) {
	s.Push()
	s.Translate(130, bottom-10)
	s.FillEllipse(0, 22, 130, 26, gfx.RampGreen+6)
	s.Sprite(s.Frame(assets.Vole, 0), -34, -17)
	d.drawBranch(s, 6)
	s.Pop()
}

// drawBranch draws every branch the same, and lets the transform place it.
func (d *demo) drawBranch(s *gfx.Canvas, depth int) {
	const length = 52
	s.FillRect(-4, -length-2, 8, length+2, gfx.RampBrown+gfx.Color(7-depth/2))
	if depth <= 2 { // blossom, which is darker deeper in the crown
		s.FillCircle(0, -length, 44, gfx.RampPink+gfx.Color(12-2*depth))
	}
	if depth == 0 {
		s.FillCircle(-8, -length-10, 24, gfx.RampPink+14)
		return
	}
	for _, fork := range [...]struct {
		degrees int
		scale   float64
	}{{-27, 0.74}, {22, 0.78}} {
		s.Push()
		s.Translate(0, -length)
		s.Rotate(radians(10*fork.degrees+kit.Wave(d.age+depth*12, 220, 30)) / 10)
		s.Scale(fork.scale, fork.scale)
		d.drawBranch(s, depth-1)
		s.Pop()
	}
}

func (d *demo) drawOverlaps(s *gfx.Canvas) {
	backdrop(s, gfx.RampSlate+3, gfx.RampSlate+1)
	probe := gfx.Disc{X: d.probe.X, Y: d.probe.Y, R: 22}
	shade := func(ramp gfx.Color, touched bool) gfx.Color {
		if touched {
			return ramp + 13
		}
		return ramp + 6
	}
	for i := range 16 {
		x, y := 24+i%4*34, top+30+i/4*50+kit.Wave(d.age+i*25, 200, 6)
		if (i+i/4)%2 == 0 {
			box := gfx.Box{X: x - 11, Y: y - 15, W: 22, H: 30}
			s.FillRect(box.X, box.Y, box.W, box.H, shade(gfx.RampOrange, probe.OverlapsBox(box)))
		} else {
			disc := gfx.Disc{X: x, Y: y, R: 13}
			s.FillCircle(disc.X, disc.Y, disc.R, shade(gfx.RampSky, probe.Overlaps(disc)))
		}
	}

	const roseX, roseY, radius = 234, middleY, 76
	s.FillCircle(roseX, roseY, radius, gfx.RampViolet+3)
	s.Circle(roseX, roseY, radius, gfx.Silver)
	for petal := range 6 {
		p := around(roseX, roseY, petal*60, radius/2)
		s.Circle(p.X, p.Y, radius/2, gfx.Silver)
	}
	if s.Pixel(probe.X, probe.Y) == gfx.RampViolet+3 {
		s.FloodFill(probe.X, probe.Y, gfx.Magenta)
	}
	s.Circle(probe.X, probe.Y, probe.R, gfx.White)
	s.FillCircle(probe.X, probe.Y, 1, gfx.White)
}
