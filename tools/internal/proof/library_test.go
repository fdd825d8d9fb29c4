package proof

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/cart/host/console"
	"vole/cart/host/sandbox"
	"vole/machine"
	"vole/tools/builder"
	"vole/tools/internal/proof/testdata/actors"
)

// buildActors builds that cart with its marks replaced, and returns its folder too.
func buildActors(t *testing.T, edits ...string) (*sandbox.Program, *builder.Folder) {
	source, err := os.ReadFile("testdata/actors/game.go")
	must(t, err)
	dir := filepath.Join(t.TempDir(), "actors")
	must(t, builder.New(dir))
	must(t, os.WriteFile(filepath.Join(dir, "game.go"), []byte(strings.NewReplacer(edits...).Replace(string(source))), 0o666))
	folder, err := builder.Prepare(dir)
	must(t, err)
	file, err := folder.Build(t.Context())
	must(t, err)
	program, err := sandbox.Compile(file, "")
	must(t, err)
	return program, folder
}

// reportAfter returns what the cart has counted in so many ticks.
func reportAfter(t *testing.T, ticks int, boot console.Boot, setup machine.Setup) (report actors.Report) {
	c, err := boot(setup, nil)
	must(t, err)
	defer c.Close()
	for range ticks + 1 {
		must(t, c.Tick(machine.Input{}))
	}
	machine.Setup{Save: c.Hardware().Saved()}.Boot().Load(&report)
	return report
}

const actorsTest = `package actors

import (
	"testing"

	"vole/cart/carttest"
	"vole/machine"
)

func TestSteps(t *testing.T) {
	c := carttest.NewWith(t, New, machine.Setup{Values: []string{"woken=700"}})
	for tick := 1; tick <= 50; tick++ {
		c.Step(1)
		if g := c.Game().(*game); g.Woken != 700*tick || g.Passed != 700*tick {
			t.Fatalf("after %d ticks: %+v", tick, g.Report)
		}
	}
}
`

func TestGoroutinesAndChance(t *testing.T) {
	t.Parallel()
	program, folder := buildActors(t)

	t.Run("every goroutine runs in its tick", func(t *testing.T) {
		for values, want := range map[string][3]int{
			"woken=200":            {10000, 10000, 0},
			"woken=700":            {35000, 35000, 0},
			"yielding=5":           {0, 0, 250},
			"woken=200 yielding=1": {10000, 10000, 50},
		} {
			r := reportAfter(t, 50, program.Boot, machine.Setup{Values: strings.Fields(values)})
			// One that yields gets a turn in every tick, and can get more.
			if r.Woken != want[0] || r.Passed != want[1] || r.Yielded < want[2] || r.Yielded > 20*want[2] {
				t.Errorf("%s: got %+v", values, r)
			}
		}
	})

	t.Run("and under go test", func(t *testing.T) {
		must(t, os.WriteFile(filepath.Join(folder.Dir, "game_test.go"), []byte(actorsTest), 0o666))
		test, err := folder.Go(t.Context(), "test", "-trimpath", "-vet=off", ".")
		must(t, err)
		if output, err := test.CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, output)
		}
	})

	t.Run("an unrelated edit leaves chance as it was", func(t *testing.T) {
		edited, _ := buildActors(t,
			"// EDIT AGAIN", `for range names { names = map[int]string{m.Frame(): string(make([]byte, 99999))} }`,
			"// EDIT", `var names = map[int]string{1: "a"}; func init() { names[2] = "b" }`)
		want := reportAfter(t, 200, program.Boot, machine.Setup{Seed: 1}).Chance
		if got := reportAfter(t, 200, edited.Boot, machine.Setup{Seed: 1}).Chance; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
		for i, other := range reportAfter(t, 200, program.Boot, machine.Setup{Seed: 2}).Chance {
			if other == want[i] {
				t.Errorf("number %d doesn't follow the seed", i)
			}
		}
	})
}
