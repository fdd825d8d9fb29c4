package kernel

// A Set is the kernels for one instruction set. All give the same results.
type Set uint8

// The instruction sets.
const (
	Portable Set = iota
	AVX2
	AVX512
	NEON
)

// String returns the instruction set's name.
func (s Set) String() string { return [...]string{"portable", "AVX2", "AVX-512", "NEON"}[s] }

// Best returns the fastest Set that this processor runs.
func Best() Set {
	sets := Available()
	return sets[len(sets)-1]
}

// NoKey is a key that matches no byte.
const NoKey = 256

// A Span is the half-open extent of a shape in one row. It is empty unless Left < Right.
type Span struct{ Left, Right int32 }

// area returns the bytes from the first to the last of a rectangle that isn't empty.
func area(pix []byte, stride, w, h int) []byte {
	if uint(w-1)|uint(h-1)|uint(stride) >= 1<<20 {
		panic("kernel: bad rectangle")
	}
	return pix[: (h-1)*stride+w : len(pix)]
}

// Fill sets a rectangle to c.
func (s Set) Fill(dst []byte, stride, w, h int, c byte) {
	fillGo(area(dst, stride, w, h), stride, w, h, c)
}

// FillSpans sets to c one span in each row of a rectangle. The spans are moved
// right by shift, then cut to the rectangle.
func (s Set) FillSpans(dst []byte, stride, w int, spans []Span, shift int32, c byte) {
	fillSpansGo(area(dst, stride, w, len(spans)), stride, w, spans, shift, c)
}

// Blit copies a rectangle, except the bytes that equal key.
func (s Set) Blit(dst []byte, stride int, src []byte, srcStride, w, h, key int) {
	for y := range h {
		for x, c := range src[y*srcStride:][:w] {
			if int(c) != key {
				dst[y*stride+x] = c
			}
		}
	}
}

// Stencil sets to c the bytes whose bits are set in columns, which has a byte for
// each column. Bit first is the top row, and first+h is at most 8.
func (s Set) Stencil(dst []byte, stride int, columns []byte, first, h int, c byte) {
	for y := range h {
		for x, bits := range columns {
			if bits>>(first+y)&1 != 0 {
				dst[y*stride+x] = c
			}
		}
	}
}

// Available returns the sets that this processor runs, the fastest last.
func Available() []Set { return []Set{Portable} }

func fillGo(dst []byte, stride, w, h int, c byte) {
	for y := range h {
		row := dst[y*stride:][:w]
		for x := range row {
			row[x] = c
		}
	}
}

func fillSpansGo(dst []byte, stride, w int, spans []Span, shift int32, c byte) {
	for y, span := range spans {
		if left, right := max(int(span.Left+shift), 0), min(int(span.Right+shift), w); left < right {
			fillGo(dst[y*stride+left:], stride, right-left, 1, c)
		}
	}
}
