package sandbox

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var getThreadTimes = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetThreadTimes")

// threadTime returns the processor time that this thread has had.
func threadTime() time.Duration {
	const unit = 100 * time.Nanosecond
	var created, exited, kernel, user int64
	_, _, _ = getThreadTimes.Call(uintptr(windows.CurrentThread()), // it can't fail for the thread that calls it
		uintptr(unsafe.Pointer(&created)), uintptr(unsafe.Pointer(&exited)), uintptr(unsafe.Pointer(&kernel)), uintptr(unsafe.Pointer(&user)))
	return time.Duration(kernel+user) * unit
}
