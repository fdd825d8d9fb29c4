package gfx_test

import (
	"math"
	"testing"
	"time"

	"vole/gfx"
)

// BenchmarkDraw times what has no row beside the peers in tools/internal/bench/draw.
func BenchmarkDraw(b *testing.B) {
	s := new(gfx.Chip).PowerOn().Surface(gfx.Width, gfx.Height)
	small := badge(s)
	sp := s.NewSprite(32, 32, nil).Keyed(0)
	s.DrawInto(sp, func() { s.FillCircle(16, 16, 15, gfx.Red) })
	shade, glass, swap := gfx.Shade(s.NewTint(gfx.Black, 0.5)), s.NewTranslucency(0.5), s.NewSwap(gfx.Red, gfx.Blue)
	layer := func(flips gfx.Tile) gfx.Map {
		tile, cells := s.NewTile(gfx.TileSpec{Sprite: sp.Part(4, 4, 16, 16)}), make([]gfx.Tile, 64*64)
		for i := range cells {
			cells[i] = tile | flips
		}
		return s.NewMap(gfx.LayerSpec{Columns: 64, Rows: 64, TileWidth: 16, TileHeight: 16, Tiles: cells, LayerOptions: gfx.LayerOptions{WrapX: true, WrapY: true}})
	}
	plain, flipped, turned := layer(0), layer(gfx.FlipX), layer(gfx.FlipDiagonal)
	star := []gfx.Point{{100, 80}, {112, 117}, {81, 94}, {119, 94}, {88, 117}}
	screen := func() { s.FillRect(0, 0, gfx.Width, gfx.Height, gfx.RampSky) }
	textured := func(z float64) {
		s.TexturedTriangle(sp, gfx.Vertex{Z: 1}, gfx.Vertex{X: 100, U: 90, Z: z}, gfx.Vertex{Y: 100, V: 90, Z: 1})
	}
	for _, row := range []struct {
		name string
		draw func()
	}{
		{"pixel", func() { s.SetPixel(5, 5, 1) }},
		{"push and pop", func() { s.Push(); s.Camera(1, 1); s.Pop() }},
		{"rect outline 40x30", func() { s.Rect(9, 9, 40, 30, 1) }},
		{"round rect 100x60", func() { s.FillRoundRect(9, 9, 100, 60, 6, 1) }},
		{"circle outline r16", func() { s.Circle(50, 50, 16, 1) }},
		{"ellipse 20x10", func() { s.FillEllipse(50, 50, 20, 10, 1) }},
		{"circle r1000000", func() { s.Circle(0, 1000100, 1000000, 1) }},
		{"pie r40", func() { s.FillArc(50, 50, 40, 0, 4, 1) }},
		{"wide line", func() { s.SetLineWidth(3); s.Line(0, 0, 100, 60, 1) }},
		{"line to 1e10", func() { s.Line(0, 0, 3e9, 1e10, 1) }},
		{"star", func() { s.FillPolygon(star, 1) }},
		{"flood screen", func() { s.Clear(0); s.FloodFill(5, 5, 1) }},
		{"dither screen", func() { s.SetFill(gfx.Dither(0.5)); screen() }},
		{"dither circle r16", func() { s.SetFill(gfx.Pattern(0x55aa55aa55aa55aa)); s.FillCircle(50, 50, 16, 1) }},
		{"vertical gradient screen", func() { s.SetFill(gfx.RampGradient(0, 0, 0, 240, gfx.RampSky+15)); screen() }},
		{"diagonal gradient screen", func() { s.SetFill(gfx.RampGradient(0, 0, 320, 240, gfx.RampSky+15)); screen() }},
		{"tiled screen", func() { s.SetFill(gfx.Tiled(small, 0, 0)); screen() }},
		{"shade screen", func() { s.SetBlend(shade); screen() }},
		{"translucent screen", func() { s.SetBlend(glass); screen() }},
		{"shade circle r16", func() { s.SetBlend(shade); s.FillCircle(50, 50, 16, 1) }},
		{"shade sprite 32", func() { s.SetBlend(shade); s.Sprite(sp, 9, 9) }},
		{"translucent sprite 32", func() { s.SetBlend(glass); s.Sprite(sp, 9, 9) }},
		{"silhouette flipped 32", func() { s.SpriteWith(sp, 9, 9, gfx.Options{Silhouette: true, FlipX: true}) }},
		{"swap scaled 32", func() { s.SpriteWith(sp, 9, 9, gfx.Options{Swap: swap, Scale: 2}) }},
		{"swap rotated 32", func() { s.SpriteWith(sp, 9, 9, gfx.Options{Swap: swap, Angle: 0.5}) }},
		{"quarter turn 32", func() { s.SpriteWith(sp, 9, 9, gfx.Options{Angle: math.Pi / 2}) }},
		{"nine slice 100x60", func() { s.NineSlice(small, 9, 9, 100, 60, 3) }},
		{"bold outlined text", func() { s.TextWith("Score 123456", 9, 9, 1, gfx.TextOptions{Bold: true, Outline: true}) }},
		{"title x3", func() { s.TextWith("GAME OVER", 9, 9, 1, gfx.TextOptions{Scale: 3, Bold: true, Outline: true}) }},
		{"map", func() { s.Map(plain, -3, -3) }},
		{"map of flipped tiles", func() { s.Map(flipped, -3, -3) }},
		{"map of turned tiles", func() { s.Map(turned, -3, -3) }},
		{"map shaded", func() { s.SetBlend(shade); s.Map(plain, -3, -3) }},
		{"map zoomed x2", func() { s.Scale(2, 2); s.Map(plain, -3, -3) }},
		{"map rotated", func() { s.Rotate(0.3); s.Map(plain, -3, -3) }},
		{"floor", func() { s.Floor(plain, gfx.Eye{Height: 20, Angle: 1, Horizon: 80}) }},
		{"textured 5000 px", func() { textured(1) }},
		{"perspective 5000 px", func() { textured(3) }},
		{"move", func() { s.Move(plain, gfx.Box{X: 50, Y: 50, W: 12, H: 14}, 2, 3, gfx.Solid) }},
	} {
		b.Run(row.name, func(b *testing.B) {
			// The best of many short batches is steady even on a busy machine.
			const batch = 8
			best := time.Hour
			for b.Loop() {
				start := time.Now()
				for range batch {
					s.Chip().BeginTick(0)
					row.draw()
				}
				best = min(best, time.Since(start))
			}
			b.ReportMetric(float64(best)/batch, "ns/op")
		})
	}
}
