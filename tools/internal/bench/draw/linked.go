//go:build bench

package main

import (
	"math"
	"math/rand/v2"

	"vole/gfx"
	"vole/machine/rom"
)

// A scene is things to draw, and a canvas to draw them on.
type scene struct {
	*gfx.Canvas
	random  *rand.Rand
	sizes   []gfx.Point // of the sprites, before they are loaded
	pixels  [][]gfx.Color
	sprites []gfx.Sprite
	items   []item
	w, h    int
	text    string
}

// itemCount is more than a processor's branch predictor learns by heart.
const itemCount = 8192

// maxSprites is also in peers.c.
const maxSprites = 1024

func newScene() *scene {
	chip := new(gfx.Chip)
	canvas := chip.PowerOn().Canvas()
	if !*atOnce {
		canvas.Batch()
	}
	return &scene{Canvas: canvas, random: rand.New(rand.NewPCG(1, 2)), sprites: make([]gfx.Sprite, 0, maxSprites)}
}

// addSprite gives Vole and the peers the same sprite: a disc with a round hole.
func (s *scene) addSprite(w, h int) { s.addDisc(w, h, 0.165) }

// addDisc takes the hole's radius as a share of the size.
func (s *scene) addDisc(w, h int, hole float64) {
	pix := make([]gfx.Color, w*h)
	holeX, holeY := 0.35+0.3*s.random.Float64(), 0.35+0.3*s.random.Float64()
	for i := range pix {
		x, y := (float64(i%w)+0.5)/float64(w), (float64(i/w)+0.5)/float64(h)
		if math.Hypot(x-0.5, y-0.5) < 0.5 && math.Hypot(x-holeX, y-holeY) >= hole {
			pix[i] = gfx.Color(1 + s.random.IntN(255))
		}
	}
	setPeerSprite(len(s.sizes), w, h, pix)
	s.sizes, s.pixels = append(s.sizes, gfx.Point{X: w, Y: h}), append(s.pixels, pix)
}

// load puts the sprites that were added in a ROM, as assets are, or else in sprite RAM.
func (s *scene) load() {
	if *inRAM {
		for i, size := range s.sizes {
			s.sprites = append(s.sprites, s.NewSprite(size.X, size.Y, s.pixels[i]).Keyed(0))
		}
		return
	}
	cartridge := new(rom.ROM)
	s.ReadROM(cartridge)
	for i, sprite := range s.BurnSprites(s.sizes, func(_ int, opaque gfx.Sprite) gfx.Sprite { return opaque.Keyed(0) }) {
		for at, c := range s.pixels[i] {
			sprite.Row(cartridge, at/sprite.Width())[at%sprite.Width()] = byte(c)
		}
		s.sprites = append(s.sprites, sprite)
	}
}

// place returns a corner for a w×h box, which one time in ten crosses an edge of the screen.
func (s *scene) place(w, h int) (x, y int32) {
	px, py := s.random.IntN(max(gfx.Width-w, 0)+1), s.random.IntN(max(gfx.Height-h, 0)+1)
	switch s.random.IntN(40) {
	case 0:
		px = -1 - s.random.IntN(w-1)
	case 1:
		px = gfx.Width - 1 - s.random.IntN(w-1)
	case 2:
		py = -1 - s.random.IntN(h-1)
	case 3:
		py = gfx.Height - 1 - s.random.IntN(h-1)
	}
	return int32(px), int32(py)
}

// scatter places boxes of w×h, each with one of the sprites.
func (s *scene) scatter(w, h int) {
	s.load()
	s.w, s.h = w, h
	s.items = make([]item, itemCount)
	for i := range s.items {
		s.items[i].x, s.items[i].y = s.place(w, h)
		s.items[i].sprite = s.random.Int32N(int32(max(len(s.sprites), 1)))
	}
}

