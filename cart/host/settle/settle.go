// Package settle lets a cart's goroutines run at the end of its tick, the same
// way in a .cart and under go test. It needs the program to run on one core.
package settle

import (
	"bytes"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	_ "unsafe" // for go:linkname
)

// Goroutines is what is known of a cart's goroutines. Its zero value is ready.
type Goroutines struct {
	noneYield bool // as of the last look at their stacks
	sample    [1]metrics.Sample
	stacks    []byte
}

// Run returns when every other goroutine has blocked, or has called runtime.Gosched.
//
// One Gosched isn't enough: for fairness, Go returns to the caller after about
// sixty others. So Run goes round again while a goroutine that was woken has yet
// to run. Counting those that are ready is quick, and only their stacks, which are
// slow to get, tell one that was woken from one that has had its turn and yielded.
func (g *Goroutines) Run() {
	count := runtime.NumGoroutine()
	if count == 1 {
		runtime.Gosched() // for the garbage collector's own goroutines
		return
	}
	// The bound ends a tick in which goroutines keep waking each other for ever.
	before := g.ready()
	for range 64 + count {
		g.yield()
		now := g.ready()
		if now == 0 {
			return
		}
		if progressing := g.noneYield && now < before; !progressing && !g.anyWoken() {
			return
		}
		before = now
	}
}

// yield is runtime.Gosched, made sure to give a turn to every goroutine that
// yielded before, as nothing in its stack would show that it has missed one.
func (g *Goroutines) yield() {
	if g.noneYield {
		runtime.Gosched()
		return
	}
	var queueEnded atomic.Bool
	go func() {
		joinQueue()
		queueEnded.Store(true)
	}()
	runtime.Gosched()
	for !queueEnded.Load() {
		joinQueue()
	}
}

// joinQueue goes to the back of the core's own queue, where Gosched goes to a
// shared one. Go keeps this function for packages that name it in this way.
//
//go:linkname joinQueue runtime.goyield
func joinQueue()

func (g *Goroutines) ready() uint64 {
	g.sample[0].Name = "/sched/goroutines/runnable:goroutines"
	metrics.Read(g.sample[:])
	return g.sample[0].Value.Uint64()
}

// anyWoken reports whether a goroutine is ready for another reason than that it yielded.
func (g *Goroutines) anyWoken() (woken bool) {
	n := runtime.Stack(g.stacks, true)
	for n == len(g.stacks) {
		g.stacks = make([]byte, 2*n+16<<10)
		n = runtime.Stack(g.stacks, true)
	}
	g.noneYield = true
	for stack := range bytes.SplitSeq(g.stacks[:n], []byte("\n\n")) {
		state, calls, _ := bytes.Cut(stack, []byte("\n"))
		switch {
		case !bytes.Contains(state, []byte("[runnable")), bytes.Contains(calls, []byte("\ncreated by testing.")):
		case bytes.HasPrefix(calls, []byte("runtime.Gosched(")):
			g.noneYield = false
		default:
			woken = true
		}
	}
	return woken
}
