package linked_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"testing"

	"vole/cart"
	"vole/cart/host/console"
	"vole/cart/host/linked"
	"vole/gfx"
	"vole/machine"
)

type actor struct{ x int }

type game struct {
	m      *machine.Machine
	actors []*actor
	leader *actor
	scores map[string][]int
	scene  interface{ step() }
	hook   func()
	first  *int
}

func (a *actor) step() { a.x += 100 }

func start(m *machine.Machine) cart.Game {
	g := &game{m: m, actors: []*actor{{1}, {2}}, scores: map[string][]int{"a": {0}}}
	g.leader, g.scene = g.actors[0], g.actors[1]
	return g
}

func (g *game) Update(*machine.Machine) {
	g.leader.x += g.m.Random().Int(10)
	g.scene.step()
	g.scores["a"][0]++
	if g.m.Pad(0).Held(machine.A) {
		g.actors[5].step()
	}
}

func (g *game) Draw(s *gfx.Canvas) {
	s.SetPixel(g.actors[0].x%gfx.Width, g.scores["a"][0], gfx.Color(g.actors[1].x))
}

func play(t *testing.T, c *linked.Console, ticks int) *linked.Console {
	t.Helper()
	if c == nil {
		c, _ = linked.New(start, machine.Setup{Seed: 3})
	}
	for range ticks {
		if err := c.Tick(machine.Input{}); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func TestSnapshotsKeepSharingAndMoveBetweenMachines(t *testing.T) {
	c := play(t, nil, 10)
	snapshot := c.Snapshot(nil)
	want := *play(t, c, 20).Hardware()
	for _, into := range []*linked.Console{c, play(t, nil, 1), c} {
		if err := into.Restore(snapshot); err != nil || *play(t, into, 20).Hardware() != want {
			t.Errorf("the run differs after a restore: %v", err)
		}
	}
}

func TestStateThatCannotBeCopiedHasNoSnapshot(t *testing.T) {
	c := play(t, nil, 1)
	c.Game().(*game).hook = func() {}
	if c.Snapshot(nil) != nil {
		t.Error("a function was copied")
	}
}

func TestASnapshotAsBytesGoesOnTheSame(t *testing.T) {
	c, other := play(t, nil, 10), play(t, nil, 1)
	c.Game().(*game).first = &c.Game().(*game).scores["a"][0]
	data, err := c.Snapshot(nil).MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	snapshot, err := other.ReadSnapshot(data)
	if err == nil {
		err = other.Restore(snapshot)
	}
	if err != nil || *play(t, other, 20).Hardware() != *play(t, c, 20).Hardware() || *other.Game().(*game).first != 30 {
		t.Errorf("the run differs: %v", err)
	}
}

type stranger struct{ cart.Game }

func TestASnapshotOfAnotherGameIsRefused(t *testing.T) {
	other, _ := linked.New(func(*machine.Machine) cart.Game { return new(stranger) }, machine.Setup{})
	data, _ := other.Snapshot(nil).MarshalBinary()
	if _, err := play(t, nil, 1).ReadSnapshot(data); err == nil {
		t.Error("it was read")
	}
}

// FuzzReadSnapshot plays on from a snapshot whose game has been tampered with. The game may fail by it, but the host must not.
func FuzzReadSnapshot(f *testing.F) {
	c, _ := linked.New(start, machine.Setup{})
	data, _ := c.Snapshot(nil).MarshalBinary()
	for at := uint16(16); at < 1000; at += 40 {
		f.Add(at, []byte{3})
	}
	f.Fuzz(func(t *testing.T, at uint16, patch []byte) {
		body := bytes.Clone(data[:len(data)-4])
		copy(body[int(at)%len(body):], patch)
		snapshot, err := c.ReadSnapshot(binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body)))
		if err != nil {
			return
		}
		if err := c.Restore(snapshot); err != nil {
			t.Fatal(err)
		}
		_ = c.Tick(machine.Input{})
	})
}

func TestAPanicIsAFault(t *testing.T) {
	var in machine.Input
	in.Pads[0].Buttons = machine.A
	fault, ok := errors.AsType[*console.Fault](play(t, nil, 4).Tick(in))
	if !ok || fault.Error() != "linked_test.go:42: panic: runtime error: index out of range [5] with length 2 (at tick 4)" {
		t.Errorf("got %v", fault)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	c := play(t, nil, 1)
	if allocations := testing.AllocsPerRun(100, func() { play(t, c, 1) }); allocations != 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}
