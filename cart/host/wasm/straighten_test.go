package wasm

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
	"github.com/tetratelabs/wazero/sys"
)

var std = flag.String("std", "slices", "the `packages` of the standard library whose tests are run through Straighten, or all")

const allStd = `bufio bytes cmp compress/flate compress/lzw container/heap container/list context crypto/sha256 encoding/binary
	encoding/gob encoding/json encoding/xml errors fmt go/parser hash/crc32 hash/maphash image/draw image/jpeg image/png index/suffixarray
	internal/runtime/maps iter maps math math/big math/bits math/cmplx math/rand/v2 reflect regexp runtime slices sort strconv strings
	sync sync/atomic text/template unicode/utf8 unique weak`

func goTool(t testing.TB, arguments ...string) string {
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return strings.TrimSpace(string(output))
}

func compile(t testing.TB, target string, verb ...string) []byte {
	file := filepath.Join(t.TempDir(), "program.wasm")
	goTool(t, append(verb, "-o", file, target)...)
	code, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

// An outcome is all that a program leaves behind. It also serves as the program's memory.
type outcome struct {
	memory  []byte
	printed bytes.Buffer
	status  uint32
}

func (o *outcome) Allocate(_, _ uint64) experimental.LinearMemory { return o }

func (o *outcome) Free() {}

func (o *outcome) Reallocate(size uint64) []byte {
	o.memory = slices.Grow(o.memory, int(size)-len(o.memory))[:size]
	return o.memory
}

// execute runs a program with wazero's pretended clock and random numbers, so that every run is the same.
func execute(t *testing.T, code []byte, config wazero.ModuleConfig) *outcome {
	o := &outcome{}
	ctx := experimental.WithCompilationWorkers(experimental.WithMemoryAllocator(t.Context(), o), runtime.GOMAXPROCS(0))
	engine := wazero.NewRuntime(ctx)
	defer engine.Close(ctx)
	wasi_snapshot_preview1.MustInstantiate(ctx, engine)
	_, err := engine.InstantiateWithConfig(ctx, code, config.WithStdout(&o.printed).WithStderr(&o.printed))
	if exit, ok := errors.AsType[*sys.ExitError](err); ok {
		o.status = exit.ExitCode()
	} else if err != nil {
		t.Fatalf("%v\n%s", err, &o.printed)
	}
	return o
}

// compare requires a program to print the same when straightened, and to end with the same in every byte of memory.
func compare(t *testing.T, code []byte, config wazero.ModuleConfig) {
	straight := Straighten(code)
	want, got := execute(t, code, config), execute(t, straight, config)
	if want.status != 0 {
		t.Fatalf("it fails as Go compiled it:\n%s", &want.printed)
	}
	if got.status != 0 || got.printed.String() != want.printed.String() {
		t.Fatalf("got\n%s\nwant\n%s", &got.printed, &want.printed)
	}
	if !bytes.HasPrefix(got.memory, want.memory) {
		want = execute(t, code, config) // the first run can see a file's older time of access
	}
	want.memory = append(want.memory, make([]byte, sparePages*PageSize)...)
	if len(got.memory) != len(want.memory) {
		t.Fatalf("it ends with %d bytes of memory, want %d", len(got.memory), len(want.memory))
	}
	for at := range got.memory {
		if got.memory[at] != want.memory[at] {
			t.Fatalf("it ends with % x at %#x, want % x", got.memory[at:][:16], at, want.memory[at:][:16])
		}
	}
	const inAssembly = 50 // about so many functions of the runtime are left as they are
	if left := count(straight, opBlock, noResult, opLocalGet, localPlace, opBrTable); left > inAssembly {
		t.Errorf("%d functions still have Go's switch", left)
	}
	if before, after := count(code, stackCheck...), count(straight, stackCheck...); after != before {
		t.Errorf("Relocate can find %d of the %d checks of the stack", after, before)
	}
}

// count returns how often some bytes stand in a module's code.
func count(code []byte, pattern ...byte) (found int) {
	_, _ = rewriteSections(code, func(id byte, r *reader) []byte {
		if section := r.take(len(r.rest)); id == sectionCode {
			found = bytes.Count(section, pattern)
		}
		return nil
	})
	return found
}

func TestStraightenKeepsResults(t *testing.T) {
	compare(t, compile(t, "./testdata/shapes", "build"), wazero.NewModuleConfig())
}

func TestStraightenKeepsResultsOfStd(t *testing.T) {
	packages := strings.Replace(*std, "all", allStd, 1)
	root := filepath.Join(goTool(t, "env", "GOROOT"), "src")
	for name := range strings.FieldsSeq(packages) {
		t.Run(name, func(t *testing.T) {
			files := wazero.NewFSConfig().WithFSMount(os.DirFS(root), "/")
			config := wazero.NewModuleConfig().WithFSConfig(files).WithEnv("PWD", "/"+name).
				WithArgs("test", "-test.short", "-test.v", "-test.run=^Test", "-test.skip=TestSchedPauseMetrics") // that one writes a file
			compare(t, compile(t, name, "test", "-c"), config)
		})
	}
}

// FuzzStraighten checks that no function stops Straighten, whether or not it is Go's.
func FuzzStraighten(f *testing.F) {
	code := compile(f, "./testdata/shapes", "build")
	p, _ := survey(code)
	_, _ = rewriteSections(code, func(id byte, r *reader) []byte {
		if id == sectionCode {
			r.each(maxFunctions, func(i int) {
				if body := r.sized(); strings.HasPrefix(p.names[int64(p.imports+i)], "main.") {
					f.Add(body)
				}
			})
		}
		return r.take(len(r.rest))
	})
	f.Fuzz(func(_ *testing.T, body []byte) { p.straighten(body, -1) })
}
