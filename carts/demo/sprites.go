package demo

import (
	"vole/cart/kit"
	"vole/carts/demo/assets"
	"vole/gfx"
	"vole/machine"
)

// looks are the tables and sprites that pages make once, at the start.
type looks struct {
	snowy                gfx.Table
	shadow, night, glass gfx.Blend
	lamp                 gfx.Blend
	dark                 gfx.Darkness
	poster, lens, rings  gfx.Sprite
}

const lensSide = 32

func newLooks(s *gfx.Canvas) looks {
	return looks{
		snowy:  s.NewSwap(gfx.Umber, gfx.Sky, gfx.Brown, gfx.Silver, gfx.Tan, gfx.White),
		shadow: gfx.Shade(s.NewTint(gfx.Black, 0.35)),
		night:  gfx.Shade(s.NewTint(gfx.Ink, 0.6)),
		lamp:   gfx.Shade(s.NewTint(gfx.Cream, 0.2)),
		dark:   s.NewDarkness(gfx.Black, 0.85),
		glass:  s.NewTranslucency(0.5),
		poster: s.NewSprite(96, 64, nil),
		lens:   s.NewSprite(lensSide, lensSide, nil),
		rings:  newRings(s),
	}
}

func (d *demo) drawSprites(s *gfx.Canvas) {
	backdrop(s, gfx.RampGreen+5, gfx.RampGreen+2)
	vole, swell := s.Frame(assets.Vole, 0), kit.Sin(d.age, 120)
	for i, example := range [...]struct {
		name    string
		options gfx.Options
	}{
		{"FlipX", gfx.Options{Scale: 2, FlipX: d.age/40%2 == 0}},
		{"FlipY", gfx.Options{Scale: 2, FlipY: d.age/40%2 == 0}},
		{"Scale", gfx.Options{Scale: gfx.Exactly((2*kit.One + swell).Float())}},
		{"ScaleX", gfx.Options{ScaleX: (kit.One*5/2 + swell*3/2).Float(), ScaleY: 2}},
		{"Angle", gfx.Options{Scale: 2, Angle: radians(d.age * 2)}},
		{"Pivot", gfx.Options{Scale: 1.5, PivotY: -7, Angle: radians(kit.Wave(d.age, 100, 60))}},
		{"Swap", gfx.Options{Scale: 2, Swap: d.looks.snowy}},
		{"Silhouette", gfx.Options{Scale: 2, Silhouette: true, Color: gfx.RampPink + gfx.Color(10+kit.Wave(d.age, 60, 4))}},
	} {
		x, y := card(s, i, example.name)
		s.FillEllipse(x, y, 31, 22, gfx.RampSlate+4)
		example.options.Centered = true
		s.SpriteWith(vole, x, y, example.options)
	}
	x, y := card(s, 8, "Animate")
	s.FillRoundRect(x-31, y-20, 62, 40, 4, gfx.RampSlate+4)
	for i := range 3 {
		s.Sprite(s.Frame(assets.Vole, i), x-27+i*19, y-18)
	}
	s.Animate(assets.Vole, x-8, y+1)
	x, y = card(s, 9, "Part")
	gap := 3 + kit.Wave(d.age, 120, 3)
	for i := range 4 {
		column, row := i%2, i/2
		s.Sprite(assets.Crate.Part(column*16, row*16, 16, 16), x-16-gap+column*(16+2*gap), y-16-gap+row*(16+2*gap))
	}
	x, y = card(s, 10, "Width, Height")
	width, height := 44+kit.Wave(d.age, 120, 18), 32-kit.Wave(d.age, 120, 10)
	s.SpriteWith(assets.Crate, x-width/2, y-height/2, gfx.Options{Width: gfx.Exactly(width), Height: gfx.Exactly(height)})
	x, y = card(s, 11, "NineSlice")
	s.NineSlice(assets.Panel, x-width/2, y-height/2, width, height, 6)
}

func (d *demo) drawTextures(s *gfx.Canvas) {
	const half, distance, focal = 35, 190, 250
	backdrop(s, gfx.RampViolet+1, gfx.RampViolet+5)
	// A floor of two triangles, whose texture repeats and slides.
	slide := float64(d.age%64) / 4
	farLeft, farRight := gfx.Vertex{X: -20, Y: 140, U: 0, V: slide + 192, Z: 5}, gfx.Vertex{X: 340, Y: 140, U: 288, V: slide + 192, Z: 5}
	nearLeft, nearRight := gfx.Vertex{X: -740, Y: 260, U: 0, V: slide, Z: 1}, gfx.Vertex{X: 1060, Y: 260, U: 288, V: slide, Z: 1}
	s.TexturedTriangle(tile(brickTile), farLeft, farRight, nearRight)
	s.TexturedTriangle(tile(brickTile), farLeft, nearRight, nearLeft)
	s.SetBlend(d.looks.shadow)
	s.FillEllipse(middleX, 200, 66, 13, 0)
	s.SetBlend(0)

	turn := func(a, b kit.Fixed, period int) (kit.Fixed, kit.Fixed) {
		sin, cos := kit.Sin(d.age+50, period), kit.Cos(d.age+50, period)
		return a.Mul(cos) - b.Mul(sin), a.Mul(sin) + b.Mul(cos)
	}
	var corners [8]gfx.Vertex
	for i := range corners {
		x, y, z := kit.Fix(half*(i&1*2-1)), kit.Fix(half*(i&2-1)), kit.Fix(half*(i&4/2-1))
		x, z = turn(x, z, 400)
		y, z = turn(y, z, 610)
		z += kit.Fix(distance)
		corners[i] = gfx.Vertex{X: middleX + (x * focal).Div(z).Round(), Y: 108 + (y * focal).Div(z).Round(), Z: z.Float()}
	}
	for _, face := range [...][4]int{{0, 1, 3, 2}, {5, 4, 6, 7}, {4, 0, 2, 6}, {1, 5, 7, 3}, {4, 5, 1, 0}, {2, 3, 7, 6}} {
		a, b, c, e := corners[face[0]], corners[face[1]], corners[face[2]], corners[face[3]]
		if (b.X-a.X)*(c.Y-a.Y) <= (b.Y-a.Y)*(c.X-a.X) {
			continue // it faces away
		}
		b.U, c.U, c.V, e.V = 32, 32, 32, 32
		s.TexturedTriangle(assets.Crate, a, b, c)
		s.TexturedTriangle(assets.Crate, a, c, e)
	}
}

