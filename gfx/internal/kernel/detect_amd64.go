//go:build !purego

package kernel

const vectorName = "AVX2"

func cpuid(leaf uint32) (a, b, c uint32)

// savedState returns XCR0: which registers the operating system saves.
func savedState() uint32

func detect() Set {
	const (
		osxsave, avx       = 1 << 27, 1 << 28                // leaf 1, ECX
		avx2, bmi          = 1 << 5, 1<<3 | 1<<8             // leaf 7, EBX
		foundation, bw, vl = 1 << 16, 1 << 30, 1 << 31       // leaf 7, EBX
		dq                 = 1 << 17                         // leaf 7, EBX
		vbmi, vbmi2        = 1 << 1, 1 << 6                  // leaf 7, ECX
		savesYMM, savesZMM = 1<<1 | 1<<2, 1<<5 | 1<<6 | 1<<7 // XCR0
	)
	has := func(register, bits uint32) bool { return register&bits == bits }
	leaves, _, _ := cpuid(0)
	if _, _, c := cpuid(1); leaves < 7 || !has(c, osxsave|avx) {
		return Portable
	}
	_, b, c := cpuid(7)
	switch saved := savedState(); {
	case !has(saved, savesYMM) || !has(b, avx2):
		return Portable
	case hasAVX512 && has(saved, savesZMM) && has(b, bmi|foundation|dq|bw|vl) && has(c, vbmi|vbmi2):
		return AVX512
	}
	return Vector
}
