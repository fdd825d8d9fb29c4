package capture

import (
	"encoding/binary"
	"math/bits"
)

const (
	maxCodeBits = 12
	maxCodes    = 1 << maxCodeBits
)

// lzwEncoder writes GIF's compression. It is faster than compress/lzw because
// its dictionary needs no hashing, a run of one colour is matched in one step,
// and pixels needn't be translated to the file's palette first.
type lzwEncoder struct {
	codes      []byte // the output
	symbolBits int

	longer   *[256 * maxCodes]uint16 // by value, then code: the code of that string plus the value, or 0
	entries  [maxCodes]uint32        // where each code is in longer
	runs     [256][]uint16           // the codes of a value once, twice and so on
	next     int                     // the first unused code
	codeBits uint

	pending     uint64 // output that doesn't fill a word yet
	pendingBits uint
}

// encode compresses a picture whose values stand for places in a palette.
// No place that it uses needs more than symbolBits.
func (e *lzwEncoder) encode(pixels []byte, places *[256]byte, symbolBits int) {
	if e.longer == nil {
		e.longer = new([256 * maxCodes]uint16)
	}
	for value, place := range places {
		e.runs[value] = append(e.runs[value][:0], uint16(place))
	}
	e.codes, e.symbolBits = e.codes[:0], symbolBits
	e.codeBits = uint(symbolBits) + 1
	for i := 0; i < len(pixels); {
		e.restart()
		i = e.learn(pixels, i)
	}
	e.put(1<<symbolBits + 1) // the end
	for ; e.pendingBits > 0; e.pendingBits -= min(e.pendingBits, 8) {
		e.codes = append(e.codes, byte(e.pending))
		e.pending >>= 8
	}
}

// learn encodes from i until the dictionary is full or the picture ends.
func (e *lzwEncoder) learn(pixels []byte, i int) int {
	for i < len(pixels) && e.next < maxCodes {
		value := pixels[i]
		code, end := e.match(pixels, i)
		e.put(code)
		if e.next == 1<<e.codeBits {
			e.codeBits++
		}
		if end == len(pixels) {
			return end
		}
		entry := uint32(pixels[end])<<maxCodeBits | uint32(code)
		e.longer[entry], e.entries[e.next] = uint16(e.next), entry
		if runs := e.runs[value]; pixels[end] == value && code == runs[len(runs)-1] {
			e.runs[value] = append(runs, uint16(e.next))
		}
		e.next++
		i = end
	}
	return i
}

// match returns the longest string of the dictionary that fits at i, and where it ends.
func (e *lzwEncoder) match(pixels []byte, i int) (code uint16, end int) {
	runs := e.runs[pixels[i]]
	length := runLength(pixels[i:], len(runs))
	code, longer := runs[length-1], e.longer
	for i += length; i < len(pixels); i++ {
		next := longer[uint(pixels[i])<<maxCodeBits|uint(code)%maxCodes]
		if next == 0 {
			break
		}
		code = next
	}
	return code, i
}

// runLength counts how often the first pixel repeats, up to limit.
func runLength(pixels []byte, limit int) int {
	same := uint64(pixels[0]) * 0x0101010101010101
	n := 0
	for ; n < limit && n+8 <= len(pixels); n += 8 {
		if differ := word(pixels, n) ^ same; differ != 0 {
			return min(n+bits.TrailingZeros64(differ)/8, limit)
		}
	}
	return min(max(n, 1), limit)
}

// restart tells the decoder to empty its dictionary, and empties ours.
func (e *lzwEncoder) restart() {
	symbols := 1 << e.symbolBits
	e.put(uint16(symbols))
	for _, entry := range e.entries[:e.next] {
		e.longer[entry] = 0
	}
	for value := range e.runs {
		e.runs[value] = e.runs[value][:1]
	}
	e.next, e.codeBits = symbols+2, uint(e.symbolBits)+1
}

func (e *lzwEncoder) put(code uint16) {
	e.pending |= uint64(code) << (e.pendingBits % 64)
	e.pendingBits += e.codeBits
	if e.pendingBits >= 32 {
		e.codes = binary.LittleEndian.AppendUint32(e.codes, uint32(e.pending))
		e.pending >>= 32
		e.pendingBits -= 32
	}
}
