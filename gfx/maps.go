package gfx

import (
	"strings"

	"vole/machine/rom"
)

// A Map is a stack of layers, the first at the back. The zero Map has none.
type Map uint32

// A Map holds its first Layer, and above that their number.
const mapCountShift = 16

// A Layer is a grid of tiles. The zero Layer is empty.
type Layer uint16

// The limits of a layer.
const (
	MinTileSide  = 4
	MaxTileSide  = 128
	MaxLayerName = 80 // bytes
)

// A LayerSpec describes a layer.
type LayerSpec struct {
	Name                  string
	Columns, Rows         int
	TileWidth, TileHeight int
	Layout                Layout
	// HexSide is the length of a hexagon's upright sides or, where columns are shifted, of its level ones.
	HexSide int
	// Tiles holds the cells row by row, or is nil for an empty layer.
	Tiles []Tile
	LayerOptions
}

// LayerOptions are what can change about a layer, besides its tiles.
type LayerOptions struct {
	// Hidden keeps the layer out of Map and Floor. It still collides.
	Hidden bool
	// WrapX and WrapY repeat an Orthogonal layer without end.
	WrapX, WrapY bool
	// OffsetX and OffsetY shift the layer from the map's corner, in pixels.
	OffsetX, OffsetY int
	// LagX and LagY are parallax: the share of the scrolling that the layer
	// doesn't follow. At 0 it moves with the map, at 0.5 half as fast, and at 1 not
	// at all; below 0 it is a foreground. That is 1 less Tiled's parallax factor.
	// Only layers without lag collide.
	LagX, LagY float64
}

type layerEntry struct {
	start                 uint32 // the index of its first cell
	columns, rows         uint32
	tileWidth, tileHeight uint8 // 0 in a free entry
	flags                 uint8
	nameLength            uint8
	offsetX, offsetY      int32
	lagX, lagY            int32 // in units of one
	// reach is how far any of its tiles sticks out of its cell.
	reach   struct{ left, top, right, bottom uint16 }
	inROM   uint8 // 1 if start counts the ROM's cells, and not those of map RAM
	layout  Layout
	hexSide uint8
	_       [5]byte
	name    [MaxLayerName]byte
}

// The bits of layerEntry.flags.
const (
	layerHidden = 1 << iota
	layerWrapX
	layerWrapY
)

// Len returns the number of layers.
func (m Map) Len() int { return int(m >> mapCountShift) }

// Layer returns layer i, counting from 0 at the back, or the zero Layer if there is none.
func (m Map) Layer(i int) Layer {
	if uint(i) >= uint(m.Len()) {
		return 0
	}
	return Layer(m) + Layer(i)
}

// Map draws every visible layer, with the map's corner at x, y.
func (s *Canvas) Map(m Map, x, y int) {
	for i := range m.Len() {
		if s.layerOf(m.Layer(i)).flags&layerHidden == 0 {
			s.Layer(m.Layer(i), x, y)
		}
	}
}

// Layer draws one layer as Map would, also a hidden one.
func (s *Canvas) Layer(l Layer, x, y int) {
	s.send(heading(opLayer, 0, int(l)), x, y)
	s.readsCells = true
}

// FindLayer returns a map's first layer of that name or, failing that, of that
// name in another letter case. With neither it returns the zero Layer.
func (s *Canvas) FindLayer(m Map, name string) Layer {
	var alike Layer
	for i := range m.Len() {
		e := s.layerOf(m.Layer(i))
		switch own := e.name[:min(e.nameLength, MaxLayerName)]; {
		case string(own) == name:
			return m.Layer(i)
		case alike == 0 && strings.EqualFold(string(own), name):
			alike = m.Layer(i)
		}
	}
	return alike
}

// MapSize returns the size in pixels of a map's largest layers. Those that lag or
// wrap count only if there are no others.
func (s *Canvas) MapSize(m Map) (w, h int) {
	for _, all := range [...]bool{false, true} {
		for i := range m.Len() {
			if e := s.layerOf(m.Layer(i)); all || e.lagX|e.lagY == 0 && e.flags&(layerWrapX|layerWrapY) == 0 {
				cells := e.lattice()
				width, height := cells.size()
				w, h = max(w, width), max(h, height)
			}
		}
		if w > 0 {
			break
		}
	}
	return w, h
}

