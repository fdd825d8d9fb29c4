package gfx

import "slices"

// Map RAM is handed out in pages. The first change to a page copies it to undo
// RAM, from where RestoreMap brings it back.
const (
	pageCells = 64
	mapPages  = MapRAMCells / pageCells
	undoPages = 2048
)

type pageState uint16

const (
	pageFree     pageState = iota
	pageIntact             // as NewMap made it, or standing in for a page of the ROM
	pageWasEmpty           // changed; it held no tile, so needs no copy
	pageLost               // changed when undo RAM was full
	pageSaved              // changed; this and up name the copy's page in undo RAM
)

// NewMap makes a map of layers, the first at the back. It panics with an [*Error]
// if there is no room.
func (s *Canvas) NewMap(layers ...LayerSpec) Map {
	if len(layers) == 0 {
		return 0
	}
	c := s.Chip()
	pages := 0
	for i := range layers {
		layers[i].check()
		pages += pagesFor(layers[i].Columns * layers[i].Rows)
	}
	first, layersFit := firstFit(MaxLayers, len(layers), func(i int) bool { return c.layers[i].tileWidth == 0 })
	page, cellsFit := firstFit(mapPages, pages, func(i int) bool { return c.pages[i] == pageFree })
	if !layersFit || !cellsFit {
		cellsUsed, layersUsed := c.mapUsage()
		if !layersFit {
			panic(full("no room for # more layers: # of # are in use", len(layers), layersUsed, MaxLayers))
		}
		panic(full("map RAM has no room for # more cells: # of # are in use", pages*pageCells, cellsUsed, MapRAMCells))
	}
	for i := range pages {
		c.pages[page+i] = pageIntact
	}
	clear(c.cells[page*pageCells:][:pages*pageCells])
	for i, spec := range layers {
		c.layers[first+i] = c.newLayerEntry(&spec, page*pageCells)
		copy(c.cells[page*pageCells:], spec.Tiles)
		page += pagesFor(spec.Columns * spec.Rows)
	}
	return Map(s.romLayers() + first + 1 | len(layers)<<mapCountShift)
}

// newLayerEntry describes a layer whose cells start at an index.
func (c *Chip) newLayerEntry(spec *LayerSpec, start int) layerEntry {
	e := layerEntry{
		start: uint32(start), columns: uint32(spec.Columns), rows: uint32(spec.Rows),
		tileWidth: uint8(spec.TileWidth), tileHeight: uint8(spec.TileHeight), nameLength: uint8(len(spec.Name)),
		layout: spec.Layout, hexSide: uint8(spec.lattice().side),
	}
	copy(e.name[:], spec.Name)
	e.setOptions(spec.LayerOptions)
	var seen [1 << 16 / 64]uint64
	for _, t := range spec.Tiles {
		if seen[t/64]>>(t%64)&1 == 0 {
			seen[t/64] |= 1 << (t % 64)
			e.makeRoomFor(&c.tiles[t.Unflipped()], t)
		}
	}
	return e
}

func (spec *LayerSpec) check() {
	switch {
	case min(spec.TileWidth, spec.TileHeight) < MinTileSide || max(spec.TileWidth, spec.TileHeight) > MaxTileSide:
		panic(invalid("a layer's cells can't be #×#: their sides are # to # pixels", spec.TileWidth, spec.TileHeight, MinTileSide, MaxTileSide))
	case spec.Layout > EvenColumns || spec.Layout > Isometric && spec.lattice().side != spec.HexSide:
		panic(invalid("a layer of #×# cells can't have layout # with sides of # pixels", spec.TileWidth, spec.TileHeight, int(spec.Layout), spec.HexSide))
	case spec.Columns < 0 || spec.Rows < 0:
		panic(invalid("a layer can't be #×# cells", spec.Columns, spec.Rows))
	case spec.Columns > MapRAMCells || spec.Rows > MapRAMCells:
		panic(full("a layer of #×# cells is larger than map RAM, which has #", spec.Columns, spec.Rows, MapRAMCells))
	case spec.Tiles != nil && len(spec.Tiles) != spec.Columns*spec.Rows:
		panic(invalid("a layer of #×# cells needs # tiles, and got #", spec.Columns, spec.Rows, spec.Columns*spec.Rows, len(spec.Tiles)))
	case len(spec.Name) > MaxLayerName:
		panic(invalid("a layer's name has # bytes, and the most is #; shorten it", len(spec.Name), MaxLayerName))
	}
}

