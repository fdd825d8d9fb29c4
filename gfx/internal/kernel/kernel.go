package kernel

// A Set is the kernels for one instruction set. All give the same results.
type Set uint8

// The instruction sets.
const (
	Portable Set = iota
	Vector       // AVX2 or NEON
	AVX512       // with BW, VL, VBMI and VBMI2
)

// String returns the instruction set's name.
func (s Set) String() string { return [...]string{"portable", vectorName, "AVX-512"}[s] }

// Best returns the fastest Set that this processor runs. It runs all lower ones too.
func Best() Set { return best }

// Asking the processor takes microseconds in a virtual machine, so it is asked once.
var best = detect()

// NoKey is a key that matches no byte.
const NoKey = 256

// A Span is the half-open extent of a shape in one row. It is empty unless Left < Right.
type Span struct{ Left, Right int32 }

// area checks that pix holds a rectangle that isn't empty, and returns its first
// byte. With a negative stride the first row is the last in pix.
func area(pix []byte, stride, w, h int) *byte {
	last := (h - 1) * stride
	back := last & (last >> 63)
	if uint(w-1)|uint(h-1)|uint(stride+1<<29) >= 1<<30 || last-2*back+w > len(pix) {
		panic("kernel: a rectangle is empty or outside its slice")
	}
	return &pix[-back]
}

// FillSpans sets to c one span in each row of a rectangle. The spans are moved
// right by shift, then cut to the rectangle.
func (s Set) FillSpans(dst []byte, stride, w int, spans []Span, shift int32, c byte) {
	s.spans(area(dst, stride, w, len(spans)), stride, w, len(spans), &spans[0], int(shift), c)
}

func (s Set) spans(to *byte, stride, w, h int, spans *Span, shift int, c byte) {
	switch {
	case hasAVX512 && s == AVX512:
		spansAVX512(to, stride, w, h, spans, shift, c)
	case hasVector && s == Vector && w >= 32:
		spansVector(to, stride, w, h, spans, shift, c)
	default:
		spansGo(to, stride, w, h, spans, shift, c)
	}
}

// Blit copies a rectangle, except the bytes that equal key.
func (s Set) Blit(dst []byte, stride int, src []byte, srcStride, w, h, key int) {
	to, from := area(dst, stride, w, h), area(src, srcStride, w, h)
	switch {
	case hasAVX512 && s == AVX512:
		blitAVX512(to, stride, from, srcStride, w, h, key)
	case hasVector && s == Vector && w >= 4:
		blitVector(to, stride, from, srcStride, w, h, key)
	default:
		blitGo(to, stride, from, srcStride, w, h, key)
	}
}

// Remap is Blit through a table; the key is compared first.
func (s Set) Remap(dst []byte, stride int, src []byte, srcStride, w, h, key int, table *[256]byte) {
	s.remap(area(dst, stride, w, h), stride, area(src, srcStride, w, h), srcStride, w, h, key, table, false)
}

// Shade passes through a table the bytes that Blit would overwrite. Source and
// destination may be the very same rectangle.
func (s Set) Shade(dst []byte, stride int, src []byte, srcStride, w, h, key int, table *[256]byte) {
	s.remap(area(dst, stride, w, h), stride, area(src, srcStride, w, h), srcStride, w, h, key, table, true)
}

// remap looks up the source's bytes or, with under, the destination's.
func (s Set) remap(to *byte, stride int, from *byte, srcStride, w, h, key int, table *[256]byte, under bool) {
	_ = table[0]
	switch {
	case hasAVX512 && s == AVX512:
		remapAVX512(to, stride, from, srcStride, w, h, key, table, under)
	case hasVector && s == Vector && w >= 8:
		remapVector(to, stride, from, srcStride, w&^7, h, key, table, under)
		if w&7 != 0 && under {
			remapGo(add(to, w&^7), stride, add(from, w&^7), srcStride, w&7, h, key, table, under)
		} else if w&7 != 0 {
			remapVector(add(to, w-8), stride, add(from, w-8), srcStride, 8, h, key, table, under)
		}
	default:
		remapGo(to, stride, from, srcStride, w, h, key, table, under)
	}
}

// Stencil sets to c the bytes whose bits are set in columns, which has a byte for
// each column. Bit first is the top row, and first+h is at most 8.
func (s Set) Stencil(dst []byte, stride int, columns []byte, first, h int, c byte) {
	w := len(columns)
	to, bit := area(dst, stride, w, h), byte(1)<<(first&7)
	switch {
	case hasAVX512 && s == AVX512:
		stencilAVX512(to, stride, &columns[0], w, h, bit, c)
	case hasVector && s == Vector && w >= 8:
		stencilVector(to, stride, &columns[0], w, h, bit, c)
	default:
		stencilGo(to, stride, &columns[0], w, h, bit, c)
	}
}
