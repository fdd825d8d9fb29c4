//go:build !amd64 || purego

package kernel

const hasAVX2 = false

// This lets the call compile, which hasAVX2 then removes.

func rowAVX2(*byte, int, *byte, *Sprite, uint64, int, int) {}

func scatterAVX2(*byte, *int32, *byte, int) {}

func tintAVX2(*Palette, *[6]uint64, int) {}
