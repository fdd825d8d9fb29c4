//go:build cgo && linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"vole/tools/builder/loader"
	"vole/tools/internal/need"
)

// built is a folder for what all the tests share.
var built string

func TestMain(m *testing.M) {
	var err error
	built, err = os.MkdirTemp("", "vole-libretro")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(built)
	m.Run()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func output(command *exec.Cmd) (string, error) {
	text, err := command.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", command, err, text)
	}
	return string(text), nil
}

var buildLibrary = sync.OnceValues(func() (string, error) {
	return output(exec.Command("go", "build", "-buildmode=c-shared", "-o", filepath.Join(built, "vole_libretro.so"), "."))
})

func library(t *testing.T) string {
	_, err := buildLibrary()
	must(t, err)
	return filepath.Join(built, "vole_libretro.so")
}

// cartFile returns the .cart of a built-in game, or of the probe.
func cartFile(t *testing.T, name string) string {
	path := filepath.Join(built, name+".cart")
	if _, err := os.Stat(path); err == nil {
		return path
	}
	if name == "probe" {
		name = filepath.Join(t.TempDir(), name)
		must(t, os.CopyFS(name, os.DirFS("testdata/probe")))
	}
	source, err := loader.Find(name)
	must(t, err)
	cart, err := loader.CartFile(t.Context(), source)
	must(t, err)
	data, err := cart.Encode()
	must(t, errors.Join(err, os.WriteFile(path, data, 0o666)))
	return path
}

func TestLoadingManyTimesAmidSignalsLeaksNothing(t *testing.T) {
	const headers, rounds = "/usr/include/libretro-common", 8
	if _, err := os.Stat(headers); err != nil {
		need.Lacking(t, "libretro.h isn't in "+headers)
	}
	host := filepath.Join(t.TempDir(), "host")
	_, err := output(exec.Command(need.Program(t, "gcc"), "-O1", "-I", headers, "-o", host, "testdata/host.c", "-ldl"))
	must(t, err)
	command := exec.Command(host, library(t), cartFile(t, "probe"), fmt.Sprint(rounds))
	command.Env = append(os.Environ(), "XDG_CACHE_HOME="+t.TempDir())
	text, err := output(command)
	must(t, err)

	type round struct {
		hash          string
		files, memory int
	}
	var seen []round
	for line := range strings.Lines(text) {
		var r round
		if _, err := fmt.Sscanf(line, "hash %s files %d memory %d", &r.hash, &r.files, &r.memory); err == nil {
			seen = append(seen, r)
		}
	}
	if len(seen) != rounds {
		t.Fatal(text)
	}
	const slack = 20 // MiB; one cart that stayed in memory for each round would be several times that
	if first, last := seen[1], seen[rounds-1]; last.hash != seen[0].hash || last.files != first.files || last.memory > first.memory+slack {
		t.Error(text)
	}
}
