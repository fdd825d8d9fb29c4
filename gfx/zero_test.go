package gfx

import (
	"slices"
	"testing"
)

func TestWhatShrinksToZeroIsGone(t *testing.T) {
	s := new(Chip).PowerOn().Surface(40, 40)
	sp := s.NewSprite(8, 8, slices.Repeat([]Color{White}, 64))
	ground := s.NewMap(LayerSpec{
		Columns: 1, Rows: 1, TileWidth: 8, TileHeight: 8, Tiles: []Tile{s.NewTile(TileSpec{Sprite: sp})}, LayerOptions: LayerOptions{WrapX: true, WrapY: true},
	})
	for name, draw := range map[string]func(size int){
		"Scale":  func(size int) { s.SpriteWith(sp, 9, 9, Options{Scale: Exactly(float64(size))}) },
		"ScaleX": func(size int) { s.SpriteWith(sp, 9, 9, Options{ScaleX: Exactly(float64(size)), Angle: 1}) },
		"ScaleY": func(size int) { s.SpriteWith(sp, 9, 9, Options{ScaleY: Exactly(float64(size)), Scale: 2}) },
		"Width":  func(size int) { s.SpriteWith(sp, 9, 9, Options{Width: Exactly(size)}) },
		"Height": func(size int) {
			s.SpriteWith(sp, 9, 9, Options{Height: Exactly(size), Width: Exactly(size), Centered: true})
		},
		"text": func(size int) {
			s.TextWith("A", 9, 9, White, TextOptions{Scale: Exactly(size), Outline: true, OutlineColor: White})
		},
		"Focal": func(size int) { s.Floor(ground, Eye{Height: 9, Focal: Exactly(float64(size))}) },
	} {
		for size := -2; size <= 2; size++ {
			if shows := slices.Contains(render(s, nil, func(*Canvas) { draw(size) }), White); shows != (size > 0) {
				t.Errorf("%s at %d: shows is %v", name, size, shows)
			}
		}
	}
	if w, h := s.TextSize("A", TextOptions{Scale: Exactly(0)}); w != 0 || h != 0 {
		t.Errorf("text at a scale of 0 is %d×%d", w, h)
	}
}

func TestALayerIsFoundInAnyLetterCase(t *testing.T) {
	s := new(Chip).PowerOn().Canvas()
	named := func(name string) LayerSpec {
		return LayerSpec{Name: name, Columns: 1, Rows: 1, TileWidth: 8, TileHeight: 8}
	}
	m := s.NewMap(named("walls"), named("Walls"), named("Стены"))
	for name, want := range map[string]int{"walls": 0, "Walls": 1, "WALLS": 0, "стены": 2, "wall": -1} {
		if got := s.FindLayer(m, name); got != m.Layer(want) {
			t.Errorf("%q finds layer %d, not %d", name, got, m.Layer(want))
		}
	}
}
