package grid

import (
	"testing"

	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

const side = 14

func scattered(random *machine.Random) (g Grid, cells []Cell) {
	g = New(side, side, 16, 8)
	for i := range side * side {
		cells = append(cells, Cell{i % side, i / side})
		g.Set(cells[i], random.OneIn(4))
	}
	return g, cells
}

// distances relaxes every cell until nothing changes.
func distances(g *Grid, cells []Cell, goals ...Cell) map[Cell]int {
	steps := map[Cell]int{}
	for _, goal := range goals {
		if !g.Blocked(goal) {
			steps[goal] = 0
		}
	}
	for changed := true; changed; {
		changed = false
		for _, c := range cells {
			for _, way := range []Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				beside, reached := steps[Cell{c.Column + way.Column, c.Row + way.Row}]
				if old, known := steps[c]; reached && !g.Blocked(c) && (!known || beside+1 < old) {
					steps[c], changed = beside+1, true
				}
			}
		}
	}
	return steps
}

func TestPathsAreShortestAndClear(t *testing.T) {
	random := machine.Random{State: 1}
	var path []Cell
	for round := range 60 {
		g, cells := scattered(&random)
		g.Diagonal = round%2 == 1
		to := cells[random.Int(len(cells))]
		want := distances(&g, cells, to)
		for _, from := range append(cells, Cell{-1, 99}) {
			path = g.Path(path, from, to)
			steps, possible := want[from]
			if possible != (len(path) > 0) || possible && (path[0] != from || path[len(path)-1] != to) {
				t.Fatalf("from %v to %v the path is %v", from, to, path)
			}
			for i := 1; i < len(path); i++ {
				a, b := path[i-1], path[i]
				dx, dy := kit.Abs(a.Column-b.Column), kit.Abs(a.Row-b.Row)
				steps -= dx + dy
				if max(dx, dy) != 1 || dx == dy && !g.Diagonal || g.Blocked(b) || g.Blocked(Cell{a.Column, b.Row}) || g.Blocked(Cell{b.Column, a.Row}) {
					t.Fatalf("a path steps from %v to %v", a, b)
				}
			}
			if steps != 0 {
				t.Fatalf("from %v to %v the path is %d steps too long", from, to, -steps)
			}
		}
	}
}

func TestOpenGroundIsCrossedDiagonallyWithoutAllocating(t *testing.T) {
	g := New(128, 128, 16, 16)
	g.Diagonal = true
	var path []Cell
	if allocations := testing.AllocsPerRun(2, func() { path = g.Path(path, Cell{}, Cell{127, 127}) }); allocations != 0 || len(path) != 128 {
		t.Errorf("the path has %d cells, and takes %v allocations", len(path), allocations)
	}
}

func TestFlowLeadsToTheNearestGoalWithinReach(t *testing.T) {
	random := machine.Random{State: 2}
	for reach := range 12 {
		g, cells := scattered(&random)
		goals := []Cell{{1, 1}, {10, 12}, {1, 1}, {-5, 3}}
		flow := Flow{Reach: reach}
		flow.Toward(&g, goals...)
		all := distances(&g, cells, goals...)
		for _, c := range cells {
			want, possible := all[c]
			if !possible || reach > 0 && want > reach {
				want = -1
			}
			if next := flow.Next(c); flow.Steps(c) != want || want <= 0 && next != c || want > 0 && flow.Steps(next) != want-1 {
				t.Fatalf("%v is %d steps away, not %d, and leads to %v", c, flow.Steps(c), want, next)
			}
		}
	}
}

func TestRaysStopAtTheFirstWall(t *testing.T) {
	random := machine.Random{State: 3}
	place := func() kit.Vec {
		return kit.Vec{X: kit.Fixed(random.Int(side * 16 * int(kit.One))), Y: kit.Fix(random.Int(side * 8))}
	}
	for range 1000 {
		g, _ := scattered(&random)
		from, to := place(), place()
		end, hit := g.Ray(from, to)
		for at := from; end.Sub(at).Length() > kit.One; at = at.Approach(end, kit.One) {
			if g.Blocked(g.CellAt(at)) && g.Blocked(g.CellAt(at.Add(kit.Vec{X: 60, Y: 60}))) && g.Blocked(g.CellAt(at.Sub(kit.Vec{X: 60, Y: -60}))) &&
				g.Blocked(g.CellAt(at.Sub(kit.Vec{X: 60, Y: 60}))) && g.Blocked(g.CellAt(at.Add(kit.Vec{X: 60, Y: -60}))) {
				t.Fatalf("the ray from %v to %v goes through %v", from, to, at)
			}
		}
		touches := false
		for _, near := range []kit.Vec{{X: 2, Y: 2}, {X: -2, Y: 2}, {X: 2, Y: -2}, {X: -2, Y: -2}} {
			touches = touches || g.Blocked(g.CellAt(end.Add(near)))
		}
		if hit && !touches || !hit && end != to {
			t.Fatalf("the ray from %v to %v ends at %v, hit %v", from, to, end, hit)
		}
	}
}

func TestSightIsMutual(t *testing.T) {
	random := machine.Random{State: 4}
	for range 5 {
		g, cells := scattered(&random)
		sights := make([]Sight, len(cells))
		for i, c := range cells {
			sights[i].Look(&g, c, 9)
		}
		for i, a := range cells {
			for j, b := range cells {
				if !g.Blocked(a) && !g.Blocked(b) && sights[i].Sees(b) != sights[j].Sees(a) {
					t.Fatalf("only one of %v and %v sees the other", a, b)
				}
			}
		}
	}
}

func TestWallsOfAMapHideWhatIsBehindThem(t *testing.T) {
	s := machine.New(0).Screen()
	level := s.NewMap(gfx.LayerSpec{Columns: 9, Rows: 9, TileWidth: 8, TileHeight: 8})
	s.SetTile(level.Layer(0), 4, 2, s.NewTile(gfx.TileSpec{Flags: gfx.Solid}))
	s.SetTile(level.Layer(0), 3, 4, s.NewTile(gfx.TileSpec{Flags: 2}))
	g := Read(s, level, gfx.Solid)
	var sight Sight
	sight.Look(&g, g.CellAt(kit.At(36, 36)), 4)
	for c, want := range map[Cell]bool{{4, 4}: true, {4, 2}: true, {4, 1}: false, {0, 4}: true, {0, 0}: false, {4, -1}: false} {
		if sight.Sees(c) != want {
			t.Errorf("seeing %v is %v", c, !want)
		}
	}
	sight.Look(&g, Cell{8, 8}, 1)
	if c := (Cell{4, 2}); sight.Sees(c) || !sight.Saw(c) || sight.Saw(Cell{4, 1}) {
		t.Error("it doesn't remember what it saw")
	}
}
