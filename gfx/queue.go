package gfx

import (
	"unsafe"

	"vole/gfx/internal/kernel"
)

// A command is one slot of the queue. Its operands, if any, fill the slots after it.
//
// The low byte of head is the opcode. Byte 1 is a colour, bytes 2 and 3 count the
// operand slots, and bytes 4 to 7 are one small argument. But to draw a sprite
// plainly, head is the Sprite rotated left by a byte, so that its top byte is
// the opcode: opSprite for one in RAM, and opROMSprite or more for one in ROM.
type command struct {
	head uint64
	x, y int64
}

const (
	slotSize = unsafe.Sizeof(command{})
	// queueSlots has room for the largest command.
	queueSlots = MaxPoints + 1
	// batchSlots is how full the queue gets before it is run, which keeps it in the first-level cache.
	batchSlots = 512
	// maxOperandSlots pads the queue, so that fixed operands can be read after any slot.
	maxOperandSlots = 7
)

type opcode uint8

// Carts have these numbers baked in: add new ones at the end.
const (
	opSprite opcode = iota
	opSpriteWith
	opNineSlice
	opClear
	opPixel
	opLine
	opRect
	opFillRect
	opOval
	opFillOval
	opArc
	opFillArc
	opFillTriangle
	opPath
	opPolygon
	opFillPolygon
	opFloodFill
	opText
	opLayer
	opTexturedTriangle
	opFloor
	opPush
	opPop
	opReset
	opCamera
	opClip
	opTranslate
	opScale
	opRotate
	opLineWidth
	opFill
	opBlend
	opTarget
	opFlipped
	opRowPalette
	opRowTint
	opRowColor
	opScrollRows
	opScrollColumns
	opDarken
	opSwapped
)

// Opcodes end here: see command.
const opROMSprite = opcode(kernel.LeastSprite >> 56)

func (c *command) opcode() opcode { return opcode(c.head) }
func (c *command) color() Color   { return Color(c.head >> 8) }
func (c *command) slots() int     { return int(uint16(c.head >> 16)) }
func (c *command) argument() int  { return int(c.head >> 32) }

// heading returns a command's head, without the count of its operand slots.
func heading(op opcode, c Color, argument int) uint64 {
	return uint64(op) | uint64(c)<<8 | uint64(argument)<<32
}

// The operands of the commands.
type (
	sizeOperands struct{ w, h, radius int64 }
	lineOperands struct{ x, y int64 }
	arcOperands  struct {
		radius       int64
		start, sweep int32 // in units of turn
	}
	triangleOperands struct{ x1, y1, x2, y2 int64 }
	spriteOperands   struct {
		sprite         Sprite
		w, h           int64 // as drawn, in sub-pixels
		pivotX, pivotY int32 // from the sprite's centre, in its own sub-pixels
		angle          int32
		swap           Table
		silhouette     uint8
		centered       uint8
		flips          kernel.Flips
	}
	nineSliceOperands struct {
		sprite Sprite
		w, h   int64
	}
	textOperands struct {
		font          Font
		bold, outline uint8
		_             uint8
		scale         uint16
		lineHeight    int16
	}
	texturedOperands struct {
		sprite   Sprite
		vertices [3]vertexOperands
	}
	vertexOperands struct {
		x, y     int64
		u, v     int32 // in sub-pixels
		nearness int64 // 1/depth, in units of maxNearness
	}
	lampOperands struct {
		x, y     int64
		radius   int32
		strength int32 // in units of wholeShare
	}
	floorOperands struct {
		height, focal int64 // in sub-pixels, as are the command's x and y
		horizon       int32
		angle         int32
	}
)

// operands returns what follows a command in the queue.
func operands[T any](c *command) *T { return (*T)(unsafe.Add(unsafe.Pointer(c), slotSize)) }

// begin writes a command with room for size bytes of operands. The caller fills
// those in and calls finish.
func (s *Canvas) begin(head uint64, x, y int, size uintptr) *command {
	return s.write(head|uint64((size+slotSize-1)/slotSize)<<16, x, y, (*Canvas).enqueue)
}

// write takes enqueue as a parameter for the reason that queueSprite gives.
func (s *Canvas) write(head uint64, x, y int, enqueue func(*Canvas, uint64) *command) *command {
	c := &s.chip.queue[0]
	if s.blitter == nil {
		c = enqueue(s, head)
	}
	*c = command{head, int64(x), int64(y)}
	return c
}

// enqueue takes the slots for a command, running the queue first if it is due.
func (s *Canvas) enqueue(head uint64) *command {
	chip, slots := s.chip, uint32(uint16(head>>16))
	if chip.queued+slots >= batchSlots {
		s.Flush()
	}
	chip.queued += 1 + slots
	return &chip.queue[chip.queued-1-slots]
}

// finish carries out the command just written, unless the canvas queues.
func (s *Canvas) finish(c *command) {
	if s.blitter != nil {
		s.execute(s.blitter, c)
	}
}

// send issues a command that has no operands.
func (s *Canvas) send(head uint64, x, y int) { s.finish(s.begin(head, x, y, 0)) }

// sendSized issues a command with sizeOperands.
func (s *Canvas) sendSized(head uint64, x, y, w, h, radius int) {
	// These are common enough to be worth queueing without a call.
	if chip := s.chip; chip.queued+1 < s.batch {
		slots := (*[2]command)(chip.queue[chip.queued:])
		slots[0], slots[1] = command{head | 1<<16, int64(x), int64(y)}, command{uint64(w), int64(h), int64(radius)}
		chip.queued += 2
		return
	}
	c := s.begin(head, x, y, unsafe.Sizeof(sizeOperands{}))
	*operands[sizeOperands](c) = sizeOperands{int64(w), int64(h), int64(radius)}
	s.finish(c)
}

// sendWith issues a command with operands of a fixed size.
func sendWith[T any](s *Canvas, head uint64, x, y int, values T) {
	c := s.begin(head, x, y, unsafe.Sizeof(values))
	*operands[T](c) = values
	s.finish(c)
}
