// Package kernel holds the graphics chip's inner loops: a few operations on
// rectangles of bytes, each in portable Go and in assembly.
//
// The methods of [Set] are the only way to the assembly. Each first slices the
// exact range that the kernel will touch, so wrong arguments panic in Go, and no
// kernel reads or writes outside that range.
//
// A rectangle is a slice that starts at its top left byte, a stride and a size.
// Source and destination must not overlap. A key above 255 means none.
//
// The build tag purego leaves the assembly out, and noavx512 stops at AVX2.
package kernel
