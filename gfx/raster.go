package gfx

import "unsafe"

// The rows' palettes are too large to have a place of their own in the chip. They
// take a run of map RAM when a game first asks for one.
const rowPalettePages = int(Height * unsafe.Sizeof(Palette{}) / unsafe.Sizeof([pageCells]Tile{}))

// rowPalettes returns the palette of each row of the screen, or nil if the rows have none in this tick.
func (c *Chip) rowPalettes() *[Height]Palette {
	if c.rowsColored == 0 || c.formatOne() || int(c.rowPalettePage)+rowPalettePages > mapPages {
		return nil
	}
	return (*[Height]Palette)(unsafe.Pointer(c.page(int(c.rowPalettePage))))
}

// Palettes returns what the screen shows through, in the chip's own memory: one
// palette, or one for each row. The queue must be empty.
func (c *hostChip) Palettes() []Palette {
	if rows := c.rowPalettes(); rows != nil {
		return rows[:]
	}
	return unsafe.Slice(&c.Palette, 1)
}

// colorRows gives each row a copy of the palette, unless that has been done in this tick.
func (s *Canvas) colorRows() {
	c := s.chip
	if c.rowsColored != 0 {
		return
	}
	if c.rowPalettesTaken == 0 {
		first, fits := firstFit(mapPages, rowPalettePages, func(i int) bool { return c.pages[i] == pageFree })
		if !fits {
			panic(full("the rows' palettes take # cells of map RAM, and it has no room for them", rowPalettePages*pageCells))
		}
		for i := range rowPalettePages {
			c.pages[first+i] = pageIntact
		}
		c.rowPalettePage, c.rowPalettesTaken = uint16(first), 1
	}
	c.rowsColored = 1
	s.sendPalette(0, Height, &c.Palette)
}

func (s *Canvas) sendPalette(y, h int, p *Palette) {
	cmd := s.begin(heading(opRowPalette, 0, 0), y, h, unsafe.Sizeof(*p))
	*operands[Palette](cmd) = *p
	s.finish(cmd)
}

func (c RGB) packed() int { return int(c.R) | int(c.G)<<8 | int(c.B)<<16 }

// UseRowPalette gives h rows of the screen, from y down, a palette of their own.
//
// It, TintRows and SetRowColor change how the rows look in this tick, whatever is
// drawn there before or after. Each tick starts with the one palette in every row,
// and the calls build on each other in order. SetPalette and UsePalette reach all
// rows, so call them first. Camera and clip don't matter.
//
// The first of these calls in a run takes 92,160 cells of map RAM, and panics with an [*Error] if there is no room.
func (s *Canvas) UseRowPalette(y, h int, p Palette) {
	s.colorRows()
	s.sendPalette(y, h, &p)
}

// TintRows moves every colour of h rows of the screen, from y down, an amount from
// 0 to 1 toward one colour: for water, haze or dusk. See [Canvas.UseRowPalette].
func (s *Canvas) TintRows(y, h int, toward RGB, amount float64) {
	s.colorRows()
	share := min((toShare(amount)+2)/4, 256)
	if share > 0 {
		s.send(heading(opRowTint, Color(share-1), toward.packed()), y, h)
	}
}

// SetRowColor sets the look of c in row y of the screen: for a sky of more shades
// than the palette has. See [Canvas.UseRowPalette].
func (s *Canvas) SetRowColor(y int, c Color, look RGB) {
	s.colorRows()
	s.send(heading(opRowColor, c, look.packed()), y, 1)
}

// Edges says what fills the gap that a scrolled row or column leaves.
type Edges uint8

// The kinds of Edges.
const (
	WrapEdges    Edges = iota // what leaves at the other end
	StretchEdges              // the pixel that was at the edge
)

// ScrollRows moves what has been drawn in h rows of the screen, from y down: each
// to the right by what distance returns for its y. It keeps inside the clip, and
// leaves camera, transform and blend aside. What is drawn later doesn't move.
//
//	s.ScrollRows(180, 60, gfx.StretchEdges, func(y int) int { return kit.Wave(y+tick, 24, 2) })
func (s *Canvas) ScrollRows(y, h int, edges Edges, distance func(y int) int) {
	s.scroll(heading(opScrollRows, 0, int(edges)), max(y, 0), min(end(y, max(h, 0)), max(s.screen.h, SpriteRAMSide)), distance)
}

// ScrollColumns is ScrollRows for w columns from x on, which move down.
func (s *Canvas) ScrollColumns(x, w int, edges Edges, distance func(x int) int) {
	s.scroll(heading(opScrollColumns, 0, int(edges)), max(x, 0), min(end(x, max(w, 0)), max(s.screen.w, SpriteRAMSide)), distance)
}

// scroll sends the distances in batches, each gathered first, so that distance may use the canvas.
func (s *Canvas) scroll(head uint64, from, to int, distance func(int) int) {
	var batch [Width]int32
	for ; from < to; from += len(batch) {
		distances := batch[:min(len(batch), to-from)]
		for i := range distances {
			distances[i] = int32(clamp(distance(from+i), -1<<31, 1<<31-1))
		}
		cmd := s.begin(head, from, len(distances), uintptr(4*len(distances)))
		copy(unsafe.Slice(operands[int32](cmd), len(distances)), distances)
		s.finish(cmd)
	}
}