// linked makes a row from a function that sets a scene up and returns how Vole draws it.
func linked(name string, setUp func(s *scene) (count int, draw func()), calls ...call) row {
	return row{name, func() (int, []contender, error) {
		s := newScene()
		count, draw := setUp(s)
		contenders := []contender{{name: "Vole", run: func() { draw(); s.Flush() }}}
		for _, c := range calls {
			contenders = append(contenders, contender{name: c.peer, run: func() { c.draw(s.items, s.w, s.h, s.text) }})
		}
		return count, contenders, nil
	}}
}

func linkedRows() []row {
	blits := []call{sdlSprite, allegroSprite, allegroRLE}
	flipped := func(*scene) gfx.Options { return gfx.Options{FlipX: true} }
	swapped := func(s *scene) gfx.Options {
		return gfx.Options{Swap: s.NewTable(func(c gfx.Color) gfx.Color { return c ^ 1 })}
	}
	scaled := func(by float64) func(*scene) gfx.Options {
		return func(*scene) gfx.Options { return gfx.Options{Scale: by} }
	}
	rotated := func(*scene) gfx.Options { return gfx.Options{Angle: math.Pi / 6} }
	return []row{
		linked("sprite 8×8", sprites(1, 8, 8), blits...),
		linked("sprite 16×16", sprites(1, 16, 16), blits...),
		linked("sprite 32×32", sprites(1, 32, 32), blits...),
		linked("plain disc 32×32", disc(32, 32), blits...),
		linked("16×16 flipped", spritesWith(16, 16, flipped), allegroFlipped),
		linked("16×16 with a palette swap", spritesWith(16, 16, swapped), sdlSwapped, allegroSwapped),
		linked("32×32 scaled ×2", spritesWith(32, 32, scaled(2)), allegroScaled),
		linked("32×32 rotated 30°", spritesWith(32, 32, rotated), allegroRotated),
		linked("screen of transparent 8×8 tiles, unaligned", tiles(8), blits...),
		linked("filled rectangle 32×32", rectangles(32, 32), sdlRect, rendererRect, allegroRect),
		linked("filled circle, radius 16", circles(16), allegroCircle),
		linked("filled triangle of about 700 px", triangles(700), allegroTriangle, rendererTriangle),
		linked("line of 100 px", lines(100), allegroLine, rendererLine),
		linked("40 characters of text", texts("The quick brown fox jumps over 13 dogs!?"), allegroText),
		linked("clear", clears, libcClear),

		linked("sprite 5×7", sprites(1, 5, 7), blits...),
		linked("sprite 13×11", sprites(1, 13, 11), blits...),
		linked("sprite 21×18", sprites(1, 21, 18), blits...),
		linked("sprite 45×37", sprites(1, 45, 37), blits...),
		linked("sprite 150×100", sprites(1, 150, 100), blits...),
		linked("plain disc 150×100", disc(150, 100), blits...),
		linked("1,000 different sprites 16×16", sprites(1000, 16, 16), blits...),
		linked("21×18 flipped", spritesWith(21, 18, flipped), allegroFlipped),
		linked("21×18 with a palette swap", spritesWith(21, 18, swapped), sdlSwapped, allegroSwapped),
		linked("21×18 scaled ×1.5", spritesWith(21, 18, scaled(1.5)), allegroScaled),
		linked("21×18 rotated 30°", spritesWith(21, 18, rotated), allegroRotated),
		linked("90×70 rotated 30°", spritesWith(90, 70, rotated), allegroRotated),
		linked("screen of transparent 12×12 tiles", tiles(12), blits...),
		linked("screen of transparent 16×16 tiles", tiles(16), blits...),
		linked("filled rectangle 21×13", rectangles(21, 13), sdlRect, rendererRect, allegroRect),
		linked("filled rectangle 150×100", rectangles(150, 100), sdlRect, rendererRect, allegroRect),
		linked("filled circle, radius 5", circles(5), allegroCircle),
		linked("filled circle, radius 70", circles(70), allegroCircle),
		linked("filled triangle of about 60 px", triangles(60), allegroTriangle, rendererTriangle),
		linked("line of 15 px", lines(15), allegroLine, rendererLine),
		linked("8 characters of text", texts("Score 42"), allegroText),
		linked("mixed scene, per thing", mixed, bothMixed),
	}
}

