package session

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"vole/cart/host/console"
	"vole/gfx"
	"vole/machine"
	"vole/tools/builder/loader"
	"vole/tools/player"
)

// age makes the run so far count as a long one.
func (r *rig) age() {
	r.t.Helper()
	moment := r.timeline.Moment()
	moment.Cost = time.Hour
	if err := r.timeline.Jump(r.timeline.Log(), moment, true); err != nil {
		r.t.Fatal(err)
	}
}

func TestALongRunIsCarriedIntoTheNewBuild(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "cave")
	source, err := os.ReadFile("testdata/cave/game.go")
	if err != nil {
		t.Fatal(err)
	}
	open := func(edits ...string) *player.Cart {
		edited := strings.NewReplacer(edits...).Replace(string(source))
		if err := errors.Join(os.MkdirAll(dir, 0o777), os.WriteFile(filepath.Join(dir, "game.go"), []byte(edited), 0o666)); err != nil {
			t.Fatal(err)
		}
		c, err := loader.Open(t.Context(), dir)
		if err != nil {
			t.Fatal(err)
		}
		return c.Cart
	}
	r := newRig(t)
	r.host.Supervisor = func(d console.Delay) bool { return d.Tick == 41 && len(d.Calls) > 0 }
	r.startAs(open(), Options{})
	r.hold(machine.Right|machine.A, 40)
	r.age()
	r.hold(0, 1)
	r.hold(machine.B, 1)
	if r.Problem() == nil {
		t.Fatal("the endless loop wasn't stopped")
	}

	r.reload(open("stride = 1", "stride = 10", "{2}}", "{20}}", "// a new field", "added []int", "Height-1, 1", "Height-1, 5",
		"for m.Pad(0).Held(machine.B)", "if false"), func() {})
	r.hold(machine.Right, 1)
	r.want(43, 50)
	screen := r.Hardware().Graphics.Screen[:]
	if got := [...]gfx.Color{screen[1], screen[2], screen[3], screen[len(screen)-2], screen[len(screen)-1]}; got != [...]gfx.Color{41, 20, 7, 9, 5} {
		t.Errorf("a variable, a table, a scene, and pixels from play and from New are %v", got)
	}
	rows, err := r.Fields([]string{"/scene"})
	if err != nil || len(rows) != 7 || rows[3].Name != "depth" || rows[6].Name != "cave.steps" || rows[6].Value != "41" {
		t.Errorf("got %v, %v", rows, err)
	}

	r.SaveState()
	r.startAs(r.Cart(), Options{})
	r.LoadState()
	r.use(Controls{Back: true}, 3)
	r.want(43, 50) // its replay would have led elsewhere
}

func TestAGameThatCannotBeCarriedIsReplayedAndNeverRestarted(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right, 100)
	r.age()
	r.hold(machine.Y, 1)
	r.reload(build("02", walker{stride: 2, delay: time.Millisecond}), func() {
		for r.Replayed() < 50 && r.CatchingUp() {
			r.Poll()
			time.Sleep(time.Millisecond)
		}
		r.hold(0, 100)
	})
	r.want(201, 200)
	if said := r.terminal.String(); !strings.Contains(said, "walker.hook holds a function") {
		t.Errorf("it said %q", said)
	}
}

func TestTheMakerCanHaveALongRunReplayed(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right, 30)
	r.age()
	r.TogglePause()
	r.reload(build("02", walker{stride: 2}), func() {})
	r.want(30, 30)
	r.NextReloadMode()
	r.NextReloadMode()
	r.reload(build("03", walker{stride: 3}), func() {})
	r.want(30, 90)
}

func TestAStateLoadsFromItsSnapshotOrElseItsReplay(t *testing.T) {
	for name, test := range map[string]struct {
		room   int
		digest string
		x      int
	}{"the same build": {0, "01", 40}, "another build": {0, "02", 80}, "no room": {300, "01", 80}} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.StateRoom = test.room
			r.hold(machine.Right, 40)
			r.SaveState()
			r.startAs(build(test.digest, walker{stride: 2}), Options{})
			r.LoadState()
			r.arrive()
			r.want(40, test.x)
		})
	}
}

func TestARewindPastALoadedStateAsksFirst(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right, 40)
	r.age()
	r.SaveState()
	r.start(Options{})
	r.LoadState()
	r.hold(machine.Right, 4)
	r.use(Controls{Back: true}, 10)
	r.want(40, 40)
	r.TogglePause()
	r.use(Controls{}, 1)
	r.use(Controls{Back: true}, 1)
	r.want(39, 39)
}

func TestAReleasedStateOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/v1/state.replay")
	r := newRig(t)
	if err = errors.Join(err, r.Storage.Write(r.saves.FirstState(), text)); err != nil {
		t.Fatal(err)
	}
	r.LoadState()
	r.arrive()
	if status := r.Status(); status.Now != 344 || status.Seed != 7 || r.Hardware().Graphics.Screen[0] == 0 {
		t.Errorf("got %+v", status)
	}
}

func FuzzDecodeState(f *testing.F) {
	f.Add(stateFile{replay: []byte("0 a\n"), snapshot: []byte("x")}.encode())
	f.Add([]byte("vole state 3\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := decodeState(data)
		if err != nil {
			return
		}
		second, err := decodeState(first.encode())
		if err != nil || !bytes.Equal(first.replay, second.replay) || !bytes.Equal(first.snapshot, second.snapshot) || first.moment != second.moment {
			t.Errorf("it doesn't survive: %v", err)
		}
	})
}
