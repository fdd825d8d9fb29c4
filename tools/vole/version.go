package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"vole"
)

// version describes this build, with its commit if the go command noted it.
func version() string {
	text := fmt.Sprintf("%s %s/%s, built with %s", vole.Version, runtime.GOOS, runtime.GOARCH, runtime.Version())
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				text += fmt.Sprintf(" from commit %.12s", setting.Value)
			}
		}
	}
	return text
}
