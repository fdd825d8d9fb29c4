//go:build !js

package sandbox

import "runtime"

// holdThread keeps the goroutine on its thread, so that the thread's time is the goroutine's.
func holdThread() { runtime.LockOSThread() }

func releaseThread() { runtime.UnlockOSThread() }
