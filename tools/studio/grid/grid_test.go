package grid_test

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"vole/tools/studio/grid"
	"vole/tools/studio/history"
)

func show(b grid.Block) string {
	var rows []string
	for y := range b.H {
		row := ""
		for _, cell := range b.Row(y) {
			row += string(".#234"[cell])
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}

func TestTools(t *testing.T) {
	ink := grid.Color(1)
	for want, draw := range map[string]func(*grid.Grid){
		"##... ..##. ....# ..... .....": func(g *grid.Grid) { g.Line(image.Pt(-1, -1), image.Pt(5, 2), 1, ink) },
		".###. #...# #...# #...# .###.": func(g *grid.Grid) { g.Ellipse(g.Bounds(), false, ink) },
		".#... ###.. .#... ..... .....": func(g *grid.Grid) { g.Ellipse(image.Rect(0, 0, 3, 3), true, ink) },
		"..... .#### .#... .#... .#...": func(g *grid.Grid) { g.Rect(image.Rect(1, 1, 9, 9), ink) },
		"2.2.2 .2.2. ##### ..... .....": func(g *grid.Grid) {
			g.Line(image.Pt(0, 2), image.Pt(4, 2), 1, ink)
			g.Fill(image.Pt(0, 0), grid.Ink{Block: grid.Block{W: 2, H: 2, Cells: []uint32{2, 0, 0, 2}}})
		},
		"..... .##.. ..... ..... .....": func(g *grid.Grid) {
			g.Clip = image.Rect(1, 1, 3, 2)
			g.Fill(image.Pt(1, 1), ink)
		},
		"..... ..... ..2.. ..... ...#3": func(g *grid.Grid) { // a float gives back what it passed over
			g.Set(image.Pt(2, 2), 2)
			g.Paste(grid.Block{W: 2, H: 1, Cells: []uint32{3, 1}}, image.Point{}, nil)
			s := grid.Selection{Rect: image.Rect(0, 0, 2, 1)}
			s.Move(g, image.Pt(2, 2))
			s.Move(g, image.Pt(9, 9))
			s.Transform(g, func(b grid.Block) grid.Block { return b.Turned(grid.FlipX) })
			s.Move(g, image.Pt(3, 4))
		},
		"..3#. ..42. ..... ..... .....": func(g *grid.Grid) {
			g.Paste(grid.Block{W: 2, H: 2, Cells: []uint32{1, 2, 3, 4}}.Turned(grid.Clockwise), image.Pt(2, 0), nil)
		},
	} {
		g := grid.New(grid.NewBlock(5, 5, 0), new(history.History).NewTrack())
		draw(g)
		if show(g.Block) != want {
			t.Errorf("got  %s\nwant %s", show(g.Block), want)
		}
	}
}

func TestFillMatchesTheObviousOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		sparse := 2 << random.IntN(7)
		want := grid.NewBlock(1+random.IntN(200), 1+random.IntN(12), 0)
		for i := range want.Cells {
			want.Cells[i] = uint32(random.IntN(sparse) / (sparse - 1))
		}
		g := grid.New(want.Clone(), new(history.History).NewTrack())
		start := image.Pt(random.IntN(want.W), random.IntN(want.H))
		target := want.At(start)
		var flood func(image.Point)
		flood = func(p image.Point) {
			if p.In(want.Bounds()) && want.At(p) == target {
				want.Row(p.Y)[p.X] = 2
				for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					flood(p.Add(step))
				}
			}
		}
		flood(start)
		g.Fill(start, grid.Color(2))
		if !g.Equal(want) {
			t.Fatalf("got  %s\nwant %s", show(g.Block), show(want))
		}
	}
}

func TestEllipsesTouchTheirBoxAndAreSymmetric(t *testing.T) {
	for size := range 20 * 20 {
		g := grid.New(grid.NewBlock(1+size%20, 1+size/20, 0), new(history.History).NewTrack())
		g.Ellipse(g.Bounds(), false, grid.Color(1))
		if !g.Equal(g.Turned(grid.FlipX)) || !g.Equal(g.Turned(grid.FlipY)) || g.At(image.Pt(g.W/2, 0))&g.At(image.Pt(0, g.H/2)) == 0 {
			t.Errorf("%s", show(g.Block))
		}
	}
}

func TestLasso(t *testing.T) {
	for want, path := range map[string][]image.Point{
		"#.... ##... ###.. ####. #####": {{0, 0}, {4, 4}, {0, 4}},
		"#...# ##.## ##### ##.## #...#": {{0, 0}, {4, 4}, {4, 0}, {0, 4}},
		"###.. ###.. ###.. ..... .....": {{-9, -9}, {2, -9}, {2, 2}, {-9, 2}},
		"##### ##### ##### ##### #####": {{-1, -1}, {5, -1}, {5, 5}, {-1, 5}, {-1, -1}, {5, -1}, {5, 5}, {-1, 5}}, // twice around
		"..... ..... ..... ..... .....": {{7, 7}, {9, 7}, {9, 9}},
	} {
		g, s := grid.New(grid.NewBlock(5, 5, 0), new(history.History).NewTrack()), grid.Selection{Empty: func() uint32 { return 1 }}
		s.Lasso(path, g.Bounds())
		s.Delete(g)
		if show(g.Block) != want {
			t.Errorf("got  %s\nwant %s", show(g.Block), want)
		}
	}
}

func TestMirroredToolsAreSymmetric(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		g := grid.New(grid.NewBlock(1+random.IntN(12), 1+random.IntN(12), 0), new(history.History).NewTrack())
		ink := grid.Color(1)
		ink.Mirror = grid.Mirror{X: true, Y: true, Area: g.Bounds()}
		point := func() image.Point { return image.Pt(random.IntN(16)-2, random.IntN(16)-2) }
		g.Line(point(), point(), 1+random.IntN(4), ink)
		g.Ellipse(grid.Span(point(), point()), false, ink)
		if !g.Equal(g.Turned(grid.FlipX)) || !g.Equal(g.Turned(grid.FlipY)) {
			t.Fatal(show(g.Block))
		}
	}
}
