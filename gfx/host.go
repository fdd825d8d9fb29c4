package gfx

import (
	"math/bits"
	"unsafe"

	"vole/gfx/internal/kernel"
	"vole/machine/rom"
)

// This file has what the console and its tools call, and games don't. These are
// ordinary methods. Their receivers are spelt through unexported aliases, which
// keeps them out of go doc, where a game's maker would have to read past them.
type (
	hostChip   = Chip
	hostCanvas = Canvas
	hostSprite = Sprite
)

// PowerOn makes a zeroed Chip ready, and returns it.
func (c *hostChip) PowerOn() *Chip {
	c.Palette, c.version = DefaultPalette(), chipVersion
	c.BeginTick(0)
	return c
}

// BeginTick sets the clock that animations follow, and puts the drawing state and the
// rows' palettes back to their defaults. The queue must be empty.
func (c *hostChip) BeginTick(frame int) {
	c.tick = int64(frame)
	c.depth, c.rowsColored = 0, 0
	c.state = defaultState()
}

// Canvas returns a canvas that draws on c at once.
func (c *hostChip) Canvas() *Canvas {
	return newDirectCanvas(c, bitmap{c.Screen[:], Width, Height, Width})
}

// QueuedCanvas returns a canvas that writes commands into c's queue, and
// calls run to have the host empty it with RunQueue.
func (c *hostChip) QueuedCanvas(run func()) *Canvas {
	return &Canvas{memory: memory{c, rom.None()}, batch: batchSlots, screen: bitmap{c.Screen[:], Width, Height, Width}, run: run, sprite: (*Canvas).queueAnySprite}
}

// Batch makes a canvas from Chip.Canvas queue its drawing as a .cart does, which is
// faster for small sprites, and run the queue itself. Call Flush at the end of each tick.
func (s *hostCanvas) Batch() {
	host := *s
	*s = *s.chip.QueuedCanvas(func() {
		if host.rom != s.rom {
			host.ReadROM(s.rom)
		}
		host.RunQueue(nil)
	})
	s.rom = host.rom
}

// Surface returns a canvas of any size up to MaxSurfaceSide, which draws with
// c's sprites, maps, palette and state. Read it with [Canvas.Pixels]: its pixels
// are not the chip's Screen.
func (c *hostChip) Surface(w, h int) *Canvas {
	if w < 0 || h < 0 || w > MaxSurfaceSide || h > MaxSurfaceSide {
		panic(invalid("a surface can't be #×#: its sides are at most #", w, h, MaxSurfaceSide))
	}
	return newDirectCanvas(c, bitmap{make([]Color, w*h), w, h, w})
}

func newDirectCanvas(c *Chip, screen bitmap) *Canvas {
	return &Canvas{
		memory: memory{c, rom.None()}, screen: screen,
		blitter: newBlitter(c, screen), execute: (*blitter).execute, sprite: (*Canvas).drawSprite,
	}
}

// ReadROM makes s draw from a ROM, and changes nothing in the chip. It is for
// the canvas with which the host runs the queue of a .cart.
func (s *hostCanvas) ReadROM(r *rom.ROM) {
	s.rom = r
	if s.blitter != nil {
		s.blitter.readROM(r)
	}
}

// Insert makes s draw from a ROM, and loads what a game may change at any time:
// the palette and the tiles. It does nothing and returns false if the chip has
// tiles, animations, maps or fonts already, as those of the ROM need their numbers.
func (s *hostCanvas) Insert(r *rom.ROM) bool {
	c := s.Chip()
	if _, layers := c.mapUsage(); layers > 0 || c.tileCount|c.frameCount|c.fontCount != 0 {
		return false
	}
	s.ReadROM(r)
	if palette := r.Section(rom.Palette); palette.Size() > 0 {
		palette.Read(rom.Bytes(c.Palette[:]), 0)
	}
	c.tileCount = uint32(min(rom.Count[tileEntry](r.Section(rom.Tiles)), MaxTiles))
	r.Section(rom.Tiles).Read(rom.Bytes(c.tiles[1:][:c.tileCount]), 0)
	return true
}

// Chip returns the chip that s draws with, its queued drawing finished.
func (s *hostCanvas) Chip() *Chip {
	s.Flush()
	return s.chip
}

// Flush finishes all queued drawing. The canvas does so itself wherever order
// matters; call it before touching the Chip's memory directly.
func (s *hostCanvas) Flush() {
	if s.chip.queued != 0 && s.run != nil {
		s.run()
		s.chip.queued, s.readsCells = 0, false
	}
}

// RunQueue carries out what a queued canvas on the same Chip has queued, and
// empties the queue. s must be from Chip.Canvas. The Chip may hold any bytes.
// RunQueue calls stop, unless it is nil, every few milliseconds of work, and
// drops the rest of the queue when it returns true.
func (s *hostCanvas) RunQueue(stop func() bool) { s.runCommands(s.takeQueue(), stop) }

func (s *hostCanvas) takeQueue() []command {
	queue := s.chip.queue[:min(s.chip.queued, queueSlots)]
	s.chip.queued = 0
	return queue
}

// runCommands reports whether it ran them all.
func (s *hostCanvas) runCommands(queue []command, stop func() bool) (finished bool) {
	b := s.blitter
	b.stop, b.running = stop, true
	for i, work := 0, 0; i < len(queue) && b.spend(work); i++ {
		c := &queue[i]
		switch op := c.opcode(); {
		case op == opFlipped:
			s.drawSprite(Sprite(c.x), int(int32(c.y)), int(c.y>>32), kernel.Flips(c.argument()))
			work = 16 + len(b.pix)/16 // it is quicker to take each sprite for as large as the target
		case op != opSprite && op < opROMSprite:
			i += c.slots()
			if i < len(queue) {
				b.execute(c)
			}
			work = 16 + b.clipArea
		case kernel.IsTiny(c.head) && b.chip.movedCount == 0 && b.stillPlain():
			// A command has the layout of a stamp.
			stamps := unsafe.Slice((*kernel.Stamp)(unsafe.Pointer(c)), min(len(queue)-i, batchSlots))
			taken := b.window.Stamps(b.sheets[romSheet], stamps, b.windowX, b.windowY)
			i, work = i+taken-1, 64*taken
		default:
			s.drawSprite(Sprite(bits.RotateLeft64(c.head, -8)), int(c.x), int(c.y), 0)
			work = 16 + len(b.pix)/16
		}
	}
	finished = !b.stopped
	b.stop, b.stopped, b.running, b.simple = nil, false, false, false
	return finished
}
