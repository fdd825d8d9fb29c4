package gfx

// Hit says which sides of a box were stopped by tiles.
type Hit struct {
	Left, Right, Up, Down bool
	Flags                 Flags // of the tiles that stopped it
}

// A move follows its diagonal in steps of about moveStep pixels, but in at most maxMoveSteps.
const (
	moveStep     = MinTileSide
	maxMoveSteps = 1024
)

// Move moves a box by dx, dy through a map whose corner is at 0, 0, and returns
// where it ends. Tiles with any of the solid flags stop it at any speed; stopped
// on one axis, it slides along the other. Every layer without lag counts, hidden
// or not. Outside the map nothing is solid.
//
// A tile that the box already overlaps doesn't stop it. So for platforms that can
// be jumped through, move sideways first, and add their flag only when falling.
func (s *Canvas) Move(m Map, box Box, dx, dy int, solid Flags) (Box, Hit) {
	var hit Hit
	dx, dy = clamp(dx, -far-near(box.X), far-near(box.X)), clamp(dy, -far-near(box.Y), far-near(box.Y))
	steps := 1
	if dx != 0 && dy != 0 {
		steps = min((max(abs(dx), abs(dy))+moveStep-1)/moveStep, maxMoveSteps)
	}
	for i := range steps {
		if step := dx*(i+1)/steps - dx*i/steps; step != 0 && !hit.Left && !hit.Right {
			moved, flags := s.sweep(m, box.rect(), step, 0, solid)
			box.X += moved
			hit.Left, hit.Right, hit.Flags = moved > step, moved < step, hit.Flags|flags
		}
		if step := dy*(i+1)/steps - dy*i/steps; step != 0 && !hit.Up && !hit.Down {
			moved, flags := s.sweep(m, box.rect(), 0, step, solid)
			box.Y += moved
			hit.Up, hit.Down, hit.Flags = moved > step, moved < step, hit.Flags|flags
		}
	}
	return box, hit
}

// FlagsIn returns the flags of all tiles that a box overlaps, in the layers that Move meets.
func (s *Canvas) FlagsIn(m Map, box Box) Flags {
	var all Flags
	s.eachTileIn(m, box.rect(), false, ^Flags(0), func(_ rect, flags Flags) { all |= flags })
	return all
}

// sweep moves a box along one axis. It returns how far the box gets, and the
// flags of the tiles that stop it.
func (s *Canvas) sweep(m Map, box rect, dx, dy int, solid Flags) (moved int, stoppers Flags) {
	distance := abs(dx + dy)
	moved = distance
	if !box.empty() {
		// Only a tile in the strip that the box moves into can stop it.
		ahead := box
		switch {
		case dx > 0:
			ahead.left, ahead.right = box.right, box.right+dx
		case dx < 0:
			ahead.left, ahead.right = box.left+dx, box.left
		case dy > 0:
			ahead.top, ahead.bottom = box.bottom, box.bottom+dy
		default:
			ahead.top, ahead.bottom = box.top+dy, box.top
		}
		s.eachTileIn(m, ahead, dx+dy < 0, solid, func(tile rect, flags Flags) {
			gap := max(tile.left-box.right, box.left-tile.right, tile.top-box.bottom, box.top-tile.bottom)
			if gap >= 0 && gap < moved {
				moved, stoppers = gap, 0
			}
			if gap == moved {
				stoppers |= flags
			}
		})
	}
	if dx+dy < 0 {
		return -moved, stoppers
	}
	return moved, stoppers
}

// eachTileIn visits the hit boxes that overlap an area and have one of the wanted
// flags. Of a layer that wraps many times in the area it visits the first few
// repeats, or with fromEnd the last.
func (s *Canvas) eachTileIn(m Map, area rect, fromEnd bool, wanted Flags, visit func(rect, Flags)) {
	for i := range m.Len() {
		e := s.layerOf(m.Layer(i))
		if !e.usable() || e.lagX|e.lagY != 0 || area.empty() {
			continue
		}
		if e.layout != Orthogonal {
			s.eachSlantedTileIn(e, area, wanted, visit)
			continue
		}
		w, h := int(e.tileWidth), int(e.tileHeight)
		cells := e.cellsNear(area.moved(-int(e.offsetX), -int(e.offsetY)))
		columns, rows := int(e.columns)+2*(int(e.reach.left)+int(e.reach.right))/w+4, int(e.rows)+2*(int(e.reach.top)+int(e.reach.bottom))/h+4
		if fromEnd {
			cells.left, cells.top = max(cells.left, cells.right-columns), max(cells.top, cells.bottom-rows)
		} else {
			cells.right, cells.bottom = min(cells.right, cells.left+columns), min(cells.bottom, cells.top+rows)
		}
		for row := cells.top; row < cells.bottom; row++ {
			for column := cells.left; column < cells.right; {
				for _, t := range s.cellRun(e, row, column, cells.right) {
					if entry := &s.chip.tiles[t.Unflipped()]; entry.flags&wanted != 0 {
						box := entry.hitBox(t, w, h).Moved(int(e.offsetX)+column*w, int(e.offsetY)+row*h).rect()
						if !box.intersect(area).empty() {
							visit(box, entry.flags)
						}
					}
					column++
				}
			}
		}
	}
}

// eachSlantedTileIn is eachTileIn for a layer of diamonds or hexagons. It visits a whole cell row by row.
func (s *Canvas) eachSlantedTileIn(e *layerEntry, area rect, wanted Flags, visit func(rect, Flags)) {
	cells, x, y := e.lattice(), int(e.offsetX), int(e.offsetY)
	cells.each(cells.all(), e.reachInto(area.moved(-x, -y)), func(column, row int, box Box) bool {
		t := s.cellRun(e, row, column, column+1)[0]
		entry := &s.chip.tiles[t.Unflipped()]
		meet := func(part rect) {
			if !part.intersect(area).empty() {
				visit(part, entry.flags)
			}
		}
		box = box.Moved(x, y)
		switch {
		case entry.flags&wanted == 0:
		case entry.boxW > 0 && entry.boxH > 0:
			meet(entry.hitBox(t, box.W, box.H).Moved(box.X, box.Y).rect())
		default:
			for line := max(box.Y, area.top); line < min(box.Y+box.H, area.bottom); line++ {
				meet(cells.span(box, line))
			}
		}
		return true
	})
}
