package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version describes this build. The go command takes the version from git: the
// commit's tag, or else its date and hash.
func version() string {
	name := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("%s %s/%s, built with %s", name, runtime.GOOS, runtime.GOARCH, runtime.Version())
}
