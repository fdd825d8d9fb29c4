package gfx

import "vole/gfx/internal/kernel"

// A large sprite in the ROM can't change, so one that is drawn often is kept in
// pieces, which are faster to draw.
const (
	largeSpriteSide = 48
	// Cutting a sprite takes about as long as drawing it so many times. To wait
	// that long keeps a game whose sprites come and go from losing much by it.
	drawsBeforeCutting = 32
	cutSpriteBits      = 6
)

type cutSprite struct {
	sprite Sprite
	draws  int
	pieces kernel.Pieces
}

// largeSprite draws a sprite of the ROM at a point of a plain view's window.
func (b *blitter) largeSprite(sp Sprite, x, y int) {
	cut := &b.cut[uint64(sp)*0x9e3779b97f4a7c15>>(64-cutSpriteBits)]
	if cut.sprite != sp {
		cut.sprite, cut.draws = sp, 0
	}
	cut.draws++
	if cut.draws == drawsBeforeCutting {
		b.window.Cut(&cut.pieces, b.sheets[romSheet], kernel.Sprite(sp))
	}
	if cut.draws < drawsBeforeCutting || !b.window.Put(&cut.pieces, x, y) {
		b.window.Sprite(b.sheets[romSheet], kernel.Sprite(sp), 0, x, y, nil)
	}
}
