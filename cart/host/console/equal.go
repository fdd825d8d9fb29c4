//go:build !wasm

package console

func equal(a, b *page) bool { return *a == *b }
