package sandbox_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/profile"
	"vole/cart/host/sandbox"
	"vole/machine"
)

func TestSamplesNameTheWorkAndLeaveTheRunAlone(t *testing.T) {
	file, err := unrulyFile()
	if err != nil {
		t.Fatal(err)
	}
	fine, err := sandbox.CompileToProfile(file, "")
	if err != nil {
		t.Fatal(err)
	}
	usual, _ := unruly()
	play := func(program *sandbox.Program, sampler console.Sampler) []byte {
		c, err := program.Boot(machine.Setup{Values: []string{"do=work"}}, nil)
		if err != nil {
			t.Fatal(err)
		}
		defer c.Close()
		c.(console.Sampled).SetSampler(sampler)
		mustRun(t, c, 80)
		state, err := c.Snapshot(nil).MarshalBinary()
		if err != nil {
			t.Fatal(err)
		}
		return state
	}
	want := play(usual, nil)
	for name, program := range map[string]*sandbox.Program{"usual": usual, "to profile": fine} {
		var p profile.Profile
		if !bytes.Equal(play(program, p.Add), want) {
			t.Errorf("%s: sampling changed the run", name)
		}
		work := console.Frame{Function: "main.(*game).Update", File: "vole/cart/host/sandbox/testdata/unruly/main.go", Line: lineOf(t, "work")}
		// The first is inlined, and the second runs on the runtime's own stack.
		for _, function := range []string{"main.steps", "runtime.gcDrainN"} {
			if !sampled(&p, function, func(stack []console.Frame) bool { return slices.Contains(stack, work) }) {
				t.Errorf("%s: no sample has %s under %v", name, function, work)
			}
		}
		for _, function := range []string{"drawing: FillCircle or FillEllipse", "drawing: Clear", console.SoundFunction} {
			if !sampled(&p, function, func([]console.Frame) bool { return true }) {
				t.Errorf("%s: no sample has %s", name, function)
			}
		}
	}
}

func sampled(p *profile.Profile, function string, wanted func([]console.Frame) bool) bool {
	for stack := range p.All() {
		if slices.ContainsFunc(stack, func(f console.Frame) bool { return f.Function == function }) && wanted(stack) {
			return true
		}
	}
	return false
}

func TestALongTickSaysWhereItIs(t *testing.T) {
	c, _ := start(t, "loop", 0)
	var p profile.Profile
	c.(console.Sampled).SetSampler(p.Add)
	ended := make(chan error, 1)
	go func() { ended <- run(c, 3) }()
	for seen := false; !seen; time.Sleep(time.Millisecond) {
		if len(ended) > 0 {
			t.Fatalf("the tick ended, and the last sample was %v", p.Latest())
		}
		calls := console.AppendOwn(nil, p.Latest(), "main")
		seen = len(calls) > 0 && (calls[0].Line == lineOf(t, "loop") || calls[0].Line == lineOf(t, "loop")-1)
	}
	if fault, ok := errors.AsType[*console.Fault](<-ended); !ok || !strings.HasPrefix(fault.Message, "stopped") {
		t.Errorf("got %v, want a sampled cart to be stopped too", fault)
	}
}
