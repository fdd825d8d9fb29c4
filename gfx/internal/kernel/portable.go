package kernel

import (
	"math/bits"
	"unsafe"
)

// The portable twins work on eight pixels at a time, as one little-endian word.
// Like the assembly they rely on their callers' checks. Where a row isn't a whole
// number of words its last word overlaps the one before, which does no harm to
// kernels that can be repeated.
//
// In WebAssembly all the loops of a function go round through one switch, and
// share their registers. So the busiest are single loops in functions of their own.

const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

func add(p *byte, n int) *byte       { return (*byte)(unsafe.Add(unsafe.Pointer(p), n)) }
func word(p *byte, n int) *uint64    { return (*uint64)(unsafe.Add(unsafe.Pointer(p), n)) }
func half(p *byte, n int) *uint32    { return (*uint32)(unsafe.Add(unsafe.Pointer(p), n)) }
func merge(a, b, mask uint64) uint64 { return a ^ (a^b)&mask }

// nonZero returns 0xff for each byte of v that isn't 0.
func nonZero(v uint64) uint64 { return (v&^highBits + ^uint64(highBits) | v) & highBits >> 7 * 0xff }

// keyWords returns what to compare words with, and a mask to add to the result.
func keyWords(key int) (keys, all uint64) {
	return uint64(byte(key)) * lowBits, uint64(-(key >> 8 & 1))
}

func fillGo(dst *byte, stride, w, h int, c byte) {
	colors := uint64(c) * lowBits
	switch {
	case w >= 128:
		fillByCopying(dst, stride, w, h, c)
	case w >= 16:
		for x := 0; x < w; x += 16 {
			for y, at := 0, min(x, w-16); y < h; y, at = y+1, at+stride {
				*word(dst, at), *word(dst, at+8) = colors, colors
			}
		}
	case w >= 8:
		for y := range h {
			*word(dst, y*stride), *word(dst, y*stride+w-8) = colors, colors
		}
	case w >= 4:
		for y := range h {
			*half(dst, y*stride), *half(dst, y*stride+w-4) = uint32(colors), uint32(colors)
		}
	default:
		for y := range h {
			*add(dst, y*stride), *add(dst, y*stride+w>>1), *add(dst, y*stride+w-1) = c, c, c
		}
	}
}

// fillByCopying counts on copy being a machine's best, also in WebAssembly.
func fillByCopying(dst *byte, stride, w, h int, c byte) {
	first := unsafe.Slice(dst, w)
	fillGo(dst, 0, 64, 1, c)
	for done := 64; done < w; {
		done += copy(first[done:], first[:min(done, 8192)])
	}
	for y := 1; y < h; y++ {
		copy(unsafe.Slice(add(dst, y*stride), w), first)
	}
}

func spansGo(dst *byte, stride, w, h int, spans *Span, shift int, c byte) {
	colors := uint64(c) * lowBits
	for y, span := range unsafe.Slice(spans, h) {
		left, right := y*stride+max(int(span.Left)+shift, 0), y*stride+min(int(span.Right)+shift, w)
		switch n := right - left; {
		case n >= 8:
			for ; left < right-16; left += 16 {
				*word(dst, left), *word(dst, left+8) = colors, colors
			}
			*word(dst, min(left, right-8)), *word(dst, right-8) = colors, colors
		case n >= 4:
			*half(dst, left), *half(dst, right-4) = uint32(colors), uint32(colors)
		case n > 0:
			*add(dst, left), *add(dst, left+n>>1), *add(dst, right-1) = c, c, c
		}
	}
}

func blitGo(dst *byte, stride int, src *byte, srcStride, w, h, key int) {
	switch {
	case w < 8:
		blitNarrow(dst, stride, src, srcStride, w, h, key)
	case w >= 48 || w >= 32 && key >= NoKey:
		blitRows(dst, stride, src, srcStride, w, h, key)
	default:
		blitStrips(dst, stride, src, srcStride, w, h, key)
	}
}

