// Package need finds the programs that tests run, all of which `make test` installs.
//
// On a developer's computer, a test that lacks one is skipped. CI sets
// VOLE_NO_SKIP=1, and there the test fails, so that it can't drop out unnoticed.
package need

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of a program. If it isn't installed, the test ends.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Lacking(t, name+" isn't on the PATH")
	}
	return path
}

// Lacking ends a test that can't go on without a program, or without some part of one.
func Lacking(t testing.TB, what string) {
	t.Helper()
	if err := excuse(what); err != nil {
		t.Fatal(err)
	}
	t.Skip(what)
}

// excuse returns nil if a test may be skipped for the lack of a program, and otherwise the reason why not.
func excuse(what string) error {
	if os.Getenv("VOLE_NO_SKIP") == "" {
		return nil
	}
	return fmt.Errorf("%s, and VOLE_NO_SKIP forbids skipping the test; `make test` should have installed it", what)
}

// Missing tells whether a program isn't installed, for tests that are scripts. Where they may not skip, that is an error.
func Missing(name string) (bool, error) {
	if _, err := exec.LookPath(name); err != nil {
		return true, excuse(name + " isn't on the PATH")
	}
	return false, nil
}
