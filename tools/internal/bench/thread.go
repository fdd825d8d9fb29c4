//go:build linux || darwin

package bench

import (
	"time"

	"golang.org/x/sys/unix"
)

// ThreadTime returns how long the calling thread has run.
func ThreadTime() time.Duration {
	var t unix.Timespec
	Check(unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t))
	return time.Duration(t.Nano())
}
