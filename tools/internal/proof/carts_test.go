package proof

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"vole/cart/host/console"
	"vole/cart/host/linked"
	"vole/cart/host/sandbox"
	"vole/carts"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/asset/pack"
	"vole/tools/builder"
	"vole/tools/check/monkey"
	"vole/tools/check/trial"
	"vole/tools/internal/need"
)

const root = "../../.."

// scratch outlives any one test.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "vole-proof-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eachCart(t *testing.T, test func(t *testing.T, c carts.Cart)) {
	t.Parallel()
	for _, c := range carts.All() {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

func TestGeneratedAssetsAreFresh(t *testing.T) {
	dirs := []string{"tools/builder/template"}
	for _, c := range carts.All() {
		dirs = append(dirs, "carts/"+c.Name)
	}
	for _, dir := range dirs {
		want, err := pack.Build(filepath.Join(root, dir))
		must(t, err)
		source, _ := os.ReadFile(filepath.Join(root, dir, "assets/assets.go"))
		data, _ := os.ReadFile(filepath.Join(root, dir, "assets/assets.bin"))
		if !bytes.Equal(source, want.Source) || !bytes.Equal(data, want.Data) {
			t.Errorf("%s: its generated assets are stale; run make assets", dir)
		}
	}
}

func TestCartsSurviveRandomPlay(t *testing.T) {
	eachCart(t, func(t *testing.T, c carts.Cart) {
		ticks := 50_000
		if c.Name == "demo" || testing.Short() { // the demo's pages are heavy on purpose
			ticks = 1000
		}
		for seed := range uint64(4) {
			must(t, console.Play(t.Context(), linked.Boot(c.New), monkey.Log(seed, ticks), ticks, nil, func(c console.Console, ticks int) error {
				if ticks%5000 != 999 {
					return nil
				}
				if err := throughBytes(c); err != nil {
					return fmt.Errorf("seed %d, tick %d: %w", seed, ticks, err)
				}
				return nil
			}))
		}
	})
}

// throughBytes checks that a game plays on the same after its snapshot has been written and read.
func throughBytes(c console.Console) error {
	before := c.Snapshot(nil)
	if before == nil {
		return errors.New("the game's state isn't plain data")
	}
	data, err := before.MarshalBinary()
	if err != nil {
		return err
	}
	read, err := c.ReadSnapshot(data)
	if err != nil {
		return err
	}
	var ends [2][]byte
	for i := range ends {
		for range 30 {
			err = errors.Join(err, c.Tick(machine.Input{}))
		}
		ends[i] = bytes.Clone(c.Hardware().Bytes())
		err = errors.Join(err, c.Restore(read))
	}
	if err == nil && !bytes.Equal(ends[0], ends[1]) {
		err = errors.New("the run differs after a snapshot as bytes")
	}
	return err
}

// program returns a function that builds a command once.
func program(name, source string, env ...string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		path := filepath.Join(scratch, "bin", name)
		build := exec.Command("go", "build", "-o", path, source)
		build.Env = append(os.Environ(), env...)
		if output, err := build.CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w: %s", err, output)
		}
		return path, nil
	})
}

var (
	voleProgram  = program("vole", "vole/tools/vole")
	arm64Program = program("fingerprint", "./testdata/fingerprint", "GOARCH=arm64", "CGO_ENABLED=0")
)

var aMapOf = map[string]string{"platformer": "levels/2", "tanks": "arenas/3", "adventure": "maps/lake", "demo": "farm"}

// TestEveryRoadGivesTheSameRun copies each cart as a user would, and compares it
// tick by tick: linked in and as a .cart, here and on arm64.
func TestEveryRoadGivesTheSameRun(t *testing.T) {
	eachCart(t, func(t *testing.T, c carts.Cart) {
		dir := filepath.Join(t.TempDir(), "my copy")
		must(t, builder.NewFrom(dir, c))
		folder, err := builder.Prepare(dir)
		must(t, err)
		vet, err := folder.Go(t.Context(), "vet", "-trimpath", "./...")
		must(t, err)
		if output, err := vet.CombinedOutput(); err != nil {
			t.Errorf("the copy's tests don't compile: %s", output)
		}
		file, err := folder.Build(t.Context())
		must(t, err)
		program, err := sandbox.Compile(file, "")
		must(t, err)

		logs := map[string]*replay.Log{"random play": monkey.Log(7, 4000)}
		if name := aMapOf[c.Name]; name != "" {
			logs["from a map"] = monkey.Log(8, 300)
			logs["from a map"].Setup.Values = []string{"map=" + name, "x=200", "y=200"}
		}
		replays, err := trial.Replays(folder.Files)
		must(t, err)
		for _, path := range replays {
			logs[filepath.Base(path)], err = replay.Read(path)
			must(t, err)
			_, err := trial.Check(t.Context(), linked.Boot(c.New), folder.Files, path, false)
			must(t, err)
		}
		for name, log := range logs {
			want, err := trial.Fingerprints(t.Context(), linked.Boot(c.New), log)
			must(t, err)
			got, err := trial.Fingerprints(t.Context(), program.Boot, log)
			must(t, err)
			for tick := range want {
				if got[tick] != want[tick] {
					t.Fatalf("%s: the .cart differs from tick %d", name, tick)
				}
			}
		}

		t.Run("arm64", func(t *testing.T) {
			data, err := file.Encode()
			must(t, err)
			must(t, os.WriteFile(filepath.Join(dir, "copy.cart"), data, 0o666))
			log := logs["random play"]
			if win := logs["win.replay"]; win != nil {
				log = win
			}
			log.Resize(min(log.Len(), 1500))
			compareOnARM64(t, linked.Boot(c.New), log, c.Name, filepath.Join(dir, "copy.cart"))
		})
	})
}

func compareOnARM64(t *testing.T, boot console.Boot, log *replay.Log, arguments ...string) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("needs Linux, and some time")
	}
	need.Program(t, "qemu-aarch64")
	program, err := arm64Program()
	must(t, err)
	want, err := trial.Fingerprints(t.Context(), boot, log)
	must(t, err)
	input := filepath.Join(t.TempDir(), "run.replay")
	must(t, os.WriteFile(input, log.Text(), 0o666))
	for _, argument := range arguments {
		emulator := exec.Command("qemu-aarch64", program, argument, input)
		emulator.Env = []string{} // no home, so no cache is left behind
		if got, err := emulator.CombinedOutput(); err != nil || string(got) != fmt.Sprint(want) {
			t.Errorf("%s differs (%v): %.200s", argument, err, got)
		}
	}
}
