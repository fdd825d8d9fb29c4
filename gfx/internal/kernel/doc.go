// Package kernel holds the graphics chip's inner loops: a few operations on
// rectangles of bytes, each in portable Go and in assembly.
//
// The methods of [Set] and [Window] are the only way to the assembly. Each first
// holds the range that the kernel will touch to the slices it was given, by
// clipping or by a panic in Go, and no kernel reads or writes outside that range.
//
// A rectangle is a slice that starts at its top left byte, a stride and a size.
// Source and destination must not overlap. A key is a byte, or from 256 to 511 for none.
//
// The build tag purego leaves the assembly out, and noavx512 stops at AVX2.
package kernel
