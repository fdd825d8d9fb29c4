package motion

import (
	"vole/cart/kit"
	"vole/gfx"
)

// A Body is a box that moves. It always lies on whole pixels, and keeps the
// fraction of its motion for the next tick.
type Body struct {
	Box   gfx.Box
	Speed kit.Vec // in pixels a tick
	Spare kit.Vec // the fraction of a pixel that it has yet to move

	Grounded bool // whether Run left it standing on something
	Drop     bool // whether it falls through one-way tiles and blocks
}

// Middle returns the place of the body's middle, with its fraction of a pixel.
func (b *Body) Middle() kit.Vec {
	return kit.At(b.Box.X+b.Box.W/2, b.Box.Y+b.Box.H/2).Add(b.Spare)
}

// Put moves the body's middle to a place, whatever is there.
func (b *Body) Put(middle kit.Vec) {
	b.Box = kit.Around(middle, b.Box.W, b.Box.H)
	b.Spare, b.Grounded = middle.Sub(kit.At(middle.Pixel())), false
}

// advance adds a tick of speed, and returns the whole pixels to move.
func (b *Body) advance() (dx, dy int) {
	b.Spare = b.Spare.Add(b.Speed)
	dx, dy = b.Spare.Pixel()
	b.Spare = b.Spare.Sub(kit.At(dx, dy))
	return dx, dy
}

// stop takes away the speed on each axis that was hit.
func (b *Body) stop(hit Hit) {
	if hit.Left && b.Speed.X < 0 || hit.Right && b.Speed.X > 0 {
		b.Speed.X, b.Spare.X = 0, 0
	}
	if hit.Up && b.Speed.Y < 0 || hit.Down && b.Speed.Y > 0 {
		b.Speed.Y, b.Spare.Y = 0, 0
	}
}

// A Block is an obstacle that isn't in the map, such as a door, a crate or a lift.
type Block struct {
	Box    gfx.Box   // an empty one is not in the way
	OneWay bool      // whether it only holds what comes down on it
	Moved  gfx.Point // how far it went in this tick
}

// MoveTo puts a moving block's corner at a pixel. Call it in every tick, before
// the bodies move: the block then carries those on it and pushes those in its way.
func (b *Block) MoveTo(x, y int) {
	b.Moved = gfx.Point{X: x - b.Box.X, Y: y - b.Box.Y}
	b.Box.X, b.Box.Y = x, y
}

// A Hit says what stopped a body.
type Hit struct {
	Left, Right, Up, Down bool
	Flags                 gfx.Flags // of the tiles that stopped it
	Block                 int       // the index of the last block that stopped it or holds it up, or -1
	Crushed               bool      // whether a block pushed it against something else
}