// LayerSpec describes a layer as it is now, without its Tiles.
func (s *Canvas) LayerSpec(l Layer) LayerSpec {
	e := s.layerOf(l)
	return LayerSpec{
		Name:    string(e.name[:min(e.nameLength, MaxLayerName)]),
		Columns: int(e.columns), Rows: int(e.rows), TileWidth: int(e.tileWidth), TileHeight: int(e.tileHeight),
		Layout: e.layout, HexSide: int(e.hexSide), LayerOptions: s.LayerOptions(l),
	}
}

// LayerOptions returns a layer's visibility, wrapping, offset and parallax.
func (s *Canvas) LayerOptions(l Layer) LayerOptions {
	e := s.layerOf(l)
	return LayerOptions{
		Hidden: e.flags&layerHidden != 0, WrapX: e.flags&layerWrapX != 0, WrapY: e.flags&layerWrapY != 0,
		OffsetX: int(e.offsetX), OffsetY: int(e.offsetY), LagX: float64(e.lagX) / one, LagY: float64(e.lagY) / one,
	}
}

// SetLayerOptions sets a layer's visibility, wrapping, offset and parallax.
func (s *Canvas) SetLayerOptions(l Layer, o LayerOptions) {
	s.Flush()
	if e := *s.layerOf(l); e.usable() {
		e.setOptions(o)
		s.setLayer(l, &e)
	}
}

func (e *layerEntry) setOptions(o LayerOptions) {
	e.flags = flag(o.Hidden) * layerHidden
	if e.layout == Orthogonal {
		e.flags |= flag(o.WrapX)*layerWrapX | flag(o.WrapY)*layerWrapY
	}
	e.offsetX, e.offsetY = int32(clamp(o.OffsetX, -1<<30, 1<<30)), int32(clamp(o.OffsetY, -1<<30, 1<<30))
	e.lagX, e.lagY = int32(toFixed(o.LagX, one, maxFactor)), int32(toFixed(o.LagY, one, maxFactor))
}

// Tile returns what a cell holds. Outside the layer that is 0, unless it wraps.
func (s *Canvas) Tile(l Layer, column, row int) Tile {
	e := s.layerOf(l)
	if index, ok := e.cell(column, row); ok {
		return s.cellsFrom(e, index)[0]
	}
	return 0
}

// SetTile sets what a cell holds. Outside the layer it does nothing, unless it wraps.
//
// In a map among the assets, each run of 64 cells that changes takes that much of
// map RAM, until RestoreMap. SetTile panics with an [*Error] if there is no room.
func (s *Canvas) SetTile(l Layer, column, row int, t Tile) {
	e := s.layerOf(l)
	index, ok := e.cell(column, row)
	if !ok || s.cellsFrom(e, index)[0] == t {
		return
	}
	if s.readsCells {
		s.Flush()
	}
	c := s.chip
	if entry := &c.tiles[t.Unflipped()]; t != 0 && !e.isFilledBy(entry, t) {
		widened := *e
		widened.makeRoomFor(entry, t)
		s.setLayer(l, &widened)
	}
	if e.inROM != 0 {
		s.writableROMPage(index / pageCells)[index%pageCells] = t
		return
	}
	c.remember(index / pageCells)
	c.cells[index] = t
}

func (m *memory) romLayers() int { return rom.Count[layerEntry](m.rom.Section(rom.Layers)) }

// ramLayer returns the entry of a layer that the game has made, or nil.
func (m *memory) ramLayer(l Layer) *layerEntry {
	if i := int(l) - 1 - m.romLayers(); uint(i) < MaxLayers {
		return &m.chip.layers[i]
	}
	return nil
}

// layerOf returns a layer's entry, to read until the next is asked for. That of
// a layer that doesn't exist isn't usable.
func (m *memory) layerOf(l Layer) *layerEntry {
	if e := m.ramLayer(l); e != nil {
		return e
	}
	return m.romLayer(l)
}

