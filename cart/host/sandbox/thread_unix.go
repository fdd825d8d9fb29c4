//go:build unix

package sandbox

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime returns the processor time that this thread has had.
func threadTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // it fails only for a clock that doesn't exist
	return time.Duration(t.Nano())
}
