//go:build !amd64 || purego || noavx512

package kernel

const hasAVX512 = false

// These let the calls compile, which hasAVX512 then removes.

func fillAVX512(*byte, int, int, int, byte)                               {}
func spansAVX512(*byte, int, int, int, *Span, int, byte)                  {}
func blitAVX512(*byte, int, *byte, int, int, int, int)                    {}
func mirrorAVX512(*byte, int, *byte, int, int, int, int)                  {}
func remapAVX512(*byte, int, *byte, int, int, int, int, *[256]byte, bool) {}
func stencilAVX512(*byte, int, *byte, int, int, byte, byte)               {}
func shuffleAVX512(*byte, int, *byte, *[64]byte, int, int, int, int, int) {}
func warpAVX512(*byte, int, int, int, *byte, int, int, int, *Mapping)     {}
func rowAVX512(*byte, int, *byte, *Sprite, uint64, int, int)              {}
func packedAVX512(*byte, int, *byte, int, int, int)                       {}
func stampsAVX512(*byte, int, *byte, *Stamp, int, int)                    {}
