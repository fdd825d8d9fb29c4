//go:build amd64 && !purego && !noavx512

package kernel

const hasAVX512 = true

//go:noescape
func fillAVX512(dst *byte, stride, w, h int, c byte)

//go:noescape
func spansAVX512(dst *byte, stride, w, h int, spans *Span, shift int, c byte)

//go:noescape
func blitAVX512(dst *byte, stride int, src *byte, srcStride, w, h, key int)

//go:noescape
func mirrorAVX512(dst *byte, stride int, src *byte, srcStride, w, h, key int)

//go:noescape
func remapAVX512(dst *byte, stride int, src *byte, srcStride, w, h, key int, table *[256]byte, under bool)

//go:noescape
func stencilAVX512(dst *byte, stride int, columns *byte, w, h int, bit, c byte)

//go:noescape
func shuffleAVX512(dst *byte, stride int, src *byte, index *[64]byte, w, h, y, dy, key int)

//go:noescape
func warpAVX512(dst *byte, stride, w, h int, src *byte, srcW, srcH, key int, m *Mapping)

//go:noescape
func rowAVX512(dst *byte, stride int, src *byte, sprites *Sprite, shown uint64, w, h int)

//go:noescape
func packedAVX512(dst *byte, stride int, src *byte, w, h, key int)

//go:noescape
func stampsAVX512(dst *byte, stride int, src *byte, stamps *Stamp, count, origin int)
