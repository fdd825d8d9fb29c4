package profile

import (
	"slices"
	"testing"

	"vole/cart/host/console"
)

func TestCostliest(t *testing.T) {
	update := func(line int) console.Frame {
		return console.Frame{Function: "example.com/game/ai.Update", File: "example.com/game/ai/think.go", Line: line}
	}
	push := console.Frame{Function: "container/heap.Push", File: "container/heap/heap.go", Line: 5}
	var p Profile
	p.Add([]console.Frame{push, update(7)}, 20)
	p.Add([]console.Frame{push, update(9)}, 15)
	p.Add([]console.Frame{push, update(9)}, 15)
	p.Add([]console.Frame{update(3)}, 10)
	p.Add([]console.Frame{{Function: console.SoundFunction}}, 40)
	want := []Cost{{"heap.Push", 50, 0.5, console.Call{Function: "Update", File: "ai/think.go", Line: 9}}, {"sound", 40, 0.4, console.Call{}}}
	if got := p.Costliest(2, "example.com/game"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAProfileStopsGrowing(t *testing.T) {
	var p Profile
	for line := range 2 * maxCalls {
		p.Add([]console.Frame{{Function: "inner", Line: line}, {Function: "outer"}}, 1)
	}
	if costs := p.Costliest(5, "game"); p.calls != maxCalls || costs[0].Spent+costs[1].Spent != 2*maxCalls {
		t.Errorf("it has %d calls, and the costs %v", p.calls, costs)
	}
}
