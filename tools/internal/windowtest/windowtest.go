package windowtest

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"vole/tools/internal/need"
)

// Desktop is an X server with no window manager, and a user's empty home folder.
type Desktop struct {
	// Home is the user's folder, and the working folder of programs.
	Home string
	// Env is the environment of programs.
	Env []string

	t testing.TB
}

// Start starts a desktop of 1600×1000 that ends with the test.
func Start(t testing.TB) *Desktop {
	t.Helper()
	for _, program := range []string{"Xvfb", "xdotool", "import"} {
		need.Program(t, program)
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // a kill would leave its socket behind
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)

	d := &Desktop{Home: t.TempDir(), t: t}
	// Go's caches are found through HOME; without them each build would start cold.
	caches, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE").Output()
	must(t, err)
	build, modules, _ := strings.Cut(strings.TrimSpace(string(caches)), "\n")
	d.Env = append(os.Environ(),
		"DISPLAY=:"+strings.TrimSpace(number),
		"HOME="+d.Home,
		"XDG_CONFIG_HOME="+filepath.Join(d.Home, ".config"),
		"XDG_DATA_HOME="+filepath.Join(d.Home, ".local", "share"),
		"XDG_CACHE_HOME="+filepath.Join(d.Home, ".cache"),
		"XDG_RUNTIME_DIR="+d.Home,
		"ALSA_CONFIG_PATH="+os.DevNull,
		"GOCACHE="+build,
		"GOMODCACHE="+modules,
	)
	return d
}

// Build compiles a main package and returns the program's path.
func Build(t testing.TB, importPath string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), filepath.Base(importPath))
	if output, err := exec.Command("go", "build", "-o", program, importPath).CombinedOutput(); err != nil {
		t.Fatalf("go build %s: %v\n%s", importPath, err, output)
	}
	return program
}

// Command prepares a program to run on the desktop.
func (d *Desktop) Command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env, command.Dir = d.Env, d.Home
	return command
}

// Do runs a program to its end and returns its standard output. A failure ends the test.
func (d *Desktop) Do(program string, args ...string) []byte {
	d.t.Helper()
	var output, problems bytes.Buffer
	command := d.Command(program, args...)
	command.Stdout, command.Stderr = &output, &problems
	must(d.t, command.Start())
	// Given a window that has closed, import and xdotool wait for ever.
	defer time.AfterFunc(patience, func() { _ = command.Process.Kill() }).Stop()
	if err := command.Wait(); err != nil {
		d.t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, &problems)
	}
	return output.Bytes()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
