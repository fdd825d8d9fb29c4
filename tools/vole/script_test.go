package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"vole/tools/internal/need"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"vole": main}) }

// TestScripts runs testdata/*.txtar as a user with an empty home, no display and no network.
func TestScripts(t *testing.T) {
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Dir: "testdata", Condition: condition, Setup: func(env *testscript.Env) error {
		home := filepath.Join(env.WorkDir, ".home")
		env.Vars = append(env.Vars, "HOME="+home, "GOCACHE="+strings.TrimSpace(string(goCache)), "GOPROXY=off", "GOTOOLCHAIN=local")
		return os.Mkdir(home, 0o777)
	}})
}

// condition gives scripts [missing:PROGRAM], which in CI fails if it is true.
func condition(text string) (bool, error) {
	if program, ok := strings.CutPrefix(text, "missing:"); ok {
		return need.Missing(program)
	}
	return false, fmt.Errorf("there is no condition %q", text)
}
