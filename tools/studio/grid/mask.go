package grid

import (
	"image"
	"slices"
)

// Mask has 1 for each cell of a rectangle that is selected, and 0 for the others. One with no cells selects them all.
type Mask = Block

// Lasso selects the cells of area that a path runs through or goes around. The path's end is joined to its start.
func (s *Selection) Lasso(path []image.Point, area image.Rectangle) {
	var box image.Rectangle
	for _, p := range path {
		box = box.Union(Span(p, p))
	}
	box = box.Intersect(area)
	mask := NewBlock(box.Dx(), box.Dy(), 0)
	// A cell is inside if the path winds around it. Each crossing of a row adds a turn to the cells on its right.
	type crossing struct{ x, turn int }
	crossings := make([][]crossing, mask.H)
	for i, p := range path {
		a, b := p.Sub(box.Min), path[(i+1)%len(path)].Sub(box.Min)
		Walk(a, b, func(p image.Point) {
			if p.In(mask.Bounds()) {
				mask.Row(p.Y)[p.X] = 1
			}
		})
		turn := 1
		if a.Y > b.Y {
			a, b, turn = b, a, -1
		}
		for y := max(a.Y, 0); y < min(b.Y, mask.H); y++ {
			x := a.X + Div((y-a.Y)*(b.X-a.X), b.Y-a.Y) + 1
			crossings[y] = append(crossings[y], crossing{max(0, min(x, mask.W)), turn})
		}
	}
	for y, row := range crossings {
		slices.SortFunc(row, func(a, b crossing) int { return a.x - b.x })
		turns := 0
		for i := 1; i < len(row); i++ {
			turns += row[i-1].turn
			if turns != 0 && row[i-1].x < row[i].x {
				repeat(mask.Row(y)[row[i-1].x:row[i].x], []uint32{1}, 0)
			}
		}
	}
	used := mask.Used(0)
	s.Select(used.Add(box.Min))
	if used == mask.Bounds() && !used.Empty() {
		s.Mask = mask
	} else if !used.Empty() {
		s.Mask = mask.Crop(used, 0)
	}
}

// Confine is an [Ink.Mix] that keeps the ink to the cells of Rect that are selected.
func (s *Selection) Confine(p image.Point, values, under []uint32) {
	if len(s.Mask.Cells) == 0 {
		return
	}
	p = p.Sub(s.Rect.Min)
	for i, inside := range s.Mask.Row(p.Y)[p.X:][:len(values)] {
		if inside == 0 {
			values[i] = under[i]
		}
	}
}
