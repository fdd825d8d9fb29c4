//go:build !(amd64 || arm64) || purego

package kernel

const (
	hasVector  = false
	vectorName = "none"
)

func detect() Set { return Portable }

// These let the calls compile, which hasVector then removes.

func fillVector(*byte, int, int, int, byte)                                       {}
func spansVector(*byte, int, int, int, *Span, int, byte)                          {}
func blitVector(*byte, int, *byte, int, int, int, int)                            {}
func mirrorVector(*byte, int, *byte, int, int, int, int)                          {}
func remapVector(*byte, int, *byte, int, int, int, int, *[256]byte, bool)         {}
func stencilVector(*byte, int, *byte, int, int, byte, byte)                       {}
func shuffleVector(*byte, int, *byte, *[64]byte, int, int, int, int, int)         {}
func blockVector(*byte, int, *byte, *block, int32, int32, byte, byte, byte, byte) {}
