//go:build cgo && !linux

package window

func afterInit() {}
