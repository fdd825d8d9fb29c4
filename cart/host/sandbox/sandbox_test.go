package sandbox_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/cart/host/sandbox"
	"vole/cart/host/wasm"
	"vole/machine"
)

var unrulyFile = sync.OnceValues(func() (*cartfile.Cart, error) {
	dir, err := os.MkdirTemp("", "unruly")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	build := exec.Command("go", "build", "-buildmode=c-shared", "-trimpath", "-o", filepath.Join(dir, "cart"), "./testdata/unruly")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	file := new(cartfile.Cart)
	file.Package = "main"
	file.Code, err = os.ReadFile(filepath.Join(dir, "cart"))
	file.Code = wasm.Straighten(file.Code)
	return file, err
})

var unruly = sync.OnceValues(func() (*sandbox.Program, error) {
	file, err := unrulyFile()
	if err != nil {
		return nil, err
	}
	return sandbox.Compile(file, "")
})

func boot(t testing.TB, do string, seed uint64) (console.Console, *bytes.Buffer, error) {
	t.Helper()
	program, err := unruly()
	if err != nil {
		t.Fatal(err)
	}
	var printed bytes.Buffer
	c, err := program.BootWith(console.Limit(context.Background(), time.Second), machine.Setup{Seed: seed, Values: []string{"do=" + do}}, &printed)
	if err == nil {
		t.Cleanup(c.Close)
	}
	return c, &printed, err
}

func start(t testing.TB, do string, seed uint64) (console.Console, *bytes.Buffer) {
	t.Helper()
	c, printed, err := boot(t, do, seed)
	if err != nil {
		t.Fatal(err)
	}
	return c, printed
}

func run(c console.Console, ticks int) (err error) {
	for ; ticks > 0 && err == nil; ticks-- {
		err = c.Tick(machine.Input{})
	}
	return err
}

func mustRun(t testing.TB, c console.Console, ticks int) {
	t.Helper()
	if err := run(c, ticks); err != nil {
		t.Fatal(err)
	}
}

// lineOf returns the line of the unruly cart that is marked for an act, or 0.
func lineOf(t *testing.T, do string) int {
	source, err := os.ReadFile("testdata/unruly/main.go")
	if err != nil {
		t.Fatal(err)
	}
	return 1 + slices.IndexFunc(strings.Split(string(source), "\n"), func(line string) bool { return strings.HasSuffix(line, "// at: "+do) })
}

func TestFaults(t *testing.T) {
	for do, message := range map[string]string{
		"panic in New":      "panic: no start",
		"panic":             "panic: no room 7",
		"nil":               "panic: runtime error: invalid memory address or nil pointer dereference",
		"coroutine":         "panic: runtime error: invalid memory address or nil pointer dereference",
		"after a coroutine": "panic: later",
		"loop":              "stopped after 1s in one tick; is there an endless loop or recursion?",
		"idle":              "stopped after 1s in one tick; is there an endless loop or recursion?",
		"draw":              "stopped after 1s of drawing in one tick; is there an endless loop?",
		"recurse":           "stack overflow; is there an endless recursion?",
		"allocate":          "out of memory: a cart can use 256 MiB",
		"deadlock":          "fatal error: all goroutines are asleep - deadlock!",
		"exit":              "the cart called os.Exit(3)",
	} {
		t.Run(do, func(t *testing.T) {
			t.Parallel()
			c, printed, err := boot(t, do, 0)
			tick := console.Starting
			if err == nil {
				err, tick = run(c, 5), 2
			}
			fault, ok := errors.AsType[*console.Fault](err)
			if !ok {
				t.Fatalf("got %v, want a fault", err)
			}
			// On a slow machine, time can run out before memory does.
			slow := (do == "recurse" || do == "allocate") && strings.HasPrefix(fault.Message, "stopped after")
			if fault.Message != message && !slow || fault.Tick != tick {
				t.Errorf("got %q at tick %d, want %q at tick %d", fault.Message, fault.Tick, message, tick)
			}
			// A loop can be caught on its own line or its body's, and a call at the function's entry.
			near := func(call console.Call) bool {
				return call.File == "main.go" && call.Line >= lineOf(t, do)-1 && call.Line <= lineOf(t, do)
			}
			if do != "exit" && !slow && (len(fault.Calls) == 0 || !near(fault.Calls[0])) {
				t.Errorf("got calls %v, want main.go:%d first", fault.Calls, lineOf(t, do))
			}
			if want := map[string]string{"panic": "before\n"}[do]; printed.String() != want {
				t.Errorf("it printed %q, want %q", printed, want)
			}
		})
	}
}

func TestTheStandardLibraryIsRepeatable(t *testing.T) {
	play := func(seed uint64) string {
		c, printed := start(t, "library", seed)
		mustRun(t, c, 200)
		return printed.String()
	}
	first := play(1)
	if first != play(1) {
		t.Error("one seed gave two runs")
	}
	if first == play(2) {
		t.Error("two seeds gave one run")
	}
	if line := strings.Split(first, "\n")[64]; !strings.HasPrefix(line, "64 10 ") {
		t.Errorf("a goroutine on a 100 ms ticker should have run 10 times in just over a second: %q", line)
	}
}