// blitStrips goes down strips of 8 columns, taking a row of each half at a time.
func blitStrips(dst *byte, stride int, src *byte, srcStride, w, h, key int) {
	keys, all := keyWords(key)
	lower, srcLower, rows := add(dst, h>>1*stride), add(src, h>>1*srcStride), h-h>>1
	for x, to, from, left := 0, 0, 0, rows; ; {
		first, second := *word(src, from), *word(srcLower, from)
		*word(dst, to) = merge(*word(dst, to), first, nonZero(first^keys)|all)
		*word(lower, to) = merge(*word(lower, to), second, nonZero(second^keys)|all)
		to, from, left = to+stride, from+srcStride, left-1
		if left == 0 {
			x += 8
			if x >= w {
				return
			}
			to, from, left = min(x, w-8), min(x, w-8), rows
		}
	}
}

func blitNarrow(dst *byte, stride int, src *byte, srcStride, w, h, key int) {
	if w < 4 {
		for y := range h {
			to, from := add(dst, y*stride), add(src, y*srcStride)
			put(to, *from, key)
			put(add(to, w>>1), *add(from, w>>1), key)
			put(add(to, w-1), *add(from, w-1), key)
		}
		return
	}
	keys, all := keyWords(key)
	for y := range h {
		left, right := half(dst, y*stride), half(dst, y*stride+w-4)
		pixels := uint64(*half(src, y*srcStride)) | uint64(*half(src, y*srcStride+w-4))<<32
		pixels = merge(uint64(*left)|uint64(*right)<<32, pixels, nonZero(pixels^keys)|all)
		*left, *right = uint32(pixels), uint32(pixels>>32)
	}
}

func blitRows(dst *byte, stride int, src *byte, srcStride, w, h, key int) {
	keys, all := keyWords(key)
	for y := range h {
		if to, from := add(dst, y*stride), add(src, y*srcStride); all != 0 {
			copy(unsafe.Slice(to, w), unsafe.Slice(from, w))
		} else {
			blitLongRow(to, from, w, keys)
		}
	}
}

// blitLongRow counts on large pictures being mostly all opaque or all transparent.
func blitLongRow(dst, src *byte, w int, keys uint64) {
	for x := 0; x < w; x += 16 {
		at := min(x, w-16)
		first, second := *word(src, at), *word(src, at+8)
		switch a, b := first^keys, second^keys; {
		case a|b == 0:
		case ((a-lowBits)&^a|(b-lowBits)&^b)&highBits == 0:
			*word(dst, at), *word(dst, at+8) = first, second
		default:
			*word(dst, at), *word(dst, at+8) = merge(*word(dst, at), first, nonZero(a)), merge(*word(dst, at+8), second, nonZero(b))
		}
	}
}

// put compiles without a branch.
func put(to *byte, c byte, key int) {
	result := int(*to)
	if int(c) != key {
		result = int(c)
	}
	*to = byte(result)
}

func mirrorGo(dst *byte, stride int, src *byte, srcStride, w, h, key int) {
	if w >= 8 {
		mirrorStrips(dst, stride, src, srcStride, w, h, key)
		return
	}
	for x := range w {
		for y := range h {
			put(add(dst, y*stride+x), *add(src, y*srcStride+w-1-x), key)
		}
	}
}

func mirrorStrips(dst *byte, stride int, src *byte, srcStride, w, h, key int) {
	keys, all := keyWords(key)
	for x, to, from, left := 0, 0, w-8, h; ; {
		pixels := bits.ReverseBytes64(*word(src, from))
		*word(dst, to) = merge(*word(dst, to), pixels, nonZero(pixels^keys)|all)
		to, from, left = to+stride, from+srcStride, left-1
		if left == 0 {
			x += 8
			if x >= w {
				return
			}
			to, from, left = min(x, w-8), max(w-8-x, 0), h
		}
	}
}

