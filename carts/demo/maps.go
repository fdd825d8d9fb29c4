package demo

import (
	"vole/audio"
	"vole/cart/kit"
	"vole/carts/demo/assets"
	"vole/gfx"
	"vole/machine"
)

// The cells of tiles.png.
const (
	grassTile = iota
	earthTile
	brickTile
	meadowTile
	sandTile
	waterTile // and three more frames
	_
	_
	_
	acornTile
	flowersTile
	toadstoolTile
)

const tileSide = 16

func tile(i int) gfx.Sprite { return assets.Tiles.Cell(i, tileSide, tileSide) }

// These maps are made from text, to show NewMap. A game would rather draw them in Tiled or the studio.
var (
	hillRows = []string{
		"                                                ",
		"                                                ",
		"                                                ",
		"                                                ",
		"                                                ",
		"                      o                         ",
		"                   o f  ot                      ",
		"             o    gggggggg              o       ",
		"          t gggg  eeeeeeee o     o     bbb      ",
		"  f  o   gggeeeeggeeeeeeeegggg      bbbbbb  o f ",
		"gggggggggeeeeeeeeeeeeeeeeeeeeebbbbbbbbbbbggggggg",
		"eeeeeeeeeeeeeeeeeeeeeeeeeeeeeewwwbwwwbwwweeeeeee",
		"eeeeeeeeeeeeeeeeeeeeeeeeeeeeeewwwbwwwbwwweeeeeee",
		"eeeeeeeeeeeeeeeeeeeeeeeeeeeeeewwwbwwwbwwweeeeeee",
	}
	islandRows = []string{
		"wwwwwwwwwwwwwwww",
		"wwwwsssssswwwwww",
		"wwsssmmmmssswwww",
		"wssmmmmmmmmsssww",
		"wsmmbbbbbbmmmssw",
		"wsmmbmmmmbmmmmsw",
		"wsmmbmwwmbbbmmsw",
		"wsmmbmwwmmmbmmsw",
		"wssmbmmmmmmbmssw",
		"wwsmbbbbbbbbmsww",
		"wwssmmmmmmmmssww",
		"wwwsssmmmmssswww",
		"wwwwwsssssswwwww",
		"wwwwwwwwwwwwwwww",
	}
)

// The layers of the hills, from the back.
const (
	cloudLayer = iota
	ridgeLayer
	groundLayer
)

type world struct {
	hills, island gfx.Map
	acorn         gfx.Tile
	vole          gfx.Box
	fall          int // quarter pixels a tick
	facing        int
}

func newWorld(s *gfx.Canvas) world {
	plain := func(i int, flags gfx.Flags) gfx.Tile { return s.NewTile(gfx.TileSpec{Sprite: tile(i), Flags: flags}) }
	waves := s.NewAnimation(gfx.Frames(12, tile(waterTile), tile(waterTile+1), tile(waterTile+2), tile(waterTile+3))...)
	legend := [128]gfx.Tile{
		'g': plain(grassTile, gfx.Solid), 'e': plain(earthTile, gfx.Solid), 'b': plain(brickTile, gfx.Solid),
		'm': plain(meadowTile, 0), 's': plain(sandTile, 0), 'w': s.NewTile(gfx.TileSpec{Animation: waves}),
		'o': plain(acornTile, 0), 'f': plain(flowersTile, 0), 't': plain(toadstoolTile, 0),
	}
	layer := func(rows []string, options gfx.LayerOptions) gfx.LayerSpec {
		spec := gfx.LayerSpec{Columns: len(rows[0]), Rows: len(rows), TileWidth: tileSide, TileHeight: tileSide, LayerOptions: options}
		for _, row := range rows {
			for _, letter := range row {
				spec.Tiles = append(spec.Tiles, legend[letter])
			}
		}
		return spec
	}
	// A distant strip is one large tile and its mirror image, repeated.
	strip := func(y int, lag float64, paint func()) gfx.LayerSpec {
		picture := s.NewSprite(128, 128, nil).Keyed(gfx.Black)
		s.DrawInto(picture, paint)
		t := s.NewTile(gfx.TileSpec{Sprite: picture})
		return gfx.LayerSpec{
			Columns: 2, Rows: 1, TileWidth: 128, TileHeight: 128, Tiles: []gfx.Tile{t, t | gfx.FlipX},
			LayerOptions: gfx.LayerOptions{WrapX: true, OffsetY: y, LagX: lag},
		}
	}
	clouds := strip(10, 0.85, func() {
		s.FillRoundRect(24, 32, 70, 12, 6, gfx.White)
		s.FillCircle(48, 31, 11, gfx.White)
		s.FillCircle(67, 32, 8, gfx.White)
		s.FillTriangle(-60, 128, 20, 62, 100, 128, gfx.RampSky+9)
		s.FillTriangle(50, 128, 128, 52, 206, 128, gfx.RampSky+9)
	})
	ridge := strip(80, 0.55, func() {
		s.SetFill(gfx.RampGradient(0, 20, 0, 100, gfx.RampTeal+6))
		s.FillEllipse(20, 100, 75, 82, gfx.RampTeal+11)
		s.FillEllipse(128, 110, 64, 70, gfx.RampTeal+10)
	})
	return world{
		hills:  s.NewMap(clouds, ridge, layer(hillRows, gfx.LayerOptions{})),
		island: s.NewMap(layer(islandRows, gfx.LayerOptions{WrapX: true, WrapY: true})),
		acorn:  legend['o'], vole: gfx.Box{X: 20, Y: 100, W: 12, H: 12}, facing: 1,
	}
}

