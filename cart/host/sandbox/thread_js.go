package sandbox

import "time"

func holdThread() {}

func releaseThread() {}

var loaded = time.Now()

// threadTime is the clock on the wall, as a page has no other.
func threadTime() time.Duration { return time.Since(loaded) }