func (d *demo) drawSpriteRAM(s *gfx.Canvas) {
	poster := d.looks.poster
	s.DrawInto(poster, func() {
		s.Clear(gfx.Red)
		s.FillRect(2, 2, 92, 60, gfx.Cream)
		s.FillArc(30, 32, 24, radians(d.age*3), radians(d.age*3+270), gfx.Amber)
		s.SpriteWith(s.FrameAt(assets.Vole, d.age), 14, 15, gfx.Options{Scale: 2})
		s.TextWith("Tick\n"+kit.Number(d.age%10000), 74, 20, gfx.Maroon, gfx.TextOptions{Bold: true, Align: gfx.AlignCenter})
	})
	backdrop(s, gfx.RampSky+7, gfx.RampSky+13)
	s.FillRect(22, 34, 4, bottom, gfx.RampBrown+5)
	s.FillCircle(24, 32, 4, gfx.Amber)
	for strip := range poster.Width() { // a flag, cut into strips
		s.SpriteWith(poster.Part(strip, 0, 1, 64), 26+strip*2, 40+kit.Wave(strip*2-d.age*2, 130, min(strip/4, 7)), gfx.Options{Scale: 2})
	}
	s.SpriteWith(poster, 268, 180, gfx.Options{Centered: true, Scale: 0.75, Angle: radians(d.age)})

	s.Capture(d.looks.lens, d.probe.X-lensSide/2, d.probe.Y-lensSide/2)
	s.Rect(d.probe.X-lensSide/2, d.probe.Y-lensSide/2, lensSide, lensSide, gfx.Ink)
	s.NineSlice(assets.Panel, 234, 26, 2*lensSide+10, 2*lensSide+10, 6)
	s.SpriteWith(d.looks.lens, 239, 31, gfx.Options{Scale: 2})
}

const firstHerd, largestHerd = 125, 128000

// A runner is a vole of the stampede, in sixteenths of a pixel.
type runner struct{ x, y, dx, dy int16 }

func (d *demo) updateStampede(m *machine.Machine) {
	size := len(d.herd)
	if d.scroll < 0 || m.Pad(0).Pressed(machine.A) || m.Pointer().Pressed(machine.Click) {
		size *= 2
	} else if d.scroll > 0 || m.Pointer().Pressed(machine.RightClick) {
		size /= 2
	}
	size = kit.Clamp(size, firstHerd, largestHerd)

	const right, highest, lowest = (gfx.Width - 16) * 16, top * 16, (bottom - 16) * 16
	random := m.Random()
	for len(d.herd) < size {
		d.herd = append(d.herd, runner{
			int16(random.Int(right)), int16(random.Range(highest, lowest)), int16(random.Range(-32, 32) | 1), int16(random.Range(-20, 20)),
		})
	}
	d.herd = d.herd[:size]
	for i := range d.herd {
		r := &d.herd[i]
		r.x, r.y = r.x+r.dx, r.y+r.dy
		if r.x < 0 || r.x > right {
			r.dx = -r.dx
		}
		if r.y < highest || r.y > lowest {
			r.dy = -r.dy
		}
	}
}

func (d *demo) drawStampede(s *gfx.Canvas) {
	s.SetFill(gfx.Tiled(tile(meadowTile), 0, 0))
	s.FillRect(0, top, gfx.Width, bottom-top, 0)
	s.SetFill(gfx.Fill{})
	var frames [4]gfx.Sprite
	for i := range frames {
		frames[i] = s.FrameAt(assets.Vole, d.age+6*i)
	}
	for i, r := range d.herd {
		s.SpriteWith(frames[i%4], int(r.x>>4), int(r.y>>4), gfx.Options{FlipX: r.dx < 0})
	}
	theme.Frame(s, middleX-92, bottom-48, 184, 42)
	s.TextWith(kit.Number(len(d.herd))+" sprites", middleX, bottom-44, gfx.Amber, gfx.TextOptions{Scale: 2, Align: gfx.AlignCenter})
	caption(s, "F1 shows what a tick costs", middleX, bottom-21)
}
