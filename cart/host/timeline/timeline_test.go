package timeline

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"testing"

	"vole/cart"
	"vole/cart/host/console"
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
		must(t, err)
		if tick > 200 || branch.(*linked.Console).Game().(*game).sum != sums[tick] {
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
	cancel()
	if !errors.Is(line.Seek(ctx, 1), context.Canceled) {
		t.Error("it went on")
	}
}

const minute = 60 * machine.TicksPerSecond

func TestHistoryIsBoundedAndDensestNearNow(t *testing.T) {
	line := open(t, "churn=2 MiB a snapshot")
	for range 3 * minute {
		must(t, line.Step())
	}
	if size := line.HistorySize(); size > spareSize+fullCopies*machine.MemorySize || size < spareSize/2 {
		t.Errorf("history holds %d MiB", size>>20)
	}
	for tick := line.Now() - minute; tick < line.Now(); tick++ {
		if gap := tick - line.history.atOrBefore(tick).tick; gap > 500 {
			t.Fatalf("tick %d is %d from a snapshot", tick, gap)
		}
	}
}

// roller is a console that slowly rewrites all of its memory, and counts its ticks.
type roller struct {
	console.Console
	memory    []byte
	tick, ran int
}

type rollerState int

func (rollerState) Size() int                      { return 0 }
func (rollerState) MarshalBinary() ([]byte, error) { return nil, nil }

func (r *roller) Tick(machine.Input) error {
	r.tick, r.ran = r.tick+1, r.ran+1
	binary.LittleEndian.PutUint32(r.memory, uint32(r.tick))
	binary.LittleEndian.PutUint32(r.memory[r.tick/5*console.PageSize%len(r.memory)+8:], uint32(r.tick))
	return nil
}

func (r *roller) Times() console.Times { return console.Times{} }

func (r *roller) Snapshot(base *console.Snapshot) *console.Snapshot {
	s := console.Capture(r.memory, base)
	s.State = rollerState(r.tick)
	return s
}

func (r *roller) Restore(s *console.Snapshot) error {
	s.CopyTo(r.memory)
	r.tick = int(s.State.(rollerState))
	return nil
}

func TestAHeapThatIsSlowlyRewrittenCanBeRewoundInSmallSteps(t *testing.T) {
	r := &roller{Console: open(t).Console(), memory: bytes.Repeat([]byte{1}, 700*console.PageSize)} // a minute's worth
	line, err := New(func(machine.Setup, io.Writer) (console.Console, error) { return r, nil }, new(replay.Log), nil)
	must(t, err)
	line.history.spare = len(r.memory) / 2
	for range 6 * minute {
		must(t, line.Step())
	}
	var slow []int // how far back the steps were that replayed over ten seconds
	for back := 8; back < 3*minute; back += 8 {
		r.ran = 0
		must(t, line.Seek(t.Context(), line.Now()-8))
		if r.ran > minute/6 {
			slow = append(slow, back)
		}
	}
	if len(slow) > 12 || len(slow) > 0 && slow[0] < minute || line.HistorySize() > 4*len(r.memory) {
		t.Errorf("steps were slow at %v ticks back; history holds %d bytes", slow, line.HistorySize())
	}
}
