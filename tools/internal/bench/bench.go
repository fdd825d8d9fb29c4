// Package bench has what the benchmarks in the folders below it share. They stop at the first error.
package bench

import (
	"context"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"time"

	"vole/tools/builder/loader"
)

// Check panics with an error, so that deferred calls still remove the benchmark's files.
func Check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

// Must returns a value, after a [Check] of its error.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Scratch makes a temporary folder, which the caller removes.
func Scratch() string { return Must(os.MkdirTemp("", "vole-bench-")) }

// OpenCart builds the cart that is in a folder of source, and leaves no file behind.
func OpenCart(source fs.FS, folder string) *loader.Cart {
	scratch := Scratch()
	defer os.RemoveAll(scratch)
	dir := filepath.Join(scratch, path.Base(folder))
	Check(os.CopyFS(dir, Must(fs.Sub(source, folder))))
	return Must(loader.Open(context.Background(), dir))
}

// A Usage is what a command took.
type Usage struct {
	Wall, CPU time.Duration
	State     *os.ProcessState
}

// Run runs a command, which must succeed.
func Run(program string, arguments ...string) Usage {
	command, start := exec.Command(program, arguments...), time.Now()
	if output, err := command.CombinedOutput(); err != nil {
		log.Panicf("%s: %v\n%s", command, err, output)
	}
	state := command.ProcessState
	return Usage{time.Since(start), state.UserTime() + state.SystemTime(), state}
}
