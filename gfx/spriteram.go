package gfx

import "math/bits"

// NewSprite puts an opaque w×h sprite in sprite RAM. pix holds its pixels row by
// row, or is nil for a sprite of colour 0. It panics with an [*Error] if there is
// no room. Many sprites pack best when the tallest are made first.
func (s *Canvas) NewSprite(w, h int, pix []Color) Sprite {
	switch {
	case w < 0 || h < 0:
		panic(invalid("a sprite can't be #×#", w, h))
	case w > SpriteRAMSide || h > SpriteRAMSide:
		panic(full("a #×# sprite is larger than sprite RAM, which is #×#", w, h, SpriteRAMSide, SpriteRAMSide))
	case pix != nil && len(pix) != w*h:
		panic(invalid("a #×# sprite needs # pixels, and got #", w, h, w*h, len(pix)))
	case w == 0 || h == 0:
		return 0
	}
	c := s.Chip()
	x, y, found := c.findRoom(w, h)
	if !found {
		panic(full("sprite RAM has no room for a #×# sprite: # of its #×# pixels are in use",
			w, h, c.spritePixelsTaken(), SpriteRAMSide, SpriteRAMSide))
	}
	sp := spriteAt(x, y, w, h)
	c.markSprite(sp, true)
	for row := range h {
		if to := c.SpriteRAM[sp.start()+row*SpriteRAMSide:][:w]; pix == nil {
			clear(to)
		} else {
			copy(to, pix[row*w:])
		}
	}
	return sp
}

// FreeSprite gives a sprite's pixels back, for NewSprite to use again. An asset
// that has been drawn on gives back its copy, and looks as it did at first.
func (s *Canvas) FreeSprite(sp Sprite) {
	if sp.inROM() {
		sp = s.Chip().unmove(sp)
	}
	if sp.inRAM() {
		s.chip.markSprite(sp, false)
	}
}

// SpritePixels returns a copy of a sprite's pixels, row by row.
func (s *Canvas) SpritePixels(sp Sprite) []Color {
	sp = s.Chip().current(sp)
	if sp.inROM() {
		return s.romPixels(sp)
	}
	from := s.chip.spriteBitmap(sp)
	pix := make([]Color, 0, from.w*from.h)
	for y := range from.h {
		pix = append(pix, from.pix[y*from.stride:][:from.w]...)
	}
	return pix
}

// Capture copies into sp the pixels of the screen whose top left is x, y,
// whatever the camera and clip. What would come from off the screen stays as it is.
// An asset is copied to sprite RAM first, as by DrawInto.
func (s *Canvas) Capture(sp Sprite, x, y int) {
	to := s.Chip().spriteBitmap(s.writable(sp))
	x, y = near(x), near(y)
	left, right := max(x, 0), min(x+to.w, s.screen.w)
	for row := max(y, 0); row < min(y+to.h, s.screen.h) && left < right; row++ {
		copy(to.pix[(row-y)*to.stride+left-x:], s.screen.pix[row*s.screen.stride:][left:right])
	}
}

func (c *Chip) spriteBitmap(sp Sprite) bitmap {
	if !sp.inRAM() {
		return bitmap{stride: SpriteRAMSide}
	}
	w, h := sp.Size()
	return bitmap{c.SpriteRAM[sp.start():][:(h-1)*SpriteRAMSide+w], w, h, SpriteRAMSide}
}

// A spriteRow has a bit for each pixel in a row of sprite RAM, set if it is taken.
type spriteRow [SpriteRAMSide / 64]uint64

// findRoom returns the topmost free w×h rectangle, the leftmost of equals.
func (c *Chip) findRoom(w, h int) (x, y int, found bool) {
	roomy := 0 // how many rows up to this one each have a free run of w
	for bottom := range SpriteRAMSide {
		roomy++
		if int(c.rowCrowding[bottom]) > SpriteRAMSide-w {
			roomy = 0
		}
		if roomy < h {
			continue
		}
		y = bottom + 1 - h
		var taken spriteRow
		for row := y; row <= bottom; row++ {
			for i := range taken {
				taken[i] |= c.taken[row][i]
			}
		}
		for left, right := range runs(taken[:], false) {
			if right-left >= w {
				return left, y, true
			}
		}
	}
	return 0, 0, false
}

func (c *Chip) markSprite(sp Sprite, taken bool) {
	x, y := sp.Corner()
	for row := y; row < y+sp.Height(); row++ {
		setBits(c.taken[row][:], x, x+sp.Width(), taken)
		longest := 0
		for left, right := range runs(c.taken[row][:], false) {
			longest = max(longest, right-left)
		}
		c.rowCrowding[row] = uint16(SpriteRAMSide - longest)
	}
}

func (c *Chip) spritePixelsTaken() int {
	count := 0
	for row := range c.taken {
		for _, word := range c.taken[row] {
			count += bits.OnesCount64(word)
		}
	}
	return count
}
