package capture

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// ownGroup keeps the terminal's Ctrl-C from a program, and opens no terminal for it.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
