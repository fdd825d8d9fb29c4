package gfx_test

import (
	"math/rand/v2"
	"testing"

	"vole/gfx"
)

const lava gfx.Flags = 2

// level makes a map of 8-pixel cells: # is a wall, ~ lava, _ a wall that is a low slab, and ^ that upside down.
func level(s *gfx.Canvas, options gfx.LayerOptions, rows ...string) gfx.Map {
	slab := s.NewTile(gfx.TileSpec{Flags: gfx.Solid, Box: gfx.Box{Y: 6, W: 8, H: 2}})
	tiles := map[rune]gfx.Tile{'#': s.NewTile(gfx.TileSpec{Flags: gfx.Solid}), '~': s.NewTile(gfx.TileSpec{Flags: lava}), '_': slab, '^': slab | gfx.FlipY}
	spec := gfx.LayerSpec{Columns: len(rows[0]), Rows: len(rows), TileWidth: 8, TileHeight: 8, LayerOptions: options}
	for _, row := range rows {
		for _, char := range row {
			spec.Tiles = append(spec.Tiles, tiles[char])
		}
	}
	return s.NewMap(spec)
}

func at(x, y int) gfx.Point { return gfx.Point{X: x, Y: y} }

func room() []string { return []string{"###^####", "#......#", "#...#..#", "#......#", "##_~~###"} }

func TestMove(t *testing.T) {
	s := new(gfx.Chip).PowerOn().Surface(1, 1)
	m := level(s, gfx.LayerOptions{Hidden: true}, room()...)
	for name, test := range map[string]struct {
		from, by, to gfx.Point
		hit          gfx.Hit
	}{
		"freely":               {at(10, 10), at(5, 7), at(15, 17), gfx.Hit{}},
		"just up to a wall":    {at(10, 10), at(-2, 0), at(8, 10), gfx.Hit{}},
		"at great speed":       {at(10, 18), at(1e12, 0), at(28, 18), gfx.Hit{Right: true, Flags: gfx.Solid}},
		"along the floor":      {at(41, 28), at(9, 3), at(50, 28), gfx.Hit{Down: true, Flags: gfx.Solid}},
		"into a corner":        {at(12, 12), at(-99, -99), at(8, 8), gfx.Hit{Left: true, Up: true, Flags: gfx.Solid}},
		"not round a pillar":   {at(24, 8), at(16, 16), at(40, 12), gfx.Hit{Down: true, Flags: gfx.Solid}},
		"onto a slab":          {at(18, 10), at(0, 99), at(18, 34), gfx.Hit{Down: true, Flags: gfx.Solid}},
		"under a flipped slab": {at(25, 10), at(0, -99), at(25, 2), gfx.Hit{Up: true, Flags: gfx.Solid}},
		"through lava and out": {at(26, 26), at(0, 99), at(26, 125), gfx.Hit{}},
		"out of a wall":        {at(33, 17), at(9, 0), at(42, 17), gfx.Hit{}},
	} {
		box, hit := s.Move(m, gfx.Box{X: test.from.X, Y: test.from.Y, W: 4, H: 4}, test.by.X, test.by.Y, gfx.Solid)
		if at(box.X, box.Y) != test.to || hit != test.hit {
			t.Errorf("%s: to %v with %+v", name, box, hit)
		}
	}
	if got := s.FlagsIn(m, gfx.Box{X: 22, Y: 30, W: 4, H: 4}); got != lava {
		t.Errorf("the flags above the slab and in the lava are %d", got)
	}
}

func TestMoveInShiftedWrappingAndLaggingLayers(t *testing.T) {
	s, box := new(gfx.Chip).PowerOn().Surface(1, 1), gfx.Box{X: -8000, W: 4, H: 4}
	if to, _ := s.Move(level(s, gfx.LayerOptions{WrapX: true, OffsetX: 1}, ".#.."), box, -1e12, 0, gfx.Solid); to.X != -8015 {
		t.Errorf("in a wrapping layer it stops at %d", to.X)
	}
	if to, _ := s.Move(level(s, gfx.LayerOptions{WrapX: true}, "...."), box, 1e12, 0, gfx.Solid); to.X != 1e12-8000 {
		t.Errorf("in an empty layer it stops at %d", to.X)
	}
	if _, hit := s.Move(level(s, gfx.LayerOptions{LagX: 0.5}, "#"), box, 9000, 0, gfx.Solid); hit.Right {
		t.Error("a layer with lag collides")
	}
}

func TestMoveNeverEntersAWall(t *testing.T) {
	s, random := new(gfx.Chip).PowerOn().Surface(1, 1), rand.New(rand.NewPCG(1, 1))
	m, box := level(s, gfx.LayerOptions{}, room()...), gfx.Box{X: 10, Y: 10, W: 5, H: 3}
	for range 5000 {
		speed := 1 << random.IntN(14)
		from := box
		box, _ = s.Move(m, box, random.IntN(2*speed+1)-speed, random.IntN(2*speed+1)-speed, gfx.Solid|lava)
		if s.FlagsIn(m, box) != 0 || !box.Overlaps(gfx.Box{W: 64, H: 40}) {
			t.Fatalf("from %v to %v", from, box)
		}
	}
}

func TestOverlaps(t *testing.T) {
	box, disc := gfx.Box{X: 0, Y: 0, W: 10, H: 10}, gfx.Disc{X: 12, Y: 13, R: 5}
	for name, ok := range map[string]bool{
		"a shared pixel":      box.Overlaps(box.Moved(9, -9)),
		"side by side":        !box.Overlaps(box.Moved(10, 0)),
		"an empty box":        !box.Overlaps(gfx.Box{X: 5, Y: 5, H: 1}),
		"a box's last pixel":  box.Contains(9, 9) && !box.Contains(10, 9),
		"touching discs":      disc.Overlaps(gfx.Disc{X: 18, Y: 21, R: 5}) && !disc.Overlaps(gfx.Disc{X: 18, Y: 22, R: 5}),
		"a disc and a corner": disc.OverlapsBox(box) && !disc.OverlapsBox(box.Moved(-1, 0)),
		"huge discs":          gfx.Disc{R: 5e11}.Contains(3e11, 4e11) && !gfx.Disc{R: 5e11}.Contains(3e11, 4e11+1),
		"a negative radius":   !gfx.Disc{R: -1}.Contains(0, 0) && !disc.Overlaps(gfx.Disc{X: 12, Y: 13, R: -1}),
	} {
		if !ok {
			t.Error(name)
		}
	}
}
