package safefile

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// patience is how long a rename waits for another program to let go of a file.
const patience = 2 * time.Second

// Rename is os.Rename. On Windows, which refuses while an editor or a virus
// scanner has either file open, it tries again for a while.
func Rename(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return whileInUse(func() error { return os.Rename(from, to) }, time.Sleep)
}

// What Windows answers about a file that another program has open.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
)

// whileInUse repeats an attempt, with growing pauses, until it stops finding its file in use or patience runs out.
func whileInUse(attempt func() error, sleep func(time.Duration)) error {
	var waited time.Duration
	for pause := time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		err := attempt()
		inUse := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation)
		if !inUse || waited >= patience {
			return err
		}
		sleep(pause)
		waited += pause
	}
}