// The scene makers are not inlined, because the compiler inlines nothing in the
// closures that it copies, as it would in a game's own loop.

func sprites(different, w, h int) func(*scene) (int, func()) {
	return func(s *scene) (int, func()) {
		for range different {
			s.addSprite(w, h)
		}
		s.scatter(w, h)
		return itemCount, s.drawSprites
	}
}

// disc has no hole, so each of its rows is one run, which suits the peers' RLE best.
func disc(w, h int) func(*scene) (int, func()) {
	return func(s *scene) (int, func()) {
		s.addDisc(w, h, 0)
		s.scatter(w, h)
		return itemCount, s.drawSprites
	}
}

func (s *scene) drawSprites() {
	canvas, items, sprites := s.Canvas, s.items, (*[maxSprites]gfx.Sprite)(s.sprites[:maxSprites])
	for i := range items {
		canvas.Sprite(sprites[items[i].sprite&(maxSprites-1)], int(items[i].x), int(items[i].y))
	}
}

//go:noinline
func spritesWith(w, h int, options func(*scene) gfx.Options) func(*scene) (int, func()) {
	return func(s *scene) (int, func()) {
		o := options(s)
		s.addSprite(w, h)
		s.scatter(int(float64(w)*max(o.Scale, 1)), int(float64(h)*max(o.Scale, 1)))
		return itemCount, func() {
			canvas, items, sprite := s.Canvas, s.items, s.sprites[0]
			for i := range items {
				canvas.SpriteWith(sprite, int(items[i].x), int(items[i].y), o)
			}
		}
	}
}

// tiles draws screens of 64 different tiles, each screen scrolled differently.
//
//go:noinline
func tiles(side int) func(*scene) (int, func()) {
	return func(s *scene) (int, func()) {
		const screens, different, mapSide = 8, 64, 128
		for range different {
			s.addSprite(side, side)
		}
		s.load()
		for _, sprite := range s.sprites {
			s.NewTile(gfx.TileSpec{Sprite: sprite})
		}
		cells := make([]gfx.Tile, mapSide*mapSide)
		for i := range cells {
			cells[i] = gfx.Tile(1 + s.random.IntN(different))
		}
		level := s.NewMap(gfx.LayerSpec{Columns: mapSide, Rows: mapSide, TileWidth: side, TileHeight: side, Tiles: cells})
		var scrolls [screens]gfx.Point
		for i := range scrolls {
			scroll := gfx.Point{X: s.random.IntN(60)*side + 1 + s.random.IntN(side-1), Y: s.random.IntN(60)*side + 1 + s.random.IntN(side-1)}
			scrolls[i] = scroll
			for row := scroll.Y / side; row*side < scroll.Y+gfx.Height; row++ {
				for column := scroll.X / side; column*side < scroll.X+gfx.Width; column++ {
					s.items = append(s.items, item{x: int32(column*side - scroll.X), y: int32(row*side - scroll.Y), sprite: int32(cells[row*mapSide+column] - 1)})
				}
			}
		}
		return screens, func() {
			for _, scroll := range scrolls {
				s.Map(level, -scroll.X, -scroll.Y)
			}
		}
	}
}

//go:noinline
func rectangles(w, h int) func(*scene) (int, func()) {
	return func(s *scene) (int, func()) {
		s.scatter(w, h)
		return itemCount, func() {
			for i := range s.items {
				p := &s.items[i]
				s.FillRect(int(p.x), int(p.y), w, h, gfx.Color(i))
			}
		}
	}
}

//go:noinline
func circles(r int) func(*scene) (int, func()) {
	return func(s *scene) (int, func()) {
		s.scatter(2*r+1, 2*r+1)
		return itemCount, func() {
			for i := range s.items {
				p := &s.items[i]
				s.FillCircle(int(p.x)+r, int(p.y)+r, r, gfx.Color(i))
			}
		}
	}
}

