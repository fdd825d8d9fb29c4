package gfx

import (
	"vole/gfx/internal/kernel"
	"vole/machine/rom"
)

// The ROM's pixels are laid out in shelves: bands of rows, in which pictures
// stand side by side with their tops in line. Its Pictures section lists them in
// order of their first pixels.
//
// A picture that is drawn on moves to sprite RAM, whole. Handles go on naming its
// place in the ROM, so the chip keeps a list of what has moved, in the same order.
const (
	maxMoved = 2048
	// A bit for each band of so many pixels of the ROM spares most sprites the search of that list.
	bandBits = 14
	romBands = (kernel.StartMask + 1) >> bandBits
)

// ownerOf finds, in a list of the ROM's pictures, the one that a sprite is all or
// part of. It returns its index, or -1, and where in it the sprite's corner is.
func ownerOf(sp Sprite, count int, picture func(i int) Sprite) (index, x, y int) {
	lastFrom := func(start int) int {
		low := 0
		for high := count; low < high; {
			if middle := (low + high) / 2; kernel.Sprite(picture(middle)).Start() <= start {
				low = middle + 1
			} else {
				high = middle
			}
		}
		return max(low-1, 0)
	}
	if count == 0 {
		return -1, 0, 0
	}
	part := kernel.Sprite(sp)
	columns := part.Stride() - 1
	shelf := kernel.Sprite(picture(lastFrom(part.Start()))).Start() &^ columns
	index = lastFrom(shelf | part.Start()&columns)
	owner := picture(index)
	left, top := owner.Corner()
	x, y = sp.Corner()
	x, y = x-left, y-top
	if !owner.inROM() || owner.Part(x, y, sp.Width(), sp.Height()).Opaque() != sp.Opaque() {
		return -1, 0, 0
	}
	return index, x, y
}

// romPicture returns the picture of the ROM that a sprite is all or part of, or 0, and where in it the sprite's corner is.
func (m *memory) romPicture(sp Sprite) (owner Sprite, x, y int) {
	pictures := m.rom.Section(rom.Pictures)
	picture := func(i int) Sprite { return *rom.Record[Sprite](pictures, i) }
	index, x, y := ownerOf(sp, rom.Count[Sprite](pictures), picture)
	return picture(index), x, y
}

// romPixels returns the pixels of a sprite in the ROM, row by row, and none if it reaches outside.
func (m *memory) romPixels(sp Sprite) []Color {
	if kernel.Sprite(sp).End() > m.rom.Section(rom.Pixels).Size()-2*kernel.Margin {
		return []Color{}
	}
	w, h := sp.Size()
	pix := make([]Color, w*h)
	m.readPixels(bitmap{pix, w, h, w}, sp)
	return pix
}

// readPixels copies a sprite in the ROM to a bitmap of its size.
func (m *memory) readPixels(to bitmap, sp Sprite) {
	from := kernel.Sprite(sp)
	for y := range to.h {
		m.rom.Section(rom.Pixels).Read(asBytes(to.pix[y*to.stride:][:to.w]), kernel.Margin+from.Start()+y*from.Stride())
	}
}

// mayHaveMoved is false for most sprites in the ROM that have not moved.
func (c *Chip) mayHaveMoved(sp Sprite) bool {
	band := kernel.Sprite(sp).Start() >> bandBits
	return c.movedBands[band/64]>>(band%64)&1 != 0
}

// current returns the sprite that has a sprite's pixels now: itself, unless it has moved.
func (c *Chip) current(sp Sprite) Sprite {
	if sp.inROM() && c.mayHaveMoved(sp) {
		return c.movedCopy(sp)
	}
	return sp
}

func (c *Chip) findMoved(sp Sprite) (index, x, y int) {
	return ownerOf(sp, int(min(c.movedCount, maxMoved)), func(i int) Sprite { return c.moved[i] })
}

func (c *Chip) movedCopy(sp Sprite) Sprite {
	index, x, y := c.findMoved(sp)
	if index < 0 {
		return sp
	}
	left, top := Sprite(c.movedTo[index]).Corner()
	return spriteAt(left+x, top+y, sp.Width(), sp.Height()).keyedLike(sp)
}

// writable returns the sprite in RAM that has a sprite's pixels, moving its picture there if need be.
func (s *Canvas) writable(sp Sprite) Sprite {
	sp = s.chip.current(sp)
	if !sp.inROM() {
		return sp
	}
	owner, _, _ := s.romPicture(sp)
	if !owner.inROM() {
		return 0
	}
	c, count := s.Chip(), int(s.chip.movedCount)
	if count >= maxMoved {
		panic(full("# assets have been drawn on, which is the most; FreeSprite gives one back", maxMoved))
	}
	var copied Sprite
	if err := Try(func() { copied = s.NewSprite(owner.Width(), owner.Height(), nil) }); err != nil {
		panic(full("an asset is copied to sprite RAM to be drawn on, and " + err.Error()))
	}
	s.readPixels(c.spriteBitmap(copied), owner)
	at := count
	for ; at > 0 && kernel.Sprite(c.moved[at-1]).Start() > kernel.Sprite(owner).Start(); at-- {
		c.moved[at], c.movedTo[at] = c.moved[at-1], c.movedTo[at-1]
	}
	c.moved[at], c.movedTo[at] = owner, uint32(copied.start())
	c.movedCount++
	setBits(c.movedBands[:], kernel.Sprite(owner).Start()>>bandBits, min((kernel.Sprite(owner).End()-1)>>bandBits+1, romBands), true)
	return c.movedCopy(sp)
}

// unmove forgets that a whole picture has moved, and returns its copy, or 0.
func (c *Chip) unmove(sp Sprite) Sprite {
	index, _, _ := c.findMoved(sp)
	if index < 0 || c.moved[index].Opaque() != sp.Opaque() {
		return 0
	}
	copied := c.movedCopy(sp)
	copy(c.moved[index:], c.moved[index+1:])
	copy(c.movedTo[index:], c.movedTo[index+1:])
	c.movedCount--
	return copied
}
