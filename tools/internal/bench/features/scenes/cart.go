// Package scenes is a cart with a scene for each drawing feature, at two sizes.
// Typing the character that [Key] gives chooses one, which works on every host.
package scenes

import (
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

// firstKey is far from any character that a host treats specially.
const firstKey = '一'

// Key returns the character that chooses a scene of [All], at its usual size or
// at ten times that. Past the last scene nothing is drawn.
func Key(scene int, large bool) rune {
	if large {
		return firstKey + rune(2*scene+1)
	}
	return firstKey + rune(2*scene)
}

// A Scene is one tick's use of a feature. The number in its name is what grows tenfold.
type Scene struct {
	Name string
	draw func(s *stage)
}

// A stage is a canvas, and what the scenes draw on it.
type stage struct {
	*gfx.Canvas
	scene func(s *stage)
	times int // 1 or 10

	places              []gfx.Point // at random, some of them partly off the screen
	sprites             []gfx.Sprite
	scratch             gfx.Sprite
	walk                gfx.Animation
	swap                gfx.Table
	shade, glass        gfx.Blend
	font                gfx.Font
	plain, mixed, board gfx.Map
	slanted             gfx.Map
	dark                gfx.Darkness
	story, kana         string
}

// New is the cart's entry.
func New(m *machine.Machine) cart.Game {
	s, random := &stage{Canvas: m.Screen()}, m.Random().Int
	for range 10000 {
		s.places = append(s.places, gfx.Point{X: random(gfx.Width) - 9, Y: random(gfx.Height) - 9})
	}
	for range 64 {
		s.sprites = append(s.sprites, s.ball(7+random(24), 7+random(24)))
	}
	s.scratch = s.NewSprite(37, 29, nil)
	s.walk = s.NewAnimation(gfx.Frames(5, s.sprites[:6]...)...)
	s.swap, s.shade = s.NewSwap(gfx.Red, gfx.Blue), gfx.Shade(s.NewTint(gfx.Black, 0.5))
	s.glass = s.NewBlend(func(over, under gfx.Color) gfx.Color { return over/2 + under/2 })
	var glyphs []gfx.Glyph
	for char := ' '; char <= '~'; char++ {
		glyphs = append(glyphs, gfx.Glyph{Rune: char, Advance: 8, W: 7, H: 10, Pix: make([]uint8, 70)})
		for range 30 {
			glyphs[len(glyphs)-1].Pix[random(70)] = 1
		}
	}
	s.font = s.NewFont(gfx.FontSpec{LineHeight: 12, Ascent: 9, Glyphs: glyphs})
	s.makeMaps(random)
	s.dark = s.NewDarkness(gfx.Black, 0.85)
	for range 4 {
		s.kana += gfx.Markup("どうくつの[yellow]カギ[/]をさがそう！」「")
	}
	for range 100 {
		s.story += "Beyond the café, a vole dug seventeen tunnels. "
	}
	return s
}

func (s *stage) ball(w, h int) gfx.Sprite {
	sp := s.NewSprite(w, h, nil).Keyed(0)
	s.DrawInto(sp, func() {
		s.FillRoundRect(0, 0, w, h, w, gfx.Red)
		s.FillCircle(w/3, h/3, w/6, gfx.White)
	})
	return sp
}

func (s *stage) makeMaps(random func(int) int) {
	const side, kinds, cells = 12, 20, 150
	for i := range kinds {
		s.NewTile(gfx.TileSpec{Sprite: s.ball(side, side), Flags: gfx.Flags(i / 15)})
	}
	moving := s.NewTile(gfx.TileSpec{Animation: s.NewAnimation(gfx.Frames(9, s.TileSprite(1), s.TileSprite(2))...)})
	newMap := func(tile func() gfx.Tile) gfx.Map {
		spec := gfx.LayerSpec{Columns: cells, Rows: cells, TileWidth: side, TileHeight: side, LayerOptions: gfx.LayerOptions{WrapX: true, WrapY: true}}
		for range cells * cells {
			spec.Tiles = append(spec.Tiles, tile())
		}
		return s.NewMap(spec)
	}
	still := func() gfx.Tile { return gfx.Tile(random(kinds + 1)) }
	s.plain, s.board = newMap(still), newMap(still)
	diamonds := gfx.LayerSpec{Columns: 90, Rows: 90, TileWidth: 2 * side, TileHeight: side, Layout: gfx.Isometric}
	for range 90 * 90 {
		diamonds.Tiles = append(diamonds.Tiles, still())
	}
	s.slanted = s.NewMap(diamonds)
	s.mixed = newMap(func() gfx.Tile {
		return (moving - still()) | gfx.Tile(random(8))*gfx.FlipDiagonal
	})
}

// Update takes the choice of a scene, which starts on a black screen at tick 0 of its animations.
func (s *stage) Update(m *machine.Machine) {
	for _, char := range m.Text() {
		choice, all := int(char-firstKey), All()
		s.scene, s.times = nil, 1+choice&1*9
		if choice >= 0 && choice/2 < len(all) {
			s.scene = all[choice/2].draw
		}
		s.Chip().BeginTick(0)
		s.Clear(gfx.Black)
	}
}

// Draw draws the chosen scene.
func (s *stage) Draw(*gfx.Canvas) {
	if s.scene != nil {
		s.scene(s)
	}
}

// side returns a length, or that of a figure of ten times the area.
func (s *stage) side(length int) int {
	if s.times > 1 {
		return length * 3162 / 1000
	}
	return length
}

func (s *stage) sprite(i int) gfx.Sprite { return s.sprites[i&63] }
