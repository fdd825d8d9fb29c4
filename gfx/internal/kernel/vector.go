//go:build (amd64 || arm64) && !purego

package kernel

// The vector kernels have no masks, so each needs a least width, which its caller checks.

const hasVector = true

//go:noescape
func fillVector(dst *byte, stride, w, h int, c byte)

//go:noescape
func spansVector(dst *byte, stride, w, h int, spans *Span, shift int, c byte)

//go:noescape
func blitVector(dst *byte, stride int, src *byte, srcStride, w, h, key int)

//go:noescape
func mirrorVector(dst *byte, stride int, src *byte, srcStride, w, h, key int)

//go:noescape
func remapVector(dst *byte, stride int, src *byte, srcStride, w, h, key int, table *[256]byte, under bool)

//go:noescape
func stencilVector(dst *byte, stride int, columns *byte, w, h int, bit, c byte)

//go:noescape
func shuffleVector(dst *byte, stride int, src *byte, index *[64]byte, w, h, y, dy, key int)

// blockVector draws a block from the window's pixels between left, top and right, bottom, both included.
//
//go:noescape
func blockVector(dst *byte, stride int, window *byte, b *block, u, v int32, left, top, right, bottom byte)
