package gfx

import (
	"math"
	"math/bits"
	"unsafe"

	"vole/gfx/internal/kernel"
)

// A Sprite is a rectangle of sprite RAM or of the cart's ROM, and its transparent
// colour, if it has one. The zero Sprite is empty and draws nothing.
type Sprite uint64

// MaxSpriteSide is the largest width or height of a picture among a cart's assets.
const MaxSpriteSide = kernel.MaxSide

// The fields of a Sprite in RAM. One in ROM is a kernel.Sprite.
const (
	spriteYShift      = 10
	spriteWidthShift  = 20
	spriteHeightShift = 31
	spriteKeyShift    = 42
	spriteFlipsShift  = 51 // they are set only inside the commands of format 1

	spriteStart Sprite = 1<<spriteWidthShift - 1
	spriteKeyed Sprite = kernel.Keyed << (spriteKeyShift - kernel.KeyShift)
)

func spriteAt(x, y, w, h int) Sprite {
	return Sprite(x | y<<spriteYShift | w<<spriteWidthShift | h<<spriteHeightShift)
}

func (sp Sprite) inROM() bool { return kernel.Sprite(sp) >= kernel.LeastSprite }

// Corner returns where the sprite's top left pixel is in sprite RAM or, for an
// asset, in the ROM's sheet of pictures.
func (sp Sprite) Corner() (x, y int) {
	if sp.inROM() {
		start, stride := kernel.Sprite(sp).Start(), kernel.Sprite(sp).Stride()
		return start & (stride - 1), start / stride
	}
	return int(sp & 1023), int(sp >> spriteYShift & 1023)
}

// start is the index in sprite RAM of the top left pixel.
func (sp Sprite) start() int { return int(sp & spriteStart) }

// Width returns the sprite's width in pixels.
func (sp Sprite) Width() int {
	if sp.inROM() {
		return kernel.Sprite(sp).Width()
	}
	return int(sp >> spriteWidthShift & 2047)
}

// Height returns the sprite's height in pixels.
func (sp Sprite) Height() int {
	if sp.inROM() {
		return kernel.Sprite(sp).Height()
	}
	return int(sp >> spriteHeightShift & 2047)
}

// Size returns the sprite's width and height.
func (sp Sprite) Size() (w, h int) { return sp.Width(), sp.Height() }

// inRAM reports whether the sprite has pixels, all of them in sprite RAM.
func (sp Sprite) inRAM() bool {
	x, y, w, h := sp&1023, sp>>spriteYShift&1023, sp>>spriteWidthShift&2047, sp>>spriteHeightShift&2047
	return w-1 < SpriteRAMSide-x && h-1 < SpriteRAMSide-y && !sp.inROM()
}

// keyShift returns where the sprite has its transparent colour, and after that the bit that says it has one.
func (sp Sprite) keyShift() int {
	if sp.inROM() {
		return kernel.KeyShift
	}
	return spriteKeyShift
}

// Keyed returns the same sprite with c transparent.
func (sp Sprite) Keyed(c Color) Sprite { return sp.Opaque() | (256|Sprite(c))<<sp.keyShift() }

// Opaque returns the same sprite with no colour transparent.
func (sp Sprite) Opaque() Sprite { return sp &^ (511 << sp.keyShift()) }

// Key returns the sprite's transparent colour, and whether it has one.
func (sp Sprite) Key() (c Color, keyed bool) {
	key := sp >> sp.keyShift()
	return Color(key), key&256 != 0
}

// keyedLike returns the same sprite with another's transparent colour, or none.
func (sp Sprite) keyedLike(other Sprite) Sprite {
	return sp.Opaque() | other>>other.keyShift()&511<<sp.keyShift()
}

// Part returns what the sprite has of a rectangle. The two share their pixels.
func (sp Sprite) Part(x, y, w, h int) Sprite {
	left, top := max(x, 0), max(y, 0)
	right, bottom := min(end(x, max(w, 0)), sp.Width()), min(end(y, max(h, 0)), sp.Height())
	switch {
	case left >= right || top >= bottom:
	case sp.inROM():
		start, stride := kernel.Sprite(sp).Start(), kernel.Sprite(sp).Stride()
		return Sprite(kernel.NewSprite((start+top*stride+left)&kernel.StartMask, stride, right-left, bottom-top)).keyedLike(sp)
	case sp.inRAM():
		cornerX, cornerY := sp.Corner()
		return spriteAt(cornerX+left, cornerY+top, right-left, bottom-top).keyedLike(sp)
	}
	return 0
}

// Cell returns cell i of a sheet of w×h cells, counting from 0 along the rows.
// Past the last cell it is empty.
func (sp Sprite) Cell(i, w, h int) Sprite {
	if w <= 0 || h <= 0 || i < 0 || i >= sp.Width()/w*(sp.Height()/h) {
		return 0
	}
	columns := sp.Width() / w
	return sp.Part(i%columns*w, i/columns*h, w, h)
}

// Cut returns every Cell of a sheet.
func (sp Sprite) Cut(w, h int) []Sprite {
	var cells []Sprite
	for i := 0; sp.Cell(i, w, h) != 0; i++ {
		cells = append(cells, sp.Cell(i, w, h))
	}
	return cells
}

// Sprite draws a sprite with its top left corner at x, y.
func (s *Canvas) Sprite(sp Sprite, x, y int) { s.queueSprite(sp, x, y, s.sprite) }

// queueSprite takes its slow path as a parameter because the compiler counts a
// call to a parameter as cheap, and so inlines this and Sprite into the cart's
// loop. In WebAssembly a call costs more than the rest of the work.
func (s *Canvas) queueSprite(sp Sprite, x, y int, otherwise spriteFunc) {
	if c := s.chip; c.queued < s.batch {
		c.queue[c.queued] = command{bits.RotateLeft64(uint64(sp), 8), int64(x), int64(y)}
		c.queued++
	} else {
		otherwise(s, sp, x, y, 0)
	}
}

