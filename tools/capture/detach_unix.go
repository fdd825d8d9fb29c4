//go:build unix

package capture

import "syscall"

// ownGroup keeps the terminal's Ctrl-C from a program, so that it is for us to
// decide whether its recording is finished or dropped.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
