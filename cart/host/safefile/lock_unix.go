//go:build unix

package safefile

import (
	"os"
	"syscall"
)

// hold locks a new partial file for as long as this process has it open. It
// reports false if another process swept the file away before it was locked.
func hold(file *os.File) bool {
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_EX) // where there are no locks, nothing is swept either
	_, err := os.Lstat(file.Name())
	return !os.IsNotExist(err)
}

// removeAbandoned removes a partial file unless its writer is still running.
func removeAbandoned(path string) {
	file, err := os.OpenFile(path, os.O_RDWR|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0)
	if err != nil {
		return
	}
	defer file.Close()
	if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil {
		os.Remove(path)
	}
}

// closeAs closes a partial file and renames it. A second descriptor keeps the
// lock meanwhile, since closing is where some file systems report a failed write.
func closeAs(file *os.File, path string) error {
	if second, err := syscall.Dup(int(file.Fd())); err == nil {
		syscall.CloseOnExec(second)
		defer syscall.Close(second)
	}
	if err := file.Close(); err != nil {
		return err
	}
	return Rename(file.Name(), path)
}
