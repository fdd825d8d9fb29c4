package kernel

import "unsafe"

// A Palette is 256 colours of three bytes.
type Palette = [768]byte

// Tint moves each colour of a palette a share, from 0 to 256, toward one whose first byte is the lowest of toward.
func (s Set) Tint(p *Palette, toward uint32, share int) {
	_ = p[0]
	// Three words are eight colours. They are given twice, so that a vector can start at any of them.
	c := uint64(toward & 0xffffff)
	first, second, third := c|c<<24|c<<48, c>>16|c<<8|c<<32|c<<56, c>>8|c<<16|c<<40
	words := [6]uint64{first, second, third, first, second, third}
	if hasAVX2 && s >= Vector {
		tintAVX2(p, &words, share)
	} else {
		tintGo(p, &words, share)
	}
}

// tintGo mixes the even and the odd bytes of a word apart, which leaves each room for its product.
func tintGo(p *Palette, toward *[6]uint64, share int) {
	const evenBytes, halves = 0x00ff00ff00ff00ff, 0x0080008000800080
	words, kept := (*[96]uint64)(unsafe.Pointer(p)), uint64(256-share)
	for phase, target := range toward[:3] {
		even, odd := target&evenBytes*uint64(share)+halves, target>>8&evenBytes*uint64(share)+halves
		for i := phase; i < len(words); i += 3 {
			words[i] = (words[i]&evenBytes*kept+even)>>8&evenBytes | (words[i]>>8&evenBytes*kept+odd)&^evenBytes
		}
	}
}
