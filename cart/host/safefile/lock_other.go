//go:build !unix

package safefile

import (
	"os"
	"time"
)

// hold has nothing to do, since Windows lets nobody remove a file that is open.
func hold(*os.File) bool { return true }

// removeAbandoned removes a partial file unless its writer has it open, or
// wrote to it so lately that it may have just closed it in order to rename it.
func removeAbandoned(path string) {
	if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > time.Minute {
		os.Remove(path)
	}
}

// closeAs closes a partial file and renames it.
func closeAs(file *os.File, path string) error {
	if err := file.Close(); err != nil {
		return err
	}
	return Rename(file.Name(), path)
}
