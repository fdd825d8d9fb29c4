//go:build !unix && !windows

package capture

import "syscall"

func ownGroup() *syscall.SysProcAttr { return nil }
