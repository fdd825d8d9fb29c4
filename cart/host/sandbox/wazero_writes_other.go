//go:build !js && !linux

package sandbox

import "vole/cart/host/console"

// writeTracker knows nothing on this system, so snapshots compare every page.
type writeTracker struct{}

func (*writeTracker) take([]byte, int, console.Written) bool { return false }

func (*writeTracker) close() {}
