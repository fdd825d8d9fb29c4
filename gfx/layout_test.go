package gfx

import (
	"slices"
	"testing"
)

// slantedSpec returns a layer of diamonds or hexagons, without tiles.
func (f *fixture) slantedSpec() LayerSpec {
	spec := LayerSpec{Columns: f.between(1, 9), Rows: f.between(1, 9), TileWidth: f.between(4, 33), TileHeight: f.between(4, 20), Layout: Layout(f.between(1, 5))}
	spec.HexSide = pick(f, 0, f.IntN(min(spec.TileWidth, spec.TileHeight)))
	spec.OffsetX, spec.OffsetY = f.between(-9, 9), f.between(-9, 9)
	return spec
}

func TestCellsLieWhereTiledPutsThem(t *testing.T) {
	s := new(Chip).PowerOn().Canvas()
	for _, c := range []struct {
		layout Layout
		side   int
		cell   Point // the corner of column 2, row 1
		size   Point
	}{
		{Orthogonal, 0, Point{64, 16}, Point{128, 48}}, {Isometric, 0, Point{48, 24}, Point{112, 56}},
		{OddRows, 0, Point{80, 8}, Point{144, 32}}, {EvenRows, 8, Point{64, 12}, Point{144, 40}},
		{OddColumns, 16, Point{48, 16}, Point{104, 56}}, {EvenColumns, 0, Point{32, 24}, Point{80, 56}},
	} {
		m := s.NewMap(LayerSpec{Columns: 4, Rows: 3, TileWidth: 32, TileHeight: 16, Layout: c.layout, HexSide: c.side})
		if w, h := s.MapSize(m); s.CellBox(m.Layer(0), 2, 1) != (Box{c.cell.X, c.cell.Y, 32, 16}) || c.size != (Point{w, h}) {
			t.Errorf("%+v: the cell is %v in %d×%d", c, s.CellBox(m.Layer(0), 2, 1), w, h)
		}
	}
}

func TestSlantedLayersAreDrawnFromTheBack(t *testing.T) {
	f := newFixture(t)
	paths := f.paths(testWidth, testHeight)
	for range *trials {
		spec, at := f.slantedSpec(), Point{f.between(-90, 60), f.between(-60, 40)}
		var order []int
		for i := range spec.Columns * spec.Rows {
			spec.Tiles, order = append(spec.Tiles, Tile(f.IntN(len(f.tiles)+1))), append(order, i)
		}
		box := func(i int) Box {
			return spec.Box(i%spec.Columns, i/spec.Columns).Moved(at.X+spec.OffsetX, at.Y+spec.OffsetY)
		}
		slices.SortFunc(order, func(i, j int) int { return (box(i).Y-box(j).Y)*10000 + box(i).X - box(j).X })
		want := render(paths[0].Canvas, nil, func(s *Canvas) {
			for _, i := range order {
				sp, tile := s.TileSprite(spec.Tiles[i]), f.tiles[spec.Tiles[i]]
				s.Sprite(sp, box(i).X+tile.OffsetX, box(i).Y+box(i).H-sp.Height()+tile.OffsetY)
			}
		})
		for _, p := range paths {
			m := p.NewMap(spec)
			if !slices.Equal(want, render(p.Canvas, nil, func(s *Canvas) { s.Map(m, at.X, at.Y) })) {
				t.Fatalf("%s: %+v at %v", p.name, spec, at)
			}
			p.FreeMap(m)
		}
	}
}

func TestCellAtAndCollisionsFollowTheCellsShapes(t *testing.T) {
	f := newFixture(t)
	s := f.chip.Canvas()
	wall := s.NewTile(TileSpec{Flags: Solid})
	for range *trials {
		spec := f.slantedSpec()
		spec.TileWidth, spec.TileHeight, spec.HexSide = spec.TileWidth&^1, spec.TileHeight&^1, spec.HexSide&^1
		m, cell := s.NewMap(spec), Point{f.IntN(spec.Columns), f.IntN(spec.Rows)}
		s.SetTile(m.Layer(0), cell.X, cell.Y, wall)
		box, cells := s.CellBox(m.Layer(0), cell.X, cell.Y), spec.lattice()
		// The corners of the cell's shape, doubled, so that its middles are whole.
		w, h, side := 2*box.W, 2*box.H, cells.side
		shape := []Point{{w / 2, 0}, {w, h/2 - side}, {w, h/2 + side}, {w / 2, h}, {0, h/2 + side}, {0, h/2 - side}}
		if spec.Layout >= OddColumns {
			shape = []Point{{0, h / 2}, {w/2 - side, 0}, {w/2 + side, 0}, {w, h / 2}, {w/2 + side, h}, {w/2 - side, h}}
		}
		for i := range (box.W + 4) * (box.H + 4) {
			x, y := i%(box.W+4)-2, i/(box.W+4)-2
			inside := func(nudge float64) bool { return polygonHas(shape, float64(2*x+1)+nudge, float64(2*y+1)) }
			column, row := s.CellAt(m.Layer(0), box.X+x, box.Y+y)
			solid := s.FlagsIn(m, Box{box.X + x, box.Y + y, 1, 1}) != 0
			if want := inside(0.001); want == inside(-0.001) && (want != (cell == Point{column, row}) || want != solid) {
				t.Fatalf("%+v: %d, %d of cell %v is in %d, %d; solid: %v", spec, x, y, cell, column, row, solid)
			}
		}
		if stopped, hit := s.Move(m, Box{box.X - 9, box.Y, 1, box.H}, 99, 0, Solid); !hit.Right || s.FlagsIn(m, stopped) != 0 || s.FlagsIn(m, stopped.Moved(1, 0)) == 0 {
			t.Fatalf("%+v: a box stops at %v, before %v", spec, stopped, box)
		}
		s.FreeMap(m)
	}
}
