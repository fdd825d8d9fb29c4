//go:build unix

package code

import (
	"os/exec"
	"syscall"
)

// detach keeps Ctrl-C in the studio's terminal from ending the editor, which may have unsaved work.
func detach(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
