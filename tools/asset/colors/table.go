package colors

import (
	"math/bits"

	"vole/tools/asset"
)

// A table maps opaque colours to numbers. It is looked up once a pixel, and for a
// photograph is several times as fast as a Go map. The zero table is empty.
type table struct {
	slots []slot // a power of two of them, at most half in use
	count int
}

type slot struct {
	color asset.Color // 0 in a free slot
	value int32
}

func (t *table) find(color asset.Color) *slot {
	mask := uint32(len(t.slots) - 1)
	for i := uint32(color) * 0x9e3779b1 >> bits.LeadingZeros32(mask); ; i = (i + 1) & mask {
		if s := &t.slots[i]; s.color == color || s.color == 0 {
			return s
		}
	}
}

func (t *table) get(color asset.Color) (value int, found bool) {
	if t.count == 0 {
		return 0, false
	}
	s := t.find(color)
	return int(s.value), s.color != 0
}

func (t *table) grow() {
	old := t.slots
	t.slots = make([]slot, max(64, 4*len(old)))
	for _, s := range old {
		if s.color != 0 {
			*t.find(s.color) = s
		}
	}
}

func (t *table) set(color asset.Color, value int) {
	if 2*t.count >= len(t.slots) {
		t.grow()
	}
	s := t.find(color)
	if s.color == 0 {
		t.count++
	}
	*s = slot{color, int32(value)}
}