// triangles are equilateral, at any angle.
//
//go:noinline
func triangles(area float64) func(*scene) (int, func()) {
	return func(s *scene) (int, func()) {
		r := math.Sqrt(area * 4 / (3 * math.Sqrt(3)))
		s.scatter(int(2*r), int(2*r))
		for i, p := range s.items {
			angle := s.random.Float64() * 2 * math.Pi
			corner := func(n float64) (x, y int32) {
				sin, cos := math.Sincos(angle + n*2*math.Pi/3)
				return p.x + int32(r+r*cos), p.y + int32(r+r*sin)
			}
			to := &s.items[i]
			to.x, to.y = corner(0)
			to.x1, to.y1 = corner(1)
			to.x2, to.y2 = corner(2)
		}
		return itemCount, func() {
			for i := range s.items {
				p := &s.items[i]
				s.FillTriangle(int(p.x), int(p.y), int(p.x1), int(p.y1), int(p.x2), int(p.y2), gfx.Color(i))
			}
		}
	}
}

// lines have so many pixels, at any slope and in any direction.
//
//go:noinline
func lines(length int) func(*scene) (int, func()) {
	return func(s *scene) (int, func()) {
		for range itemCount {
			w, h := length, 2+s.random.IntN(length-1)
			if s.random.IntN(2) == 0 {
				w, h = h, w
			}
			var p item
			p.x, p.y = s.place(w, h)
			p.x1, p.y1 = p.x+int32(w-1), p.y+int32(h-1)
			if s.random.IntN(2) == 0 {
				p.x, p.x1 = p.x1, p.x
			}
			if s.random.IntN(2) == 0 {
				p.y, p.y1 = p.y1, p.y
			}
			s.items = append(s.items, p)
		}
		return itemCount, func() {
			for i := range s.items {
				p := &s.items[i]
				s.Line(int(p.x), int(p.y), int(p.x1), int(p.y1), gfx.Color(i))
			}
		}
	}
}

// texts are in each side's own font: Allegro's is 8×8, and ours about 5×11.
//
//go:noinline
func texts(text string) func(*scene) (int, func()) {
	return func(s *scene) (int, func()) {
		s.text = text
		s.scatter(8*len(text), gfx.LineHeight)
		return itemCount, func() {
			for i := range s.items {
				p := &s.items[i]
				s.Text(text, int(p.x), int(p.y), gfx.Color(i))
			}
		}
	}
}

func clears(s *scene) (int, func()) {
	s.items = make([]item, 256)
	return len(s.items), func() {
		for i := range s.items {
			s.Clear(gfx.Color(i))
		}
	}
}

// mixed is half plain sprites of 200 sizes, and a tenth each of five other things,
// in no order. The peer is SDL2 for the plain sprites and Allegro for the rest.
func mixed(s *scene) (int, func()) {
	for range 200 {
		s.addSprite(6+s.random.IntN(35), 6+s.random.IntN(35))
	}
	s.text = "+100"
	s.scatter(23, 17)
	for i := range s.items {
		p := &s.items[i]
		p.x1, p.x2, p.y2 = s.random.Int32N(10), p.x+s.random.Int32N(80)-40, p.y+s.random.Int32N(80)-40
	}
	return itemCount, func() {
		for i := range s.items {
			p := &s.items[i]
			switch x, y, c := int(p.x), int(p.y), gfx.Color(i); p.x1 {
			case 0:
				s.FillRect(x, y, s.w, s.h, c)
			case 1:
				s.FillCircle(x, y, s.w/2, c)
			case 2:
				s.Line(x, y, int(p.x2), int(p.y2), c)
			case 3:
				s.Text(s.text, x, y, c)
			case 4:
				s.SpriteWith(s.sprites[p.sprite], x, y, gfx.Options{FlipX: true})
			default:
				s.Sprite(s.sprites[p.sprite], x, y)
			}
		}
	}
}
