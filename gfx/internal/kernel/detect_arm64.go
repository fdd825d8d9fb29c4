//go:build !purego

package kernel

const vectorName = "NEON"

// Every arm64 processor has NEON.
func detect() Set { return Vector }
