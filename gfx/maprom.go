package gfx

import (
	"unsafe"

	"vole/machine/rom"
)

// The ROM's maps are read where they are. When a page of their cells is first
// changed, it is copied to a page of map RAM, which shadows it from then on. A
// layer's entry is as large as a page, and is changed in the same way.
//
// Chip.shadows is a hash table of those pages, with linear probing. A key is a
// Layer, or firstCellsKey plus the number of a page of the ROM's cells.
const (
	firstCellsKey = 1 << 16
	shadowBits    = 14
	shadowSlots   = 1 << shadowBits // twice the pages of map RAM
	// maxProbes bounds a search of a table that holds garbage. A sound one never comes near it.
	maxProbes = 128

	maxROMCells = (1<<32/mapPages - firstCellsKey) * pageCells
)

// A shadow is a key times mapPages, plus the page of map RAM. A free slot is 0.
type shadow uint32

func (s shadow) key() int  { return int(s / mapPages) }
func (s shadow) page() int { return int(s % mapPages) }

// This fails to compile unless a layer's entry is as large as a page.
var _ [unsafe.Sizeof(layerEntry{})]byte = [unsafe.Sizeof([pageCells]Tile{})]byte{}

func homeSlot(key int) int { return int(uint32(key) * 0x9e3779b1 >> (32 - shadowBits)) }

// findShadow returns the slot that has a key, or else the free one that would take it, or else -1.
func (c *Chip) findShadow(key int) int {
	for probe := range maxProbes {
		slot := (homeSlot(key) + probe) & (shadowSlots - 1)
		if s := c.shadows[slot]; s == 0 || s.key() == key {
			return slot
		}
	}
	return -1
}

// shadowOf returns the page of map RAM that stands in for a key, or nil.
func (c *Chip) shadowOf(key int) *[pageCells]Tile {
	if slot := c.findShadow(key); slot >= 0 && c.shadows[slot] != 0 {
		return c.page(c.shadows[slot].page())
	}
	return nil
}

// writableShadow returns the page of map RAM that stands in for a key, making it as a copy if need be.
func (c *Chip) writableShadow(key int, original *[pageCells]Tile) *[pageCells]Tile {
	if page := c.shadowOf(key); page != nil {
		return page
	}
	// Pages are taken from the end, since NewMap needs its own in a run, and takes them from the start.
	// The search begins where it would end if there were no gaps.
	slot := c.findShadow(key)
	for skipped := int(c.shadowCount); skipped < int(c.shadowCount)+mapPages && slot >= 0; skipped++ {
		if page := mapPages - 1 - skipped%mapPages; c.pages[page] == pageFree {
			c.pages[page], c.shadows[slot], *c.page(page) = pageIntact, shadow(key*mapPages+page), *original
			c.shadowCount++
			return c.page(page)
		}
	}
	panic(full("map RAM has no room for more changes to the assets' maps: its # cells are in use; call RestoreMap on the maps that the game has left", MapRAMCells))
}

// dropShadow frees the page that stands in for a key, if there is one.
func (c *Chip) dropShadow(key int) {
	gap := c.findShadow(key)
	if gap < 0 || c.shadows[gap] == 0 {
		return
	}
	c.pages[c.shadows[gap].page()], c.shadows[gap] = pageFree, 0
	c.shadowCount--
	// Those after it may have been pushed on by it, so they are entered again.
	for probe := 1; probe < shadowSlots; probe++ {
		slot := (gap + probe) & (shadowSlots - 1)
		s := c.shadows[slot]
		if s == 0 {
			return
		}
		c.shadows[slot] = 0
		if free := c.findShadow(s.key()); free >= 0 {
			slot = free
		}
		c.shadows[slot] = s
	}
}

// romCells returns the ROM's cells as they are now, from an index to the end of its page.
func (m *memory) romCells(index int) []Tile {
	page, skip := int(uint(index)/pageCells), uint(index)%pageCells
	if m.chip.shadowCount != 0 {
		if changed := m.chip.shadowOf(firstCellsKey + page); changed != nil {
			return changed[skip:]
		}
	}
	return rom.Record[[pageCells]Tile](m.rom.Section(rom.Cells), page)[skip:]
}

func (m *memory) writableROMPage(page int) *[pageCells]Tile {
	return m.chip.writableShadow(firstCellsKey+page, rom.Record[[pageCells]Tile](m.rom.Section(rom.Cells), page))
}

// romLayer returns the entry of one of the ROM's layers as it is now.
func (m *memory) romLayer(l Layer) *layerEntry {
	if m.chip.shadowCount != 0 {
		if changed := m.chip.shadowOf(int(l)); changed != nil {
			return (*layerEntry)(unsafe.Pointer(changed))
		}
	}
	return rom.Record[layerEntry](m.rom.Section(rom.Layers), int(l)-1)
}

func (m *memory) writableROMLayer(l Layer) *layerEntry {
	return (*layerEntry)(unsafe.Pointer(m.chip.writableShadow(int(l), (*[pageCells]Tile)(unsafe.Pointer(m.romLayer(l))))))
}

// restoreROMCells undoes the changes to a layer's cells, if they are in the ROM.
func (m *memory) restoreROMCells(e *layerEntry) {
	first, last := e.pages()
	for page := first; page < last && e.inROM != 0 && m.chip.shadowCount != 0; page++ {
		m.chip.dropShadow(firstCellsKey + page)
	}
}
