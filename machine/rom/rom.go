package rom

import (
	"errors"
	"unsafe"
)

// MaxSize is the most bytes in a ROM.
const MaxSize = 512 << 20

// Magic is how a ROM begins.
const Magic = "Vole assets\x00"

// A Part names a section. Carts have these numbers baked in: add new ones at the end.
type Part int

// The sections.
const (
	Names Part = iota
	NameIndex
	Text
	Palette
	Pictures
	Pixels
	Frames
	Tiles
	Layers
	Cells
	Fonts
	Glyphs
	GlyphBits
	Sounds
	Instruments
	Notes
	Samples

	partCount
)

// A header is the start of a ROM.
type header struct {
	magic    [len(Magic)]byte
	checksum uint32 // of all that follows the header; it only tells one ROM from another
	sections [maxParts]struct{ offset, size uint32 }
}

const (
	maxParts = 30
	// HeaderSize is the number of bytes before the first section.
	HeaderSize = int(unsafe.Sizeof(header{}))
	// alignment keeps rows of pixels on the processor's cache lines.
	alignment = 64
)

// A ROM is a cart's assets. The zero ROM is empty, and the packer fills one with [Append].
type ROM struct {
	checksum uint32
	sections [partCount]Section
}

var none ROM

// None returns the ROM of a machine that has no cartridge. Nothing may be added to it.
func None() *ROM { return &none }

var errDamaged = errors.New("its ROM is damaged")

// Open returns the ROM in data, which it keeps and never writes. No data is an empty ROM.
func Open(data []byte) (*ROM, error) {
	if len(data) == 0 {
		return None(), nil
	}
	if len(data) < HeaderSize || len(data) > MaxSize {
		return nil, errDamaged
	}
	h := (*header)(unsafe.Pointer(&data[0]))
	if string(h.magic[:]) != Magic {
		return nil, errDamaged
	}
	r := &ROM{checksum: h.checksum}
	for part := range r.sections {
		start := int(h.sections[part].offset)
		end := start + int(h.sections[part].size)
		if end > len(data) {
			return nil, errDamaged
		}
		r.sections[part].data = data[start:end:end]
	}
	return r, nil
}

// Section returns one of the ROM's sections.
func (r *ROM) Section(part Part) *Section { return &r.sections[part] }

// Size returns the length of what [ROM.Encode] returns.
func (r *ROM) Size() int {
	size := HeaderSize
	for part := range r.sections {
		size += padded(r.sections[part].Size())
	}
	return size
}

func padded(size int) int { return (size + alignment - 1) &^ (alignment - 1) }

// Encode returns the ROM as bytes, for [Seal] to finish.
func (r *ROM) Encode() []byte {
	data, offset := make([]byte, r.Size()), HeaderSize
	h := (*header)(unsafe.Pointer(&data[0]))
	copy(h.magic[:], Magic)
	for part := range r.sections {
		size := copy(data[offset:], r.sections[part].data)
		h.sections[part].offset, h.sections[part].size = uint32(offset), uint32(size)
		offset += padded(size)
	}
	return data
}

// Seal writes the checksum of an encoded ROM into its header.
func Seal(data []byte, checksum func([]byte) uint32) {
	(*header)(unsafe.Pointer(&data[0])).checksum = checksum(data[HeaderSize:])
}

// Bytes returns the whole section. Inside a .cart it returns nothing.
func (s *Section) Bytes() []byte { return s.data }

// Count returns how many records of a type a section holds.
func Count[T any](s *Section) int {
	var record T
	return s.Size() / int(unsafe.Sizeof(record))
}

// zeros stands for any record that is outside its section.
var zeros [128]byte

// Record returns record i of a section. A T is flat data of at most 128 bytes,
// and of a power of two if a .cart reads it. The record must not be written, and
// is good until the next read of its section.
func Record[T any](s *Section, i int) *T {
	var record T
	return (*T)(s.record(i*int(unsafe.Sizeof(record)), int(unsafe.Sizeof(record))))
}

// Append adds records to a section of a ROM that is being made, and returns the index of the first.
func Append[T any](s *Section, records ...T) int {
	first := Count[T](s)
	s.data = append(s.data, Bytes(records)...)
	return first
}

// Bytes views flat records as their bytes.
func Bytes[T any](records []T) []byte {
	var record T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(records))), len(records)*int(unsafe.Sizeof(record)))
}

// Grow makes room for so many more bytes in a section of a ROM that is being made.
func (s *Section) Grow(size int) {
	s.data = append(make([]byte, 0, len(s.data)+size), s.data...)
}

// Extend adds zeros to a section of a ROM that is being made.
func (s *Section) Extend(size int) { s.data = append(s.data, make([]byte, size)...) }
