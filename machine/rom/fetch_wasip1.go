package rom

import "unsafe"

// fetch has the host fill a buffer with the ROM's bytes from an offset on.
//
//go:wasmimport vole rom
func fetch(buffer unsafe.Pointer, offset, length uint32)

const blockSize = 1024

// cachedBlocks returns the size of a section's cache, which is a power of two. The
// caches are in the cart's memory and so in its snapshots, which keeps them small.
func cachedBlocks(part Part) int {
	switch part {
	case Cells:
		return 64
	case Frames, Glyphs:
		return 16
	case Layers, Names, NameIndex, Text, Sounds:
		return 4
	}
	return 1
}

// A Section is a run of a ROM's bytes, which the host has, and a cache of the blocks that were read last.
type Section struct {
	data         []byte // always empty
	offset, size int
	blocks       []block
}

type block struct {
	bytes [blockSize]byte
	last  int // the offset in the section of its last byte, or 0 if it has none
}

// Size returns the section's length in bytes.
func (s *Section) Size() int { return s.size }

// from returns some of the bytes from an offset on, and none outside the section.
func (s *Section) from(offset int) []byte {
	if uint(offset) >= uint(s.size) {
		return nil
	}
	return unsafe.Slice((*byte)(s.record(offset, 1)), blockSize-offset%blockSize)
}

// record returns the address of the bytes at an offset, which must lie in one block, or of zeros.
func (s *Section) record(offset, _ int) unsafe.Pointer {
	if uint(offset) >= uint(s.size) {
		return unsafe.Pointer(&zeros)
	}
	b := &s.blocks[uint(offset)/blockSize&uint(len(s.blocks)-1)]
	if b.last != offset|(blockSize-1) {
		s.Read(b.bytes[:], offset&^(blockSize-1))
		b.last = offset | (blockSize - 1)
	}
	return unsafe.Pointer(&b.bytes[uint(offset)%blockSize])
}

// Read fills a buffer with the bytes from an offset on.
func (s *Section) Read(buffer []byte, offset int) {
	length := 0
	if uint(offset) < uint(s.size) {
		length = min(len(buffer), s.size-offset)
		fetch(unsafe.Pointer(unsafe.SliceData(buffer)), uint32(s.offset+offset), uint32(length))
	}
	clear(buffer[length:])
}

// text returns a run of bytes that lies inside the section.
func (s *Section) text(offset, length int) string {
	buffer := make([]byte, length)
	s.Read(buffer, offset)
	return unsafe.String(unsafe.SliceData(buffer), length)
}

// own is the one ROM of a .cart, if it imports its assets.
var own *ROM

// Link returns the ROM of the .cart. The generated assets package embeds no data there.
func Link(string) *ROM {
	var h header
	fetch(unsafe.Pointer(&h), 0, uint32(HeaderSize))
	own = &ROM{checksum: h.checksum}
	for part := range own.sections {
		own.sections[part] = Section{offset: int(h.sections[part].offset), size: int(h.sections[part].size), blocks: make([]block, cachedBlocks(Part(part)))}
	}
	return own
}

// Beside returns the ROM of the .cart, or nil if it imports no assets.
func Beside(uintptr) *ROM { return own }

// Hold returns a number by which [Held] finds r.
func Hold[T any](r *ROM, _ *T) uint32 { return r.checksum }

// Held returns the ROM of the .cart, or an empty one.
func Held(uint32) *ROM {
	if own == nil {
		return None()
	}
	return own
}