// FreeMap gives a map's cells and layers back, for NewMap to use again. A map
// among the assets gives back what SetTile took, and is as it was at first.
func (s *Canvas) FreeMap(m Map) {
	c := s.Chip()
	for i := range m.Len() {
		s.restoreROMCells(s.layerOf(m.Layer(i)))
		if e := s.ramLayer(m.Layer(i)); e != nil {
			first, last := e.ramPages()
			for page := first; page < last; page++ {
				c.forget(page, pageFree)
			}
			*e = layerEntry{}
		}
	}
}

// RestoreMap undoes every SetTile on a map, which for one among the assets never
// fails. Of maps from NewMap the chip remembers 131,072 cells in all, in runs of
// 64 that had a tile and were changed; if such a map has changed by more,
// RestoreMap panics with an [*Error].
func (s *Canvas) RestoreMap(m Map) {
	c := s.Chip()
	for i := range m.Len() {
		if first, last := s.layerOf(m.Layer(i)).ramPages(); slices.Contains(c.pages[first:last], pageLost) {
			panic(full("the map can't be restored: more than # cells were changed; free it and make it anew", undoPages*pageCells))
		}
	}
	for i := range m.Len() {
		e := s.layerOf(m.Layer(i))
		s.restoreROMCells(e)
		first, last := e.ramPages()
		for page := first; page < last; page++ {
			switch cells, state := c.page(page), c.pages[page]; {
			case state == pageWasEmpty:
				clear(cells[:])
			case state >= pageSaved:
				*cells = c.undo[(state-pageSaved)%undoPages]
			}
			c.forget(page, pageIntact)
		}
	}
}

func pagesFor(cells int) int { return (cells + pageCells - 1) / pageCells }

// pages returns the half-open range of the layer's pages.
func (e *layerEntry) pages() (first, last int) {
	if !e.usable() {
		return 0, 0
	}
	return int(e.start) / pageCells, pagesFor(int(e.start + e.columns*e.rows))
}

// ramPages is pages for a layer in map RAM, and none for one in the ROM.
func (e *layerEntry) ramPages() (first, last int) {
	if e.inROM != 0 {
		return 0, 0
	}
	return e.pages()
}

func (c *Chip) page(page int) *[pageCells]Tile { return (*[pageCells]Tile)(c.cells[page*pageCells:]) }

// remember keeps what a page holds, if it is about to change for the first time.
func (c *Chip) remember(page int) {
	if c.pages[page] != pageIntact {
		return
	}
	switch spare := nextBit(c.undoTaken[:], 0, false); {
	case *c.page(page) == [pageCells]Tile{}:
		c.pages[page] = pageWasEmpty
	case spare == undoPages:
		c.pages[page] = pageLost
	default:
		setBits(c.undoTaken[:], spare, spare+1, true)
		c.undo[spare], c.pages[page] = *c.page(page), pageSaved+pageState(spare)
	}
}

// forget drops a page's copy, if it has one, and gives it a new state.
func (c *Chip) forget(page int, state pageState) {
	if c.pages[page] >= pageSaved {
		saved := int(c.pages[page]-pageSaved) % undoPages
		setBits(c.undoTaken[:], saved, saved+1, false)
	}
	c.pages[page] = state
}

// firstFit finds the first run of n free entries in a table.
func firstFit(capacity, n int, free func(i int) bool) (first int, found bool) {
	for i := 0; i < first+n; i++ {
		if i == capacity {
			return 0, false
		}
		if !free(i) {
			first = i + 1
		}
	}
	return first, true
}

func (c *Chip) mapUsage() (cells, layers int) {
	for _, state := range c.pages {
		cells += pageCells * int(flag(state != pageFree))
	}
	for i := range c.layers {
		layers += int(flag(c.layers[i].tileWidth != 0))
	}
	return cells, layers
}