// updateMaps runs the vole to and fro. It jumps at whatever stops it, and takes the acorns.
func (d *demo) updateMaps(m *machine.Machine) {
	const jump, fastestFall = -19, 20
	s, w := m.Screen(), &d.world
	var hit gfx.Hit
	w.fall = min(w.fall+1, fastestFall)
	w.vole, hit = s.Move(w.hills, w.vole, w.facing, w.fall/4, gfx.Solid)
	if hit.Down {
		w.fall = 3
		if hit.Left || hit.Right || m.Pad(0).Held(machine.A) {
			w.fall = jump
		}
	}
	ground := w.hills.Layer(groundLayer)
	if column, row := s.CellAt(ground, w.vole.X+6, w.vole.Y+6); s.Tile(ground, column, row) == w.acorn {
		s.SetTile(ground, column, row, 0)
		m.Audio().PlayWith(audio.Coin, audio.Options{Volume: 50})
	}
	if width, _ := s.MapSize(w.hills); w.vole.X <= 0 || w.vole.X+w.vole.W >= width {
		w.facing = kit.Sign(width/2 - w.vole.X)
		s.RestoreMap(w.hills)
	}
}

func (d *demo) drawMaps(s *gfx.Canvas) {
	w := &d.world
	backdrop(s, gfx.RampSky+9, gfx.RampSky+15)
	width, _ := s.MapSize(w.hills)
	s.Camera(kit.Clamp(w.vole.X-middleX, 0, width-gfx.Width), -top)
	s.Layer(w.hills.Layer(cloudLayer), 0, 0)
	s.Layer(w.hills.Layer(ridgeLayer), 0, 0)
	s.SpriteWith(s.FrameAt(assets.Vole, d.age), w.vole.X-2, w.vole.Y-3, gfx.Options{FlipX: w.facing < 0})
	s.Layer(w.hills.Layer(groundLayer), 0, 0)
}

func (d *demo) drawFloor(s *gfx.Canvas) {
	const horizon = 84
	s.SetFill(gfx.RampGradient(0, top, 0, horizon, gfx.RampSky+15))
	s.FillRect(0, top, gfx.Width, horizon-top, gfx.RampSky+8)
	s.SetFill(gfx.Fill{})
	for cloud := range 4 {
		x, y := kit.Wrap(cloud*120-d.age*3/5, 480)-80, 34+cloud*23%34
		s.FillRoundRect(x, y, 60, 9, 4, gfx.White)
		s.FillCircle(x+22, y, 8, gfx.White)
	}
	// The eye circles the island, looking ahead and a little inward.
	const lap = 1800
	s.Floor(d.world.island, gfx.Eye{
		X: (kit.Fix(128) + kit.Cos(d.age, lap)*100).Float(), Y: (kit.Fix(112) + kit.Sin(d.age, lap)*100).Float(),
		Height: (kit.Fix(34) + kit.Sin(d.age, 500)*12).Float(), Angle: radians(d.age+lap*2/5) * 360 / lap, Horizon: horizon,
	})
	for band, share := range [...]float64{1, 0.75, 0.5, 0.25, 0.12} { // haze hides the far shimmer
		s.SetFill(gfx.Dither(share))
		s.FillRect(0, horizon+band*4, gfx.Width, 4, gfx.RampSky+15)
	}
	s.SetFill(gfx.Fill{})

	y := 150 + kit.Wave(d.age, 140, 4)
	s.Line(middleX, y-34, middleX, y, gfx.Cream)
	s.FillEllipse(middleX, y-50, 15, 18, gfx.Maroon)
	s.FillEllipse(middleX-1, y-51, 13, 16, gfx.Red)
	s.FillEllipse(middleX-6, y-58, 2, 4, gfx.Peach)
	s.SpriteWith(s.FrameAt(assets.Vole, d.age/2), middleX, y, gfx.Options{Centered: true, Scale: 2})
}

func (d *demo) drawLight(s *gfx.Canvas) {
	s.Map(d.world.island, 32, top-4)
	for i := range 3 {
		x, y := 84+i*64, 92+i%2*50
		s.SetBlend(d.looks.shadow)
		s.Sprite(assets.Crate, x+(x+16-d.probe.X)/12, y+(y+16-d.probe.Y)/12)
		s.SetBlend(0)
		s.Sprite(assets.Crate, x, y)
	}
	// Night is a ring so wide that it covers all but the lantern's pool.
	const reach = 800
	flicker := kit.Wave(d.age, 17, 1)
	for _, ring := range [...]struct {
		blend gfx.Blend
		pool  int
	}{{d.looks.shadow, 52}, {d.looks.night, 68}} {
		s.SetBlend(ring.blend)
		s.SetLineWidth(reach - ring.pool - flicker)
		s.Circle(d.probe.X, d.probe.Y, reach, 0)
	}
	s.SetBlend(d.looks.lamp)
	s.FillCircle(d.probe.X, d.probe.Y, 36+flicker, 0)
	s.FillCircle(d.probe.X, d.probe.Y, 18, 0)

	s.SetBlend(d.looks.glass)
	for i, c := range [...]gfx.Color{gfx.Red, gfx.Lime, gfx.Sky} {
		p := around(56, 176, d.age+i*120, 15)
		s.FillCircle(p.X, p.Y, 24, c)
	}
	s.SpriteWith(s.FrameAt(assets.Vole, d.age/2), 236, 34+kit.Wave(d.age, 150, 8), gfx.Options{Scale: 4, FlipX: true, Swap: d.looks.snowy})
	s.SetBlend(0)
	s.FillCircle(d.probe.X, d.probe.Y, 4, gfx.Cream)
}
