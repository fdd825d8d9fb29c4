package gfx

import (
	"bytes"
)

// outlined marks the argument of an opSpriteWith whose low byte is an outline's colour.
const outlined = 1 << 8

// spriteOutline draws a sprite's silhouette one of its own pixels to each side, for the sprite to cover.
func (b *blitter) spriteOutline(x, y int, with *spriteOperands, c byte) {
	w, h := with.sprite.Size()
	if w == 0 || h == 0 {
		return
	}
	dx, dy := max((nearSub(int(with.w))/w+sub/2)/sub, 1), max((nearSub(int(with.h))/h+sub/2)/sub, 1)
	shape, own := *with, b.paint.color
	shape.silhouette = 1
	around := func() {
		for _, to := range [...]Point{{-dx, 0}, {dx, 0}, {0, -dy}, {0, dy}} {
			b.spriteWith(near(x+to.X), near(y+to.Y), &shape)
		}
	}
	defer func() { b.paint.color = own }()
	if b.special&specialBlend == 0 {
		b.paint.color = c
		around()
		return
	}
	// A blend must meet each pixel once, and none that the sprite covers. So the outline is first drawn aside.
	if len(b.aside) < len(b.pix) {
		b.aside = make([]byte, len(b.pix))
	}
	b.pix, b.special, b.paint.color = b.aside, b.special&^specialBlend, 1
	b.window.Open(b.kernels, b.at(b.clip.left, b.clip.top), b.stride, b.clip.width(), b.clip.height())
	around()
	b.paint.color = 0
	b.spriteWith(x, y, &shape)
	b.load()
	b.table[1] = c
	for row := b.clip.top; row < b.clip.bottom; row++ {
		drawn := b.aside[row*b.stride:][b.clip.left:b.clip.right]
		if left := bytes.IndexByte(drawn, 1); left >= 0 {
			drawn = drawn[left : bytes.LastIndexByte(drawn, 1)+1]
			b.putRow(b.clip.left+left, row, drawn, 0, &b.table)
			clear(drawn)
		}
	}
}
