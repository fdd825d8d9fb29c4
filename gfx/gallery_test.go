package gfx_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"testing"

	"vole/gfx"
)

var update = flag.Bool("update", false, "rewrite the reference pictures")

// TestGallery holds a page of each kind of drawing to a picture that has been
// looked at. Rewrite the pictures with -update.
func TestGallery(t *testing.T) {
	for name, draw := range map[string]func(*gfx.Canvas){
		"shapes": shapesPage, "sprites": spritesPage, "text": textPage, "maps": mapsPage,
	} {
		t.Run(name, func(t *testing.T) {
			chip := new(gfx.Chip)
			chip.PowerOn()
			s := chip.Canvas()
			s.Clear(gfx.Ink)
			draw(s)

			path := "testdata/" + name + ".png"
			got := image.NewPaletted(image.Rect(0, 0, gfx.Width, gfx.Height), nil)
			for _, c := range chip.Palette {
				got.Palette = append(got.Palette, color.RGBA{c.R, c.G, c.B, 255})
			}
			for i, c := range chip.Screen {
				got.Pix[i] = byte(c)
			}
			if *update {
				var file bytes.Buffer
				must(t, png.Encode(&file, got))
				must(t, os.WriteFile(path, file.Bytes(), 0o644))
			}
			file, err := os.ReadFile(path)
			must(t, err)
			want, err := png.Decode(bytes.NewReader(file))
			must(t, err)
			if !bytes.Equal(got.Pix, want.(*image.Paletted).Pix) {
				t.Errorf("the page differs from %s", path)
			}
		})
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// badge is a keyed 16×12 sprite that no flip or turn leaves the same.
func badge(s *gfx.Canvas) gfx.Sprite {
	sp := s.NewSprite(16, 12, nil)
	s.DrawInto(sp, func() {
		s.FillRoundRect(0, 0, 16, 12, 3, gfx.Blue)
		s.RoundRect(0, 0, 16, 12, 3, gfx.Sky)
		s.Text("F", 3, 0, gfx.White)
		s.FillCircle(12, 8, 1, gfx.Red)
	})
	return sp.Keyed(gfx.Black)
}

func shapesPage(s *gfx.Canvas) {
	for r := range 9 {
		s.Circle(4+r*(r+3), 12, r, gfx.White)
		s.FillCircle(4+r*(r+3), 32, r, gfx.Sky)
	}
	s.Ellipse(130, 22, 20, 10, gfx.Lime)
	s.Ellipse(158, 22, 1, 20, gfx.Lime)
	s.FillArc(186, 22, 18, 0.6, 2*math.Pi-0.6, gfx.Yellow)
	s.RoundRect(212, 6, 44, 32, 8, gfx.Pink)
	s.Triangle(266, 38, 290, 4, 314, 30, gfx.Cyan)
	star := func(x, y int) []gfx.Point {
		return []gfx.Point{{x, y - 20}, {x + 12, y + 17}, {x - 19, y - 6}, {x + 19, y - 6}, {x - 12, y + 17}}
	}
	s.FillPolygon(star(26, 70), gfx.Amber)
	s.SetLineWidth(4)
	s.Polygon(star(72, 70), gfx.Coral)
	s.Arc(120, 70, 18, -math.Pi/2, math.Pi, gfx.Mint)
	s.Rect(146, 52, 30, 36, gfx.Violet)
	s.Line(186, 52, 216, 86, gfx.White)
	s.Path([]gfx.Point{{226, 86}, {240, 54}, {254, 80}, {270, 60}}, gfx.Lime)
	s.Ellipse(296, 70, 20, 14, gfx.Tan)
	s.SetLineWidth(1)
	for i, fill := range []gfx.Fill{
		gfx.Dither(0.25), gfx.Pattern(0x8040201008040201).Over(gfx.Navy), gfx.Gradient(0, 100, 0, 140, gfx.Red),
		gfx.RampGradient(162, 100, 210, 140, gfx.RampSky+2), gfx.Tiled(badge(s), 216, 100),
	} {
		s.SetFill(fill)
		s.FillRoundRect(4+i*53, 100, 48, 40, 6, gfx.RampSky+13)
	}
	s.SetFill(gfx.Dither(0.5))
	s.Circle(294, 120, 20, gfx.White)
	s.FloodFill(294, 120, gfx.Green)
	s.SetFill(gfx.Fill{})
	for c := range 256 {
		s.FillRect(4+c%32*5, 150+c/32*10, 5, 10, gfx.Color(c))
	}
	s.SetBlend(gfx.Shade(s.NewTint(gfx.Black, 0.5)))
	s.FillCircle(40, 190, 24, 0)
	s.SetBlend(s.NewTranslucency(0.5))
	s.FillCircle(120, 190, 24, gfx.White)
	s.SetBlend(0)
	s.Translate(240, 160)
	s.Rotate(0.5)
	s.Scale(2, 2)
	s.Rect(-10, 0, 46, 24, gfx.White)
	s.FillEllipse(2, 12, 9, 5, gfx.Red)
	s.Circle(24, 12, 7, gfx.Yellow)
	s.Text("Vole", -8, 24, gfx.Mint)
}

func spritesPage(s *gfx.Canvas) {
	sp := badge(s)
	for i, o := range []gfx.Options{
		{}, {FlipX: true}, {FlipY: true}, {Angle: math.Pi / 2}, {Angle: 0.5}, {Scale: 2}, {Scale: 0.6},
		{ScaleY: 3}, {Width: 35, Height: 9}, {Swap: s.NewSwap(gfx.Blue, gfx.Maroon, gfx.Sky, gfx.Coral)},
		{Silhouette: true, Color: gfx.White}, {Scale: 2, Angle: math.Pi / 6, FlipX: true},
	} {
		s.SpriteWith(sp, 10+i%6*50, 8+i/6*36, o)
	}
	for i := range 8 {
		s.SpriteWith(sp, 50, 130, gfx.Options{Centered: true, PivotY: 30, Angle: float64(i) * math.Pi / 4})
	}
	s.NineSlice(sp, 10, 186, 100, 44, 3)
	far, near := gfx.Vertex{X: 190, Y: 100, Z: 3}, gfx.Vertex{X: 310, Y: 230, U: 64, V: 96, Z: 1}
	s.TexturedTriangle(sp, far, gfx.Vertex{X: 250, Y: 100, U: 64, Z: 3}, near)
	s.TexturedTriangle(sp, far, gfx.Vertex{X: 130, Y: 230, V: 96, Z: 1}, near)
}

func textPage(s *gfx.Canvas) {
	all := ""
	for char := range rune(256) {
		if char > ' ' && char < 127 || char > 160 {
			all += string(char)
		}
	}
	s.TextWith(all+"Œœ–—‘’“”•…€←↑→↓■▲▶▼◀●★♥♪✓ⒶⒷⓍⓎⓁⓇ⊕⊖✚語", 4, 2, gfx.White, gfx.TextOptions{Wrap: 312})
	const sample = "The quick brown fox jumps over the lazy dog. Voilà: 1,024 SPRITES, même où ça gêne! Press " + gfx.ButtonA + " to jump."
	s.TextWith(sample, 4, 66, gfx.Silver, gfx.TextOptions{Wrap: 312})
	s.TextWith(sample, 160, 94, gfx.Sky, gfx.TextOptions{Wrap: 300, Bold: true, Align: gfx.AlignCenter})
	s.FillRect(0, 136, 320, 104, gfx.Teal)
	s.TextWith("GAME OVER", 160, 136, gfx.Yellow, gfx.TextOptions{Scale: 4, Bold: true, Outline: true, Shadow: true, Align: gfx.AlignCenter})
	s.TextWith("Stage 2: Windmills", 4, 184, gfx.White, gfx.TextOptions{Scale: 2, Shadow: true})
	s.TextWith("Outlined and\nto the right", 316, 212, gfx.White, gfx.TextOptions{Outline: true, Align: gfx.AlignRight})
}

func mapsPage(s *gfx.Canvas) {
	sp := badge(s)
	mark := s.NewTile(gfx.TileSpec{Sprite: sp.Part(0, 0, 12, 12)})
	tree := s.NewSprite(20, 30, nil)
	s.DrawInto(tree, func() {
		s.FillRect(8, 20, 4, 10, gfx.Brown)
		s.FillTriangle(0, 24, 10, 0, 20, 24, gfx.Green)
	})
	tiles := []gfx.Tile{8: s.NewTile(gfx.TileSpec{Sprite: tree.Keyed(0)}), 9: 0}
	for flips := range gfx.Tile(8) {
		tiles[flips] = mark | flips*gfx.FlipDiagonal
	}
	layer := gfx.LayerSpec{Columns: 5, Rows: 2, TileWidth: 12, TileHeight: 12, Tiles: tiles}
	m := s.NewMap(layer)
	s.Map(m, 8, 20)
	s.Push()
	s.Translate(80, 20)
	s.Scale(2, 2)
	s.Map(m, 0, 0)
	s.Rotate(0.4)
	s.Map(m, 60, -30)
	s.Pop()
	layer.WrapX, layer.WrapY = true, true
	s.Floor(s.NewMap(layer), gfx.Eye{Height: 24, Angle: -1.2, Horizon: 110})
}
