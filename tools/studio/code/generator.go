package code

import (
	"vole/tools/builder"
)

// A Generator brings a cart's assets.go up to date in the background. One goroutine uses it.
type Generator struct {
	Dir string

	wanted bool
	run    *run // nil between runs
}

type run struct {
	done chan struct{}
	err  error
}

// Request asks for a run that starts no earlier than now.
func (g *Generator) Request() { g.wanted = true }

// Busy reports whether a run has been asked for, and Poll hasn't reported its end yet.
func (g *Generator) Busy() bool { return g.wanted || g.run != nil }

// Poll reports whether a run has ended and how, and starts one that has been asked for.
func (g *Generator) Poll() (ended bool, err error) {
	if g.run != nil {
		select {
		case <-g.run.done:
			ended, err, g.run = true, g.run.err, nil
		default:
			return false, nil
		}
	}
	if g.wanted {
		r, dir := &run{done: make(chan struct{})}, g.Dir
		g.wanted, g.run = false, r
		go func() {
			defer close(r.done)
			// This also writes the packages that the cart imports, without which an editor can't check it.
			_, r.err = builder.Prepare(dir)
		}()
	}
	return ended, err
}

// Wait returns when no run is under way.
func (g *Generator) Wait() {
	if g.run != nil {
		<-g.run.done
	}
}
