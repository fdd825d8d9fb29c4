package motion

import (
	"slices"
	"strings"
	"testing"

	"vole/cart/kit"
	"vole/cart/level"
	"vole/gfx"
	"vole/machine"
)

const plank gfx.Flags = 2

// worldOf makes a world of 16-pixel tiles: # is solid, - a plank, and / and \ slopes.
func worldOf(rows ...string) (*gfx.Canvas, *World) {
	s := machine.New(0).Screen()
	slope := s.NewTile(gfx.TileSpec{})
	kinds := map[rune]gfx.Tile{
		'#': s.NewTile(gfx.TileSpec{Flags: gfx.Solid}), '-': s.NewTile(gfx.TileSpec{Flags: plank}),
		'/': slope, '\\': slope | gfx.FlipX,
	}
	var tiles []gfx.Tile
	for _, char := range strings.Join(rows, "") {
		tiles = append(tiles, kinds[char])
	}
	info := &level.Info{Tiles: []level.Tile{{Tile: slope, Shapes: []level.Object{
		{Shape: level.Polygon, Y: 16, Points: []level.Point{{}, {X: 16, Y: -16}, {X: 16}}},
	}}}}
	layer := gfx.LayerSpec{Columns: len(rows[0]), Rows: len(rows), TileWidth: 16, TileHeight: 16, Tiles: tiles}
	return s, &World{Map: s.NewMap(layer), Solid: gfx.Solid, OneWay: plank, Slopes: Slopes(info), Corner: 4}
}

func bodyAt(x, y int) *Body { return &Body{Box: gfx.Box{X: x, Y: y, W: 8, H: 8}} }

func fall(s *gfx.Canvas, w *World, b *Body, ticks int) (hit Hit) {
	for range ticks {
		b.Speed.Y += kit.One / 4
		hit = w.Run(s, b)
	}
	return hit
}

func TestFractionsAddUp(t *testing.T) {
	s, w := worldOf("  ")
	b := bodyAt(0, 0)
	b.Speed = kit.Vec{X: kit.One / 3, Y: -kit.One / 5}
	for range 30 {
		w.Walk(s, b)
	}
	if b.Middle() != kit.At(14, -2) {
		t.Errorf("it is at %v", b.Middle())
	}
}

func TestRunningOverAHillNeverLeavesTheGround(t *testing.T) {
	s, w := worldOf(
		`    /#\    `,
		`#  /###\  #`,
		`###########`)
	for _, speed := range []kit.Fixed{kit.One / 3, kit.One, kit.One * 7 / 2} {
		b := bodyAt(16, 24)
		for _, way := range []kit.Fixed{1, -1} {
			top := b.Box.Y
			for hit := (Hit{}); !hit.Left && !hit.Right; {
				b.Speed.X = way * speed
				hit = fall(s, w, b, 1)
				top = min(top, b.Box.Y)
				if !b.Grounded {
					t.Fatalf("at speed %d it is in the air at %v", way*speed, b.Box)
				}
			}
			if top != -8 || b.Box.Y != 24 || b.Box.X != 16 && b.Box.X != 152 {
				t.Errorf("at speed %d it rose to %d and stopped at %v", way*speed, top, b.Box)
			}
		}
	}
}

func TestPlanksHoldOnlyFromAbove(t *testing.T) {
	s, w := worldOf(" ", "-", " ", "#")
	b := bodyAt(4, 40)
	b.Speed.Y = -5 * kit.One
	if hit := fall(s, w, b, 60); b.Box.Y != 8 || !b.Grounded || hit.Flags != plank {
		t.Fatalf("a jump ends at %v, on %v", b.Box, hit)
	}
	b.Drop = true
	fall(s, w, b, 60)
	if b.Box.Y != 40 {
		t.Errorf("a drop ends at %v", b.Box)
	}
}

func TestBlocksCarry(t *testing.T) {
	for _, oneWay := range []bool{false, true} {
		s, w := worldOf(" ")
		w.Blocks = []Block{{Box: gfx.Box{X: 0, Y: 100, W: 32, H: 4}, OneWay: oneWay}}
		b := bodyAt(10, 92)
		for tick := range 200 {
			w.Blocks[0].MoveTo(kit.Wave(tick, 90, 70), 100+kit.Wave(tick, 50, 60))
			hit, lift := fall(s, w, b, 1), w.Blocks[0].Box
			if b.Box.X != lift.X+10 || b.Box.Y != lift.Y-8 || !b.Grounded || hit.Block != 0 || hit.Crushed {
				t.Fatalf("in tick %d the lift is at %v and the body at %v: %+v", tick, lift, b.Box, hit)
			}
		}
	}
}

