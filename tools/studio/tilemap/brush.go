package tilemap

import (
	"image"
	"slices"

	"vole/tools/studio/grid"
)

// Brush paints one terrain.
type Brush struct {
	color   uint8
	corners bool
	used    []int // places of Marks
	marks   map[uint32]Marks
	tiles   []uint32 // the keys of marks, in order
	lone    uint32   // the tile for a cell without neighbours, or 0
	chance  map[uint32]float64
	best    map[wish][]uint32
}

// A wish is what a cell's tile should be like.
type wish struct {
	marks  Marks
	inside bool
}

// Brush returns the terrain's brush, for a map in which its tileset starts at the global id first.
func (t Terrain) Brush(first uint32) *Brush {
	b := &Brush{
		color: t.Color, corners: t.Set.Get("type") == CornerSet,
		marks: map[uint32]Marks{}, chance: map[uint32]float64{}, best: map[wish][]uint32{},
	}
	for place := range Directions {
		if t.Uses(place) {
			b.used = append(b.used, place)
		}
	}
	for tile, marks := range t.Marks() {
		b.marks[first+uint32(tile)] = marks
	}
	if tile := int(t.Node.Float("tile", -1)); tile >= 0 && !b.corners && b.marks[first+uint32(tile)] == (Marks{}) {
		b.lone = first + uint32(tile)
		b.marks[b.lone] = Marks{}
	}
	for tile := range b.marks {
		b.tiles, b.chance[tile] = append(b.tiles, tile), 1
	}
	slices.Sort(b.tiles)
	for _, n := range t.tileset.Elements("tile") {
		b.chance[first+uint32(n.Int("id"))] = max(1e-9, n.Float("probability", 1))
	}
	return b
}

// holds reports whether a cell is part of the terrain.
func (b *Brush) holds(cell uint32) bool {
	marks := b.marks[cell&TileBits]
	return slices.Contains(marks[:], b.color) || b.lone != 0 && cell&TileBits == b.lone
}

// marksOf returns the marks of a cell's tile, as the cell's flips show them.
func (b *Brush) marksOf(cell uint32) Marks {
	own := b.marks[cell&TileBits]
	if cell&^TileBits == 0 {
		return own
	}
	var flipped Marks
	for place, way := range Directions {
		if cell&FlipDiagonal != 0 {
			way.X, way.Y = way.Y, way.X
		}
		if cell&FlipX != 0 {
			way.X = -way.X
		}
		if cell&FlipY != 0 {
			way.Y = -way.Y
		}
		flipped[slices.Index(Directions[:], way)] = own[place]
	}
	return flipped
}

// Paint adds the cells of r to the terrain or, with erase, takes them out, and mends the cells around them.
func (b *Brush) Paint(g *grid.Grid, r image.Rectangle, erase bool) {
	r = r.Intersect(g.Bounds())
	if r.Empty() || len(b.tiles) == 0 {
		return
	}
	around := r.Inset(-1).Intersect(g.Bounds())
	cells := g.Crop(around, 0)
	var last struct { // spares the inside of a large box from working out the same thing for every cell
		cell uint32
		best []uint32
	}
	for p := range grid.Points(around) {
		cell := &cells.Row(p.Y - around.Min.Y)[p.X-around.Min.X]
		deep := p.In(r.Inset(1)) && r.Dx() > 2 && r.Dy() > 2
		best := last.best
		if !deep || best == nil || *cell != last.cell {
			w, changes := b.wish(g, p, r, erase)
			// The brush paints no flipped tiles, but leaves one that already fits.
			if !changes || *cell&^TileBits != 0 && w == (wish{b.marksOf(*cell), b.holds(*cell)}) && w.inside {
				continue
			}
			best = b.choose(w)
			if deep {
				last.cell, last.best = *cell, best
			}
		}
		*cell = b.pick(best, p, *cell)
	}
	g.Paste(cells, around.Min, nil)
}

// wish works out what the cell at p should become when r is painted.
func (b *Brush) wish(g *grid.Grid, p image.Point, r image.Rectangle, erase bool) (w wish, changes bool) {
	before := b.marksOf(g.At(p))
	w.marks = before
	set := func(place int, on bool) {
		if on {
			w.marks[place] = b.color
		} else if w.marks[place] == b.color {
			w.marks[place] = 0
		}
	}
	if b.corners {
		for _, place := range b.used {
			// In half cells, a corner is 1 away from its cell's centre.
			if p.Mul(2).Add(Directions[place]).In(image.Rectangle{Min: r.Min.Mul(2).Sub(image.Pt(1, 1)), Max: r.Max.Mul(2)}) {
				set(place, !erase)
			}
		}
		w.inside = slices.Contains(w.marks[:], b.color)
		return w, w.marks != before
	}
	// Beyond the map the terrain goes on, so ground that reaches a side has no border there.
	inside := func(q image.Point) bool {
		if q.In(r) {
			return !erase
		}
		return !q.In(g.Bounds()) || b.holds(g.At(q))
	}
	w.inside = inside(p)
	for _, place := range b.used {
		way := Directions[place]
		set(place, w.inside && inside(p.Add(way)) && inside(p.Add(image.Pt(way.X, 0))) && inside(p.Add(image.Pt(0, way.Y))))
	}
	return w, w.inside || b.holds(g.At(p))
}

// pick returns one of some equally good tiles, by their chances and the cell's
// position. One that is there already stays.
func (b *Brush) pick(best []uint32, p image.Point, cell uint32) uint32 {
	if len(best) == 1 {
		return best[0]
	}
	if slices.Contains(best, cell) {
		return cell
	}
	total := 0.0
	for _, tile := range best {
		total += b.chance[tile]
	}
	hash := (uint32(p.X)*0x9E3779B1 ^ uint32(p.Y)*0x85EBCA6B) * 0xC2B2AE35
	left := total * float64((hash^hash>>15)&0xFFFF) / 0x10000
	for _, tile := range best {
		left -= b.chance[tile]
		if left < 0 {
			return tile
		}
	}
	return best[0]
}

// choose returns the tiles that come nearest to a wish. Tile 0 is the empty cell.
func (b *Brush) choose(w wish) []uint32 {
	if best, known := b.best[w]; known {
		return best
	}
	best, least := []uint32{0}, 1<<30
	emptied := !w.inside && w.marks == (Marks{}) && !b.hasGround()
	for _, tile := range b.tiles {
		if b.holds(tile) != w.inside || emptied {
			continue
		}
		cost := 0
		for _, place := range b.used {
			// An edge shows more than a corner, and the top edge, which is walked on, most of all.
			switch has, wants := b.marks[tile][place], w.marks[place]; {
			case (has == b.color) != (wants == b.color):
				cost += [...]int{130, 20, 100, 20, 100, 20, 100, 20}[place]
			case has != wants:
				cost++
			}
		}
		if cost < least {
			best, least = nil, cost
		}
		if cost == least {
			best = append(best, tile)
		}
	}
	b.best[w] = best
	return best
}

// hasGround reports whether the terrain always borders on another, never on an empty cell.
func (b *Brush) hasGround() bool {
	for _, tile := range b.tiles {
		if b.holds(tile) && slices.ContainsFunc(b.used, func(place int) bool { return b.marks[tile][place] == 0 }) {
			return false
		}
	}
	return true
}
