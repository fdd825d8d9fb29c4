package gfx

import (
	"unsafe"

	"vole/machine/rom"
)

// The size of the screen in pixels.
const Width, Height = 320, 240

// ChipSize is the size of a Chip in bytes.
const ChipSize = 4 << 20

// What the chip's RAM holds, for the things that a game makes or changes.
const (
	SpriteRAMSide = 1024      // sprite RAM is a square of this many pixels a side
	MapRAMCells   = 512 << 10 // cells, over all layers
	MaxTiles      = 1<<13 - 1
	MaxLayers     = 1024 // over all maps
	MaxFrames     = 8192 // over all animations
	MaxTables     = 255
	MaxBlends     = 4
	MaxFonts      = 63
	MaxGlyphs     = 12288     // over all fonts
	GlyphRAMBytes = 256 << 10 // a glyph takes its width times an eighth of its height, rounded up
	MaxPoints     = 4096      // of one path or polygon
	MaxPushes     = 64        // nested
)

// A Chip is the graphics hardware: flat data, so a copy of it is a snapshot.
// Draw on it through a [Canvas]. docs/graphics.md has its memory map.
type Chip struct {
	Screen  [Width * Height]Color
	Palette Palette
	_       [256]byte

	registers
	_     [4096 - unsafe.Sizeof(registers{})]byte
	stack [MaxPushes]state
	_     [12288 - MaxPushes*unsafe.Sizeof(state{})]byte
	fonts [MaxFonts + 1]fontEntry
	_     [1024]byte
	// rowCrowding is the side of sprite RAM less the longest free run of each row.
	rowCrowding [SpriteRAMSide]uint16
	pages       [mapPages]pageState
	_           [16384]byte

	queue [queueSlots + maxOperandSlots]command
	_     [102<<10 - (queueSlots+maxOperandSlots)*slotSize]byte

	// The pictures of the ROM that have been drawn on, and where their copies are: see spriterom.go.
	movedBands [romBands / 64]uint64
	moved      [maxMoved]Sprite
	movedTo    [maxMoved]uint32

	// SpriteRAM is the pixels of all sprites, row by row.
	SpriteRAM [SpriteRAMSide * SpriteRAMSide]Color
	cells     [MapRAMCells]Tile
	undo      [undoPages][pageCells]Tile
	taken     [SpriteRAMSide]spriteRow
	tiles     [MaxTiles + 1]tileEntry
	layers    [MaxLayers]layerEntry
	frames    [MaxFrames]frameEntry
	tables    [MaxTables + 1][256]Color
	blends    [MaxBlends][256][256]Color
	glyphs    [MaxGlyphs]glyphEntry
	glyphRAM  [GlyphRAMBytes]byte
	// shadows finds the pages of map RAM that stand in for pages of the ROM: see maprom.go.
	shadows [shadowSlots]shadow
	_       [64 << 10]byte
}

// This fails to compile unless a Chip has exactly ChipSize bytes.
var _ [ChipSize]byte = [unsafe.Sizeof(Chip{})]byte{}

type registers struct {
	tick   int64
	queued uint32 // slots of the queue in use
	depth  uint32 // pushes not yet popped
	state  state
	_      [256 - 16 - unsafe.Sizeof(state{})]byte

	tileCount, frameCount, tableCount, blendCount uint32
	fontCount, glyphCount, glyphBytes             uint32
	version                                       uint32 // the format of the cart that powered the chip on; 0 for format 1
	undoTaken                                     [undoPages / 64]uint64

	movedCount, shadowCount uint32

	rowPalettePage   uint16 // where in map RAM the rows' palettes start: see raster.go
	rowPalettesTaken uint8  // 1 once they have room there
	rowsColored      uint8  // 1 if the screen shows through them in this tick
	_                uint32
}

// memory is all that a chip reads: its RAM, and the cartridge's ROM.
//
// Frames, layers and fonts are numbered through the ROM first, and then through
// RAM. A sprite says by itself which of the two it is in.
type memory struct {
	chip *Chip
	rom  *rom.ROM
}

// chipVersion is what PowerOn writes to the version register.
const chipVersion = 2

// formatOne reports whether the chip belongs to a .cart of format 1, which must
// draw the pixels that it always did.
func (c *Chip) formatOne() bool { return c.version == 0 }

// A Gauge says how much of one of the chip's stores is in use.
type Gauge struct{ Used, Capacity int }

// Usage says how full the chip's RAM is. Assets take room there only where the game changes them.
type Usage struct {
	SpritePixels, MapCells, Tiles, Layers, Frames, Tables, Blends, Fonts, Glyphs, GlyphBytes Gauge
}

// Usage returns how full the chip is.
func (s *Canvas) Usage() Usage {
	c := s.chip
	cells, layers := c.mapUsage()
	return Usage{
		SpritePixels: Gauge{c.spritePixelsTaken(), len(c.SpriteRAM)},
		MapCells:     Gauge{cells, MapRAMCells},
		Tiles:        Gauge{int(c.tileCount), MaxTiles},
		Layers:       Gauge{layers, MaxLayers},
		Frames:       Gauge{int(c.frameCount), MaxFrames},
		Tables:       Gauge{int(c.tableCount), MaxTables},
		Blends:       Gauge{int(c.blendCount), MaxBlends},
		Fonts:        Gauge{int(c.fontCount), MaxFonts},
		Glyphs:       Gauge{int(c.glyphCount), MaxGlyphs},
		GlyphBytes:   Gauge{int(c.glyphBytes), GlyphRAMBytes},
	}
}

// asBytes views colours as the bytes that the kernels work on.
func asBytes(pix []Color) []byte {
	return unsafe.Slice((*byte)(unsafe.SliceData(pix)), len(pix))
}
