//go:build cgo && !linux && !windows

package window

func afterInit() {}