func TestSnapshotsRestoreExactly(t *testing.T) {
	c, printed := start(t, "library", 5)
	mustRun(t, c, 20)
	snapshot := c.Snapshot(nil)
	printed.Reset()
	mustRun(t, c, 150)
	want := printed.String()

	other, otherPrinted := start(t, "library", 6)
	for into, output := range map[console.Console]*bytes.Buffer{c: printed, other: otherPrinted} {
		output.Reset()
		if err := into.Restore(snapshot); err != nil {
			t.Fatal(err)
		}
		mustRun(t, into, 150)
		if output.String() != want {
			t.Error("the run differs after a restore")
		}
	}
}

func TestASnapshotAsBytesGoesOnTheSame(t *testing.T) {
	c, printed := start(t, "library", 5)
	mustRun(t, c, 20)
	data, err := c.Snapshot(nil).MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	printed.Reset()
	mustRun(t, c, 150)

	other, otherPrinted := start(t, "", 6)
	snapshot, err := other.ReadSnapshot(data)
	if err == nil {
		err = other.Restore(snapshot)
	}
	if err != nil {
		t.Fatal(err)
	}
	mustRun(t, other, 150)
	if otherPrinted.String() != printed.String() {
		t.Error("the run differs")
	}
	for want, bad := range map[string][]byte{
		"damaged":      data[:len(data)/2],
		"is damaged":   append(data[:len(data)-1:len(data)-1], ^data[len(data)-1]),
		"newer Vole":   []byte("vole snapshot 2\n"),
		"another cart": patched(data, 20, []byte("xx")),
	} {
		if _, err := c.ReadSnapshot(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// patched returns a snapshot's bytes with some replaced, and a checksum to match.
func patched(data []byte, at uint32, patch []byte) []byte {
	body := bytes.Clone(data[:len(data)-4])
	copy(body[int(at)%len(body):], patch)
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

// FuzzReadSnapshot plays on from a snapshot that has been tampered with. The cart may fail by it, but the host must not.
func FuzzReadSnapshot(f *testing.F) {
	c, _ := start(f, "", 0)
	data, err := c.Snapshot(nil).MarshalBinary()
	if err != nil {
		f.Fatal(err)
	}
	for at := uint32(16); at < 160; at += 12 { // the lengths, the world and the globals
		f.Add(at, []byte{0xFF, 0xFF, 0xFF, 0xFF})
	}
	f.Fuzz(func(t *testing.T, at uint32, patch []byte) {
		_, _ = c.ReadSnapshot(patch)
		snapshot, err := c.ReadSnapshot(patched(data, at, patch))
		if err != nil {
			return
		}
		if err := c.Restore(snapshot); err != nil {
			t.Fatal(err)
		}
		if err := run(c, 2); err != nil && strings.Contains(err.Error(), "recovered by wazero") {
			t.Errorf("the host panicked: %v", err)
		}
	})
}

func TestRestoreAfterAFault(t *testing.T) {
	for _, do := range []string{"panic", "allocate"} {
		c, _ := start(t, do, 0)
		mustRun(t, c, 2)
		snapshot := c.Snapshot(nil)
		if err := run(c, 1); err == nil || !errors.Is(run(c, 1), err) {
			t.Fatal("a fault should come, and stay")
		}
		var avoid machine.Input
		avoid.Pads[0].Buttons = machine.B
		if err := errors.Join(c.Restore(snapshot), c.Tick(avoid), run(c, 5)); err != nil {
			t.Error(err)
		}
	}
}

func TestGoingBackGivesMemoryBack(t *testing.T) {
	c, _ := start(t, "grow", 0)
	snapshot := c.Snapshot(nil)
	for range 6 {
		mustRun(t, c, 4)
		if err := c.Restore(snapshot); err != nil {
			t.Fatal(err)
		}
	}
}

func TestACartReachesNothingOutside(t *testing.T) {
	c, printed := start(t, "escape", 0)
	mustRun(t, c, 3)
	if printed.String() != "true true true true 0\n" {
		t.Errorf("read, list, write and socket should fail, with no environment: %q", printed)
	}
}

func TestPrintingHasALimit(t *testing.T) {
	c, printed := start(t, "flood", 0)
	mustRun(t, c, 3)
	if printed.Len() < sandbox.OutputLimit || printed.Len() > sandbox.OutputLimit+100 {
		t.Errorf("it printed %d bytes", printed.Len())
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	c, _ := start(t, "", 0)
	if allocations := testing.AllocsPerRun(100, func() { mustRun(t, c, 1) }); allocations != 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}

func TestADamagedCacheIsPassedOver(t *testing.T) {
	file, err := unrulyFile()
	if err != nil {
		t.Fatal(err)
	}
	cache := t.TempDir()
	for _, damage := range []bool{false, true} {
		entries, _ := filepath.Glob(filepath.Join(cache, "*", "*", "*"))
		if damage && (len(entries) == 0 || os.Truncate(entries[0], 1<<20) != nil) {
			t.Fatal("nothing was cached")
		}
		program, err := sandbox.Compile(file, cache)
		if err != nil {
			t.Fatal(err)
		}
		c, err := program.Boot(machine.Setup{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		mustRun(t, c, 3)
		c.Close()
	}
}

// FuzzGarbage has a cart scribble on its hardware. The cart may fail by it, but the host must not.
func FuzzGarbage(f *testing.F) {
	for seed := range uint64(4) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		c, _ := start(t, "garbage", seed)
		if err := run(c, 20); err != nil && strings.Contains(err.Error(), "recovered by wazero") {
			t.Errorf("the host panicked: %v", err)
		}
	})
}
