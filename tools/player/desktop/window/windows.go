//go:build cgo && windows

package window

import "golang.org/x/sys/windows"

// afterInit asks for timers of 1 ms. By default Windows ends a wait only every 15.6 ms, which is
// nearly a tick; Go has finer timers of its own, but GLFW's waits don't use them. It holds until the program ends.
func afterInit() { _ = windows.TimeBeginPeriod(1) } // if that is refused, ticks are only less even