// setLayer changes the entry of a layer that exists.
func (m *memory) setLayer(l Layer, to *layerEntry) {
	if e := m.ramLayer(l); e != nil {
		*e = *to
	} else if *m.romLayer(l) != *to {
		*m.writableROMLayer(l) = *to
	}
}

// cellsFrom returns one or more cells of a usable layer, from an index on. They
// may go on past the layer's end, and are to read until the next are asked for.
func (m *memory) cellsFrom(e *layerEntry, index int) []Tile {
	if e.inROM == 0 {
		return m.chip.cells[index:]
	}
	return m.romCells(index)
}

// cellRun returns one or more cells of a row of a usable layer, from a column on but short of another. It wraps both.
func (m *memory) cellRun(e *layerEntry, row, column, limit int) []Tile {
	first := wrap(column, int(e.columns))
	cells := m.cellsFrom(e, int(e.start)+wrap(row, int(e.rows))*int(e.columns)+first)
	return cells[:min(len(cells), int(e.columns)-first, limit-column)]
}

// usable reports whether the layer has cells, all of them within the bounds of its memory.
func (e *layerEntry) usable() bool {
	limit := MapRAMCells
	if e.inROM != 0 {
		limit = maxROMCells
	}
	return e.tileWidth >= MinTileSide && e.tileHeight >= MinTileSide &&
		e.columns-1 < MapRAMCells && e.rows-1 < MapRAMCells && int(e.start)+int(e.columns)*int(e.rows) <= limit
}

// cell returns a cell's index in the layer's memory, if the layer has that cell.
func (e *layerEntry) cell(column, row int) (index int, ok bool) {
	if !e.usable() {
		return 0, false
	}
	if e.flags&layerWrapX != 0 {
		column = wrap(column, int(e.columns))
	}
	if e.flags&layerWrapY != 0 {
		row = wrap(row, int(e.rows))
	}
	return int(e.start) + row*int(e.columns) + column, uint(column) < uint(e.columns) && uint(row) < uint(e.rows)
}

// isFilledBy reports whether a tile just fills its cell, as most do.
func (e *layerEntry) isFilledBy(entry *tileEntry, t Tile) bool {
	return entry.sprite.Width() == int(e.tileWidth) && entry.sprite.Height() == int(e.tileHeight) &&
		entry.offsetX|entry.offsetY|entry.boxW == 0 && t&FlipDiagonal == 0 && e.layout == Orthogonal
}

// makeRoomFor widens the layer's reach to take in a tile.
func (e *layerEntry) makeRoomFor(entry *tileEntry, t Tile) {
	cells := e.lattice()
	w, h := cells.w, cells.h
	for _, box := range [...]Box{entry.pictureBox(t, entry.sprite.Width(), entry.sprite.Height(), h), entry.hitBox(t, w, h)} {
		e.reach.left = uint16(max(int(e.reach.left), -box.X))
		e.reach.top = uint16(max(int(e.reach.top), -box.Y))
		e.reach.right = uint16(max(int(e.reach.right), box.X+box.W-w))
		e.reach.bottom = uint16(max(int(e.reach.bottom), box.Y+box.H-h))
	}
}

// reachInto returns where a cell's box may lie for its tile to touch an area.
func (e *layerEntry) reachInto(area rect) rect {
	return rect{area.left - int(e.reach.right), area.top - int(e.reach.bottom), area.right + int(e.reach.left), area.bottom + int(e.reach.top)}
}

// cellsNear returns the cells of an Orthogonal layer whose tiles may touch an area, which is in
// pixels from the layer's corner. Where the layer wraps they may lie outside it.
func (e *layerEntry) cellsNear(area rect) rect {
	w, h := int(e.tileWidth), int(e.tileHeight)
	area = e.reachInto(area)
	cells := rect{floorDiv(area.left, w), floorDiv(area.top, h), floorDiv(area.right-1, w) + 1, floorDiv(area.bottom-1, h) + 1}
	if e.flags&layerWrapX == 0 {
		cells.left, cells.right = max(cells.left, 0), min(cells.right, int(e.columns))
	}
	if e.flags&layerWrapY == 0 {
		cells.top, cells.bottom = max(cells.top, 0), min(cells.bottom, int(e.rows))
	}
	return cells
}
