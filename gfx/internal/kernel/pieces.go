package kernel

import (
	"math/bits"
	"unsafe"
)

// Pieces are what shows of a large sprite, cut up so that drawing it is only
// copying: no key is compared, and nothing is read that isn't written. Each run
// of pixels is covered by pieces of one size, of which the last overlaps the one before.
//
// AVX-512 compares keys for free, and is held up only by the cache, in which rows
// that are a SourceStride apart crowd each other out. So for it the pieces are whole rows, end to end.
type Pieces struct {
	w, h, stride int    // the stride is the destination's
	rows         []byte // each filled up with the key to a multiple of 64
	key          int
	sizes        [pieceSizes]struct {
		places []int32 // in the destination, from the sprite's corner
		pix    []byte
	}
}

// The pieces are 1, 2, 4, 8, 16 or 32 pixels long.
const pieceSizes = 6

// mostCut is the area of the largest sprite that is cut, which bounds the memory of its Pieces.
const mostCut = 1 << 17

// Cut makes p a sprite's pieces for windows like w. It reuses p's memory. A sprite
// that is too large, too ragged to gain by it, or that reaches outside its source, gives pieces that Put refuses.
func (w *Window) Cut(p *Pieces, source []byte, sp Sprite) {
	p.w, p.h, p.stride = sp.Width(), sp.Height(), 0
	for i := range p.sizes {
		p.sizes[i].places, p.sizes[i].pix = p.sizes[i].places[:0], p.sizes[i].pix[:0]
	}
	if sp.End() > len(source) || (p.w+63)&^63*p.h > mostCut {
		return
	}
	if hasAVX512 && w.set == AVX512 {
		p.pack(source, sp, w.stride)
		return
	}
	key, most := sp.Key(), p.w*p.h/16
	for y := range p.h {
		row := source[sp.Start()+y*sp.Stride():][:p.w]
		for right := 0; right < len(row); right++ {
			left := right
			for right < len(row) && int(row[right]) != key {
				right++
			}
			for power := min(bits.Len(uint(right-left)), pieceSizes) - 1; left < right; left += 1 << power {
				list, x := &p.sizes[power], min(left, right-1<<power)
				list.places, list.pix = append(list.places, int32(y*w.stride+x)), append(list.pix, row[x:][:1<<power]...)
				most--
			}
		}
		if most < 0 {
			return
		}
	}
	p.stride = w.stride
}

// pack copies a sprite's rows to p.rows. An opaque sprite gains nothing by that.
func (p *Pieces) pack(source []byte, sp Sprite, stride int) {
	p.key, p.rows = sp.Key(), p.rows[:0]
	if p.key >= NoKey {
		return
	}
	for y := range p.h {
		p.rows = append(p.rows, source[sp.Start()+y*sp.Stride():][:p.w]...)
		for len(p.rows)%64 != 0 {
			p.rows = append(p.rows, byte(p.key))
		}
	}
	p.stride = stride
}

// Put draws a sprite's pieces at x, y if they are all inside the window, and reports whether it did.
func (w *Window) Put(p *Pieces, x, y int) bool {
	if uint(x|y) >= 1<<30 || (w.w-p.w-x)|(w.h-p.h-y) < 0 || p.stride != w.stride {
		return false
	}
	to := add(w.first, y*w.stride+x)
	if hasAVX512 && w.set == AVX512 {
		packedAVX512(to, w.stride, &p.rows[0], (p.w+31)&^31, p.h, p.key)
		return true
	}
	scatter[[1]byte](to, p.sizes[0].places, p.sizes[0].pix)
	scatter[[2]byte](to, p.sizes[1].places, p.sizes[1].pix)
	scatter[[4]byte](to, p.sizes[2].places, p.sizes[2].pix)
	scatter[[8]byte](to, p.sizes[3].places, p.sizes[3].pix)
	scatter[[16]byte](to, p.sizes[4].places, p.sizes[4].pix)
	if long := &p.sizes[5]; hasAVX2 && w.set >= Vector && len(long.places) > 0 {
		scatterAVX2(to, &long.places[0], &long.pix[0], len(long.places))
	} else {
		scatter[[32]byte](to, long.places, long.pix)
	}
	return true
}

func scatter[Piece [1]byte | [2]byte | [4]byte | [8]byte | [16]byte | [32]byte](dst *byte, places []int32, pix []byte) {
	pieces := unsafe.Slice((*Piece)(unsafe.Pointer(unsafe.SliceData(pix))), len(places))
	for i, place := range places {
		*(*Piece)(unsafe.Pointer(add(dst, int(place)))) = pieces[i]
	}
}