func remapGo(dst *byte, stride int, src *byte, srcStride, w, h, key int, table *[256]byte, under bool) {
	index, indexStride := src, srcStride
	if under {
		index, indexStride = dst, stride
	}
	if w >= 8 {
		remapStrips(dst, stride, src, srcStride, index, indexStride, w, h, key, table)
		return
	}
	for x := range w {
		for y := range h {
			if int(*add(src, y*srcStride+x)) != key {
				*add(dst, y*stride+x) = table[*add(index, y*indexStride+x)]
			}
		}
	}
}

// remapStrips can't repeat a pixel, so of its last strip it takes only those that are new.
func remapStrips(dst *byte, stride int, src *byte, srcStride int, index *byte, indexStride, w, h, key int, table *[256]byte) {
	keys, all := keyWords(key)
	for at, y, fresh := 0, 0, ^uint64(0); ; {
		p := (*[8]byte)(unsafe.Pointer(add(index, y*indexStride+at)))
		pixels := uint64(table[p[0]]) | uint64(table[p[1]])<<8 | uint64(table[p[2]])<<16 | uint64(table[p[3]])<<24 |
			uint64(table[p[4]])<<32 | uint64(table[p[5]])<<40 | uint64(table[p[6]])<<48 | uint64(table[p[7]])<<56
		to := word(dst, y*stride+at)
		*to = merge(*to, pixels, (nonZero(*word(src, y*srcStride+at)^keys)|all)&fresh)
		y++
		if y == h {
			step := min(w-8-at, 8)
			if step == 0 {
				return
			}
			at, y, fresh = at+step, 0, ^uint64(0)<<(64-8*step)
		}
	}
}

func stencilGo(dst *byte, stride int, columns *byte, w, h int, bit, c byte) {
	colors, first := uint64(c)*lowBits, bits.TrailingZeros8(bit)
	if w < 8 {
		for x, column := range unsafe.Slice(columns, w) {
			for rows := uint(column) >> first & (1<<min(h, 8) - 1); rows != 0; rows &= rows - 1 {
				*add(dst, bits.TrailingZeros(rows)*stride+x) = c
			}
		}
		return
	}
	for x := 0; x < w; x += 8 {
		to := min(x, w-8)
		rows := *word(columns, to) >> first
		for range min(h, 8-first) {
			*word(dst, to) = merge(*word(dst, to), colors, rows&lowBits*0xff)
			to, rows = to+stride, rows>>1
		}
	}
}

// stretchGo gathers each word of the source once, however many rows it shows in.
func stretchGo(dst *byte, stride int, src *byte, w, h int, x, y Axis, key int) {
	keys, all := keyWords(key)
	if w < 8 {
		for row := range h {
			for i := range w {
				put(add(dst, row*stride+i), *add(src, y.at(row)*SourceStride+x.at(i)), key)
			}
		}
		return
	}
	for left := 0; left < w; left += 8 {
		to := min(left, w-8)
		var columns [8]int
		for i := range columns {
			columns[i] = x.at(to + i)
		}
		var pixels, mask uint64
		row, position := -1, y.Start
		for range h {
			if position>>32 != row {
				row = position >> 32
				at := func(i int) uint64 { return uint64(*add(src, row*SourceStride+columns[i])) << (8 * i) }
				pixels = at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7)
				mask = nonZero(pixels^keys) | all
			}
			*word(dst, to) = merge(*word(dst, to), pixels, mask)
			to, position = to+stride, position+y.Step
		}
	}
}

func warpGo(dst *byte, stride, w, h int, src *byte, srcW, srcH, key int, m *Mapping) {
	var rows Rows
	rows.Start(m, w, srcW, srcH)
	// Inside the source u and v are below 2^30, so one word holds both.
	step := m.VX<<32 + m.UX
	for y := range h {
		if left, right := rows.Next(); left < right {
			u, v := m.At(left, y)
			warpRow(add(dst, y*stride+left), right-left, src, v<<32+u, step, key)
		}
	}
}

//go:noinline
func warpRow(dst *byte, w int, src *byte, both, step, key int) {
	for x := range w {
		put(add(dst, x), *add(src, both>>(32+TexelBits)*SourceStride+int(uint32(both)>>TexelBits)), key)
		both += step
	}
}