func TestBlocksPushAndCrush(t *testing.T) {
	s, w := worldOf("   #")
	w.Blocks = []Block{{Box: gfx.Box{W: 16, H: 16}}}
	b := bodyAt(20, 4)
	for x := 0; x <= 27; x += 3 {
		w.Blocks[0].MoveTo(x, 0)
		if hit := w.Walk(s, b); b.Box.X != kit.Clamp(x+16, 20, 40) || hit.Crushed != (x > 24) {
			t.Errorf("with the block at %d the body is at %d: %+v", x, b.Box.X, hit)
		}
	}
}

func TestSlippingRoundCorners(t *testing.T) {
	s, w := worldOf("# #", "   ")
	for x, passes := range map[int]bool{11: false, 12: true, 20: true, 28: true, 29: false} {
		walker, jumper := bodyAt(x, 18), bodyAt(x, 18)
		jumper.Speed.Y = -kit.One
		for range 20 {
			walker.Speed = kit.At(0, -1)
			w.Walk(s, walker)
			w.Run(s, jumper)
		}
		if (walker.Box.Y < 16) != passes || (jumper.Box.Y < 16) != passes || !passes && walker.Box.X != x {
			t.Errorf("from %d, the walker gets to %v and the jumper to %v", x, walker.Box, jumper.Box)
		}
	}
}

func TestNothingGetsIntoAWall(t *testing.T) {
	s, w := worldOf(
		`########`,
		`#  - # #`,
		`# /\   #`,
		`#/## -/#`,
		`########`)
	random, b := machine.Random{State: 1}, bodyAt(17, 17)
	for i := range 5000 {
		b.Speed = kit.Polar(random.Int(8)*45, kit.Fixed(random.Int(int(40*kit.One))))
		[]func(*gfx.Canvas, *Body) Hit{w.Walk, w.Run}[i%2](s, b)
		if s.FlagsIn(w.Map, b.Box)&gfx.Solid != 0 || w.inSlope(s, b.Box) || !b.Box.Overlaps(gfx.Box{W: 128, H: 80}) {
			t.Fatalf("move %d ends at %v", i, b.Box)
		}
	}
}

func TestCrowdAgreesWithTryingEveryPair(t *testing.T) {
	random := machine.Random{State: 2}
	var crowd Crowd
	for round := range 200 {
		reach := []int{5, 200, 3000}[round%3]
		boxes := make([]gfx.Box, random.Int(300))
		for i := range boxes {
			boxes[i] = gfx.Box{X: random.Range(-reach, reach), Y: random.Range(-reach, reach), W: random.Range(-1, 30), H: random.Range(-1, 30)}
			if random.OneIn(100) {
				boxes[i].W, boxes[i].H = random.Int(9000), random.Int(9000)
			} else if random.OneIn(200) {
				boxes[i].X, boxes[i].Y = random.Range(-1e9, 1e9), random.Range(-1e9, 1e9)
			}
		}
		area := gfx.Box{X: random.Range(-reach, reach), Y: random.Range(-reach, reach), W: random.Int(reach), H: random.Int(reach)}
		var pairs []Pair
		var inside []int
		for a := range boxes {
			if boxes[a].Overlaps(area) {
				inside = append(inside, a)
			}
			for b := a + 1; b < len(boxes); b++ {
				if boxes[a].Overlaps(boxes[b]) {
					pairs = append(pairs, Pair{a, b})
				}
			}
		}
		crowd.Set(boxes)
		got := slices.SortedFunc(slices.Values(crowd.Pairs()), func(p, q Pair) int { return (p.A-q.A)*len(boxes) + p.B - q.B })
		if !slices.Equal(got, pairs) || !slices.Equal(slices.Sorted(slices.Values(crowd.In(area))), inside) {
			t.Fatalf("round %d has %d pairs, not %d, or other boxes in the area", round, len(got), len(pairs))
		}
		if testing.AllocsPerRun(1, func() { crowd.Set(boxes); crowd.Pairs(); crowd.In(area) }) != 0 {
			t.Fatalf("round %d allocates", round)
		}
	}
}
