package gfx

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestATurnedMapHasNoCracks(t *testing.T) {
	s, random := new(Chip).PowerOn().Surface(96, 96), rand.New(rand.NewPCG(1, 2))
	var maps []Map
	for _, side := range []int{4, 16, 50} {
		tile := s.NewTile(TileSpec{Sprite: s.NewSprite(side, side, slices.Repeat([]Color{White}, side*side))})
		maps = append(maps, s.NewMap(LayerSpec{
			Columns: 2, Rows: 1, TileWidth: side, TileHeight: side, Tiles: []Tile{tile, tile | FlipDiagonal},
			LayerOptions: LayerOptions{WrapX: true, WrapY: true},
		}))
	}
	for trial := range 10 * *trials {
		angle := []float64{random.Float64() * 7, math.Pi / 2, random.NormFloat64() / 100}[trial%3]
		scaleX, scaleY := 0.6+2*random.Float64(), 0.6+2*random.Float64()
		x, y := random.IntN(20000)-10000, random.IntN(20000)-10000
		s.Reset()
		s.Clear(Black)
		s.Rotate(angle)
		s.Scale(scaleX, scaleY)
		s.Map(maps[random.IntN(len(maps))], x, y)
		s.Pixels(func(pix []Color, _ int) {
			if slices.Contains(pix, Black) {
				t.Fatalf("the background shows through a map at %d, %d, turned by %v and scaled by %v, %v", x, y, angle, scaleX, scaleY)
			}
		})
	}
}

// A pinhole is a pixel that is left out, though the glyphs cover all around its centre.
func TestTurnedTextHasNoPinholes(t *testing.T) {
	f := newFixture(t)
	s, options := f.chip.Surface(Width, Height), TextOptions{Scale: 4, Bold: true, Align: AlignCenter}
	letters, _ := f.textPixels("GAME OVER", options)
	for degrees := 2.0; degrees < 360; degrees += 6 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		for i, c := range render(s, nil, func(s *Canvas) {
			s.Translate(Width/2, Height/2)
			s.Rotate(degrees * math.Pi / 180)
			s.TextWith("GAME OVER", 0, 0, White, options)
		}) {
			x, y := float64(i%Width-Width/2)+0.5, float64(i/Width-Height/2)+0.5
			covered := func(dx, dy float64) bool {
				return letters[Point{floor(x*cos + y*sin + dx), floor(y*cos - x*sin + dy)}] > 0
			}
			if c != White && covered(-0.1, -0.1) && covered(0.1, -0.1) && covered(-0.1, 0.1) && covered(0.1, 0.1) {
				t.Errorf("at %v°, pixel %d, %d is a pinhole", degrees, i%Width, i/Width)
			}
		}
	}
}
