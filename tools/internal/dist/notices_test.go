package main

import (
	"runtime"
	"strings"
	"testing"
)

func TestNoticesCoverWhatIsLinkedIn(t *testing.T) {
	text, err := notices(platform{system: runtime.GOOS, processor: runtime.GOARCH}, "vole/tools/vole")
	if err != nil {
		t.Fatal(err)
	}
	// Go, a module, a module's NOTICE, the C inside a module, and a package with terms of its own.
	for _, want := range []string{"\nGo\n==\n", "github.com/spf13/cobra v", ", NOTICE\n", "glfw/LICENSE.md", "xxhash/LICENSE.txt"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("%q is missing", want)
		}
	}
	if strings.Contains(string(text), "go-rod") {
		t.Error("it lists a module that only tests use")
	}
}