// queueAnySprite runs the queue if it is full. With flips, x and y must fit in 32 bits.
func (s *Canvas) queueAnySprite(sp Sprite, x, y int, flips kernel.Flips) {
	c := s.chip
	if c.queued >= batchSlots {
		s.Flush()
	}
	if flips == 0 {
		s.Sprite(sp, x, y)
		return
	}
	c.queue[c.queued] = command{heading(opFlipped, 0, int(flips)), int64(sp), int64(uint32(x)) | int64(y)<<32}
	c.queued++
}

// Options are the rarer ways to draw a sprite. The zero value draws it plainly.
//
// The sprite is flipped, then scaled with its top left corner staying at x, y,
// then turned about its pivot, which is its centre unless moved. A NaN, an
// infinity or a negative size draws nothing. A size of 0 is the default, so pass
// one that may shrink to nothing through [Exactly].
type Options struct {
	FlipX, FlipY bool
	// Centered puts the pivot at x, y, instead of the top left corner.
	Centered bool
	// Silhouette draws every pixel that isn't transparent in Color.
	Silhouette bool
	Color      Color
	// Outline surrounds what isn't transparent with OutlineColor, one of the sprite's pixels wide.
	Outline      bool
	OutlineColor Color
	// Swap replaces the sprite's colours.
	Swap Table
	// Scale magnifies both axes, and ScaleX and ScaleY one each. 0 means 1.
	Scale, ScaleX, ScaleY float64
	// Width and Height stretch the sprite to a size, before any Scale. 0 means its own.
	Width, Height int
	// Angle turns the sprite clockwise, in radians.
	Angle float64
	// PivotX and PivotY move the pivot from the centre, in pixels of the flipped sprite.
	PivotX, PivotY float64
}

// Exactly makes an option mean what it says, also at 0, where it would mean its
// default. It is for any scale, size or focal length that may shrink to nothing:
//
//	s.SpriteWith(star, x, y, gfx.Options{Scale: gfx.Exactly(1 - age/30)})
//
// Options take any negative number as a true zero, and Exactly(0) is -1.
func Exactly[T int | float64](value T) T {
	if value <= 0 {
		return -1
	}
	return value
}

// SpriteWith draws a sprite flipped, scaled, turned, recoloured or outlined.
func (s *Canvas) SpriteWith(sp Sprite, x, y int, o Options) { s.spriteWith(sp, x, y, &o) }

func (s *Canvas) spriteWith(sp Sprite, x, y int, o *Options) {
	flips := kernel.Flips(flag(o.FlipX))*kernel.FlipX | kernel.Flips(flag(o.FlipY))*kernel.FlipY
	resized := math.Float64bits(o.Scale)|math.Float64bits(o.ScaleX)|math.Float64bits(o.ScaleY)|uint64(o.Width|o.Height) != 0
	pivoted := math.Float64bits(o.Angle)|uint64(flag(o.Centered)) != 0
	switch {
	case flag(resized)|flag(pivoted)|flag(o.Silhouette)|flag(o.Outline) != 0:
	case flips == 0 && o.Swap == 0:
		s.Sprite(sp, x, y)
		return
	case x != int(int32(x)) || y != int(int32(y)):
	case o.Swap == 0:
		s.sprite(s, sp, x, y, flips)
		return
	default:
		s.send(heading(opSwapped, Color(o.Swap), int(flips)), int(sp), int(uint32(x))|y<<32)
		return
	}
	if pivoted && !(finite(o.Angle) && finite(o.PivotX) && finite(o.PivotY)) {
		return
	}
	cmd := s.begin(heading(opSpriteWith, o.Color, int(flag(o.Outline))*outlined|int(o.OutlineColor)), x, y, unsafe.Sizeof(spriteOperands{}))
	with := operands[spriteOperands](cmd)
	*with = spriteOperands{}
	with.sprite, with.flips, with.swap, with.silhouette = sp, flips, o.Swap, flag(o.Silhouette)
	with.w, with.h = int64(sp.Width()*sub), int64(sp.Height()*sub)
	if resized {
		with.w, with.h = drawnSize(sp.Width(), o.Width, o.Scale, o.ScaleX), drawnSize(sp.Height(), o.Height, o.Scale, o.ScaleY)
	}
	if pivoted {
		with.angle, with.centered = int32(toAngle(o.Angle)), flag(o.Centered)
	}
	if pivoted && (o.PivotX != 0 || o.PivotY != 0) {
		with.pivotX, with.pivotY = int32(toFixed(o.PivotX, sub, 1<<30)), int32(toFixed(o.PivotY, sub, 1<<30))
	}
	s.finish(cmd)
}

// drawnSize returns one side of a scaled sprite in sub-pixels.
func drawnSize(own, stretched int, both, single float64) int64 {
	if stretched == 0 {
		stretched = own
	}
	size := float64(stretched)
	for _, factor := range [...]float64{both, single} {
		if factor < 0 || !finite(factor) {
			return 0
		}
		if factor != 0 {
			size = float64(size * factor)
		}
	}
	return int64(toFixed(size, sub, far*sub))
}

func flag(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// NineSlice draws a sprite as a w×h panel. A border of so many pixels keeps its
// size at the corners; the edges and the middle stretch.
func (s *Canvas) NineSlice(sp Sprite, x, y, w, h, border int) {
	sendWith(s, heading(opNineSlice, 0, clamp(border, 0, MaxSpriteSide)), x, y, nineSliceOperands{sp, int64(w), int64(h)})
}
