// Package profile adds up samples of where a cart's time goes.
//
//	var p profile.Profile
//	c.(console.Sampled).SetSampler(p.Add)
//	... ticks ...
//	costs := p.Costliest(10, importPath)
package profile

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"vole/cart/host/console"
)

// maxCalls bounds a profile's memory. Beyond it, time goes to the nearest caller that is known.
const maxCalls = 1 << 16

// Profile is the time spent under each stack. Its zero value is empty. Any
// goroutine can read it, also while another is in the middle of a tick.
type Profile struct {
	mutex  sync.Mutex
	root   call
	calls  int
	latest []console.Frame
}

// A call is a node in the tree of all stacks.
type call struct {
	spent   time.Duration // in the call itself
	callees map[console.Frame]*call
}

// Add is a [console.Sampler].
func (p *Profile) Add(stack []console.Frame, spent time.Duration) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.latest = append(p.latest[:0], stack...)
	at := &p.root
	for _, frame := range slices.Backward(stack) {
		if at.callees[frame] == nil {
			if p.calls == maxCalls {
				break
			}
			if at.callees == nil {
				at.callees = map[console.Frame]*call{}
			}
			at.callees[frame] = &call{}
			p.calls++
		}
		at = at.callees[frame]
	}
	at.spent += spent
}

// Latest returns the stack of the last sample: in a long tick, where the cart is working now.
func (p *Profile) Latest() []console.Frame {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.latest)
}

// All gives each stack that has time of its own, innermost call first. The loop mustn't use the profile.
func (p *Profile) All() iter.Seq2[[]console.Frame, time.Duration] {
	return func(yield func([]console.Frame, time.Duration) bool) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.root.visit(nil, yield)
	}
}

func (c *call) visit(stack []console.Frame, yield func([]console.Frame, time.Duration) bool) bool {
	if c.spent > 0 && len(stack) > 0 && !yield(stack, c.spent) {
		return false
	}
	for frame, callee := range c.callees {
		if !callee.visit(slices.Concat([]console.Frame{frame}, stack), yield) {
			return false
		}
	}
	return true
}

// Cost is the time spent in one function itself, without the functions that it calls.
type Cost struct {
	Function string // without the folders of its import path; untrusted
	Spent    time.Duration
	Share    float64 // of the whole profile, from 0 to 1
	// At is the line of the cart's own code that most of the time is spent at or
	// under. For a function of Go's or Vole's, that tells who calls it. It can be zero.
	At console.Call
}

// Place returns At as in "game.go:31", or "".
func (c Cost) Place() string {
	if c.At.File == "" {
		return ""
	}
	return c.At.File + ":" + strconv.Itoa(c.At.Line)
}

// Costliest returns up to count functions, the costliest first. The cart's own code has the given import path.
func (p *Profile) Costliest(count int, importPath string) []Cost {
	var total time.Duration
	spentAt := map[string]map[console.Call]time.Duration{}
	for stack, spent := range p.All() {
		function := stack[0].Function
		if spentAt[function] == nil {
			spentAt[function] = map[console.Call]time.Duration{}
		}
		own := append(console.AppendOwn(nil, stack, importPath), console.Call{})
		spentAt[function][own[0]] += spent
		total += spent
	}
	var costs []Cost
	for _, function := range slices.Sorted(maps.Keys(spentAt)) {
		cost, most := Cost{Function: function[strings.LastIndexByte(function, '/')+1:]}, time.Duration(0)
		for at, spent := range spentAt[function] {
			cost.Spent += spent
			if spent > most {
				cost.At, most = at, spent
			}
		}
		cost.Share = float64(cost.Spent) / float64(total)
		costs = append(costs, cost)
	}
	slices.SortStableFunc(costs, func(a, b Cost) int { return cmp.Compare(b.Spent, a.Spent) })
	return costs[:min(count, len(costs))]
}
