package timeline

import (
	"context"
	"errors"
	"testing"

	"vole/cart"
	"vole/cart/host/linked"
	"vole/gfx"
	"vole/machine"
	"vole/machine/replay"
)

// game's state depends on every input so far. It panics on B.
type game struct {
	sum  uint64
	hook func()
}

func (g *game) Update(m *machine.Machine) {
	if m.Pad(0).Held(machine.B) {
		panic("B")
	}
	g.sum = g.sum*31 + m.Random().Uint64() + uint64(m.Pointer().X)
	if m.StartValue("churn") != "" {
		memory := m.Hardware().Bytes()[machine.AudioAddress+1<<20:]
		for range 20 {
			memory[m.Random().Int(4<<20)]++
		}
	}
}

func (g *game) Draw(*gfx.Canvas) {}

func start(m *machine.Machine) cart.Game {
	if m.StartValue("hook") != "" {
		return &game{hook: func() {}}
	}
	return &game{}
}

func open(t *testing.T, values ...string) *Timeline {
	t.Helper()
	line, err := New(linked.Boot(start), &replay.Log{Setup: machine.Setup{Seed: 4, Values: values}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(line.Close)
	return line
}

func sum(line *Timeline) uint64 { return line.Console().(*linked.Console).Game().(*game).sum }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnyMixOfPlayAndSeeksIsOneRun(t *testing.T) {
	for _, values := range [][]string{nil, {"hook=with no snapshots"}} {
		line, sums, random := open(t, values...), []uint64{0}, machine.Random{State: 9}
		for range 40 {
			for range random.Int(100) {
				must(t, line.Tick(machine.Input{Pointer: machine.PointerState{X: int16(random.Int(3))}}))
				sums = append(sums[:line.Now()], sum(line))
			}
			for range 2 {
				tick := max(len(sums)-1-random.Int(80), 0)
				must(t, line.Seek(t.Context(), tick))
				if line.Now() != tick || sum(line) != sums[tick] || line.Len() != len(sums)-1 {
					t.Fatalf("%v: seeking to %d gave another state, at %d", values, tick, line.Now())
				}
			}
		}
		branch, tick, err := line.Branch(linked.Boot(start), 200)()
		if must(t, err); tick > 200 || branch.(*linked.Console).Game().(*game).sum != sums[tick] {
			t.Errorf("%v: the branch at %d differs", values, tick)
		}
	}
}

func TestAFaultIsInTheLogAndCanBeLeft(t *testing.T) {
	line := open(t)
	for range 50 {
		must(t, line.Tick(machine.Input{}))
	}
	var fatal machine.Input
	fatal.Pads[0].Buttons = machine.B
	if line.Tick(fatal) == nil || line.Tick(machine.Input{}) == nil || line.Len() != 51 || line.Log().At(50) != fatal {
		t.Fatal("the log should end with the fatal tick")
	}
	if line.Seek(t.Context(), 51) == nil {
		t.Error("the fault didn't come again")
	}
	must(t, errors.Join(line.Seek(t.Context(), 50), line.Tick(machine.Input{})))
}

func TestSeekStopsWithItsContext(t *testing.T) {
	line := open(t)
	must(t, line.Step())
	must(t, line.Seek(t.Context(), 0))
	ctx, cancel := context.WithCancel(t.Context())
	if cancel(); !errors.Is(line.Seek(ctx, 1), context.Canceled) {
		t.Error("it went on")
	}
}

func TestHistoryIsBoundedAndDensestNearNow(t *testing.T) {
	line := open(t, "churn=2 MiB a snapshot")
	for range 9 * recent {
		must(t, line.Step())
	}
	if size := line.HistorySize(); size > spareSize+fullCopies*machine.MemorySize || size < spareSize/2 {
		t.Errorf("history holds %d MiB", size>>20)
	}
	for tick := line.Now() - recent; tick < line.Now(); tick++ {
		if gap := tick - line.history.atOrBefore(tick).tick; gap > 300 {
			t.Fatalf("tick %d is %d from a snapshot", tick, gap)
		}
	}
}
