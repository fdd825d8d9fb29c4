package asset

import "encoding/binary"

// A Reader takes little-endian fields from the front of Rest. Past the end it
// gives zeros and sets Short, so a parser checks once for each record.
type Reader struct {
	Rest  []byte
	Short bool
}

// Bytes takes n bytes, or nothing if there are fewer.
func (r *Reader) Bytes(n int) []byte {
	if n < 0 || n > len(r.Rest) {
		r.Rest, r.Short = nil, true
		return nil
	}
	taken := r.Rest[:n]
	r.Rest = r.Rest[n:]
	return taken
}

func (r *Reader) unsigned(size int) int {
	var field [4]byte
	copy(field[:], r.Bytes(size))
	return int(binary.LittleEndian.Uint32(field[:]))
}

// Uint8 takes a byte.
func (r *Reader) Uint8() int { return r.unsigned(1) }

// Uint16 takes two bytes.
func (r *Reader) Uint16() int { return r.unsigned(2) }

// Uint32 takes four bytes.
func (r *Reader) Uint32() int { return r.unsigned(4) }

// Int16 takes two bytes, signed.
func (r *Reader) Int16() int { return int(int16(r.unsigned(2))) }

// Int32 takes four bytes, signed.
func (r *Reader) Int32() int { return int(int32(r.unsigned(4))) }
