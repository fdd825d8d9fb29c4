package capture

import (
	"encoding/binary"
	"math/bits"
)

const (
	maxCodeBits = 12
	maxCodes    = 1 << maxCodeBits

	// trialCodes is how often a full dictionary has to show that it still pays.
	trialCodes = 64
)

// lzwEncoder writes GIF's compression. It differs from compress/lzw in three
// ways: a pixel may have two right spellings, a run of one colour is matched in
// one step, and a full dictionary is kept for as long as it does well.
type lzwEncoder struct {
	codes      []byte // the output
	symbolBits int

	longer   *[256 * maxCodes]uint16 // by symbol, then code: the code of that string plus the symbol, or 0
	entries  [maxCodes]uint32        // where each code is in longer
	runs     [256][]uint16           // the codes of a symbol once, twice and so on
	next     int                     // the first unused code
	codeBits uint

	pending     uint64 // output that doesn't fill a word yet
	pendingBits uint
}

// encode compresses a picture whose every pixel is right both as best[i] and as
// other[i]. No symbol needs more than symbolBits.
func (e *lzwEncoder) encode(best, other []byte, symbolBits int) {
	if e.longer == nil {
		e.longer = new([256 * maxCodes]uint16)
	}
	e.forget()
	e.codes, e.symbolBits = e.codes[:0], symbolBits
	e.codeBits = uint(symbolBits) + 1
	e.restart()
	for i := 0; i < len(best); {
		start, written := i, len(e.codes)
		i = e.learn(best, other, i)
		// A fresh dictionary would cost about what this one did while it was filling.
		i = e.reuse(best, other, i, float64(i-start)/float64(len(e.codes)-written+1))
		if i < len(best) {
			e.restart()
		}
	}
	e.put(1<<symbolBits + 1) // the end
	for ; e.pendingBits > 0; e.pendingBits -= min(e.pendingBits, 8) {
		e.codes = append(e.codes, byte(e.pending))
		e.pending >>= 8
	}
}

// learn encodes from i until the dictionary is full or the picture ends.
func (e *lzwEncoder) learn(best, other []byte, i int) int {
	for i < len(best) && e.next < maxCodes {
		symbol := best[i]
		code, end := e.match(best, other, i)
		e.put(code)
		if e.next == 1<<e.codeBits {
			e.codeBits++
		}
		if end == len(best) {
			return end
		}
		entry := uint32(best[end])<<maxCodeBits | uint32(code)
		e.longer[entry], e.entries[e.next] = uint16(e.next), entry
		if runs := e.runs[symbol]; best[end] == symbol && code == runs[len(runs)-1] {
			e.runs[symbol] = append(runs, uint16(e.next))
		}
		e.next++
		i = end
	}
	return i
}

// reuse encodes from i with the full dictionary, until the picture ends or it
// has fallen behind so many pixels a byte.
func (e *lzwEncoder) reuse(best, other []byte, i int, pixelsPerByte float64) int {
	for i < len(best) {
		start := i
		for n := 0; n < trialCodes && i < len(best); n++ {
			var code uint16
			code, i = e.match(best, other, i)
			e.put(code)
		}
		if float64(i-start) < pixelsPerByte*trialCodes*maxCodeBits/8 {
			break
		}
	}
	return i
}

// match returns a long string of the dictionary that fits at i, and where it ends.
func (e *lzwEncoder) match(best, other []byte, i int) (code uint16, end int) {
	runs := e.runs[best[i]]
	length := runLength(best[i:], len(runs))
	code, longer, other := runs[length-1], e.longer, other[:len(best)]
	for i += length; i < len(best); i++ {
		next := longer[uint(best[i])<<maxCodeBits|uint(code)%maxCodes]
		if next == 0 {
			if next = longer[uint(other[i])<<maxCodeBits|uint(code)%maxCodes]; next == 0 {
				break
			}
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
	e.forget()
	for symbol := range symbols {
		e.runs[symbol] = append(e.runs[symbol][:0], uint16(symbol))
	}
	e.next, e.codeBits = symbols+2, uint(e.symbolBits)+1
}

func (e *lzwEncoder) forget() {
	for _, entry := range e.entries[:e.next] {
		e.longer[entry] = 0
	}
	e.next = 0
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
